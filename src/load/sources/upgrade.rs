//! Copies the classic rows and the links that were loaded before loads were remembered into their sources' parts.

use anyhow::Result;
use tokio_postgres::Transaction;

use super::parts::{LINKS, Part, TABLES};
use crate::store::batches::Batches;
use crate::store::script::sql;
use crate::store::template::Template;

const BATCH: i32 = 20_000;
const TAKE_DUE: &str = "UPDATE lotka.sources SET lacks_parts = false WHERE lacks_parts RETURNING id, links > 0";

/// Runs before anything else is written.
pub async fn keep_parts(tx: &Transaction<'_>) -> Result<()> {
    for source in sql(TAKE_DUE).run(tx).await? {
        let (id, is_of_links) = (source.get(0), source.get(1));
        if is_of_links {
            let mut part = Part::default();
            let links = Batches::of(tx, sql(include_str!("stored_links.sql")), BATCH).await?;
            links.for_each(|link| part.push_link((link.get(0), link.get(1), link.get(2), link.get(3)))).await?;
            part.store(tx, id, LINKS).await?;
            continue;
        }
        for (table, columns) in TABLES {
            let rows = Template::new(include_str!("stored_tables.sql")).fill("table", table);
            Part::of_table(tx, columns, rows).await?.store(tx, id, table).await?;
        }
    }
    Ok(())
}
