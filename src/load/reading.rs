//! Reads the inputs and hands each record to the stage that it is for. One thread reads, another encodes rows, and
//! PostgreSQL takes them in, all at once.

use std::time::Instant;

use anyhow::{Context, Result, ensure};
use futures_util::{StreamExt, stream};
use indicatif::ProgressBar;
use tokio::sync::mpsc;
use tokio::task::spawn_blocking;
use tokio_postgres::Transaction;

use super::job::LoadOptions;
use super::links::Links;
use super::organizations::registry;
use super::sources::parts::Part;
use super::{classic, datasets, records};
use crate::domain::correction::AnyDecision;
use crate::domain::link::Link;
use crate::domain::record::Record;
use crate::domain::team::Membership;
use crate::domain::thesaurus::Replacement;
use crate::domain::world::rows::WorldRow;
use crate::sources::input::{self, Batch, Destination, Input};
use crate::sources::report::FileReport;
use crate::store::copy::{Rows, send_all};

const BATCHES_IN_FLIGHT: usize = 3;
const STOPPED: &str = "the load was stopped";

/// All that was read. The first four stand for temporary tables of their stages.
pub struct Staged {
    pub classic: classic::Staged,
    pub records: records::Staged,
    pub facts: datasets::Staged,
    pub registry: registry::Staged,
    /// Each with the number of its file.
    pub decisions: Vec<(usize, AnyDecision)>,
    /// Each with the number of its file, and its line.
    pub memberships: Vec<(usize, i64, Membership)>,
    /// Likewise.
    pub replacements: Vec<(usize, i64, Replacement)>,
    /// Each with the number of its file.
    pub world: Vec<(usize, WorldRow)>,
    pub links: Links,
    /// The same links, to be kept with their source.
    pub link_part: Part,
}

/// The rows of one batch.
#[derive(Clone)]
struct Encoded {
    classic: classic::staging::Tables,
    records: Rows,
    facts: Rows,
    registry: Rows,
    decisions: Vec<(usize, AnyDecision)>,
    memberships: Vec<(usize, i64, Membership)>,
    replacements: Vec<(usize, i64, Replacement)>,
    world: Vec<(usize, WorldRow)>,
}

struct Passing {
    file: i32,
    batches: mpsc::Sender<(i32, Batch)>,
    links: Links,
    link_part: Part,
}

impl Destination for Passing {
    fn take_records(&mut self, batch: Batch) -> Result<()> {
        self.batches.blocking_send((self.file, batch)).ok().context(STOPPED)
    }

    /// Links are too many to be records, and go straight to be sorted.
    fn take_link(&mut self, link: &Link) -> Result<()> {
        ensure!(!self.batches.is_closed(), STOPPED);
        self.link_part.push_link((link.citing.key, link.cited.key, link.year, link.is_self_citation))?;
        self.links.sorter.add(link, Some(self.file))
    }
}

pub async fn stage(
    transaction: &Transaction<'_>,
    inputs: Vec<Box<dyn Input>>,
    options: &LoadOptions,
    progress: &ProgressBar,
) -> Result<(Vec<FileReport>, Staged)> {
    progress.set_length(inputs.iter().map(|input| input.bytes()).sum());
    let (sender, mut batches) = mpsc::channel(BATCHES_IN_FLIGHT);
    let (options, progress) = (options.clone(), progress.clone());
    let reading = spawn_blocking(move || read_all(inputs, &options, &progress, sender));

    let (classic, classic_rows) = classic::Staged::open(transaction).await?;
    let (records, record_rows) = records::Staged::open(transaction).await?;
    let (facts, fact_rows) = datasets::Staged::open(transaction).await?;
    let (registry, registry_rows) = registry::Staged::open(transaction).await?;
    let (mut records_so_far, mut decisions, mut memberships, mut replacements, mut world) =
        (0, Vec::new(), Vec::new(), Vec::new(), Vec::new());
    let blank = Encoded {
        classic: classic_rows,
        records: record_rows,
        facts: fact_rows,
        registry: registry_rows,
        decisions: Vec::new(),
        memberships: Vec::new(),
        replacements: Vec::new(),
        world: Vec::new(),
    };
    let encoding = stream::poll_fn(|context| batches.poll_recv(context)).map(|(file, batch): (i32, Batch)| {
        let (rows, first) = (blank.clone(), records_so_far + 1);
        records_so_far += batch.records.len() as i64;
        spawn_blocking(move || rows.of(file, first, batch))
    });
    let mut encoding = encoding.buffered(2);
    while let Some(rows) = encoding.next().await {
        let rows = rows??;
        decisions.extend(rows.decisions);
        memberships.extend(rows.memberships);
        replacements.extend(rows.replacements);
        world.extend(rows.world);
        send_all(transaction, rows.classic.into_rows().into_iter().chain([rows.records, rows.facts, rows.registry]))
            .await?;
    }
    let (files, links, link_part) = reading.await??;
    Ok((
        files,
        Staged { classic, records, facts, registry, decisions, memberships, replacements, world, links, link_part },
    ))
}

impl Encoded {
    /// `first` is the number in the load of the batch's first record.
    fn of(mut self, file: i32, first: i64, Batch { absent_name_parts, records }: Batch) -> Result<Self> {
        for (serial, (line, record)) in (first..).zip(records) {
            match record {
                Record::Work(work) => {
                    records::row::push(&mut self.records, (Some(file), line, serial), &work.id(), &work)?
                }
                Record::Fact(fact) => datasets::push(&mut self.facts, (file, line, serial), &fact)?,
                Record::Registered(record) => registry::push(&mut self.registry, (file, serial), &record)?,
                Record::Decision(decision) => self.decisions.push((file as usize, *decision)),
                Record::Membership(membership) => self.memberships.push((file as usize, line, *membership)),
                Record::Replacement(row) => self.replacements.push((file as usize, line, *row)),
                Record::World(row) => self.world.push((file as usize, *row)),
                row => self.classic.push(file, line, &row, absent_name_parts)?,
            }
        }
        Ok(self)
    }
}

fn read_all(
    inputs: Vec<Box<dyn Input>>,
    options: &LoadOptions,
    progress: &ProgressBar,
    batches: mpsc::Sender<(i32, Batch)>,
) -> Result<(Vec<FileReport>, Links, Part)> {
    let (mut reports, mut passing) =
        (Vec::new(), Passing { file: 0, batches, links: Links::default(), link_part: Part::default() });
    for input in inputs {
        progress.set_message(format!("reading {}", input.format()));
        let began = Instant::now();
        let report = input::read(&*input, options.read, &options.filter, progress.clone(), &mut passing);
        let report = report.with_context(|| input.name())?;
        tracing::debug!(file = report.name, records = report.read, seconds = began.elapsed().as_secs_f64(), "read");
        reports.push(report);
        passing.file += 1;
    }
    Ok((reports, passing.links, passing.link_part))
}
