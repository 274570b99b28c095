//! Facts that are kept apart from any source, outlast `--replace`, and are applied by every load.

pub mod crossref;

use std::path::Path;

use anyhow::Result;
use encoding_rs::Encoding;
use indicatif::HumanCount;
use tokio_postgres::Transaction;

use super::datasets::{self, Enriching};
use super::report::Report;
use crate::derive::change_set::ChangeSet;
use crate::sources::formats::lookups::{self, Divisors, Genders, Indicators};
use crate::sources::report::FileReport;
use crate::store::copy::{Rows, cells};
use crate::store::script::sql;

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

    pub(super) async fn store(
        &self,
        tx: &Transaction<'_>,
        facts: datasets::Staged,
        changes: &mut ChangeSet,
        report: &mut Report,
    ) -> Result<()> {
        match self {
            Self::Crossref => {}
            Self::Datasets(enriching) => changes.enriched.add(enriching.store(tx, facts, report).await?),
            Self::Divisors(divisors, _) => {
                sql("CREATE TEMP TABLE new_divisors (LIKE lotka.divisors)").run(tx).await?;
                let mut rows = Rows::of(tx, "new_divisors").await?;
                for ((subfield, year), [fair, citations, mentions]) in divisors {
                    rows.push(cells![subfield, year, fair, citations, mentions])?;
                }
                rows.send(tx).await?;
                changes.enriched.add(sql(include_str!("store_divisors.sql")).value::<Vec<i32>>(tx).await?);
            }
            Self::Journals(indicators, _) => {
                let (issns, years, snips): (Vec<&str>, Vec<_>, Vec<f64>) =
                    indicators.iter().map(|(issn, &(year, snip))| (issn.as_str(), year, snip)).collect();
                let store = sql(include_str!("store_indicators.sql")).bind("issns", issns);
                store.bind("years", years).bind("snips", snips).run(tx).await?;
                changes.has_new_indicators = true;
            }
            Self::Genders(genders, _) => {
                sql("DELETE FROM lotka.name_genders").run(tx).await?;
                let mut rows = Rows::of(tx, "lotka.name_genders").await?;
                genders.iter().try_for_each(|(name, gender)| rows.push(cells![name, gender]))?;
                rows.send(tx).await?;
                changes.has_new_genders = true;
            }
        }
        Ok(())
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
        let count: i64 = sql("SELECT count(*) FROM {covered}").fill("covered", covered).value(transaction).await?;
        report.notes.push(format!("{subject}: {}.", HumanCount(count as u64)));
        if let Some(file) = file {
            report.files.push(file);
            report.check_something_was_taken()?;
        }
        Ok(())
    }
}
