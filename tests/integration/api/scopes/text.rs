use crate::api::{ids, problem};
use crate::merging::Collection;
use crate::merging::said::{Said, classic, pubmed, said, wos, wos_table};
use crate::support::escaped;

#[track_caller]
fn found(collection: &Collection, text: &str) -> String {
    ids(&collection.server.rows(&format!("/v1/articles?sort=id&text={}", escaped(text)))).join(" ")
}

#[test]
fn words_may_be_anywhere_and_a_phrase_lies_within_one_passage() {
    let collection = Collection::empty();
    let long = format!("Far off|{} sea otters dive||", "pebble sand ".repeat(10_000));
    let rows = ["Kelp in cold|Water and O'Hare's réefs|sea; otters|Tide Pools", "Cold water|Байкал & ice||", &long];
    collection.load(&[wos_table("TI|AB|DE|ID", &rows)], &[]);
    for (text, expected) in [
        ("water COLD", "wos:1 wos:2"),
        ("\"cold water\"", "wos:2"),
        ("\"water cold\"", ""),
        ("\"kelp cold\"", ""),
        ("kelp reefs otters pools", "wos:1"),
        ("\"tide pools\" ohare", "wos:1"),
        ("\"sea otters\"", "wos:3"),
        ("\"sea dive\"", ""),
        ("\"otters tide\"", ""),
        ("otter", ""),
        ("байкал", "wos:2"),
        ("\"O’Hare’s reefs\"", "wos:1"),
        ("cold | !kelp: & (in)", "wos:1"),
        ("\"water AND O'Hare\"", "wos:1"),
    ] {
        assert_eq!(found(&collection, text), expected, "{text}");
    }
    for (text, advice) in [
        ("kelp OR ice", "repeat `text`"),
        ("cold -kelp", "exclude=text:"),
        ("cold NOT kelp", "exclude=text:"),
        ("kel*", "no wildcard"),
    ] {
        let refusal = problem(
            &collection.server.request(&format!("/v1/articles?text={}", escaped(text))),
            400,
            "invalid_parameter",
        );
        assert!(refusal["detail"].as_str().unwrap().contains(advice), "{refusal}");
    }
}

#[test]
fn text_follows_an_article_that_is_changed_merged_or_deleted() {
    let collection = Collection::empty();
    let work = |id: usize, title: &str, summary: &str| Said {
        summary: summary.to_owned(),
        ..said(id, title, 2020, "Venn, Orla").doi(&id.to_string())
    };
    let each = || ["drifts", "sinks", "\"urchins graze\"", "reefs"].map(|text| found(&collection, text));
    collection.load(&[wos(&[work(1, "Kelp", "It drifts.")])], &[]);
    collection.load(&classic(&[work(2, "Reefs", "")]), &[]);
    assert_eq!(each(), ["wos:1", "", "", "c2"]);

    collection.load(&[wos(&[work(1, "Kelp", "It sinks.")])], &[]);
    assert_eq!(each(), ["", "wos:1", "", "c2"]);

    collection.load(&[pubmed(&[work(2, "Reefs", "Urchins graze, and nothing sinks.")])], &[]);
    assert_eq!(each(), ["", "c2 wos:1", "c2", "c2"]);

    // One article goes, and the other loses the record that its abstract came from.
    collection.load(&classic(&[work(2, "Reefs", "")]), &["--replace"]);
    collection.load(&classic(&[work(3, "Dunes", "")]), &[]);
    assert_eq!(each(), ["", "", "", "c2"]);
    collection.load(&classic(&[work(2, "Shoals", ""), work(3, "Reefs", "")]), &[]);
    assert_eq!(each(), ["", "", "", "c3"]);
}
