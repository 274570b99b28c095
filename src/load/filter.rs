//! Leaves staged articles out of a load. It works in SQL, since enrichment may know a type that the source does not.

use anyhow::{Error, Result, anyhow};

use super::report::Report;
use super::steps::Steps;
use crate::domain::article::CROSSREF_TYPES;
use crate::sources::filter::Filter;

impl Filter {
    /// For the error of a load that took nothing.
    pub(super) fn with_advice(&self, error: Error, report: &Report) -> Error {
        if report.files.iter().all(|file| file.filtered == 0)
            || self.types.iter().all(|kind| CROSSREF_TYPES.contains(&kind.as_str()))
        {
            error
        } else {
            anyhow!("{error}\n--type takes Crossref's names, such as journal-article.")
        }
    }

    pub(super) async fn apply(&self, steps: &mut Steps<'_>) -> Result<()> {
        if *self == Self::default() {
            return Ok(());
        }
        let wanted =
            "CREATE TEMP TABLE wanted AS SELECT $1::text[] AS categories, $2::boolean AS doi, $3::text[] AS types";
        steps.transaction.execute(wanted, &[&self.categories, &self.require_doi, &self.types]).await?;
        steps.run("filtering", include_str!("sql/filter.sql")).await
    }
}
