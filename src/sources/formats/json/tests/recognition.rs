//! Each JSON format is told from the others, and from JSON that holds no works.

use super::catalogues::{inspire, solr};
use super::datasets::{datacite, emdb, slim};
use super::*;

const KNOWN_BY_KEYS: [&str; 5] = ["datacite", "emdb", "slim", "inspire", "solr"];

fn samples() -> [(&'static str, &'static str, Value); 8] {
    [
        ("datacite", "DataCite JSON", datacite(1)),
        ("emdb", "EMDB entries", emdb(1)),
        ("slim", "Slim dataset records", slim(1)),
        ("inspire", "INSPIRE-HEP dump", inspire(1)),
        ("solr", "Solr catalogue documents", solr(1)),
        ("openalex", "OpenAlex JSON", openalex(1)),
        ("crossref", "Crossref JSON", crossref("10.5555/a", "book")),
        ("arxiv", "arXiv snapshot", arxiv(1, "cs.DS", None)),
    ]
}

#[test]
fn no_reader_takes_the_records_of_another() {
    for (name, _, record) in samples() {
        for other in KNOWN_BY_KEYS.into_iter().filter(|&other| other != name) {
            File::in_format(other).refuses(record.to_string(), &["is not in the format"]);
        }
    }
    let citation = json!({"dataset_id": "10.5555/a", "id": 1, "title": "Kelp", "url": ["https://example.org"]});
    let deposit = json!({"id": 7, "recid": "7", "title": "Kelp", "metadata": {"creators": [{"name": "Venn, O"}]}});
    for record in [citation, deposit] {
        for format in KNOWN_BY_KEYS {
            File::in_format(format).refuses(record.to_string(), &["is not in the format"]);
        }
    }
}

#[test]
fn key_order_layout_and_a_field_called_data_change_nothing() {
    for (name, title, mut record) in samples() {
        let works = File::in_format(name).read(record.to_string()).works;
        assert_eq!(works.len(), 1, "{name}");
        if name != "datacite" {
            record["data"] = json!([{"title": "No record"}]);
        }
        let reversed: Value = record.as_object().unwrap().clone().into_iter().rev().collect();
        assert_reads_as(&format!("{:#}", json!([reversed])), title, &works);
    }
}

#[test]
fn a_long_first_field_does_not_hide_the_format() {
    let many = |item: Value| json!(vec![item; 12_000]);
    let long_fields = [
        ("creators", many(json!({"name": "Fjord Watch", "nameType": "Organizational"}))),
        ("structure_determination_list", many(json!({"method": "tomography"}))),
        ("citations", json!({"dois": many(json!("10.5555/a"))})),
        ("citations", many(json!(1_000_000))),
        ("fullrecord", json!("kelp ".repeat(20_000))),
    ];
    for ((_, title, record), (key, long)) in samples().into_iter().zip(long_fields) {
        let others = record.as_object().unwrap().clone().into_iter().filter(|(other, _)| other != key);
        let record: Value = [(key.to_owned(), long)].into_iter().chain(others).collect();
        let Read { report, works, .. } = read(lines(&[record]));
        assert_eq!(json!([report["format"], works.len()]), json!([title, 1]));
    }
}

#[test]
fn a_count_of_authorships_is_no_record_of_openalex() {
    refuses(
        json!([{"path": "kelp.txt", "records": 12, "authorships": 40}]).to_string(),
        &["in no format that Lotka reads"],
    );
}
