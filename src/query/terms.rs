//! The phrases of the titles and abstracts in a scope.

use sqlx::Row;
use tokio::task::block_in_place;

use super::selection::Selection;
use crate::domain::phrases::Phrases;
pub use crate::domain::phrases::Terms;
use crate::domain::thesaurus::Vocabulary;
use crate::store::Snapshot;
use crate::store::statement::{Effort, Statement};

const BATCH: usize = 250;
/// An abstract has some 30 phrases. Up to half are new, and are held as written, as keys and as terms.
const BYTES_FOR_AN_ARTICLE: usize = 2500;
const TEXTS: &str = "SELECT key, title, (SELECT body::json ->> 'abstract' FROM lotka.record_bodies WHERE record = ( \
                         SELECT abstract_from FROM lotka.article_details WHERE article = key \
                     )) FROM lotka.articles WHERE key = ANY ($keys) ORDER BY key";

/// A question that goes on to work with the terms reserves this, with what else it needs, before it asks for them.
pub fn bytes_for(selection: &Selection) -> usize {
    BYTES_FOR_AN_ARTICLE * selection.articles().count()
}

/// With the thesaurus of terms applied. Only a batch of texts is held at a time.
pub async fn of(selection: &Selection) -> sqlx::Result<Terms> {
    let selection = &selection.reserving(bytes_for(selection)).await?;
    let keys: &[i32] = &selection.articles().keys().collect::<Vec<_>>();
    let read = |mut snapshot: Snapshot| async move {
        let mut phrases = Phrases::default();
        for batch in keys.chunks(BATCH) {
            let rows = snapshot.rows(Statement::new(TEXTS).bind("keys", batch)).await?;
            block_in_place(|| {
                for row in &rows {
                    let texts = [1, 2].map(|column| row.get::<Option<&str>, _>(column).unwrap_or_default());
                    phrases.add(row.get::<i32, _>(0) as u32, texts);
                }
            });
        }
        Ok(block_in_place(|| phrases.into_terms(selection.collection.thesaurus(Vocabulary::Terms))))
    };
    selection.engine.reader.in_snapshot(Effort::Heavy, read).await
}
