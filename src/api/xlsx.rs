//! A table as an Excel workbook. Its rows wait in a temporary file, so a long list takes little memory.

use std::io::{self, BufWriter, Write};
use std::pin::pin;

use anyhow::{Result, ensure};
use axum::body::Body;
use futures_util::{Stream, StreamExt, stream};
use rust_xlsxwriter::{Format, Workbook};
use serde::Serialize;
use serde_json::Value;
use tokio::runtime::Handle;
use tokio::sync::mpsc;

use super::table::Columns;
use crate::store::tasks::on_thread;

pub const MEDIA_TYPE: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
/// Excel's limits: rows under a header, and UTF-16 units in a cell.
pub const MOST_ROWS: i64 = 1_048_575;
const LONGEST_TEXT: usize = 32_767;
const CUT: &str = " […] Too long for Excel; the CSV has it all.";
const CHUNK_BYTES: usize = 64 << 10;

type Rows = Vec<Vec<Value>>;

/// A cell has a type here, so text needs no guard against being run as a formula.
pub fn rows<T: Serialize>(columns: &Columns, items: &[T]) -> Rows {
    items.iter().map(|item| columns.cells(item, |text| text.into())).collect()
}

/// An error ends the body without its last chunk, which every client reports.
pub fn body(names: Vec<String>, batches: impl Stream<Item = sqlx::Result<Rows>> + Send + 'static) -> Body {
    let ((sender, mut chunks), runtime) = (mpsc::channel(2), Handle::current());
    let writing = on_thread(move || write(&names, batches, &runtime, Sending(sender)));
    let outcome = stream::once(writing).map(|outcome| {
        outcome.map(|()| Vec::new()).inspect_err(|error| tracing::warn!(%error, "a download was broken off"))
    });
    Body::from_stream(stream::poll_fn(move |context| chunks.poll_recv(context)).map(Ok).chain(outcome))
}

fn write(
    names: &[String],
    batches: impl Stream<Item = sqlx::Result<Rows>>,
    runtime: &Handle,
    out: Sending,
) -> Result<()> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet_with_constant_memory()?;
    sheet.set_freeze_panes(1, 0)?.write_row_with_format(0, 0, names, &Format::new().set_bold())?;
    for (column, name) in (0..).zip(names) {
        sheet.set_column_width(column, name.len().max(12) as f64 + 2.0)?;
    }
    let (mut batches, mut row) = (pin!(batches), 0);
    while let Some(batch) = runtime.block_on(batches.next()) {
        ensure!(!out.0.is_closed(), "the client has gone");
        for cells in batch? {
            row += 1;
            for (column, cell) in (0..).zip(cells) {
                match cell {
                    Value::Bool(flag) => sheet.write_boolean(row, column, flag)?,
                    Value::Number(number) => sheet.write(row, column, number.as_f64())?,
                    Value::String(text) => sheet.write_string(row, column, fitted(text))?,
                    _ => continue,
                };
            }
        }
    }
    let mut out = BufWriter::with_capacity(CHUNK_BYTES, out);
    workbook.save_to_writer(&mut out)?;
    Ok(out.flush()?)
}

fn fitted(text: String) -> String {
    if text.len() <= LONGEST_TEXT || text.encode_utf16().count() <= LONGEST_TEXT {
        return text;
    }
    let mut room = LONGEST_TEXT - CUT.len();
    let fits = |letter: &char| room.checked_sub(letter.len_utf16()).map(|left| room = left).is_some();
    text.chars().take_while(fits).chain(CUT.chars()).collect()
}

struct Sending(mpsc::Sender<Vec<u8>>);

impl Write for Sending {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.blocking_send(bytes.to_vec()).map(|()| bytes.len()).map_err(|_| io::ErrorKind::BrokenPipe.into())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
