//! bibliometrix's table: its 24 columns and then five more, no nulls, whole numbers in TC and PY, lists joined by `;`, and a unique SR.

use std::collections::HashMap;
use std::path::Path;
use std::pin::pin;

use anyhow::Result;
use futures_util::TryStreamExt;
use tokio_postgres::Row;

use super::files::CsvFile;
use super::source::Source;
use crate::domain::fusion;
use crate::domain::genre::Genre;
use crate::domain::name::Name;
use crate::domain::spreadsheet::guarded;
use crate::domain::work::{Reference, Scheme, Work};

const COLUMNS: [&str; 29] = [
    "DB",
    "UT",
    "DI",
    "PMID",
    "TI",
    "SO",
    "JI",
    "PY",
    "DT",
    "LA",
    "TC",
    "AU",
    "AF",
    "C1",
    "RP",
    "CR",
    "DE",
    "ID",
    "AB",
    "VL",
    "IS",
    "BP",
    "EP",
    "SR",
    "SE",
    "WC",
    "NR",
    "OA",
    "categories",
];

/// The types are the table's validation: a cell cannot be null, and no item of a list can hold its separator.
enum Cell<'a> {
    Text(&'a str),
    Whole(i32),
    List(Vec<String>),
}

impl Cell<'_> {
    fn written(self) -> String {
        match self {
            Self::Text(text) => guarded(text).into_owned(),
            Self::Whole(number) => number.to_string(),
            Self::List(items) => {
                guarded(&items.iter().map(|item| item.replace(';', ",")).collect::<Vec<_>>().join(";")).into_owned()
            }
        }
    }
}

pub async fn write(source: &Source<'_>, path: &Path) -> Result<CsvFile> {
    let (mut table, mut short_references) = (CsvFile::start(path, &COLUMNS)?, ShortReferences::default());
    let mut rows = pin!(source.rows(include_str!("bibliometrix.sql")).await?);
    while let Some(row) = rows.try_next().await? {
        table.writer.write_record(cells(&row, &mut short_references)?)?;
    }
    Ok(table)
}

fn cells(row: &Row, short_references: &mut ShortReferences) -> Result<[String; COLUMNS.len()]> {
    use Cell::{List, Text, Whole};
    let work = fusion::of_stored(&row.get::<_, Vec<&str>>("bodies"))?;
    let text = |column| row.get::<_, Option<&str>>(column).unwrap_or_default();
    let names = row.get::<_, Vec<String>>("families").into_iter().zip(row.get::<_, Vec<String>>("givens"));
    let names: Vec<Name> = names.map(|(family, given)| Name { family, given }).collect();
    let year = row.get::<_, Option<i32>>("year").unwrap_or(0);
    let (volume, series) = match text("container") {
        "" => (text("journal"), ""),
        container => (container, text("journal")),
    };
    let cells = [
        Text(&text("source").to_uppercase()),
        Text(text("id")),
        Text(text("doi")),
        Text(work.values(Scheme::Pmid).next().unwrap_or_default()),
        Text(text("title")),
        Text(volume),
        Text(&work.venue.abbreviation),
        Whole(year),
        List(document_types(text("type"), text("genre").to_owned().into(), row.get("retracted"))),
        Text(if work.language.is_empty() { text("language") } else { &work.language }),
        Whole(row.get("citations")),
        List(names.iter().map(with_initials).collect()),
        List(names.iter().map(Name::to_string).collect()),
        List(addresses(&work)),
        Text(&work.corresponding_address),
        List(work.references.iter().map(cited).collect()),
        List(work.keywords.clone()),
        List(work.index_terms.clone()),
        Text(&work.summary),
        Text(&work.volume),
        Text(&work.issue),
        Text(&work.first_page),
        Text(&work.last_page),
        Text(&short_references.next(names.first(), year, text("journal"))),
        Text(series),
        List(row.get("wos_categories")),
        Whole(row.get("reference_count")),
        Text(
            row.get::<_, Option<bool>>("open_access")
                .map_or("", |is_open| if is_open { "Open Access" } else { "Closed" }),
        ),
        List(row.get("other_categories")),
    ];
    Ok(cells.map(Cell::written))
}

/// In the words of the Web of Science.
fn document_types(kind: &str, genre: Genre, is_retracted: bool) -> Vec<String> {
    let is_told_by_kind = Genre::from(kind.to_owned()) == genre;
    // These words also say that it is in a journal.
    let stands_alone = kind == "journal-article" && genre <= Genre::Review;
    let kind = Some(kind).filter(|kind| !kind.is_empty() && !stands_alone);
    let types = [kind, (!is_told_by_kind).then(|| genre.name()), is_retracted.then_some("retracted-publication")];
    let worded = |name: &str| match name {
        "journal-article" => "ARTICLE".to_owned(),
        "proceedings-article" => "PROCEEDINGS PAPER".to_owned(),
        "editorial" => "EDITORIAL MATERIAL".to_owned(),
        "abstract" => "MEETING ABSTRACT".to_owned(),
        "news" => "NEWS ITEM".to_owned(),
        other => other.replace('-', " ").to_uppercase(),
    };
    types.into_iter().flatten().map(worded).collect()
}

/// `VENN OP`
fn with_initials(name: &Name) -> String {
    let initials: String = name.given.split([' ', '-']).filter_map(|word| word.chars().next()).collect();
    format!("{} {initials}", name.family).trim_end().to_uppercase()
}

fn addresses(work: &Work) -> Vec<String> {
    let own =
        work.authors.iter().flat_map(|one| one.affiliations.iter().map(|address| format!("[{}] {address}", one.name)));
    let is_owned = |address: &&String| work.authors.iter().any(|one| one.affiliations.contains(address));
    own.chain(work.affiliations.iter().filter(|address| !is_owned(address)).cloned()).collect()
}

/// Its text, and an identifier if that lacks one.
fn cited(reference: &Reference) -> String {
    let named = reference.identifiers.iter().min_by_key(|one| one.0).and_then(|one| match (one.0, &one.1) {
        // Only a URL can keep a DOI's semicolon in a list.
        (Scheme::Doi, doi) if doi.contains(';') => {
            Some(format!("https://doi.org/{}", doi.replace('%', "%25").replace(';', "%3B")))
        }
        (Scheme::Doi, doi) => (!reference.text.to_lowercase().contains(doi)).then(|| format!("DOI {doi}")),
        _ => reference.text.is_empty().then(|| one.to_string()),
    });
    let parts = Some(reference.text.clone()).filter(|text| !text.is_empty()).into_iter().chain(named);
    parts.collect::<Vec<_>>().join(", ")
}

/// How often each short reference has been used, by its hash.
#[derive(Default)]
struct ShortReferences(HashMap<u64, u32>);

impl ShortReferences {
    /// `VENN, 2020, TIDES & REEFS`, and then the same with `-2`.
    fn next(&mut self, first: Option<&Name>, year: i32, journal: &str) -> String {
        let mut short =
            format!("{}, {year}, {journal}", first.map_or("ANONYMOUS", |name| &name.family)).trim_end().to_uppercase();
        loop {
            let uses = self.0.entry(xxhash_rust::xxh3::xxh3_64(short.as_bytes())).or_default();
            *uses += 1;
            if *uses == 1 {
                return short;
            }
            short = format!("{short}-{uses}");
        }
    }
}
