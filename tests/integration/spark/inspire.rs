//! INSPIRE-HEP's dump.

use serde_json::{Value, json};

use super::equality::assert_same_as_a_plain_load;
use super::job::{Found, Job, summary, world};
use super::openalex::with;
use super::works::{Work, family_name, invent};
use crate::invented::lines;
use crate::support::{Lotka, assert_holds};

const NO_PEOPLE: [&str; 5] = ["Collaboration, KELP", "Oak, Ada (ed.)", "Anonymous", "Northern Tide Survey", " "];
/// It has the id of a good one.
const BAD_LINE: &str = "{\"recid\": 2, \"references\": {\"of\": 3}}\n";

fn record(work: &Work, works: &[Work]) -> Value {
    let mut names = Vec::from_iter(work.authors.iter().map(|&number| format!("{}, Orla", family_name(number))));
    names.extend(NO_PEOPLE.get(work.kind % 20).map(|&name| name.to_owned()));
    let others = names.split_off(names.len().min(1));
    // Some links are stated at both ends, and some come from outside.
    let citing = works.iter().filter(|other| other.number % 2 == 0 && other.cites.contains(&work.number));
    let citing = citing.map(|other| other.number).chain((0..work.citations.unwrap_or(0) / 3).map(|n| 5000 + n));
    let date = |year| [format!("{year}"), format!("{year}-03-01"), format!("Mar {year}")][work.number % 3].clone();
    json!({
        "title": work.title(), "authors": names, "co-authors": others, "recid": work.number + 1,
        "creation_date": work.year.map(date).unwrap_or_default(),
        "references": Vec::from_iter(work.cites.iter().map(|number| number + 1)),
        "citations": Vec::from_iter(citing.map(|number| number + 1)),
    })
}

#[test]
fn the_dump_gives_the_figures_of_a_plain_load_in_which_a_name_is_a_person() {
    let (lotka, works) = (Lotka::new(), invent(4, 500));
    let records = Vec::from_iter(works.iter().map(|work| record(work, &works)));
    let named = Vec::from_iter(records.iter().map(|record| with(record.clone(), "names_are_ids", true)));
    lotka.folder("clean", &[("records.json", lines(&named))]);
    lotka.folder(
        "dump",
        &[("hep_records.json", lines(&records) + BAD_LINE), ("about.json", "[\n{\"of\": \"2026\"}\n]\n".into())],
    );

    let printed = Job::start(&lotka, world(&lotka, Found::ByPyspark, "dump --out out --percent 100", &[])).ends_with(0);
    assert!(printed.contains("about.json, which is one JSON list"), "{printed}");
    assert_holds(&summary(&lotka), &json!({"source": "inspire", "works": 500, "citations": "references"}), "it");
    assert_same_as_a_plain_load(&lotka, "");
}
