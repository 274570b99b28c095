//! What all readers share: limits, encodings, and the words for an unknown file. The limits that guard memory or time
//! are tested on the program, under caps.

use encoding_rs::{MACINTOSH, UTF_8, WINDOWS_1252};
use serde_json::json;

use super::{PathEncoding, lookups};
use crate::domain::record::Record;
use crate::sources::testing::invented::{MIB, joined, openalex_with, pubmed, ris, wos};
use crate::sources::testing::read::{File, read, zipped};

const LONGEST_MESSAGE: usize = 900;

#[track_caller]
fn refuses(name: &str, content: impl AsRef<[u8]>, words: &[&str]) {
    let message = File::named(name).refuses(content, words);
    assert!(message.len() < LONGEST_MESSAGE, "{message:.2000}");
}

#[test]
fn a_field_past_its_limit_is_refused_with_its_line() {
    let (field, name, id) = ("k".repeat(MIB + 1), "k".repeat(20_001), "7".repeat(501));
    let dois = joined(1001, " ", |at| format!("10.5555/{at}"));
    let arxiv = json!({"id": "0901.0001", "submitter": null, "authors": "", "title": "Refused", "categories": id,
                       "authors_parsed": [], "versions": []});
    let cases = [
        ("a.csv", format!("article_id,title\np1,Refused\np2,{field}\n"), "line 3: title is past the limit of 1 MiB"),
        ("a.csv", format!("article_id,doi\np1,{dois}\n"), "line 2: the list of DOIs is past the limit of 1,000"),
        ("a.csv", format!("author_id,last_name\na,{name}\n"), "line 2: a name is past the limit of 20,000 bytes"),
        ("a.csv", format!("article_id,author_id\np1,{id}\n"), "line 2: author_id is past the limit of 500 bytes"),
        ("a.csv", format!("citing,cited\n10.5555/a,{field}\n"), "line 2: the link is past the limit of 1 MiB"),
        ("a.ris", ris(&format!("TI  - Kelp\nAB  - {field}")), "line 4: the abstract is past the limit of 1 MiB"),
        ("a.ris", ris(&format!("TI  - Kelp\nAU  - {name}")), "line 4: a name is past the limit of 20,000 bytes"),
        ("a.ris", ris(&format!("DO  - {dois}")), "line 4: the list of identifiers is past the limit of 1,000"),
        ("a.txt", wos(&format!("CR {field}")), "line 3: a reference is past the limit of 1 MiB"),
        ("a.bib", format!("\n@book{{a, title = {{{field}}}}}"), "line 2: the title is past the limit of 1 MiB"),
        ("a.xml", pubmed(&format!("<ArticleTitle>{field}</ArticleTitle>")), "line 2: the title is past the limit"),
        ("a.json", openalex_with(&format!("\"title\":\"{field}\"")), "line 2: the title is past the limit of 1 MiB"),
        ("a.json", arxiv.to_string(), "line 1: a category is past the limit of 500 bytes"),
    ];
    for (name, content, words) in cases {
        refuses(name, content, &[words, "correct it"]);
    }
}

#[test]
fn a_long_value_of_the_wrong_kind_is_not_quoted_whole() {
    let long = "k".repeat(100_000);
    refuses("a.csv", format!("article_id,n_cites\np1,{long}\n"), &["line 2", "is not a number"]);
    refuses("a.txt", wos(&format!("TC {long}")), &["line 3", "is not a number"]);
    refuses("a.json", openalex_with(&format!("\"cited_by_count\":\"{long}\"")), &["line 2"]);
    refuses("a.xml", pubmed(&format!("<i></{long}>")), &["line 2", "download it again"]);

    let names = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&names, format!("name,gender,prob\nOrla,f,{long}\n")).unwrap();
    let message = format!("{:#}", lookups::genders(names.path(), None).unwrap_err());
    let says_all =
        [names.path().to_str().unwrap(), "line 2", "is not a number"].iter().all(|word| message.contains(word));
    assert!(says_all && message.len() < LONGEST_MESSAGE, "{message:.2000}");
}

