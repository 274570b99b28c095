//! Organisations, from invented addresses and an invented registry.

mod corrections;
mod figures;
mod graph;
mod histories;
mod ids;

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::support::{Lotka, Server, items};

/// No real ROR id ends in 00.
pub struct Body {
    pub id: &'static str,
    pub name: &'static str,
    city: &'static str,
    country: (&'static str, &'static str),
    pub parents: &'static [&'static str],
}

const NORWAY: (&str, &str) = ("NO", "Norway");
pub const SYSTEM: &str = "ror:0system00";
pub const KELP: &str = "ror:0kepbay00";
pub const CLINIC: &str = "ror:0cnkbay00";
pub const DUNES: &str = "ror:0dnesde00";
pub const TARN: &str = "ror:0tarnpe00";
/// The system has no address of its own, and the clinic has two parents, one of them by two ways.
pub const BODIES: [Body; 5] = [
    Body { id: SYSTEM, name: "Wrackland Coastal Colleges", city: "Wrackby", country: NORWAY, parents: &[] },
    Body { id: KELP, name: "University of Kelpby", city: "Kelpby", country: NORWAY, parents: &[SYSTEM] },
    Body { id: CLINIC, name: "Urchin Bay Hospital", city: "Urchin Bay", country: NORWAY, parents: &[KELP, SYSTEM] },
    Body {
        id: DUNES,
        name: "Dunemark Institute of Technology",
        city: "Dunemark",
        country: ("DE", "Germany"),
        parents: &[],
    },
    Body { id: TARN, name: "University of Tarnillo", city: "Tarnillo", country: ("PE", "Peru"), parents: &[] },
];
const PEOPLE: [&str; 9] = ["Venn", "Holt", "Marsk", "Brill", "Tarn", "Quill", "Lund", "Okor", "Hale"];

fn url(id: &str) -> String {
    id.replace("ror:", "https://ror.org/")
}

pub fn registry() -> String {
    let record = |body: &Body| {
        let place = json!({"name": body.city, "country_code": body.country.0, "lat": 60.5, "lng": 5.25});
        let acronym: String = body.name.chars().filter(char::is_ascii_uppercase).collect();
        json!({
            "id": url(body.id), "status": "active", "types": ["education"],
            "names": [{"value": body.name, "types": ["ror_display", "label"]}, {"value": acronym, "types": ["acronym"]}],
            "locations": [{"geonames_details": place}],
            "relationships": body.parents.iter().map(|id| json!({"type": "parent", "id": url(id)})).collect::<Value>(),
            "admin": {"last_modified": {"date": "2024-01-01", "schema_version": "2.1"}},
        })
    };
    format!("{:#}", BODIES.iter().map(record).collect::<Value>())
}

/// What a source says of one of an author's organisations.
#[derive(Clone)]
pub enum At {
    Stated(&'static Body),
    Address(String),
}

impl Body {
    pub fn address(&self, department: &str) -> At {
        At::Address(format!("Department of {department}, {}, {}, {}", self.name, self.city, self.country.1))
    }
}

pub fn at(address: &str) -> Vec<At> {
    vec![At::Address(address.to_owned())]
}

#[derive(Clone)]
pub struct Paper {
    pub number: usize,
    pub year: Option<i32>,
    pub citations: i64,
    /// Each by family name.
    pub authors: Vec<(&'static str, Vec<At>)>,
}

pub fn paper(number: usize, authors: &[(&'static str, Vec<At>)]) -> Paper {
    Paper { number, year: Some(2020), citations: 1, authors: authors.to_vec() }
}

impl Paper {
    fn as_openalex(&self) -> String {
        let authorship = |(family, own): &(&str, Vec<At>)| {
            let (mut institutions, mut addresses, mut pairs) = (Vec::new(), Vec::new(), Vec::new());
            for one in own {
                match one {
                    At::Stated(body) => institutions
                        .push(json!({"ror": url(body.id), "display_name": body.name, "country_code": body.country.0})),
                    At::Address(text) => {
                        addresses.push(text);
                        pairs.push(json!({"raw_affiliation_string": text, "institution_ids": []}));
                    }
                }
            }
            let id = format!("https://openalex.org/A{}", 1 + PEOPLE.iter().position(|one| one == family).unwrap());
            json!({
                "author": {"id": id, "display_name": format!("Orla {family}")},
                "institutions": institutions, "raw_affiliation_strings": addresses, "affiliations": pairs,
            })
        };
        let record = json!({
            "id": format!("https://openalex.org/W{}", self.number), "title": format!("On kelp n{}", self.number),
            "publication_year": self.year, "cited_by_count": self.citations,
            "authorships": self.authors.iter().map(authorship).collect::<Value>(),
        });
        format!("{record}\n")
    }
}

/// Each author has up to two of the bodies but the system. `said` says how.
pub fn random_papers(
    seed: u64,
    numbers: impl Iterator<Item = usize>,
    said: fn(&'static Body, &mut ChaCha8Rng) -> At,
) -> Vec<Paper> {
    let random = &mut ChaCha8Rng::seed_from_u64(seed);
    let invent = |number| {
        let length = random.random_range(1..=4);
        let mut authors = Vec::new();
        for &family in PEOPLE.choose_multiple(random, length) {
            let count = random.random_range(0..=2);
            authors.push((family, BODIES[1..].choose_multiple(random, count).map(|body| said(body, random)).collect()));
        }
        let year = random.random_bool(0.9).then(|| random.random_range(2015..=2020));
        Paper { number, year, citations: *[0, 1, 2, 5, 12, 40].choose(random).unwrap(), authors }
    };
    numbers.map(invent).collect()
}

/// A Lotka that has the file `in/ror.json`.
pub fn with_registry(lotka: Lotka) -> Lotka {
    lotka.folder("in", &[("ror.json", registry())]);
    lotka
}

/// Gives the file's path.
pub fn write(lotka: &Lotka, papers: &[Paper]) -> &'static str {
    lotka.folder("in", &[("works.jsonl", papers.iter().map(Paper::as_openalex).collect::<String>())]);
    "in/works.jsonl"
}

pub fn ids(list: &Value) -> Vec<&str> {
    items(list).map(|one| one["id"].as_str().unwrap()).collect()
}

/// Each organisation's id and articles, by id.
pub fn counts(server: &Server) -> Vec<String> {
    let rows = server.rows("/v1/organizations?sort=id");
    rows.iter().map(|row| format!("{} {}", row["id"].as_str().unwrap(), row["publications"])).collect()
}

/// Runs a command that changes the warehouse, and waits until the server shows that.
#[track_caller]
pub fn change(lotka: &Lotka, server: &Server, words: &[&str]) -> Value {
    let report: Value = serde_json::from_str(&lotka.must(&[words, &["--json"]].concat()).stdout).unwrap();
    crate::support::eventually("it shows", || {
        server.get("/v1/stats/overview")["data_version"] == report["data_version"]
    });
    report
}
