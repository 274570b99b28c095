//! Delimited text, whichever separator and line ending it was saved with.

use std::io::{self, Cursor, Read, SeekFrom};

use anyhow::{Result, bail};
use csv::{ByteRecord, Position, ReaderBuilder, StringRecord};

use super::metered::Metered;
use super::quotes::{count, holds_rows, literal_cells};
use super::sheet::{HEADER_WITHIN_ROWS, IsHeader, Rows, Sheet};
use crate::domain::limits::RECORD;
use crate::sources::formats::messages::{not_utf8, unreadable};
use crate::sources::formats::source_file::Text;

const SEPARATORS: [u8; 4] = *b",;\t|";
const HEADER_WITHIN_BYTES: u64 = 64 * 1024;
const UNCLOSED_QUOTE: &str = "a quotation mark opens a cell and is not closed; close it, or double it if it is text";

/// The table whose header passes the test, if there is one.
pub fn open(text: Text, is_header: IsHeader) -> Result<Option<Sheet>> {
    let mut text = UnixLines { inner: text, last: b'\n' };
    let mut head = Vec::new();
    text.by_ref().take(HEADER_WITHIN_BYTES).read_to_end(&mut head)?;

    let mut start = 0;
    for (line, bytes) in (1..).zip(head.split_inclusive(|&byte| byte == b'\n').take(HEADER_WITHIN_ROWS)) {
        start += bytes.len();
        // Under the wrong separator the whole line is one cell, so the one that gives most cells is right.
        let headers = SEPARATORS.into_iter().filter_map(|separator| Some((separator, cells_of(bytes, separator)?)));
        let best =
            headers.filter(|(_, header)| is_header(header)).min_by_key(|(_, header)| std::cmp::Reverse(header.len()));
        if let Some((separator, header)) = best {
            let rest = Cursor::new(head[start..].to_vec()).chain(text);
            let reader = parser(separator).from_reader(Metered::new(rest));
            let rows = Delimited { reader, separator, columns: header.len(), header_line: line };
            return Ok(Some(Sheet {
                header,
                header_line: line,
                rows: Box::new(rows),
                decimal_point: separator == b',',
            }));
        }
    }
    Ok(None)
}

fn parser(separator: u8) -> ReaderBuilder {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true);
    builder
}

fn cells_of(line: &[u8], separator: u8) -> Option<StringRecord> {
    Some(StringRecord::from_byte_record_lossy(parser(separator).from_reader(line).byte_records().next()?.ok()?))
}

struct Delimited<R> {
    reader: csv::Reader<Metered<R>>,
    separator: u8,
    columns: usize,
    header_line: i64,
}

/// What the parser made of a row.
struct Parsed {
    line: i64,
    /// In bytes, as it was written.
    length: usize,
    is_unclosed: bool,
    /// It has the header's number of cells, and no quotation mark is out of place.
    is_regular: bool,
}

impl<R: Read> Delimited<R> {
    fn parse(&mut self, bytes: &mut ByteRecord) -> Result<Option<Parsed>> {
        let before = self.reader.position().clone();
        let found = self.reader.read_byte_record(bytes);
        let after = self.reader.position().clone();
        let source = self.reader.get_mut();
        let start = self.header_line + before.line() as i64;
        // The source reads ahead, so its buffer gives the row's length only when the row did not end.
        let length = if found.is_ok() { (after.byte() - before.byte()) as usize } else { source.held() };
        if length > RECORD.most {
            bail!("line {start}: the row is past the limit of {RECORD}. Perhaps {UNCLOSED_QUOTE}");
        }
        let found = found.map_err(|error| match error.kind() {
            csv::ErrorKind::Io(cause) => unreadable(start, cause),
            _ => error.into(),
        });
        if !found? {
            return Ok(None);
        }
        // Every line ends in a line feed, so only an open quotation runs into the end of the file.
        let breaks = count(bytes.as_slice(), b'\n');
        let line = self.header_line + after.line() as i64 - breaks as i64 - i64::from(!source.ended);
        let row = source.row(length);
        let literal = literal_cells(&row, self.separator);
        let is_unclosed = source.ended || literal.iter().any(|(_, raw)| raw.contains(&b'\n'));
        let is_regular = !is_unclosed && literal.is_empty() && bytes.len() == self.columns;
        if !literal.is_empty() && !is_unclosed {
            let mut mended: Vec<&[u8]> = bytes.iter().collect();
            literal.into_iter().for_each(|(position, raw)| mended[position] = raw);
            *bytes = ByteRecord::from(mended);
        }
        Ok(Some(Parsed { line, length, is_unclosed, is_regular }))
    }

