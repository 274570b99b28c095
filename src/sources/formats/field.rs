//! What a column of a table of works may hold.

use super::table::same_name;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Field {
    Title,
    Authors,
    Year,
    Journal,
    Citations,
    Doi,
    Pmid,
    /// The source's own.
    Id,
    Abstract,
    /// Gives the year where `Year` is empty.
    Date,
    Type,
    Issn,
    Abbreviation,
    Series,
    Volume,
    Issue,
    /// The first page, or a range.
    Pages,
    LastPage,
    AuthorIds,
    Orcids,
    Addresses,
    Countries,
    Keywords,
    IndexTerms,
    Language,
    OpenAccess,
    Retracted,
    References,
    ReferenceCount,
}

/// As `--column` takes them.
pub const FIELDS: [(Field, &str); 29] = [
    (Field::Title, "title"),
    (Field::Authors, "authors"),
    (Field::Year, "year"),
    (Field::Journal, "journal"),
    (Field::Citations, "citations"),
    (Field::Doi, "doi"),
    (Field::Pmid, "pmid"),
    (Field::Id, "id"),
    (Field::Abstract, "abstract"),
    (Field::Date, "date"),
    (Field::Type, "type"),
    (Field::Issn, "issn"),
    (Field::Abbreviation, "journal-abbreviation"),
    (Field::Series, "series"),
    (Field::Volume, "volume"),
    (Field::Issue, "issue"),
    (Field::Pages, "pages"),
    (Field::LastPage, "last-page"),
    (Field::AuthorIds, "author-ids"),
    (Field::Orcids, "orcids"),
    (Field::Addresses, "addresses"),
    (Field::Countries, "countries"),
    (Field::Keywords, "keywords"),
    (Field::IndexTerms, "index-terms"),
    (Field::Language, "language"),
    (Field::OpenAccess, "open-access"),
    (Field::Retracted, "retracted"),
    (Field::References, "references"),
    (Field::ReferenceCount, "reference-count"),
];

impl Field {
    pub fn named(name: &str) -> Option<Self> {
        FIELDS.iter().find(|(_, known)| same_name(known, name)).map(|&(field, _)| field)
    }
}
