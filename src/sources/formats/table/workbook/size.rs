//! What a workbook would grow to, found before calamine opens it, since that unpacks whatever it is given.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use anyhow::{Context, Result};
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use crate::domain::limits::{WORKBOOK, check_growth};

/// What calamine keeps for each cell of an OpenDocument sheet, even an empty one.
const CELL_BYTES: usize = 64;

/// The sizes that an archive states need not be true, so each part is unpacked to see.
pub fn check(bytes: &[u8], file_bytes: usize) -> Result<()> {
    WORKBOOK.check("the workbook", bytes.len())?;
    let Ok(mut archive) = ZipArchive::new(Cursor::new(bytes)) else { return Ok(()) };
    let mut total = 0;
    for index in 0..archive.len() {
        // calamine cannot read such a part either, and says so if it needs it.
        let Ok(mut part) = archive.by_index(index) else { continue };
        let mut stride = || io::copy(&mut part.by_ref().take(1 << 20), &mut io::sink());
        while let length @ 1.. = stride().context("the workbook is damaged; save it again")? {
            total += length as usize;
            check_growth("the unpacked workbook", file_bytes, total)?;
            WORKBOOK.check("the unpacked workbook", total)?;
        }
    }
    if let Ok(content) = archive.by_name("content.xml") {
        let size = with_repeats(BufReader::new(content)).context("the workbook is damaged; save it again")?;
        WORKBOOK.check("the workbook, with its empty and repeated cells,", size)?;
    }
    Ok(())
}

/// OpenDocument writes a row, a cell or a space once, and says how often it repeats.
fn with_repeats(xml: impl BufRead) -> Result<usize> {
    let (mut reader, mut buffer) = (quick_xml::Reader::from_reader(xml), Vec::new());
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().check_end_names = false;
    // Floats, which no product of these can overflow.
    let [mut bytes, mut row, mut column, mut height, mut width, mut row_repeats, mut copies] = [0.0_f64; 7];
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer)? {
            Event::Start(tag) => match tag.name().into_inner() {
                "table:table-row" => {
                    row_repeats = repeats(&tag, "table:number-rows-repeated");
                    (row, column) = (row + row_repeats, 0.0);
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    let (column_repeats, is_filled) = (repeats(&tag, "table:number-columns-repeated"), is_filled(&tag));
                    column += column_repeats;
                    copies = if is_filled { row_repeats.max(1.0) * column_repeats } else { 0.0 };
                    if is_filled {
                        (height, width) = (row, width.max(column));
                        bytes += (copies - 1.0) * tag.len() as f64;
                    }
                }
                "text:s" => bytes += copies * repeats(&tag, "text:c"),
                _ => {}
            },
            Event::Text(text) => bytes += copies * text.len() as f64,
            Event::CData(text) => bytes += copies * text.len() as f64,
            Event::GeneralRef(_) => bytes += copies,
            Event::End(tag) if tag.name().into_inner() == "table:table" => {
                bytes += height * width * CELL_BYTES as f64;
                [row, height, width, copies] = [0.0; 4];
            }
            Event::Eof => return Ok((bytes + height * width * CELL_BYTES as f64) as usize),
            _ => {}
        }
    }
}

fn repeats(tag: &BytesStart, name: &str) -> f64 {
    let stated = tag.try_get_attribute(name).ok().flatten().and_then(|one| one.value.parse::<u64>().ok());
    stated.unwrap_or(1).max(1) as f64
}

fn is_filled(cell: &BytesStart) -> bool {
    let mut names = cell.attributes();
    names
        .with_checks(false)
        .flatten()
        .any(|one| ["value", "formula"].iter().any(|word| one.key.into_inner().contains(word)))
}
