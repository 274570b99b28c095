//! Streams records into temporary tables by binary COPY, while another thread reads the next ones.

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use tokio::sync::mpsc;
use tokio_postgres::Transaction;

use super::bulk::{Table, Writer};
use super::links::Sorter;
use super::{datasets, names, works};
use crate::domain::record::{PersonName, Record};
use crate::domain::words::{author_keys, title_keys};
use crate::sources::input::{self, Batch, Input};
use crate::sources::report::FileReport;

const BATCHES_IN_FLIGHT: usize = 4;
/// Their columns are in sql/staging.sql, in the order that `write` gives them.
const TABLES: [&str; 9] = [
    "staged_articles",
    "staged_authors",
    "staged_journals",
    "staged_categories",
    "staged_authorships",
    "staged_classifications",
    "staged_records",
    "staged_facts",
    "staged_decisions",
];

pub async fn stage(
    transaction: &Transaction<'_>,
    inputs: Vec<Box<dyn Input>>,
    options: super::LoadOptions,
    progress: &ProgressBar,
) -> Result<(Vec<FileReport>, Sorter)> {
    progress.set_length(inputs.iter().map(|input| input.bytes()).sum());
    let (sender, mut batches) = mpsc::channel(BATCHES_IN_FLIGHT);
    let bar = progress.clone();
    let reading = tokio::task::spawn_blocking(move || read_all(inputs, &options, &bar, sender));

    transaction.batch_execute(include_str!("sql/staging.sql")).await?;
    let mut tables = Vec::new();
    for name in TABLES {
        tables.push(Table::open(transaction, name).await?);
    }
    let mut serial = 0;
    while let Some((file, Batch { absent_name_parts, mut records })) = batches.recv().await {
        records.sort_by_key(|(_, record)| table_of(record));
        for alike in records.chunk_by(|(_, a), (_, b)| table_of(a) == table_of(b)) {
            let mut writer = tables[table_of(&alike[0].1)].writer(transaction).await?;
            for (line, record) in alike {
                serial += 1;
                write(&mut writer, (file, *line, serial), record, absent_name_parts).await?;
            }
            writer.finish().await?;
        }
    }
    reading.await?
}

struct Passing {
    file: i32,
    batches: mpsc::Sender<(i32, Batch)>,
    links: Sorter,
}

impl crate::sources::input::Destination for Passing {
    fn take_records(&mut self, batch: Batch) -> Result<()> {
        self.batches.blocking_send((self.file, batch)).ok().context("the load was stopped")
    }

    fn take_link(&mut self, link: &crate::domain::link::Link) -> Result<()> {
        anyhow::ensure!(!self.batches.is_closed(), "the load was stopped");
        self.links.add(link, Some(self.file))
    }
}

fn read_all(
    inputs: Vec<Box<dyn Input>>,
    options: &super::LoadOptions,
    progress: &ProgressBar,
    batches: mpsc::Sender<(i32, Batch)>,
) -> Result<(Vec<FileReport>, Sorter)> {
    let (mut reports, mut passing) = (Vec::new(), Passing { file: 0, batches, links: Sorter::default() });
    for input in inputs {
        progress.set_message(format!("reading {}", input.format()));
        let report = input::read(&*input, options.read, &options.filter, progress.clone(), &mut passing);
        reports.push(report.with_context(|| input.name())?);
        passing.file += 1;
    }
    Ok((reports, passing.links))
}

fn table_of(record: &Record) -> usize {
    match record {
        Record::Article(_) => 0,
        Record::Author(_) => 1,
        Record::Journal(_) => 2,
        Record::Category(_) => 3,
        Record::Authorship { .. } => 4,
        Record::Classification { .. } => 5,
        Record::Work(_) => 6,
        Record::Fact(_) => 7,
        Record::Decision(_) => 8,
    }
}

/// The columns that the source does not have, or NULL if it has them all.
fn absent<const N: usize>(columns: [(&'static str, bool); N]) -> Option<Vec<&'static str>> {
    let names: Vec<_> = columns.into_iter().filter_map(|(name, is_absent)| is_absent.then_some(name)).collect();
    (!names.is_empty()).then_some(names)
}

async fn write(
    writer: &mut Writer,
    (file, line, serial): (i32, i64, i64),
    record: &Record,
    absent_name_parts: [bool; 3],
) -> Result<()> {
    macro_rules! row {
        ($($value:expr),* $(,)?) => {
            writer.row(&[&file, &line, $(&$value),*]).await?
        };
    }
    match record {
        Record::Article(article) => {
            let absent = absent([
                ("title", article.title.is_absent()),
                ("words", article.title.is_absent()),
                ("dois", article.dois.is_absent()),
                ("stated_authors", article.stated_authors.is_absent()),
                ("journal", article.journal.is_absent()),
                ("type", article.kind.is_absent()),
                ("reported_citations", article.citations.is_absent()),
                ("year", article.year.is_absent()),
            ]);
            row![
                article.id,
                absent,
                article.origin.name(),
                article.title.value(),
                article.title.value().map(|title| title_keys(title)),
                article.dois.value(),
                article.stated_authors.value(),
                article.journal.value(),
                article.kind.value(),
                article.citations.value(),
                article.year.value(),
            ];
        }
        Record::Author(author) => {
            let nameless = author.name.is_absent();
            let [no_first, no_middle, no_last] = absent_name_parts.map(|absent| absent || nameless);
            let absent = absent([
                ("last_name", no_last),
                ("first_name", no_first),
                ("middle_name", no_middle),
                ("words", nameless),
                ("block", nameless),
                ("gender", author.gender.is_absent()),
            ]);
            let no_name = PersonName::default();
            let (name, figures) = (author.name.value().unwrap_or(&no_name), &author.figures);
            row![
                author.id,
                absent,
                name.last,
                name.first,
                name.middle,
                author_keys(&author.id, Some(name)),
                names::block_of(&author.id, name),
                author.gender.value(),
                figures.publications,
                figures.citations,
                figures.avg_citations,
                figures.h_index,
                figures.coauthors,
                figures.median_coauthors,
                name.parts().count() as i32,
            ];
        }
        Record::Journal(journal) => {
            let absent =
                absent([("stated_title", journal.title.is_absent()), ("stated_snip", journal.snip.is_absent())]);
            row![journal.id, absent, journal.title.value(), journal.snip.value()];
        }
        Record::Category(category) => {
            let (superdomain, subdomain) = (&category.superdomain, &category.subdomain);
            let absent = absent([("superdomain", superdomain.is_absent()), ("subdomain", subdomain.is_absent())]);
            row![category.id, absent, superdomain.value(), subdomain.value()];
        }
        Record::Authorship { article, author, position } => row![article, author, position],
        Record::Classification { article, category } => row![article, category],
        Record::Work(work) => works::stage(writer, (Some(file), line, serial), work).await?,
        Record::Fact(fact) => datasets::stage(writer, (file, line, serial), fact).await?,
        Record::Decision(decision) => row![serde_json::to_string(decision)?],
    }
    Ok(())
}
