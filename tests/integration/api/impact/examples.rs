use serde_json::{Value, json};

use crate::api::problem;
use crate::merging::Collection;
use crate::support::{Lotka, Paper, assert_holds, paper};

#[test]
fn a_load_of_one_article_moves_the_others_of_its_cell_on_every_route() {
    let lotka = Lotka::new();
    let papers = [paper("a", "VennO").of(2020).cited(6), paper("b", "HaleB").of(2020).cited(2)];
    let server = lotka.serve_papers(&papers, &[]);
    let figures = || {
        let places = [
            ("/v1/articles/a", "/impact/ncs"),
            ("/v1/citations/a", "/work/impact/ncs"),
            ("/v1/authors/VennO", "/impact/mncs"),
            ("/v1/authors?q=VennO", "/results/0/impact/mncs"),
            ("/v1/authors?id=VennO&from_year=2020", "/results/0/impact/mncs"),
            ("/v1/top-authors?by=citations", "/results/0/impact/mncs"),
            ("/v1/top-authors?by=mncs", "/results/0/impact/mncs"),
        ];
        let mut figures =
            places.map(|(path, place)| server.get(path).pointer(place).unwrap().as_f64().unwrap()).to_vec();
        let text = server.request("/v1/top-authors?by=citations&format=csv").text();
        let row = csv::Reader::from_reader(text.as_bytes()).deserialize().next().unwrap();
        let row: std::collections::HashMap<String, String> = row.unwrap();
        figures.push(row["impact.mncs"].parse().unwrap());
        figures
    };
    assert_eq!(figures(), [1.5; 8]);
    lotka.write_papers("more", &[paper("c", "OkoroT").of(2020).cited(1)]);
    lotka.load_beside(&server, &["more"]);
    assert_eq!(figures(), [2.0; 8]);
}

#[test]
fn a_list_has_intervals_only_when_asked_and_then_those_of_the_profile() {
    let lotka = Lotka::new();
    let papers: Vec<Paper> =
        (0..12).map(|n| paper(&format!("p{n}"), ["VennO", "HaleB"][n % 2]).of(2020).cited((n * n) as i64)).collect();
    let server = lotka.serve_papers(&papers, &[]);
    let profile = &server.get("/v1/authors/HaleB")["impact"];
    assert!(profile["mncs_interval"][0].as_f64() < profile["mncs"].as_f64());
    for list in ["top-authors?by=citations", "top-authors?by=mncs", "authors?q=HaleB"] {
        let first = |more: &str| server.get(&format!("/v1/{list}{more}"))["results"][0]["impact"].clone();
        assert_eq!((first("").get("mncs_interval"), &first("&intervals=true")), (None, profile), "{list}");
    }
    let nothing = &server.get("/v1/authors/HaleB?from_year=2021")["impact"];
    let expected =
        json!({"mncs": null, "p_top10": null, "mncs_interval": null, "scored": 0, "reason": "no_scored_articles"});
    assert_holds(nothing, &expected, "out of scope");
    problem(&server.request("/v1/top-authors?counting=half"), 400, "invalid_parameter");
}

fn uncounted() -> Collection {
    let collection = Collection::empty();
    let articles =
        "article_id,title,doi,year\np,P,10.5555/p,2015\nq,Q,10.5555/q,2015\nv,V,10.5555/v,2016\nh,H,10.5555/h,2016\n";
    let authorships = "article_id,author_id\np,Venn\np,Okoro\nq,Quill\nv,Venn\nh,Hale\n";
    collection.load(&[("article.csv", articles.to_owned()), ("authorship.csv", authorships.to_owned())], &[]);
    collection
}

fn link(collection: &Collection) {
    let links = "citing,cited\n10.5555/v,10.5555/p\n10.5555/h,10.5555/p\n10.5555/h,10.5555/q\n";
    collection.load(&[("citations.csv", links.to_owned())], &[]);
}

