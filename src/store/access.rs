//! Whether a connection may change the warehouse.

use anyhow::{Result, bail};
use sqlx::{Connection, PgConnection};

use super::address::Address;

pub async fn is_standby(connection: &mut PgConnection) -> sqlx::Result<bool> {
    sqlx::query_scalar("SELECT pg_is_in_recovery()").fetch_one(connection).await
}

/// Why the warehouse can only be read here, if that is so.
pub async fn why_read_only(address: &Address) -> Result<Option<&'static str>> {
    let mut connection = address.connect().await?;
    let may_write = "SELECT NOT current_setting('transaction_read_only')::boolean \
                     AND has_table_privilege('lotka.warehouse', 'UPDATE')";
    let reason = if is_standby(&mut connection).await? {
        Some("it is a standby")
    } else if !sqlx::query_scalar::<_, bool>(may_write).fetch_one(&mut connection).await? {
        Some("this role may only read it")
    } else {
        None
    };
    connection.close().await?;
    Ok(reason)
}

pub async fn check_writable(address: &Address) -> Result<()> {
    if let Some(reason) = why_read_only(address).await? {
        bail!("cannot change the warehouse at {address}, as {reason}; give the URL of its owner on the primary");
    }
    Ok(())
}
