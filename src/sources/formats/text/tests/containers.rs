use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;

use super::*;
use crate::sources::testing::invented::gzip;

fn utf16(text: &str) -> Vec<u8> {
    "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect()
}

#[test]
fn packing_encoding_and_line_endings_change_nothing() {
    // One of each syntax.
    for text in [WOS_PLAIN, WOS_TAB, SCOPUS_BIBTEX, SCOPUS_CSV, PUBMED_XML] {
        let plain = read(text).works;
        let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
        archive.start_file("inner/export", SimpleFileOptions::default()).unwrap();
        archive.write_all(&utf16(text)).unwrap();
        let forms = [
            ("gzip, with a mark and CRLF", gzip(format!("\u{feff}{}", text.replace('\n', "\r\n")).as_bytes())),
            ("zstd, with CR", zstd::encode_all(text.replace('\n', "\r").as_bytes(), 1).unwrap()),
            ("zip, in UTF-16", archive.finish().unwrap().into_inner()),
        ];
        for (form, bytes) in forms {
            assert_eq!(read(bytes).works, plain, "{form}");
        }
    }
}
