//! Reads a file of JSON records: one thread cuts it into chunks, all cores parse them, and the sink gets them in order.

use std::collections::VecDeque;
use std::io::{BufRead, Cursor, Read};
use std::sync::mpsc::{Receiver, sync_channel};

use anyhow::{Context, Result, ensure};

use super::lenient::parse_despite_nan;
use super::splitter::{Position, WrapperKeys, split};
use crate::domain::limits::JSON_RECORD;
use crate::domain::work::Work;
use crate::sources::formats::messages::{not_utf8, unreadable};
use crate::sources::formats::record_size;
use crate::sources::formats::source_file::Text;
use crate::sources::input::Sink;

const CHUNK_BYTES: usize = 512 << 10;
const CHUNKS_PER_CORE: usize = 4;
const MAX_BYTES_IN_FLIGHT: usize = 32 << 20;
/// A longer line is more likely a whole file than a record.
const LONG_LINE_BYTES: u64 = 4 << 20;

#[derive(Default)]
pub struct Parsed {
    pub work: Work,
    /// For the load's report.
    pub note: Option<&'static str>,
}

pub type Parse = fn(&str) -> serde_json::Result<Parsed>;

struct Found {
    line: i64,
    /// `None` for a blank record such as `{}`, so that a file of these takes little memory.
    work: Option<Box<Work>>,
    note: Option<&'static str>,
}

enum Chunk {
    /// Whole lines, and the number of the first.
    Lines(Vec<u8>, i64),
    Records(Vec<(Position, Vec<u8>)>),
}

pub fn read(wrappers: WrapperKeys, mut text: Text, sink: &mut Sink, parse: Parse) -> Result<()> {
    let (mut first, start) = (Vec::new(), Position::start_of(1));
    text.by_ref().take(LONG_LINE_BYTES).read_until(b'\n', &mut first).map_err(|error| unreadable(1, &error))?;
    let is_lines = is_record(&first, start, parse).is_some();
    let text = Cursor::new(first).chain(text);

    rayon::in_place_scope(|scope| {
        let mut parsing = InOrder { sink, pending: VecDeque::new() };
        let submit = |chunk: Chunk, bytes: usize| {
            let (sender, receiver) = sync_channel(1);
            scope.spawn(move |_| drop(sender.send(chunk.parse(wrappers, parse))));
            parsing.push(receiver, bytes)
        };
        let outcome =
            if is_lines { cut_lines(wrappers, text, submit) } else { cut_records(wrappers, text, start, submit) };
        // A fault in an earlier chunk is the one to report.
        parsing.drain_to(0).and(outcome)
    })
}

fn cut_lines(
    wrappers: WrapperKeys,
    mut text: impl BufRead,
    mut submit: impl FnMut(Chunk, usize) -> Result<()>,
) -> Result<()> {
    let mut position = Position::start_of(1);
    loop {
        let mut bytes = Vec::with_capacity(CHUNK_BYTES + CHUNK_BYTES / 8);
        let read = (text.by_ref().take(CHUNK_BYTES as u64).read_to_end(&mut bytes))
            .and_then(|_| text.by_ref().take(JSON_RECORD.most as u64 + 1).read_until(b'\n', &mut bytes));
        let (first, length) = (position.line, bytes.len());
        position = position.after(&bytes);
        read.map_err(|error| unreadable(position.line, &error))?;
        ensure!(position.column <= JSON_RECORD.most, position.too_large());
        if length == 0 {
            return Ok(());
        }
        if length as u64 > LONG_LINE_BYTES {
            cut_records(wrappers, &bytes[..], Position::start_of(first), &mut submit)?;
        } else {
            submit(Chunk::Lines(bytes, first), length)?;
        }
    }
}

fn cut_records(
    wrappers: WrapperKeys,
    text: impl BufRead,
    start: Position,
    mut submit: impl FnMut(Chunk, usize) -> Result<()>,
) -> Result<()> {
    let (mut records, mut bytes) = (Vec::new(), 0);
    let outcome = split(wrappers, text, start, |position, record| {
        records.push((position, record.to_owned()));
        bytes += record.len() + size_of::<Work>();
        if bytes < CHUNK_BYTES {
            return Ok(());
        }
        submit(Chunk::Records(std::mem::take(&mut records)), std::mem::take(&mut bytes))
    });
    if records.is_empty() { outcome } else { submit(Chunk::Records(records), bytes).and(outcome) }
}

struct InOrder<'a, 'b> {
    sink: &'a mut Sink<'b>,
    /// Each with the size of its text.
    pending: VecDeque<(Receiver<Result<Vec<Found>>>, usize)>,
}

impl InOrder<'_, '_> {
    fn push(&mut self, chunk: Receiver<Result<Vec<Found>>>, bytes: usize) -> Result<()> {
        self.pending.push_back((chunk, bytes));
        self.drain_to(MAX_BYTES_IN_FLIGHT.min(rayon::current_num_threads() * CHUNKS_PER_CORE * CHUNK_BYTES))
    }

    fn drain_to(&mut self, bytes: usize) -> Result<()> {
        while self.pending.iter().map(|(_, bytes)| bytes).sum::<usize>() > bytes {
            self.deliver_first().inspect_err(|_| self.pending.clear())?;
        }
        Ok(())
    }

    fn deliver_first(&mut self) -> Result<()> {
        let chunk = self.pending.pop_front().and_then(|(chunk, _)| chunk.recv().ok());
        for Found { line, work, note } in chunk.context("a parser stopped")?? {
            if let Some(note) = note {
                self.sink.report.note(note, Some(line));
            }
            self.sink.tidied_work(line, work.unwrap_or_default())?;
        }
        Ok(())
    }
}

impl Chunk {
    fn parse(self, wrappers: WrapperKeys, parse: Parse) -> Result<Vec<Found>> {
        let (bytes, first) = match self {
            Self::Lines(bytes, first) => (bytes, first),
            Self::Records(records) => {
                return records.iter().map(|(position, text)| record(text, *position, parse)).collect();
            }
        };
        let (mut found, mut start) = (Vec::new(), 0);
        for (line, end) in (first..).zip(memchr::memchr_iter(b'\n', &bytes).chain([bytes.len()])) {
            let (text, position) = (&bytes[start..end], Position::start_of(line));
            start = end + 1;
            match is_record(text, position, parse) {
                Some(one) => found.push(one),
                // It may be empty, a page, or two records where files were joined.
                None => split(wrappers, text, position, |position, text| {
                    record(text, position, parse).map(|one| found.push(one))
                })?,
            }
        }
        Ok(found)
    }
}

fn is_record(line: &[u8], position: Position, parse: Parse) -> Option<Found> {
    line.starts_with(b"{").then(|| record(line, position, parse).ok())?.filter(|found| found.work.is_some())
}

fn record(bytes: &[u8], position: Position, parse: Parse) -> Result<Found> {
    record_size::check_json(bytes, position.line)?;
    let text =
        std::str::from_utf8(bytes).map_err(|error| not_utf8(position.after(&bytes[..error.valid_up_to()]).line))?;
    let parsed = if text == "null" { Ok(Parsed::default()) } else { parse_despite_nan(text, parse) };
    let Parsed { mut work, note } = parsed.map_err(|error| position.misread(&error))?;
    work.tidy();
    Ok(Found { line: position.line, work: (!work.is_blank()).then(|| Box::new(work)), note })
}
