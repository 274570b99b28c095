use serde_json::{Value, json};

use super::Collection;
use super::said::{said, wos};
use crate::support::eventually;

impl Collection {
    #[track_caller]
    fn enrich(&self, arguments: &[&str], table: &str) -> Value {
        self.lotka.folder("lookups", &[("table.csv", table)]);
        let report: Value =
            serde_json::from_str(&self.lotka.must(&[&["enrich"], arguments, &["--json"]].concat()).stdout).unwrap();
        eventually("it shows", || self.server.get("/v1/stats/overview")["data_version"] == report["data_version"]);
        report
    }
}

#[test]
fn a_journal_takes_its_latest_snip_by_any_issn_and_keeps_it_through_replace() {
    let collection = Collection::empty();
    let tables = [
        ("article.csv", "article_id,journal_issn\na,1234-5679\nb,0000-0027\n".to_owned()),
        ("journal.csv", "journal_issn,snip_latest\n1234-5679,9\n0000-0027,8\n".to_owned()),
    ];
    collection.load(&tables, &[]);
    let indicators = "CWTS Journal Indicators\nSource title;Print ISSN;Electronic ISSN;Year;SNIP (lower bound);SNIP\n\
                      Tides;2049-3630; 1234-5679 ;2021;0,1;1,5\nTides;2049-3630;1234-5679;2020;0,1;7,5\n\
                      Tides;2049-3630;1234-5679;2022;-;-\nKelp;19;-;2021;0,1;0,25\nNameless;-;-;2021;0,1;3\n";
    let journals = ["journals", "lookups/table.csv"];
    let report = collection.enrich(&journals, indicators);
    assert_eq!([&report["files"][0]["read"], &report["files"][0]["skipped"]], [5, 2]);
    let snip = |id: &str| collection.server.get(&format!("/v1/journals/{id}"))["snip"].clone();
    assert_eq!([snip("1234-5679"), snip("0000-0027")], [1.5, 8.0]);
    assert_eq!(collection.load(&tables, &["--replace"])["outcome"], "unchanged");
    assert_eq!(collection.enrich(&journals, "print_issn,year,snip\n1234-5679,2019,4\n")["outcome"], "unchanged");

    collection.load(&[wos(&[said(1, "Kelp", 2020, "").within("Kelp", "0000-0019")])], &["--replace"]);
    assert_eq!(snip("0000-0019"), 0.25);
    for (table, cause) in
        [("Print ISSN,SNIP\n1234-5679,high\n", "line 2: SNIP \"high\""), ("ISSN,IPP\n1234-5679,1\n", "no header")]
    {
        collection.lotka.folder("lookups", &[("table.csv", table)]);
        let run = collection.lotka.run(&["enrich", "journals", "lookups/table.csv"]);
        assert!(run.code == Some(1) && run.stderr.contains(cause), "{}", run.stderr);
    }
}

#[test]
fn gender_is_inferred_only_when_asked_for_and_sure_and_is_labelled() {
    let collection = Collection::empty();
    let byline = "Venn, Órla; Okoro, Tavi; Hale, B.; Holt, Ida-Lou; Marsk, Pell";
    collection.load(&[wos(&[said(1, "Kelp", 2020, byline)])], &[]);
    let inferred = || {
        let rows = collection.server.rows("/v1/authors").into_iter();
        rows.filter_map(|row| Some((row["id"].as_str()?.to_owned(), row.get("inferred_gender")?.clone())))
            .collect::<Value>()
    };
    assert_eq!(inferred(), json!({}));

    let names = "first_name,gender,prob\nOrla,F,1.0\nTavi,male,0.6\nB,M,1\nIda,F,1\nPell,M,1\nPell,F,1\nJonas,M,\n";
    collection.enrich(&["genders", "lookups/table.csv"], names);
    collection.load(&[wos(&[said(2, "Reefs", 2020, "Brill, Jonas")])], &[]);
    assert_eq!(inferred(), json!({"BrillJ": "male", "VennO": "female"}));
    assert_eq!(collection.server.get("/v1/authors/VennO?to_year=1900")["inferred_gender"], "female");
    let viewed = "SELECT gender, gender_inferred FROM lotka_classic.author WHERE author_id = 'VennO'";
    assert_eq!(collection.lotka.sql().run(viewed), ["female|t"]);
    collection.lotka.must(&["export", "--to", "classic", "--out", "tables"]);
    assert!(!std::fs::read_to_string(collection.lotka.path("tables/author.csv")).unwrap().contains("female"));

    collection.enrich(&["genders", "--remove"], "");
    assert_eq!(inferred(), json!({}));
}
