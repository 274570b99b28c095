//! The names and columns of the classic tables.

use std::path::Path;

use csv::StringRecord;

use crate::sources::formats::source_file::has_table_extension;
use crate::sources::formats::table::same_name;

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
    pub const ALL: [Self; 6] =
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

    /// The required columns.
    pub fn keys(self) -> &'static [&'static str] {
        match self {
            Self::Article => &["article_id"],
            Self::Authorship => &["article_id", "author_id"],
            Self::Author => &["author_id"],
            Self::Journal => &["journal_issn"],
            Self::Category => &["category_id"],
            Self::ArticleCategory => &["article_id", "category_id"],
        }
    }

    /// Those that Lotka adds to the tables as first published. A table that lacks them is complete.
    pub fn added_columns(self) -> &'static [&'static str] {
        match self {
            Self::Article => &["genre", "retracted", "language", "open_access", "container", "reference_count"],
            Self::Category => &["name"],
            _ => &[],
        }
    }

    pub fn columns(self) -> impl Iterator<Item = &'static &'static str> + Clone {
        self.keys().iter().chain(self.other_columns()).chain(self.added_columns())
    }

    pub fn other_columns(self) -> &'static [&'static str] {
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
        Self::called(path.file_stem()?.to_str().filter(|_| has_table_extension(path))?)
    }

    pub fn called(stem: &str) -> Option<Self> {
        let plural =
            |name: &str| name.strip_suffix('y').map_or_else(|| format!("{name}s"), |stem| format!("{stem}ies"));
        Self::ALL.into_iter().find(|table| same_name(stem, table.name()) || same_name(stem, &plural(table.name())))
    }

    pub fn has_keys_in<'a>(self, header: impl IntoIterator<Item = &'a str> + Copy) -> bool {
        self.keys().iter().all(|key| header.into_iter().any(|cell| same_name(cell, key)))
    }

    /// Finds the table by its key columns. Link tables are tried first, since their keys include those of other tables.
    pub fn with_header(header: &StringRecord) -> Option<Self> {
        let tables =
            [Self::Authorship, Self::ArticleCategory, Self::Article, Self::Author, Self::Journal, Self::Category];
        tables.into_iter().find(|table| table.has_keys_in(header))
    }

    pub fn format(self) -> String {
        format!("classic {} table", self.name())
    }
}

pub fn table_names() -> String {
    Table::ALL.map(Table::name).join(", ")
}
