//! A row's cells, by the fields that they hold.

use crate::sources::formats::field::Field;
use crate::sources::formats::text::fields::Fields;
use crate::sources::formats::text::parts;
use crate::sources::report::FileReport;

/// A spreadsheet saves a truth value in its own language.
const YES: [&str; 7] = ["y", "wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar"];
const NO: [&str; 5] = ["n", "falsch", "faux", "falso", "onwaar"];

/// A field, and the names of a column that holds it. Of its several columns, the first that is filled gives a text, and
/// all give a list.
pub type FieldColumns<'a> = &'a [(Field, &'a [&'static str])];

pub(super) fn columns_of(columns: FieldColumns<'_>, field: Field) -> impl Iterator<Item = &[&'static str]> {
    columns.iter().filter(move |(held, _)| *held == field).map(|&(_, names)| names)
}

pub struct Row<'a> {
    pub fields: &'a Fields,
    pub(super) columns: FieldColumns<'a>,
    pub(super) separators: &'static [char],
}

impl Row<'_> {
    /// The name of the first of the field's columns that is filled. Empty if none is.
    pub(super) fn column(&self, field: Field) -> &'static str {
        let mut names = columns_of(self.columns, field).map(|names| names[0]);
        names.find(|name| !self.fields.get(name).is_empty()).unwrap_or_default()
    }

    /// Whether the table has a column for it, even if this cell is empty.
    pub fn has(&self, field: Field) -> bool {
        columns_of(self.columns, field).any(|names| self.fields.has(names[0]))
    }

    pub fn all(&self, field: Field) -> impl Iterator<Item = &str> {
        columns_of(self.columns, field).flat_map(|names| self.fields.all(names[0]))
    }

    /// Empty if there is none.
    pub fn get(&self, field: Field) -> &str {
        self.all(field).next().unwrap_or_default()
    }

    /// Keeps empty items, so that the list lines up with the byline.
    pub fn in_step(&self, field: Field) -> Vec<String> {
        self.all(field).flat_map(|cell| self.split(cell)).collect()
    }

    pub fn items(&self, field: Field) -> Vec<String> {
        let mut items = self.in_step(field);
        items.retain(|item| !item.is_empty());
        items
    }

    pub fn split(&self, cell: &str) -> Vec<String> {
        let separators = self.separators;
        // An entity ends in a semicolon.
        let cell = if separators.contains(&';') { html_escape::decode_html_entities(cell) } else { cell.into() };
        let separator = separators.iter().copied().find(|&mark| cell.contains(mark)).unwrap_or(separators[0]);
        let mut items: Vec<String> = Vec::new();
        for piece in cell.split(separator).filter(|_| !cell.is_empty()) {
            match items.last_mut() {
                // Some DOIs end like `3.0.CO;2-K`.
                Some(last) if piece.starts_with("2-") && last.ends_with(".CO") => last.extend([";", piece.trim_end()]),
                _ => items.push(Some(piece.trim()).filter(|&item| item != "None").unwrap_or_default().to_owned()),
            }
        }
        items
    }

    pub(super) fn flag(&self, field: Field, report: &mut FileReport) -> Option<bool> {
        let cell = Some(self.get(field)).filter(|cell| cell.contains(char::is_alphanumeric))?.to_lowercase();
        let spelled = [(true, &YES[..]), (false, &NO)].into_iter().find(|(_, words)| words.contains(&&*cell));
        let by_name = || match field {
            Field::Retracted if cell == "retracted" => Some(true),
            Field::OpenAccess if cell.starts_with("all oa") => Some(true),
            _ => parts::open_access(&cell),
        };
        let flag = spelled.map(|(flag, _)| flag).or_else(by_name);
        if flag.is_none() {
            self.note_unread(field, "neither yes nor no", report);
        }
        flag
    }

    /// For a field that gave nothing. An empty cell needs no note.
    pub(super) fn note_unread(&self, field: Field, fault: &str, report: &mut FileReport) {
        if self.get(field).contains(char::is_alphanumeric) {
            let remark = format!("has {fault} under {}, so that cell was not read", self.column(field));
            report.note(&remark, Some(self.fields.line));
        }
    }
}
