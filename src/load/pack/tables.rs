//! Which tables and columns a pack holds. They are found in the catalogue, so a new one is packed unless it is named here.

use anyhow::Result;
use tokio_postgres::Transaction;

use crate::store::script::sql;

pub const WAREHOUSE: &str = "warehouse";

/// Of the installation, and no part of its collection. Opening a pack leaves them as they are.
const OWN_TABLES: [&str; 2] = ["migrations", "jobs"];
/// Likewise, of `lotka.warehouse`.
const OWN_COLUMNS: [&str; 8] =
    ["singleton", "id", "revision", "data_version", "changes_since", "mirror_fingerprint", "pack_digest", "workbench"];
/// True only of the warehouse that was packed. With no revision to start from, servers and Neo4j read everything afresh.
const HISTORY: [&str; 3] = ["revisions", "changes", "mirrored_articles"];
/// An upgrade's rebuild makes these again.
const REBUILT: [&str; 13] = [
    "article_columns",
    "article_texts",
    "careers",
    "datasets",
    "family_names",
    "likely_splits",
    "link_counts",
    "namesakes",
    "profiles",
    "ranks",
    "self_citations",
    "split_previews",
    "words",
];

/// Its names are the catalogue's, which alone may be put into SQL.
pub struct Table {
    schema: &'static str,
    pub name: String,
    /// Those that can be written.
    pub columns: Vec<String>,
}

impl Table {
    pub async fn all(transaction: &Transaction<'_>, schema: &'static str) -> Result<Vec<Self>> {
        let rows = sql(include_str!("tables.sql")).bind("schema", schema).run(transaction).await?;
        let tables = rows.iter().map(|row| Self { schema, name: row.get("name"), columns: row.get("columns") });
        Ok(tables.filter(|table| !OWN_TABLES.contains(&&*table.name)).collect())
    }

    /// As much of it as a pack holds.
    pub fn packed(&self) -> Option<Self> {
        let is_packed = |column: &&String| self.name != WAREHOUSE || !OWN_COLUMNS.contains(&column.as_str());
        let is_left_out = HISTORY.contains(&&*self.name) || REBUILT.contains(&&*self.name);
        (!is_left_out).then(|| self.with(self.columns.iter().filter(is_packed)))
    }

    /// With only these columns, in this order. The error is one that it lacks.
    pub fn select<'a>(&self, names: &'a [String]) -> Result<Self, &'a str> {
        let known = |name: &'a String| self.columns.iter().find(|&column| column == name).ok_or(name.as_str());
        Ok(self.with(names.iter().map(known).collect::<Result<Vec<_>, _>>()?))
    }

    fn with<'a>(&self, columns: impl IntoIterator<Item = &'a String>) -> Self {
        Self { schema: self.schema, name: self.name.clone(), columns: columns.into_iter().cloned().collect() }
    }

    pub fn path(&self) -> String {
        self.path_in(self.schema)
    }

    pub fn path_in(&self, schema: &'static str) -> String {
        format!("{schema}.{}", quoted(&self.name))
    }

    pub fn column_list(&self) -> String {
        self.columns.iter().map(|name| quoted(name)).collect::<Vec<_>>().join(", ")
    }
}

fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}
