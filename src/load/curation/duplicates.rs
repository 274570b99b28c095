//! Turns "these are one work" or "these are not" into a decision, or says why it cannot be one.

use anyhow::{Result, bail, ensure};
use tokio_postgres::Transaction;

use super::requests::{now, some_of};
use crate::domain::duplicate::{ArticleDecision, Side, Verdict};
use crate::domain::work::Identifier;
use crate::store::script::sql;

/// A record that a user named, with its article's key.
async fn named(transaction: &Transaction<'_>, text: &str) -> Result<(i32, Side)> {
    let identifier = Identifier::of_work(text);
    let found = sql(include_str!("named_record.sql")).bind("id", text.trim());
    let found = found.bind("scheme", identifier.as_ref().map(|one| one.0.name()));
    match &found.bind("value", identifier.as_ref().map(|one| &one.1)).run(transaction).await?[..] {
        [] => {
            bail!("no article or record has the id {text}; `lotka articles doubts` and /v1/articles?q= show their ids")
        }
        [row] => Ok((row.get("key"), Side { records: row.get("records"), title: row.get("title") })),
        rows => {
            let ids: Vec<&str> = rows.iter().map(|row| row.get("id")).collect();
            bail!("several articles have the identifier {text}, so use one of their ids: {}", some_of(&ids))
        }
    }
}

/// `earlier` are those in force, with their numbers.
pub async fn decide(
    transaction: &Transaction<'_>,
    verdict: Verdict,
    texts: [&str; 2],
    mut earlier: impl Iterator<Item = (i32, &ArticleDecision)>,
) -> Result<ArticleDecision> {
    let ((key, mut article), (other_key, mut other)) =
        (named(transaction, texts[0]).await?, named(transaction, texts[1]).await?);
    let id = &article.records[0];
    ensure!(
        *id != other.records[0],
        "both are the record {id}; /v1/article-records/{id} lists the ids of its article's records"
    );
    if key == other_key {
        article.records.truncate(1);
        other.records.truncate(1);
    }
    let meet = |one: &Side, other: &Side| one.records.iter().any(|id| other.records.contains(id));
    let spans = |(_, one): &(i32, &ArticleDecision)| {
        let is_about_these = meet(&one.article, &article) && meet(&one.other, &other)
            || meet(&one.article, &other) && meet(&one.other, &article);
        is_about_these && (one.verdict != verdict || key == other_key || verdict == Verdict::TwoWorks)
    };
    match earlier.find(spans) {
        Some((number, one)) if one.verdict == verdict => bail!("decision {number} says that already: {one}"),
        Some((number, one)) => bail!("decision {number} says the opposite, so undo that first: {one}"),
        None => Ok(ArticleDecision { verdict, article, other, decided_at: now() }),
    }
}
