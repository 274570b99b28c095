//! Turns a merge or split into a decision, or says why it cannot be one.

use std::borrow::Borrow;
use std::collections::HashSet;
use std::time::SystemTime;

use anyhow::{Result, bail, ensure};
use tokio_postgres::Transaction;

use crate::domain::decision::{Action, Authorship, Decision};
use crate::domain::name::Name;
use crate::domain::work::Identifier;
use crate::identity::base_id;
use crate::query::decisions::author_key;
use crate::store::script::sql;

const IDS_SHOWN: usize = 10;
const WAS_MERGED: &str = "SELECT EXISTS (SELECT FROM lotka.redirects WHERE kind = 'author' AND id = $id AND target = $target) \
                          AND NOT EXISTS (SELECT FROM lotka.profiles WHERE id = $id)";
const FREE_ID: &str = "WITH waiting AS (SELECT $base COLLATE \"C\" AS base), \
                       reserved AS (SELECT base FROM waiting WHERE false), {free_ids} SELECT id FROM free WHERE turn = 1";

/// An authorship, with every name by which its article may be asked for.
type Held = (Authorship, Vec<String>);

async fn authorships_of(transaction: &Transaction<'_>, id: &str) -> Result<Vec<Held>> {
    let author = author_key(transaction, id).await?;
    let rows = sql(include_str!("authorships.sql")).bind("author", author).run(transaction).await?;
    let held = rows.iter().map(|row| {
        let authorship = Authorship {
            article: row.get("id"),
            doi: row.get("doi"),
            position: row.get("position"),
            name: Name { family: row.get("family"), given: row.get("given") },
            orcid: row.get("orcid"),
            source_ids: row.get::<_, Option<_>>("source_ids").unwrap_or_default(),
            classic_id: row.get("classic_id"),
        };
        (authorship, row.get("names"))
    });
    Ok(held.collect())
}

fn decision(action: Action, [author, other]: [&str; 2], sides: [Vec<Held>; 2]) -> Decision {
    let [kept, moved] = sides.map(|side| side.into_iter().map(|held| held.0).collect());
    Decision { action, author: author.to_owned(), other: other.to_owned(), decided_at: now(), kept, moved }
}

pub fn now() -> String {
    humantime::format_rfc3339_seconds(SystemTime::now()).to_string()
}

pub async fn merge(transaction: &Transaction<'_>, author: &str, other: &str) -> Result<Decision> {
    ensure!(author != other, "{author} is named twice; a merge takes two authors");
    let sides = [authorships_of(transaction, author).await?, authorships_of(transaction, other).await?];
    let decision = decision(Action::Merge, [author, other], sides);
    let shared = decision.shared_articles();
    ensure!(
        shared.is_empty(),
        "{author} and {other} are on one byline, so they are not one person: {}. If one of them is there by mistake, \
         `lotka authors split` can take the article from them first",
        some_of(&shared)
    );
    Ok(decision)
}

pub async fn split(transaction: &Transaction<'_>, author: &str, lists: &[String]) -> Result<Decision> {
    let held = authorships_of(transaction, author).await?;
    let find = |text: &str| {
        let name = Identifier::of_work(text).map_or_else(|| text.to_owned(), |identifier| identifier.to_string());
        let by_name = || held.iter().position(|(_, names)| names.iter().any(|one| *one == name || one == text));
        held.iter().position(|(authorship, _)| authorship.article == text).or_else(by_name)
    };
    let mut chosen = HashSet::new();
    for list in lists {
        // An id may have a comma in it.
        let is_one = find(list)
            .is_some_and(|at| held[at].1.iter().any(|name| name.matches(',').count() >= list.matches(',').count()));
        let ids: Vec<&str> = if is_one { vec![list] } else { list.split(',').map(str::trim).collect() };
        for id in ids.into_iter().filter(|id| !id.is_empty()) {
            let Some(at) = find(id) else {
                bail!("{id} is not an article of {author}; `lotka authors explain {author}` lists them");
            };
            chosen.insert(at);
        }
    }
    ensure!(!chosen.is_empty(), "--articles names no article");
    ensure!(chosen.len() < held.len(), "those are all the articles of {author}; a split must leave them at least one");

    let mut sides = [Vec::new(), Vec::new()];
    held.into_iter().enumerate().for_each(|(at, one)| sides[usize::from(chosen.contains(&at))].push(one));
    let other = match merged_classic_id(&sides) {
        Some(id) if sql(WAS_MERGED).bind("id", id).bind("target", author).value(transaction).await? => id.to_owned(),
        _ => sql(FREE_ID).bind("base", base_id(&sides[1][0].0.name)).value(transaction).await?,
    };
    Ok(decision(Action::Split, [author, &other], sides))
}

/// The classic id that the authorships which leave have, and no other does.
fn merged_classic_id([kept, moved]: &[Vec<Held>; 2]) -> Option<&str> {
    let id = moved.iter().find_map(|held| held.0.classic_id.as_deref())?;
    let is_other = |held: &Held| held.0.classic_id.as_deref().is_some_and(|other| other != id);
    (!moved.iter().any(is_other) && kept.iter().all(|held| held.0.classic_id.as_deref() != Some(id))).then_some(id)
}

pub fn some_of<T: Borrow<str>>(ids: &[T]) -> String {
    match ids.split_at_checked(IDS_SHOWN) {
        Some((shown, more)) if !more.is_empty() => format!("{} and {} more", shown.join(", "), more.len()),
        _ => ids.join(", "),
    }
}
