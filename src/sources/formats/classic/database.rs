//! The classic tables in a PostgreSQL database, which is only ever read.

use std::pin::Pin;
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use csv::StringRecord;
use deadpool_postgres::ClientWrapper;
use futures_util::TryStreamExt;
use tokio::runtime::Handle;
use tokio_postgres::RowStream;

use super::records;
use super::schema::Table;
use crate::domain::limits::FIELD;
use crate::domain::record::Origin;
use crate::sources::formats::options::ReadOptions;
use crate::sources::formats::table::{Rows, Sheet};
use crate::sources::input::{Input, Sink};
use crate::store::Address;

/// One snapshot for all six, so that they agree even while someone is rewriting them.
const SNAPSHOT: &str = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; \
     SET LOCAL DateStyle = ISO; SET LOCAL extra_float_digits = 1; SET LOCAL synchronize_seqscans = off";

pub struct Database {
    client: Arc<ClientWrapper>,
    tables: Vec<DatabaseTable>,
}

#[derive(Clone)]
struct DatabaseTable {
    client: Arc<ClientWrapper>,
    table: Table,
    location: String,
    columns: Vec<String>,
    /// These two are quoted by PostgreSQL itself.
    relation: String,
    cells: String,
}

impl Database {
    /// The tables of the first schema on the search path that has `article` and `authorship`, or of the only one.
    pub async fn open(address: &Address) -> Result<Option<Self>> {
        let client = Arc::new(address.connect_for_copy().await?);
        client.batch_execute(SNAPSHOT).await?;
        let names = Table::ALL.map(Table::name);
        let rows = client.query(include_str!("find_tables.sql"), &[&&names[..], &(FIELD.most as i32 + 1)]).await?;

        let mut complete = Vec::new();
        for schema in rows.chunk_by(|a, b| a.get::<_, &str>("schema") == b.get::<_, &str>("schema")) {
            let found = |table: Table| {
                let row = schema.iter().find(|row| row.get::<_, &str>("name") == table.name())?;
                let relation: String = row.get("relation");
                let (columns, cells) = (row.get("columns"), row.get("cells"));
                let location = format!("{relation} at {address}");
                Some(DatabaseTable { client: client.clone(), table, location, columns, relation, cells })
            };
            let mut tables: Vec<_> = Table::ALL.into_iter().filter_map(found).collect();
            tables.retain(|found| found.table.has_keys_in(&StringRecord::from(found.columns.clone())));
            if [Table::Article, Table::Authorship]
                .iter()
                .all(|needed| tables.iter().any(|found| found.table == *needed))
            {
                if schema[0].get("on_search_path") {
                    return Ok(Some(Self { client, tables }));
                }
                complete.push((schema[0].get::<_, String>("schema"), tables));
            }
        }
        if let [(one, _), (other, _), ..] = &complete[..] {
            bail!("{address} has classic tables in both {one} and {other}; put one on the role's search_path");
        }
        Ok(complete.pop().map(|(_, tables)| Self { client, tables }))
    }

    pub fn client(&self) -> &ClientWrapper {
        &self.client
    }

    pub fn tables(&self) -> impl Iterator<Item = Table> {
        self.tables.iter().map(|found| found.table)
    }

    pub fn inputs(self) -> Vec<Box<dyn Input>> {
        self.tables.into_iter().map(|table| Box::new(table) as _).collect()
    }

    /// Changes when any row or column does, whatever the rows' order. It takes one scan, inside the database.
    pub async fn fingerprint(&self) -> Result<String> {
        let mut summary = String::new();
        for DatabaseTable { relation, cells, location, .. } in &self.tables {
            let sql = format!("SELECT concat(count(*), ':', sum(hashtextextended({cells}::text, 0))) FROM {relation}");
            let rows: String = self.client.query_one(&sql, &[]).await.with_context(|| location.clone())?.get(0);
            summary += &format!("{relation} {cells} {rows}\n");
        }
        Ok(format!("{:032x}", xxhash_rust::xxh3::xxh3_128(summary.as_bytes())))
    }
}

impl Input for DatabaseTable {
    fn name(&self) -> String {
        self.location.clone()
    }

    fn format(&self) -> String {
        self.table.format()
    }

    fn bytes(&self) -> u64 {
        0
    }

    fn read(&self, options: ReadOptions, sink: &mut Sink) -> Result<()> {
        let sql = format!("SELECT {} FROM {}", self.cells, self.relation);
        let stream = Handle::current().block_on(self.client.query_raw(&sql, std::iter::empty::<i32>()))?;
        let rows = Box::new(TableRows { stream: Box::pin(stream), read: 0 });
        let sheet = Sheet { header: self.columns.clone().into(), header_line: 0, rows, decimal_point: true };
        records::read(self.table, sheet, Origin::Classic, options, sink)
    }
}

struct TableRows {
    stream: Pin<Box<RowStream>>,
    read: i64,
}

impl Rows for TableRows {
    fn next(&mut self, cells: &mut StringRecord) -> Result<Option<i64>> {
        let Some(row) = Handle::current().block_on(self.stream.try_next())? else { return Ok(None) };
        cells.clear();
        cells.extend(row.try_get::<_, Vec<Option<&str>>>(0)?.into_iter().map(Option::unwrap_or_default));
        self.read += 1;
        Ok(Some(self.read))
    }
}
