//! Authors' figures and ranks within a scope. The articles are read from the shelves, and `figures` does the rest.

mod description;
mod gathering;
mod ranking;

use sqlx::Row;

pub use ranking::Ranking;

use crate::domain::Seen;
use crate::domain::author::Author;
use crate::domain::scope::Scope;
use crate::figures::Standings;
use crate::store::Reader;
use crate::store::statement::Statement;
use description::Described;
use gathering::Source;

impl Reader {
    /// An author with nothing in scope has zeros and no ranks. Only `ranked` needs anyone else's figures.
    pub async fn author_in_scope(
        &self,
        id: &str,
        scope: &Scope,
        as_of: i32,
        ranked: bool,
    ) -> sqlx::Result<Seen<Option<Author>>> {
        let turn = if ranked { Some(self.turn(&self.heavy).await?) } else { None };
        let mut snapshot = self.snapshot().await?;
        let sql = "SELECT data_version, (SELECT author FROM lotka.profiles WHERE id = $id) FROM lotka.warehouse";
        let subject = snapshot.rows(Statement::new(sql).bind("id", id)).await?.remove(0);
        let version = subject.try_get("data_version")?;
        let Some(author) = subject.try_get("author")? else { return Ok(Seen { version, value: None }) };

        let source = Source::read(&mut snapshot, scope, (!ranked).then_some(author)).await?;
        let scope = scope.clone();
        let described = apart(move || {
            let (_turn, collection) = (turn, source.gather(&scope)?);
            let standings = ranked.then(|| Standings::of(&collection, as_of, 1));
            Ok(Described::new(collection, standings, &[author], as_of, scope.citation_basis()))
        });
        Ok(Seen { version, value: described.await?.authors(&mut snapshot, &[author]).await?.pop() })
    }
}

/// Runs work that would hold up the async threads.
async fn apart<T: Send + 'static>(work: impl FnOnce() -> sqlx::Result<T> + Send + 'static) -> sqlx::Result<T> {
    tokio::task::spawn_blocking(work).await.unwrap_or_else(|error| std::panic::resume_unwind(error.into_panic()))
}
