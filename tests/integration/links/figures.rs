use serde_json::{Value, json};

use super::{pairs, uncounted};
use crate::merging::Collection;
use crate::support::{Lotka, paper};

fn cited_by_both_authors_and_a_stranger() -> Collection {
    let collection = Collection::empty();
    let papers = [("p", 2015, "Venn Okoro"), ("v", 2016, "Venn"), ("o", 2018, "Okoro"), ("h", 2018, "Hale")];
    collection.load(&[uncounted(&papers), vec![pairs("v>p o>p h>p")]].concat(), &[]);
    collection
}

#[test]
fn self_citations_are_left_out_by_either_rule_and_the_cache_tells_the_rules_apart() {
    let collection = cited_by_both_authors_and_a_stranger();
    for cache in ["MISS", "HIT"] {
        for (rule, citations) in [("all", 3), ("exclude_any", 1), ("exclude_own", 2)] {
            let reply = collection.server.request(&format!("/v1/authors/Venn?self_citations={rule}"));
            assert_eq!(reply.header("x-cache"), cache);
            assert_eq!(json!([reply.json()["citations"], reply.json()["citation_basis"]]), json!([citations, "links"]));
        }
    }
    assert_eq!(collection.server.get("/v1/authors/Venn")["citation_basis"], "reported");
    let alone = collection.server.get("/v1/authors/Venn?self_citations=exclude_own&ranks=false");
    assert_eq!(json!([alone["citations"], alone["ranks"]["citations"], alone["c_score"]]), json!([2, null, null]));
    for list in ["articles", "years"] {
        let rows = collection.server.rows(&format!("/v1/authors/Venn/{list}?self_citations=exclude_own"));
        assert_eq!(rows.iter().filter_map(|row| row["citations"].as_i64()).sum::<i64>(), 2, "{list}");
    }
    let year = collection.server.get("/v1/authors/Venn/most-influential-year?self_citations=exclude_any");
    assert_eq!(year["most_influential_year"]["citations"], 1);
}

#[test]
fn a_reported_count_wins_over_links_even_when_it_is_zero() {
    let collection = cited_by_both_authors_and_a_stranger();
    let citations = |query: &str| collection.server.get(&format!("/v1/authors/Venn{query}"))["citations"].clone();
    assert_eq!(citations(""), 3);
    for (cell, expected) in [("0", 0), ("40", 40), ("", 3)] {
        collection.load(&[("article.csv", format!("article_id,n_cites\np,{cell}\n"))], &[]);
        assert_eq!([citations(""), citations("?self_citations=all")], [expected, 3]);
    }
}

#[test]
fn a_source_can_mark_a_link_from_outside_as_a_self_citation() {
    let collection = Collection::empty();
    let links = "citing,cited,creation,author_sc\n10.5555/x,10.5555/solo,2020,yes\n10.5555/x,10.5555/duo,2020,yes\n\
                 10.5555/y,10.5555/duo,2021,no\n";
    let tables = uncounted(&[("solo", 2015, "Venn"), ("duo", 2015, "Venn Okoro")]);
    collection.load(&[tables, vec![("citations.csv", links.to_owned())]].concat(), &[]);
    for (rule, citations) in [("all", 3), ("exclude_own", 2), ("exclude_any", 1)] {
        assert_eq!(collection.server.get(&format!("/v1/authors/Venn?self_citations={rule}"))["citations"], citations);
        let history = collection.server.get(&format!("/v1/authors/Venn/h-index-history?self_citations={rule}"));
        assert_eq!(history["meta"]["dated_links"], citations);
    }
}

#[test]
fn the_history_has_every_year_and_no_zeros_for_undated_links() {
    let collection = Collection::empty();
    let tables = uncounted(&[("a", 2015, "Venn"), ("b", 2016, "Venn"), ("c", 2016, "Hale")]);
    collection.load(&[tables, vec![pairs("b>a x@2018>a x@2018>b y@2019>b z>a z>c")]].concat(), &[]);
    let history = collection.server.get("/v1/authors/Venn/h-index-history");
    let rows: Value =
        history["results"].as_array().unwrap().iter().map(|row| json!([row["year"], row["h_index"]])).collect();
    assert_eq!(rows, json!([[2015, 0], [2016, 1], [2017, 1], [2018, 1], [2019, 2]]));
    assert_eq!(history["meta"]["undated_links"], 1);
    let undated = collection.server.get("/v1/authors/Hale/h-index-history");
    assert_eq!(json!([undated["results"], undated["meta"]["undated_links"]]), json!([[], 1]));
}

#[test]
fn a_figure_that_the_collection_lacks_the_data_for_is_refused() {
    let lotka = Lotka::new();
    let server = lotka.serve_papers(&[paper("a", "Venn Okoro").cited(9), paper("b", "Hale").cited(2)], &[]);
    for (path, code) in [
        ("/v1/authors/Venn?self_citations=all", "needs_links"),
        ("/v1/authors/Venn/articles?self_citations=exclude_own", "needs_links"),
        ("/v1/top-authors?self_citations=exclude_any&format=csv", "needs_links"),
        ("/v1/authors/Venn/h-index-history", "needs_links"),
        ("/v1/top-authors?by=c_score", "needs_byline_order"),
        ("/v1/top-authors?by=s_index", "needs_datasets"),
    ] {
        assert_eq!(server.refusal(path), (422, code.into()), "{path}");
    }
    assert_eq!(server.refusal("/v1/authors/Nobody/h-index-history"), (404, "unknown_author".into()));
    assert!(server.get("/v1/citations/a")["note"].as_str().unwrap().contains("no citation links"));
    assert_eq!(server.get("/v1/authors/Hale")["c_score"], Value::Null);

    lotka.write_papers("more", &[paper("c", "Venn Lund").cited(4).in_order()]);
    lotka.load_beside(&server, &["more"]);
    let ranking = server.get("/v1/top-authors?by=c_score&percent=100");
    assert_eq!(json!([ranking["meta"]["count"], ranking["meta"]["unranked"]]), json!([3, 1]));
    let venn = server.get("/v1/authors/Venn");
    assert_eq!(json!([venn["unordered_bylines"], venn["c_score_parts"]["first_citations"]]), json!([1, 4]));
    assert_eq!(server.get("/v1/authors/Okoro")["c_score"], Value::Null);
}

#[test]
fn a_huge_byline_is_never_multiplied_by_its_references() {
    let collection = Collection::empty();
    let crowd: String = (0..3000).map(|number| format!("m{number} ")).collect();
    let cited: Vec<String> = (0..300).map(|number| format!("r{number}")).collect();
    let mut papers = vec![("big", 2020, crowd.as_str()), ("earlier", 2019, crowd.as_str())];
    papers.extend(cited.iter().map(|id| (id.as_str(), 2010, "Venn m7")));
    let links: String = cited.iter().map(|id| format!("big>{id} ")).collect();
    collection.load(&[uncounted(&papers), vec![pairs(&(links + "big>earlier"))]].concat(), &[]);

    let citations = |author, rule| {
        collection.server.get(&format!("/v1/authors/{author}?self_citations={rule}"))["citations"].clone()
    };
    assert_eq!([citations("Venn", "exclude_own"), citations("Venn", "exclude_any")], [300, 0]);
    assert_eq!([citations("m7", "all"), citations("m7", "exclude_own")], [301, 0]);
    assert_eq!(collection.lotka.sql().run("SELECT count(*) FROM lotka.self_citations"), ["3300"]);
}
