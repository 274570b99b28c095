//! What `lotka teams list` shows.

use std::collections::HashMap;
use std::fmt;

use anyhow::Result;
use serde::Serialize;
use tokio_postgres::Transaction;
use utoipa::ToSchema;

use super::lists;
pub use super::lists::UnknownTeam;
use super::lookup::Lookup;
use crate::domain::spreadsheet::guarded;
use crate::domain::team::{Candidate, Doubt, Period};

/// A team's list.
#[derive(Serialize, ToSchema)]
#[schema(as = TeamList)]
pub struct Listed {
    /// The team's id.
    id: String,
    /// Its name.
    name: String,
    #[serde(skip)]
    size: String,
    /// Each has `author` as it was written, `from_year`, `to_year`, and the author's `id`, `name` and `articles`.
    #[schema(value_type = Vec<Object>)]
    members: Vec<Row<Candidate>>,
    /// Those who are no one author. Each has `author`, the years, a `reason` (`unknown` or `ambiguous`) and `candidates`.
    #[schema(value_type = Vec<Object>)]
    waiting: Vec<Row<Doubt>>,
}

#[derive(Serialize)]
struct Row<T> {
    /// As it was written.
    author: String,
    #[serde(flatten)]
    period: Period,
    #[serde(flatten)]
    found: T,
}

/// All teams, or the one with this id or name.
pub async fn of(tx: &Transaction<'_>, team: Option<&str>) -> Result<Vec<Listed>> {
    let mut teams = lists::read(tx).await?;
    if let Some(wanted) = team.map(|team| lists::id_of(&teams, team)).transpose()? {
        teams.retain(|id, _| *id == wanted);
    }
    let (lookup, everyone) = (Lookup { tx, has_indexes: true }, teams.values().flat_map(|team| &team.members));
    let authors = lookup.describe(everyone.clone().filter_map(|(_, author)| *author).collect()).await?;
    let authors: HashMap<i32, Candidate> = authors.into_iter().map(|author| (author.key, author.shown)).collect();
    let found = |author: &Option<i32>| authors.get(&(*author)?).cloned();
    let waiting = everyone.filter(|(_, author)| found(author).is_none()).map(|(member, _)| &*member.text);
    let mut doubts = lookup.doubts(&Vec::from_iter(waiting)).await?.into_iter();
    let list = |(id, team): (String, lists::Team)| {
        let (size, mut members, mut waiting) = (team.size(), Vec::new(), Vec::new());
        for (lists::Member { text: author, period }, key) in team.members {
            match found(&key) {
                Some(found) => members.push(Row { author, period, found }),
                None => waiting.extend(doubts.next().map(|found| Row { author, period, found })),
            }
        }
        members.sort_by(|one, other| (&one.found.id, one.period).cmp(&(&other.found.id, other.period)));
        Listed { id, name: team.name, size, members, waiting }
    };
    Ok(teams.into_iter().map(list).collect())
}

/// A table that `lotka load` takes. It has the ids as they were written, since an ORCID holds in any warehouse.
pub fn as_table(teams: &[Listed]) -> Result<String> {
    let mut table = csv::Writer::from_writer(Vec::new());
    table.write_record(["team", "author", "from_year", "to_year"])?;
    for team in teams {
        let members = team.members.iter().map(|row| (&row.author, row.period));
        for (author, period) in members.chain(team.waiting.iter().map(|row| (&row.author, row.period))) {
            table.serialize((guarded(&team.name), guarded(author), period.from_year, period.to_year))?;
        }
    }
    Ok(String::from_utf8(table.into_inner()?)?)
}

impl fmt::Display for Listed {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} ({}): {}", self.name, self.id, self.size)?;
        for Row { author, period, found } in &self.members {
            let listed = if *author == found.id { String::new() } else { format!(", listed as {author}") };
            write!(out, "\n  {found}, {period}{listed}")?;
        }
        let wait =
            |Row { author, period, found }: &Row<Doubt>| write!(out, "\n  Waiting, {period}: {author:?} {found}");
        self.waiting.iter().try_for_each(wait)
    }
}
