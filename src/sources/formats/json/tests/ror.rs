//! The registry of organisations.

use super::*;
use crate::domain::record::Record;
use crate::sources::testing::read::zipped;

const DUMP: &str = include_str!("../../../../../tests/samples/ror.json");
const SCHEMA_1: &str = r#"[{"id": "https://ror.org/0kepbay00", "name": "Kelp Bay University", "types": ["Education"],
    "aliases": [], "addresses": [{"city": "Tarevik", "geonames_city": {"id": 1}}], "country": {"country_code": "NO"}}]"#;
const CSV: &str =
    "id,established,names.types.ror_display,status\nhttps://ror.org/0kepbay00,1950,Kelp Bay University,active\n";

#[test]
fn the_registry_is_read_in_every_layout() {
    let dump = read(DUMP);
    let stored = |record: &Record| if let Record::Registered(one) = record { json!(one) } else { json!(null) };
    let expected = [
        json!({
            "id": "ror:0kepbay00", "name": "Kelp Bay University", "acronyms": ["KBU"], "types": ["education", "funder"],
            "other_names": ["Tarevik universitet", "Kelp Bay College"], "related": ["ror:0reefmd00"],
            "locations": [{"city": "Tarevik", "region": "Nordkyst", "country": "NO", "latitude": 65.5, "longitude": -12.0}],
            "other_ids": ["isni:000000000000001X", "grid:grid.0.4a"], "modified": "2024-05-31",
        }),
        json!({
            "id": "ror:0ternst00", "name": "Tern Station", "status": "inactive", "types": ["facility"],
            "locations": [{"city": "Dunesund", "country": "NA"}],
            "parents": ["ror:0kepbay00"], "successors": ["ror:0reefmd00"],
        }),
    ];
    assert_eq!(dump.records.iter().map(stored).collect::<Vec<_>>(), expected);
    assert_eq!(json!([dump.report["format"], dump.lines]), json!(["ROR registry", [2, 9]]));

    let records: Vec<Value> = serde_json::from_str(DUMP).unwrap();
    let page = json!({"number_of_results": 2, "items": records, "meta": {"types": [{"id": "funder"}]}});
    for bytes in [lines(&records).into_bytes(), format!("{page:#}").into_bytes(), gzip(DUMP.as_bytes())] {
        assert_eq!(read(bytes).records, dump.records);
    }
    assert_eq!(read(records[0].to_string()).records, dump.records[..1]);
}

#[test]
fn the_other_forms_are_passed_over_in_the_zip_and_explained_alone() {
    let files = [("data.csv", CSV), ("data.json", SCHEMA_1), ("data_schema_v2.json", DUMP)];
    let whole = read(zipped(&files.map(|(name, text)| (name, text.as_bytes()))));
    assert_eq!((&whole.records, whole.skipped, &whole.skipped_files[..]), (&read(DUMP).records, 0, &[][..]));
    whole.assert_noted("data.csv, which is the registry as CSV");
    whole.assert_noted("data.json, which is the registry as JSON of schema 1");

    refuses(CSV, &["the ROR registry as CSV", "JSON file of schema 2"]);
    refuses(SCHEMA_1, &["the ROR registry as JSON of schema 1", "JSON file of schema 2"]);
    let beside_works = read(zipped(&[("a.json", lines(&[openalex(1)]).as_bytes()), ("b.csv", CSV.as_bytes())]));
    assert_eq!(beside_works.skipped_files.len(), 1);
}

#[test]
fn a_damaged_registry_is_refused_with_its_line() {
    let cases = [
        (
            r#""id": "https://ror.org/0ternst00", "status""#,
            r#""status""#,
            "line 9, column 3: the organisation has no id",
        ),
        (
            r#"0ternst00", "status""#,
            r#"tern", "status""#,
            r#"line 9, column 3: "https://ror.org/tern" is not a ROR id"#,
        ),
        (r#""value": "Tern Station""#, r#""value": " ""#, "line 9, column 3: ror:0ternst00 has no name"),
        (r#""parent", "id": "https://ror.org/0kepbay00""#, r#""parent", "id": 7"#, r#"line 9, column 3: "7" is not"#),
        (r#""lat": null,"#, r#""lat": nul,"#, "line 11, column"),
        ("2024-05-31", "31/05/2024", r#"line 2, column 3: "31/05/2024" is not a date"#),
        ("\n]", "", "line 9: the JSON breaks off"),
        ("\n]", ", null]", "line 12, column"),
    ];
    for (whole, damaged, words) in cases {
        refuses(DUMP.replace(whole, damaged), &[words]);
    }
}
