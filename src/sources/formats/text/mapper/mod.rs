//! Makes works of the rows of any plain table, given which column holds which field.

pub mod byline;
pub mod named;
mod row;

use anyhow::Result;

pub use row::Row;
use row::{FieldColumns, columns_of};

use super::fields::{Fields, Names};
use super::library;
use super::parts::{self, label};
use super::pubmed::mesh;
use super::syntax::columns::{Columns, has_column, never_shifted};
use crate::domain::markup::from_html;
use crate::domain::work::{Identifier, Reference, Scheme, Source, Venue, Work};
use crate::domain::{country, words};
use crate::sources::formats::field::Field::{self, *};
use crate::sources::formats::table::Sheet;
use crate::sources::input::Sink;
use crate::sources::report::FileReport;

/// The report says which of these a file lacks, of those that its format can have.
const USUAL: [Field; 10] = [Doi, Title, Abstract, Year, Citations, References, Authors, AuthorIds, Addresses, Journal];

pub struct Layout<'a> {
    pub source: Source,
    /// That of `Field::Id`.
    pub scheme: Scheme,
    pub columns: FieldColumns<'a>,
    /// The columns that only `byline` and `finish` read.
    pub others: Names,
    /// As `Columns` has it.
    pub filled: &'static [&'static str],
    /// Between the items of a list. The first of these that a cell has is taken.
    pub separators: &'static [char],
    /// How a type ends, in lower case and without spaces, and the name under which `parts::set_types` knows it.
    pub types: &'static [(&'static str, &'static str)],
    pub byline: fn(&mut Work, &Row, &mut FileReport),
    /// Does what is peculiar to the source.
    pub finish: fn(&mut Work, &Row, &mut FileReport),
}

impl Layout<'_> {
    pub const fn of(source: Source) -> Self {
        Self {
            source,
            scheme: Scheme::Local,
            columns: &[],
            others: &[],
            filled: &[],
            separators: &[';'],
            types: &[],
            byline: byline::listed,
            finish: |_, _, _| {},
        }
    }

    pub fn read(&self, sheet: Sheet, sink: &mut Sink) -> Result<()> {
        let names: Vec<_> = self.columns.iter().map(|&(_, names)| names).chain(self.others.iter().copied()).collect();
        let lacks =
            |field: Field| !columns_of(self.columns, field).flatten().any(|name| has_column(&sheet.header, name));
        let lacking =
            USUAL.into_iter().filter(|&field| lacks(field)).filter_map(|field| columns_of(self.columns, field).next());
        let expected: Vec<_> = lacking.map(|names| names[0]).collect();
        let work = |fields: Fields, report: &mut FileReport| self.work(&fields, report);
        Columns { names: &names, expected: &expected, filled: self.filled, mend: never_shifted, work }.read(sheet, sink)
    }

    pub fn work(&self, fields: &Fields, report: &mut FileReport) -> Result<Work> {
        let row = Row { fields, columns: self.columns, separators: self.separators };
        let texts = |field| row.items(field).iter().map(|item| from_html(mesh::heading(item))).collect();
        let mut work = Work {
            title: from_html(row.get(Title)),
            summary: from_html(row.get(Abstract)),
            year: fields.year(row.column(Year))?.or_else(|| parts::first_year(row.get(Date))),
            citations: fields.count(row.column(Citations))?,
            open_access: row.flag(OpenAccess, report),
            venue: Venue {
                title: from_html(row.get(Journal)),
                abbreviation: row.get(Abbreviation).to_owned(),
                issns: row.all(Issn).flat_map(parts::issns).collect(),
                ..Venue::default()
            },
            volume: label(row.get(Volume)),
            issue: label(row.get(Issue)),
            language: row.get(Language).to_owned(),
            countries: row.items(Countries).iter().filter_map(|item| country_code(item)).collect(),
            keywords: texts(Keywords),
            index_terms: texts(IndexTerms),
            references: row.items(References).iter().map(|item| self.reference(item)).collect(),
            stated_references: fields.count(row.column(ReferenceCount))?,
            ..Work::of(self.source)
        };
        for (field, scheme) in [(Id, self.scheme), (Doi, Scheme::Doi), (Pmid, Scheme::Pmid)] {
            let before = work.identifiers.len();
            work.identify(scheme, row.get(field).trim_start_matches("PUBMED "));
            if work.identifiers.len() == before {
                row.note_unread(field, "no identifier", report);
            }
        }
        if work.year.is_none() {
            row.note_unread(Date, "no year", report);
        }
        parts::set_types(&mut work, known_type(self.types, row.get(Type)));
        work.retracted |= row.flag(Retracted, report) == Some(true);
        parts::set_page_ends(&mut work, &row.get(Pages).replace('‐', "-"), row.get(LastPage));
        (self.byline)(&mut work, &row, report);
        library::set_series(&mut work, &from_html(row.get(Series)));
        (self.finish)(&mut work, &row, report);
        Ok(work)
    }

    /// A source with ids of its own lists those.
    fn reference(&self, text: &str) -> Reference {
        match Identifier::read(self.scheme, text).filter(|_| self.scheme != Scheme::Local) {
            Some(id) => Reference { text: String::new(), identifiers: vec![id] },
            None => parts::reference(text),
        }
    }
}

pub fn known_type<'a>(types: &[(&str, &'a str)], own: &'a str) -> &'a str {
    let folded = words::fold(own).concat();
    types.iter().find(|(end, _)| folded.ends_with(end)).map_or(own, |&(_, known)| known)
}

/// From a code or a name.
fn country_code(text: &str) -> Option<String> {
    let is_code = text.len() == 2 && !text.eq_ignore_ascii_case("uk");
    if is_code { Some(text.to_uppercase()) } else { country::of_address(text).map(str::to_owned) }
}
