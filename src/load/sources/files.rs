//! The files of a load, as they are remembered.

use std::collections::HashMap;

use anyhow::Result;
use tokio::task::{JoinHandle, spawn_blocking};
use tokio_postgres::Transaction;

use crate::domain::source::LoadedFile;
use crate::load::job::LoadOptions;
use crate::load::report::Report;
use crate::sources::discovery::Provenance;
use crate::sources::report::FileReport;
use crate::store::script::sql;

const NAMES_SHOWN: usize = 3;
const WORKS_BY_FILE: &str = "SELECT file, count(*) FROM (SELECT file FROM staged_records UNION ALL SELECT file FROM staged_articles) works GROUP BY file";

/// Their hashes are worked out while they are read.
pub struct Hashing {
    /// By the name of an input, with the file's size.
    hashes: JoinHandle<Result<HashMap<String, (String, u64)>>>,
    provenance: Provenance,
    /// By the number of a file, before any filter in SQL.
    has_works: Vec<bool>,
}

pub struct Files {
    pub list: Vec<LoadedFile>,
    pub fingerprint: String,
    pub name: String,
    pub places: Vec<String>,
}

impl Hashing {
    pub fn start(mut provenance: Provenance) -> Self {
        let files = std::mem::take(&mut provenance.files);
        let hashes = spawn_blocking(move || {
            let mut hashes = HashMap::new();
            for (file, inputs) in files {
                let hash = (file.sha256()?, file.size);
                hashes.extend(inputs.into_iter().map(|input| (input, hash.clone())));
            }
            Ok(hashes)
        });
        Self { hashes, provenance, has_works: Vec::new() }
    }

    /// Runs before the filters, which may leave none of a file's works.
    pub async fn note_works(&mut self, tx: &Transaction<'_>, report: &Report) -> Result<()> {
        let staged = works_by_file(tx, report).await?;
        self.has_works = report.files.iter().zip(staged).map(|(file, works)| works + file.filtered > 0).collect();
        Ok(())
    }

    /// Runs after the filters, and before any stage has put repeated rows aside.
    pub async fn finish(self, tx: &Transaction<'_>, options: &LoadOptions, report: &Report) -> Result<Files> {
        let (hashes, Provenance { arguments, places, databases, .. }) = (self.hashes.await??, self.provenance);
        let mut list = Vec::new();
        for (at, (file, works)) in report.files.iter().zip(works_by_file(tx, report).await?).enumerate() {
            let identified = if works > 0 || self.has_works.get(at) == Some(&true) { file.read } else { 0 };
            let (sha256, bytes) = hashes.get(&file.name).cloned().unzip();
            let (name, format) = (without_places(&file.name, &places), file.format.clone());
            list.push(LoadedFile {
                name,
                format,
                sha256,
                bytes,
                read: file.read,
                identified,
                left_out: identified - works,
            });
        }
        // Not by their names, since a browser gives a second download another.
        let encoding =
            |file: &FileReport| options.read.encoding_given_for(file.name.as_ref()).or(options.read.encoding);
        let encodings = report.files.iter().map(|file| encoding(file).map(|encoding| encoding.name()));
        let mut marks: Vec<_> =
            list.iter().map(|file| (&file.sha256, &file.format, file.read, file.left_out)).zip(encodings).collect();
        marks.sort_unstable();
        let columns: Vec<_> = options.read.columns.iter().map(|column| (column.field, &column.header)).collect();
        let whole = format!("{:?}", (marks, databases, columns, &options.filter));
        let fingerprint = format!("{:032x}", xxhash_rust::xxh3::xxh3_128(whole.as_bytes()));
        let name = match arguments.split_at_checked(NAMES_SHOWN) {
            Some((shown, more @ [_, _, ..])) => format!("{} and {} more", shown.join(", "), more.len()),
            _ => arguments.join(", "),
        };
        Ok(Files { list, fingerprint, name, places })
    }
}

async fn works_by_file(tx: &Transaction<'_>, report: &Report) -> Result<Vec<u64>> {
    let mut works = vec![0; report.files.len()];
    for row in sql(WORKS_BY_FILE).run(tx).await? {
        works[row.get::<_, i32>(0) as usize] = row.get::<_, i64>(1) as u64;
    }
    Ok(works)
}

/// Where files and tables lay is nothing that readers need to know.
pub fn without_places(text: &str, places: &[String]) -> String {
    let mut places = Vec::from_iter(places);
    places.sort_by_key(|place| std::cmp::Reverse(place.len()));
    places.into_iter().fold(text.to_owned(), |text, place| text.replace(place, ""))
}
