//! The readers. Each streams `Record`s, and knows nothing of the warehouse.

pub mod classic;
mod curation;
mod entry;
mod export;
mod gauge;
pub mod json;
mod links;
pub mod lookups;
mod table;
mod text;
mod unpacking;

use anyhow::{Result, anyhow, bail};
use encoding_rs::Encoding;

pub use entry::{Entry, Text};
use export::{Reader, Shape};

use super::input::Input;
use crate::domain::limits::Excess;
use crate::domain::record::Origin;

const CLASSIC: &str = "classic";
const VALUE_SHOWN_CHARS: usize = 60;
const FAULT_SHOWN_CHARS: usize = 300;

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

/// A value or a library's message may be as long as a record.
fn shortened(text: &str, most_chars: usize) -> String {
    text.char_indices().nth(most_chars).map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

fn quoted(value: &str) -> String {
    format!("{:?}", shortened(value, VALUE_SHOWN_CHARS))
}

fn not_utf8(line: i64) -> anyhow::Error {
    anyhow!(
        "line {line}: the text is not UTF-8; load this file by itself with its encoding, as in --encoding windows-1252"
    )
}

fn unreadable(line: i64, error: &std::io::Error) -> anyhow::Error {
    match error.get_ref().filter(|cause| cause.is::<Excess>()) {
        Some(excess) => anyhow!("line {line}: {excess}"),
        None => anyhow!("line {line}: cannot read on ({error}); if the file is damaged, export or download it again"),
    }
}

#[derive(Debug, Clone, Copy, Default)]
pub struct ReadOptions {
    /// For text with no byte-order mark. The default is UTF-8.
    pub encoding: Option<&'static Encoding>,
    /// One of `format_names`. Every file must be in it.
    pub format: Option<&'static str>,
    pub stored_figures: bool,
}

/// Whether a file beside the classic tables is the links that go with them.
pub fn is_link_table(entry: &Entry, options: ReadOptions) -> Result<bool> {
    let name = entry.unpacked_name();
    let stem = name.file_stem().unwrap_or_default().to_string_lossy();
    let is_named = ["citation", "citations", "links", "references"].iter().any(|name| table::same_name(&stem, name));
    Ok(is_named && !export::find(entry, vec![&links::READER], options)?.is_empty())
}

pub fn is_export(entry: &Entry, options: ReadOptions) -> Result<bool> {
    Ok(!export::find(entry, readers().collect(), options)?.is_empty())
}

/// The readers for a file: one, or one for each sheet of a workbook, or none if its format is unknown.
pub fn recognise(entry: &Entry, origin: Origin, options: ReadOptions) -> Result<Vec<Box<dyn Input>>> {
    let allowed = |name| options.format.is_none_or(|format| format == name);
    let mut found = export::find(entry, readers().filter(|reader| allowed(reader.name)).collect(), options)?;
    if found.is_empty() && allowed(CLASSIC) {
        found = classic::tables_in(entry, origin, options)?;
    }
    // Last, since a list with no header is known only by a row, which another table might have too.
    if found.is_empty() && allowed(links::READER.name) {
        found = export::find(entry, vec![&links::READER], options)?;
    }
    match options.format {
        Some(CLASSIC) if found.is_empty() => bail!("is not a classic table. {}", understood()),
        Some(format) if found.is_empty() => bail!("is not in the format {format}. {}", understood()),
        _ => Ok(found),
    }
}
