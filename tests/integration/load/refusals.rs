//! Loads that fail: each says where and why, and stores nothing.

use super::{ARTICLE, AUTHOR, Served, views};

#[test]
fn an_unreadable_file_fails_the_whole_load_with_its_name_line_and_cause() {
    // Far enough in that rows have already gone to the database.
    let late = (0..20_000).fold("article_id,year\n".to_owned(), |all, id| all + &format!("q{id},2000\n")) + "p1,soon\n";
    let cases = [("", 1, "the file is empty"), (&late, 20_002, "year \"soon\"")];
    let served = Served::clean();
    let sql = served.lotka.sql();
    let (overview, before) = (served.overview(), views(&sql));
    let sound = served.folder(&[("author.csv", AUTHOR.replace("Ada", "Ida"))]);
    for (text, line, cause) in cases {
        let run = served.lotka.run(&["load", "--replace", &sound, &served.folder(&[("article.csv", text)])]);
        assert_eq!(run.code, Some(1), "{cause}: {}", run.stdout);
        let said = ["article.csv", &format!("line {line}:"), cause].iter().all(|words| run.stderr.contains(words));
        assert!(said, "line {line}, {cause}: {}", run.stderr);
    }
    assert_eq!((served.overview(), views(&sql)), (overview, before));
}

#[test]
fn sources_that_hold_nothing_or_could_mean_two_things_are_refused() {
    let served = Served::clean();
    let sql = served.lotka.sql();
    let before = views(&sql);
    let nothing = "found no record to load";

    served.refuses(&[("", ""); 0], &[], &[nothing]);
    served.refuses(&[("notes.md", "To do")], &[], &[nothing, "notes.md"]);
    served.refuses(&[("article.csv", "article_id,title\n")], &[], &[nothing, "no rows"]);
    served.refuses(
        &[("authorship.csv", "article_id,author_id\np9,OakA\n")],
        &[],
        &[nothing, "not in the article table"],
    );
    served.refuses(&[("author.csv", AUTHOR)], &["--replace"], &["found no article"]);
    served.refuses(&[("article.csv", ARTICLE), ("Articles.tsv", ARTICLE)], &[], &["are both the table article"]);
    assert_eq!(views(&sql), before);
}
