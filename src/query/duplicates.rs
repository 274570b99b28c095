//! The records of an article, and the pairs that may have been merged wrongly, or wrongly not.

use sqlx::postgres::PgRow;
use sqlx::types::Json;
use sqlx::{FromRow, Row};

use super::articles;
use super::listing::Listing;
use crate::domain::duplicate::{ArticleDoubt, ArticleDoubtKind, ArticleRecordSummary};
use crate::domain::work::Work;
use crate::store::statement::{Effort, Statement};
use crate::store::template::Template;

/// A DOI or title that more articles have is that of a book or a column.
const MOST_ALIKE: i64 = 5;
const RECORD: &str = include_str!("sql/record.sql");
const OF_ARTICLE: &str = "\
    WITH subject AS (SELECT key, id FROM lotka.articles WHERE key = (SELECT {article_key})), \
    items AS ( \
        SELECT coalesce(r.key, 0)::float8 AS sort_value, subject.id AS sort_id, subject.key AS article, r.key AS record \
        FROM subject LEFT JOIN lotka.records r ON r.article = subject.key \
    ), \
    head AS (SELECT (SELECT count(*) FROM items) FROM subject)";
const PAIR: &str = "SELECT sort_value, sort_id, why, ARRAY( \
                        SELECT ({record}) FROM (VALUES (article, record), (other_article, other_record)) wanted (article, record) \
                    ) AS records FROM page";

pub fn records_of(id: &str) -> Listing<ArticleRecordSummary> {
    let details =
        Template::new("SELECT sort_value, sort_id, ({record}) AS said FROM page wanted").fill("record", RECORD);
    Listing::detailed(articles::naming(Statement::new(OF_ARTICLE), id), details)
}

/// Of one kind, or of both. Duplicates come first, and of each kind the most cited.
pub fn doubts(kind: Option<ArticleDoubtKind>) -> Listing<ArticleDoubt> {
    let statement = Statement::new(include_str!("sql/article_doubts.sql"))
        .bind("duplicates", kind != Some(ArticleDoubtKind::MergedByTitle))
        .bind("merges", kind != Some(ArticleDoubtKind::Duplicate))
        .bind("most", MOST_ALIKE);
    Listing::detailed(statement.needing(Effort::Heavy), Template::new(PAIR).fill("record", RECORD))
}

/// As sql/record.sql gives it.
type Said = Json<(String, String, String)>;

fn summary(Json((id, article, body)): Said) -> sqlx::Result<ArticleRecordSummary> {
    let work = Work::from_stored(&body).map_err(|error| sqlx::Error::Decode(error.into()))?;
    Ok(ArticleRecordSummary::of(id, article, work))
}

impl FromRow<'_, PgRow> for ArticleRecordSummary {
    fn from_row(row: &PgRow) -> sqlx::Result<Self> {
        summary(row.try_get("said")?)
    }
}

impl FromRow<'_, PgRow> for ArticleDoubt {
    fn from_row(row: &PgRow) -> sqlx::Result<Self> {
        let (kind, reason) = match row.try_get("why")? {
            "doi" => (ArticleDoubtKind::Duplicate, "These count as two articles, but have the same DOI."),
            "title" => (
                ArticleDoubtKind::Duplicate,
                "These count as two articles, but have the same title, an author of the same name, and nearly the same year.",
            ),
            _ => (
                ArticleDoubtKind::MergedByTitle,
                "These count as one article by their title, year and first author, and share no identifier.",
            ),
        };
        let records = row.try_get::<Vec<Said>, _>("records")?.into_iter().map(summary).collect::<sqlx::Result<_>>()?;
        Ok(Self { kind, reason, records })
    }
}
