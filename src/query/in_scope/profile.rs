//! One author's figures in a scope.

use sqlx::Row;

use super::articles::ScopedArticles;
use super::authors::ScopedAuthors;
use crate::domain::Versioned;
use crate::domain::scope::Scope;
use crate::figures::{Author, Rankings};
use crate::store::statement::{Effort, Statement};
use crate::store::{Reader, Snapshot};

impl Reader {
    /// An author with nothing in scope has zeros and no ranks. Only `ranked` needs anyone else's figures.
    pub async fn author_in_scope(
        &self,
        id: &str,
        scope: &Scope,
        as_of: i32,
        ranked: bool,
    ) -> sqlx::Result<Versioned<Option<Author>>> {
        let read = |mut snapshot: Snapshot| async move {
            let version = snapshot.version.clone();
            let subject = Statement::new("SELECT author FROM lotka.profiles WHERE id = $id").bind("id", id);
            let Some(subject) = snapshot.rows(subject).await?.pop() else {
                return Ok(Versioned { version, value: None });
            };
            let author = subject.try_get("author")?;

            let articles = ScopedArticles::read(&mut snapshot, scope, (!ranked).then_some(author)).await?;
            let scope = scope.clone();
            let scoped = snapshot.turn().compute(move || {
                let collection = articles.into_collection(&scope)?;
                let rankings = ranked.then(|| Rankings::of(&collection, as_of, 1));
                Ok::<_, sqlx::Error>(ScopedAuthors::new(collection, rankings, &[author], as_of, scope.citation_basis()))
            });
            Ok(Versioned { version, value: scoped.await?.authors(&mut snapshot, &[author]).await?.pop() })
        };
        self.in_snapshot(if ranked { Effort::Heavy } else { Effort::Planned }, read).await
    }
}
