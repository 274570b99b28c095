//! Rows that are no data, are doubtful, or cannot be read.

use serde_json::{Value, json};

use super::*;
use crate::domain::record::Record;
use crate::sources::testing::read::Read;

/// The id, title and citations of each.
fn articles(records: &[Record]) -> Value {
    let fields = |record: &Record| match record {
        Record::Article(article) => json!([article.id, article.title.value(), article.citations.value()]),
        other => panic!("no article: {other:?}"),
    };
    records.iter().map(fields).collect()
}

#[test]
fn rows_that_are_not_data_are_skipped_with_their_first_lines() {
    let article = "article_id,title,n_cites
p1,Tides,1
# checked in May
# padded by a spreadsheet,,
# one, two, three, four
#7,An id with a hash,2

Article ID,Title,N Cites
Total,,3
";
    let Read { report, records, .. } = File::named("article.csv").read(article.to_owned() + &",No id,5\n".repeat(7));
    let skips = json!([
        {"reason": "a comment", "count": 3, "lines": [3, 4, 5]},
        {"reason": "repeats the header", "count": 1, "lines": [8]},
        {"reason": "a row of totals", "count": 1, "lines": [9]},
        {"reason": "article_id is empty", "count": 7, "lines": [10, 11, 12, 13, 14]},
    ]);
    assert_eq!(json!([report["read"], report["skipped"], report["skips"]]), json!([14, 12, skips]));
    assert_eq!(articles(&records), json!([["p1", "Tides", 1], ["#7", "An id with a hash", 2]]));

    let title_first = File::named("article.csv").read("title,article_id\n# of tides a day,p2\n");
    assert_eq!(articles(&title_first.records), json!([["p2", "# of tides a day", null]]));
}

#[test]
fn quotation_marks_that_are_text_are_kept() {
    let table = "article_id\ttitle\n\n\"p1\"\t\"Kelp\" in winter\np2\t\"A \"\"reef\"\"\" \n";
    let records = File::named("article.tsv").read(table).records;
    assert_eq!(articles(&records), json!([["p1", "\"Kelp\" in winter", null], ["p2", "A \"reef\"", null]]));
}

#[test]
fn doubtful_ids_are_kept_and_noted() {
    let read = File::named("authorship.csv").read("article_id,author_id\np1,NA\np2,NA\np2,OakA; ElmB\n");
    let kept = [("p1", "NA"), ("p2", "NA"), ("p2", "OakA; ElmB")];
    let kept = kept.map(|(article, author)| Record::Authorship {
        article: article.into(),
        author: author.into(),
        position: None,
    });
    assert_eq!(read.records, kept);
    read.assert_noted("author_id is NA");
    read.assert_noted("holds a semicolon");
}

#[test]
fn an_unreadable_table_is_refused_with_its_line_and_cause() {
    let long_id = format!("article_id\np1\n{}x\n", "é".repeat(250));
    let unmarked: Vec<u8> = ARTICLE.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let cases: [(&[u8], u32, &str); 21] = [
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
    ];
    for (bytes, line, cause) in cases {
        File::named("article.csv").refuses(bytes, &[&format!("line {line}:"), cause]);
    }
    File::named("authorship.csv").refuses("article_id,author_id,position\np1,OakA,0\n", &["line 2", "position is 0"]);
    File::named("journal.csv").refuses("journal_issn,snip_latest\nj1,\"1,234\"\n", &["line 2", "could be thousands"]);
}
