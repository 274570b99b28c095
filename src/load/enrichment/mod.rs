//! Facts that are kept apart from any source, outlast `--replace`, and are applied by every load.

pub mod crossref;

use std::path::Path;

use anyhow::Result;
use encoding_rs::Encoding;
use indicatif::HumanCount;
use tokio_postgres::Transaction;

use super::bulk::Writer;
use super::datasets::Enriching;
use super::report::Report;
use super::steps::Steps;
use crate::sources::formats::lookups::{self, Divisors, Genders, Indicators};
use crate::sources::report::FileReport;

pub enum Enrichment {
    /// Those of `lotka.crossref_facts` that are not yet applied. They are stored as they arrive.
    Crossref,
    Journals(Indicators, FileReport),
    /// They take the place of those before, so an empty table removes all that was inferred.
    Genders(Genders, Option<FileReport>),
    /// These too take the place of those before.
    Divisors(Divisors, Option<FileReport>),
    Datasets(Enriching),
}

impl Enrichment {
    pub fn journals(path: &Path, encoding: Option<&'static Encoding>) -> Result<Self> {
        lookups::indicators(path, encoding).map(|(indicators, report)| Self::Journals(indicators, report))
    }

    pub fn genders(path: &Path, encoding: Option<&'static Encoding>) -> Result<Self> {
        lookups::genders(path, encoding).map(|(genders, report)| Self::Genders(genders, Some(report)))
    }

    pub fn divisors(path: &Path, encoding: Option<&'static Encoding>) -> Result<Self> {
        lookups::divisors(path, encoding).map(|(divisors, report)| Self::Divisors(divisors, Some(report)))
    }

    pub(super) async fn store(&self, steps: &mut Steps<'_>) -> Result<()> {
        let transaction = steps.transaction;
        match self {
            Self::Crossref => {}
            Self::Datasets(enriching) => enriching.store(steps).await?,
            Self::Divisors(divisors, _) => {
                transaction.batch_execute("CREATE TEMP TABLE new_divisors (LIKE lotka.divisors)").await?;
                let mut writer = Writer::to(transaction, "new_divisors").await?;
                for ((subfield, year), [fair, citations, mentions]) in divisors {
                    writer.row(&[subfield, year, fair, citations, mentions]).await?;
                }
                writer.finish().await?;
                steps.run("enriching", include_str!("store_divisors.sql")).await?;
            }
            Self::Journals(indicators, _) => {
                let (issns, (years, snips)): (Vec<&String>, (Vec<_>, Vec<f64>)) =
                    indicators.iter().map(|(issn, latest)| (issn, *latest)).unzip();
                transaction.execute(include_str!("store_indicators.sql"), &[&issns, &years, &snips]).await?;
            }
            Self::Genders(genders, _) => {
                let (names, genders): (Vec<&String>, Vec<&&str>) = genders.iter().unzip();
                transaction.execute("DELETE FROM lotka.name_genders", &[]).await?;
                let insert = "INSERT INTO lotka.name_genders SELECT unnest($1::text[]), unnest($2::text[])";
                transaction.execute(insert, &[&names, &genders]).await?;
            }
        }
        Ok(transaction
            .batch_execute("ANALYZE lotka.crossref_facts, lotka.journal_indicators, lotka.name_genders")
            .await?)
    }

    /// Adds its file to the report, and says how much of the collection it covers.
    pub(super) async fn report(self, transaction: &Transaction<'_>, report: &mut Report) -> Result<()> {
        let (file, subject, covered) = match self {
            Self::Crossref => (
                None,
                "Articles that Crossref knows",
                "lotka.articles JOIN lotka.crossref_facts ON doi = dois[1] AND body IS NOT NULL",
            ),
            Self::Journals(_, file) => (
                Some(file),
                "Journals with a SNIP from such a table",
                "lotka.journals WHERE found_snip IS NOT NULL AND articles > 0",
            ),
            Self::Divisors(_, file) => (file, "Datasets", "lotka.datasets WHERE d_index IS NOT NULL"),
            Self::Datasets(_) => (None, "Datasets with a d-index above 0", "lotka.datasets WHERE d_index > 0"),
            Self::Genders(_, file) => (
                file,
                "Authors whose gender is inferred from their first name, which is a guess and may be wrong",
                "lotka.authors JOIN lotka.profiles ON author = key WHERE inferred_gender IS NOT NULL",
            ),
        };
        let count: i64 = transaction.query_one(&format!("SELECT count(*) FROM {covered}"), &[]).await?.get(0);
        report.notes.push(format!("{subject}: {}.", HumanCount(count as u64)));
        if let Some(file) = file {
            report.files.push(file);
            report.check_something_was_taken()?;
        }
        Ok(())
    }
}

/// Runs once articles, authors and journals are written, and notes in `changed` what it alters.
pub(super) async fn apply(steps: &mut Steps<'_>) -> Result<()> {
    steps.run("enriching", include_str!("apply.sql")).await
}
