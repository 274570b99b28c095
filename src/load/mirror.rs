//! Keeps our copy in step with classic tables that live in the warehouse's own database.

use anyhow::Result;

use super::job::{Job, LoadOptions, Mirror, Task};
use crate::sources::discovery::{Provenance, Sources};
use crate::sources::formats::classic::Database;
use crate::store::Address;

/// The classic tables beside the warehouse, unless there are none or this Lotka already loaded them as they are now.
pub async fn changed_tables(warehouse: &Address, options: &LoadOptions) -> Result<Option<Job>> {
    let Some(database) = Database::open(warehouse).await? else { return Ok(None) };
    let settings = (options.read.stored_figures, options.max_linking_byline, &options.filter);
    let fingerprint = format!("{} {settings:?}", database.fingerprint().await?);
    let known: Option<String> =
        database.client().query_one("SELECT mirror_fingerprint FROM lotka.warehouse", &[]).await?.get(0);
    if known.as_ref() == Some(&fingerprint) && !options.replace {
        return Ok(None);
    }
    let provenance = Provenance {
        arguments: vec!["The classic tables beside the warehouse".to_owned()],
        places: vec![format!(" at {warehouse}")],
        databases: vec![fingerprint.clone()],
        ..Provenance::default()
    };
    let task = Task::Mirror(Mirror { tables: database.tables().collect(), fingerprint });
    Ok(Some(Job { sources: Sources { inputs: database.inputs(), provenance, ..Sources::default() }, task }))
}
