//! Reads the user's thesauri.

use std::sync::Arc;

use sqlx::Row;
use tokio_postgres::Transaction;

use crate::domain::thesaurus::{Rule, Thesaurus, Vocabulary, by_vocabulary};
use crate::store::Snapshot;
use crate::store::script::sql;
use crate::store::statement::Statement;

const RULES: &str = "SELECT vocabulary, label, replace_by FROM lotka.thesaurus";

/// One for each vocabulary.
pub type Thesauri = [Arc<Thesaurus>; Vocabulary::ALL.len()];

fn rule(vocabulary: &str, label: String, replace_by: Option<String>) -> Option<Rule> {
    Some(Rule { vocabulary: Vocabulary::ALL.into_iter().find(|known| known.name() == vocabulary)?, label, replace_by })
}

/// By vocabulary and label.
pub async fn stored(transaction: &Transaction<'_>) -> anyhow::Result<Vec<Rule>> {
    let rows = sql(RULES).run(transaction).await?;
    let all = by_vocabulary(rows.iter().filter_map(|row| rule(row.get(0), row.get(1), row.get(2))));
    Ok(all.into_iter().flat_map(|rules| rules.into_values()).collect())
}

/// Those of the snapshot's version. Each that has not changed is the very one that was `held`.
pub(super) async fn read(snapshot: &mut Snapshot, held: &Thesauri) -> sqlx::Result<Thesauri> {
    let (rows, mut thesauri) = (snapshot.rows(Statement::new(RULES)).await?, held.clone());
    tokio::task::block_in_place(|| {
        let all = by_vocabulary(rows.iter().filter_map(|row| rule(row.get(0), row.get(1), row.get(2))));
        for (thesaurus, rules) in thesauri.iter_mut().zip(all).filter(|(held, rules)| held.rules() != rules) {
            *thesaurus = Arc::new(Thesaurus::new(rules).map_err(|circle| sqlx::Error::Decode(circle.into()))?);
        }
        Ok(thesauri)
    })
}
