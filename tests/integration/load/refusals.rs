//! Loads that fail: each says where and why, and stores nothing.

use super::{ARTICLE, AUTHOR, Served, views};

#[test]
fn an_unreadable_file_fails_the_whole_load_with_its_name_line_and_cause() {
    let long_id = format!("article_id\np1\n{}x\n", "é".repeat(250));
    // Far enough in that rows have already gone to the database.
    let late = (0..20_000).fold("article_id,year\n".to_owned(), |all, id| all + &format!("q{id},2000\n")) + "p1,soon\n";
    let unmarked: Vec<u8> = ARTICLE.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let cases: [(&[u8], u32, &str); 22] = [
        (b"article_id,n_cites\np1,3\np2,many\n", 3, "n_cites \"many\" is not a number"),
        (b"Title\r\n\r\narticle_id,title,n_cites\r\np1,\"a\r\nb\",3\r\n\r\np2,c,-1\r\n", 7, "is negative"),
        (b"article_id,n_cites\np1,2.5\n", 2, "is not a whole number"),
        (b"article_id,n_cites\np1,3000000000\n", 2, "is too large"),
        (b"article_id;n_cites\np1;12.000\n", 2, "could be thousands or a decimal"),
        (b"article_id,year\np1,01/03/09\n", 2, "is not a year"),
        (b"article_id,title,year\np1,Tides, dunes,2009\n", 2, "has 4 cells, and the header has 3"),
        (b"article_id,n_cites,year\np1,2009\n", 2, "has only 2 of the header's 3 cells"),
        (b"article_id,title\np1,Tides\np2,\"Dunes\np3,Reefs\n", 3, "is not closed"),
        (b"article_id,title,year\np1,\"Tides,2009\np2,\"Dunes\",2010\n", 2, "is not closed"),
        (b"article_id\ttitle\tyear\np1\t\"Tides\t2009\np2\tThe \"blue\" dunes\t2010\n", 2, "is not closed"),
        (b"article_id,title,year\np1,\"Tides,2009\np2,Dunes,2010\np3,Pipes of 5\",2010\n", 2, "is not closed"),
        (b"article_id,year,Year\np1,2009,2010\n", 1, "names year twice"),
        (b"id,title\np1,Tides\n", 1, "no header naming article_id"),
        (b"", 1, "the file is empty"),
        (b"article_id,title\np1,Tides\np2,Caf\xE9\n", 3, "--encoding"),
        (&unmarked, 2, "--encoding if the file is UTF-16"),
        (b"article_id,title\np1,Ti\0des\n", 2, "NUL"),
        (b"article_id,title\n\"p\n1\",Tides\n", 2, "line break"),
        (b"article_id,journal_issn\np1,\"j\t1\"\n", 2, "control character"),
        (long_id.as_bytes(), 3, "500 bytes"),
        (late.as_bytes(), 20_002, "year \"soon\""),
    ];
    let served = Served::clean();
    let sql = served.lotka.sql();
    let (overview, before) = (served.overview(), views(&sql));
    let sound = served.folder(&[("author.csv", AUTHOR.replace("Ada", "Ida"))]);
    for (bytes, line, cause) in cases {
        let run = served.lotka.run(&["load", "--replace", &sound, &served.folder(&[("article.csv", bytes)])]);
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
    served.refuses(
        &[("authorship.csv", "article_id,author_id,position\np1,OakA,0\n")],
        &[],
        &["line 2", "position is 0"],
    );
    served.refuses(
        &[("journal.csv", "journal_issn,snip_latest\nj1,\"1,234\"\n")],
        &[],
        &["line 2", "could be thousands"],
    );
    assert_eq!(views(&sql), before);
}
