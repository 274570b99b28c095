//! Reads any bytes as a load would, with no database, and panics if the outcome is not one that a load can rely on.
//! The seeded tests and the fuzzer share it.

#[cfg(test)]
pub mod tests;

use anyhow::Result;

use super::Reading;
use crate::domain::dataset::UseKind;
use crate::domain::limits::ID;
use crate::domain::name_key::NameKey;
use crate::domain::record::{Origin, Record};
use crate::domain::work::Work;
use crate::sources::filter::Filter;
use crate::sources::formats::json::facts::{FactFile, Facts};
use crate::sources::formats::{self, ReadOptions, SourceFile, lookups};
use crate::sources::input::Input;

const FACTS: [Facts; 4] =
    [Facts::Uses(UseKind::Citation), Facts::Uses(UseKind::Mention), Facts::Topics, Facts::FairScores];
const OF_WHOLE_FILE: &str = "named only by OMID";

pub fn check(bytes: &[u8]) {
    for reading in readings(bytes) {
        match reading {
            Ok(Reading { report, records }) => {
                assert!(records.len() as u64 + report.skipped <= report.read, "a row is not counted: {report:?}");
                records.iter().for_each(|(line, record)| check_record(*line, record));
            }
            Err(error) => {
                let said = format!("{error:#}");
                assert!(said.contains("line ") || said.contains(OF_WHOLE_FILE), "a refusal names no line: {said}");
            }
        }
    }
}

/// Reads the bytes with the reader that recognises them, or else with each of the readers of `lotka enrich`.
fn readings(bytes: &[u8]) -> Vec<Result<Reading>> {
    let read = |input: &dyn Input| Reading::of(input, ReadOptions::default(), &Filter::default());
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    let source = SourceFile::at(file.path()).unwrap();
    let Ok(inputs) = formats::recognise(&source, Origin::Classic, ReadOptions::default()) else { return Vec::new() };
    if !inputs.is_empty() {
        return inputs.iter().map(|input| read(&**input)).collect();
    }
    if bytes.starts_with(b"{") {
        return FACTS.into_iter().map(|facts| read(&FactFile(source.clone(), facts))).collect();
    }
    let reports = [
        lookups::indicators(file.path(), None).map(|(_, report)| report),
        lookups::genders(file.path(), None).map(|(_, report)| report),
        lookups::divisors(file.path(), None).map(|(_, report)| report),
    ];
    reports.into_iter().flatten().map(|report| Ok(Reading { report, records: Vec::new() })).collect()
}

fn check_record(line: i64, record: &Record) {
    assert!(line >= 1, "line {line}: {record:?}");
    assert!(!format!("{record:?}").replace(r"\\", "").contains(r"\0"), "PostgreSQL cannot store NUL: {record:?}");
    if let Record::Work(work) = record {
        let stored: Work = serde_json::from_str(&serde_json::to_string(work).unwrap()).unwrap();
        assert_eq!(stored, **work);
        assert!(work.id().len() <= 2 * ID.most, "no index can hold the id of {work:?}");
        assert!(work.year.is_none_or(|year| i16::try_from(year).is_ok()), "no year is like that of {work:?}");
        assert!(work.citations.is_none_or(|count| count >= 0), "the count is negative: {work:?}");
        for author in &work.authors {
            assert!(NameKey::of_mention(author).block().len() <= ID.most, "no index can hold {author:?}");
        }
    }
}
