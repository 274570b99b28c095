//! Checks a record against the limits while it is still text, since parsing multiplies its size.

use crate::domain::limits::{Excess, ITEMS, RECORD};

/// The running size of a record that is read line by line or cell by cell.
pub struct RecordSize {
    line: i64,
    bytes: usize,
    items: usize,
}

impl RecordSize {
    pub fn starting_at(line: i64) -> Self {
        Self { line, bytes: 0, items: 0 }
    }

    /// Adds a line or a cell, given without its terminator.
    pub fn add(&mut self, piece: &str) -> Result<(), Excess> {
        self.bytes += piece.len() + 1;
        self.items += 1 + count(piece.as_bytes(), |byte| matches!(byte, b',' | b';' | b'|' | b'\n'));
        let checked = RECORD.check("the record", self.bytes).and(ITEMS.check("the record", self.items));
        checked.map_err(|excess| excess.at(self.line))
    }
}

pub fn check_json(record: &[u8], line: i64) -> Result<(), Excess> {
    let items = if record.len() > ITEMS.most { count(record, |byte| byte == b',') } else { 0 };
    ITEMS.check("the record", items).map_err(|excess| excess.at(line))
}

fn count(bytes: &[u8], is_mark: impl Fn(u8) -> bool) -> usize {
    // Sums that fit a byte compile to vector instructions.
    let in_block = |block: &[u8]| block.iter().map(|&byte| u8::from(is_mark(byte))).sum::<u8>();
    bytes.chunks(128).map(|block| usize::from(in_block(block))).sum()
}
