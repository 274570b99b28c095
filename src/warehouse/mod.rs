//! PostgreSQL: reaching it, running our own, and reading from it.

mod address;
pub mod articles;
pub mod authors;
mod download;
pub mod embedded;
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

pub use address::Address;
pub use migrate::migrate;
pub use reader::{Reader, Snapshot, required};
pub use version::{CHANGE_CHANNEL, VersionWatch};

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
