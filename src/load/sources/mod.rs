//! Remembers each load, with enough of what it said to take any other out again.
//!
//! What it said of each record is in `lotka.source_records`, which `records` keeps. The rest is in its `parts`.

pub mod files;
pub mod parts;
pub mod removal;
pub mod upgrade;

use anyhow::Result;
use serde_json::Value;
use tokio_postgres::Transaction;

use super::plan::Plan;
use super::report::{Report, SourceNote};
use crate::store::script::sql;
use crate::store::template::Template;
use files::{Files, without_places};
use parts::{LINKS, Part, TABLES};

/// Its files are the last of all sources'.
const NUMBERED: &str =
    "SELECT *, file_in_load + (SELECT max(first_file) FROM lotka.sources) AS file FROM staged_{table} s (file_in_load)";
/// Rows that the load skips must not come to count when they are staged again.
const WITH_AN_ARTICLE: &str = " WHERE EXISTS (SELECT FROM staged_articles WHERE id = article) \
                               UNION ALL {numbered} WHERE NOT EXISTS (SELECT FROM staged_articles WHERE id = article) AND EXISTS ( \
                                   SELECT FROM (SELECT id FROM lotka.articles UNION ALL SELECT id FROM lotka.classic_originals) held \
                                   WHERE id = article \
                               )";
const KEEP_REPORT: &str = "UPDATE lotka.sources SET report = $report::json WHERE id = $id AND report IS NULL";

/// Runs once the filters have, and gives the source's id. A load of the same files is the same source, and the latest.
pub async fn remember(
    tx: &Transaction<'_>,
    plan: &Plan,
    (files, given_name): (Files, &str),
    (links, world_digest): (Part, Option<&str>),
    report: &mut Report,
) -> Result<i32> {
    let given_name = given_name.trim();
    let sum = |count: fn(&_) -> u64| files.list.iter().map(count).sum::<u64>() as i64;
    let stored = sql(include_str!("remember.sql"))
        .bind("fingerprint", &files.fingerprint)
        .bind("replace", plan.replace)
        .bind("is_mirror", plan.is_mirror)
        .bind("given_name", Some(given_name).filter(|name| !name.is_empty()))
        .bind("name", &files.name)
        .bind("files", serde_json::to_string(&files.list)?)
        .bind("file_count", files.list.len() as i32)
        .bind("identified", sum(|file| file.identified))
        .bind("records", sum(|file| file.identified - file.left_out))
        .bind("links", links.rows)
        .bind("world_digest", world_digest)
        .row(tx)
        .await?;
    let id = stored.get("id");
    links.store(tx, id, LINKS).await?;
    for (table, columns) in TABLES {
        let mut rows = Template::new(NUMBERED);
        if columns.starts_with("article") {
            rows = rows.append(WITH_AN_ARTICLE).fill("numbered", NUMBERED);
        }
        Part::of_table(tx, columns, rows.fill("table", table)).await?.store(tx, id, table).await?;
    }
    report.source =
        Some(SourceNote { id: id.to_string(), name: stored.get("name"), removed: false, places: files.places });
    Ok(id)
}

/// The first one stays, since that of the same load again would say only that nothing changed.
pub async fn keep_report(tx: &Transaction<'_>, report: &Report) -> Result<()> {
    let Some(source) = report.source.as_ref().filter(|source| !source.removed) else { return Ok(()) };
    let mut kept = serde_json::to_value(report)?;
    for field in ["files", "skipped_files", "waiting_members"] {
        kept.get_mut(field).into_iter().for_each(|value| shorten(value, source));
    }
    sql(KEEP_REPORT).bind("report", kept.to_string()).bind("id", source.id.parse::<i32>()?).run(tx).await.map(drop)
}

fn shorten(value: &mut Value, source: &SourceNote) {
    match value {
        Value::String(text) => *text = without_places(text, &source.places),
        Value::Array(items) => items.iter_mut().for_each(|item| shorten(item, source)),
        Value::Object(fields) => fields.values_mut().for_each(|field| shorten(field, source)),
        _ => {}
    }
}
