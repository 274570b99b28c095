use serde_json::json;

use super::{serve, texts};
use crate::support::{Lotka, assert_holds, escaped, items};

#[test]
fn references_are_ranked_and_counted_by_year_with_or_without_a_doi() {
    const OLD: &str = "Holt B, 1990, KELP STUD, V1, P10";
    const NEWER: &str = "Lund F, 1993, REEF RES, V2, P20, DOI 10.5555/lund";
    let records = [
        format!("AU Venn, O\nTI First\nPY 2000\nDI 10.5555/first\nCR {OLD}\n   {NEWER}\n   Tarn K, DUNE HANDBOOK"),
        format!("TI Second\nPY 2001\nCR {}\n   {NEWER}\n   Venn O, 2000, DRIFT, DOI 10.5555/first", OLD.to_uppercase()),
        format!("TI Third\nPY 2002\nCR {OLD}"),
        "TI Fourth\nPY 2002".to_owned(),
    ];
    let lotka = Lotka::new();
    let server = serve(&lotka, &records);
    let listed = server.get("/v1/references?limit=2");
    let results = json!([
        {"rank": 1, "label": OLD, "doi": null, "year": 1990, "article_id": null, "local_citations": 3},
        {"rank": 2, "id": "doi:10.5555/lund", "doi": "10.5555/lund", "year": 1993, "local_citations": 2},
    ]);
    let meta = json!({"count": 4, "articles": 4, "articles_without_references": 1, "references": 7});
    assert_holds(&listed, &json!({"results": results, "meta": meta}), "references");
    let citing = format!(
        "/v1/maps/cocitation/articles?sort=oldest&node={}",
        escaped(listed["results"][0]["id"].as_str().unwrap())
    );
    assert_eq!(texts(&server.rows(&citing), "title"), ["First", "Second", "Third"]);
    let inside = json!([{"rank": 3, "article_id": "wos:000000000000001", "doi": "10.5555/first", "year": 2000}]);
    assert_holds(&server.get("/v1/references?q=FIRST+v%C3%A9nn")["results"], &inside, "search");
    assert_eq!(server.get("/v1/references?from_year=2002")["meta"]["count"], 1);

    let years = server.get("/v1/stats/reference-years");
    let column = |field: &str| items(&years["results"]).map(|year| year[field].as_i64().unwrap()).collect::<Vec<_>>();
    assert_eq!(
        (column("year"), column("references")),
        ((1990..=2000).collect(), vec![3, 0, 0, 2, 0, 0, 0, 0, 0, 0, 1])
    );
    assert_eq!(
        (&years["results"][3]["top_reference"]["doi"], &years["meta"]["undated_references"]),
        (&json!("10.5555/lund"), &json!(1))
    );
}

#[test]
fn a_book_is_one_work_under_its_abbreviation_and_its_title() {
    let lotka = Lotka::new();
    let server = serve(&lotka, &["TI First\nCR Holt B, 2005, KELP FOREST ECOL COLD WAT"]);
    let scopus = "Authors,Title,Year,Source title,References,EID\n\"Venn O.\",Second,2010,Drift,\
                  \"Holt, B., (2005) Kelp Forest Ecology in Cold Waters, , Tarevik: Kelp Press\",2-s2.0-1\n";
    lotka.folder("scopus", &[("scopus.csv", scopus)]);
    lotka.load_beside(&server, &["scopus"]);
    assert_holds(&server.get("/v1/references")["results"], &json!([{"local_citations": 2}]), "books");
}

#[test]
fn a_year_stands_out_from_the_median_of_five() {
    let cited = [1, 2, 7, 3, 4]
        .into_iter()
        .zip(1990..)
        .flat_map(|(count, year)| (1..=count).map(move |page| format!("Holt B, {year}, KELP, V1, P{page}")));
    let lotka = Lotka::new();
    let server = serve(&lotka, &[format!("TI Review\nCR {}", cited.collect::<Vec<_>>().join("\n   "))]);
    let differences: Vec<_> =
        server.rows("/v1/stats/reference-years").iter().map(|year| year["median_difference"].clone()).collect();
    assert_eq!(differences, [0, 0, 4, 0, 1]);
}

#[test]
fn the_main_path_follows_the_links_that_most_chains_run_through() {
    let record = |(year, (title, cites)): (i32, (char, &str))| {
        let cited: Vec<String> = cites.chars().map(|one| format!("[Anonymous], DOI 10.5555/{one}")).collect();
        format!("AU Venn, O\nTI {title}\nPY {year}\nDI 10.5555/{title}\nCR {}", cited.join("\n   "))
    };
    // The first and the last cite each other.
    let articles = [('a', "f"), ('b', "a"), ('c', "a"), ('d', "b"), ('e', "d"), ('f', "dca"), ('g', "d")];
    let lotka = Lotka::new();
    let server = serve(&lotka, &(2000..).zip(articles).map(record).collect::<Vec<_>>());
    let path = server.get("/v1/main-path");
    let steps = json!([
        {"step": 1, "title": "a", "first_author": "Venn O", "year": 2000, "local_citations": 3, "search_path_count": null},
        {"step": 2, "title": "b", "search_path_count": 3, "path_share": 0.6},
        {"step": 3, "title": "d", "search_path_count": 3, "local_citations": 3},
        {"step": 4, "search_path_count": 1, "path_share": 0.2},
    ]);
    assert_holds(&path, &json!({"results": steps, "meta": {"citation_links": 9, "broken_citations": 1}}), "path");
    assert_eq!(texts(&server.rows("/v1/main-path?from_year=2001&to_year=2004"), "title"), ["b", "d", "e"]);
}

#[test]
fn themes_are_the_keyword_maps_communities_with_callons_measures() {
    let keywords = [
        "kelp; urchins",
        "kelp; urchins",
        "kelp; urchins",
        "dunes; marram",
        "dunes; marram",
        "dunes",
        "kelp; dunes",
        "ice",
    ];
    let records: Vec<_> =
        keywords.iter().enumerate().map(|(number, words)| format!("TI Survey {number}\nDE {words}")).collect();
    let lotka = Lotka::new();
    let server = serve(&lotka, &records);
    // kelp and dunes have 4 articles each, and share one.
    let results = json!([
        {"label": "dunes, marram", "keywords": 2, "articles": 4, "centrality": 0.625, "density": 25.0, "quadrant": "basic"},
        {"label": "kelp, urchins", "keywords": 2, "articles": 4, "centrality": 0.625, "density": 37.5, "quadrant": "motor"},
        {"label": "ice", "keywords": 1, "articles": 1, "centrality": 0, "density": 0, "quadrant": "emerging_or_declining"},
    ]);
    let themes = server.get("/v1/stats/themes");
    assert_holds(
        &themes,
        &json!({"results": results, "meta": {"median_centrality": 0.625, "median_density": 31.25}}),
        "themes",
    );
    assert_eq!(
        texts(items(&server.get("/v1/maps/cooccurrence")["graph"]["clusters"]), "label"),
        texts(items(&themes["results"]), "label")
    );
}
