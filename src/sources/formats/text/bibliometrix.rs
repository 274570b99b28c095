//! bibliometrix's table, as R, its Python port and `lotka export` write it. Its columns are Web of Science's tags.

use anyhow::Result;
use csv::StringRecord;

use super::fields::Fields;
use super::parts::prefixed_id;
use super::scopus::byline::split_id;
use super::syntax::columns::{Columns, has_column, never_shifted};
use super::wos::record::{described, split_addresses};
use crate::domain::spreadsheet::unguarded;
use crate::domain::words::fold;
use crate::domain::work::{Identifier, Scheme, Source, Work};
use crate::sources::formats::table::Sheet;
use crate::sources::input::Sink;

#[rustfmt::skip]
const COLUMNS: Columns = Columns {
    names: &[
        &["DB"], &["UT"], &["DI"], &["PM", "PMID"], &["TI"], &["SO"], &["JI"], &["J9"], &["SN"], &["EI"], &["PY"],
        &["EA"], &["DT"], &["LA"], &["TC"], &["AU"], &["AF"], &["C1"], &["RP"], &["OI"], &["RI"], &["CR"], &["DE"],
        &["ID"], &["AB"], &["VL"], &["IS"], &["BP", "PP"], &["EP"], &["SR"], &["SE", "Series"], &["NR"], &["OA"],
        &["WC", "Web-of-Science-Categories"], &["categories"], &["CR_raw"], &["C1raw"], &["TI_raw"], &["AB_raw"],
        &["C3"], &["EM"],
    ],
    expected: &["UT", "DI", "AU", "AB", "SO", "PY", "TC", "DE", "C1", "CR"],
    filled: &["DB", "SR"],
    mend: never_shifted,
    work: |fields, _| work(fields),
};

pub fn is_header(header: &StringRecord) -> bool {
    let tags = ["AU", "TI", "SO", "PY", "TC"].iter().filter(|tag| has_column(header, tag)).count();
    tags >= 3 && (has_column(header, "SR") || has_column(header, "DB") || !has_column(header, "PT"))
}

pub fn read(sheet: Sheet, sink: &mut Sink) -> Result<()> {
    COLUMNS.read(sheet, sink)
}

fn work(mut fields: Fields) -> Result<Work> {
    fields.entries.iter_mut().for_each(|(_, value)| *value = unguarded(value).to_owned());
    restore_originals(&mut fields);
    let as_lines = |cell: &str, split: fn(&str) -> Vec<String>| {
        let cell = cell.replace('\n', " ");
        python_list(&cell).unwrap_or_else(|| split(&cell)).join("\n")
    };
    let by_semicolon = |cell: &str| cell.split(';').map(str::to_owned).collect();
    fields.rewrite(&["AU", "AF"], |cell| as_lines(cell, by_semicolon));
    let scopus_ids: Vec<String> = fields.items("AF", '\n').map(|name| split_id(name).1.to_owned()).collect();
    fields.rewrite(&["AU", "AF"], |names| {
        names.lines().map(|name| split_id(name.trim()).0).collect::<Vec<_>>().join("\n")
    });
    fields.rewrite(&["DE", "ID", "WC"], |cell| as_lines(cell, by_semicolon).replace('\n', ";"));
    fields.rewrite(&["C3"], |cell| as_lines(cell, |cell| vec![cell.to_owned()]).replace('\n', ";"));
    fields.rewrite(&["CR"], |cell| as_lines(cell, references));
    fields.rewrite(&["C1"], |cell| as_lines(cell, split_addresses));

    let mut work = described(&fields, Source::Bibliometrix)?;
    work.identify(Scheme::Local, fields.get("UT"));
    work.identifiers.extend(source_id(fields.get("UT"), fields.get("DB")));
    work.categories.extend(fields.list("categories", ';'));
    if scopus_ids.len() == work.authors.len() {
        let known = work.authors.iter_mut().zip(scopus_ids).filter(|(_, id)| !id.trim_matches('0').is_empty());
        known.for_each(|(author, id)| author.source_ids.push(format!("scopus:{id}")));
    }
    Ok(work)
}

/// R keeps some cells as they were exported, beside those that it has rewritten or emptied. People correct the
/// rewritten ones, so an original counts only for what the other has lost.
fn restore_originals(fields: &mut Fields) {
    let cited = fields.get("CR_raw");
    if fields.get("CR").is_empty() && !cited.eq_ignore_ascii_case("none") {
        fields.push("CR", cited.to_owned());
    }
    let named = fields.get("C1raw");
    if named.starts_with('[') && !fields.get("C1").contains('[') {
        fields.push("C1", named.replace(". [", ".;["));
    }
    for (tag, original) in [("TI", "TI_raw"), ("AB", "AB_raw")] {
        let original = fields.get(original).to_owned();
        if !original.is_empty() && fold(&original) == fold(fields.get(tag)) {
            fields.rewrite(&[tag], |_| original.clone());
        }
    }
}

/// UT as the id of another database, if it is one. R writes it in capitals, and may remove its colon.
fn source_id(id: &str, database: &str) -> Option<Identifier> {
    let lower = id.to_lowercase();
    if let Some(own) = prefixed_id(&lower) {
        return Some(own);
    }
    let wos = ["wos", "isi:", "isi"].iter().find_map(|prefix| lower.strip_prefix(prefix));
    match wos.filter(|number| number.len() == 15) {
        Some(number) => Identifier::read(Scheme::Wos, number),
        None if database.eq_ignore_ascii_case("pubmed") => Identifier::read(Scheme::Pmid, id),
        None if lower.contains("openalex.org/") || database.eq_ignore_ascii_case("openalex") => {
            Identifier::read(Scheme::Openalex, id)
        }
        None => Identifier::read(Scheme::Scopus, &lower).or_else(|| Identifier::read(Scheme::Dimensions, &lower)),
    }
}

/// Some DOIs end like `3.0.CO;2-K`.
fn references(cell: &str) -> Vec<String> {
    let mut references: Vec<String> = Vec::new();
    for piece in cell.split(';') {
        match references.last_mut() {
            Some(last) if piece.starts_with('2') && last.to_ascii_lowercase().ends_with(".co") => {
                last.extend([";", piece])
            }
            _ => references.push(piece.to_owned()),
        }
    }
    references
}

/// `['one', "o'ther"]`, which is what pandas makes of a list.
fn python_list(cell: &str) -> Option<Vec<String>> {
    let (mut items, mut symbols) = (Vec::new(), cell.strip_prefix('[')?.strip_suffix(']')?.chars());
    while let Some(quote) = symbols.find(|symbol| ![',', ' '].contains(symbol)) {
        if !['\'', '"'].contains(&quote) {
            return None;
        }
        let mut item = String::new();
        loop {
            match symbols.next()? {
                '\\' => item.push(match symbols.next()? {
                    'n' | 'r' | 't' => ' ',
                    'x' => char::from(u8::from_str_radix(&symbols.by_ref().take(2).collect::<String>(), 16).ok()?),
                    escaped => escaped,
                }),
                symbol if symbol == quote => break,
                symbol => item.push(symbol),
            }
        }
        items.push(item);
    }
    Some(items)
}
