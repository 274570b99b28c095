//! Chooses the DOI of a document that states none, from those in its other fields.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde_json::{Map, Value};

use super::doi_text::{DoiMatch, find_dois};

const FOUND: &str = "has no doi_str_mv, so its DOI was taken from another field";
const CHOSEN: &str = "has no doi_str_mv and several DOIs in other fields; the likeliest was taken, so check it";
/// Words in the names of fields whose numbers only look like DOIs.
const SHELF_FIELDS: [&str; 5] = ["barcode", "dewey", "signatur", "callnumber", "datespan"];
/// The same, for fields whose DOIs are those of other works.
const RELATION_FIELDS: [&str; 6] = ["hierarchy_parent", "hierarchy_top", "series", "references", "citing", "cited"];
/// Catalogues copy MARC 024, which holds DOIs among other numbers, into `ismn`.
const NUMBER_FIELDS: [&str; 3] = ["ismn", "isbn", "ctrlnum"];
const MAX_BARCODE_SUFFIX: usize = 4;

/// The strongest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    IdentifierField,
    ResolverLink,
    OtherLink,
    Labelled,
    Text,
}

struct Candidate {
    doi: String,
    evidence: Evidence,
    find_dois: usize,
}

/// With a note for the report.
pub fn own_doi(document: &Map<String, Value>) -> (Option<String>, Option<&'static str>) {
    let candidates = candidates(document);
    let evidence = candidates.iter().map(|one| (&*one.doi, one.evidence)).collect();
    let distinct = candidates.iter().filter(|one| !one.is_page_of_any(&evidence));
    let note = if distinct.clone().count() > 1 { CHOSEN } else { FOUND };
    let best = distinct.min_by_key(|one| (one.evidence, Reverse(one.find_dois)));
    (best.map(|one| one.doi.clone()), best.map(|_| note))
}

/// Sorted by field name, so that the order of keys in the document does not matter.
fn candidates(document: &Map<String, Value>) -> Vec<Candidate> {
    let fields: BTreeMap<String, &Value> = document.iter().map(|(name, value)| (name.to_lowercase(), value)).collect();
    let (mut found, mut ruled_out) = (Vec::<Candidate>::new(), BTreeSet::new());
    let mut places = HashMap::new();
    for (field, value) in fields {
        let values = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        for doi_match in values.iter().filter_map(Value::as_str).flat_map(find_dois) {
            if is_among(&field, &SHELF_FIELDS) || is_among(&field, &RELATION_FIELDS) {
                ruled_out.insert(doi_match.doi);
            } else if let Some(evidence) = evidence(&field, &doi_match) {
                let at = *places.entry(doi_match.doi.clone()).or_insert(found.len());
                if at == found.len() {
                    found.push(Candidate { doi: doi_match.doi, evidence, find_dois: 0 });
                }
                (found[at].evidence, found[at].find_dois) = (found[at].evidence.min(evidence), found[at].find_dois + 1);
            }
        }
    }
    // Catch-all fields, such as the MARC record, repeat what the others hold.
    found.retain(|one| one.evidence <= Evidence::ResolverLink || !ruled_out.contains(&one.doi));
    found
}

fn is_among(field: &str, words: &[&str]) -> bool {
    words.iter().any(|word| field.contains(word))
}

fn evidence(field: &str, DoiMatch { doi, is_labelled }: &DoiMatch) -> Option<Evidence> {
    let suffix = doi.split_once('/')?.1;
    let may_be_barcode = suffix.len() <= MAX_BARCODE_SUFFIX && suffix.bytes().all(|byte| byte.is_ascii_digit());
    Some(match is_labelled {
        _ if is_among(field, &["doi", "024"]) => Evidence::IdentifierField,
        true if field.contains("url") => Evidence::ResolverLink,
        false if field.contains("url") => Evidence::OtherLink,
        false if may_be_barcode => return None,
        _ if is_among(field, &NUMBER_FIELDS) => Evidence::IdentifierField,
        true => Evidence::Labelled,
        false => Evidence::Text,
    })
}

impl Candidate {
    /// A publisher's link may go on after the DOI, with the title. A well-attested DOI may extend its journal's.
    fn is_page_of_any(&self, others: &HashMap<&str, Evidence>) -> bool {
        let mut shorter = self.doi.match_indices('/').filter_map(|(end, _)| others.get(&self.doi[..end]));
        shorter.any(|&other| other <= self.evidence || self.evidence >= Evidence::OtherLink)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::{CHOSEN, FOUND, own_doi};

    #[test]
    fn the_best_attested_doi_is_the_documents_own() {
        let link = |doi| format!("https://doi.org/10.5555/{doi}");
        let cases = [
            (json!({"ismn": ["10.5555/own", "979-0-0000-0000-1"], "url": [link("own*")]}), FOUND),
            (json!({"url": ["https://example.org/10.5555/own/tides-of-kelp"], "spelling": "10.5555/own"}), FOUND),
            (json!({"url": [link("first")], "marc024a_ct_mv": ["10.5555/own"]}), CHOSEN),
            (json!({"footnote": ["Reprint of doi:10.5555/first."], "url": [link("own")]}), CHOSEN),
            (json!({"url": [link("first"), link("own")], "spelling": "10.5555/own"}), CHOSEN),
            (json!({"url": [link("own"), link("second")]}), CHOSEN),
        ];
        for (document, note) in cases {
            let expected = (Some("10.5555/own".to_owned()), Some(note));
            assert_eq!(own_doi(document.as_object().unwrap()), expected, "{document}");
        }
    }

    #[test]
    fn shelf_numbers_and_the_dois_of_other_works_are_not_taken() {
        for document in [
            json!({"barcode_xx1": ["10.5555/180001"], "fullrecord": "$a10.5555/180001"}),
            json!({"dewey-raw": "10.73/0941", "ismn": ["10.5555/18"], "size": 10.5}),
            json!({"series": ["Coasts, doi:10.5555/series"], "spelling": "Coasts, doi:10.5555/series"}),
        ] {
            assert_eq!(own_doi(document.as_object().unwrap()), (None, None), "{document}");
        }
    }
}
