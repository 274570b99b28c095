//! Scopus. Its BibTeX, RIS and plain text are converted to the columns of its CSV.

pub mod byline;
pub mod plain;
pub mod references;

use anyhow::Result;
use csv::StringRecord;

use super::fields::{Fields, Names};
use super::library;
use super::parts::{self, label, one_line, split_list};
use super::syntax::bibtex::{self, KIND, split_outside_braces, unescaped};
use super::syntax::columns::{Columns, count_columns};
use super::syntax::ris;
use crate::domain::markup::from_html;
use crate::domain::work::{Scheme, Source, Venue, Work};
use crate::sources::formats::table::{Sheet, bare, same_name};
use crate::sources::input::Sink;

/// A column, then its names in BibTeX and RIS.
const NAMES: Names = &[
    &["EID"],
    &["Link", "url", "UR"],
    &["DOI", "DO"],
    &["PubMed ID", "pmid", "C2"],
    &["Authors", "author", "AU"],
    &["Author full names"],
    &["Author(s) ID", "Author Ids"],
    &["Title", "TI", "T1"],
    &["Abstract", "AB"],
    &["Year", "PY"],
    &["Source title", "journal", "booktitle", "T2", "C3", "JF"],
    &["Series", "T3"],
    &["Abbreviated Source Title", "abbrev_source_title", "J2"],
    &["ISSN", "SN"],
    &["Volume", "VL"],
    &["Issue", "number", "IS"],
    &["Page start", "pages", "SP"],
    &["Page end", "EP"],
    &["Cited by"],
    &["Document Type", "type", "M3"],
    &[KIND, "TY"],
    &["Language of Original Document", "language", "LA"],
    &["Affiliations", "affiliation", "AD"],
    &["Authors with affiliations"],
    &["Correspondence Address", "correspondence_address1"],
    &["Author Keywords", "KW"],
    &["Index Keywords", "keywords"],
    &["References"],
    &["Open Access", "Access Type"],
    &["note", "N1"],
];
#[rustfmt::skip]
const COLUMNS: Columns = Columns {
    names: NAMES,
    expected: &[
        "Authors", "Title", "Year", "Source title", "Cited by", "DOI", "Affiliations", "Abstract", "Author Keywords",
        "References", "ISSN",
    ],
    filled: &["EID"],
    mend: realign,
    work: |fields, _| work(&fields),
};
const SHIFTED: &str = "has more or fewer funding texts than the header; the cells after them were moved back in line";

pub fn is_header(header: &StringRecord) -> bool {
    let found = |names: &[&str]| count_columns(header, names);
    let own = found(&["EID", "Author(s) ID", "Authors with affiliations"]);
    let usual = found(&["Authors", "Title", "Year", "Source title", "Cited by"]);
    found(&["Title"]) == 1 && (own > 0 && usual >= 2 || usual >= 4)
}

pub fn read_sheet(sheet: Sheet, sink: &mut Sink) -> Result<()> {
    COLUMNS.read(sheet, sink)
}

/// Extra or missing funding texts shift the later cells. The position of the EID shows by how many.
fn realign(header: &StringRecord, cells: &mut StringRecord) -> Option<&'static str> {
    let expected = header.iter().position(|name| same_name(name, "EID"))?;
    let is_eid = |cell: &str| bare(cell).starts_with("2-s2.0-");
    let found = cells.iter().position(is_eid).filter(|&at| at != expected)?;
    let funding = (0..expected).rfind(|&at| header[at].trim().to_lowercase().starts_with("funding text"))?;
    let after = found.checked_sub(expected - funding - 1)?;
    let kept = cells.iter().take(after).chain(std::iter::repeat("")).take(funding + 1);
    *cells = kept.chain(cells.iter().skip(after)).collect();
    Some(SHIFTED)
}

pub fn is_bibtex(head: &str) -> bool {
    bibtex::recognises(head) && (head.starts_with("Scopus") || head.contains("{Scopus}"))
}

pub fn is_entry(fields: &Fields) -> bool {
    fields.get("source").eq_ignore_ascii_case("scopus")
}

pub fn from_bibtex(fields: Fields) -> Result<Work> {
    let mut fields = fields.renamed(NAMES);
    fields.rewrite(&["Authors"], |list| split_outside_braces(&one_line(list), " and ").join(";") + ";");
    fields.entries.iter_mut().for_each(|(_, value)| *value = unescaped(value));
    if let Some(count) = number_after(fields.get("note"), "cited by") {
        fields.push("Cited by", count.to_string());
    }
    work(&fields)
}

