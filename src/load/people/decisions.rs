//! Finds the decisions' authorships in the collection, and says what else a decision moved.

use std::collections::BTreeMap;

use anyhow::Result;
use tokio_postgres::Transaction;

use crate::domain::correction::AnySummary;
use crate::identity::Decided;
use crate::load::curation::{Curation, requests::some_of};
use crate::load::report::{DecisionReport, Report};
use crate::store::copy::{Rows, cells};
use crate::store::script::sql;

/// Fills `decided_authorships`, and gives each decision, by number, with the articles that it names.
pub async fn locate(
    transaction: &Transaction<'_>,
    curation: &Curation,
    report: &mut Report,
) -> Result<BTreeMap<i32, Decided>> {
    let (mut rows, decisions) = (Rows::of(transaction, "decided_authorships").await?, curation.about_authors());
    for (number, decision) in &decisions {
        for (ordinal, one) in (0_i32..).zip(decision.authorships()) {
            rows.push(cells![
                ordinal,
                decision = number,
                is_new = curation.changed.contains(number),
                article = one.article,
                doi = one.doi,
                block = one.key().block(),
                orcid = one.orcid,
                source_ids = one.source_ids,
                classic_id = one.classic_id,
            ])?;
        }
    }
    rows.send(transaction).await?;
    let found = sql(include_str!("locate.sql")).run(transaction).await?;
    let decided = decisions.into_iter().zip(found).map(|((number, decision), row)| {
        let is_undone = curation.undone == Some(number);
        (number, Decided { decision, articles: row.get("articles"), is_undone })
    });
    let decided: BTreeMap<i32, Decided> = decided.collect();
    let waiting = decided.values().filter(|one| !one.is_undone && one.articles.iter().all(Option::is_none)).count();
    report.note_count(
        "Decisions none of whose articles is in the collection, which are kept for when they are",
        waiting as u64,
    );
    Ok(decided)
}

/// A decision changes the evidence, and so may move more than it names. Runs once people are written.
pub async fn note_consequences(transaction: &Transaction<'_>, report: &mut Report) -> Result<()> {
    let Some(DecisionReport { summary: AnySummary::Authors(summary), .. }) = &report.decision else { return Ok(()) };
    let others = sql(include_str!("consequences.sql")).bind("articles", &summary.articles);
    let ids: Vec<String> = others.bind("parties", vec![&*summary.author, &*summary.other]).column(transaction).await?;
    if !ids.is_empty() {
        report.notes.push(format!("As a result, other articles also passed between {}.", some_of(&ids)));
    }
    Ok(())
}