#[test]
fn articles_with_no_count_are_not_taken_for_uncited() {
    let collection = uncounted();
    let (server, impact) =
        (&collection.server, |path: &str| collection.server.get(&format!("/v1/{path}"))["impact"].clone());
    assert_holds(&impact("articles/p"), &json!({"ncs": null, "reason": "no_citation_count"}), "with no citations");
    assert_holds(&impact("stats/overview"), &json!({"mncs": null, "scored": 0}), "with no citations");
    problem(&server.request("/v1/top-authors?by=mncs"), 422, "needs_links");
    let is_offered = || server.get("/v1/options")["metrics"].as_array().unwrap().contains(&json!("mncs"));
    assert!(!is_offered());

    link(&collection);
    assert_holds(&impact("articles/p"), &json!({"ncs": 2.0 / 1.5, "reason": null}), "with links alone");
    assert!(is_offered());

    collection.load(&[("article.csv", "article_id,n_cites\nq,7\n".to_owned())], &[]);
    assert_eq!(
        [&impact("articles/p")["reason"], &impact("articles/q")["ncs"]],
        [&json!("no_citation_count"), &json!(1.0)]
    );
    assert_eq!(impact("authors/Okoro?self_citations=all")["scored"], 1);
}

#[test]
fn without_self_citations_the_cells_are_counted_without_them_too() {
    let collection = uncounted();
    link(&collection);
    // In 2015, q has 1 citation. p has 2, or 1 without those of any author, or 1 for Venn and 2 for Okoro.
    for (rule, author, ncs) in [
        ("all", "Okoro", 2.0 / 1.5),
        ("exclude_any", "Okoro", 1.0),
        ("exclude_own", "Okoro", 2.0 / 1.25),
        ("exclude_own", "Venn", 1.0 / 1.25),
        ("exclude_own", "Quill", 1.0 / 1.25),
    ] {
        let ask = |part: &str| {
            collection.server.get(&format!("/v1/authors/{author}{part}?self_citations={rule}&to_year=2015"))
        };
        let found = json!([ask("")["impact"]["mncs"], ask("/articles")["results"][0]["impact"]["ncs"]]);
        assert_holds(&found, &json!([ncs, ncs]), &format!("{rule} {author}"));
    }
}

#[test]
fn openalexs_own_figures_are_kept_as_reported() {
    let collection = Collection::empty();
    let work = json!({
        "id": "https://openalex.org/W1", "title": "Tides", "publication_year": 2020, "cited_by_count": 4, "authorships": [],
        "fwci": 2.5, "citation_normalized_percentile": {"value": 0.702407},
    });
    let table = "id,title,publication_year,cited_by_count,fwci\nhttps://openalex.org/W2,Reefs,2020,0,0\n\
                 https://openalex.org/W3,Kelp,2020,2,\n";
    collection.load(&[("works.jsonl", format!("{work}\n")), ("works.csv", table.to_owned())], &[]);
    let articles = collection.server.rows("/v1/articles?sort=id");
    let reported =
        |fwci: f64, percentile: Option<f64>| json!({"source": "openalex", "fwci": fwci, "percentile": percentile});
    let found: Value = articles.iter().map(|article| article["reported_impact"].clone()).collect();
    assert_eq!(found, json!([reported(2.5, Some(70.2407)), reported(0.0, None), null]));
    assert_eq!(articles[0]["impact"]["ncs"], 2.0);
}

#[test]
fn years_that_many_identifiers_contradict_are_pointed_out_until_they_are_corrected() {
    let lotka = Lotka::new();
    let dated = |year: fn(usize) -> i32| -> Vec<Paper> {
        let id = |n: usize| if n < 15 { format!("1103.{:04}", n + 1) } else { format!("p{n}") };
        let doi = |n: usize| if (15..40).contains(&n) { format!("10.5555/kelp.2011.{n}") } else { String::new() };
        (0..50).map(|n| Paper { doi: doi(n), ..paper(&id(n), "VennO").of(year(n)) }).collect()
    };
    let server = lotka.serve_papers(&dated(|_| 2012), &[]);
    for (year, expected) in
        [((|n| [2018, 2012][n % 2]) as fn(usize) -> i32, json!({"checked": 40, "late": 20})), (|_| 2013, Value::Null)]
    {
        lotka.write_papers("tables", &dated(year));
        let report = lotka.load_beside(&server, &["tables"]).to_string();
        assert_eq!(report.contains("lotka enrich crossref"), !expected.is_null(), "{report}");
        for scope in ["", "?from_year=2030"] {
            assert_eq!(server.get(&format!("/v1/stats/overview{scope}"))["late_years"], expected);
        }
    }
}
