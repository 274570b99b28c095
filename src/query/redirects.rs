//! Where an id that was merged away leads.

use sqlx::Row;

use crate::store::Reader;
use crate::store::statement::Statement;

#[derive(Debug, Clone, Copy)]
pub enum Merged {
    Article,
    Author,
    Journal,
}

impl Reader {
    /// The id that is served in its place, through any number of merges.
    pub async fn successor(&self, kind: Merged, id: &str) -> sqlx::Result<Option<String>> {
        let (kind, served) = match kind {
            Merged::Article => ("article", "lotka.articles"),
            Merged::Author => ("author", "lotka.profiles"),
            Merged::Journal => ("journal", "lotka.journals"),
        };
        let statement = Statement::new(include_str!("sql/successor.sql")).fill("served", served);
        self.fetch(statement.bind("kind", kind).bind("id", id)).await?.value[0].try_get("successor")
    }
}
