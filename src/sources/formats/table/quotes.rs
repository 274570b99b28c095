//! Quotation marks that were meant as text, which a CSV parser takes for syntax without complaint.

use csv::ByteRecord;

/// The cells that go on after the mark that would close them, as in `"Kelp" in winter`: each with its position in
/// the row, and as it was written.
pub fn literal_cells(row: &[u8], separator: u8) -> Vec<(usize, &[u8])> {
    let mut found = Vec::new();
    let mut rest = &row[row.iter().take_while(|&&byte| byte == b'\n').count()..];
    let Some(last_mark) = memchr::memrchr(b'"', row) else { return found };
    for position in 0.. {
        if row.len() - rest.len() > last_mark {
            break;
        }
        let quoted = quoted_length(rest);
        let tail = rest[quoted..].iter().take_while(|&&byte| byte != separator && byte != b'\n').count();
        if quoted > 0 && !rest[quoted..quoted + tail].trim_ascii().is_empty() {
            found.push((position, &rest[..quoted + tail]));
        }
        rest = rest.get(quoted + tail + 1..).unwrap_or_default();
    }
    found
}

/// Up to and with the closing mark; 0 if the text does not open with one.
fn quoted_length(text: &[u8]) -> usize {
    let mut length = 0;
    // A doubled mark closes and at once opens again.
    while text.get(length) == Some(&b'"') {
        length = text[length + 1..].iter().position(|&byte| byte == b'"').map_or(text.len(), |at| length + at + 2);
    }
    length
}

/// Whether a cell's lines are the end of its own row, whole rows, and the start of another: what is left when a
/// stray mark is closed by one in the same column of a later row.
pub fn holds_rows(row: &ByteRecord, separator: u8, columns: usize) -> bool {
    row.iter().enumerate().any(|(position, cell)| {
        let lines = cell.split(|&byte| byte == b'\n').filter(|line| !line.is_empty());
        let separators: Vec<usize> = lines.map(|line| count(line, separator)).collect();
        let [first, ref whole @ .., last] = separators[..] else { return false };
        let fits = position + first + 1 == columns && whole.iter().all(|&n| n + 1 == columns) && last == position;
        // With two columns, two lines fit too easily.
        fits && (columns > 2 || !whole.is_empty())
    })
}

pub fn count(bytes: &[u8], wanted: u8) -> usize {
    bytes.iter().filter(|&&byte| byte == wanted).count()
}
