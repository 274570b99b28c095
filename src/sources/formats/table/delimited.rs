//! Delimited text, whichever separator and line ending it was saved with.

use std::io::{self, Cursor, Read};

use anyhow::{Result, bail};
use csv::{ByteRecord, ReaderBuilder, StringRecord};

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
            let reader =
                parser(separator).from_reader(Metered { inner: rest, raw: Vec::new(), row_start: 0, ended: false });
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

impl<R: Read> Rows for Delimited<R> {
    fn next(&mut self, cells: &mut StringRecord) -> Result<Option<i64>> {
        let mut bytes = std::mem::take(cells).into_byte_record();
        let before = self.reader.position().clone();
        let found = self.reader.read_byte_record(&mut bytes);
        let after = self.reader.position().clone();
        let source = self.reader.get_mut();
        let start = self.header_line + before.line() as i64;
        // The source reads ahead, so its buffer gives the row's length only when the row did not end.
        let length = if found.is_ok() { (after.byte() - before.byte()) as usize } else { source.raw.len() };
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
        let unclosed = source.ended;
        let breaks = count(bytes.as_slice(), b'\n');
        let line = self.header_line + after.line() as i64 - breaks as i64 - i64::from(!unclosed);
        let literal = literal_cells(source.take_row(length), self.separator);
        if unclosed || literal.iter().any(|(_, raw)| raw.contains(&b'\n')) {
            bail!("line {line}: {UNCLOSED_QUOTE}");
        }
        if breaks > 0 && holds_rows(&bytes, self.separator, self.columns) {
            bail!("line {line}: {UNCLOSED_QUOTE}. If the cell does hold what look like rows, take out its line breaks");
        }
        if !literal.is_empty() {
            let mut mended: Vec<&[u8]> = bytes.iter().collect();
            literal.into_iter().for_each(|(position, raw)| mended[position] = raw);
            bytes = ByteRecord::from(mended);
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

/// Keeps the row as it was written, stops a runaway one before it fills memory, and tells whether the parser has
/// met the end.
struct Metered<R> {
    inner: R,
    raw: Vec<u8>,
    row_start: usize,
    ended: bool,
}

impl<R> Metered<R> {
    fn take_row(&mut self, length: usize) -> &[u8] {
        self.row_start += length;
        &self.raw[self.row_start - length..self.row_start]
    }
}

impl<R: Read> Read for Metered<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.raw.drain(..std::mem::take(&mut self.row_start));
        if self.raw.len() > RECORD.most {
            return Err(io::ErrorKind::InvalidData.into());
        }
        let read = self.inner.read(buffer)?;
        self.raw.extend(&buffer[..read]);
        self.ended = read == 0;
        Ok(read)
    }
}
