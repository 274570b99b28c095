//! What enrichment's look-up tables say of journals and authors: SNIP and inferred gender.

use anyhow::Result;
use tokio_postgres::Transaction;

use super::change_set::ChangeSet;
use crate::store::script::sql;

/// Adds to `changes` the rows that it alters.
pub async fn apply(transaction: &Transaction<'_>, changes: &mut ChangeSet) -> Result<()> {
    let journals = changes.journals.listed().filter(|_| !changes.has_new_indicators);
    let rated = sql(include_str!("snip.sql")).bind("journals", journals).column(transaction).await?;
    changes.journals.add(rated);

    if changes.has_new_genders || sql("SELECT FROM lotka.name_genders").exists(transaction).await? {
        let authors = changes.authors.listed().filter(|_| !changes.has_new_genders);
        let inferred: Vec<i32> = sql(include_str!("genders.sql")).bind("authors", authors).value(transaction).await?;
        changes.authors.add(inferred);
    }
    Ok(())
}
