//! Finds authors by the ids that others give them: an ORCID, or that of Scopus, OpenAlex or Web of Science.

use sqlx::Row;
use sqlx::types::Json;

use crate::domain::article::AuthorName;
use crate::domain::identifier;
use crate::store::Reader;
use crate::store::statement::{Effort, Statement};

const ORCID_LENGTH: usize = 19;

/// As `lotka.authorships` has it, if the text is such an id. What follows the prefix may be the id's URL.
pub fn as_stored(text: &str) -> Option<String> {
    // An ORCID shows what it is.
    if text.len() == ORCID_LENGTH && !text.contains(':') || text.contains("orcid.org/") {
        return identifier::orcid(text);
    }
    let (prefix, id) = text.split_once(':')?;
    let source = match &*prefix.to_ascii_lowercase() {
        "orcid" => return identifier::orcid(id),
        "scopus" => "scopus",
        "openalex" => "openalex",
        "researcherid" => "wos",
        _ => return None,
    };
    Some(format!("{source}:{}", id.trim().trim_end_matches('/').rsplit('/').next()?.to_uppercase()))
}

impl Reader {
    /// The author whose own id that is, or else those on whose articles the other id stands, the most articles first.
    pub async fn authors_with_id(&self, id: &str, stored: &str) -> sqlx::Result<Vec<AuthorName>> {
        let statement = Statement::new(include_str!("sql/authors_with_id.sql")).bind("id", id).bind("stored", stored);
        let Json(authors) = self.fetch(statement.needing(Effort::Lookup)).await?.value[0].try_get("authors")?;
        Ok(authors)
    }

    /// The key and name of each of these ids, if an author has it.
    pub async fn author_keys(&self, ids: &[String]) -> sqlx::Result<Vec<Option<(u32, AuthorName)>>> {
        let sql = "SELECT data_version, author, id, name FROM (SELECT data_version FROM lotka.warehouse) warehouse, \
                   unnest($ids) WITH ORDINALITY asked (wanted, place) \
                   LEFT JOIN LATERAL (SELECT author, id, name FROM lotka.profiles WHERE id = wanted OFFSET 0) found ON true \
                   ORDER BY place";
        let rows = self.fetch(Statement::new(sql).bind("ids", ids).needing(Effort::Lookup)).await?.value;
        let found = |row: &sqlx::postgres::PgRow| {
            let key: Option<i32> = row.try_get("author")?;
            key.map(|key| Ok((key as u32, sqlx::FromRow::from_row(row)?))).transpose()
        };
        rows.iter().map(found).collect()
    }
}
