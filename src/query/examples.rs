//! One of each thing in the collection, for a reader to try the routes on.

use sqlx::FromRow;

use crate::store::Reader;
use crate::store::statement::Statement;

/// The most prolific or most cited of each kind, or `None` where the collection has none.
#[derive(FromRow)]
pub struct Examples {
    pub author: Option<String>,
    /// That author's.
    pub name: Option<String>,
    /// The author again, if they have none.
    pub coauthor: Option<String>,
    pub article: Option<String>,
    pub dataset: Option<String>,
}

impl Reader {
    pub async fn examples(&self) -> sqlx::Result<Examples> {
        Examples::from_row(&self.fetch(Statement::new(include_str!("sql/examples.sql"))).await?.value[0])
    }
}
