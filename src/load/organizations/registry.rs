//! Stores the records of the registry, and the keys by which addresses find them.

use anyhow::Result;
use tokio_postgres::{Row, Transaction};

use crate::domain::organization::Registered;
use crate::load::plan::Plan;
use crate::load::report::Report;
use crate::organizations::keys_of;
use crate::store::batches::Batches;
use crate::store::copy::{Rows, cells};
use crate::store::script::sql;

const BATCH: i32 = 5_000;
const OPEN: &str = "CREATE TEMP TABLE staged_registry (file integer, serial bigint, LIKE lotka.registry)";
const TO_INDEX: &str =
    "SELECT body FROM lotka.registry WHERE $all OR id IN (SELECT id FROM taken_registry WHERE is_changed)";
const INDEX: &str = "DELETE FROM lotka.registry_keys WHERE $all;\n\
                     INSERT INTO lotka.registry_keys SELECT DISTINCT * FROM new_registry_keys new \
                     WHERE NOT EXISTS (SELECT FROM lotka.registry_keys WHERE key = new.key AND id = new.id) ORDER BY key, id";

/// Stands for the temporary table `staged_registry`.
pub struct Staged(());

/// `serial` is the record's number in the load.
pub fn push(rows: &mut Rows, (file, serial): (i32, i64), record: &Registered) -> Result<()> {
    rows.push(cells![file, serial, id = record.id, modified = record.modified, body = serde_json::to_string(record)?])
}

impl Staged {
    pub async fn open(transaction: &Transaction<'_>) -> Result<(Self, Rows)> {
        sql(OPEN).run(transaction).await?;
        Ok((Self(()), Rows::of(transaction, "staged_registry").await?))
    }

    /// Says whether any record is new, changed or gone.
    pub(super) async fn store(self, transaction: &Transaction<'_>, plan: &Plan, report: &mut Report) -> Result<bool> {
        if plan.removal.as_ref().is_some_and(|removal| removal.has_registry) {
            return sql("DELETE FROM lotka.registry;\nDELETE FROM lotka.registry_keys")
                .run(transaction)
                .await
                .map(|_| true);
        }
        if !plan.rebuilds && !sql("TABLE staged_registry").exists(transaction).await? {
            return Ok(false);
        }
        let mut has_changed = false;
        for counts in sql(include_str!("registry.sql")).run(transaction).await? {
            let file = &mut report.files[counts.get::<_, i32>("file") as usize];
            [file.added, file.updated, file.merged] =
                ["added", "updated", "superseded"].map(|column| counts.get::<_, i64>(column) as u64);
            if file.merged > 0 {
                file.note("records counted as merged gave way to a later version of themselves", None);
            }
            has_changed |= file.added + file.updated > 0;
        }

        // Another version of Lotka may make other keys.
        let (changed, blank) =
            (sql(TO_INDEX).bind("all", plan.rebuilds), Rows::of(transaction, "new_registry_keys").await?);
        let keys = move |records: &[Row]| {
            let mut rows = blank.clone();
            for record in records {
                let record: Registered = serde_json::from_str(record.get(0))?;
                keys_of(&record).into_iter().try_for_each(|key| rows.push(cells![key, id = record.id]))?;
            }
            Ok(rows)
        };
        let store = async |mut rows: Rows| rows.send(transaction).await;
        Batches::of(transaction, changed, BATCH).await?.map(|_, _| false, keys, store).await?;
        sql(INDEX).bind("all", plan.rebuilds).run(transaction).await.map(|_| has_changed)
    }
}
