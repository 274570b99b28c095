//! A breadth-first search of PostgreSQL's co-author arrays from both ends, one query for each ring.
//! In a scope, the rings come from the columns. It keeps one number for each author reached, and no edge.

use std::collections::{HashMap, HashSet};

use sqlx::types::Json;
use sqlx::{FromRow, Row};

use crate::domain::Versioned;
use crate::domain::article::AuthorName;
use crate::domain::unit::UnitKind;
use crate::figures::Coauthors;
use crate::network::path::{Chain, PathQuestion};
use crate::query::selection::Selection;
use crate::store::Snapshot;
use crate::store::statement::Statement;

/// The search from one end.
struct Side {
    distances: HashMap<i32, i32>,
    /// Everyone at the greatest distance so far, which is `reach`.
    frontier: Vec<i32>,
    reach: i32,
}

impl Side {
    fn at(author: i32) -> Self {
        Self { distances: HashMap::from([(author, 0)]), frontier: vec![author], reach: 0 }
    }

    async fn grow(&mut self, snapshot: &mut Snapshot, selection: Option<&Selection>) -> sqlx::Result<()> {
        self.frontier = coauthors(snapshot, selection, &self.frontier).await?;
        self.reach += 1;
        self.frontier.retain(|&author| *self.distances.entry(author).or_insert(self.reach) == self.reach);
        Ok(())
    }

    fn those_at(&self, distance: i32, mut authors: Vec<i32>) -> Vec<i32> {
        authors.retain(|author| self.distances.get(author) == Some(&distance));
        authors
    }
}

pub async fn chain(
    mut snapshot: Snapshot,
    question: &PathQuestion,
    selection: Option<&Selection>,
) -> sqlx::Result<Versioned<Option<Chain>>> {
    let snapshot = &mut snapshot;
    let version = snapshot.version.clone();
    // The request is then run again.
    if selection.is_some_and(|selection| selection.collection.version() != version) {
        return Ok(Versioned { version, value: Some(Chain::default()) });
    }
    let ends = "SELECT (SELECT author FROM lotka.profiles WHERE id = $from), (SELECT author FROM lotka.profiles WHERE id = $to)";
    let ends = snapshot.rows(Statement::new(ends).bind("from", &question.from).bind("to", &question.to)).await?;
    let (Some(start), Some(goal)) = FromRow::from_row(&ends[0])? else { return Ok(Versioned { version, value: None }) };

    let (distance, keys) = first_shortest_path(snapshot, selection, start, goal, question.max_hops).await?;
    let mut chain = Chain { distance, ..Chain::default() };
    for row in snapshot
        .rows(Statement::new(include_str!("queries/chain.sql")).within(&question.scope).bind("keys", keys))
        .await?
    {
        chain.authors.push(AuthorName::from_row(&row)?);
        chain.articles.extend(row.try_get::<Option<Json<_>>, _>("articles")?.map(|articles| articles.0));
    }
    Ok(Versioned { version, value: Some(chain) })
}

/// Its length if there is one at all, and the path if that is within `max_hops`.
async fn first_shortest_path(
    snapshot: &mut Snapshot,
    selection: Option<&Selection>,
    start: i32,
    goal: i32,
    max_hops: i32,
) -> sqlx::Result<(Option<i32>, Vec<i32>)> {
    let (mut ahead, mut behind) = (Side::at(start), Side::at(goal));
    let mut on_a_path = loop {
        let meeting = behind.those_at(behind.reach, ahead.frontier.clone());
        if !meeting.is_empty() {
            break meeting;
        }
        if ahead.frontier.is_empty() || behind.frontier.is_empty() {
            return Ok((None, Vec::new()));
        }
        if ahead.frontier.len() <= behind.frontier.len() { &mut ahead } else { &mut behind }
            .grow(snapshot, selection)
            .await?;
    };

    let length = ahead.reach + behind.reach;
    if length > max_hops {
        return Ok((Some(length), Vec::new()));
    }
    // Give those between the start and the meeting their distance to the goal too, if they are on a shortest path.
    for distance in (1..ahead.reach).rev() {
        on_a_path = ahead.those_at(distance, coauthors(snapshot, selection, &on_a_path).await?);
        behind.distances.extend(on_a_path.iter().map(|&author| (author, length - distance)));
    }
    let mut path = vec![start];
    for left in (0..length).rev() {
        let nearer = behind.those_at(left, coauthors(snapshot, selection, &path[path.len() - 1..]).await?);
        let lowest = "SELECT author FROM lotka.profiles WHERE author = ANY ($keys) ORDER BY id || '' LIMIT 1";
        path.push(snapshot.rows(Statement::new(lowest).bind("keys", nearer)).await?[0].try_get(0)?);
    }
    Ok((Some(length), path))
}

async fn coauthors(snapshot: &mut Snapshot, selection: Option<&Selection>, authors: &[i32]) -> sqlx::Result<Vec<i32>> {
    if let Some(selection) = selection {
        let (selection, authors) = (selection.clone(), authors.to_vec());
        let in_scope = move || {
            let careers = selection.careers(UnitKind::Author);
            let of_each = authors.iter().filter_map(|&author| careers.with(author as u32, Coauthors::of));
            of_each.flat_map(|coauthors| coauthors.keys).collect::<HashSet<_>>().into_iter().collect()
        };
        return Ok(snapshot.turn().compute(in_scope).await);
    }
    let sql = "SELECT ARRAY(SELECT DISTINCT unnest(coauthor_keys) FROM lotka.profiles WHERE author = ANY ($keys))";
    snapshot.rows(Statement::new(sql).bind("keys", authors)).await?[0].try_get(0)
}
