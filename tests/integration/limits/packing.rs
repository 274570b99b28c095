use std::io::{Cursor, Write};

use rust_xlsxwriter::Workbook;
use zip::write::SimpleFileOptions;

use super::*;

const GROWN: [&str; 2] = ["1,000 times its size", "unpack it"];

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// Both formats may be several streams in a row, so a gibibyte is packed as quickly as its first part.
fn bomb(start: &str, pack: fn(&[u8]) -> Vec<u8>) -> Vec<u8> {
    [pack(start.as_bytes()), pack(&vec![b'\n'; 4 * MIB]).repeat(256)].concat()
}

fn zstd(bytes: &[u8]) -> Vec<u8> {
    zstd::encode_all(bytes, 1).unwrap()
}

#[test]
fn a_file_that_unpacks_to_far_more_than_any_data_is_refused() {
    let capped = Capped::new();
    for start in [&ris("TI  - Kelp"), &openalex_with("\"title\":\"Kelp\""), "article_id\np1\n", "<PubmedArticleSet>"] {
        capped.refuses("bomb.zst", bomb(start, zstd), &GROWN);
    }
    let packed = bomb(&openalex_with("\"title\":\"Kelp\""), gzip);
    capped.refuses("bomb.zip", zip(&[("inner.gz", &packed)]), &GROWN);
    capped.refuses("bomb.gz", &packed, &GROWN);
    capped.refuses("twice.gz", gzip(&packed), &["an archive inside another", "unpack the outer one"]);
}

fn xlsx(fill: impl FnOnce(&mut rust_xlsxwriter::Worksheet)) -> Vec<u8> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_row(0, 0, ["article_id", "title"]).unwrap().write_row(1, 0, ["p1", "Refused"]).unwrap();
    fill(sheet);
    workbook.save_to_buffer().unwrap()
}

/// With one more part, or another in the place of one.
fn with_part(workbook: &[u8], name: &str, content: &[u8]) -> Vec<u8> {
    let mut old = zip::ZipArchive::new(Cursor::new(workbook)).unwrap();
    let mut new = zip::ZipWriter::new_append(Cursor::new(zip(&[(name, content)]))).unwrap();
    for index in 0..old.len() {
        let part = old.by_index_raw(index).unwrap();
        if part.name().unwrap() != name {
            new.raw_copy_file(part).unwrap();
        }
    }
    new.finish().unwrap().into_inner()
}

fn ods(rows: &str) -> Vec<u8> {
    let content = format!(
        "<office:document-content><office:body><office:spreadsheet><table:table table:name=\"article\">{rows}\
         </table:table></office:spreadsheet></office:body></office:document-content>"
    );
    zip(&[
        ("mimetype", b"application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", b"<manifest:manifest/>"),
        ("content.xml", content.as_bytes()),
    ])
}

#[test]
fn a_small_workbook_cannot_stand_for_a_vast_one() {
    let capped = Capped::new();
    let far = xlsx(|sheet| _ = sheet.write(1_048_575, 16_383, "stray").unwrap());
    capped.refuses("far.xlsx", far, &["line 1048576", "100,000,000 cells", "save it as CSV"]);
    let long = "k".repeat(32_000);
    let shared = xlsx(|sheet| (2..2000).for_each(|row| _ = sheet.write(row, 1, &long).unwrap()));
    capped.refuses("shared.xlsx", shared, &GROWN);
    capped.refuses("bomb.xlsx.zst", bomb("", zstd), &GROWN);

    let cell = |repeats: u32, text: &str| {
        format!(
            "<table:table-cell table:number-columns-repeated=\"{repeats}\" office:value-type=\"string\">\
             <text:p>{text}</text:p></table:table-cell>"
        )
    };
    let row = |repeats: u32, cell| {
        format!("<table:table-row table:number-rows-repeated=\"{repeats}\">{cell}</table:table-row>")
    };
    let table = row(1, cell(1, "article_id")) + &row(1, cell(1, "p1"));
    for rest in [row(1_000_000, cell(16_000, "k")), row(1, cell(1, "<text:s text:c=\"2000000000\"/>"))] {
        capped.refuses("repeats.ods", ods(&(table.clone() + &rest)), &["1024 MiB", "save its sheets as CSV"]);
    }
    // Spreadsheets pad a sheet to its end like this.
    let padding = row(1_048_000, "<table:table-cell table:number-columns-repeated=\"16384\"/>".to_owned());
    assert_eq!(capped.takes("padded.ods", ods(&(table + &padding)))["totals"]["articles"], 1);

    let counted = br#"<sst uniqueCount="4000000000"><si><t>article_id</t></si><si><t>title</t></si>
                      <si><t>p1</t></si><si><t>Kelp</t></si></sst>"#;
    let boastful = with_part(&xlsx(|_| ()), "xl/sharedStrings.xml", counted);
    assert_eq!(capped.takes("boastful.xlsx", boastful)["totals"]["articles"], 1);
}
