//! Invented universities, institutes, hospitals and companies, some of them parts of others.

use std::collections::HashSet;

use rand::Rng as _;
use serde_json::json;
use serde_json::value::{RawValue, to_raw_value};

use super::countries::{COUNTRIES, Country};
use super::ids::Id;
use crate::generate::fields::FIELDS;
use crate::generate::names::proper_noun;
use crate::generate::random::{Rng, Stream, pick, zipf_index};

pub(super) struct Organisation {
    pub id: Id,
    pub name: String,
    /// In the country's language, where we have the words for that.
    pub local_name: Option<String>,
    pub parent_name: Option<String>,
    pub city: String,
    pub country: &'static Country,
    /// As an authorship lists it.
    pub json: Box<RawValue>,
    /// Itself, then all that it is part of.
    lineage: Vec<Id>,
}

pub(super) struct Organisations {
    /// For each of `COUNTRIES`, those that employ authors, the largest first.
    employers: Vec<Vec<Organisation>>,
}

impl Organisations {
    /// There are about 600 for 20,000 articles, and 4,000 for a million.
    pub fn new(articles: u64, seed: u64) -> Self {
        let mut founder = Founder { rng: Stream::Organisations.open(seed, 0), nouns: HashSet::new(), founded: 0 };
        let employers = COUNTRIES.iter().map(|country| {
            let share = usize::from(country.shares[0] + country.shares[1]);
            founder.employers(country, 2 + articles.isqrt() as usize * share / 500)
        });
        Self { employers: employers.collect() }
    }

    pub fn example(&self) -> &Organisation {
        &self.employers[0][0]
    }

    pub fn draw(&self, rng: &mut Rng, country: usize) -> &Organisation {
        let employers = &self.employers[country];
        &employers[zipf_index(rng, employers.len(), 2.0)]
    }
}

struct Founder {
    rng: Rng,
    nouns: HashSet<String>,
    founded: u64,
}

impl Founder {
    fn employers(&mut self, country: &'static Country, count: usize) -> Vec<Organisation> {
        let words = country.local_words();
        let local = |kind: usize, noun: &str| words.map(|words| format!("{} {noun}", words[kind]));
        let capital = self.noun();
        let academy = self.found(country, "government", format!("{capital} Academy of Sciences"), &capital, None);
        let mut system = None;
        let mut all: Vec<Organisation> = Vec::new();
        let mut universities: Vec<usize> = Vec::new();
        while all.len() < count {
            // Every name holds a coined word, since the plain ones exist.
            let noun = self.noun();
            let field = pick(&mut self.rng, &FIELDS);
            let institute = format!("{noun} Institute of {}", pick(&mut self.rng, &field.journal_subjects));
            let draw = if all.is_empty() { 0 } else { self.rng.random_range(0..100) };
            let (organisation, local_name) = match draw {
                0..42 => {
                    let name = match self.rng.random_range(0..10) {
                        0..5 => format!("University of {noun}"),
                        5..8 => format!("{noun} University"),
                        _ => format!("{noun} University of Technology"),
                    };
                    (self.found(country, "education", name, &noun, None), local(0, &noun))
                }
                42..56 => {
                    if system.is_none() || self.rng.random_bool(0.2) {
                        let region = self.noun();
                        let name = format!("{region} State University System");
                        system = Some(self.found(country, "education", name, &region, None));
                    }
                    let name = format!("{} State University, {noun}", system.as_ref().map_or("", |one| &one.city));
                    (self.found(country, "education", name, &noun, system.as_ref()), None)
                }
                56..70 => (self.found(country, "facility", institute, &capital, Some(&academy)), local(1, &noun)),
                70..92 => {
                    let university = &all[*pick(&mut self.rng, &universities)];
                    let (kind, name, local_name) = match draw {
                        ..82 => ("facility", institute, local(1, &noun)),
                        _ => ("healthcare", format!("{noun} University Hospital"), local(2, &noun)),
                    };
                    (self.found(country, kind, name, &university.city, Some(university)), local_name)
                }
                _ => (self.found(country, "company", format!("{noun} Research Laboratories"), &capital, None), None),
            };
            if draw < 56 {
                universities.push(all.len());
            }
            all.push(Organisation { local_name, ..organisation });
        }
        all
    }

    fn noun(&mut self) -> String {
        loop {
            let noun = proper_noun(&mut self.rng);
            if self.nouns.insert(noun.clone()) {
                return noun;
            }
        }
    }

    fn found(
        &mut self,
        country: &'static Country,
        kind: &str,
        name: String,
        city: &str,
        parent: Option<&Organisation>,
    ) -> Organisation {
        self.founded += 1;
        let id = Id::new('I', self.founded);
        let lineage: Vec<Id> = [id].into_iter().chain(parent.into_iter().flat_map(|one| one.lineage.clone())).collect();
        // A real ROR id starts with 0.
        let ror = format!("https://ror.org/syn{:06}", self.founded);
        let json = json!({
            "id": id, "display_name": name, "ror": ror, "country_code": country.code, "type": kind, "lineage": lineage,
        });
        let json = to_raw_value(&json).expect("a value can be written");
        let parent_name = parent.map(|parent| parent.name.clone());
        Organisation { id, name, local_name: None, parent_name, city: city.to_owned(), country, json, lineage }
    }
}
