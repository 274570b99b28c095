//! Every reader, on the files of tests/samples after seeded damage.

use std::collections::BTreeSet;
use std::path::Path;

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;

const ROUNDS: usize = 60;
/// Text that has a meaning in at least one of the formats.
const MARKS: &str = "\" \"\" , ; | \t \n \r \0 { } [ ] ( ) < > </ <!-- & &#0; &#x110000; \\ \\\" \\u0000 \\ud800 $ @ # = . - \
                     null NaN 1e99 -7 99999999999 10.5555/ %00 é İ ß 张 \u{a0} \u{2028} \u{feff} Jr. and ER";

fn samples() -> Vec<(String, Vec<u8>)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples");
    let paths: BTreeSet<_> = folder.read_dir().unwrap().map(|file| file.unwrap().path()).collect();
    paths.iter().map(|path| (path.display().to_string(), std::fs::read(path).unwrap())).collect()
}

/// A few cuts, repeats and stray marks.
pub fn damaged(bytes: &[u8], chance: &mut ChaCha8Rng) -> Vec<u8> {
    let (mut bytes, marks): (_, Vec<&str>) = (bytes.to_vec(), MARKS.split(' ').collect());
    for _ in 0..chance.random_range(1..4) {
        let start = chance.random_range(0..=bytes.len());
        let span = start..bytes.len().min(start + chance.random_range(0..20));
        let mark = marks.choose(chance).unwrap().bytes();
        match chance.random_range(0..10) {
            0 => bytes.truncate(start),
            1 | 2 => drop(bytes.drain(span)),
            3 => drop(bytes.splice(start..start, bytes[span].repeat(3))),
            4 | 5 => drop(bytes.splice(span, mark)),
            _ => drop(bytes.splice(start..start, mark)),
        }
    }
    bytes
}

fn works(reading: Reading) -> Vec<Record> {
    reading.records.into_iter().map(|(_, record)| record).collect()
}

#[test]
fn the_samples_reach_every_reader() {
    let readings = samples().into_iter().flat_map(|(_, bytes)| readings(&bytes));
    let taken = readings.map(|reading| reading.unwrap().report).filter(|report| report.read > report.skipped);
    let formats: BTreeSet<String> = taken.map(|report| report.format).collect();
    let others = ["classic article table", "dataset citations", "dataset topics", "first names", "d-index divisors"];
    // A spreadsheet of Web of Science has the tags of its other forms, under longer names.
    // And a user's own table needs flags.
    let untried = ["Web of Science spreadsheet", "table with named columns"];
    let titles = formats::format_titles().into_iter().filter(|title| !untried.contains(title));
    let missed: Vec<&str> = titles.chain(others).filter(|&title| !formats.contains(title)).collect();
    assert_eq!(missed, [""; 0]);
}

#[test]
fn a_damaged_file_gives_records_that_can_be_stored_or_a_refusal_with_its_line() {
    let mut chance = ChaCha8Rng::seed_from_u64(1);
    for (name, bytes) in samples() {
        for _ in 0..ROUNDS {
            let bytes = damaged(&bytes, &mut chance);
            let outcome = std::panic::catch_unwind(|| check(&bytes));
            assert!(outcome.is_ok(), "{name} as {:?}", String::from_utf8_lossy(&bytes));
        }
    }
}

/// Only these formats mark the end of a record, so only in them can a cut be noticed.
#[test]
fn a_cut_in_json_or_xml_or_before_an_end_tag_never_gives_part_of_a_record() {
    let mut chance = ChaCha8Rng::seed_from_u64(2);
    let has_ends = |name: &str| [".json", ".jsonl", ".xml", ".bib", "wos.txt"].iter().any(|end| name.ends_with(end));
    for (name, bytes) in samples().into_iter().filter(|(name, _)| has_ends(name)) {
        let whole: Vec<Record> = readings(&bytes).into_iter().flatten().flat_map(works).collect();
        for _ in 0..ROUNDS / 4 {
            let length = chance.random_range(0..bytes.len());
            for record in readings(&bytes[..length]).into_iter().flatten().flat_map(works) {
                assert!(whole.contains(&record), "{name} cut at {length}: {record:?}");
            }
        }
    }
}
