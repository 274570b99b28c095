//! The rows of classic tables, as those of the temporary tables of staging.sql.

use anyhow::{Result, bail};
use tokio_postgres::Transaction;

use super::names::block_of;
use crate::domain::record::{
    ArticleFacts, ArticleRecord, AuthorRecord, CategoryRecord, JournalRecord, PersonName, Record, StoredFigures,
};
use crate::domain::words::{author_keys, title_keys};
use crate::store::copy::{Rows, cells};
use crate::store::script::sql;

#[derive(Clone)]
pub struct Tables {
    articles: Rows,
    authors: Rows,
    journals: Rows,
    categories: Rows,
    authorships: Rows,
    classifications: Rows,
}

/// The columns that the source does not have, or NULL if it has them all.
fn absent<const N: usize>(columns: [(&'static str, bool); N]) -> Option<Vec<&'static str>> {
    let names: Vec<_> = columns.into_iter().filter_map(|(name, is_absent)| is_absent.then_some(name)).collect();
    (!names.is_empty()).then_some(names)
}

impl Tables {
    pub(super) async fn create(transaction: &Transaction<'_>) -> Result<Self> {
        sql(include_str!("staging.sql")).run(transaction).await?;
        Ok(Self {
            articles: Rows::of(transaction, "staged_articles").await?,
            authors: Rows::of(transaction, "staged_authors").await?,
            journals: Rows::of(transaction, "staged_journals").await?,
            categories: Rows::of(transaction, "staged_categories").await?,
            authorships: Rows::of(transaction, "staged_authorships").await?,
            classifications: Rows::of(transaction, "staged_classifications").await?,
        })
    }

    pub fn into_rows(self) -> [Rows; 6] {
        [self.articles, self.authors, self.journals, self.categories, self.authorships, self.classifications]
    }

    pub fn push(&mut self, file: i32, line: i64, record: &Record, absent_name_parts: [bool; 3]) -> Result<()> {
        match record {
            Record::Article(ArticleRecord {
                id,
                origin,
                title,
                dois,
                stated_authors,
                journal,
                kind,
                citations,
                year,
                facts: ArticleFacts { genre, retracted, language, open_access, container, stated_references },
            }) => {
                let absent = absent([
                    ("title", title.is_absent()),
                    ("words", title.is_absent()),
                    ("dois", dois.is_absent()),
                    ("stated_authors", stated_authors.is_absent()),
                    ("journal", journal.is_absent()),
                    ("type", kind.is_absent()),
                    ("reported_citations", citations.is_absent()),
                    ("year", year.is_absent()),
                    ("genre", genre.is_absent()),
                    ("retracted", retracted.is_absent()),
                    ("language", language.is_absent()),
                    ("open_access", open_access.is_absent()),
                    ("container", container.is_absent()),
                    ("stated_references", stated_references.is_absent()),
                ]);
                self.articles.push(cells![
                    file, line, id, absent,
                    source = origin.name(),
                    title = title.value(),
                    words = title.value().map(|title| title_keys(title)),
                    dois = dois.value(),
                    stated_authors = stated_authors.value(),
                    journal = journal.value(),
                    type = kind.value(),
                    reported_citations = citations.value(),
                    year = year.value(),
                    genre = genre.value(),
                    retracted = retracted.value(),
                    language = language.value(),
                    open_access = open_access.value(),
                    container = container.value(),
                    stated_references = stated_references.value(),
                ])
            }
            Record::Author(AuthorRecord { id, name, gender, figures }) => {
                let [no_first, no_middle, no_last] = absent_name_parts.map(|absent| absent || name.is_absent());
                let absent = absent([
                    ("last_name", no_last),
                    ("first_name", no_first),
                    ("middle_name", no_middle),
                    ("words", name.is_absent()),
                    ("block", name.is_absent()),
                    ("gender", gender.is_absent()),
                ]);
                let no_name = PersonName::default();
                let name = name.value().unwrap_or(&no_name);
                let StoredFigures { publications, citations, avg_citations, h_index, coauthors, median_coauthors } =
                    figures;
                self.authors.push(cells![
                    file,
                    line,
                    id,
                    absent,
                    publications,
                    citations,
                    avg_citations,
                    h_index,
                    coauthors,
                    median_coauthors,
                    last_name = name.last,
                    first_name = name.first,
                    middle_name = name.middle,
                    words = author_keys(id, Some(name)),
                    block = block_of(id, name),
                    gender = gender.value(),
                    keyed_parts = name.parts().count() as i32,
                ])
            }
            Record::Journal(JournalRecord { id, title, snip }) => {
                let absent = absent([("stated_title", title.is_absent()), ("stated_snip", snip.is_absent())]);
                self.journals.push(cells![
                    file,
                    line,
                    id,
                    absent,
                    stated_title = title.value(),
                    stated_snip = snip.value()
                ])
            }
            Record::Category(CategoryRecord { id, superdomain, subdomain, name }) => {
                let absent = absent([
                    ("superdomain", superdomain.is_absent()),
                    ("subdomain", subdomain.is_absent()),
                    ("stated_name", name.is_absent()),
                ]);
                let (superdomain, subdomain) = (superdomain.value(), subdomain.value());
                self.categories.push(cells![file, line, id, absent, superdomain, subdomain, stated_name = name.value()])
            }
            Record::Authorship { article, author, position } => {
                self.authorships.push(cells![file, line, article, target = author, position])
            }
            Record::Classification { article, category } => {
                self.classifications.push(cells![file, line, article, target = category])
            }
            Record::Work(_)
            | Record::Fact(_)
            | Record::Decision(_)
            | Record::Registered(_)
            | Record::Membership(_)
            | Record::Replacement(_)
            | Record::World(_) => {
                bail!("that is no row of a classic table")
            }
        }
    }
}
