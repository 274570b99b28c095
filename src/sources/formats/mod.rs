//! The readers. Each streams `Record`s, and knows nothing of the warehouse.

mod affiliation;
pub mod classic;
mod curation;
mod export;
mod field;
pub mod json;
mod links;
pub mod lookups;
mod messages;
pub(super) mod options;
pub mod pack;
mod record_size;
mod source_file;
mod table;
mod teams;
#[cfg(test)]
mod tests;
mod text;
mod thesaurus;
mod unknown;
mod unpacking;
pub mod world;

use anyhow::{Result, bail};

use export::Reader;
pub use field::FIELDS;
pub use links::ENDS as LINK_COLUMNS;
pub use options::{NamedColumn, PathEncoding, ReadOptions, encoding};
pub use source_file::SourceFile;

use super::input::Input;
use crate::domain::record::Origin;

const CLASSIC: &str = "classic";

/// In the order in which they are tried.
fn readers() -> impl Iterator<Item = &'static Reader> {
    [&curation::READER, &thesaurus::READER]
        .into_iter()
        .chain(json::READERS)
        .chain(text::READERS)
        .chain([&export::NAMED, &teams::READER])
}

/// What `--format` takes.
pub fn format_names() -> Vec<&'static str> {
    readers().map(|reader| reader.name).chain([CLASSIC, links::READER.name]).collect()
}

/// As reports give them.
#[cfg(test)]
pub fn format_titles() -> Vec<&'static str> {
    readers().chain([&links::READER]).map(|reader| reader.title).collect()
}

pub fn understood() -> &'static str {
    "Lotka reads RIS, BibTeX and the exports of most databases; `lotka load --help` lists them under --format."
}

/// What a file that was not recognised looks like, and what to do about it.
pub fn describe(source: &SourceFile, options: ReadOptions) -> Result<String> {
    match export::find(source, readers().collect(), options)?.first() {
        Some(found) => Ok(format!("it looks like {}. Leave out --format", found.format())),
        None => unknown::describe(source, options),
    }
}

pub fn has_named_columns(input: &dyn Input) -> bool {
    input.format() == export::NAMED.title
}

pub fn is_registry(input: &dyn Input) -> bool {
    input.format() == json::ror::READER.title
}

/// What a file is, if it is the registry in a form that is not read.
pub fn other_form_of_registry(source: &SourceFile, options: ReadOptions) -> Result<Option<&'static str>> {
    Ok(json::ror::other_form(&source.head(options.encoding)?))
}

/// Whether a file beside the classic tables is the links, the teams or the thesaurus that go with them.
pub fn goes_with_tables(source: &SourceFile, options: ReadOptions) -> Result<bool> {
    let name = source.unpacked_name();
    let stem = name.file_stem().unwrap_or_default().to_string_lossy();
    let is_named = |names: &[&str]| names.iter().any(|name| table::same_name(&stem, name));
    let reader = match () {
        () if is_named(&["citation", "citations", "links", "references"]) => &links::READER,
        () if is_named(&["team", "teams"]) => &teams::READER,
        () if is_named(&["thesaurus"]) => &thesaurus::READER,
        () => return Ok(false),
    };
    Ok(!export::find(source, vec![reader], options)?.is_empty())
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
        Some(CLASSIC) if found.is_empty() => bail!(
            "is not a classic table ({}), whose header must name the id columns, such as article_id",
            classic::table_names()
        ),
        Some(format) if found.is_empty() => bail!("is not in the format {format}: {}", describe(source, options)?),
        _ => Ok(found),
    }
}
