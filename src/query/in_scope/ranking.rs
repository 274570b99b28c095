//! The top authors in a scope.

use futures_util::stream;
use rust_decimal::Decimal;
use sqlx::Row;

use super::articles::ScopedArticles;
use super::authors::ScopedAuthors;
use crate::domain::Versioned;
use crate::domain::scope::Scope;
use crate::figures::{Metric, Rankings};
use crate::query::authors::{Cutoff, RankedAuthor};
use crate::query::download::Download;
use crate::query::listing::{Listed, Page, Position};
use crate::store::statement::{Effort, Statement};
use crate::store::{Reader, Snapshot};

const DOWNLOAD_BATCH: usize = 500;

#[derive(Clone)]
pub struct Ranking {
    pub percent: Decimal,
    pub by: Metric,
    pub scope: Scope,
    pub as_of: i32,
    pub min_publications: i32,
}

/// Some of a ranking, ready to be described.
struct RankedPart {
    snapshot: Snapshot,
    scoped: ScopedAuthors,
    by: Metric,
}

impl Ranking {
    /// The page's items are the authors' keys.
    async fn part(
        &self,
        mut snapshot: Snapshot,
        after: Option<Position>,
        limit: usize,
    ) -> sqlx::Result<Versioned<(Page<i32, Cutoff>, RankedPart)>> {
        let articles = ScopedArticles::read(&mut snapshot, &self.scope, None).await?;
        let (version, basis) = (snapshot.version.clone(), self.scope.citation_basis());
        let Self { percent, by, scope, as_of, min_publications } = self.clone();
        let rank = move || {
            let collection = articles.into_collection(&scope)?;
            let rankings = Rankings::of(&collection, as_of, min_publications);
            let (population, cutoff) = (rankings.population(), cutoff(rankings.population(), percent));
            let (top, unranked) = rankings.top(by, cutoff);
            let head = Cutoff { population: population as i64, cutoff: cutoff as i64, unranked: unranked as i64 };
            Ok::<_, sqlx::Error>((collection, rankings, top, head))
        };
        let (collection, rankings, top, head) = snapshot.turn().compute(rank).await?;

        let Position(after_value, after_id) = after.unwrap_or(Position::START);
        let (sort_values, authors): (Vec<f64>, Vec<i32>) =
            candidates(&top, -after_value, limit).iter().map(|&(value, author)| (-value, author)).unzip();
        let order = Statement::new(include_str!("order.sql")).bind("authors", authors).bind("sort_values", sort_values);
        // One row more than asked for shows whether the list goes on.
        let order = order.bind("after_value", after_value).bind("after_id", after_id).bind("limit", limit as i64 + 1);
        let rows = snapshot.rows(order).await?;
        let items: Vec<i32> = rows.iter().take(limit).map(|row| row.get("author")).collect();
        let last = (rows.len() > limit).then(|| &rows[limit - 1]);
        let continues_after = last.map(|last| Position(last.get("sort_value"), last.get("id")));

        let page = Page { head, count: top.len() as i64, items, continues_after };
        let keys = page.items.clone();
        let describe = move || ScopedAuthors::new(collection, Some(rankings), &keys, as_of, basis);
        let scoped = snapshot.turn().compute(describe).await;
        Ok(Versioned { version, value: (page, RankedPart { snapshot, scoped, by }) })
    }
}

/// `population` × `percent` / 100, rounded up. In whole numbers, since a `Decimal` may round first.
fn cutoff(population: usize, percent: Decimal) -> usize {
    (population as u128 * percent.mantissa().unsigned_abs()).div_ceil(10_u128.pow(percent.scale() + 2)) as usize
}

/// Whole ties, from those who have `value` until more than `limit` others are in.
fn candidates(top: &[(f64, i32)], value: f64, limit: usize) -> &[(f64, i32)] {
    let onward = &top[top.partition_point(|better| better.0 > value)..];
    let tied = onward.partition_point(|equal| equal.0 == value);
    onward.get(tied + limit).map_or(onward, |edge| &onward[..onward.partition_point(|one| one.0 >= edge.0)])
}

impl RankedPart {
    async fn next_batch(&mut self, keys: &mut std::vec::IntoIter<i32>) -> sqlx::Result<Vec<RankedAuthor>> {
        let batch: Vec<i32> = keys.take(DOWNLOAD_BATCH).collect();
        self.ranked(&batch).await
    }

    async fn ranked(&mut self, keys: &[i32]) -> sqlx::Result<Vec<RankedAuthor>> {
        let authors = self.scoped.authors(&mut self.snapshot, keys).await?;
        let rank = |key| self.scoped.rank(key, self.by).expect("only those with a value are listed");
        Ok(authors.into_iter().zip(keys).map(|(author, &key)| RankedAuthor { rank: rank(key), author }).collect())
    }
}

impl Listed for Ranking {
    type Item = RankedAuthor;
    type Head = Cutoff;

    async fn page(
        &self,
        reader: &Reader,
        after: Option<Position>,
        limit: usize,
    ) -> sqlx::Result<Versioned<Option<Page<RankedAuthor, Cutoff>>>> {
        let after = &after;
        let read = |snapshot| async move {
            let Versioned { version, value: (page, mut part) } = self.part(snapshot, after.clone(), limit).await?;
            let Page { head, count, items, continues_after } = page;
            let page = Page { head, count, items: part.ranked(&items).await?, continues_after };
            Ok(Versioned { version, value: Some(page) })
        };
        reader.in_snapshot(Effort::Heavy, read).await
    }

    async fn download(
        &self,
        reader: &Reader,
        after: Option<Position>,
    ) -> sqlx::Result<Option<Versioned<Download<RankedAuthor>>>> {
        let after = &after;
        let begin = |snapshot| async move {
            let Versioned { version, value: (page, mut part) } =
                self.part(snapshot, after.clone(), i32::MAX as usize).await?;
            let mut keys = page.items.into_iter();
            let first = part.next_batch(&mut keys).await?;
            part.snapshot.outlast_turn().await?;
            let rest = stream::try_unfold((part, keys), async |(mut part, mut keys)| {
                Ok(if keys.len() == 0 { None } else { Some((part.next_batch(&mut keys).await?, (part, keys))) })
            });
            Ok(Some(Versioned { version, value: Download::new(page.count, first, rest) }))
        };
        reader.in_snapshot(Effort::Heavy, begin).await
    }
}
