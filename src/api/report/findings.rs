//! Gathers everything that a report says.

use std::sync::Arc;
use std::time::SystemTime;

use rust_decimal::Decimal;
use serde_json::Value;

use super::answers::{Answers, count, items, text};
use super::maps::{self, Map};
use super::words;
use crate::api::app::App;
use crate::api::problem::Problem;
use crate::domain::field::Field;
use crate::domain::scope::Scope;
use crate::domain::thesaurus::Vocabulary;
use crate::query::doubts::{self, Doubted};
use crate::query::selection::Selection;
use crate::query::statistics;

/// The lowest rank that is listed, of authors and organisations, and of the other units.
const LONG_LIST: usize = 20;
const SHORT_LIST: usize = 10;
/// The rows that a tie at the edge may add.
const ROOM_FOR_A_TIE: usize = 10;
const DECISIONS_LISTED: usize = 100;

/// Each `Value` is a route's answer, or a row of one.
pub struct Findings {
    pub scope: Arc<Scope>,
    /// Its conditions in words; empty for the whole collection.
    pub conditions: String,
    /// Whose people the authors are, if they are not everyone.
    pub members: String,
    /// The parameters that give this report again.
    pub query: String,
    pub date: String,
    pub overview: Value,
    /// The articles in scope that no source gives a citation count.
    pub uncounted: i64,
    pub years: Vec<Value>,
    pub authors: Ranking,
    pub doubted: Doubted,
    pub organizations: Ranking,
    pub countries: Ranking,
    pub journals: Ranking,
    pub maps: Vec<Map>,
    pub sources: Vec<Value>,
    pub overlap: Value,
    /// The newest page of them.
    pub decisions: Value,
    pub thesaurus_rules: i64,
}

/// The top by number of articles.
pub struct Ranking {
    pub rows: Vec<Value>,
    pub population: i64,
    /// A tie is never split, so one at the edge that is too large is left out whole.
    pub unlisted_tie: Option<Tie>,
}

pub struct Tie {
    pub rank: i64,
    pub size: i64,
    pub publications: i64,
}

impl Findings {
    pub async fn of(app: &App, selection: &Selection, given: &str) -> Result<Self, Problem> {
        let answers = Answers::new(app);
        let query = keeping(given, |name| name != "title");
        // Only a ranking of authors has members.
        let scope = keeping(&query, |name| Field::with_members().all(|(_, members, _)| members != name));
        let authors = top(&answers, &format!("top-authors?{query}&ranks=false"), LONG_LIST).await?;
        let ids = authors.rows.iter().map(|row| text(&row["id"]).to_owned()).collect();
        let rules = Vocabulary::ALL.map(|of| selection.collection.thesaurus(of).rules().len() as i64);
        let sources = answers.rows("sources?").await?;
        Ok(Self {
            overview: answers.get(&format!("stats/overview?{scope}&intervals=true")).await?,
            uncounted: selection.compute(0, statistics::overview::without_reported_count).await?,
            years: answers.rows(&format!("stats/annual-production?{scope}")).await?,
            doubted: doubts::among(&app.reader, ids).await?,
            organizations: top(&answers, &format!("top-organizations?{scope}"), LONG_LIST).await?,
            countries: top(&answers, &format!("top-countries?{scope}"), SHORT_LIST).await?,
            journals: top(&answers, &format!("top-journals?{scope}"), SHORT_LIST).await?,
            maps: maps::all(app, selection).await?,
            overlap: answers.get(&format!("sources/overlap?{scope}")).await?,
            decisions: answers.get(&format!("decisions?limit={DECISIONS_LISTED}")).await?,
            thesaurus_rules: rules.iter().sum(),
            conditions: words::scope(selection, &sources),
            members: words::members(selection),
            scope: selection.scope.clone(),
            date: words::date(&humantime::format_rfc3339_seconds(SystemTime::now()).to_string()),
            authors,
            sources,
            query,
        })
    }

    /// Or else a zero would pass for a fact, since some sources give no counts.
    pub fn has_citations(&self) -> bool {
        count(&self.overview["citations"]) > 0
    }

    /// Likewise for one author or unit.
    pub fn lacks_counts(&self, row: &Value) -> bool {
        self.uncounted > 0 && row["citations"] == 0 && row["impact"]["scored"] == 0
    }
}

fn keeping(query: &str, is_kept: impl Fn(&str) -> bool) -> String {
    let pairs = form_urlencoded::parse(query.as_bytes()).filter(|(name, _)| is_kept(name));
    form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish()
}

async fn top(answers: &Answers, path: &str, lowest_rank: usize) -> Result<Ranking, Problem> {
    let most = lowest_rank + ROOM_FOR_A_TIE;
    let page = answers.get(&format!("{path}&percent=100&intervals=true&limit={}", most + 1)).await?;
    let mut rows = items(&page["results"]).to_vec();
    rows.retain(|row| count(&row["rank"]) <= lowest_rank as i64);
    let population = count(&page["meta"]["population"]);
    let Some(edge) = rows.get(most) else { return Ok(Ranking { rows, population, unlisted_tie: None }) };

    let (rank, publications) = (count(&edge["rank"]), count(&edge["publications"]));
    rows.retain(|row| row["rank"] != rank);
    // The share whose cutoff is that rank has all who tie there.
    let percent = (Decimal::from(100 * rank) / Decimal::from(population)).trunc_with_scale(12);
    let within = count(&answers.get(&format!("{path}&percent={percent}&limit=1")).await?["meta"]["count"]);
    Ok(Ranking { unlisted_tie: Some(Tie { rank, size: within - rows.len() as i64, publications }), rows, population })
}