    /// Goes back to the start of the row that has not been taken, which is at this position.
    fn rewind(&mut self, position: &Position, unescapes: bool) -> Result<()> {
        self.reader.get_mut().unescapes = unescapes;
        Ok(self.reader.seek_raw(SeekFrom::Start(position.byte()), position.clone())?)
    }

    /// R writes a quotation mark in a cell as `\"`. Elsewhere that is TeX or the end of a path, so it counts as an
    /// escape only in a row that makes sense no other way.
    fn parse_either_way(&mut self, bytes: &mut ByteRecord) -> Result<Option<Parsed>> {
        let start = self.reader.position().clone();
        let mut parsed = self.parse(bytes)?;
        let has_escape = |row: &Parsed| memchr::memmem::find(&self.reader.get_ref().row(row.length), b"\\\"").is_some();
        if parsed.as_ref().is_some_and(|row| !row.is_regular && has_escape(row)) {
            self.rewind(&start, true)?;
            if let Some(row) = self.parse(bytes)?.filter(|row| row.is_regular) {
                self.reader.get_mut().take_row(row.length);
                self.rewind(&self.reader.position().clone(), false)?;
                return Ok(Some(row));
            }
            self.rewind(&start, false)?;
            parsed = self.parse(bytes)?;
        }
        Ok(parsed.inspect(|row| self.reader.get_mut().take_row(row.length)))
    }
}

impl<R: Read> Rows for Delimited<R> {
    fn next(&mut self, cells: &mut StringRecord) -> Result<Option<i64>> {
        let mut bytes = std::mem::take(cells).into_byte_record();
        let Some(Parsed { line, is_unclosed, .. }) = self.parse_either_way(&mut bytes)? else { return Ok(None) };
        if is_unclosed {
            bail!("line {line}: {UNCLOSED_QUOTE}");
        }
        if bytes.as_slice().contains(&b'\n') && holds_rows(&bytes, self.separator, self.columns) {
            bail!("line {line}: {UNCLOSED_QUOTE}. If the cell does hold what look like rows, take out its line breaks");
        }
        *cells = StringRecord::from_byte_record(bytes).map_err(|_| not_utf8(line))?;
        Ok(Some(line))
    }
}

/// Ends every line, the last included, with one line feed, which is what the CSV parser counts lines by.
struct UnixLines<R> {
    inner: R,
    last: u8,
}

impl<R: Read> Read for UnixLines<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut kept = 0;
        while kept == 0 && !buffer.is_empty() {
            let read = self.inner.read(buffer)?;
            if read == 0 {
                buffer[0] = b'\n';
                return Ok(usize::from(!b"\r\n".contains(&std::mem::replace(&mut self.last, b'\n'))));
            }
            if self.last != b'\r' && memchr::memchr(b'\r', &buffer[..read]).is_none() {
                self.last = buffer[read - 1];
                return Ok(read);
            }
            for at in 0..read {
                let byte = buffer[at];
                if (std::mem::replace(&mut self.last, byte), byte) != (b'\r', b'\n') {
                    buffer[kept] = if byte == b'\r' { b'\n' } else { byte };
                    kept += 1;
                }
            }
        }
        Ok(kept)
    }
}
