//! Finding authors by what a user typed. Keys are folded in Rust and matched on a full-text index.

use sqlx::Row;
use sqlx::types::Json;

use super::Reader;
use super::statement::Statement;
use crate::model::article::AuthorName;
use crate::model::words;

/// Words past these add nothing to a name, and each costs hundreds of index probes.
const MAX_NAME_WORDS: usize = 8;

impl Reader {
    /// A few authors whose id or name is close to an id that is unknown.
    pub async fn authors_like(&self, id: &str) -> sqlx::Result<Vec<AuthorName>> {
        let name = words::fold(&words::spaced_at_capitals(id));
        if name.is_empty() || name.len() > MAX_NAME_WORDS {
            return Ok(Vec::new());
        }
        let id_key = words::id_key(id);
        let statement = Statement::new(include_str!("sql/authors_like.sql"))
            .bind("exact", format!("{id_key} | {}", all_of(&name, begins)))
            .bind("close", format!("{} | {}", begins_or_nearly(&id_key), all_of(&name, begins_or_nearly)));
        Ok(self.fetch(statement).await?.value[0].try_get::<Json<_>, _>("authors")?.0)
    }
}

// Keys hold only letters, digits and the id mark, none of which means anything in a tsquery.

fn all_of(keys: &[String], matcher: fn(&str) -> String) -> String {
    format!("({})", keys.iter().map(|key| matcher(key)).collect::<Vec<_>>().join(" & "))
}

fn begins(key: &str) -> String {
    format!("{key}:*")
}

fn begins_or_nearly(key: &str) -> String {
    let mut spellings = words::near_misses(key);
    spellings.push(begins(key));
    format!("({})", spellings.join(" | "))
}
