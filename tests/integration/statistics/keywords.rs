use serde_json::json;

use super::{columns, get, pick, web_of_science};
use crate::support::Lotka;

#[test]
fn keywords_are_grouped_without_case_and_counted_in_articles() {
    let export = web_of_science(&[
        "AU Venn, O\nTI Kelp on kelp, in 2 éstuaries\nDE kelp forests; KELP FORESTS; Écologie; tides\nID OCEAN\nPY 2020",
        "AU Lund, F\nTI The kelp of estuaries\nDE Kelp Forests; écologie\nID OCEAN; REEFS\nPY 2021",
        "AU Okoro, B\nTI A reef\nDE Kelp Forests; İzmir; Izmir\nPY 2021",
        "AU Marsh, A\nTI What is it about\nPY 2021",
    ]);
    let lotka = Lotka::new();
    lotka.folder("exports", &[("savedrecs.txt", export)]);
    let server = lotka.serve(&["exports"]);
    let counts = |query: &str| columns(&server, &format!("keywords?limit=2&{query}"), &["keyword", "articles"]);
    let meta =
        |query: &str| pick(&get(&server, &format!("keywords?{query}"))["meta"], &["field", "articles_without_keyword"]);

    assert_eq!(counts(""), json!([["Kelp Forests", 3], ["Écologie", 2], ["Izmir", 1], ["tides", 1]]));
    assert_eq!(counts("to_year=2020"), json!([["kelp forests", 1], ["tides", 1], ["Écologie", 1]]));
    assert_eq!(counts("field=index_terms"), json!([["OCEAN", 2], ["REEFS", 1]]));
    assert_eq!(counts("field=title"), json!([["estuaries", 2], ["kelp", 2], ["reef", 1]]));
    assert_eq!(
        ["", "field=index_terms", "field=title&from_year=2021"].map(meta),
        [json!(["keywords", 1]), json!(["index_terms", 2]), json!(["title", 1])]
    );
    assert_eq!(get(&server, "keywords")["results"][0]["share"], 0.75);
}

#[test]
fn a_keyword_longer_than_a_url_is_paged_past() {
    let keywords = ["a", "b", "c"].map(|end| format!("{}{end}", "kelp ".repeat(5000)));
    let export = web_of_science(&[&format!("AU Venn, O\nTI Kelp\nDE {}\nPY 2020", keywords.join("; "))]);
    let lotka = Lotka::new();
    lotka.folder("exports", &[("savedrecs.txt", export)]);
    let rows = lotka.serve(&["exports"]).rows("/v1/stats/keywords?limit=1");
    let mut listed: Vec<_> = rows.iter().map(|row| row["keyword"].as_str().unwrap()).collect();
    listed.sort_unstable();
    assert!(listed == keywords);
}
