use super::*;
use crate::sources::testing::invented::gzip;

fn until<'a>(text: &'a str, mark: &str) -> &'a str {
    &text[..text.rfind(mark).unwrap()]
}

#[test]
fn a_damaged_file_is_refused_with_its_line() {
    let cut_short = [
        (until(WOS_PLAIN, "TC 0"), "line 46"),
        (until(WOS_BIBTEX, "Times-Cited"), "line 43"),
        (until(SCOPUS_BIBTEX, "Open Access"), "line 27"),
        (until(SCOPUS_BIBTEX, "ERENCE"), "line 27"),
        (until(SCOPUS_RIS, "ER  -"), "line 29"),
        (until(MEDLINE, "BTI"), "line 33"),
        (until(PUBMED_XML, "<Language>"), "line 4"),
        (until(PUBMED_XML, "guage>"), "line 4"),
    ];
    for (text, line) in cut_short {
        refuses(text, &[&format!("{line}: the file ends inside the record"), "export it again"]);
    }
    refuses(until(PUBMED_XML, "</PubmedArticleSet>"), &["line 37", "records may be missing"]);
    refuses(PUBMED_XML.replace("</Language>", "</Lang>"), &["line 23", "the XML is damaged"]);
    refuses(PUBMED_XML.replace("<Language>", &"<i>".repeat(200)), &["line 23", "nesting"]);
    refuses(until(WOS_TAB, "\tWOS:"), &["line 3", "has only"]);
    refuses(until(SCOPUS_CSV, ",Scopus"), &["line 3", "has only"]);
    refuses(until(OPENALEX, ",NO|PE|PE"), &["line 3", "has only"]);
    refuses(DIMENSIONS.replace("A crowded", "A, crowded"), &["line 5", "has 15 cells"]);
    refuses(WOS_PLAIN.replacen("ER\n", "", 1), &["line 3", "no ER line before line 45"]);
    refuses(BIBTEX.replace("date     =", "date"), &["line 6", "correct it"]);
    refuses(WOS_PLAIN.replace("TC 1200", "TC many"), &["line 3", "TC \"many\" is not a number"]);
    let packed = gzip(RIS.repeat(2000).as_bytes());
    refuses(&packed[..packed.len() - 20], &["line ", "download it again"]);

    let mut old = File::named("old");
    old.options.encoding = Some(encoding_rs::WINDOWS_1252);
    for (text, line) in [(WOS_PLAIN, 25), (WOS_TAB, 2), (SCOPUS_BIBTEX, 4), (SCOPUS_CSV, 2), (PUBMED_XML, 19)] {
        let (bytes, ..) = encoding_rs::WINDOWS_1252.encode(text);
        refuses(&bytes, &[&format!("line {line}:"), "--encoding"]);
        assert_eq!(old.read(&bytes).report["read"], 2);
    }
}

#[test]
fn files_that_were_joined_with_no_line_break_give_the_records_of_both() {
    let wos_records = &WOS_PLAIN[WOS_PLAIN.find("PT J").unwrap()..WOS_PLAIN.rfind("EF").unwrap()];
    let article = until(MEDLINE, "PMID- 102");
    let with_comment = "@article{a, title = {Kelp}}\n@Comment{jabref-meta: databaseType:bibtex;}";
    let files = [
        WOS_PLAIN,
        wos_records,
        WOS_TAB,
        WOS_BIBTEX,
        SCOPUS_BIBTEX,
        with_comment,
        RIS,
        SCOPUS_RIS,
        article,
        MEDLINE,
        PUBMED_XML,
    ];
    for (text, mark) in files.into_iter().flat_map(|text| [(text, ""), (text, "\u{feff}")]) {
        let alone = read(text);
        for first in [text.trim_end(), text.trim_end_matches(['\r', '\n'])] {
            let joined = read([first, mark, text.trim_start()].concat());
            assert_eq!(joined.works, [&alone.works[..], &alone.works].concat(), "{first:.40}");
        }
    }
    refuses([article.trim_end(), " ", article.trim_start()].concat(), &["two titles", "start of a line"]);
    let quoting = read("PMID- 1\nTI  - Kelp\nAB  - It answers PMID- 2\n");
    assert_eq!(each(&json!(quoting.works), "abstract"), json!(["It answers PMID- 2"]));
}
