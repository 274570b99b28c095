//! The result of `lotka world`: a summary that lists the other files, and JSON Lines of cells, distributions and authors.

use std::collections::BTreeMap;
use std::io::{BufRead, Read};
use std::path::{Component, Path};

use anyhow::{Context, Result, bail, ensure};
use indicatif::ProgressBar;
use serde::Deserialize;

use super::options::ReadOptions;
use super::source_file::SourceFile;
use crate::domain::record::Record;
use crate::domain::world::rows::{Distribution, FORMAT, KeptAuthor, WorldCell, WorldRow};
use crate::domain::world::snapshot::World;
use crate::sources::input::{Input, Sink};

const TITLE: &str = "result of lotka world";
const AGAIN: &str = "copy the whole folder again, or run `lotka world` again";

#[derive(Deserialize)]
struct Contents {
    format: u32,
    finished: bool,
    /// Each one's size, by its path within the result.
    #[serde(default)]
    files: BTreeMap<String, u64>,
}

pub struct WorldResult {
    pub world: World,
    name: String,
    digest: String,
    /// Each with the folder that says what it holds.
    parts: Vec<(String, SourceFile)>,
}

impl WorldResult {
    /// Gives the files of its works too, unless they are not wanted. `find` opens a file beside the summary.
    pub fn open(
        summary: &SourceFile,
        with_works: bool,
        find: impl Fn(&Path) -> Option<SourceFile>,
    ) -> Result<(Self, Vec<SourceFile>)> {
        let (folder, mut text) = (summary.name.parent().unwrap_or(Path::new("")), String::new());
        summary.text(None, &ProgressBar::hidden())?.read_to_string(&mut text)?;
        let damaged = || format!("it is damaged; {AGAIN}");
        let Contents { format, finished, files } = serde_json::from_str(&text).with_context(damaged)?;
        ensure!(format == FORMAT, "a later Lotka wrote it; load it with that one");
        ensure!(finished, "its job has not finished; wait for it, or run `lotka world` again");
        let world = World { works_loaded: with_works, ..serde_json::from_str(&text).with_context(damaged)? };

        let (mut parts, mut works) = (Vec::new(), Vec::new());
        for (name, size) in files {
            let kind = name.split('/').next().unwrap_or_default();
            if kind == "works" && !with_works {
                continue;
            }
            ensure!(Path::new(&name).components().all(|part| matches!(part, Component::Normal(_))), damaged());
            let file = find(&folder.join(&name)).with_context(|| format!("{name} is missing; {AGAIN}"))?;
            ensure!(file.size == size, "{name} has {} bytes, and should have {size}; {AGAIN}", file.size);
            if kind != "works" {
                parts.push((kind.to_owned(), file));
            } else if !file.head(None).with_context(|| format!("{name} is damaged; {AGAIN}"))?.is_empty() {
                works.push(file);
            }
        }
        let digest = format!("{:032x}", xxhash_rust::xxh3::xxh3_128(text.as_bytes()));
        Ok((Self { world, name: summary.name.display().to_string(), digest, parts }, works))
    }
}

pub fn is_world(input: &dyn Input) -> bool {
    input.format() == TITLE
}

impl Input for WorldResult {
    fn name(&self) -> String {
        self.name.clone()
    }

    fn format(&self) -> String {
        TITLE.to_owned()
    }

    fn bytes(&self) -> u64 {
        self.parts.iter().map(|(_, file)| file.length).sum()
    }

    fn read(&self, _: ReadOptions, sink: &mut Sink) -> Result<()> {
        sink.record(1, Record::World(Box::new(WorldRow::Summary(self.world.clone(), self.digest.clone()))))?;
        for (kind, file) in &self.parts {
            let damaged = || format!("{} is damaged; {AGAIN}", file.name.display());
            for (line, text) in (1..).zip(file.text(None, &sink.progress).with_context(damaged)?.lines()) {
                let row = text.map_err(Into::into).and_then(|text| row(kind, &text));
                let row = row.with_context(|| format!("line {line} of {}", damaged()))?;
                sink.record(line, Record::World(Box::new(row)))?;
            }
        }
        Ok(())
    }
}

fn row(kind: &str, text: &str) -> Result<WorldRow> {
    let row = match kind {
        "cells" => WorldRow::Cell(serde_json::from_str(text)?),
        "distributions" => WorldRow::Distribution(serde_json::from_str(text)?),
        "authors" => WorldRow::Author(serde_json::from_str(text)?),
        _ => bail!("a result has no {kind}"),
    };
    let is_sound = match &row {
        WorldRow::Cell(WorldCell { citations, weights, .. }) => is_distribution(citations, weights),
        WorldRow::Distribution(Distribution { values, authors, .. }) => is_distribution(values, authors),
        WorldRow::Author(KeptAuthor { top_journals, productive_years, influential_years, .. }) => {
            top_journals.iter().all(|journals| !journals.tied.is_empty())
                && productive_years.iter().chain(influential_years).all(|years| !years.tied.is_empty())
        }
        WorldRow::Summary(..) => true,
    };
    ensure!(is_sound, "its lists are not as the job writes them");
    Ok(row)
}

fn is_distribution<T: Ord + Default>(values: &[T], counts: &[i64]) -> bool {
    values.first().is_some_and(|lowest| *lowest >= T::default())
        && values.is_sorted()
        && values.len() == counts.len()
        && counts.iter().all(|&count| count > 0)
}
