//! Keeps each team's list, and which author each member now is.

mod doubts;
pub mod listing;
mod lists;
mod lookup;
mod requests;
mod tables;

use std::collections::BTreeSet;

use anyhow::Result;
use tokio_postgres::Transaction;

use super::curation::requests::some_of;
use super::report::Report;
use crate::derive::change_set::ChangeSet;
use crate::domain::team::Membership;
use crate::store::script::sql;
use crate::store::stages::with_nested_loops;
use lists::{Member, Teams};
use lookup::{Lookup, source_id};
pub use requests::{Request, YEARS};

/// Past this many changed articles, looking up every member is quicker than finding those who may have moved.
const FOLLOWED_UP_TO: i64 = 5_000;
const IDS_THAT_MOVED: &str = "SELECT id FROM lotka.authors WHERE key = ANY ($authors) \
                              UNION SELECT unnest(array_remove(source_ids || orcid, NULL)) FROM lotka.authorships \
                              WHERE article = ANY ($articles)";
const ARTICLES: &str = "SELECT DISTINCT article FROM lotka.authorships WHERE author = ANY ($authors)";

/// Runs once people are grouped, and before anything is derived.
pub(super) async fn update(
    tx: &Transaction<'_>,
    is_first_load: bool,
    rows: Vec<(usize, i64, Membership)>,
    request: Option<&Request>,
    changes: &mut ChangeSet,
    report: &mut Report,
) -> Result<()> {
    let before = lists::read(tx).await?;
    if before.is_empty() && rows.is_empty() && request.is_none() {
        return Ok(());
    }
    let updating = async {
        let lookup = Lookup { tx, has_indexes: !is_first_load };
        let mut teams = before.clone();
        let places = tables::take(&mut teams, rows, report)?;
        follow(&lookup, &mut teams, changes, report).await?;
        tables::report_waiting(&lookup, &teams, places, report).await?;
        if let Some(request) = request {
            report.notes.push(request.apply(&lookup, &mut teams).await?);
        }
        changes.has_new_rules |= teams != before;
        let authors = lists::write(tx, &before, &teams).await?;
        if !authors.is_empty() && !changes.bylines.is_all() {
            changes.bylines.add(sql(ARTICLES).bind("authors", authors).column::<i32>(tx).await?);
        }
        Ok(())
    };
    with_nested_loops(tx, !is_first_load, updating).await
}

/// Looks up those who wait, and those whom this load may have made someone else.
async fn follow(lookup: &Lookup<'_>, teams: &mut Teams, changes: &ChangeSet, report: &mut Report) -> Result<()> {
    let is_small = changes.bylines.count().max(changes.authors.count()) <= FOLLOWED_UP_TO && !changes.has_new_rules;
    let moved = match changes.authors.listed().filter(|_| is_small) {
        Some(authors) => {
            let ids = sql(IDS_THAT_MOVED).bind("authors", authors).bind("articles", changes.bylines.listed());
            Some((authors, BTreeSet::<String>::from_iter(ids.column(lookup.tx).await?)))
        }
        None => None,
    };
    let is_due = |member: &Member, author: Option<i32>| {
        let (Some(author), Some((authors, ids))) = (author, &moved) else { return true };
        authors.binary_search(&author).is_ok()
            || ids.contains(&member.text)
            || source_id(&member.text).is_some_and(|id| ids.contains(&id))
    };
    let members = teams.values_mut().flat_map(|team| &mut team.members);
    let due: Vec<_> = members.filter(|(member, author)| is_due(member, **author)).collect();
    let found = lookup.authors(due.iter().map(|(member, _)| &*member.text)).await?;
    let mut lost = BTreeSet::new();
    for (member, author) in due {
        let now = found.only(&member.text);
        if std::mem::replace(author, now).is_some() && now.is_none() {
            lost.insert(&*member.text);
        }
    }
    if !lost.is_empty() {
        let lost = some_of(&Vec::from_iter(lost));
        report.notes.push(format!("These members of teams no longer fit one author (see `lotka teams list`): {lost}."));
    }
    Ok(())
}
