//! The syntaxes that several sources share. Each streams records, and knows nothing of what they mean.

pub mod bibtex;
pub mod columns;
pub mod lines;
pub mod tagged;
pub mod xml;

use anyhow::anyhow;

/// The longest bylines and reference lists take about 3 MB.
const MAX_RECORD_BYTES: usize = 16 * 1024 * 1024;
const MAX_PREAMBLE_LINES: usize = 20;

fn too_long(line: i64, what: &str) -> anyhow::Error {
    let size = MAX_RECORD_BYTES >> 20;
    anyhow!("line {line}: the {what} is longer than {size} MB, so the file is probably damaged; export it again")
}

fn unreadable(line: i64, error: impl std::fmt::Display) -> anyhow::Error {
    anyhow!("line {line}: cannot read on ({error}); if the file is damaged, download or export it again")
}

pub fn cut_short(line: i64) -> anyhow::Error {
    anyhow!("line {line}: the file ends inside the record that starts here; export it again, or remove that record")
}

/// Whether a line near the top passes the test, and is not part of a table's quoted cell or of a document's example.
pub fn opens_with(head: &str, test: impl Fn(&str) -> bool) -> bool {
    let lines = head.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('%'));
    let mut quotes = 0;
    for line in lines.take(MAX_PREAMBLE_LINES).take_while(|line| !line.starts_with("```")) {
        if quotes % 2 == 0 && test(line) {
            return true;
        }
        quotes += line.matches('"').count();
    }
    false
}
