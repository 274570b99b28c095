//! Decisions as a file.

use super::works;
use crate::merging::Collection;
use crate::merging::said::{File, Said, pubmed, wos};

fn listed() -> Vec<Said> {
    let bylines = ["Venn, Orla", "Venn, Orla", "Venn, Orla", "Marsk, Orla"];
    works(1, &bylines).into_iter().map(|work| work.clone().doi(&work.id.to_string())).collect()
}

fn exported() -> File {
    let collection = Collection::empty();
    collection.load(&[wos(&listed())], &[]);
    collection.decide("merge VennO MarskO");
    collection.decide("split VennO --articles wos:1,wos:2");
    collection.lotka.must(&["export", "--to", "curation", "--out", "decisions.jsonl"]);
    assert_eq!(collection.lotka.load(&["decisions.jsonl"])["outcome"], "unchanged");
    ("decisions.jsonl", std::fs::read_to_string(collection.lotka.path("decisions.jsonl")).unwrap())
}

#[test]
fn decisions_apply_elsewhere_before_with_or_after_their_articles() {
    let (decisions, articles) = (exported(), wos(&listed()));
    let orders = [
        vec![vec![decisions.clone()], vec![articles.clone()]],
        vec![vec![decisions.clone(), articles.clone()]],
        vec![vec![articles], vec![decisions]],
    ];
    for loads in orders {
        let collection = Collection::empty();
        let reports: Vec<_> = loads.iter().map(|files| collection.load(files, &[])).collect();
        let waited = reports[0]["notes"].to_string().contains("none of whose articles is in the collection");
        assert_eq!(waited, loads[0].len() == 1 && loads[0][0].0 == "decisions.jsonl");
        assert_eq!(collection.people(""), ["VennO curated: wos:3 wos:4", "VennO-2 curated: wos:1 wos:2"]);
        assert_eq!(collection.redirect("/v1/authors/MarskO"), "/v1/authors/VennO");
        collection.decide("undo 2");
        collection.decide("undo 1");
        assert_eq!(collection.people(""), ["MarskO name: wos:4", "VennO name: wos:1 wos:2 wos:3"]);
    }
}

#[test]
fn decisions_find_their_articles_by_doi_and_take_no_id_from_someone_else() {
    let collection = Collection::empty();
    collection.load(&[pubmed(&works(9, &["Venn, Otto"]))], &[]);
    collection.load(&[pubmed(&listed())], &[]);
    collection.load(&[exported()], &[]);
    assert_eq!(
        collection.people(""),
        ["MarskO curated: pmid:3 pmid:4", "VennO name: pmid:9", "VennO-2 curated: pmid:1 pmid:2"]
    );
    let explained = |id| collection.lotka.must(&["authors", "explain", id]).stdout.matches("Decision").count();
    assert_eq!(["VennO", "MarskO"].map(explained), [0, 2]);
}

#[test]
fn a_damaged_decision_fails_the_load_and_says_which() {
    let (collection, (name, text)) = (Collection::empty(), exported());
    for (damaged, reason) in [
        (text[..text.len() - 20].to_owned(), "decision 2 cannot be taken"),
        (text.replace("\"merge\"", "\"join\""), "unknown variant `join`"),
        (text.replacen("wos:4", "wos:1", 1), "on one byline: wos:1"),
        (text.replace("\"other\":\"MarskO\"", "\"other\":\"\""), "must be ids"),
    ] {
        collection.lotka.folder("damaged", &[(name, damaged)]);
        let run = collection.lotka.run(&["load", "damaged"]);
        assert!(run.code == Some(1) && run.stderr.contains(reason), "{reason}: {}", run.stderr);
    }
    assert_eq!(collection.lotka.sql().run("SELECT count(*) FROM lotka.decisions"), ["0"]);
}
