//! What a reader is, and where it sends what it reads.

use std::time::Instant;

use anyhow::{Result, anyhow, ensure};
use indicatif::ProgressBar;
use tokio::sync::mpsc::Sender;

use super::links::Sorter;
use super::report::FileReport;
use super::{Filter, ReadOptions};
use crate::model::link::Link;
use crate::model::record::Record;
use crate::model::weight;
use crate::model::work::{Scheme, Work};

const STOPPED: &str = "the load was stopped";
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

/// Makes inputs drop, as they are read, the works that the filter would delete once staged.
pub fn filtered(inputs: Vec<Box<dyn Input>>, filter: &Filter) -> Vec<Box<dyn Input>> {
    inputs.into_iter().map(|input| Box::new(Filtered(input, filter.clone())) as Box<dyn Input>).collect()
}

struct Filtered(Box<dyn Input>, Filter);

impl Input for Filtered {
    fn name(&self) -> String {
        self.0.name()
    }

    fn format(&self) -> String {
        self.0.format()
    }

    fn bytes(&self) -> u64 {
        self.0.bytes()
    }

    fn read(&self, options: ReadOptions, sink: &mut Sink) -> Result<()> {
        let began = Instant::now();
        sink.filter = self.1.clone();
        self.0.read(options, sink)?;
        tracing::debug!(
            file = self.name(),
            records = sink.report.read,
            seconds = began.elapsed().as_secs_f64(),
            "read"
        );
        Ok(())
    }
}

/// The type is left to sql/filter.sql, since enrichment may know it.
fn may_pass(filter: &Filter, work: &Work) -> bool {
    let is_wanted = |id: &String| {
        let superdomain = id.split('.').next().unwrap_or_default();
        let is_named = |one: &String| one.eq_ignore_ascii_case(id) || one.eq_ignore_ascii_case(superdomain);
        !id.is_ascii() || filter.categories.iter().any(is_named)
    };
    (filter.categories.is_empty() || work.categories.iter().any(is_wanted))
        && (!filter.require_doi || work.values(Scheme::Doi).next().is_some())
}

pub struct Batch {
    /// The input's number in the load.
    pub file: i32,
    /// Those of `NAME_PARTS` that the input has no column for.
    pub absent_name_parts: [bool; 3],
    /// Each with the line on which it starts.
    pub records: Vec<(i64, Record)>,
}

pub struct Sink {
    pub report: FileReport,
    pub progress: ProgressBar,
    filter: Filter,
    batch: Batch,
    /// That of the batch, in bytes.
    weight: usize,
    batches: Sender<Batch>,
    links: Sorter,
}

impl Sink {
    pub fn new(file: i32, report: FileReport, progress: ProgressBar, batches: Sender<Batch>, links: Sorter) -> Self {
        let batch = Batch { file, absent_name_parts: [false; 3], records: Vec::new() };
        Self { report, progress, filter: Filter::default(), batch, weight: 0, batches, links }
    }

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
        } else if may_pass(&self.filter, &work) {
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
        ensure!(!self.batches.is_closed(), STOPPED);
        self.links.add(link, Some(self.batch.file))
    }

    pub fn skip(&mut self, line: i64, reason: &str) {
        self.report.read += 1;
        self.report.skip(reason, 1, &[line]);
    }

    pub fn finish(mut self) -> Result<(FileReport, Sorter)> {
        self.flush()?;
        Ok((self.report, self.links))
    }

    fn flush(&mut self) -> Result<()> {
        self.weight = 0;
        let batch = Batch { records: std::mem::take(&mut self.batch.records), ..self.batch };
        self.batches.blocking_send(batch).map_err(|_| anyhow!(STOPPED))
    }
}
