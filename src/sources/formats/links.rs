//! Tables of citation links: OpenCitations' CSV, and plain lists of two identifiers to a line.

use std::sync::mpsc::{channel, sync_channel};

use anyhow::{Result, ensure};
use csv::StringRecord;

use super::export::{Reader, Shape};
use super::table::numbers::year_of_date;
use super::table::{Sheet, bare, same_name};
use crate::domain::identifier;
use crate::domain::limits::FIELD;
use crate::domain::link::{End, Link};
use crate::sources::input::Sink;

pub const READER: Reader =
    Reader { name: "links", title: "OpenCitations CSV or pairs of DOIs", shape: Shape::Table { is_header, read } };

pub const ENDS: [[&str; 2]; 5] = [
    ["citing", "cited"],
    ["citing_doi", "cited_doi"],
    ["citing_id", "cited_id"],
    ["source_doi", "target_doi"],
    ["from_doi", "to_doi"],
];
const BATCH_ROWS: usize = 2048;
const BATCH_BYTES: usize = 1 << 20;
/// A dump that starts with this many is refused without reading the rest.
const MAX_LEADING_OMIDS: u64 = 100_000;
const ONLY_OMIDS: &str = "the works are named only by OMID, OpenCitations' own id, and the DOIs are missing. They are \
                          in the OpenCitations Meta dump: join the two on the OMID, or use a dump of DOI pairs (COCI)";

struct Columns {
    citing: usize,
    cited: usize,
    creation: Option<usize>,
    author_sc: Option<usize>,
    count: usize,
}

impl Columns {
    const UNNAMED: Self = Self { citing: 0, cited: 1, creation: None, author_sc: None, count: 2 };

    fn named_by(header: &StringRecord) -> Option<Self> {
        let position = |name: &str| header.iter().position(|cell| same_name(cell, name));
        let (citing, cited) = ENDS.iter().find_map(|[citing, cited]| position(citing).zip(position(cited)))?;
        let creation = position("creation").or_else(|| position("citing_year"));
        Some(Self { citing, cited, creation, author_sc: position("author_sc"), count: header.len() })
    }
}

/// A list with no header starts with a pair.
fn is_header(row: &StringRecord) -> bool {
    let cells = words_if_one_cell(row);
    let filled = cells.iter().filter(|cell| !bare(cell).is_empty()).count();
    let is_name = |word: &str| {
        let has_prefix =
            word.split_once(':').is_some_and(|(prefix, _)| prefix.bytes().all(|byte| byte.is_ascii_alphabetic()));
        word.starts_with("omid:") || ((has_prefix || word.starts_with("10.")) && End::read(word).is_some())
    };
    let is_end = |cell: &str| !bare(cell).is_empty() && bare(cell).split_whitespace().all(is_name);
    Columns::named_by(&cells).is_some() || (filled == 2 && cells.iter().take(2).all(is_end))
}

/// The two identifiers of a pair may be separated by only a space.
fn words_if_one_cell(row: &StringRecord) -> StringRecord {
    if row.len() == 1 { row[0].split_whitespace().collect() } else { row.clone() }
}

