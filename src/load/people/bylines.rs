//! The bylines of fused articles, while they wait to be given to people.

use std::collections::HashMap;

use anyhow::Result;
use tokio_postgres::Transaction;

use crate::derive::change_set::ChangeSet;
use crate::domain::name_key::NameKey;
use crate::domain::work::Work;
use crate::load::authorships;
use crate::store::copy::{Rows, cells, unless_empty};
use crate::store::script::sql;

/// Stands for the temporary tables of bylines.sql.
pub struct Bylines(());

impl Bylines {
    pub async fn open(transaction: &Transaction<'_>) -> Result<Self> {
        sql(include_str!("bylines.sql")).run(transaction).await.map(|_| Self(()))
    }

    /// For `push` to fill.
    pub async fn rows(&mut self, transaction: &Transaction<'_>) -> Result<Rows> {
        Rows::of(transaction, "mentions").await
    }

    /// Takes out the authorships of the `outgoing` articles, and remembers whose they were. Each of `formers` has
    /// passed a record to the article at the same position in `heirs`.
    pub async fn vacate(
        &mut self,
        transaction: &Transaction<'_>,
        outgoing: &[i32],
        (formers, heirs): (Vec<i32>, Vec<i32>),
        changes: &mut ChangeSet,
    ) -> Result<()> {
        let vacate = sql(include_str!("vacate.sql")).bind("outgoing", outgoing);
        vacate.bind("formers", formers).bind("heirs", heirs).run(transaction).await?;
        authorships::remove(transaction, sql("TABLE former_authorships"), changes).await
    }
}

/// `addresses` are the keys of each author's.
pub fn push(rows: &mut Rows, article: i32, work: &Work, addresses: &[Vec<i64>]) -> Result<()> {
    let mut namesakes: HashMap<String, i32> = HashMap::new();
    for ((ordinal, one), addresses) in (1_i32..).zip(&work.authors).zip(addresses) {
        let block = NameKey::of_mention(one).block();
        let number = *namesakes.entry(block.clone()).and_modify(|number| *number += 1).or_insert(1);
        rows.push(cells![
            article,
            ordinal,
            block,
            number,
            position = (!work.byline_is_unordered).then_some(ordinal),
            family = one.name.family,
            given = one.name.given,
            orcid = unless_empty(&one.orcid),
            source_ids = unless_empty(&one.source_ids),
            classic_id = unless_empty(&one.classic_id),
            affiliations = unless_empty(&one.affiliations),
            countries = unless_empty(&one.countries),
            addresses = unless_empty(addresses),
            emails = unless_empty(&one.emails),
        ])?;
    }
    Ok(())
}
