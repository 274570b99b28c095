//! EndNote's XML, which Zotero and Mendeley write too. A record is converted to the tags of RIS.

use anyhow::Result;

use super::fields::Fields;
use super::library::ris;
use super::mapper::known_type;
use super::scopus::number_after;
use super::syntax::xml::{self, Element};
use crate::domain::work::Work;
use crate::sources::formats::source_file::Text;
use crate::sources::input::Sink;
use crate::sources::report::FileReport;

const TAGS: [(&str, &str); 24] = [
    ("AU", "contributors/authors/author"),
    ("TI", "titles/title"),
    ("T2", "titles/secondary-title"),
    ("T3", "titles/tertiary-title"),
    ("JO", "periodical/full-title"),
    ("J2", "periodical/abbr-1"),
    ("J2", "titles/alt-title"),
    ("PY", "dates/year"),
    ("DA", "dates/pub-dates/date"),
    ("VL", "volume"),
    ("IS", "number"),
    ("IS", "issue"),
    ("SP", "pages"),
    ("SN", "isbn"),
    ("DO", "electronic-resource-num"),
    ("AN", "accession-num"),
    ("DB", "remote-database-name"),
    ("DP", "remote-database-provider"),
    ("UR", "urls/related-urls/url"),
    ("UR", "urls/web-urls/url"),
    ("AB", "abstract"),
    ("KW", "keywords/keyword"),
    ("M3", "work-type"),
    ("LA", "language"),
];

/// How the name of a reference type ends, and its type in RIS.
const TYPES: &[(&str, &str)] = &[
    ("newspaperarticle", "NEWS"),
    ("article", "JOUR"),
    ("booksection", "CHAP"),
    ("editedbook", "EDBOOK"),
    ("book", "BOOK"),
    ("conferenceproceedings", "CONF"),
    ("conferencepaper", "CPAPER"),
    ("thesis", "THES"),
    ("report", "RPRT"),
    ("dataset", "DATA"),
    ("encyclopedia", "ENCYC"),
    ("dictionary", "DICT"),
    ("manuscript", "MANSCPT"),
    ("unpublishedwork", "UNPB"),
];

pub fn recognises(head: &str) -> bool {
    head.trim_start().starts_with('<') && head.contains("<records") && head.contains("<ref-type")
}

pub fn read(text: Text, sink: &mut Sink) -> Result<()> {
    let is_markup = |name: &str| name == "style";
    xml::read(text, &["record"], is_markup, |line, record| {
        let work = work(&record, line, &mut sink.report)?;
        sink.work(line, work)
    })
}

fn work(record: &Element, line: i64, report: &mut FileReport) -> Result<Work> {
    let mut fields = Fields::at(line);
    let kind = record.all("ref-type").first().map_or("", |kind| kind.attribute("name"));
    fields.push("TY", known_type(TYPES, kind));
    // A thesis has its department where an article has its journal.
    let is_thesis = fields.get("TY") == "THES";
    for (tag, path) in TAGS.into_iter().filter(|(tag, _)| !(is_thesis && ["T2", "JO", "J2"].contains(tag))) {
        record.texts(path).into_iter().for_each(|text| fields.push(tag, text.replace('\r', "\n")));
    }
    for address in record.first(&["auth-address"]).split(['\r', '\n']).flat_map(addresses) {
        fields.push("AD", address);
    }
    let mut work = ris::work(&fields, report)?;

    // What a database said of the record when EndNote took it.
    let notes = record.first(&["notes"]);
    work.citations = ["times cited", "cited by"].iter().find_map(|words| number_after(notes, words));
    work.stated_references = number_after(notes, "cited reference count");
    Ok(work)
}

/// Web of Science gives `[Venn, O.] Lake Univ, Lima, Peru. [Kerr, O.] …`, `Venn, O (reprint author), …` and emails.
fn addresses(line: &str) -> impl Iterator<Item = &str> {
    let pieces = line.split('[').map(|piece| piece.rsplit(']').next().unwrap_or(piece));
    pieces.map(|piece| piece.rsplit("author), ").next().unwrap_or(piece).trim()).filter(|address| address.contains(' '))
}
