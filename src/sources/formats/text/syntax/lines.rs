//! Numbered lines of checked text, whichever line ending they have.

use std::borrow::Cow;

use anyhow::{Result, ensure};

use crate::domain::limits::RECORD;
use crate::sources::formats::messages::{not_utf8, unreadable};
use crate::sources::formats::source_file::Text;

pub struct Lines {
    text: Text,
    bytes: Vec<u8>,
    number: i64,
    after_return: bool,
}

impl Lines {
    pub fn new(text: Text) -> Self {
        Self { text, bytes: Vec::new(), number: 0, after_return: false }
    }

    pub fn read(&mut self) -> Result<Option<(i64, Cow<'_, str>)>> {
        self.bytes.clear();
        self.number += 1;
        let line = self.number;
        loop {
            let buffer = self.text.fill_buf().map_err(|error| unreadable(line, &error))?;
            if buffer.is_empty() && self.bytes.is_empty() {
                return Ok(None);
            }
            if std::mem::take(&mut self.after_return) && buffer.starts_with(b"\n") {
                self.text.consume(1);
                continue;
            }
            let end = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let length = end.unwrap_or(buffer.len());
            let is_whole = end.is_some() || buffer.is_empty();
            self.bytes.extend_from_slice(&buffer[..length]);
            self.after_return = buffer.get(length) == Some(&b'\r');
            self.text.consume(length + usize::from(end.is_some()));
            RECORD.check("the line", self.bytes.len()).map_err(|excess| excess.at(line))?;
            if is_whole {
                break;
            }
        }
        let text = str::from_utf8(&self.bytes).map_err(|_| not_utf8(line))?;
        ensure!(!text.contains('\0'), "line {line}: holds a NUL character, so the file is damaged; export it again");
        // Files that were joined end to end have byte-order marks in the middle.
        let text = text.trim_matches(['\u{feff}', '\u{1a}']);
        // Text copied from a web page has no-break spaces, even in its tags.
        Ok(Some((line, if text.contains('\u{a0}') { text.replace('\u{a0}', " ").into() } else { text.into() })))
    }
}
