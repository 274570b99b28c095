use super::*;

#[test]
fn a_line_without_end_is_refused_by_every_reader() {
    let capped = Capped::new();
    let work = openalex_with(r#""title":"Kelp""#);
    let (open_work, open_list) =
        (format!("{work}{{\"title\":\""), format!("[{},\n{{\"title\":\"", work.lines().next().unwrap()));
    let cases = [
        ("load", "article_id,title\np1,Refused\np2,", "line 3: the row", "16 MiB"),
        ("load", "article_id\ttitle\np1\t\"Kelp\n", "line 2: the row", "quotation mark"),
        ("load", "Authors,Author(s) ID,Title,Year,Source title,EID\nVenn O.,", "line 2: the row", "16 MiB"),
        ("load", "citing,cited\n10.5555/a,", "line 2: the row", "16 MiB"),
        ("load", "FN Clarivate Analytics Web of Science\nVR 1.0\nPT J\nTI ", "line 4: the line", "16 MiB"),
        ("load", "TY  - JOUR\nAB  - ", "line 2: the line", "16 MiB"),
        ("load", "PMID- 1\nAB  - ", "line 2: the line", "16 MiB"),
        ("load", "@book{a,\ntitle = {", "line 2: the line", "16 MiB"),
        ("load", "<PubmedArticleSet>\n<PubmedArticle>", "line 2: the record", "16 MiB"),
        ("load", &open_work, "line 3: the record", "64 MiB"),
        ("load", &open_list, "line 2: the record", "64 MiB"),
        ("load", "{\"lotka_decision\":\"", "line 1: the record", "64 MiB"),
        ("enrich topics", "{\"dataset_id\":\"", "line 1: the record", "64 MiB"),
        ("enrich genders", "name,gender\nOrla,", "line 2: the row", "16 MiB"),
    ];
    for (command, start, place, limit) in cases {
        // A hole, which takes no room on disk.
        capped.write("endless", start).set_len(8 * MEMORY).unwrap();
        capped.fails(&command.split(' ').chain(["endless"]).collect::<Vec<_>>(), &[place, limit]);
    }
}

#[test]
fn a_record_of_too_many_lines_or_items_is_refused() {
    let capped = Capped::new();
    let lines = format!("{}\n", "kelp ".repeat(200)).repeat(17_000);
    capped.refuses("long.ris", ris(&format!("AB  - {lines}")), &["line 4: the record", "16 MiB", "export it again"]);
    capped.refuses("long.bib", format!("@book{{a, title = {{{lines}"), &["line 1: the record", "16 MiB"]);

    let items = ["the record is past the limit of 2,000,000 items"];
    capped.refuses("items.txt", wos(&format!("DE {}", "a;".repeat(2_000_001))), &items);
    capped.refuses("items.json", openalex_with(&format!("\"authorships\":[{}{{}}]", "{},".repeat(2_000_001))), &items);
    let header = "Authors,Author(s) ID,Title,Year,Source title,EID";
    capped.refuses("items.csv", format!("{header}\n{},,Kelp,,,\n", "a;".repeat(2_000_001)), &items);
    capped.refuses("items.xml", pubmed(&"<a/>".repeat(2_000_001)), &items);
}

#[test]
fn text_that_a_file_defines_once_cannot_multiply() {
    let capped = Capped::new();
    let doubling = format!("@string{{a = {{kelp}}}}\n{}", "@string{a = a # a}\n".repeat(40));
    capped.refuses("doubling.bib", doubling, &["@string", "1,000 times its size"]);
    let words = format!("\"abstract_inverted_index\":{{\"{}\":[{}0]}}", "a".repeat(100_000), "1,".repeat(100_000));
    capped.refuses("words.json", openalex_with(&words), &["line 2", "the abstract", "1 MiB"]);

    let entities = joined(30, "", |at| format!("<!ENTITY e{} \"&e{at};&e{at};&e{at};\">", at + 1));
    let article = pubmed("<ArticleTitle>Kelp &e30;</ArticleTitle>");
    capped.takes("entities.xml", format!("<!DOCTYPE PubmedArticleSet [<!ENTITY e0 \"kelp\">{entities}]>\n{article}"));
    assert_eq!(capped.lotka.sql().run("SELECT title FROM lotka.articles"), ["Kelp &e30;"]);
}
