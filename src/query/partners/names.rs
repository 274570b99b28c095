//! The ids and names of those on a page. The columns have none for authors or references.

use std::collections::HashMap;
use std::ops::Range;

use sqlx::{FromRow, Row};

use crate::domain::partner::{PartnerName, SharedReference};
use crate::domain::unit::UnitKind;
use crate::query::selection::Selection;
use crate::store::required;
use crate::store::statement::Statement;

const AUTHORS: &str = "SELECT data_version, author, p.id, name FROM lotka.warehouse LEFT JOIN lotka.profiles p ON author = ANY ($authors)";

pub struct Ranked {
    pub number: u32,
    pub rank: i64,
    pub score: f64,
    pub named: PartnerName,
}

pub async fn of(selection: &Selection, kind: UnitKind, numbers: Vec<u32>) -> sqlx::Result<HashMap<u32, PartnerName>> {
    if let UnitKind::Of(field) = kind {
        let named = |number| {
            let id = selection.collection.id(field, number);
            (number, PartnerName { id: id.to_owned(), name: selection.collection.name(field, id).to_owned() })
        };
        return Ok(numbers.into_iter().map(named).collect());
    }
    let keys: Vec<i32> = numbers.into_iter().map(|key| key as i32).collect();
    let mut names = HashMap::new();
    for row in &selection.engine.reader.fetch(Statement::new(AUTHORS).bind("authors", keys)).await?.value {
        if let Some(row) = required(row, "id")? {
            names.insert(row.try_get::<i32, _>("author")? as u32, PartnerName::from_row(row)?);
        }
    }
    Ok(names)
}

/// Those in a range of the scores, once those who tie are in order of id.
pub async fn in_order(
    selection: &Selection,
    kind: UnitKind,
    scores: &[(f64, u32)],
    range: Range<usize>,
) -> sqlx::Result<Vec<Ranked>> {
    let (Some(first), Some(last)) = (scores[range.clone()].first(), scores[range.clone()].last()) else {
        return Ok(Vec::new());
    };
    let above = |score: f64| scores.partition_point(|better| better.0 > score);
    let start = above(first.0);
    let tied = &scores[start..scores.partition_point(|one| one.0 >= last.0)];
    let (skipped, mut ordered) = (range.start - start, tied.to_vec());
    if let UnitKind::Of(field) = kind {
        let id = |number| selection.collection.id(field, number);
        ordered.sort_unstable_by(|one, other| other.0.total_cmp(&one.0).then_with(|| id(one.1).cmp(id(other.1))));
        ordered = ordered[skipped..][..range.len()].to_vec();
    } else {
        let (values, keys): (Vec<f64>, Vec<i32>) = tied.iter().map(|&(score, key)| (score, key as i32)).unzip();
        let order = Statement::new(include_str!("../sql/tie_order.sql")).bind("authors", keys).bind("values", values);
        let order = order.bind("skipped", skipped as i64).bind("limit", range.len() as i64);
        let keys: Vec<i32> = selection.engine.reader.fetch(order).await?.value[0].try_get("authors")?;
        ordered = scores[range].iter().zip(keys).map(|(&(score, _), key)| (score, key as u32)).collect();
    }
    let mut names = of(selection, kind, ordered.iter().map(|one| one.1).collect()).await?;
    let ranked = |(score, number)| Ranked {
        number,
        score,
        rank: 1 + above(score) as i64,
        named: names.remove(&number).unwrap_or_default(),
    };
    Ok(ordered.into_iter().map(ranked).collect())
}

pub async fn of_works(selection: &Selection, mut works: Vec<i64>) -> sqlx::Result<HashMap<i64, SharedReference>> {
    works.sort_unstable();
    works.dedup();
    let mut names = HashMap::new();
    for row in
        &selection.engine.reader.fetch(Statement::new(include_str!("works.sql")).bind("works", works)).await?.value
    {
        if let Some(row) = required(row, "id")? {
            names.insert(row.try_get("work")?, SharedReference::from_row(row)?);
        }
    }
    Ok(names)
}
