//! The totals of the collection, of each journal and of each category, kept up by adding what a change makes of them.
//!
//! query/statistics/overview.rs counts the same for a scope.

use std::collections::BTreeMap;

use anyhow::Result;
use foldhash::HashMap;
use tokio_postgres::Transaction;

use super::change_set::{ChangeSet, Keys};
use crate::columns::Entry;
use crate::domain::field::Field;
use crate::store::script::sql;

#[derive(Default)]
pub struct Difference {
    /// It is the whole collection, and takes the place of the stored totals.
    pub is_whole: bool,
    /// Articles and citations.
    years: BTreeMap<Option<i32>, (i64, i64)>,
    single_authored: i64,
    without_country: i64,
    international: i64,
    synthetic: i64,
    checked_years: i64,
    late_years: i64,
    /// The same for those that the articles are or were in.
    journals: HashMap<String, (i64, i64)>,
    categories: HashMap<String, (i64, i64)>,
}

impl Difference {
    pub fn new(is_whole: bool) -> Self {
        Self { is_whole, ..Self::default() }
    }

    /// `sign` is 1 to add the article, and -1 to take it out.
    pub fn count(&mut self, article: &Entry, sign: i64) {
        let add = |(articles, citations): &mut (i64, i64)| {
            *articles += sign;
            *citations += sign * i64::from(article.citations);
        };
        add(self.years.entry(article.year).or_default());
        for (field, totals) in [(Field::Journal, &mut self.journals), (Field::Category, &mut self.categories)] {
            article.texts(field).for_each(|id| add(totals.entry(id.to_owned()).or_default()));
        }
        let countries = article.texts(Field::Country).count();
        self.single_authored += sign * i64::from(article.last_position() == 1);
        self.without_country += sign * i64::from(countries == 0);
        self.international += sign * i64::from(countries > 1);
        self.synthetic += sign * i64::from(article.is_synthetic);
        self.checked_years += sign * i64::from(article.is_year_late.is_some());
        self.late_years += sign * i64::from(article.is_year_late == Some(true));
    }
}

/// Adds to `changes` the journals and categories that the articles are or were in.
pub async fn update_for_articles(
    transaction: &Transaction<'_>,
    difference: &Difference,
    changes: &mut ChangeSet,
) -> Result<()> {
    for (table, is_filed, totals, changed) in [
        ("lotka.journals", "journal = t.id", &difference.journals, &mut changes.journals),
        ("lotka.categories", "categories && ARRAY[t.id]", &difference.categories, &mut changes.categories),
    ] {
        changed.add(totals.keys().cloned());
        let (ids, articles, citations): (Vec<_>, Vec<_>, Vec<_>) =
            totals.iter().map(|(id, &(articles, citations))| (id.as_str(), articles, citations)).collect();
        let update = sql(include_str!("totals_of_each.sql"))
            .fill("table", table)
            .fill("is_filed", is_filed)
            .bind("is_whole", difference.is_whole)
            .bind("changed", changed.listed())
            .bind("ids", ids)
            .bind("articles", articles)
            .bind("citations", citations);
        update.run(transaction).await?;
    }
    let (years, articles, citations): (Vec<_>, Vec<_>, Vec<_>) =
        difference.years.iter().map(|(&year, &(articles, citations))| (year, articles, citations)).collect();
    sql(include_str!("totals_of_articles.sql"))
        .bind("is_whole", difference.is_whole)
        .bind("years", years)
        .bind("articles", articles)
        .bind("citations", citations)
        .bind("single_authored", difference.single_authored)
        .bind("without_country", difference.without_country)
        .bind("international", difference.international)
        .bind("synthetic", difference.synthetic)
        .bind("checked_years", difference.checked_years)
        .bind("late_years", difference.late_years)
        .run(transaction)
        .await
        .map(drop)
}

/// Adds these authors' profiles to the totals, or with a `sign` of -1 takes them out.
pub async fn count_authors(transaction: &Transaction<'_>, authors: &Keys, sign: i64) -> Result<()> {
    let script = match (authors, sign) {
        (Keys::All, ..0) => {
            "DELETE FROM lotka.careers;\nUPDATE lotka.warehouse SET authors = 0, authorships = 0, single_authors = 0"
        }
        _ => include_str!("totals_of_authors.sql"),
    };
    sql(script).bind("authors", authors.listed()).bind("sign", sign).run(transaction).await.map(drop)
}
