//! The flags of a load, and its exit codes.

use serde_json::{Value, json};

use super::{ARTICLE, CLEAN, Served, assert_noted, assert_same, counts, ids, pick, views};
use crate::support::Lotka;

#[test]
fn a_dry_run_reports_what_the_load_would_and_stores_nothing() {
    let served = Served::clean();
    let sql = served.lotka.sql();
    let (version, before) = (served.overview()["data_version"].take(), views(&sql));
    let tables = [("article.csv", "article_id,n_cites\np1,9\np4,1\n")];

    let dry = served.load(&tables, &["--dry-run", "--replace"]);
    assert_eq!(pick(&dry, &["outcome", "data_version", "deleted_articles"]), json!(["dry_run", version, 2]));
    assert_eq!(counts(&dry["files"][0]), [2, 1, 1, 0, 0, 0]);
    assert_eq!(views(&sql), before);

    let real = served.load(&tables, &["--replace"]);
    assert_eq!(pick(&real, &["totals", "notes"]), pick(&dry, &["totals", "notes"]));
    assert_eq!(counts(&real["files"][0]), counts(&dry["files"][0]));
}

#[test]
fn a_strict_load_is_refused_for_any_skipped_row_or_file() {
    let served = Served::empty();
    let (article, sql) = (("article.csv", ARTICLE), served.lotka.sql());
    for flaw in [
        ("notes.md", "To do"),
        ("author.csv", "author_id,last_name\n,Oak\n"),
        ("authorship.csv", "article_id,author_id\np9,OakA\n"),
    ] {
        let run = served.attempt(&[article, flaw], &["--strict", "--json"]);
        assert_eq!(run.code, Some(1), "{flaw:?}");
        assert_eq!(serde_json::from_str::<Value>(&run.stdout).unwrap()["outcome"], "refused");
        assert!(run.stderr.contains("--strict"), "{}", run.stderr);
        assert_eq!(views(&sql), [""; 0]);
    }
    assert_eq!(served.load(&CLEAN, &["--strict"])["outcome"], "changed");
}

#[test]
fn stored_figures_are_ranked_on_until_the_next_load_without_the_flag() {
    let served = Served::clean();
    let computed = served.answers();
    served.refuses(&CLEAN, &["--keep-author-stats"], &["needs a classic author table with figures"]);

    let author = "author_id,total_pubs,total_cites,avg_cites,hindex,n_unique_coauthors,med_coauthors,rank_total_pubs
FirC,40,100,2.5,6,30,3.5,2
OakA,9,18,2.0,3,4,1.0,1
";
    let report = served.load(&[("author.csv", author)], &["--keep-author-stats"]);
    assert_noted(&report, "whose figures were computed: 1.");
    assert_eq!(served.overview()["author_stats"], "stored");
    assert_eq!(ids(&Value::from(served.ranking())), ["FirC", "OakA", "ElmB"]);
    let fir = served.author("FirC");
    let figures = ["publications", "citations", "avg_citations", "h_index", "coauthors", "median_coauthors"];
    assert_eq!(pick(&fir, &figures), json!([40, 100, 2.5, 6, 30, 3.5]));
    assert_eq!(pick(&fir["ranks"], &figures[..4]), json!([1, 2, 2, 1]));
    assert_eq!(served.articles("FirC").len(), 2);
    assert_eq!(served.load(&[("author.csv", author)], &["--keep-author-stats"])["outcome"], "unchanged");

    // This load names no author, and changes no row.
    served.load(&[CLEAN[3]], &[]);
    assert_eq!(served.overview()["author_stats"], "computed");
    assert_same(&served.answers(), &computed, "after the next load");
}

#[test]
fn a_named_encoding_is_used_unless_the_file_has_a_byte_order_mark() {
    let served = Served::clean();
    let cases: [(&[u8], &str, &str); 4] = [
        (b"author_id,last_name\nOakA,\x8Aim\xE9\n", "windows-1252", "Ada Šimé"),
        (b"author_id,last_name\nOakA,M\xFCller\n", "latin-1", "Ada Müller"),
        (b"author_id,last_name\nOakA,\x90\x58\n", "shift_jis", "Ada 森"),
        ("\u{feff}author_id,last_name\nOakA,Åberg\n".as_bytes(), "windows-1252", "Ada Åberg"),
    ];
    for (bytes, encoding, name) in cases {
        served.load(&[("author.csv", bytes)], &["--encoding", encoding]);
        assert_eq!(served.author("OakA")["name"], name);
    }
}

#[test]
fn the_limit_on_linking_bylines_applies_to_old_articles_and_is_remembered() {
    let served = Served::clean();
    let fir = || pick(&served.author("FirC"), &["publications", "coauthors"]);

    served.load(&[CLEAN[3]], &["--max-linking-byline", "2"]);
    assert_eq!(fir(), json!([2, 0]));
    assert_eq!(served.author("OakA")["coauthors"], 1);

    served.load(&[("authorship.csv", "article_id,author_id\np3,FirC\np3,AshD\np3,YewE\n")], &[]);
    assert_eq!(served.overview()["max_linking_byline"], 2);
    assert_eq!(fir(), json!([2, 0]));

    served.load(&[CLEAN[3]], &["--max-linking-byline", "3"]);
    assert_eq!(fir(), json!([2, 4]));
}

#[test]
fn wrong_usage_exits_with_2_and_a_failed_load_with_1() {
    let lotka = Lotka::new();
    for (arguments, code, words) in [
        (&["load"][..], 2, "SOURCE"),
        (&["load", "tables", "--encoding", "runes"], 2, "windows-1252"),
        (&["load", "tables", "--max-linking-byline", "0"], 2, "--max-linking-byline"),
        (&["load", "tables"], 1, "cannot read tables"),
    ] {
        let run = lotka.run(arguments);
        assert_eq!((run.code, run.stdout.as_str()), (Some(code), ""), "{arguments:?}");
        assert!(run.stderr.contains(words), "{arguments:?}: {}", run.stderr);
    }
}
