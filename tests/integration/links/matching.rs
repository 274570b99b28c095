//! References find works by their text.

use serde_json::Value;

use super::records::{Record, openalex, record, scopus, wos};
use crate::merging::Collection;
use crate::support::{Postgres, Release};

const VENN: &str = "Venn O, 2010, KELP LETT, V5, P17";
const VENN_IN_SCOPUS: &str = "Venn, O., The drift of kelp in bay 1 (2010) Kelp Letters, 5, pp. 17-29";
const VENN_IN_PRESS: &str = "Venn, O., The drift of kelp in bay 1 (2010) Kelp Letters";
const BOOK: &str = "Lund F, 1990, TIDES NORTH ATLANTIC";

fn with_doi(suffix: &str) -> String {
    format!("{VENN}, DOI 10.5555/{suffix}")
}

fn citer(id: usize, reference: &str) -> Record {
    record(id, &format!("Hale 2020 15 {id}0")).citing(&[reference])
}

impl Collection {
    fn citation_links(&self) -> Value {
        self.server.get("/v1/stats/overview")["citation_links"].clone()
    }

    #[track_caller]
    fn found_by(&self, citer: &str) -> String {
        self.server.references_of(citer, "article_id matched_by").concat()
    }

    #[track_caller]
    fn work_cited_by(&self, citer: &str) -> String {
        self.server.references_of(citer, "id").concat()
    }
}

#[test]
fn a_match_by_text_is_a_link_like_any_other() {
    let collection = Collection::empty();
    let own = record(3, "Venn 2012 7 1").citing(&[VENN, BOOK]);
    let report = collection.load(&[wos(&[record(1, "Venn 2010 5 17"), citer(2, VENN), own])], &[]);
    assert_eq!(report["matched_by_text"], 2);
    let report = collection.load(&[scopus(&[citer(4, VENN_IN_SCOPUS), citer(5, VENN_IN_PRESS)])], &[]);
    assert_eq!(report["notes"][0], "References that found an article by their text: 2.");

    let found = ["wos:2", "scopus:2-s2.0-4", "scopus:2-s2.0-5"].map(|citer| collection.found_by(citer));
    assert_eq!(found, ["wos:1 page", "wos:1 page", "wos:1 title"]);
    assert_eq!(collection.server.links_of("wos:1"), " < scopus:2-s2.0-4 scopus:2-s2.0-5 wos:2 wos:3");
    assert_eq!(collection.server.links_of("wos:3"), "wos:1 < ");
    assert_eq!(collection.citation_links(), 4);
    let venn = format!("/v1/authors/{}?self_citations=exclude_own", collection.byline("wos:1"));
    assert_eq!(collection.server.get(&venn)["citations"], 3);
}

#[test]
fn a_match_goes_when_it_becomes_ambiguous_and_comes_back() {
    let collection = Collection::empty();
    let (cited, citing) = (record(1, "Venn 2010 5 17"), citer(2, VENN));
    collection.load(&[wos(std::slice::from_ref(&citing))], &[]);
    assert_eq!(collection.load(&[wos(std::slice::from_ref(&cited))], &[])["matched_by_text"], 1);
    collection.load(&[wos(&[record(3, "Venn 2010 5 17")])], &[]);
    assert_eq!((collection.found_by("wos:2"), collection.citation_links()), ("- -".to_owned(), 0.into()));
    collection.load(&[wos(&[cited, citing.clone()])], &["--replace"]);
    assert_eq!((collection.found_by("wos:2"), collection.citation_links()), ("wos:1 page".to_owned(), 1.into()));
    collection.load(&[wos(&[citing])], &["--replace"]);
    assert_eq!((collection.found_by("wos:2"), collection.citation_links()), ("- -".to_owned(), 0.into()));
}

#[test]
fn a_reference_with_a_doi_finds_by_text_only_an_article_with_none() {
    let collection = Collection::empty();
    let cited = record(1, "Venn 2010 5 17");
    collection.load(&[wos(&[cited.clone(), citer(2, &with_doi("a")), citer(3, VENN)])], &[]);
    assert_eq!(collection.found_by("wos:2"), "wos:1 page");
    collection.load(&[wos(&[citer(4, &with_doi("b"))])], &[]);
    assert_eq!(["wos:2", "wos:3", "wos:4"].map(|citer| collection.found_by(citer)), ["- -", "wos:1 page", "- -"]);
    collection.load(&[wos(&[cited.doi("a")])], &[]);
    let found = ["wos:2", "wos:3", "wos:4"].map(|citer| collection.found_by(citer));
    assert_eq!(found, ["wos:1 identifier", "wos:1 page", "- -"]);
}