fn read(mut sheet: Sheet, sink: &mut Sink) -> Result<()> {
    let header = words_if_one_cell(&sheet.header);
    let named = Columns::named_by(&header);
    let mut reader =
        Links { columns: named.as_ref().unwrap_or(&Columns::UNNAMED), citing: Default::default(), omids: 0 };
    if named.is_none() {
        sink.report
            .note("no header says `citing` and `cited`, so the first of each pair was taken as the citing work", None);
        reader.take(sheet.header_line, &header, sink)?;
    }
    // Hashing the names takes as long as parsing the rows, so each has a thread.
    std::thread::scope(|scope| {
        let ((full, to_take), (spent, to_fill)) = (sync_channel(2), channel());
        let taking = scope.spawn(move || {
            for batch in to_take {
                reader.take_all(&batch, sink)?;
                // Reuse only full batches: a short one may hold large buffers from long rows.
                if batch.len() == BATCH_ROWS {
                    spent.send(batch).ok();
                }
            }
            ensure!(reader.omids == 0 || sink.report.skipped < sink.report.read, ONLY_OMIDS);
            Ok(())
        });
        let parsed = loop {
            let mut batch = to_fill.try_recv().unwrap_or_else(|_| vec![(0, StringRecord::new()); BATCH_ROWS]);
            let outcome = fill(&mut batch, &mut sheet);
            if outcome.is_err() || batch.is_empty() || full.send(batch).is_err() {
                break outcome;
            }
        };
        drop(full);
        parsed.and(taking.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    })
}

/// Each row with its line.
type Batch = Vec<(i64, StringRecord)>;

/// Fills the batch with rows. It ends up shorter at the end of the file, or when rows are long.
fn fill(batch: &mut Batch, sheet: &mut Sheet) -> Result<()> {
    let (mut filled, mut bytes) = (0, 0);
    while filled < batch.len() && bytes < BATCH_BYTES {
        let (line, row) = &mut batch[filled];
        let Some(start) = sheet.rows.next(row)? else { break };
        FIELD.check("the link", row.as_slice().len()).map_err(|excess| excess.at(start))?;
        *line = start;
        if row.len() == 1 {
            *row = words_if_one_cell(row);
        }
        (filled, bytes) = (filled + 1, bytes + row.as_slice().len() + row.len());
    }
    batch.truncate(filled);
    Ok(())
}

struct Links<'a> {
    columns: &'a Columns,
    /// The last row's cell and what it named, since a work's references come together.
    citing: (String, Option<End>),
    /// The number of rows skipped because a work had only an OMID.
    omids: u64,
}

impl Links<'_> {
    fn take_all(&mut self, batch: &Batch, sink: &mut Sink) -> Result<()> {
        batch.iter().try_for_each(|(line, row)| self.take(*line, row, sink))?;
        ensure!(self.omids < MAX_LEADING_OMIDS || sink.report.skipped < sink.report.read, ONLY_OMIDS);
        Ok(())
    }

    fn take(&mut self, line: i64, row: &StringRecord, sink: &mut Sink) -> Result<()> {
        let cell = |position: Option<usize>| position.and_then(|position| row.get(position)).map_or("", bare);
        let [citing, cited] = [self.columns.citing, self.columns.cited].map(Some).map(cell);
        if self.citing.0 != citing {
            self.citing = (citing.to_owned(), End::read(citing));
        }
        let reason = match (&self.citing.1, &End::read(cited)) {
            _ if row.iter().skip(self.columns.count).any(|cell| !bare(cell).is_empty()) => {
                "has too many cells; quote a DOI that holds the separator"
            }
            _ if lists_works(citing) || lists_works(cited) => {
                "a cell holds several DOIs; give each link a row of its own"
            }
            (Some(citing), Some(cited)) if citing.key == cited.key => "the work cites itself",
            (Some(citing), Some(cited)) => {
                let flag = cell(self.columns.author_sc);
                let is_self_citation = ["yes", "true"].iter().any(|yes| flag.eq_ignore_ascii_case(yes));
                let year = year_of_date(cell(self.columns.creation));
                if year.is_none() && !cell(self.columns.creation).is_empty() {
                    sink.report.note("the date has no year of four digits, so the link is undated", Some(line));
                }
                return sink.link(&Link { citing, cited, year, is_self_citation });
            }
            // Files that were joined repeat their header.
            _ if row.iter().all(|cell| bare(cell).is_empty()) || Columns::named_by(row).is_some() => return Ok(()),
            _ if [citing, cited].iter().any(|cell| cell.contains("br/") && End::read(cell).is_none()) => {
                self.omids += 1;
                "a work is named only by its OMID, and needs a DOI"
            }
            _ => "a cell holds no DOI, nor an identifier with its prefix, such as pmid:, or local: for a classic id",
        };
        sink.skip(line, reason);
        Ok(())
    }
}

/// Whether a cell lists several works. With an OMID, several DOIs name one work.
fn lists_works(cell: &str) -> bool {
    let may_part = cell.bytes().fold(false, |found, byte| found | matches!(byte, 0..=b' ' | b';' | b',' | b'|'));
    may_part && !cell.contains("omid:") && identifier::dois(cell).len() > 1
}
