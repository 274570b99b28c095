//! A byline as OpenAlex has it: who each author is, and where they work.
//!
//! A group has one home, and most of its members work there. An article is international when its groups' homes differ.

use std::collections::HashMap;

use rand::Rng as _;
use serde::Serialize;
use serde_json::value::RawValue;

use super::addresses::{self, Address};
use super::countries::{self, Country};
use super::ids::{self, Id};
use super::organisations::{Organisation, Organisations};
use crate::generate::authors::{Author, Authors, Leader};
use crate::generate::fields::FIELDS;
use crate::generate::output::Article;
use crate::generate::random::{Rng, Stream};

/// Orla Venn and Tavi Okoro come first. The documentation's examples need their ORCIDs.
const EXAMPLE_AUTHORS: u64 = 2;

#[derive(Serialize)]
pub(super) struct Authorship<'a> {
    author_position: &'static str,
    author: Person,
    institutions: Vec<&'a RawValue>,
    countries: Vec<&'static str>,
    is_corresponding: bool,
    raw_author_name: String,
    raw_affiliation_strings: Vec<String>,
    affiliations: Vec<Affiliation<'a>>,
}

#[derive(Serialize)]
struct Person {
    id: Id,
    display_name: String,
    orcid: Option<String>,
}

#[derive(Serialize)]
struct Affiliation<'a> {
    raw_affiliation_string: String,
    institution_ids: Vec<Id>,
    /// Not one of OpenAlex's. Where no institution is stated, it is the one that the address names, for scoring.
    #[serde(skip_serializing_if = "Option::is_none")]
    synthetic_ror: Option<&'a str>,
}

/// Where the authors of works are.
#[derive(Clone, Copy)]
pub struct Affiliations {
    /// How many the registry has.
    pub organizations: u64,
    /// Of the addresses that name one, the share for which a work states no institution.
    pub unstated_percent: u8,
}

impl Affiliations {
    pub fn usual(articles: u64) -> Self {
        Self { organizations: Organisations::usual_count(articles), unstated_percent: 15 }
    }
}

pub(super) struct Workplaces {
    pub organisations: Organisations,
    unstated_percent: u8,
    seed: u64,
}

impl Workplaces {
    pub fn new(Affiliations { organizations, unstated_percent }: Affiliations, seed: u64) -> Self {
        Self { organisations: Organisations::new(organizations, seed), unstated_percent, seed }
    }

    /// That of the author's group.
    pub fn country_of(&self, author: &Author) -> &'static Country {
        self.organisations[self.home(author.leader).1].country
    }

    pub fn byline(&self, number: u64, article: &Article, authors: &Authors) -> Vec<Authorship<'_>> {
        let rng = &mut Stream::Bylines.open(self.seed, number);
        // Older records more often lack addresses altogether.
        let has_addresses = number == 1 || rng.random_bool(if article.year < 2005 { 0.85 } else { 0.95 });
        let last = article.byline.len() - 1;
        let corresponding = if rng.random_bool(0.6) { 0 } else { last };
        let subjects = &FIELDS[article.field].journal_subjects;
        // Those of one department share a line of the article's addresses.
        let mut lines = HashMap::new();
        let authorships = article.byline.iter().enumerate().map(|(place, &key)| {
            let author = &authors[key];
            let (person, employers) = self.person(author);
            let mut authorship = Authorship {
                author_position: if place == 0 {
                    "first"
                } else if place == last {
                    "last"
                } else {
                    "middle"
                },
                raw_author_name: printed_name(rng, author),
                author: person,
                is_corresponding: place == corresponding,
                institutions: Vec::new(),
                countries: Vec::new(),
                raw_affiliation_strings: Vec::new(),
                affiliations: Vec::new(),
            };
            let subject = subjects[author.leader.serial as usize % subjects.len()];
            for at in employers.into_iter().filter(|_| has_addresses) {
                let organisation = &self.organisations[at];
                let (address, is_stated) = lines.entry((at, subject)).or_insert_with(|| {
                    let parent = organisation.parent.map(|parent| &*self.organisations[parent].name);
                    let address = addresses::draw(rng, organisation, parent, subject);
                    let is_stated = rng.random_range(0..100) >= self.unstated_percent && address.names_organisation;
                    (address, is_stated)
                });
                authorship.add_address(organisation, address.clone(), *is_stated);
            }
            authorship
        });
        authorships.collect()
    }

    /// The places of its country in `COUNTRIES`, and of its organisation.
    fn home(&self, leader: Leader) -> (usize, usize) {
        if leader.serial == 1 {
            return (0, self.organisations.example());
        }
        let rng = &mut Stream::Groups.open(self.seed, leader.serial);
        let country = countries::draw(rng, leader.first_year);
        (country, self.organisations.draw(rng, country))
    }

    /// The same on all their articles, as are their employers: none, one or two.
    fn person(&self, author: &Author) -> (Person, Vec<usize>) {
        let rng = &mut Stream::People.open(self.seed, author.serial);
        let (name, is_example) = (&author.name, author.serial <= EXAMPLE_AUTHORS);
        let has_orcid = is_example || rng.random_bool(if author.career.last < 2013 { 0.1 } else { 0.45 });
        let display_name = match &name.middle {
            Some(middle) => format!("{} {middle} {}", name.first, name.last),
            None => format!("{} {}", name.first, name.last),
        };
        let orcid = has_orcid.then(|| ids::orcid(author.serial)).flatten();

        let (country, home) = self.home(author.leader);
        let draw = if is_example { 0 } else { rng.random_range(0..100) };
        let country = if matches!(draw, 93..97) { countries::draw(rng, author.career.first) } else { country };
        let other = self.organisations.draw(rng, country);
        let mut employers = match draw {
            0..76 => vec![home],
            76..89 | 95..97 if author.serial != author.leader.serial => vec![other],
            76..89 => vec![home],
            89..97 => vec![home, other],
            _ => Vec::new(),
        };
        employers.dedup();
        (Person { id: Id::new('A', author.serial), display_name, orcid }, employers)
    }
}

impl<'a> Authorship<'a> {
    fn add_address(&mut self, organisation: &'a Organisation, address: Address, is_stated: bool) {
        let matched = is_stated.then_some(organisation);
        self.institutions.extend(matched.map(|one| &*one.json));
        if !self.countries.contains(&organisation.country.code) {
            self.countries.push(organisation.country.code);
        }
        self.raw_affiliation_strings.push(address.text.clone());
        let institution_ids = matched.map(|one| one.id).into_iter().collect();
        let synthetic_ror = (address.names_organisation && !is_stated).then_some(&*organisation.ror);
        self.affiliations.push(Affiliation { raw_affiliation_string: address.text, institution_ids, synthetic_ror });
    }
}

fn printed_name(rng: &mut Rng, Author { name, .. }: &Author) -> String {
    match rng.random_range(0..10) {
        0..2 => format!("{}. {}", &name.first[..1], name.last),
        2 => format!("{}, {}", name.last, name.first),
        _ => format!("{} {}", name.first, name.last),
    }
}
