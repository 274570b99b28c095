//! Fills `lotka.crossref_facts`, a batch at a time, so that an interrupted run loses one request at most.

use std::time::Duration;

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use tokio_postgres::Client;

use crate::domain::weight;
use crate::domain::work::{Identifier, Scheme, Source, Work};
use crate::sources::services::Access;
use crate::sources::services::crossref::{Crossref, is_listable};
use crate::store::Address;

const DUE: &str = "SELECT DISTINCT dois[1] FROM lotka.articles LEFT JOIN lotka.crossref_facts f ON f.doi = dois[1]
    WHERE dois[1] IS NOT NULL AND (f.doi IS NULL OR extract(epoch FROM now() - f.fetched_at) >= $1::float8)
    ORDER BY 1";
/// Crossref never withdraws a DOI, so one that it fails to find a second time keeps its facts.
const STORE: &str = "INSERT INTO lotka.crossref_facts AS old (doi, body) SELECT * FROM unnest($1::text[], $2::text[])
    ON CONFLICT (doi) DO UPDATE SET body = coalesce(excluded.body, old.body), fetched_at = now(),
        applied = old.applied AND coalesce(excluded.body, old.body) IS NOT DISTINCT FROM old.body";
const LOG_EVERY: u64 = 5000;

#[derive(Default)]
pub struct Tally {
    pub due: u64,
    pub found: u64,
    pub unknown: u64,
}

impl Tally {
    pub fn stored(&self) -> u64 {
        self.found + self.unknown
    }
}

/// Asks about every DOI that has no row, or one at least as old as `max_age`. The tally holds even on an error.
pub async fn gather(
    warehouse: &Address,
    access: &Access,
    max_age: Option<Duration>,
    tally: &mut Tally,
    progress: &ProgressBar,
) -> Result<()> {
    let (mut crossref, database) = (Crossref::new(access)?, warehouse.connect_for_copy().await?);
    let rows = database.query(DUE, &[&max_age.map(|age| age.as_secs_f64())]).await?;
    let mut dois: Vec<String> = rows.into_iter().map(|row| row.get(0)).collect();
    // Last, so that they break up no batch, and a wrong URL fails a list before its 404 can pass for an unknown DOI.
    dois.sort_by_key(|doi| !is_listable(doi));
    tally.due = dois.len() as u64;
    progress.set_length(tally.due);
    tracing::info!("DOIs to ask Crossref about: {}", tally.due);

    let mut pending = vec![&dois[..]];
    while let Some(dois) = pending.pop() {
        if dois.is_empty() {
            continue;
        }
        let (batch, rest) = dois.split_at(crossref.batch_length(dois));
        pending.push(rest);
        let works = match (crossref.look_up(batch).await?, batch) {
            (Some(works), _) => works,
            (None, [doi]) => vec![crossref.look_up_alone(doi).await?],
            (None, _) => {
                let (first, second) = batch.split_at(batch.len() / 2);
                pending.extend([second, first]);
                continue;
            }
        };
        let (before, found) = (tally.stored(), works.iter().flatten().count() as u64);
        store(&database, batch, works).await?;
        tally.found += found;
        tally.unknown += batch.len() as u64 - found;
        progress.set_position(tally.stored());
        if progress.is_hidden() && before / LOG_EVERY < tally.stored() / LOG_EVERY {
            tracing::info!("asked about {} of {} DOIs", tally.stored(), tally.due);
        }
    }
    Ok(())
}

async fn store(database: &Client, dois: &[String], works: Vec<Option<Work>>) -> Result<()> {
    let body = |doi: &String, work: Work| {
        let facts = facts(doi, work);
        weight::of_work(&facts).with_context(|| format!("Crossref's record of {doi}"))?;
        Ok(serde_json::to_string(&facts)?)
    };
    let bodies = dois.iter().zip(works).map(|(doi, work)| work.map(|work| body(doi, work)).transpose());
    let bodies = bodies.collect::<Result<Vec<_>>>()?;
    database.execute(STORE, &[&dois, &bodies]).await?;
    Ok(())
}

/// Under the DOI that was asked about, which may be an alias of the work's own.
fn facts(doi: &str, Work { kind, citations, year, venue, .. }: Work) -> Work {
    let identifiers = vec![Identifier(Scheme::Doi, doi.to_owned())];
    Work { identifiers, kind, citations, year, venue, ..Work::of(Source::Crossref) }
}
