//! Bytes in, records and a report out: a file is recognised and read as `lotka load` would.

use std::io::{Cursor, Write};

use anyhow::Result;
use futures_util::FutureExt;
use serde_json::{Value, json};
use zip::write::SimpleFileOptions;

use super::Reading;
use crate::domain::record::Record;
use crate::sources::discovery::Sources;
use crate::sources::filter::Filter;
use crate::sources::formats::ReadOptions;

/// A file's name, and the flags that it is read with.
pub struct File<'a> {
    pub name: &'a str,
    pub options: ReadOptions,
    pub filter: Filter,
}

pub struct Read {
    /// That of the first sheet, if there are several, as `--json` prints it.
    pub report: Value,
    /// As they are stored, in the order of the file.
    pub works: Vec<Value>,
    /// All other records.
    pub records: Vec<Record>,
    /// The line of each of those.
    pub lines: Vec<i64>,
    /// In all sheets.
    pub skipped: u64,
    /// Why each was, in an archive.
    pub skipped_files: Vec<String>,
}

/// Reads a file whose name says nothing of its format.
#[track_caller]
pub fn read(content: impl AsRef<[u8]>) -> Read {
    File::named("export").read(content)
}

#[track_caller]
pub fn refuses(content: impl AsRef<[u8]>, words: &[&str]) {
    File::named("export").refuses(content, words);
}

impl<'a> File<'a> {
    pub fn named(name: &'a str) -> Self {
        Self { name, options: ReadOptions::default(), filter: Filter::default() }
    }

    /// As with `--format`.
    pub fn in_format(format: &'static str) -> Self {
        Self { options: ReadOptions { format: Some(format), ..ReadOptions::default() }, ..Self::named("export") }
    }

    #[track_caller]
    pub fn read(&self, content: impl AsRef<[u8]>) -> Read {
        let (readings, skipped_files) = self.readings(content.as_ref()).unwrap();
        let (report, skipped) = (json!(readings[0].report), readings.iter().map(|one| one.report.skipped).sum());
        let mut read =
            Read { report, works: Vec::new(), records: Vec::new(), lines: Vec::new(), skipped, skipped_files };
        for (line, record) in readings.into_iter().flat_map(|reading| reading.records) {
            if let Record::Work(work) = record {
                read.works.push(json!(work));
            } else {
                read.records.push(record);
                read.lines.push(line);
            }
        }
        read
    }

    /// Gives the error, which must have all these words.
    #[track_caller]
    pub fn refuses(&self, content: impl AsRef<[u8]>, words: &[&str]) -> String {
        let Err(error) = self.readings(content.as_ref()) else { panic!("read without an error: {words:?}") };
        let message = format!("{error:#}");
        assert!(words.iter().all(|word| message.contains(word)), "{words:?}: {message:.2000}");
        message
    }

    fn readings(&self, content: &[u8]) -> Result<(Vec<Reading>, Vec<String>)> {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(self.name);
        std::fs::write(&path, content).unwrap();
        let sources = Sources::discover(&[path.into()], self.options).now_or_never().expect("only a URL is awaited")?;
        let readings = sources.inputs.iter().map(|input| Reading::of(&**input, self.options, &self.filter));
        Ok((readings.collect::<Result<_>>()?, sources.skipped.into_iter().map(|file| file.reason).collect()))
    }
}

impl Read {
    #[track_caller]
    pub fn assert_noted(&self, words: &str) {
        assert!(self.report["notes"].to_string().contains(words), "{words}: {}", self.report["notes"]);
    }
}

pub fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}
