//! PostgreSQL: reaching it, running our own, and reading from it.

mod address;
pub mod articles;
pub mod authors;
pub mod decisions;
mod download;
pub mod embedded;
mod entry;
pub mod explanation;
pub mod in_scope;
pub mod links;
pub mod listing;
mod migrate;
pub mod outlets;
mod reader;
pub mod redirects;
pub mod search;
pub mod standings;
pub mod statement;
pub mod statistics;
mod tls;
mod version;

use tokio_postgres::{Client, IsolationLevel, Transaction};

pub use address::Address;
pub(crate) use entry::entry_of;
pub use migrate::migrate;
pub use reader::{Reader, Snapshot, required};
pub use version::{CHANGE_CHANNEL, VersionWatch};

/// One version of the data, for as many queries as it takes.
pub async fn snapshot_of(client: &mut Client) -> Result<Transaction<'_>, tokio_postgres::Error> {
    client.build_transaction().isolation_level(IsolationLevel::RepeatableRead).read_only(true).start().await
}

/// Advisory locks. The first number spells "lotk", to keep clear of a user's own.
#[derive(Debug, Clone, Copy)]
pub enum Lock {
    Load = 1,
    Projection = 2,
}

impl Lock {
    pub fn key(self) -> i64 {
        (0x6c6f_746b << 32) + self as i64
    }
}
