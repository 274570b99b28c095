//! Starts a CSV file with its header.

use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result};
use csv::WriterBuilder;

pub(super) type Table = csv::Writer<File>;

pub(super) fn create_table(folder: &Path, file_name: &str, columns: &str) -> Result<Table> {
    let path = folder.join(file_name);
    let file = File::create(&path).with_context(|| format!("cannot create {}", path.display()))?;
    let mut table = WriterBuilder::new().has_headers(false).buffer_capacity(1 << 16).from_writer(file);
    table.write_record(columns.split(','))?;
    Ok(table)
}
