//! Which venues are one journal, and what it is called.

use serde_json::{Value, json};

use super::said::{classic, openalex, said, scopus, wos, wos_table};
use super::{Collection, ids};

#[test]
fn journals_merge_by_issn_and_a_bare_title_joins_the_one_that_has_it() {
    let work =
        |id: usize, journal: &str, issn: &str| said(id, &format!("Kelp {id}"), 2020, "Venn, O.").within(journal, issn);
    let collection = Collection::empty();
    let journals = || ids(&collection.server.rows("/v1/journals?sort=id"));
    collection.load(&[wos(&[work(1, "Tides and Reefs", "1234-5679"), work(2, "The Kelp Letters", "")])], &[]);
    collection.load(&[scopus(&[work(3, "Tides Reefs", "2049-3630")])], &[]);
    assert_eq!(journals(), "1234-5679 2049-3630 kelp-letters");

    collection.load(
        &[openalex(&[work(4, "Tides & Reefs", "2049-3630 1234-5679"), work(5, "Kelp Letters", "0000-0019")])],
        &[],
    );
    assert_eq!(journals(), "0000-0019 1234-5679");
    assert_eq!(collection.redirect("/v1/journals/kelp-letters"), "/v1/journals/0000-0019");
    let top = &collection.server.get("/v1/authors/VennO")["top_journal"];
    assert_eq!(json!([top["id"], top["title"], top["publications"]]), json!(["1234-5679", "Tides & Reefs", 3]));
    assert_eq!(collection.server.rows("/v1/articles?journal=2049-3630").len(), 3);
}

#[test]
fn of_two_journals_that_turn_out_to_be_one_the_id_of_the_oldest_remaining_article_stays() {
    let within = |id: usize, issn| format!("TY  - JOUR\nTI  - Kelp {id}\nJO  - Tides {issn}\nSN  - {issn}\nER  - \n");
    let records = [within(1, "1234-5679"), within(2, "2049-3630"), within(3, "1234-5679")];
    let collection = Collection::empty();
    collection.load(&[("a.ris", records.concat())], &[]);
    collection.load(&[("a.ris", records[1..].concat())], &["--replace"]);
    collection.load(&[("a.ris", within(4, "1234-5679; 2049-3630"))], &[]);
    assert_eq!(collection.redirect("/v1/journals/1234-5679"), "/v1/journals/2049-3630");
}

#[test]
fn a_print_and_an_electronic_issn_are_one_journal_unless_there_are_signs_of_two() {
    let work =
        |id: usize, journal: &str, issn: &str| said(id, &format!("Kelp {id}"), 2020, "Venn, O.").within(journal, issn);
    let collection = Collection::empty();
    let journals = || ids(&collection.server.rows("/v1/journals?sort=id"));
    collection.load(&[scopus(&[work(1, "Kelp Letters", "1234-5679")])], &[]);
    collection.load(&[wos(&[work(2, "The Kelp Letters", "2049-3630"), work(3, "Kelp Letters", "")])], &[]);
    assert_eq!((journals().as_str(), collection.server.rows("/v1/articles?journal=2049-3630").len()), ("1234-5679", 3));

    collection.load(&[openalex(&[work(4, "Kelp Letters", "2049-3630 0000-0019")])], &[]);
    assert_eq!(journals(), "1234-5679 2049-3630 kelp-letters");
    assert_eq!(collection.server.get("/v1/journals/2049-3630")["articles"], 2);

    let mut tables = classic(&[work(5, "", "0000-0027"), work(6, "", "0000-0035"), work(7, "", "0000-0043")]);
    tables.push((
        "journal.csv",
        "journal_issn,journal_title\n0000-0027,Tides\n0000-0035,Tides\n0000-0043,Reefs\n".into(),
    ));
    collection.load(&tables, &["--replace"]);
    collection.load(&[scopus(&[work(8, "Reefs", "1234-5679")])], &[]);
    assert_eq!(journals(), "0000-0027 0000-0035 0000-0043");
    assert_eq!(collection.server.get("/v1/journals/0000-0043")["articles"], 2);
}

#[test]
fn a_volume_never_gives_its_title_to_the_articles_of_another() {
    let collection = Collection::empty();
    let volumes = wos_table(
        "DT|SO|SE|SN",
        &[
            "Proceedings Paper|TIDES 2016, PT II|Lecture Notes on Kelp|1234-5679",
            "Proceedings Paper|REEFS 2019|Lecture Notes on Kelp|1234-5679",
            "Proceedings Paper|A VOLUME WITH NO SERIES||1234-5679",
            "Proceedings Paper|2018 Conference on Urchins (CU 2018)||2049-3630",
            "Proceedings Paper|Tenth Conference on Urchins (CU)||2049-3630",
            "Proceedings Paper|Advances in Dunes||0000-0019",
            "Proceedings Paper|Waves and Wind||0000-0019",
            "Proceedings Paper|Procedia Kelp||0000-0027",
            "Article|21st Century Tides 2000||0000-0035",
        ],
    );
    collection.load(&[volumes], &[]);
    let place = |row: &Value| json!([row["journal"]["title"], row["container"]]);
    assert_eq!(
        collection.server.rows("/v1/articles?sort=id").iter().map(place).collect::<Value>(),
        json!([
            ["Lecture Notes on Kelp", "TIDES 2016, PT II"],
            ["Lecture Notes on Kelp", "REEFS 2019"],
            ["Lecture Notes on Kelp", "A VOLUME WITH NO SERIES"],
            ["Conference on Urchins (CU)", "2018 Conference on Urchins (CU 2018)"],
            ["Conference on Urchins (CU)", "Tenth Conference on Urchins (CU)"],
            ["0000-0019", "Advances in Dunes"],
            ["0000-0019", "Waves and Wind"],
            ["Procedia Kelp", null],
            ["21st Century Tides 2000", null],
        ])
    );

    // An export with fewer fields takes nothing away.
    collection.load(&[wos_table("DT|SO|SN", &["Proceedings Paper|TIDES 2016, PT II|1234-5679"])], &[]);
    assert_eq!(place(&collection.article("wos:1")), json!(["Lecture Notes on Kelp", "TIDES 2016, PT II"]));
}
