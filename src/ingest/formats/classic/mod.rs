//! The six classic tables, as files or in a database.

mod database;
mod records;
mod row;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use csv::StringRecord;
use indicatif::ProgressBar;

pub use database::Database;

use super::ReadOptions;
use super::table::{self, HEADER_WITHIN_ROWS, same_name};
use crate::ingest::input::{Input, Sink};
use crate::model::record::Origin;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Table {
    Article,
    Authorship,
    Author,
    Journal,
    Category,
    ArticleCategory,
}

impl Table {
    const ALL: [Self; 6] =
        [Self::Article, Self::Authorship, Self::Author, Self::Journal, Self::Category, Self::ArticleCategory];

    pub fn name(self) -> &'static str {
        match self {
            Self::Article => "article",
            Self::Authorship => "authorship",
            Self::Author => "author",
            Self::Journal => "journal",
            Self::Category => "category",
            Self::ArticleCategory => "article_category",
        }
    }

    /// The columns that it cannot do without.
    fn keys(self) -> &'static [&'static str] {
        match self {
            Self::Article => &["article_id"],
            Self::Authorship => &["article_id", "author_id"],
            Self::Author => &["author_id"],
            Self::Journal => &["journal_issn"],
            Self::Category => &["category_id"],
            Self::ArticleCategory => &["article_id", "category_id"],
        }
    }

    fn other_columns(self) -> &'static [&'static str] {
        match self {
            Self::Article => &["title", "doi", "n_authors", "journal_issn", "type", "n_cites", "year"],
            Self::Authorship => &["position"],
            Self::Author => &[
                "last_name",
                "first_name",
                "middle_name",
                "gender",
                "total_pubs",
                "total_cites",
                "avg_cites",
                "med_coauthors",
                "n_unique_coauthors",
                "hindex",
                // Ranks are always worked out again, from the figures.
                "rank_total_pubs",
                "rank_total_cites",
                "rank_avg_cites",
                "rank_hindex",
            ],
            Self::Journal => &["journal_title", "snip_latest"],
            Self::Category => &["superdom", "subdom"],
            Self::ArticleCategory => &[],
        }
    }

    /// `article.csv`, `Articles.xlsx` and `article-category.tsv` all name a table.
    pub fn named_by(path: &Path) -> Option<Self> {
        let stem = path.file_stem()?.to_str().filter(|_| table::has_table_extension(path))?;
        let plural =
            |name: &str| name.strip_suffix('y').map_or_else(|| format!("{name}s"), |stem| format!("{stem}ies"));
        Self::ALL.into_iter().find(|table| same_name(stem, table.name()) || same_name(stem, &plural(table.name())))
    }

    fn has_keys_in<'a>(self, header: impl IntoIterator<Item = &'a str> + Copy) -> bool {
        self.keys().iter().all(|key| header.into_iter().any(|cell| same_name(cell, key)))
    }

    /// Link tables go first, since their keys include those of other tables.
    fn with_header(header: &StringRecord) -> Option<Self> {
        let tables =
            [Self::Authorship, Self::ArticleCategory, Self::Article, Self::Author, Self::Journal, Self::Category];
        tables.into_iter().find(|table| table.has_keys_in(header))
    }

    fn format(self) -> String {
        format!("classic {} table", self.name())
    }
}

pub fn table_names() -> String {
    Table::ALL.map(Table::name).join(", ")
}

pub struct ClassicFile {
    path: PathBuf,
    table: Table,
    origin: Origin,
}

impl ClassicFile {
    pub fn new(path: &Path, table: Table, origin: Origin) -> Self {
        Self { path: path.to_owned(), table, origin }
    }

    pub fn recognise(path: &Path, origin: Origin, options: ReadOptions) -> Result<Option<Self>> {
        anyhow::ensure!(path.is_file(), "a pipe or device cannot be read twice; save it to a file first");
        let is_header = |header: &StringRecord| Table::with_header(header).is_some();
        let sheet = table::open(path, options.encoding, &ProgressBar::hidden(), &is_header)?;
        Ok(sheet.and_then(|sheet| Table::with_header(&sheet.header)).map(|table| Self::new(path, table, origin)))
    }
}

impl Input for ClassicFile {
    fn name(&self) -> String {
        self.path.display().to_string()
    }

    fn format(&self) -> String {
        self.table.format()
    }

    fn bytes(&self) -> u64 {
        self.path.metadata().map_or(0, |file| file.len())
    }

    fn read(&self, options: ReadOptions, sink: &mut Sink) -> Result<()> {
        let sheet =
            table::open(&self.path, options.encoding, &sink.progress, &|header| self.table.has_keys_in(header))?;
        let sheet = sheet.with_context(|| match self.bytes() {
            0 => format!("line 1: the file is empty; it needs a header that names {}", self.table.keys().join(" and ")),
            _ => format!(
                "line 1: no header naming {} is in the first {HEADER_WITHIN_ROWS} lines; add or correct it, \
                 or give --encoding if the file is not UTF-8",
                self.table.keys().join(" and ")
            ),
        })?;
        records::read(self.table, sheet, self.origin, options, sink)
    }
}
