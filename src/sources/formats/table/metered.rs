//! What the CSV parser reads from. It keeps the row as it was written, so that it can be looked at and parsed again,
//! stops a runaway one before it fills memory, and tells whether the parser has met the end.

use std::borrow::Cow;
use std::io::{self, Read, Seek, SeekFrom};

use crate::domain::limits::RECORD;

pub struct Metered<R> {
    inner: R,
    raw: Vec<u8>,
    /// In `raw`: where the row that has not been taken starts, and how far the parser has read.
    row_start: usize,
    given: usize,
    pub ended: bool,
    /// Gives `\"` as `""`, which is as long.
    pub unescapes: bool,
}

impl<R> Metered<R> {
    pub fn new(inner: R) -> Self {
        Self { inner, raw: Vec::new(), row_start: 0, given: 0, ended: false, unescapes: false }
    }

    pub fn held(&self) -> usize {
        self.raw.len() - self.row_start
    }

    /// As the parser was given it.
    pub fn row(&self, length: usize) -> Cow<'_, [u8]> {
        let mut row = Cow::from(&self.raw[self.row_start..][..length]);
        if self.unescapes {
            self.unescape(self.row_start, row.to_mut());
        }
        row
    }

    pub fn take_row(&mut self, length: usize) {
        self.row_start += length;
    }

    fn unescape(&self, start: usize, copy: &mut [u8]) {
        for (at, byte) in (start..).zip(copy) {
            if self.raw[at..].starts_with(b"\\\"") {
                *byte = b'"';
            }
        }
    }

    /// A backslash is held back until the next byte is known. The text ends in a line feed.
    fn ready(&self) -> usize {
        (self.raw.len() - usize::from(self.raw.ends_with(b"\\"))).saturating_sub(self.given)
    }
}

impl<R: Read> Read for Metered<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.ready() == 0 {
            self.given -= self.raw.drain(..std::mem::take(&mut self.row_start)).len();
            if self.raw.len() > RECORD.most {
                return Err(io::ErrorKind::InvalidData.into());
            }
            match self.inner.read(buffer)? {
                0 => break,
                read => self.raw.extend(&buffer[..read]),
            }
        }
        let length = self.ready().min(buffer.len());
        buffer[..length].copy_from_slice(&self.raw[self.given..][..length]);
        if self.unescapes {
            self.unescape(self.given, &mut buffer[..length]);
        }
        (self.given, self.ended) = (self.given + length, length == 0);
        Ok(length)
    }
}

/// Goes only to the start of the row, whose position the caller gives.
impl<R> Seek for Metered<R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let SeekFrom::Start(position) = to else { return Err(io::ErrorKind::Unsupported.into()) };
        (self.given, self.ended) = (self.row_start, false);
        Ok(position)
    }
}
