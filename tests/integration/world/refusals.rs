use std::fs;

use serde_json::json;

use super::result::{SUMMARY, WorldResult, cell, invented};
use super::{overview, prepared};

#[test]
fn a_result_that_is_not_whole_is_refused_and_nothing_is_stored() {
    let lotka = prepared();
    let server = lotka.serve(&[]);
    let before = overview(&server);
    let refuse = |arguments: &[&str], saying: &str| {
        // The sound tables beside it must not be stored either.
        lotka.run(&[&["load", "tables"], arguments].concat()).assert_fails(saying);
    };

    let with_cell = |line| invented().holding("cells/part-0.json.gz", vec![cell("year", None, &[(1, 1)]), line]);
    let mut tied_with_nothing = invented();
    tied_with_nothing.parts.get_mut("authors/part-0.json").unwrap()[2]["top_journals"]["tied"] = json!([]);
    let written: [(WorldResult, &str); 8] = [
        (invented().with("finished", false), "its job has not finished"),
        (invented().with("format", 2), "a later Lotka wrote it"),
        (invented().with("works", "many"), "it is damaged"),
        (with_cell(json!({"by": "field"})), "line 2 of bad/cells/part-0.json.gz is damaged"),
        (with_cell(cell("field", None, &[(5, 1), (2, 1)])), "line 2 of bad/cells/part-0.json.gz is damaged"),
        (with_cell(cell("field", None, &[(5, 0)])), "line 2 of bad/cells/part-0.json.gz is damaged"),
        (with_cell(cell("field", None, &[])), "line 2 of bad/cells/part-0.json.gz is damaged"),
        (tied_with_nothing, "line 3 of bad/authors/part-0.json is damaged"),
    ];
    for (result, saying) in written {
        result.write(&lotka, "bad");
        refuse(&["bad"], saying);
    }

    for (name, bytes) in
        invented().files().into_iter().filter(|(name, _)| ![SUMMARY, "works/part-1.txt.gz"].contains(name))
    {
        invented().write(&lotka, "bad");
        let (path, size) = (lotka.path("bad").join(name), bytes.len());
        fs::remove_file(&path).unwrap();
        refuse(&["bad"], &format!("{name} is missing; copy the whole folder again"));
        fs::write(&path, &bytes[..size - 1]).unwrap();
        refuse(&["bad"], &format!("{name} has {} bytes, and should have {size}", size - 1));
        // As a copy that was cut short leaves a file whose room was set aside.
        fs::write(&path, [&bytes[..size / 2], &vec![0; size - size / 2]].concat()).unwrap();
        refuse(&["bad"], name);
    }
    invented().write(&lotka, "bad");
    fs::write(lotka.path("bad").join(SUMMARY), r#"{"format": 1, "fini"#).unwrap();
    refuse(&["bad"], "it is damaged");

    invented().with("date", "2026-09-01").write(&lotka, "newer");
    refuse(&["world", "newer"], "are both results of `lotka world`; load one of them");
    refuse(&["--baseline-only"], "--baseline-only fits no source");

    let tables =
        ["articles", "world_cells", "world_distributions", "world_authors", "warehouse WHERE world IS NOT NULL"];
    let sql = lotka.sql();
    for table in tables {
        assert!(sql.run(&format!("SELECT 1 FROM lotka.{table}")).is_empty(), "{table}");
    }
    assert_eq!(overview(&server)["data_version"], before["data_version"]);
}
