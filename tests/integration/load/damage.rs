//! Tables that are damaged as real ones are, or incomplete.

use serde_json::json;

use super::{CLEAN, Served, assert_noted, counts, ids, pick, skips};

const DAMAGED: [(&str, &str); 3] = [
    (
        "article.csv",
        "article_id,title,doi,n_authors,n_cites,year
801.0010,Tides,10.1000/Shared,2.0,10.0,2009.0
801.001,Dunes,https://doi.org/10.1000/shared,4.0,3.0,2010.0
801.0010,Tides,10.1000/Shared,2.0,10.0,2009.0
7.0,Reefs,\"10.1000/first
10.1000/second\",1.0,2.0,2010.0
7,Nobody's,10.1000/third 10.1000/fourth,1.0,100.0,2011.0
801.0010,Tides,10.1000/Shared,2.0,10.0,2009.0
",
    ),
    (
        "authorship.csv",
        "article_id,author_id
801.0010,Ivya
801.0010,IvyA
801.001,IvyA
801.001,IvyA
7.0,IvyA
801.00100,IvyA
gone,AshD
801.001,ElmB
801.001,FirC
",
    ),
    (
        "author.csv",
        "author_id,last_name,first_name,gender,total_pubs
IvyA,Ivy,Ada,F,4
Ivya,Ivya,,female,1
ElmB,Elm,Bo,M,1
FirC,Fir,Cy,male,1
AshD,Ash,Di,F,
",
    ),
];

#[test]
fn damaged_tables_are_reported_row_by_row_and_served_right() {
    let served = Served::empty();
    let report = served.load(&DAMAGED, &[]);
    let (article, authorship) = (&report["files"][0], &report["files"][1]);

    assert_eq!(report["outcome"], "changed");
    assert_eq!(counts(article), [6, 4, 0, 0, 0, 2]);
    // The DOI cell of line 5 takes two lines.
    assert_eq!(skips(article), json!({"repeats an earlier row": [2, [4, 8]]}));
    assert_noted(article, r#"all find it","count":2,"lines":[5,7]"#);
    assert_eq!(counts(authorship), [9, 6, 0, 0, 0, 3]);
    assert_eq!(
        skips(authorship),
        json!({"repeats an earlier row": [1, [5]], "the article is not in the article table": [2, [7, 8]]})
    );
    assert_eq!(pick(&report["totals"], &["articles", "authors", "authorships"]), json!([4, 4, 6]));
    assert_noted(&report, "stored total_pubs differs: 1.");
    assert_noted(&report, "not served: 1.");

    // The article with no author counts too.
    assert_eq!(pick(&served.overview(), &["articles", "citations", "last_year"]), json!([4, 115, 2011]));
    let figures = ["name", "publications", "citations", "h_index", "coauthors", "median_coauthors"];
    assert_eq!(pick(&served.author("IvyA"), &figures), json!(["Ada Ivy", 3, 15, 2, 3, 1.0]));
    assert_eq!(pick(&served.author("Ivya"), &figures), json!(["Ivya", 1, 10, 1, 1, 1.0]));
    assert_eq!(served.server.request("/v1/authors/AshD").status, 404);

    let article =
        |id| pick(&served.article("IvyA", id), &["doi", "same_doi", "year", "byline_length", "byline_ordered"]);
    assert_eq!(article("801.0010"), json!(["10.1000/shared", ["801.001"], 2009, 2, false]));
    assert_eq!(article("801.001"), json!(["10.1000/shared", ["801.0010"], 2010, 4, false]));
    assert_eq!(served.article("IvyA", "7.0")["doi"], "10.1000/first");
    assert_eq!(
        served.lotka.sql().run("SELECT gender, count(*) FROM lotka_classic.author GROUP BY 1 ORDER BY 1"),
        ["female|2", "male|2"]
    );

    let again = served.load(&DAMAGED, &[]);
    assert_eq!(pick(&again, &["outcome", "data_version"]), json!(["unchanged", report["data_version"]]));
    let printed = served.attempt(&DAMAGED, &[]).stdout;
    assert!(printed.contains("skipped 2 rows: repeats an earlier row (lines 4, 8)"), "{printed}");
}

#[test]
fn articles_and_authorships_are_enough_with_their_columns_in_any_order() {
    let served = Served::empty();
    let article = "year,shelf,journal_issn,article_id\n2001,top,00000019,p1\n";
    let authorship = "position,author_id,article_id\n2,ElmB,p1\n1,OakA,p1\n";
    let report = served.load(&[("article.csv", article), ("authorship.csv", authorship)], &[]);

    assert_noted(&report["files"][0], "ignored the unknown columns shelf");
    assert_noted(&report, "stands in for a name: 2.");
    assert_eq!(pick(&served.author("OakA"), &["name", "publications", "citations"]), json!(["OakA", 1, 0]));
    let article = served.article("OakA", "p1");
    assert_eq!(
        pick(&article, &["title", "year", "journal", "byline_length", "byline_ordered"]),
        json!([null, 2001, {"id": "0000-0019", "title": "0000-0019"}, 2, true])
    );
    assert_eq!(ids(&article["authors"]), ["OakA", "ElmB"]);
}

#[test]
fn other_files_beside_the_tables_are_skipped_and_read_by_their_header_when_named() {
    let served = Served::empty();
    let strays = [("notes.md", "To do"), ("old copy.csv", "article_id\np9\n"), (".DS_Store", "\0")];
    let report = served.load(&[&CLEAN[..], &strays].concat(), &[]);

    let skipped: Vec<_> = report["skipped_files"].as_array().unwrap().iter().map(|file| &file["name"]).collect();
    assert_eq!(skipped, ["tables0/notes.md", "tables0/old copy.csv"]);
    assert_eq!(
        report["totals"],
        json!({"articles": 3, "authors": 3, "authorships": 6, "journals": 2, "categories": 2})
    );

    let named = served.lotka.load(&["tables0/old copy.csv"]);
    assert_eq!(named["files"][0]["format"], "classic article table");
    assert_eq!(named["totals"]["articles"], 4);
}
