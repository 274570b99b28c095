//! Keeps `lotka.ranks`: for each metric, how many authors have each value, and so the rank of that value.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use tokio_postgres::Transaction;

use super::change_set::Keys;
use crate::figures::Metric;
use crate::query::population::value_counts;
use crate::store::copy::{Rows, cells};
use crate::store::script::{Script, sql};
use crate::store::template::Template;

/// So many fit in a row that PostgreSQL stores in line.
const VALUES_IN_A_ROW: usize = 150;
/// What store/definitions/peaks.sql reads. Their values are counted too, so that the largest is always known.
const C_SCORE_TERMS: [&str; 8] = [
    "citations",
    "h_index",
    "hm_index",
    "single_citations",
    "first_citations",
    "first_last_citations",
    "ordered_bylines",
    "unordered_bylines",
];
const LARGEST: &str =
    "(SELECT \"values\"[1] FROM lotka.ranks WHERE metric = '{name}' ORDER BY least_value DESC LIMIT 1) AS {name}";
const SET_PEAKS: &str = "WITH scored AS (SELECT {largest}), new AS ({peaks}) \
                         UPDATE lotka.warehouse SET c_score_peaks = peak FROM new WHERE c_score_peaks IS DISTINCT FROM peak RETURNING true";
const OF_M_INDEX: &str =
    "SELECT 'm_index ' || $as_of AS metric, {m_index} AS value, sum(authors) AS authors FROM lotka.careers GROUP BY 2";
const CLEAR: &str = "DELETE FROM lotka.ranks WHERE metric LIKE $metrics";

/// A metric's value. The highest comes first.
#[derive(Clone, Copy, Default, PartialEq)]
struct Value(f64);

impl Eq for Value {}

