//! The authors who are ranked, with the figures and ranks that a load has stored.
//!
//! `{population}` defines `figures` (a row for each author), `population` (their number), and `rank_table` (ranks that
//! are not stored).

use super::listing::Listing;
use crate::figures::{Author, Metric};
use crate::store::statement::{Effort, Statement};
use crate::store::template::Template;

/// The rank of the author `p` by `{metric}`, from the ranks stored under the name `{stored_as}`.
const STORED_RANK: &str = "(SELECT above + 1 + coalesce(at_least[array_position(\"values\", p.{metric}::float8) - 1], 0) \
                           FROM lotka.ranks WHERE metric = {stored_as} AND least_value <= p.{metric}::float8 \
                           ORDER BY least_value DESC LIMIT 1)";
/// The arrays are built once, and `width_bucket` finds each author's value in them by bisection.
const COMPUTED_RANK: &str = "(ARRAY(SELECT rank FROM rank_table WHERE metric = '{metric}' ORDER BY value))[width_bucket(\
                             p.{metric}::float8, ARRAY(SELECT value FROM rank_table WHERE metric = '{metric}' ORDER BY value))]";

pub struct StoredPopulation {
    pub as_of: i32,
    pub min_publications: i32,
}

impl StoredPopulation {
    pub fn everyone(as_of: i32) -> Self {
        Self { as_of, min_publications: 1 }
    }

    fn is_everyone(&self) -> bool {
        self.min_publications <= 1
    }

    /// The last `value` of the metric whose `rank` is at most `most`, with the number of `authors` who have it.
    pub fn last_within(&self, metric: Metric, most: &'static str) -> Template {
        let is_stored = self.is_everyone() && metric.has_stored_ranks();
        Template::new(
            "SELECT * FROM ({ranked}) ranked WHERE metric = '{metric}' AND rank <= {most} ORDER BY rank DESC LIMIT 1",
        )
        .fill("ranked", if is_stored { include_str!("sql/stored_ranks.sql") } else { "TABLE rank_table" })
        .fill("most", most)
    }

    /// Fills `{population}`.
    pub(super) fn define(&self, statement: Statement) -> Statement {
        let statement = statement.bind("as_of", self.as_of).bind("min_publications", self.min_publications);
        if self.is_everyone() {
            return statement.fill("population", include_str!("sql/population_whole.sql"));
        }
        statement
            .fill("population", include_str!("sql/population_narrowed.sql"))
            .fill("value_counts", value_counts(&Metric::ALL.map(Metric::name), "measured", "count(*)"))
            .needing(Effort::Heavy)
    }

    /// The query that `Author` is read from, for a `page` of `figures`.
    pub(super) fn author_fields(&self) -> Template {
        let column = |metric: &Metric| self.rank(*metric).append(" AS {metric}_rank").fill("metric", metric.name());
        Template::new(include_str!("sql/author_fields.sql"))
            .fill("figure_columns", Template::each("p.{name}", Author::FIGURES.iter().copied()))
            .fill("rank_columns", Template::join(Metric::ALL.iter().map(column), ",\n"))
    }

    /// A list of authors, from SQL that names `{population}` and details that name `{author_fields}`.
    pub(super) fn list<T, H>(&self, statement: Statement, details: impl Into<Template>) -> Listing<T, H> {
        Listing::detailed(self.define(statement), details.into().fill("author_fields", self.author_fields()))
    }

    pub(super) fn rank(&self, metric: Metric) -> Template {
        let stored = |name| Template::new(STORED_RANK).fill("stored_as", name);
        match (self.is_everyone(), metric.has_stored_ranks()) {
            (false, _) => Template::new(COMPUTED_RANK),
            (true, true) => stored("'{metric}'"),
            // Those of the load's year and the next are stored.
            (true, false) => Template::new("CASE WHEN p.{metric} IS NOT NULL THEN coalesce({stored}, {computed}) END")
                .fill("stored", stored("'{metric} ' || $as_of"))
                .fill("computed", COMPUTED_RANK),
        }
    }
}

/// How many authors have each value of each of some columns, in one pass over a table of them.
pub fn value_counts(names: &[&'static str], table: &'static str, count: &'static str) -> Template {
    let cases = names.iter().map(|&name| Template::new("WHEN grouping({name}) THEN '{name}'").fill("name", name));
    Template::new("SELECT CASE 0 {cases} END AS metric, coalesce({values}) AS value, {count} AS authors FROM {table} GROUP BY GROUPING SETS ({names})")
        .fill("cases", Template::join(cases, " "))
        .fill("values", Template::each("{name}::float8", names.iter().copied()))
        .fill("count", count)
        .fill("table", table)
        .fill("names", Template::join(names.iter().copied(), ", "))
}
