//! What their own tables say of journals, categories, organisations and teams.

use std::collections::HashMap;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use sqlx::FromRow;

use crate::domain::field::{Field, Names};
use crate::domain::words::lower;
use crate::store::Snapshot;
use crate::store::statement::Statement;

/// That of a version, unless a restore has undone it.
const REVISION: &str = "SELECT coalesce((SELECT revision FROM lotka.revisions WHERE data_version = $version), 0)";

#[derive(FromRow)]
pub struct Description {
    pub id: String,
    pub name: Option<String>,
    /// What a user may call it, in lower case. Each is tried only if none has the one before.
    pub(super) names: Vec<Option<String>>,
    /// These are tried last, all alike.
    #[sqlx(default)]
    pub other_names: Vec<String>,
    /// Other ids that lead to it.
    #[sqlx(default)]
    pub(super) aliases: Vec<String>,
    #[sqlx(default)]
    pub parents: Vec<String>,
    /// JSON, kept as text since that takes less memory.
    details: String,
}

impl Description {
    pub fn details<T: DeserializeOwned + Default>(&self) -> T {
        serde_json::from_str(&self.details).expect("a field's SQL gives the details that its routes read")
    }
}

/// Of one version of the data. A clone shares each field's until they change.
#[derive(Clone, Default)]
pub struct Descriptions {
    version: String,
    /// By id.
    fields: [Arc<HashMap<Arc<str>, Arc<Description>>>; Field::ALL.len()],
}

impl Descriptions {
    pub fn of(&self, field: Field) -> &HashMap<Arc<str>, Arc<Description>> {
        &self.fields[field as usize]
    }

    /// Brings them to the snapshot's version.
    pub(super) async fn read(&mut self, snapshot: &mut Snapshot) -> sqlx::Result<()> {
        let (since,): (i32,) =
            FromRow::from_row(&snapshot.rows(Statement::new(REVISION).bind("version", &self.version)).await?[0])?;
        let mut next = Self { version: snapshot.version.clone(), ..self.clone() };
        for (field, filter) in Field::filters() {
            let Names::Listed { sql, is_whole, .. } = filter.names else { continue };
            let (rows, held) =
                (snapshot.rows(Statement::new(sql).bind("since", since)).await?, &mut next.fields[field as usize]);
            if is_whole || since == 0 {
                *held = Arc::default();
            }
            tokio::task::block_in_place(|| {
                rows.iter().try_for_each(|row| {
                    let mut one = Description::from_row(row)?;
                    one.names.iter_mut().flatten().for_each(|name| *name = lower(name));
                    Arc::make_mut(held).insert(one.id.as_str().into(), Arc::new(one));
                    Ok::<_, sqlx::Error>(())
                })
            })?;
        }
        *self = next;
        Ok(())
    }
}