impl Ord for Value {
    fn cmp(&self, other: &Self) -> Ordering {
        other.0.partial_cmp(&self.0).expect("no metric is NaN")
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// By how many the authors with each value of each metric are to change.
#[derive(Default)]
pub struct Counts(BTreeMap<String, BTreeMap<Value, i64>>);

impl Counts {
    /// Runs before these authors' profiles are written again.
    pub async fn withdraw(&mut self, transaction: &Transaction<'_>, authors: &Keys) -> Result<()> {
        if authors.is_all() {
            return sql(CLEAR).bind("metrics", "%").run(transaction).await.map(drop);
        }
        self.add(transaction, of_columns(authors), -1).await?;
        self.add(transaction, of_c_scores(authors), -1).await
    }

    /// Runs once they are, and once `lotka.careers` is up to date.
    pub async fn update(mut self, transaction: &Transaction<'_>, authors: &Keys) -> Result<()> {
        let mut c_scores = Self(self.0.remove_entry(Metric::CScore.name()).into_iter().collect());
        self.add(transaction, of_columns(authors), 1).await?;
        // The m-index of the years that requests will default to. Any other's ranks are worked out when asked for.
        sql(CLEAR).bind("metrics", "m_index %").run(transaction).await?;
        let this_year: i32 =
            sql("SELECT extract(year FROM now() AT TIME ZONE 'UTC')::integer").value(transaction).await?;
        for as_of in [this_year, this_year + 1] {
            self.add(transaction, sql(OF_M_INDEX).bind("as_of", as_of), 1).await?;
        }
        ensure!(self.store(transaction).await?, "the stored ranks do not fit the profiles");

        // Everyone's c-score depends on the peaks, and its last digit on the logarithm of the machine that counted it.
        let peaks = sql(SET_PEAKS).fill("largest", Template::each(LARGEST, C_SCORE_TERMS));
        let mut is_stored = false;
        if peaks.run(transaction).await?.is_empty() {
            c_scores.add(transaction, of_c_scores(authors), 1).await?;
            is_stored = c_scores.store(transaction).await?;
        }
        if !is_stored {
            sql(CLEAR).bind("metrics", Metric::CScore.name()).run(transaction).await?;
            let mut everyone = Self::default();
            everyone.add(transaction, of_c_scores(&Keys::All), 1).await?;
            everyone.store(transaction).await?;
        }
        sql(include_str!("ranks_above.sql")).run(transaction).await.map(drop)
    }

    /// `counts` gives `metric`, `value` and `authors`.
    async fn add(&mut self, transaction: &Transaction<'_>, counts: Script<'_>, sign: i64) -> Result<()> {
        let by_metric = "SELECT metric, array_agg(value), array_agg(authors::bigint) FROM ({counts}) counts WHERE value IS NOT NULL GROUP BY metric";
        for row in sql(by_metric).include("counts", counts).run(transaction).await? {
            let changes = self.0.entry(row.get(0)).or_default();
            for (value, authors) in row.get::<_, Vec<f64>>(1).into_iter().zip(row.get::<_, Vec<i64>>(2)) {
                *changes.entry(Value(value)).or_default() += sign * authors;
            }
        }
        Ok(())
    }

    /// Rewrites the rows that the values fall in, but for `above`. Says whether every value taken out was there.
    async fn store(self, transaction: &Transaction<'_>) -> Result<bool> {
        let mut rows = Rows::of(transaction, "lotka.ranks").await?;
        for (metric, mut changes) in self.0 {
            changes.retain(|_, authors| *authors != 0);
            let values: Vec<f64> = changes.keys().map(|value| value.0).collect();
            let take = sql(include_str!("ranks_take.sql")).bind("metric", &metric).bind("values", values);
            // Each run of values goes by its lowest. The last takes all that are lower still.
            let mut runs: BTreeMap<Value, BTreeMap<Value, i64>> = BTreeMap::new();
            for row in take.run(transaction).await? {
                let at_least: Vec<i32> = row.get("at_least");
                let authors = at_least
                    .iter()
                    .zip([&0].into_iter().chain(&at_least))
                    .map(|(these, higher)| i64::from(these - higher));
                let values = row.get::<_, Vec<f64>>("values").into_iter().map(Value);
                runs.insert(Value(row.get("least_value")), values.zip(authors).collect());
            }
            let last = runs.keys().next_back().copied().unwrap_or_default();
            for (value, authors) in changes {
                let run = runs.range(value..).next().map_or(last, |(&lowest, _)| lowest);
                *runs.entry(run).or_default().entry(value).or_default() += authors;
            }
            for run in runs.into_values() {
                let run: Vec<(Value, i64)> = run.into_iter().filter(|&(_, authors)| authors != 0).collect();
                if run.iter().any(|&(_, authors)| authors < 0) {
                    return Ok(false);
                }
                let parts = run.len().div_ceil(VALUES_IN_A_ROW).max(1);
                run.chunks(run.len().div_ceil(parts).max(1)).try_for_each(|part| push(&mut rows, &metric, part))?;
            }
        }
        rows.send(transaction).await.map(|()| true)
    }
}

fn push(rows: &mut Rows, metric: &str, run: &[(Value, i64)]) -> Result<()> {
    let values: Vec<f64> = run.iter().map(|(value, _)| value.0).collect();
    let running_sum = |sum: &mut i32, &(_, authors): &(Value, i64)| {
        *sum += authors as i32;
        Some(*sum)
    };
    let at_least: Vec<i32> = run.iter().scan(0, running_sum).collect();
    rows.push(cells![metric, values, at_least, least_value = values.last()])
}

/// Most authors have the same figures as many others, so each set of figures is looked at once.
fn alike<'a>(query: impl Into<Template>, columns: &[&'static str], authors: &'a Keys) -> Script<'a> {
    let with = "WITH alike AS (SELECT {columns}, count(*) AS authors FROM lotka.profiles \
                WHERE $authors IS NULL OR author = ANY ($authors) GROUP BY {columns}) ";
    let query = Template::new(with).fill("columns", Template::join(columns.iter().copied(), ", ")).append(query);
    sql(query).bind("authors", authors.listed())
}

fn of_columns(authors: &Keys) -> Script<'_> {
    let metrics = Metric::ALL.into_iter().filter(|metric| metric.is_column()).map(Metric::name);
    let columns: Vec<&str> = metrics.filter(|name| !C_SCORE_TERMS.contains(name)).chain(C_SCORE_TERMS).collect();
    alike(value_counts(&columns, "alike", "sum(authors)"), &columns, authors)
}

fn of_c_scores(authors: &Keys) -> Script<'_> {
    let counts = ", peaks AS MATERIALIZED (SELECT c_score_peaks AS peak FROM lotka.warehouse) \
                  SELECT 'c_score' AS metric, {c_score} AS value, sum(authors) AS authors FROM alike GROUP BY 2";
    alike(counts, &C_SCORE_TERMS, authors)
}
