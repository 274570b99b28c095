//! Files, databases and services, read as `Record`s. Nothing here knows how the warehouse stores them.

pub mod filter;
pub mod formats;
pub mod input;
pub mod report;
pub mod services;
pub mod survey;
#[cfg(any(test, fuzzing))]
pub mod trial;
