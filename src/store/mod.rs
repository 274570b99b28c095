//! PostgreSQL: reaching it, running our own, and sending it statements.

mod access;
mod address;
pub mod batches;
pub mod copy;
mod definitions;
pub mod embedded;
pub mod lane;
mod lock;
pub mod memory;
mod migrate;
mod pool;
mod reader;
pub mod script;
pub mod stages;
pub mod statement;
pub mod tasks;
pub mod template;
mod tls;
mod version;
pub mod versions_read;

use tokio_postgres::{Client, IsolationLevel, Transaction};

pub use access::{check_writable, is_standby, why_read_only};
pub use address::Address;
pub use lock::Lock;
pub use migrate::{migrate, migrations};
pub use reader::{Reader, Snapshot, required};
pub use version::{CHANGE_CHANNEL, VersionWatch};

/// One version of the data, for as many queries as it takes.
pub async fn snapshot_of(client: &mut Client) -> Result<Transaction<'_>, tokio_postgres::Error> {
    client.build_transaction().isolation_level(IsolationLevel::RepeatableRead).read_only(true).start().await
}
