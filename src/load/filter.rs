//! The load's filters, in SQL, since enrichment may know a type that the source does not.

use anyhow::{Error, anyhow};

use super::report::Report;
use crate::domain::article::CROSSREF_TYPES;
use crate::sources::filter::Filter;
use crate::store::script::{Script, sql};

/// Whether the filters leave out a row `staged` with the columns `doi`, `type` and `categories`.
pub fn leaves_out(filter: &Filter) -> Script<'_> {
    let condition = sql(include_str!("filter.sql")).bind("require_doi", filter.require_doi);
    condition.bind("types", &filter.types).bind("categories", &filter.categories)
}

/// For the error of a load that took nothing.
pub fn with_advice(error: Error, filter: &Filter, report: &Report) -> Error {
    let is_known = |kind: &String| CROSSREF_TYPES.contains(&kind.as_str());
    if report.files.iter().all(|file| file.filtered == 0) || filter.types.iter().all(is_known) {
        error
    } else {
        anyhow!("{error}\n--type takes Crossref's names, such as journal-article.")
    }
}
