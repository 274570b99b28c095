//! What a load does to the data that is there.

use serde_json::{Value, json};

use super::{CLEAN, Served, assert_same, counts, ids, pick, skips};

#[test]
fn loading_the_same_tables_again_changes_nothing() {
    let served = Served::clean();
    let (version, answers) = (served.overview()["data_version"].take(), served.answers());
    for flags in [&[][..], &["--replace"]] {
        let report = served.load(&CLEAN, flags);
        assert_eq!(pick(&report, &["outcome", "data_version"]), json!(["unchanged", version]), "{flags:?}");
        let files: Vec<_> = report["files"].as_array().unwrap().iter().map(counts).collect();
        assert_eq!(files, [3, 6, 3, 2, 2, 3].map(|rows| [rows, 0, 0, rows, 0, 0]), "{flags:?}");
    }
    assert_same(&served.answers(), &answers, "after both");
}

#[test]
fn the_last_row_wins_an_empty_cell_clears_and_a_lacking_column_keeps() {
    let served = Served::clean();
    let version = served.overview()["data_version"].take();
    let article = "article_id,n_cites,year\np1,5,1999\np1,7,\np2,4,2010\np4,1,2020\n";
    let report = served.load(&[("article.csv", article)], &[]);

    assert_ne!(report["data_version"], version);
    assert_eq!(counts(&report["files"][0]), [4, 1, 1, 1, 0, 1]);
    assert_eq!(skips(&report["files"][0]), json!({"a later row gives other values for the same id": [1, [2]]}));
    let article = served.article("OakA", "p1");
    assert_eq!(pick(&article, &["title", "citations", "year", "categories"]), json!(["Tides", 7, null, ["geo.TI"]]));
    assert_eq!(ids(&article["authors"]), ["OakA", "ElmB"]);
    assert_eq!(served.author("OakA")["citations"], 11);
    // p3 was not in the load, and stays.
    assert_eq!(pick(&served.overview(), &["articles", "authorships"]), json!([4, 6]));

    let author = "author_id,gender\nOakA,\n";
    served.load(&[("author.csv", author), ("journal.csv", "journal_issn,journal_title\n0000-0019,Shores\n")], &[]);
    let (oak, sql) = (served.author("OakA"), served.lotka.sql());
    assert_eq!([&oak["name"], &oak["top_journal"]["title"]], ["Ada Oak", "Shores"]);
    assert_eq!(sql.run("SELECT author_id FROM lotka_classic.author WHERE gender IS NULL"), ["OakA"]);
    assert_eq!(sql.run("SELECT snip_latest FROM lotka_classic.journal WHERE journal_title = 'Shores'"), ["1.5"]);
}

#[test]
fn correcting_one_part_of_a_name_keeps_the_others() {
    let served = Served::clean();
    served.load(&[("author.csv", "author_id,last_name\nOakA,Oakley\n")], &[]);
    assert_eq!(served.author("OakA")["name"], "Ada Oakley");

    let middle = [("author.csv", "author_id,middle_name\nOakA,Wren\n")];
    served.load(&middle, &[]);
    assert_eq!(served.author("OakA")["name"], "Ada Wren Oakley");
    for word in ["Wren", "Oakley"] {
        let unknown = served.server.request(&format!("/v1/authors/{word}")).json();
        assert!(unknown["suggestions"].to_string().contains("OakA"), "{unknown}");
    }
    assert_eq!(served.load(&middle, &[])["outcome"], "unchanged");

    served.load(
        &[
            ("1.csv", "author_id,first_name\nAshD,Dinah\n"),
            ("2.csv", "author_id,last_name\nAshD,Ash\n"),
            ("3.csv", "article_id,author_id\np3,AshD\n"),
        ],
        &[],
    );
    assert_eq!(served.author("AshD")["name"], "Dinah Ash");
    assert!(served.server.request("/v1/authors/Dinah").text().contains("AshD"));
}

#[test]
fn links_replace_those_of_their_own_article_only() {
    let served = Served::clean();
    let authorship = "article_id,author_id\np2,OakA\np2,AshD\np9,OakA\n";
    let categories = "article_id,category_id\np2,bio.RE\np9,geo.TI\n";
    let report = served.load(&[("authorship.csv", authorship), ("article_category.csv", categories)], &[]);

    assert_eq!(skips(&report["files"][0]), json!({"the article is not in the article table": [1, [4]]}));
    assert_eq!(skips(&report["files"][1]), json!({"the article is not in the article table": [1, [3]]}));
    let (changed, kept) = (served.article("OakA", "p2"), served.article("OakA", "p1"));
    assert_eq!(ids(&changed["authors"]), ["AshD", "OakA"]);
    assert_eq!(pick(&changed, &["categories", "byline_ordered"]), json!([["bio.RE"], false]));
    assert_eq!((ids(&kept["authors"]), &kept["categories"]), (vec!["OakA", "ElmB"], &json!(["geo.TI"])));
    assert_eq!(pick(&served.author("FirC"), &["publications", "citations", "coauthors"]), json!([1, 0, 0]));
}

#[test]
fn replacing_leaves_what_a_load_into_an_empty_warehouse_would() {
    let tables = [
        ("article.csv", "article_id,journal_issn\np1,0000-0019\np2,\np4,\n"),
        ("authorship.csv", "article_id,author_id\np1,OakA\np4,OakA\np4,AshD\np3,FirC\n"),
    ];
    let (replaced, fresh) = (Served::clean(), Served::empty());
    let report = replaced.load(&tables, &["--replace"]);
    fresh.load(&tables, &[]);

    assert_eq!(report["deleted_articles"], 1);
    assert_eq!(ids(&Value::from(replaced.ranking())), ["OakA", "AshD"]);
    assert_same(&replaced.answers(), &fresh.answers(), "replaced");

    // Nothing that was deleted may come back when its id does.
    for served in [&replaced, &fresh] {
        served.load(&[("article.csv", "article_id,journal_issn\np3,0000-0027\n"), CLEAN[1], CLEAN[5]], &[]);
    }
    assert_same(&replaced.answers(), &fresh.answers(), "loaded again");
}

#[test]
fn the_files_of_one_load_complete_each_other_and_the_last_byline_wins() {
    let served = Served::empty();
    let files = [
        ("1.csv", "article_id,author_id\np1,OakA\np2,OakA\np2,ElmB\n"),
        ("2.csv", "article_id,title,n_cites\np1,Tides,1\np2,Dunes,2\n"),
        ("3.csv", "article_id,author_id\np2,OakA\np2,FirC\np3,OakA\n"),
        ("4.csv", "article_id,n_cites\np2,20\np3,300\n"),
    ];
    let report = served.load(&files, &[]);

    let files: Vec<_> = report["files"].as_array().unwrap().iter().map(counts).collect();
    assert_eq!(files, [[3, 1, 0, 0, 1, 1], [2, 1, 0, 0, 1, 0], [3, 3, 0, 0, 0, 0], [2, 2, 0, 0, 0, 0]]);
    assert_eq!(skips(&report["files"][0]), json!({"a later file lists others for the same article": [1, [4]]}));
    assert_eq!(pick(&served.author("OakA"), &["publications", "citations"]), json!([3, 321]));
    let article = served.article("OakA", "p2");
    assert_eq!((&article["title"], ids(&article["authors"])), (&json!("Dunes"), vec!["FirC", "OakA"]));
}
