//! What a source said that the warehouse does not keep apart: its classic rows and its links.
//!
//! These are stored formats. A table is COPY's text, with the columns named here. A link is the keys of its two nodes,
//! its year and its flag, since the nodes keep their names for as long as any source has the link.

use std::fs::File;
use std::io::{BufRead, BufReader, BufWriter, Read, Seek, Write};
use std::pin::pin;

use anyhow::{Context, Result};
use bytes::{Buf, Bytes};
use futures_util::{SinkExt, TryStreamExt};
use tokio_postgres::Transaction;

use crate::domain::link::KeyedLink;
use crate::store::batches::Batches;
use crate::store::script::sql;
use crate::store::template::Template;

pub const LINKS: &str = "links";
/// Each is `staged_` and its name, with these columns after `file` and `line`.
pub const TABLES: [(&str, &str); 6] = [
    (
        "articles",
        "id, absent, source, title, words, dois, stated_authors, journal, type, reported_citations, year, \
         genre, retracted, language, open_access, container, stated_references",
    ),
    (
        "authors",
        "id, absent, last_name, first_name, middle_name, words, block, gender, publications, citations, avg_citations, \
         h_index, coauthors, median_coauthors, keyed_parts",
    ),
    ("journals", "id, absent, stated_title, stated_snip"),
    ("categories", "id, absent, superdomain, subdomain, stated_name"),
    ("authorships", "article, target, position"),
    ("classifications", "article, target"),
];
const PIECE_BYTES: u64 = 4 << 20;
const LINK_BYTES: usize = 21;
const NO_YEAR: i32 = i32::MAX;
const QUICKEST: i32 = 1;
const NO_ROOM: &str = "cannot keep a source's rows in a temporary file; set TMPDIR to a folder with more room";
const INSERT: &str = "INSERT INTO lotka.source_parts VALUES ($source, $part, $piece, $bytes)";
const PIECES: &str = "SELECT bytes FROM lotka.source_parts WHERE source = $source AND part = $part ORDER BY piece";

/// Compressed into a temporary file, until the source is known.
#[derive(Default)]
pub struct Part {
    file: Option<BufWriter<zstd::Encoder<'static, File>>>,
    pub rows: i64,
}

impl Part {
    fn push(&mut self, fields: &[&[u8]]) -> Result<()> {
        let file = match &mut self.file {
            Some(file) => file,
            none => none.insert(BufWriter::new(zstd::Encoder::new(tempfile::tempfile().context(NO_ROOM)?, QUICKEST)?)),
        };
        self.rows += 1;
        fields.iter().try_for_each(|field| file.write_all(field)).context(NO_ROOM)
    }

    pub fn push_link(&mut self, (citing, cited, year, is_flagged): KeyedLink) -> Result<()> {
        let year = year.unwrap_or(NO_YEAR).to_le_bytes();
        self.push(&[&citing.to_le_bytes(), &cited.to_le_bytes(), &year, &[is_flagged.into()]])
    }

    /// `rows` has the columns of a staged table.
    pub async fn of_table(tx: &Transaction<'_>, columns: &'static str, rows: Template) -> Result<Self> {
        let copy = Template::new("COPY (SELECT file, line, {columns} FROM ({rows}) said) TO STDOUT");
        let copy = copy.fill("columns", columns).fill("rows", rows).finish(|_| None);
        let (mut part, mut lines) = (Self::default(), pin!(tx.copy_out(&copy).await?));
        while let Some(line) = lines.try_next().await? {
            part.push(&[&line])?;
        }
        Ok(part)
    }

    pub async fn store(self, tx: &Transaction<'_>, source: i32, part: &str) -> Result<()> {
        let Some(file) = self.file else { return Ok(()) };
        let mut file =
            file.into_inner().map_err(|error| error.into_error()).and_then(|file| file.finish()).context(NO_ROOM)?;
        file.rewind()?;
        for piece in 0_i32.. {
            let mut bytes = Vec::new();
            if (&file).take(PIECE_BYTES).read_to_end(&mut bytes)? == 0 {
                break;
            }
            sql(INSERT)
                .bind("source", source)
                .bind("part", part)
                .bind("piece", piece)
                .bind("bytes", bytes)
                .run(tx)
                .await?;
        }
        Ok(())
    }
}

async fn open(tx: &Transaction<'_>, source: i32, part: &str) -> Result<Option<impl BufRead + use<>>> {
    let mut file = tempfile::tempfile().context(NO_ROOM)?;
    let pieces = Batches::of(tx, sql(PIECES).bind("source", source).bind("part", part), 1).await?;
    pieces.for_each(|piece| file.write_all(piece.get(0)).context(NO_ROOM)).await?;
    if file.stream_position()? == 0 {
        return Ok(None);
    }
    file.rewind()?;
    Ok(Some(BufReader::with_capacity(1 << 17, zstd::Decoder::new(file)?)))
}

/// Adds a source's classic rows to those that are staged.
pub async fn stage_tables(tx: &Transaction<'_>, source: i32) -> Result<()> {
    for (table, columns) in TABLES {
        let Some(mut rows) = open(tx, source, table).await? else { continue };
        let copy = Template::new("COPY staged_{table} (file, line, {columns}) FROM STDIN").fill("table", table);
        let mut sink = pin!(tx.copy_in(&copy.fill("columns", columns).finish(|_| None)).await?);
        while !rows.fill_buf()?.is_empty() {
            let chunk = Bytes::copy_from_slice(rows.fill_buf()?);
            rows.consume(chunk.len());
            sink.feed(chunk).await?;
        }
        sink.finish().await?;
    }
    Ok(())
}

pub async fn each_link(tx: &Transaction<'_>, source: i32, mut take: impl FnMut(KeyedLink) -> Result<()>) -> Result<()> {
    let Some(mut links) = open(tx, source, LINKS).await? else { return Ok(()) };
    let mut link = [0; LINK_BYTES];
    while !links.fill_buf()?.is_empty() {
        links.read_exact(&mut link)?;
        let mut bytes = &link[..];
        let (citing, cited, year) = (bytes.get_i64_le(), bytes.get_i64_le(), bytes.get_i32_le());
        take((citing, cited, (year != NO_YEAR).then_some(year), bytes[0] != 0))?;
    }
    Ok(())
}
