//! The six classic tables, as files or in a database.

mod database;
mod file;
mod records;
mod row;
mod schema;
#[cfg(test)]
mod tests;

pub use database::Database;
pub use file::tables_in;
pub use row::{NO_CODE, NO_TEXT};
pub use schema::{Table, table_names};
