//! Authors' figures and ranks within a scope. The articles are read from the article columns, and `figures` does the rest.

mod articles;
mod authors;
mod ranking;

use sqlx::Row;

pub use ranking::Ranking;

use crate::domain::Versioned;
use crate::domain::scope::Scope;
use crate::figures::{Author, Rankings};
use crate::store::Reader;
use crate::store::statement::Statement;
use articles::ScopedArticles;
use authors::ScopedAuthors;

impl Reader {
    /// An author with nothing in scope has zeros and no ranks. Only `ranked` needs anyone else's figures.
    pub async fn author_in_scope(
        &self,
        id: &str,
        scope: &Scope,
        as_of: i32,
        ranked: bool,
    ) -> sqlx::Result<Versioned<Option<Author>>> {
        let turn = if ranked { Some(self.turn(&self.heavy).await?) } else { None };
        let mut snapshot = self.snapshot().await?;
        let version = snapshot.version.clone();
        let subject = Statement::new("SELECT author FROM lotka.profiles WHERE id = $id").bind("id", id);
        let Some(subject) = snapshot.rows(subject).await?.pop() else { return Ok(Versioned { version, value: None }) };
        let author = subject.try_get("author")?;

        let articles = ScopedArticles::read(&mut snapshot, scope, (!ranked).then_some(author)).await?;
        let scope = scope.clone();
        let scoped = blocking(move || {
            let (_turn, collection) = (turn, articles.into_collection(&scope)?);
            let rankings = ranked.then(|| Rankings::of(&collection, as_of, 1));
            Ok(ScopedAuthors::new(collection, rankings, &[author], as_of, scope.citation_basis()))
        });
        Ok(Versioned { version, value: scoped.await?.authors(&mut snapshot, &[author]).await?.pop() })
    }
}

/// Runs work that would hold up the async threads.
async fn blocking<T: Send + 'static>(work: impl FnOnce() -> sqlx::Result<T> + Send + 'static) -> sqlx::Result<T> {
    tokio::task::spawn_blocking(work).await.unwrap_or_else(|error| std::panic::resume_unwind(error.into_panic()))
}
