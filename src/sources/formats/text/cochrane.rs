//! The plain text of the Cochrane Library.

use anyhow::Result;

use super::mapper::{Layout, Row};
use super::syntax::tagged::{Dialect, is_tag};
use super::syntax::{cut_short, opens_with};
use crate::domain::genre::Genre;
use crate::domain::work::{Source, Work};
use crate::sources::formats::field::Field::*;
use crate::sources::formats::source_file::Text;
use crate::sources::input::Sink;
use crate::sources::report::FileReport;

const OPENER: &str = "RECORD";
const LINK: &str = "US";
const DIALECT: Dialect = Dialect { split: split_line, opener: OPENER, closer: None, frame: &[] };

const LAYOUT: Layout = Layout {
    columns: &[
        (Id, &["ID"]),
        (Authors, &["AU"]),
        (Title, &["TI"]),
        (Journal, &["SO"]),
        (Year, &["YR"]),
        (Volume, &["VL"]),
        (Issue, &["NO"]),
        (Pages, &["PG"]),
        (Issn, &["SN"]),
        (Pmid, &["PM"]),
        (Doi, &["DOI"]),
        (Type, &["PT"]),
        (IndexTerms, &["KY"]),
        (Abstract, &["AB"]),
        (Language, &["LA"]),
    ],
    finish,
    ..Layout::of(Source::Cochrane)
};

/// `Record #1 of 151`, or `AU: Venn O`.
fn split_line(line: &str) -> Option<(&str, &str)> {
    let line = line.trim_start();
    let tagged = || line.split_once(':').filter(|(tag, _)| tag.len() == 2 && is_tag(tag) || *tag == "DOI");
    line.strip_prefix("Record #").map(|place| (OPENER, place)).or_else(tagged)
}

pub fn recognises(head: &str) -> bool {
    opens_with(head, |line| line.starts_with("Record #") && line.contains(" of "))
        && opens_with(head, |line| split_line(line).is_some_and(|(tag, _)| tag == "ID"))
}

pub fn read(text: Text, sink: &mut Sink) -> Result<()> {
    // No line closes a record, but it ends with its link.
    let (mut has_links, mut unfinished, mut are_more) = (false, None, false);
    DIALECT.read(text, sink, |fields, sink| {
        unfinished = (has_links && !fields.has(LINK)).then_some(fields.line);
        has_links |= fields.has(LINK);
        are_more = fields.get(OPENER).split_once(" of ").is_some_and(|(place, count)| place != count);
        let work = LAYOUT.work(&fields, &mut sink.report)?;
        sink.work(fields.line, work)
    })?;
    if are_more {
        sink.report.note("ends before the last record that it announces, so records may be missing", None);
    }
    unfinished.map_or(Ok(()), |line| Err(cut_short(line)))
}

fn finish(work: &mut Work, row: &Row, _: &mut FileReport) {
    // A heading's qualifiers follow it in brackets.
    work.index_terms.iter_mut().for_each(|term| term.truncate(term.find('[').unwrap_or(term.len())));
    if row.get(Id).starts_with("CD") {
        (work.kind, work.genre) = ("journal-article".to_owned(), Some(Genre::Review));
    } else if row.get(Type).to_lowercase().contains("conference") {
        // The register of trials takes these from the supplements in which journals print a meeting's abstracts.
        work.genre = Some(Genre::Abstract);
    }
}
