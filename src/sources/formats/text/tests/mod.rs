//! The readers of tagged lines, BibTeX, XML and exported tables, on invented files.

mod containers;
mod damage;
mod emails;
mod layouts;
mod library;
mod organizations;
mod pubmed;
mod records;
mod scopus;
mod tables;
mod wos;

use serde_json::{Value, json};

use crate::sources::testing::read::{File, Read, read, refuses};

const WOS_PLAIN: &str = include_str!("../../../../../tests/samples/wos.txt");
const WOS_TAB: &str = include_str!("../../../../../tests/samples/wos-tab.txt");
const WOS_BIBTEX: &str = include_str!("../../../../../tests/samples/wos.bib");
const SCOPUS_CSV: &str = include_str!("../../../../../tests/samples/scopus.csv");
const SCOPUS_BIBTEX: &str = include_str!("../../../../../tests/samples/scopus.bib");
const SCOPUS_RIS: &str = include_str!("../../../../../tests/samples/scopus.ris");
const BIBTEX: &str = include_str!("../../../../../tests/samples/library.bib");
const RIS: &str = include_str!("../../../../../tests/samples/library.ris");
const MEDLINE: &str = include_str!("../../../../../tests/samples/pubmed.nbib");
const PUBMED_XML: &str = include_str!("../../../../../tests/samples/pubmed.xml");
const DIMENSIONS: &str = include_str!("../../../../../tests/samples/dimensions.csv");
const OPENALEX: &str = include_str!("../../../../../tests/samples/openalex.csv");
const BIBLIOMETRIX: &str = include_str!("../../../../../tests/samples/bibliometrix.csv");

/// Each field of `expected` must be the work's. A null stands for one that is absent.
#[track_caller]
fn assert_has(work: &Value, expected: Value) {
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(&work[field], value, "{field} of {work}");
    }
}

/// One field of each item of a list.
fn each(list: &Value, field: &str) -> Value {
    list.as_array().into_iter().flatten().map(|item| item[field].clone()).collect()
}

fn names(work: &Value) -> Vec<String> {
    let name = |name: &Value| format!("{}|{}", name["family"].as_str().unwrap(), name["given"].as_str().unwrap_or(""));
    each(&work["authors"], "name").as_array().unwrap().iter().map(name).collect()
}

fn doi(value: &str) -> Value {
    json!(["doi", value])
}
