//! What a reader is, and where it sends what it reads.

use anyhow::{Result, anyhow};
use indicatif::ProgressBar;
use tokio::sync::mpsc::Sender;

use super::ReadOptions;
use super::report::FileReport;
use crate::model::record::Record;
use crate::model::work::Work;

const BATCH_RECORDS: usize = 8192;
/// A whole work may take a hundred times the memory of a row.
const BATCH_WORKS: usize = 512;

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
    batch: Batch,
    batches: Sender<Batch>,
}

impl Sink {
    pub fn new(file: i32, report: FileReport, progress: ProgressBar, batches: Sender<Batch>) -> Self {
        Self { report, progress, batch: Batch { file, absent_name_parts: [false; 3], records: Vec::new() }, batches }
    }

    pub fn set_absent_name_parts(&mut self, absent: [bool; 3]) {
        self.batch.absent_name_parts = absent;
    }

    pub fn record(&mut self, line: i64, record: Record) -> Result<()> {
        self.report.read += 1;
        let full = if matches!(record, Record::Work(_)) { BATCH_WORKS } else { BATCH_RECORDS };
        self.batch.records.push((line, record));
        if self.batch.records.len() >= full {
            self.flush()?;
        }
        Ok(())
    }

    /// `line` is where it starts.
    pub fn work(&mut self, line: i64, mut work: Work) -> Result<()> {
        work.tidy();
        if work.is_blank() {
            self.skip(line, "has neither a title nor an identifier");
            return Ok(());
        }
        self.record(line, Record::Work(Box::new(work)))
    }

    pub fn skip(&mut self, line: i64, reason: &str) {
        self.report.read += 1;
        self.report.skip(reason, 1, &[line]);
    }

    pub fn finish(mut self) -> Result<FileReport> {
        self.flush()?;
        Ok(self.report)
    }

    fn flush(&mut self) -> Result<()> {
        let batch = Batch { records: std::mem::take(&mut self.batch.records), ..self.batch };
        self.batches.blocking_send(batch).map_err(|_| anyhow!("the load was stopped"))
    }
}
