//! What a report says where the data are thin, doubtful or odd.

use super::{all, assert_says, figure, id_of, report, rows, section};
use crate::merging::Collection;
use crate::merging::said::{openalex, pubmed, said, wos};
use crate::support::{Lotka, Paper, escaped, paper};

#[test]
fn what_the_data_cannot_give_is_said_in_a_line() {
    let lotka = Lotka::new();
    let server = lotka.serve(&["--timeout", "2m"]);
    assert_says(&report(&server, ""), "No source has been loaded.");
    lotka.write_papers("tables", &[paper("a", "")]);
    lotka.load_beside(&server, &["tables"]);

    let html = report(&server, "");
    assert_eq!(all(&html, "<p class=\"lacking\">(.*?)</p>").len(), 9);
    assert_says(section(&html, "authors"), "No article in scope has an author.");
    assert_says(section(&html, "impact"), "because no source gives these articles a citation.");
    assert_says(section(&html, "maps"), "There is no map, because no article in scope has references.");
    assert!(!section(&html, "overview").contains("data-figure=\"citations\""));

    let empty = report(&server, "from_year=2020");
    assert_says(&empty, "No article is in scope, so there are no figures.");
    assert_says(&empty, "excluded 1 and included 0.");
    assert_eq!(all(&empty, "<section id=\"(.*?)\""), ["method"]);
}

#[test]
fn a_tie_at_the_edge_is_listed_whole_or_counted() {
    let lotka = Lotka::new();
    let lone = |at: i32| paper(&format!("p{at}"), &format!("Ash{at}x")).of(if at < 24 { 2019 } else { 2020 });
    let papers: Vec<Paper> = (0..70).map(lone).chain(["a", "b"].map(|id| paper(id, "VennO").of(2019))).collect();
    let server = lotka.serve_papers(&papers, &["--timeout", "2m"]);
    for (scope, listed, said) in [
        ("to_year=2019", 25, "All 25 authors, by number of articles. A shared rank is marked =."),
        ("", 1, "The top 1 of 71 authors, by number of articles. Rank 2 is shared by 70 authors with 1 article each"),
        ("from_year=2020", 0, "There are 46 authors. Rank 1 is shared by 46 authors with 1 article each"),
    ] {
        let html = report(&server, scope);
        assert_eq!(rows(section(&html, "authors")).len(), listed, "{scope}");
        assert_says(section(&html, "authors"), said);
    }
}

#[test]
fn doubtful_authors_and_late_years_are_marked() {
    let lotka = Lotka::new();
    let crowd = (0..24).map(|at| Paper {
        doi: format!("10.5555/j.kelp.1995.01.{at}"),
        ..paper(&format!("w{at}"), &format!("WangY Ash{at}x Elm{at}x")).of(2000 + at).cited(at.into())
    });
    let steady = (0..3).map(|at| paper(&format!("v{at}"), "VennO OkoroT").of(2020));
    lotka.folder("tables", &[("author.csv", "author_id,first_name,last_name\nWangY,Yarrow,Wang\n")]);
    let server = lotka.serve_papers(&crowd.chain(steady).collect::<Vec<_>>(), &["--timeout", "2m"]);
    assert_eq!(server.rows("/v1/author-doubts?kind=lump").len(), 1);

    let html = report(&server, "");
    for part in ["authors", "impact"] {
        let marked = rows(section(&html, part)).into_iter().filter(|row| row.contains("several people?"));
        assert_eq!(marked.map(id_of).collect::<Vec<_>>(), ["WangY"]);
    }
    assert_eq!(all(section(&html, "maps"), "<title>†(.*?)</title>"), ["Y. Wang"]);
    assert!(!html.contains("Yarrow"));
    assert_says(
        &html,
        "Of 24 articles in the collection whose DOI or arXiv id holds a year, 24 are dated years later.",
    );
    assert!(!html.contains("Invented data.") && !html.contains("Stored figures."));
}

