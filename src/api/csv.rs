//! A table as CSV.

use bytes::Bytes;
use serde::Serialize;

use super::table::{Columns, text};
use crate::domain::spreadsheet::guarded;

pub const MEDIA_TYPE: &str = "text/csv; charset=utf-8";

pub fn header(columns: &Columns, byte_order_mark: bool) -> Bytes {
    format!("{}{}\r\n", if byte_order_mark { "\u{feff}" } else { "" }, columns.names().join(",")).into()
}

pub fn rows<T: Serialize>(columns: &Columns, items: &[T]) -> Bytes {
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::new());
    for item in items {
        writer.write_record(columns.cells(item, guarded).into_iter().map(text)).expect("every row has every column");
    }
    writer.into_inner().expect("writing to memory does not fail").into()
}