pub fn is_ris(head: &str) -> bool {
    ris::recognises(head) && head.contains("DB  - Scopus")
}

pub fn is_record(fields: &Fields) -> bool {
    fields.get("DB").eq_ignore_ascii_case("scopus")
}

pub fn from_ris(fields: Fields) -> Result<Work> {
    let mut fields = fields.renamed(NAMES);
    let mut found = Fields::default();
    for (_, value) in &mut fields.entries {
        // The link is at times glued to the line before.
        if let Some(at) = value.find("UR  - http") {
            found.push("Link", value.split_off(at));
        }
    }
    for note in fields.all("note") {
        if let Some(references) = note.strip_prefix("References:") {
            found.push("References", references);
            continue;
        }
        if let Some((_, address)) = note.split_once("Correspondence Address:") {
            found.push("Correspondence Address", address);
        }
        // Where Scopus's own notes are still there, no count means no citations.
        match number_after(note, "cited by") {
            Some(count) => found.push("Cited by", count.to_string()),
            None if note.starts_with("Export Date") => found.push("Cited by", ""),
            None => {}
        }
    }
    fields.entries.extend(found.entries);
    fields.rewrite(&["Authors"], |name| format!("{name};"));
    fields.rewrite(&["Author Keywords"], |list| list.replace('\n', ";"));
    Ok(Work { keywords_are_mixed: fields.has("Author Keywords"), ..work(&fields)? })
}

/// The count in a note such as `Cited By :3`.
pub fn number_after(note: &str, words: &str) -> Option<i32> {
    let at = note.to_ascii_lowercase().find(words)? + words.len();
    let rest = note[at..].trim_start_matches("(since 1996)").trim_start_matches(" (since 1996)");
    rest.trim_start_matches([' ', ':']).split(|symbol: char| !symbol.is_ascii_digit()).next()?.parse().ok()
}

/// Only the CSV shows that a work is not open, by an empty cell. The others may have been exported without the field.
fn open_access(fields: &Fields) -> Option<bool> {
    let is_noted = fields.all("note").any(|note| note.contains("All Open Access"));
    (is_noted || fields.has("Open Access")).then(|| is_noted || !fields.get("Open Access").is_empty())
}

fn work(fields: &Fields) -> Result<Work> {
    let list = |name| fields.all(name).flat_map(split_list).collect::<Vec<_>>();
    let mut work = Work {
        title: from_html(fields.get("Title")),
        summary: from_html(fields.get("Abstract").trim_start_matches("[No abstract available]")),
        year: fields.year("Year")?,
        open_access: open_access(fields),
        citations: fields.count("Cited by")?.or(fields.has("Cited by").then_some(0)),
        venue: Venue {
            title: from_html(fields.get("Source title")),
            abbreviation: fields.get("Abbreviated Source Title").to_owned(),
            issns: fields.items("ISSN", ';').filter(|one| !one.contains("ISBN")).flat_map(parts::issns).collect(),
            ..Venue::default()
        },
        volume: label(fields.get("Volume")),
        issue: label(fields.get("Issue")),
        language: fields.get("Language of Original Document").to_owned(),
        corresponding_address: fields.get("Correspondence Address").to_owned(),
        keywords: list("Author Keywords"),
        index_terms: list("Index Keywords"),
        references: references::split(fields.get("References")).into_iter().map(parts::reference).collect(),
        ..Work::of(Source::Scopus)
    };
    parts::set_types(&mut work, fields.first(&["Document Type", KIND]));
    fields.all("EID").chain(fields.all("Link")).for_each(|text| work.identify(Scheme::Scopus, text));
    work.identify(Scheme::Doi, fields.get("DOI"));
    work.identify(Scheme::Pmid, fields.get("PubMed ID"));
    parts::set_page_ends(&mut work, fields.get("Page start"), fields.get("Page end"));
    list("Affiliations").iter().for_each(|address| parts::add_address(&mut work, None, address));
    byline::add(&mut work, fields).map_err(|excess| excess.at(fields.line))?;
    library::set_series(&mut work, &from_html(fields.get("Series")));
    Ok(work)
}
