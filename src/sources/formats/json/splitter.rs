//! Cuts the records out of JSON in any layout, holding one at a time. It follows only brackets and quotes: serde
//! checks each record, but cannot hand on its text or say on which line it starts.

use std::io::BufRead;

use anyhow::{Error, Result, anyhow, bail, ensure};

use super::lenient::fault_of;
use crate::domain::limits::{JSON_RECORD, WRAPPERS};
use crate::sources::formats::messages::unreadable;

/// An object with a list or object under one of these keys is no record, but holds them.
pub type WrapperKeys = &'static [&'static str];
pub const USUAL_WRAPPERS: WrapperKeys = &["results", "message", "items"];

#[derive(Clone, Copy)]
pub struct Position {
    pub line: i64,
    /// The number of bytes before it on that line.
    pub column: usize,
}

impl Position {
    pub fn start_of(line: i64) -> Self {
        Self { line, column: 0 }
    }

    pub fn after(self, bytes: &[u8]) -> Self {
        match memchr::memrchr(b'\n', bytes) {
            Some(last) => Self {
                line: self.line + memchr::memchr_iter(b'\n', bytes).count() as i64,
                column: bytes.len() - last - 1,
            },
            None => Self { column: self.column + bytes.len(), ..self },
        }
    }

    pub fn damaged(self, fault: &str) -> Error {
        let Self { line, column } = self;
        anyhow!("line {line}, column {}: {fault}; repair or remove that record, or download the file again", column + 1)
    }

    /// For a fault in the record that starts here.
    pub fn misread(self, error: &serde_json::Error) -> Error {
        let before = if error.line() == 1 { self.column } else { 0 };
        let at = Self { line: self.line + error.line() as i64 - 1, column: before + error.column().saturating_sub(1) };
        at.damaged(&fault_of(error))
    }

    pub fn cut_short(self) -> Error {
        anyhow!("line {}: the JSON breaks off; download the file again, or remove the unfinished record", self.line)
    }

    pub fn too_large(self) -> Error {
        JSON_RECORD.excess("the record").at(self.line).into()
    }
}

/// Gives each record's text to `take`, with where it starts. One format's wrapper key may be a field in another.
pub fn split(
    wrappers: WrapperKeys,
    text: impl BufRead,
    start: Position,
    take: impl FnMut(Position, &[u8]) -> Result<()>,
) -> Result<()> {
    let mut splitter = Splitter { wrappers, text, position: start, held: Vec::new(), held_from: start, take };
    while let Some(next) = splitter.next_mark()? {
        match next {
            // Lines cut out of a list keep their commas, and files joined end to end their byte-order marks.
            b',' | 0xef | 0xbb | 0xbf => splitter.step()?,
            _ => splitter.document(0)?,
        }
    }
    Ok(())
}

struct Splitter<R, F> {
    wrappers: WrapperKeys,
    text: R,
    position: Position,
    /// The bytes read since the start of the last document.
    held: Vec<u8>,
    held_from: Position,
    take: F,
}

impl<R: BufRead, F: FnMut(Position, &[u8]) -> Result<()>> Splitter<R, F> {
    fn document(&mut self, depth: usize) -> Result<()> {
        WRAPPERS
            .check("the nesting of lists around a record", depth)
            .map_err(|excess| excess.at(self.position.line))?;
        let first = self.due_mark()?;
        self.held.clear();
        self.held_from = self.position;
        match first {
            b'[' => self.members(b']', |splitter| splitter.document(depth + 1)),
            b'{' => {
                let mut is_wrapper = false;
                self.members(b'}', |splitter| splitter.field(depth).map(|wraps| is_wrapper |= wraps))?;
                if is_wrapper { Ok(()) } else { (self.take)(self.held_from, &self.held) }
            }
            _ => {
                self.pass_value()?;
                (self.take)(self.held_from, &self.held)
            }
        }
    }

    /// Says whether it held records.
    fn field(&mut self, depth: usize) -> Result<bool> {
        ensure!(self.due_mark()? == b'"', self.position.damaged("expected a key in double quotes"));
        let key_start = self.held.len();
        self.pass_value()?;
        let key = self.held[key_start + 1..].strip_suffix(b"\"");
        let may_wrap = self.wrappers.iter().any(|wrapper| key == Some(wrapper.as_bytes()));
        ensure!(self.due_mark()? == b':', self.position.damaged("expected `:`"));
        self.step()?;
        let wraps = matches!(self.due_mark()?, b'[' | b'{') && may_wrap;
        if wraps { self.document(depth + 1) } else { self.pass_value() }.map(|()| wraps)
    }

    fn members(&mut self, closer: u8, mut member: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        self.step()?;
        while self.due_mark()? != closer {
            member(self)?;
            match self.due_mark()? {
                b',' => self.step()?,
                next if next == closer => {}
                _ => bail!(self.position.damaged(&format!("expected `,` or `{}`", closer as char))),
            }
        }
        self.step()
    }

    fn pass_value(&mut self) -> Result<()> {
        let start = self.position;
        let (mut depth, mut in_string, mut is_escaped) = (0_usize, false, false);
        let next = self.pass_while(|byte| {
            match byte {
                b'\n' if in_string => return false,
                _ if is_escaped => is_escaped = false,
                b'"' => in_string = !in_string,
                _ if in_string => is_escaped = byte == b'\\',
                b'{' | b'[' => depth += 1,
                b'}' | b']' if depth > 0 => depth -= 1,
                b'}' | b']' | b',' | b':' | ..=b' ' => return depth > 0,
                _ => {}
            }
            true
        })?;
        ensure!(next.is_some() || (depth == 0 && !in_string), self.held_from.cut_short());
        ensure!(!in_string, self.position.damaged("a string is not closed"));
        ensure!(
            (start.line, start.column) != (self.position.line, self.position.column),
            start.damaged("expected a value")
        );
        Ok(())
    }

    fn step(&mut self) -> Result<()> {
        let mut is_first = true;
        self.pass_while(|_| std::mem::take(&mut is_first)).map(drop)
    }

    fn next_mark(&mut self) -> Result<Option<u8>> {
        self.pass_while(|byte| byte.is_ascii_whitespace())
    }

    fn due_mark(&mut self) -> Result<u8> {
        self.next_mark()?.ok_or_else(|| self.held_from.cut_short())
    }

    /// Returns the byte that it stopped at, or `None` at the end.
    fn pass_while(&mut self, mut passes: impl FnMut(u8) -> bool) -> Result<Option<u8>> {
        loop {
            let bytes = self.text.fill_buf().map_err(|error| unreadable(self.position.line, &error))?;
            let count = bytes.iter().position(|&byte| !passes(byte)).unwrap_or(bytes.len());
            let next = bytes.get(count).copied();
            ensure!(self.held.len() + count <= JSON_RECORD.most, self.held_from.too_large());
            self.held.extend_from_slice(&bytes[..count]);
            self.position = self.position.after(&bytes[..count]);
            self.text.consume(count);
            if next.is_some() || count == 0 {
                return Ok(next);
            }
        }
    }
}
