//! Where authors' figures and ranks come from: stored by the load, or worked out for a scope by the same definitions.
//!
//! `{standings}` defines `figures` (a row for each author), `population`, and `ladder` (ranks that are not stored).
//! `{described}` is what `Author` is read from, for a `page` of `figures`.

use std::sync::LazyLock;

use super::listing::Listing;
use super::statement::{Effort, Statement};
use crate::model::author::Metric;
use crate::model::scope::Scope;

static VALUE_COUNTS: LazyLock<String> = LazyLock::new(|| value_counts(&Metric::ALL, "measured"));
static STORED_RANKS: LazyLock<String> = LazyLock::new(|| rank_columns(Metric::STORED));
static COMPUTED_RANKS: LazyLock<String> = LazyLock::new(|| rank_columns(&[]));

pub struct Standings {
    pub scope: Scope,
    pub as_of: i32,
    pub min_publications: i32,
    /// Leaves out everyone else, for an answer that shows no ranks.
    pub only_author: Option<String>,
}

impl Standings {
    pub fn stored(as_of: i32) -> Self {
        Self { scope: Scope::default(), as_of, min_publications: 1, only_author: None }
    }

    fn are_stored(&self) -> bool {
        self.scope.is_everything() && self.min_publications <= 1
    }

    pub(super) fn ladder_of(&self, metric: Metric) -> &'static str {
        if self.are_stored() && Metric::STORED.contains(&metric) { "lotka.ranks" } else { "ladder" }
    }

    /// A list of authors, from SQL that names `{standings}` and details that name `{described}`.
    pub(super) fn list<T, H>(&self, statement: Statement, details: &'static str) -> Listing<T, H> {
        let (standings, highlighted) = match self.scope.is_everything() {
            _ if self.are_stored() => (include_str!("sql/standings_stored.sql"), "page"),
            true => (include_str!("sql/standings_narrowed.sql"), "page"),
            false => (include_str!("sql/standings_in_scope.sql"), include_str!("sql/highlights_in_scope.sql")),
        };
        let effort = match &self.only_author {
            _ if self.are_stored() => statement.effort,
            Some(_) => Effort::Planned,
            None => Effort::Heavy,
        };
        let statement = statement
            .fill("standings", standings)
            .fill("value_counts", &VALUE_COUNTS)
            .within(&self.scope)
            .bind("as_of", self.as_of)
            .bind("min_publications", self.min_publications)
            .bind("only_author", &self.only_author);
        Listing::detailed(statement.needing(effort), details)
            .fill("described", include_str!("sql/described.sql"))
            .fill("highlighted", highlighted)
            .fill("rank_columns", if self.are_stored() { &STORED_RANKS } else { &COMPUTED_RANKS })
    }
}

/// How many authors have each value of each metric, in one pass over a table of them.
pub fn value_counts(metrics: &[Metric], table: &str) -> String {
    let each = |write: fn(&str) -> String, joint: &str| {
        metrics.iter().map(|metric| write(metric.name())).collect::<Vec<_>>().join(joint)
    };
    format!(
        "SELECT CASE 0 {} END AS metric, coalesce({}) AS value, count(*) AS authors FROM {table} \
         GROUP BY GROUPING SETS ({})",
        each(|name| format!("WHEN grouping({name}) THEN '{name}'"), " "),
        each(|name| format!("{name}::float8"), ", "),
        each(str::to_owned, ", "),
    )
}

fn rank_columns(stored: &[Metric]) -> String {
    let column = |metric: Metric| {
        let name = metric.name();
        if stored.contains(&metric) {
            return format!(
                "(SELECT rank FROM lotka.ranks WHERE metric = '{name}' AND value = p.{name}) AS {name}_rank"
            );
        }
        // The arrays are built once, and `width_bucket` finds each author's place in them by bisection.
        let rungs = |column| format!("ARRAY(SELECT {column} FROM ladder WHERE metric = '{name}' ORDER BY value)");
        format!("({})[width_bucket(p.{name}::float8, {})] AS {name}_rank", rungs("rank"), rungs("value"))
    };
    Metric::ALL.map(column).join(",\n")
}
