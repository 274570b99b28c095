//! Invented universities, institutes, hospitals and companies, some of them parts of others.

use std::collections::HashSet;
use std::ops::Index;

use deunicode::deunicode;
use rand::Rng as _;
use serde_json::json;
use serde_json::value::{RawValue, to_raw_value};

use super::countries::{COUNTRIES, Country};
use super::ids::Id;
use crate::generate::fields::FIELDS;
use crate::generate::names::proper_noun;
use crate::generate::random::{Rng, Stream, pick, zipf_index};

/// An academy and two employers.
const FEWEST_PER_COUNTRY: u64 = 3;
/// Hospitals in many cities bear the names of these few.
const PATRONS: usize = 40;

pub(super) struct Organisation {
    pub id: Id,
    pub ror: String,
    pub name: String,
    /// In the country's language, where we have the words for that.
    pub local_name: Option<String>,
    pub kind: &'static str,
    /// Its place in `Organisations::all`.
    pub parent: Option<usize>,
    pub city: String,
    pub country: &'static Country,
    /// As an authorship lists it.
    pub json: Box<RawValue>,
}

pub(super) struct Organisations {
    pub all: Vec<Organisation>,
    /// For each of `COUNTRIES`, the places of those that employ authors, the largest first.
    employers: Vec<Vec<usize>>,
}

impl Organisations {
    /// About 700 for 20,000 articles, and 4,000 for a million.
    pub fn usual_count(articles: u64) -> u64 {
        FEWEST_PER_COUNTRY * COUNTRIES.len() as u64 + 4 * articles.isqrt()
    }

    pub fn new(count: u64, seed: u64) -> Self {
        let rng = Stream::Organisations.open(seed, 0);
        let mut founder = Founder { rng, nouns: HashSet::new(), patrons: Vec::new(), all: Vec::new() };
        founder.patrons = (0..PATRONS).map(|_| founder.noun()).collect();
        let share = |country: &Country| u64::from(country.shares[0] + country.shares[1]);
        let mut shares_left: u64 = COUNTRIES.iter().map(share).sum();
        let mut left = count.saturating_sub(FEWEST_PER_COUNTRY * COUNTRIES.len() as u64);
        let employers = COUNTRIES.iter().map(|country| {
            let more = left * share(country) / shares_left;
            (left, shares_left) = (left - more, shares_left - share(country));
            founder.employers(country, (FEWEST_PER_COUNTRY + more) as usize)
        });
        Self { employers: employers.collect(), all: founder.all }
    }

    pub fn example(&self) -> usize {
        self.employers[0][0]
    }

    pub fn draw(&self, rng: &mut Rng, country: usize) -> usize {
        let employers = &self.employers[country];
        employers[zipf_index(rng, employers.len(), 2.0)]
    }
}

impl Index<usize> for Organisations {
    type Output = Organisation;

    fn index(&self, place: usize) -> &Organisation {
        &self.all[place]
    }
}

struct Founder {
    rng: Rng,
    /// Without their accents, which addresses may drop.
    nouns: HashSet<String>,
    patrons: Vec<String>,
    all: Vec<Organisation>,
}

impl Founder {
    /// Founds exactly `count`, of which the academy and the university systems employ nobody.
    fn employers(&mut self, country: &'static Country, count: usize) -> Vec<usize> {
        let (words, end) = (country.local_words(), self.all.len() + count);
        let local = |kind: usize, noun: &str| words.map(|words| format!("{} {noun}", words[kind]));
        let capital = self.noun();
        let academy = self.found(country, "government", format!("{capital} Academy of Sciences"), &capital, None);
        let (mut system, mut employers, mut universities) = (None, Vec::new(), Vec::new());
        while self.all.len() < end {
            // Every name holds a coined word, since the plain ones exist.
            let noun = self.noun();
            let field = pick(&mut self.rng, &FIELDS);
            let institute = format!("{noun} Institute of {}", pick(&mut self.rng, &field.journal_subjects));
            let is_first_or_last = employers.is_empty() || self.all.len() + 1 == end;
            let draw = if is_first_or_last { 0 } else { self.rng.random_range(0..100) };
            let (place, local_name) = match draw {
                0..42 => {
                    let name = match self.rng.random_range(0..10) {
                        0..5 => format!("University of {noun}"),
                        5..8 => format!("{noun} University"),
                        _ => format!("{noun} University of Technology"),
                    };
                    (self.found(country, "education", name, &noun, None), local(0, &noun))
                }
                42..56 => {
                    let parent = system.filter(|_| self.rng.random_bool(0.8)).unwrap_or_else(|| {
                        let region = self.noun();
                        self.found(country, "education", format!("{region} State University System"), &region, None)
                    });
                    system = Some(parent);
                    let name = format!("{} State University, {noun}", self.all[parent].city);
                    (self.found(country, "education", name, &noun, system), None)
                }
                56..70 => (self.found(country, "facility", institute, &capital, Some(academy)), local(1, &noun)),
                70..92 => {
                    let university: usize = *pick(&mut self.rng, &universities);
                    let (kind, name, local_name) = match draw {
                        ..82 => ("facility", institute, local(1, &noun)),
                        _ => ("healthcare", format!("{noun} University Hospital"), local(2, &noun)),
                    };
                    let city = self.all[university].city.clone();
                    (self.found(country, kind, name, &city, Some(university)), local_name)
                }
                92..95 => {
                    let name = format!("{} Memorial Hospital", pick(&mut self.rng, &self.patrons));
                    (self.found(country, "healthcare", name, &noun, None), None)
                }
                _ => (self.found(country, "company", format!("{noun} Research Laboratories"), &capital, None), None),
            };
            if draw < 56 {
                universities.push(place);
            }
            self.all[place].local_name = local_name;
            employers.push(place);
        }
        employers
    }

    fn noun(&mut self) -> String {
        loop {
            let noun = proper_noun(&mut self.rng);
            if self.nouns.insert(deunicode(&noun)) {
                return noun;
            }
        }
    }

    fn found(
        &mut self,
        country: &'static Country,
        kind: &'static str,
        name: String,
        city: &str,
        parent: Option<usize>,
    ) -> usize {
        let number = self.all.len() + 1;
        let id = Id::new('I', number as u64);
        let ancestors = std::iter::successors(parent, |&at| self.all[at].parent).map(|at| self.all[at].id);
        let lineage: Vec<Id> = [id].into_iter().chain(ancestors).collect();
        // A real ROR id starts with 0.
        let ror = format!("https://ror.org/syn{number:06}");
        let json = json!({
            "id": id, "display_name": name, "ror": ror, "country_code": country.code, "type": kind, "lineage": lineage,
        });
        let (json, city) = (to_raw_value(&json).expect("a value can be written"), city.to_owned());
        self.all.push(Organisation { id, ror, name, local_name: None, kind, parent, city, country, json });
        number - 1
    }
}
