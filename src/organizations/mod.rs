//! Which organisations an address names, and which names are one organisation. No I/O.

mod candidates;
mod edges;
mod forms;
mod grouping;
mod identifiers;
mod index;
mod key;
mod layout;
mod matching;
mod named;
mod names;
mod objections;
mod rank;
mod reading;
mod registry;
mod scanning;
mod similar;
#[cfg(test)]
mod tests;
mod text;
mod trimming;
mod unified;
mod vocabulary;
mod word_lists;

pub use grouping::{best_name, group};
pub use index::{keys_of, keys_sought};
pub use key::of_written_name as name_key;
pub use named::{Named, name_id};
pub use reading::read;
pub use registry::Registry;
pub use unified::unified_names;
