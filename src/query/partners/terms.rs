//! The terms that a subject is compared by: the keywords of its articles, and the works that they cite.

use std::cmp::Reverse;

use sqlx::Row;

use crate::columns::{Block, Columns, Slots};
use crate::domain::article_set::ArticleSet;
use crate::domain::field::Field;
use crate::domain::partner::PartnerBasis;
use crate::domain::unit::UnitKind;
use crate::query::selection::Selection;
use crate::store::statement::{Effort, Statement};

pub const KEYWORDS: UnitKind = UnitKind::Of(Field::Keyword);
const MOST_ARTICLES: usize = 1000;
/// The most uses of keywords that are followed, and the most citations. The terms that are most the subject's own go
/// first, so those that are left out are common ones that it seldom has.
const MOST_USES: i64 = 250_000;
/// As PostgreSQL sends it, in its term's list and in its article's, with a share of its term.
const BYTES_FOR_A_USE: usize = 48;
const LATEST: &str = "SELECT data_version, ARRAY(\
                          SELECT key FROM lotka.articles WHERE key = ANY ($articles) ORDER BY year DESC NULLS LAST, id LIMIT $most\
                      ) AS latest FROM lotka.warehouse";
const NOT_TAKEN: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub enum Kind {
    Keyword(u32),
    /// An article's key, or that of a node outside the collection.
    Reference(i64),
}

pub struct Term {
    pub kind: Kind,
    /// How many of the compared articles have it.
    pub own: u32,
    /// All that have it in the collection.
    pub articles: Vec<u32>,
}

pub fn most_bytes(columns: &Columns) -> usize {
    let articles = columns.citations.len();
    BYTES_FOR_A_USE * (2 * MOST_USES as usize).min(100 * articles) + 2 * size_of::<u32>() * articles
}

/// Whether any article has a keyword or cites a work.
pub async fn are_known(selection: &Selection) -> sqlx::Result<bool> {
    if selection.compute(0, |selection| selection.collection.present(Field::Keyword).next().is_some()).await? {
        return Ok(true);
    }
    let sql = "SELECT data_version, {has_links} AS exists FROM lotka.warehouse";
    selection.engine.reader.fetch(Statement::new(sql).needing(Effort::Lookup)).await?.value[0].try_get("exists")
}

/// Those of the latest of these articles that are in scope, in an order that no order of loading changes.
pub async fn of(selection: &Selection, articles: &ArticleSet) -> sqlx::Result<(Vec<Term>, PartnerBasis)> {
    let reader = &selection.engine.reader;
    let mut keys: Vec<i32> = articles.clone().and(selection.articles()).keys().collect();
    let subject_articles = keys.len() as i64;
    if keys.len() > MOST_ARTICLES {
        let latest = Statement::new(LATEST).bind("articles", &keys).bind("most", MOST_ARTICLES as i64);
        keys = reader.fetch(latest.needing(Effort::Heavy)).await?.value[0].try_get("latest")?;
    }
    let (mut terms, keywords_left_out) = selection.compute(0, |selection| keywords(selection, &keys)).await?;

    let references = Statement::new(include_str!("references.sql")).bind("articles", &keys).bind("most", MOST_USES);
    let rows = reader.fetch(references).await?.value;
    for row in &rows {
        let Some(work) = row.try_get("work")? else { continue };
        let articles = row.try_get::<Vec<i32>, _>("citers")?.into_iter().map(|key| key as u32).collect();
        terms.push(Term { kind: Kind::Reference(work), own: row.try_get::<i64, _>("own")? as u32, articles });
    }
    let terms_left_out = keywords_left_out as i64 + rows[0].try_get::<i64, _>("left_out")?;
    Ok((terms, PartnerBasis { subject_articles, compared_articles: keys.len() as i64, terms_left_out, candidates: 0 }))
}

/// With the number that were left out.
fn keywords(selection: &Selection, keys: &[i32]) -> (Vec<Term>, usize) {
    let (collection, columns) = (&selection.collection, selection.columns());
    let mut compared = columns.no_articles();
    compared.0.extend(keys.iter().map(|&key| key as usize));
    let (own, uses) = (columns.count(KEYWORDS, &compared), collection.counts(Field::Keyword));
    let mut shared: Vec<usize> = (0..own.len()).filter(|&at| own[at] > 0 && uses[at] > own[at]).collect();
    let share = |at: usize| (f64::from(own[at]) / f64::from(uses[at])).to_bits();
    shared.sort_unstable_by_key(|&at| (Reverse((share(at), own[at])), collection.id(Field::Keyword, at as u32)));

    let (mut terms, mut places, mut total) = (Vec::new(), vec![NOT_TAKEN; own.len()], 0);
    for &at in &shared {
        total += i64::from(uses[at]);
        if total <= MOST_USES {
            places[at] = terms.len() as u32;
            let articles = Vec::with_capacity(uses[at] as usize);
            terms.push(Term { kind: Kind::Keyword(at as u32), own: own[at], articles });
        }
    }
    let gather = |found: &mut Vec<(u32, u32)>, first: usize, block: &Block, _: Slots| {
        let pairs = block.column(KEYWORDS).pairs().map(|(slot, number)| (places[number as usize], slot));
        found.extend(
            pairs.filter(|pair| pair.0 != NOT_TAKEN).map(|(place, slot)| (place, first as u32 + u32::from(slot))),
        );
    };
    for (place, article) in columns.fold_blocks(&columns.all, Vec::new, gather).into_iter().flatten() {
        terms[place as usize].articles.push(article);
    }
    let left_out = shared.len() - terms.len();
    (terms, left_out)
}
