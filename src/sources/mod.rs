//! Files, databases and services, read as `Record`s. Nothing here knows how the warehouse stores them.

pub mod discovery;
pub mod filter;
pub mod formats;
pub mod input;
pub mod report;
pub mod services;
#[cfg(any(test, fuzzing))]
pub mod testing;
