//! Runs readers with no warehouse, for the tests and the fuzzer.

pub mod fuzz;
#[cfg(test)]
pub mod invented;
#[cfg(test)]
pub mod read;

use anyhow::Result;
use indicatif::ProgressBar;

use super::filter::Filter;
use super::formats::ReadOptions;
use super::input::{self, Batch, Destination, Input};
use super::report::FileReport;
use crate::domain::link::Link;
use crate::domain::record::Record;

/// What a reader made of one file or sheet.
pub struct Reading {
    pub report: FileReport,
    /// Each with its line.
    pub records: Vec<(i64, Record)>,
}

impl Reading {
    pub fn of(input: &dyn Input, options: ReadOptions, filter: &Filter) -> Result<Self> {
        let mut records = Vec::new();
        let report = input::read(input, options, filter, ProgressBar::hidden(), &mut records)?;
        Ok(Self { report, records })
    }
}

impl Destination for Vec<(i64, Record)> {
    fn take_records(&mut self, batch: Batch) -> Result<()> {
        self.extend(batch.records);
        Ok(())
    }

    fn take_link(&mut self, _: &Link) -> Result<()> {
        Ok(())
    }
}
