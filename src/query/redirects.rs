//! Where an id that was merged away leads.

use sqlx::Row;

use crate::domain::field::Field;
use crate::store::Reader;
use crate::store::statement::Statement;

#[derive(Debug, Clone, Copy)]
pub enum Merged {
    Article,
    Author,
    Journal,
    Organization,
}

impl Merged {
    pub fn of(field: Field) -> Option<Self> {
        match field {
            Field::Journal => Some(Self::Journal),
            Field::Organization => Some(Self::Organization),
            _ => None,
        }
    }
}

impl Reader {
    /// The id that is served in its place, through any number of merges.
    pub async fn successor(&self, kind: Merged, id: &str) -> sqlx::Result<Option<String>> {
        let (kind, served) = match kind {
            Merged::Article => ("article", "lotka.articles"),
            Merged::Author => ("author", "lotka.profiles"),
            Merged::Journal => ("journal", "lotka.journals"),
            Merged::Organization => ("organization", "lotka.organizations"),
        };
        let statement = Statement::new(include_str!("sql/successor.sql")).fill("served", served);
        self.fetch(statement.bind("kind", kind).bind("id", id)).await?.value[0].try_get("successor")
    }
}
