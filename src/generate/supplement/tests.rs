use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use csv::StringRecord;

use super::SUPPLEMENT_FILE;
use crate::domain::identifier::dois;
use crate::domain::work::Reference;
use crate::generate::{Size, write_demo};

static ROWS: LazyLock<Vec<StringRecord>> = LazyLock::new(|| {
    let folder = tempfile::tempdir().unwrap();
    write_demo(folder.path(), folder.path(), Size::with_default_links(3_000), 1).unwrap();
    csv::Reader::from_path(folder.path().join(SUPPLEMENT_FILE)).unwrap().into_records().map(Result::unwrap).collect()
});

#[test]
fn references_parse_and_the_spellings_of_a_work_share_a_key() {
    let mut by_key: BTreeMap<String, BTreeSet<&str>> = BTreeMap::new();
    for row in &*ROWS {
        for text in row[5].split("; ").filter(|text| !text.is_empty()) {
            let parsed = Reference { text: text.to_owned(), ..Reference::default() }.parse();
            assert!(parsed.year.is_some_and(|year| year <= row[3].parse().unwrap()), "{text}");
            by_key.entry(parsed.keys().swap_remove(0)).or_default().insert(text);
        }
    }
    for texts in by_key.values() {
        assert!(BTreeSet::from_iter(texts.iter().flat_map(|text| dois(text))).len() <= 1, "{texts:?}");
    }
    assert!(by_key.values().filter(|texts| texts.len() == 3).count() > 100, "with a DOI, without, and as in Scopus");
}

#[test]
fn a_keyword_has_its_years_and_several_spellings() {
    let uses = || ROWS.iter().flat_map(|row| row[4].split("; ").map(|term| (term.to_lowercase(), &row[3])));
    let years: BTreeSet<&str> =
        uses().filter(|(term, _)| term.starts_with("large lang")).map(|(_, year)| year).collect();
    assert!(years.first().is_some_and(|first| *first >= "2022"), "{years:?}");
    for spelling in ["neural networks", "neural network", "neural networks (nn)", "nn"] {
        assert!(uses().any(|(term, _)| term == spelling), "{spelling}");
    }
}
