//! Piles of bytes, one for each range of keys, that spill to a temporary file.

use std::fs::File;
use std::io::Write;
use std::os::unix::fs::FileExt;

use anyhow::{Context, Result};

/// Hashed keys fall evenly into this many ranges.
pub const HASH_RANGES: i64 = 256;
pub const HASH_SHIFT: u32 = 63 - HASH_RANGES.ilog2();
const CHUNK_BYTES: usize = 128 << 10;
const NO_ROOM: &str = "cannot keep the links in a temporary file; \
                       set TMPDIR to a folder with room for 100 bytes a link, and 400 for a reference with its text";

/// Of a hashed key, counting from 0.
pub fn range_of(key: i64) -> usize {
    ((key >> HASH_SHIFT) + HASH_RANGES) as usize
}

#[derive(Default)]
pub struct Pile {
    held: Vec<u8>,
    /// The start and length of each chunk in the file.
    spilled: Vec<(u64, usize)>,
}

#[derive(Default)]
pub struct Spill {
    file: Option<File>,
    length: u64,
}

impl Spill {
    #[cfg(test)]
    pub fn is_used(&self) -> bool {
        self.length > 0
    }

    /// The fields stay together, but a pile is not read in the order in which it was written.
    pub fn write(&mut self, pile: &mut Pile, fields: &[&[u8]]) -> Result<()> {
        if pile.held.len() + fields.iter().map(|field| field.len()).sum::<usize>() > CHUNK_BYTES {
            self.take(pile).context(NO_ROOM)?;
        }
        fields.iter().for_each(|field| pile.held.extend_from_slice(field));
        Ok(())
    }

    fn take(&mut self, pile: &mut Pile) -> std::io::Result<()> {
        let file = match &mut self.file {
            Some(file) => file,
            none => none.insert(tempfile::tempfile()?),
        };
        file.write_all(&pile.held)?;
        pile.spilled.push((self.length, pile.held.len()));
        self.length += pile.held.len() as u64;
        pile.held.clear();
        Ok(())
    }

    pub fn read(&self, Pile { mut held, spilled }: Pile) -> std::io::Result<Vec<u8>> {
        let Some(file) = &self.file else { return Ok(held) };
        let mut end = held.len();
        held.resize(end + spilled.iter().map(|chunk| chunk.1).sum::<usize>(), 0);
        for (start, length) in spilled {
            file.read_exact_at(&mut held[end..end + length], start)?;
            end += length;
        }
        Ok(held)
    }
}
