//! The syntaxes that several sources share. Each streams records, and knows nothing of what they mean.

pub mod bibtex;
pub mod columns;
pub mod lines;
pub mod ris;
pub mod tagged;
pub mod xml;

use anyhow::anyhow;

const MAX_PREAMBLE_LINES: usize = 20;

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