#[test]
fn deep_nesting_is_refused_where_it_is_read_and_passed_over_elsewhere() {
    let nested = |open: &str, close: &str| open.repeat(100_000) + &close.repeat(100_000);
    refuses("deep.xml", pubmed(&nested("<i>", "</i>")), &["line 2", "127 levels"]);
    let index = format!("\"abstract_inverted_index\":{}", nested("{\"InvertedIndex\":", "}").replacen(":}", ":{}}", 1));
    refuses("deep.json", openalex_with(&index), &["line 2", "127 levels"]);
    refuses("lists.json", "[".repeat(9) + &openalex_with("\"title\":\"Kelp\""), &["line 1", "8 levels"]);

    let unread = openalex_with(&format!("\"title\":\"Kelp\",\"unread\":{}", nested("[", "]")));
    assert_eq!(read(unread).works.len(), 2);
    let title = nested("\\emph{", "}").replacen("{}", "{Kelp}", 1);
    assert_eq!(read(format!("@book{{a, title = {{{title}}}}}")).works[0]["title"], "Kelp");
}

#[test]
fn a_dull_file_is_no_bomb() {
    let rows = joined(20_000, "\n", |at| format!("p{at},{}", "kelp ".repeat(40)));
    let packed = zstd::encode_all(format!("article_id,title\n{rows}").as_bytes(), 1).unwrap();
    assert!(rows.len() > MIB.max(100 * packed.len()));
    assert_eq!(File::named("article.csv.zst").read(packed).records.len(), 20_000);
}

#[test]
fn an_unknown_file_is_told_what_it_looks_like_in_few_words() {
    let wide = joined(12, ";", |at| format!("c{at}"));
    let unmarked: Vec<u8> = ris("TI  - Kelp").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let cases: [(Vec<u8>, &[&str]); 11] = [
        ("%PDF-1.7\n".into(), &["a PDF", "as RIS, BibTeX or CSV"]),
        (zipped(&[("word/document.xml", b"<w/>")]), &["a Word"]),
        ("{\\rtf1 Kelp}".into(), &["a Word"]),
        ("<!DOCTYPE html>\n<p>Sign in".into(), &["a web page"]),
        ("<feed></feed>".into(), &["XML, but"]),
        (r#"{"error": "busy"}"#.into(), &["JSON, but"]),
        ("%0 Journal Article\n%T Kelp\n".into(), &["EndNote's tagged text", "EndNote XML"]),
        (unmarked, &["--encoding utf-16le"]),
        (" \n".into(), &["an empty file"]),
        ("Dear Orla, here it is.\nLove\n".into(), &["plain text"]),
        (format!("My list\n{wide}\n{wide}\n").into(), &["columns \"c0\", \"c1\"", "and 4 more", "--column title="]),
    ];
    for (content, words) in cases {
        let message = File::named("export").refuses(content, words);
        assert!(message.len() < 300, "{message}");
    }
    File::in_format("bibtex").refuses(ris("TI  - Kelp"), &["is not in the format bibtex: it looks like RIS"]);
}

#[test]
fn teams_are_read_beside_the_classic_tables_even_with_a_column_of_theirs() {
    let read = read(zipped(&[("article.csv", b"article_id\np1\n"), ("teams.csv", b"team,author_id\nKelp,OakA\n")]));
    assert!(matches!(read.records[..], [Record::Article(_), Record::Membership(_)]), "{:?}", read.records);
}

#[test]
fn an_encoding_may_be_given_for_some_files() {
    let text = "TY  - JOUR\nTI  - Café\nER  - \n";
    let [modern, windows, mac] = [UTF_8, WINDOWS_1252, MACINTOSH].map(|encoding| encoding.encode(text).0);
    let archive = zipped(&[("bold/a.ris", &modern), ("old/a.ris", &windows), ("old/mac-1.ris", &mac)]);
    let given = |all, some: &[(&str, &'static encoding_rs::Encoding)]| {
        let mut file = File::named("all.zip");
        let some = some.iter().map(|&(path, encoding)| PathEncoding::new(path, encoding).unwrap());
        (file.options.encoding, file.options.path_encodings) = (all, some.collect::<Vec<_>>().leak());
        file
    };
    for file in [
        given(None, &[("./old/", WINDOWS_1252), ("mac-*.ris", MACINTOSH)]),
        given(Some(WINDOWS_1252), &[("all.zip/bold/a.ris", UTF_8), ("old/m*", MACINTOSH)]),
    ] {
        let titles: Vec<_> = file.read(&archive).works.iter().map(|work| work["title"].clone()).collect();
        assert_eq!(titles, ["Café"; 3]);
    }
    given(None, &[("mac-1.ris", MACINTOSH)]).refuses(&archive, &["line 2", "--encoding FILE=windows-1252"]);
    given(None, &[("mac.ris", MACINTOSH)]).refuses(&archive, &["names mac.ris, which is no text file"]);
}
