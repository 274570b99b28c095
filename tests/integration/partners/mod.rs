//! Whom to work with.

mod examples;
mod oracle;
mod seeded;

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::merging::Collection;
use crate::merging::said::File;

/// Each part, with what it is part of.
const PARENTS: [(&str, &str); 3] =
    [("ror:syn000001", "ror:syn000011"), ("ror:syn000011", "ror:syn000003"), ("ror:syn000007", "ror:syn000003")];

struct Work {
    number: usize,
    year: i32,
    /// The id of each author, and of their organisation.
    authors: Vec<(String, String)>,
    /// Its keywords, and the ids of the works that it cites.
    terms: BTreeSet<String>,
}

/// An id, which is a family name and the initial O.
fn author(number: usize) -> String {
    let letters: String = format!("{number:04}").bytes().map(|digit| char::from(digit - b'0' + b'a')).collect();
    format!("Venn{letters}O")
}

fn organization(number: usize) -> String {
    format!("ror:syn{number:06}")
}

fn url(organization: &str) -> String {
    organization.replace("ror:", "https://ror.org/")
}

impl Work {
    fn as_openalex(&self) -> String {
        let authorship = |(id, organization): &(String, String)| {
            let family = id.strip_suffix('O').unwrap();
            let number = family.bytes().fold(0_u64, |hash, byte| (hash * 131 + u64::from(byte)) % 999_999_937);
            json!({
                "author": {"id": format!("https://openalex.org/A{number}"), "display_name": format!("Orla {family}")},
                "institutions": [{"ror": url(organization), "display_name": format!("Station {}", &organization[7..])}],
            })
        };
        let (cited, keywords): (Vec<_>, Vec<_>) = self.terms.iter().partition(|term| term.contains(':'));
        let record = json!({
            "id": format!("https://openalex.org/W{}", self.number), "title": format!("Work {}", self.number),
            "publication_year": self.year, "cited_by_count": self.number % 7,
            "authorships": self.authors.iter().map(authorship).collect::<Value>(),
            "keywords": keywords.iter().map(|term| json!({"display_name": term.to_uppercase()})).collect::<Value>(),
            "referenced_works": cited.iter().map(|id| id.replace("openalex:", "https://openalex.org/")).collect::<Value>(),
        });
        format!("{record}\n")
    }
}

fn served(works: &[Work], others: &[File]) -> Collection {
    let record = |id: &str| {
        let parents =
            PARENTS.iter().filter(|pair| pair.0 == id).map(|pair| json!({"type": "parent", "id": url(pair.1)}));
        json!({
            "id": url(id), "status": "active", "types": ["facility"], "locations": [],
            "names": [{"value": format!("Station {}", &id[7..]), "types": ["ror_display"]}],
            "relationships": parents.collect::<Value>(),
        })
    };
    let registered: BTreeSet<&str> = PARENTS.iter().flat_map(|pair| [pair.0, pair.1]).collect();
    let registry = ("ror.json", registered.into_iter().map(record).collect::<Value>().to_string());
    let collection = Collection::empty();
    collection
        .load(&[&[("works.jsonl", works.iter().map(Work::as_openalex).collect()), registry], others].concat(), &[]);
    collection
}
