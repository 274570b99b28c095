//! An article's genre, retraction, language, access and references, from its sources to the exports.

use serde_json::{Value, json};

use super::Collection;
use super::said::{said, scopus, wos_table};
use crate::support::assert_holds;

fn facts(collection: &Collection) -> Value {
    let fields = ["genre", "retracted", "language", "open_access", "container", "reference_count", "category_names"];
    collection.server.rows("/v1/articles?sort=title").iter().map(|row| json!(fields.map(|field| &row[field]))).collect()
}

#[test]
fn the_most_specific_facts_are_served_and_survive_both_exports() {
    let collection = Collection::empty();
    let records = wos_table(
        "DT|DI|LA|OA|NR|WC|SO|SE",
        &[
            "Review; Retracted Publication|10.5555/a|German|gold|66|Marine & Freshwater Biology|KELP LETTERS|",
            "Meeting Abstract||English||0||KELP LETTERS|",
            "Proceedings Paper||||3||REEFS 2019|Notes on Kelp",
        ],
    );
    collection.load(&[records, scopus(&[said(1, "Kelp 1", 2020, "Venn, O.").doi("a")])], &[]);
    let expected = json!([
        ["review", true, "de", true, null, 66, {"wos.marine-freshwater-biology": "Marine & Freshwater Biology"}],
        ["abstract", false, "en", null, null, 0, {}],
        ["conference-paper", false, null, null, "REEFS 2019", 3, {}],
    ]);
    assert_eq!(facts(&collection), expected);
    assert_eq!(collection.server.rows("/v1/categories?q=%26")[0]["name"], "Marine & Freshwater Biology");
    assert_eq!(collection.server.rows("/v1/articles?category=marine+%26+freshwater+biology").len(), 1);

    let network = collection.server.get("/v1/categories/wos.marine-freshwater-biology/network");
    assert_eq!(network["nodes"][1]["label"], "Marine & Freshwater Biology");

    for (target, out) in [("classic", "tables"), ("bibliometrix", "table.csv")] {
        collection.lotka.must(&["export", "--to", target, "--out", out]);
        let copy = Collection::empty();
        copy.lotka.load_beside(&copy.server, &[collection.lotka.path(out).to_str().unwrap(), "--strict"]);
        assert_eq!(facts(&copy), expected, "{target}");
    }
}

#[test]
fn a_classic_article_has_the_genre_of_its_type_and_a_strange_cell_is_noted() {
    let table =
        "article_id,title,type,language,retracted\na,A,book-chapter,fre,yes\nb,B,,Elvish,maybe\nc,C,report,,0\n";
    let collection = Collection::empty();
    let report = collection.load(&[("article.csv", table.into())], &[]);
    let row = |genre, retracted, language: Option<&str>| json!([genre, retracted, language, null, null, 0, {}]);
    assert_eq!(
        facts(&collection),
        json!([row("chapter", true, Some("fr")), row("article", false, None), row("other", false, None)])
    );
    assert_eq!(report["files"][0]["notes"].to_string().matches("not understood").count(), 2, "{report}");
    let offered = json!({"types": ["book-chapter", "report"], "metrics": ["publications", "fractional_publications"]});
    assert_holds(&collection.server.get("/v1/options"), &offered, "options");
}
