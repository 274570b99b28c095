//! The readers. Each streams `Record`s, and knows nothing of the warehouse.

pub mod classic;
mod curation;
mod export;
pub mod json;
mod links;
pub mod lookups;
mod messages;
pub(super) mod options;
mod record_size;
mod source_file;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod unpacking;

use anyhow::{Result, bail};

use export::Reader;
pub use options::ReadOptions;
pub use source_file::SourceFile;

use super::input::Input;
use crate::domain::record::Origin;

const CLASSIC: &str = "classic";

/// In the order in which they are tried.
fn readers() -> impl Iterator<Item = &'static Reader> {
    [&curation::READER].into_iter().chain(json::READERS).chain(text::READERS)
}

/// What `--format` takes.
pub fn format_names() -> Vec<&'static str> {
    readers().map(|reader| reader.name).chain([CLASSIC, links::READER.name]).collect()
}

pub fn understood() -> String {
    let titles: Vec<&str> = readers().chain([&links::READER]).map(|reader| reader.title).collect();
    format!(
        "Lotka reads {}; and the classic tables ({}), whose headers must name the id columns, such as article_id. \
         Any may be inside gzip, zstd or zip.",
        titles.join("; "),
        classic::table_names(),
    )
}

/// Whether a file beside the classic tables is the links that go with them.
pub fn is_link_table(source: &SourceFile, options: ReadOptions) -> Result<bool> {
    let name = source.unpacked_name();
    let stem = name.file_stem().unwrap_or_default().to_string_lossy();
    let is_named = ["citation", "citations", "links", "references"].iter().any(|name| table::same_name(&stem, name));
    Ok(is_named && !export::find(source, vec![&links::READER], options)?.is_empty())
}

pub fn is_export(source: &SourceFile, options: ReadOptions) -> Result<bool> {
    Ok(!export::find(source, readers().collect(), options)?.is_empty())
}

/// The readers for a file: one, or one for each sheet of a workbook, or none if its format is unknown.
pub fn recognise(source: &SourceFile, origin: Origin, options: ReadOptions) -> Result<Vec<Box<dyn Input>>> {
    let allowed = |name| options.format.is_none_or(|format| format == name);
    let mut found = export::find(source, readers().filter(|reader| allowed(reader.name)).collect(), options)?;
    if found.is_empty() && allowed(CLASSIC) {
        found = classic::tables_in(source, origin, options)?;
    }
    // Last, since a list with no header is known only by a row, which another table might have too.
    if found.is_empty() && allowed(links::READER.name) {
        found = export::find(source, vec![&links::READER], options)?;
    }
    match options.format {
        Some(CLASSIC) if found.is_empty() => bail!("is not a classic table. {}", understood()),
        Some(format) if found.is_empty() => bail!("is not in the format {format}. {}", understood()),
        _ => Ok(found),
    }
}