#[test]
fn both_authors_of_a_likely_split_are_marked() {
    let bylines =
        ["001X", "001X", "0028"].map(|end| format!("Venn, Orla@0000-0000-0000-{end}; Okoro, Tavi#1; Hale, Bo#2"));
    let works: Vec<_> = (1..).zip(&bylines).map(|(id, byline)| said(id, &format!("Work {id}"), 2020, byline)).collect();
    let collection = Collection::empty();
    collection.load(&[openalex(&works)], &[]);
    let (html, doubts) = (report(&collection.server, ""), collection.server.rows("/v1/author-doubts?kind=split"));
    let marked = rows(section(&html, "authors")).into_iter().filter(|row| row.contains('‡'));
    assert_eq!(
        marked.map(id_of).collect::<Vec<_>>(),
        [0, 1].map(|at| doubts[0]["authors"][at]["id"].as_str().unwrap())
    );
}

#[test]
fn a_missing_citation_count_does_not_pass_for_none() {
    let collection = Collection::empty();
    let counted = [said(1, "Kelp", 2020, "Venn, Orla").cited(4), said(2, "Dunes", 2020, "Holt, Ida").cited(0)];
    collection.load(&[wos(&counted)], &[]);
    assert!(!report(&collection.server, "").contains("Citation counts are missing."));
    collection.load(&[pubmed(&[said(3, "Tides", 2020, "Okoro, Tavi")])], &[]);
    let html = report(&collection.server, "");
    assert_says(&html, "No source gives one for 1 of the 3 articles.");
    let cells = |row| format!("{} {} {}", id_of(row), figure(row, "citations"), figure(row, "h_index"));
    let shown: Vec<String> = rows(section(&html, "authors")).into_iter().map(cells).collect();
    assert_eq!(shown, ["HoltI 0 0", "OkoroT – –", "VennO 4 1"]);
}

#[test]
fn invented_data_and_stored_figures_carry_their_warnings() {
    let lotka = Lotka::new();
    lotka.must(&["generate", "--articles", "100", "--out", "tables"]);
    let server = lotka.serve(&["tables", "--keep-author-stats", "--timeout", "2m"]);
    let (whole, part) = (report(&server, ""), report(&server, "from_year=1900"));
    assert_says(&whole, "Invented data.");
    assert_says(&part, "Invented data.");
    assert_eq!([whole, part].map(|html| html.contains("Stored figures.")), [true, false]);
}

#[test]
fn text_stays_text_and_the_file_needs_nothing_else() {
    const MARKUP: &str = "</title></svg><b>Tides&\"Reefs\"";
    let lotka = Lotka::new();
    let one =
        |id| paper(id, &format!("{MARKUP} VennO")).of(2020).cited(3).within(MARKUP).under(&format!("{MARKUP} cs.DS"));
    lotka.write_papers("tables", &[one("a"), one("b")]);
    lotka.load(&["tables", "--name", MARKUP]);
    let server = lotka.serve(&["--timeout", "2m"]);
    let reply = server.request(&format!("/v1/report?title={0}&journal={0}", escaped(MARKUP)));
    assert_eq!(reply.header("content-type"), "text/html; charset=utf-8");
    assert!(reply.header("content-disposition").starts_with("attachment; filename=\"report_journal-"));

    let html = reply.text();
    assert!(!html.contains("<b>") && !html.contains("Tides&\""));
    for part in ["authors", "journals", "impact", "maps", "method"] {
        assert_says(section(&html, part), MARKUP);
    }
    assert_eq!(html.matches("<svg").count(), 2);
    assert!(html.contains("<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none';"));
    assert_eq!(all(&html, "(<script|<link| src=|url\\(|@import|href=\"[^#])"), [""; 0]);
    assert_eq!(all(&html, " id=\"(.*?)\""), all(&html, "<section id=\"(.*?)\""));
    assert_eq!(html.matches("<style").count(), 1);
}

#[test]
fn a_refusal_says_what_to_do() {
    let lotka = Lotka::new();
    let server = lotka.serve_papers(&[paper("a", "VennO")], &["--timeout", "2s"]);
    let refusal = |query: &str| {
        let problem = server.request(&format!("/v1/report?{query}")).json();
        format!("{} {} {}", problem["status"], problem["code"], problem["detail"]).replace('"', "")
    };
    assert!(refusal(&format!("title={}", "a".repeat(201))).starts_with("400 invalid_parameter `title` has 201"));
    assert!(refusal("format=csv").starts_with("400 unknown_parameter"));

    let holder = lotka.sql();
    holder.run("BEGIN; LOCK lotka.decisions");
    let late = refusal("");
    assert!(late.starts_with("504 deadline_exceeded") && late.contains("`lotka report`"), "{late}");
}
