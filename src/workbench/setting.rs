//! Whether a warehouse has the workbench when nobody asks for it.

use anyhow::Result;
use sqlx::Connection;

use crate::store::Address;

/// A first load that is under way may hold the row, and must not hold up the server. It leaves nothing empty anyway.
const REMEMBER: &str = "UPDATE lotka.warehouse SET workbench = true WHERE EXISTS \
                        (SELECT FROM lotka.warehouse WHERE workbench IS NULL AND revision = 0 FOR UPDATE SKIP LOCKED)";
const READ: &str = "SELECT workbench IS TRUE FROM lotka.warehouse";

/// A new one that is still empty has, and remembers that from now on.
pub async fn is_default_of(warehouse: &Address) -> Result<bool> {
    let mut connection = warehouse.connect().await?;
    sqlx::query(REMEMBER).execute(&mut connection).await?;
    let is_default = sqlx::query_scalar(READ).fetch_one(&mut connection).await?;
    connection.close().await?;
    Ok(is_default)
}
