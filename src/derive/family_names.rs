//! Keeps `lotka.family_names`: how common each family name is, by the number of first initials that go with it.
//!
//! Unlike a count of authors, that seldom changes, so a small load seldom has other authors' risks judged again.

use anyhow::Result;
use tokio_postgres::Transaction;

use super::change_set::Keys;
use crate::domain::doubt::MOST_INITIALS;
use crate::store::script::sql;
use crate::store::stages::with_nested_loops;

/// Adds to the affected `authors` all whose family name is now more or less common. Their old profiles must still stand.
pub async fn update(transaction: &Transaction<'_>, authors: &mut Keys) -> Result<()> {
    let Some(listed) = authors.listed() else {
        return sql(include_str!("family_names.sql")).bind("most", MOST_INITIALS).run(transaction).await.map(drop);
    };
    let recount = sql(include_str!("family_names_changed.sql")).bind("most", MOST_INITIALS).bind("authors", listed);
    let relatives: Vec<i32> = with_nested_loops(transaction, true, recount.value(transaction)).await?;
    drop(recount);
    authors.add(relatives);
    Ok(())
}

/// Of a block.
pub fn family_of(block: &str) -> &str {
    block.rsplit_once(' ').map_or(block, |parts| parts.0)
}
