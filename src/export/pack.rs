//! The whole collection as one file that another Lotka opens. src/sources/formats/pack.rs defines it.

use std::io::{BufWriter, Write};
use std::path::Path;
use std::pin::pin;
use std::time::SystemTime;

use anyhow::{Result, ensure};
use futures_util::TryStreamExt;
use indicatif::ProgressBar;
use tokio_postgres::Transaction;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::files::{draft_of, publish};
use super::source::EMPTY;
use crate::domain::limits::GROWTH;
use crate::load::pack::tables::Table;
use crate::sources::formats::pack::{FORMAT, MANIFEST_FILE, Manifest, PackedTable, Version, file_of};
use crate::store::script::sql;
use crate::store::{Address, migrations, snapshot_of};

/// Whatever the database's defaults, so that any other reads the text as it was meant.
const SETTINGS: &str = "SET LOCAL DateStyle = ISO; SET LOCAL bytea_output = hex; SET LOCAL TimeZone = UTC";
const LEVEL: i32 = 9;
/// The text is compressed in frames of as much as the limit on growth allows from any number of bytes.
const FRAME_BYTES: usize = 1 << 20;
/// A frame takes at least ten bytes, so this much is always within that limit.
const SMALL_FRAME_BYTES: usize = 4096;

/// Gives the number of articles. The file appears only once it is whole.
pub async fn write(warehouse: &Address, out: &Path, progress: &ProgressBar) -> Result<u64> {
    let mut client = warehouse.connect_for_copy().await?;
    let snapshot = snapshot_of(&mut client).await?;
    snapshot.batch_execute(SETTINGS).await?;
    ensure!(sql("SELECT articles > 0 FROM lotka.warehouse").value::<bool>(&snapshot).await?, EMPTY);
    let migration = sql("SELECT max(version) FROM lotka.migrations").value(&snapshot).await?;
    let mut manifest = Manifest {
        version: Version { format: FORMAT, migration, lotka: env!("CARGO_PKG_VERSION").to_owned() },
        packed_at: humantime::format_rfc3339_seconds(SystemTime::now()).to_string(),
        tables: Vec::new(),
    };

    let mut archive = ZipWriter::new(BufWriter::new(draft_of(out)?));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for table in Table::all(&snapshot, "lotka").await?.iter().filter_map(Table::packed) {
        if !is_ours(&table) {
            tracing::warn!("leaving out lotka.{}, which is not one of Lotka's tables", table.name);
            continue;
        }
        archive.start_file(file_of(&table.name), stored.large_file(true))?;
        let rows = copy_out(&snapshot, &table, &mut archive, progress).await?;
        manifest.tables.push(PackedTable { name: table.name, rows, columns: table.columns });
    }
    archive.start_file(MANIFEST_FILE, stored)?;
    serde_json::to_writer_pretty(&mut archive, &manifest)?;
    publish(archive.finish()?.into_inner().map_err(|error| error.into_error())?, out)?;
    Ok(manifest.articles())
}

/// A user's own table in our schema is not ours to pass on, and no other Lotka would take it.
fn is_ours(table: &Table) -> bool {
    let is_gap = |symbol: char| !symbol.is_ascii_alphanumeric() && symbol != '_' && symbol != '.';
    let (name, path) = (table.name.as_str(), format!("lotka.{}", table.name));
    migrations().iter().any(|step| {
        let words: Vec<&str> = step.sql.as_str().split(is_gap).collect();
        words.contains(&path.as_str()) || words.windows(3).any(|three| three == ["RENAME", "TO", name])
    })
}

/// Gives the number of rows.
async fn copy_out(
    snapshot: &Transaction<'_>,
    table: &Table,
    out: &mut impl Write,
    progress: &ProgressBar,
) -> Result<u64> {
    let mut pieces =
        pin!(snapshot.copy_out(&format!("COPY {} ({}) TO STDOUT", table.path(), table.column_list())).await?);
    let (mut text, mut rows) = (Vec::new(), 0);
    while let Some(piece) = pieces.try_next().await? {
        let lines = memchr::memchr_iter(b'\n', &piece).count() as u64;
        rows += lines;
        progress.inc(lines);
        text.extend_from_slice(&piece);
        let whole_frames = text.len() - text.len() % FRAME_BYTES;
        compress(&text[..whole_frames], out)?;
        text.drain(..whole_frames);
    }
    compress(&text, out).map(|()| rows)
}

/// Text that shrinks so well that a load would take it for a bomb is compressed less well.
fn compress(text: &[u8], out: &mut impl Write) -> Result<()> {
    for part in text.chunks(FRAME_BYTES) {
        let frame = zstd::bulk::compress(part, LEVEL)?;
        if part.len() <= frame.len() * (GROWTH.most / 2) {
            out.write_all(&frame)?;
        } else {
            part.chunks(SMALL_FRAME_BYTES).try_for_each(|small| out.write_all(&zstd::bulk::compress(small, LEVEL)?))?;
        }
    }
    Ok(())
}
