//! The figures and ranks that a load has stored.
//!
//! `{population}` defines `figures` (a row for each author), `population`, and `rank_table` (ranks that are not stored).
//! `{author_fields}` is what `Author` is read from, for a `page` of `figures`.

use std::sync::LazyLock;

use super::listing::Listing;
use crate::domain::author::Metric;
use crate::store::statement::{Effort, Statement};

static VALUE_COUNTS: LazyLock<String> = LazyLock::new(|| value_counts(&Metric::ALL, "measured", "count(*)"));
static STORED_RANKS: LazyLock<String> = LazyLock::new(|| rank_columns(stored_rank));
static COMPUTED_RANKS: LazyLock<String> = LazyLock::new(|| rank_columns(computed_rank));

pub struct Population {
    pub as_of: i32,
    pub min_publications: i32,
}

impl Population {
    pub fn stored(as_of: i32) -> Self {
        Self { as_of, min_publications: 1 }
    }

    fn are_stored(&self) -> bool {
        self.min_publications <= 1
    }

    pub(super) fn rank_table_of(&self, metric: Metric) -> &'static str {
        if self.are_stored() && Metric::STORED.contains(&metric) { "lotka.ranks" } else { "rank_table" }
    }

    /// Fills `{population}` and `{author_fields}`.
    pub(super) fn describing(&self, statement: Statement) -> Statement {
        let (population, ranks, effort) = if self.are_stored() {
            (include_str!("sql/population_whole.sql"), &STORED_RANKS, statement.effort)
        } else {
            (include_str!("sql/population_narrowed.sql"), &COMPUTED_RANKS, Effort::Heavy)
        };
        statement
            .fill("population", population)
            .fill("value_counts", &VALUE_COUNTS)
            .fill("author_fields", include_str!("sql/author_fields.sql"))
            .fill("rank_columns", ranks)
            .bind("as_of", self.as_of)
            .bind("min_publications", self.min_publications)
            .needing(effort)
    }

    /// A list of authors, from SQL that names `{population}` and details that name `{author_fields}`.
    pub(super) fn list<T, H>(&self, statement: Statement, details: &'static str) -> Listing<T, H> {
        Listing::detailed(statement, details).adapt(|statement| self.describing(statement))
    }
}

/// How many authors have each value of each metric, in one pass over a table of them.
pub fn value_counts(metrics: &[Metric], table: &str, count: &str) -> String {
    let each = |write: fn(&str) -> String, joint: &str| {
        metrics.iter().map(|metric| write(metric.name())).collect::<Vec<_>>().join(joint)
    };
    format!(
        "SELECT CASE 0 {} END AS metric, coalesce({}) AS value, {count} AS authors FROM {table} \
         GROUP BY GROUPING SETS ({})",
        each(|name| format!("WHEN grouping({name}) THEN '{name}'"), " "),
        each(|name| format!("{name}::float8"), ", "),
        each(str::to_owned, ", "),
    )
}

fn rank_columns(rank: fn(Metric) -> String) -> String {
    Metric::ALL.map(|metric| format!("{} AS {}_rank", rank(metric), metric.name())).join(",\n")
}

fn stored_rank(metric: Metric) -> String {
    let name = metric.name();
    let look_up =
        |rank_table: &str| format!("(SELECT rank FROM lotka.ranks WHERE metric = {rank_table} AND value = p.{name})");
    if Metric::STORED.contains(&metric) {
        return look_up(&format!("'{name}'"));
    }
    // Those of the load's year and the next are stored.
    let stored = look_up("'m_index ' || $as_of");
    format!("CASE WHEN p.{name} IS NOT NULL THEN coalesce({stored}, {}) END", computed_rank(metric))
}

/// The arrays are built once, and `width_bucket` finds each author's place in them by bisection.
fn computed_rank(metric: Metric) -> String {
    let name = metric.name();
    let column_of = |column| format!("ARRAY(SELECT {column} FROM rank_table WHERE metric = '{name}' ORDER BY value)");
    format!("({})[width_bucket(p.{name}::float8, {})]", column_of("rank"), column_of("value"))
}
