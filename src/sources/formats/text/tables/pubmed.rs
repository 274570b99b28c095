//! The CSV of PubMed's site.

use std::sync::LazyLock;

use csv::StringRecord;
use regex_lite::Regex;

use crate::domain::name::{is_initials, is_suffix};
use crate::domain::work::{Scheme, Source, Work};
use crate::sources::formats::field::Field::*;
use crate::sources::formats::text::mapper::{Layout, Row};
use crate::sources::formats::text::syntax::columns::count_columns;
use crate::sources::formats::text::{byline, parts};
use crate::sources::report::FileReport;

const CITATION: &str = "Citation";

pub const LAYOUT: Layout = Layout {
    scheme: Scheme::Pmid,
    columns: &[
        (Id, &["PMID"]),
        (Title, &["Title"]),
        (Authors, &["Authors"]),
        (Journal, &["Journal/Book"]),
        (Year, &["Publication Year"]),
        (Doi, &["DOI"]),
    ],
    others: &[&[CITATION]],
    filled: &["Publication Year"],
    byline: add_byline,
    finish,
    ..Layout::of(Source::Pubmed)
};

pub fn is_header(header: &StringRecord) -> bool {
    count_columns(header, &["PMID", "Title", "Journal/Book"]) == 3
}

/// `Venn OP, Kerr O Jr; Kelp, Reef and Dune Trialists.`
fn add_byline(work: &mut Work, row: &Row, _: &mut FileReport) {
    let is_person = |name: &str| {
        let last = name.rsplit_once(' ').map(|(_, last)| last);
        last.is_none_or(|last| is_initials(last) || is_suffix(last) || last == "al")
    };
    for list in row.items(Authors) {
        let names: Vec<&str> = list.trim_end_matches('.').split(',').map(str::trim).collect();
        let people = names.iter().rposition(|name| name.contains(' ') && is_person(name)).map_or(0, |last| last + 1);
        names[..people].iter().for_each(|name| _ = byline::add(work, name));
        match names[people..].join(", ") {
            rest if rest.contains(' ') && !rest.starts_with('[') => work.add_group(&rest),
            rest => _ = byline::add(work, &rest),
        }
    }
}

/// The citation is like `Kelp Lett. 2020 Sep 21;3(4):343-59. doi: …`.
fn finish(work: &mut Work, row: &Row, _: &mut FileReport) {
    static PLACE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"\. \d{4}[^;:.]*;([^(:.]*)(?:\(([^)]*)\))?(?::([^.]*))?").expect("the pattern is valid")
    });
    let citation = row.fields.get(CITATION);
    if citation.contains("[Preprint]") {
        work.kind = "posted-content".to_owned();
    } else if citation.contains("In: ") {
        work.kind = "book-chapter".to_owned();
    } else {
        (work.kind, work.venue.abbreviation) = ("journal-article".to_owned(), work.venue.title.clone());
        if let Some(place) = PLACE.captures(citation) {
            let [volume, issue, pages] = [1, 2, 3].map(|at| place.get(at).map_or("", |part| part.as_str()));
            (work.volume, work.issue) = (volume.to_owned(), issue.to_owned());
            parts::set_pages(work, pages);
        }
    }
}
