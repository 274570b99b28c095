//! A name is three columns, and a source may give only some of them.

use anyhow::Result;
use tokio_postgres::Transaction;

use crate::model::record::PersonName;
use crate::model::words::author_keys;

pub const NAME_PARTS: [&str; 3] = ["first_name", "middle_name", "last_name"];

/// Makes the search keys again for names that have gained a part from an earlier file or from the warehouse.
pub async fn rekey_completed(transaction: &Transaction<'_>) -> Result<()> {
    let completed = "SELECT id, first_name, middle_name, last_name FROM staged_authors \
         WHERE num_nonnulls(first_name, middle_name, last_name) > keyed_parts AND ('words' = ANY (absent)) IS NOT TRUE";
    let (mut ids, mut keys) = (Vec::<String>::new(), Vec::new());
    for row in transaction.query(completed, &[]).await? {
        let name = PersonName { first: row.get(1), middle: row.get(2), last: row.get(3) };
        keys.push(author_keys(row.get(0), Some(&name)));
        ids.push(row.get(0));
    }
    if !ids.is_empty() {
        let update = "UPDATE staged_authors s SET words = new.words \
             FROM unnest($1::text[], $2::text[]) new (id, words) WHERE s.id = new.id";
        transaction.execute(update, &[&ids, &keys]).await?;
    }
    Ok(())
}