#[test]
fn variants_of_an_outside_work_are_one_until_two_dois_claim_it() {
    let collection = Collection::empty();
    let citers = ["wos:2", "scopus:2-s2.0-3", "scopus:2-s2.0-4"];
    let works = || citers.map(|citer| collection.work_cited_by(citer));
    collection.load(&[wos(&[citer(2, VENN)]), scopus(&[citer(3, VENN_IN_SCOPUS), citer(4, VENN_IN_PRESS)])], &[]);
    let unidentified = works();
    assert!(unidentified.iter().all(|work| work.starts_with("ref:") && *work == unidentified[0]), "{unidentified:?}");

    collection.load(&[wos(&[citer(5, &with_doi("a"))])], &[]);
    assert_eq!(works(), ["doi:10.5555/a"; 3]);
    assert_eq!(collection.server.references_of("wos:2", "doi matched_by"), ["10.5555/a page"]);
    // It has neither an identifier nor an article.
    assert_eq!(collection.server.links_of("10.5555/a"), " < wos:5");
    assert_eq!(collection.server.links_of("wos:2"), " < ");

    collection.load(&[wos(&[citer(6, &with_doi("b"))])], &[]);
    assert_eq!(works(), unidentified);
}

#[test]
fn references_that_find_nothing_change_no_other_answer() {
    let answers = |references: &[&str]| {
        let collection = Collection::empty();
        let records = [record(1, "Venn 2010 5 17"), record(2, "Hale 2011 6 3"), record(3, "Venn 2012 7 8")];
        collection.load(&[wos(&records.map(|one| one.citing(references)))], &[]);
        let venn = format!("/v1/authors/{}", collection.byline("wos:1"));
        let paths = ["/v1/citations/wos:1", "/v1/articles?referenced_by=wos:1", "/v1/authors", "/v1/stats/overview"];
        let own = ["/h-index-history", "/potential-partners", ""].map(|route| format!("{venn}{route}"));
        let answer = |path: &str| {
            let text = collection.server.request(path).text().replace("\"reference_count\":2", "\"reference_count\":0");
            let mut answer: Value = serde_json::from_str(&text).unwrap();
            for (place, field) in [("", "data_version"), ("", "request_id"), ("/meta", "data_version")] {
                answer.pointer_mut(place).and_then(Value::as_object_mut).map(|object| object.remove(field));
            }
            answer
        };
        paths.into_iter().chain(own.iter().map(String::as_str)).map(answer).collect::<Vec<_>>()
    };
    assert_eq!(answers(&[BOOK, "Holt I, 2001, DUNES, V2, P3"]), answers(&[]));
}

#[test]
fn a_work_named_by_doi_and_by_openalex_id_is_one_wherever_a_link_ties_them() {
    let collection = Collection::empty();
    let citing = record(2, "Hale 2020 15 20").doi("citing");
    let by_doi = citing.clone().citing(&[&with_doi("a"), "Holt I, 2001, DUNES, V2, P3, DOI 10.5555/b"]);
    collection.load(&[wos(&[by_doi]), openalex(&citing.citing(&["W7", "W8"]))], &[]);
    assert_eq!(collection.server.references_of("wos:2", "id").len(), 4);

    let ties = "citing,cited\n10.5555/x,doi:10.5555/a openalex:W7\n10.5555/x,doi:10.5555/b openalex:W8\n";
    collection.load(&[("citations.csv", ties.to_owned())], &[]);
    assert_eq!(collection.server.references_of("wos:2", "id"), ["doi:10.5555/a", "doi:10.5555/b"]);
    // Each article has only one of its two names.
    collection.load(&[wos(&[record(1, "Okoro 1999 1 2").doi("a")]), openalex(&record(8, "Brill 1998 1 2"))], &[]);
    assert_eq!(collection.server.links_of("wos:2"), "openalex:W8 wos:1 < ");
}

#[test]
fn an_upgrade_reads_no_reference_and_the_next_load_of_anything_reads_all() {
    let postgres = Postgres::start();
    let lotka = Release::named("e30f2e4").restore(&postgres);
    let unrelated = record(900, "Quill 2021 3 4");
    // The release stored a reference to this work, which has no identifier.
    let cited = wos(&[record(901, "Lund 1990 2 3")]);
    let collection = Collection::of(lotka);
    let (before, sql) = (collection.citation_links().as_i64().unwrap(), postgres.admin("papers"));
    let unidentified = || sql.run("SELECT count(*) FROM lotka.nodes WHERE key < 0 AND name IS NULL");
    assert_eq!(unidentified(), ["0"]);
    let warns = || collection.server.get("/v1/maps/cocitation")["graph"]["notes"].to_string().contains("upgraded");
    assert!(warns());
    collection.load(&[wos(&[unrelated])], &[]);
    assert!(!warns());
    assert_eq!(unidentified(), ["1"]);
    assert_eq!(collection.load(&[cited], &[])["matched_by_text"], 1);
    assert_eq!(collection.citation_links(), before + 1);
}
