//! What a reader is, and where it sends what it reads.

use anyhow::Result;
use indicatif::ProgressBar;

use super::filter::Filter;
use super::formats::options::ReadOptions;
use super::report::FileReport;
use crate::domain::link::Link;
use crate::domain::record::Record;
use crate::domain::weight;
use crate::domain::work::Work;

const BATCH_BYTES: usize = 4 << 20;
/// What a record takes beside its text, and so a batch has at most 8,192.
const RECORD_BYTES: usize = 512;

/// One file, or one table of a database.
pub trait Input: Send {
    fn name(&self) -> String;
    /// What it was recognised as.
    fn format(&self) -> String;
    /// Its share of the progress bar.
    fn bytes(&self) -> u64;
    /// Runs on a thread that may block.
    fn read(&self, options: ReadOptions, sink: &mut Sink) -> Result<()>;
}

/// An input whose report has one more note.
pub struct Noted {
    pub input: Box<dyn Input>,
    pub note: String,
}

impl Input for Noted {
    fn name(&self) -> String {
        self.input.name()
    }

    fn format(&self) -> String {
        self.input.format()
    }

    fn bytes(&self) -> u64 {
        self.input.bytes()
    }

    fn read(&self, options: ReadOptions, sink: &mut Sink) -> Result<()> {
        self.input.read(options, sink).map(|()| sink.report.note(&self.note, None))
    }
}

/// Records of one input, in the order in which they were read.
#[derive(Default)]
pub struct Batch {
    /// Those of `NAME_PARTS` that the input has no column for.
    pub absent_name_parts: [bool; 3],
    /// Each with the line on which it starts.
    pub records: Vec<(i64, Record)>,
}

/// Where a sink passes on what it is given.
pub trait Destination: Send + Sync {
    fn take_records(&mut self, batch: Batch) -> Result<()>;
    fn take_link(&mut self, link: &Link) -> Result<()>;
}

pub struct Sink<'a> {
    pub report: FileReport,
    pub progress: ProgressBar,
    filter: &'a Filter,
    batch: Batch,
    /// That of the batch, in bytes.
    weight: usize,
    destination: &'a mut dyn Destination,
}

/// Reads an input to its end. Works that the filter is sure to leave out go no further.
pub fn read(
    input: &dyn Input,
    options: ReadOptions,
    filter: &Filter,
    progress: ProgressBar,
    destination: &mut dyn Destination,
) -> Result<FileReport> {
    let report = FileReport { name: input.name(), format: input.format(), ..FileReport::default() };
    let mut sink = Sink { report, progress, filter, batch: Batch::default(), weight: 0, destination };
    input.read(options, &mut sink)?;
    sink.flush()?;
    Ok(sink.report)
}

impl Sink<'_> {
    pub fn set_absent_name_parts(&mut self, absent: [bool; 3]) {
        self.batch.absent_name_parts = absent;
    }

    pub fn record(&mut self, line: i64, record: Record) -> Result<()> {
        self.report.read += 1;
        self.weight += RECORD_BYTES + weight::of(&record).map_err(|excess| excess.at(line))?;
        self.batch.records.push((line, record));
        if self.weight >= BATCH_BYTES {
            self.flush()?;
        }
        Ok(())
    }

    /// `line` is where it starts.
    pub fn work(&mut self, line: i64, mut work: Work) -> Result<()> {
        work.tidy();
        self.tidied_work(line, Box::new(work))
    }

    /// For a reader that calls `Work::tidy` on other threads.
    pub fn tidied_work(&mut self, line: i64, work: Box<Work>) -> Result<()> {
        if work.is_blank() {
            self.skip(line, "has neither a title nor an identifier");
        } else if self.filter.may_pass(&work) {
            self.record(line, Record::Work(work))?;
        } else {
            self.report.read += 1;
            self.report.filtered += 1;
        }
        Ok(())
    }

    /// Links are too many to be records, and go straight to be sorted.
    pub fn link(&mut self, link: &Link) -> Result<()> {
        self.report.read += 1;
        self.destination.take_link(link)
    }

    pub fn skip(&mut self, line: i64, reason: &str) {
        self.report.read += 1;
        self.report.skip(reason, 1, &[line]);
    }

    fn flush(&mut self) -> Result<()> {
        self.weight = 0;
        let batch = Batch { records: std::mem::take(&mut self.batch.records), ..self.batch };
        self.destination.take_records(batch)
    }
}
