//! The wording that readers' errors share.

use anyhow::anyhow;

use crate::domain::limits::Excess;

const VALUE_SHOWN_CHARS: usize = 60;
pub const FAULT_SHOWN_CHARS: usize = 300;

/// Cuts text for a message, since a value or a library's error may be as long as a record.
pub fn shortened(text: &str, most_chars: usize) -> String {
    text.char_indices().nth(most_chars).map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

pub fn quoted(value: &str) -> String {
    format!("{:?}", shortened(value, VALUE_SHOWN_CHARS))
}

pub fn not_utf8(line: i64) -> anyhow::Error {
    anyhow!("line {line}: the text is not UTF-8; give this file's encoding, as in --encoding FILE=windows-1252")
}

pub fn unreadable(line: i64, error: &std::io::Error) -> anyhow::Error {
    match error.get_ref().filter(|cause| cause.is::<Excess>()) {
        Some(excess) => anyhow!("line {line}: {excess}"),
        None => anyhow!("line {line}: cannot read on ({error}); if the file is damaged, export or download it again"),
    }
}
