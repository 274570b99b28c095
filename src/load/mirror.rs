//! Keeps our copy in step with classic tables that live in the warehouse's own database.

use anyhow::Result;

use super::{Job, LoadOptions, Task};
use crate::sources::discovery::Sources;
use crate::sources::formats::classic::{Database, Table};
use crate::store::Address;

pub struct Mirror {
    /// These are the whole truth: what they no longer hold is deleted from our copy.
    pub tables: Vec<Table>,
    pub fingerprint: String,
}

/// The classic tables beside the warehouse, unless there are none or this Lotka already loaded them as they are now.
pub async fn changed_tables(warehouse: &Address, options: &LoadOptions) -> Result<Option<Job>> {
    let Some(database) = Database::open(warehouse).await? else { return Ok(None) };
    let settings = (options.read.stored_figures, options.max_linking_byline, &options.filter);
    let fingerprint = format!("{} {settings:?}", database.fingerprint().await?);
    let known = "SELECT CASE WHEN NOT outdated THEN mirror_fingerprint END FROM lotka.warehouse";
    let known: Option<String> = database.client().query_one(known, &[]).await?.get(0);
    if known.as_ref() == Some(&fingerprint) && !options.replace {
        return Ok(None);
    }
    let mirror = Mirror { tables: database.tables().collect(), fingerprint };
    Ok(Some(Job { sources: Sources { inputs: database.inputs(), ..Sources::default() }, task: Task::Mirror(mirror) }))
}
