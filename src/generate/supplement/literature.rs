//! The works outside the collection that its articles cite: each topic's, specialty's and field's classics, and a long
//! tail.

use std::collections::BTreeMap;

use rand::Rng as _;

use super::citations::Citation;
use crate::generate::fields::{FIELDS, Subject};
use crate::generate::journals::journal_title;
use crate::generate::names::proper_noun;
use crate::generate::output::DOI_PREFIX;
use crate::generate::random::{Rng, Stream, pick, zipf_index};
use crate::generate::titles::{capitalised, title};

const WORKS_PER_SHELF: usize = 120;
const AUTHORS_PER_SPECIALTY: usize = 40;
const JOURNALS_PER_SPECIALTY: usize = 5;
const FIRST_YEAR: u16 = 1955;

/// Whom a work is of use to. The first topic of a specialty or a field stands for it.
#[derive(Clone, Copy, PartialEq)]
enum Reach {
    Topic,
    Specialty,
    Field,
}

pub(super) struct Literature {
    seed: u64,
    /// By number. Each is made when it is first cited.
    works: BTreeMap<u64, Citation>,
}

impl Literature {
    pub fn new(seed: u64) -> Self {
        Self { seed, works: BTreeMap::new() }
    }

    /// The distinct works that an article of this year cites.
    pub fn draw(&mut self, rng: &mut Rng, subject: Subject, year: u16) -> Vec<&Citation> {
        let mut numbers = Vec::new();
        for _ in 0..rng.random_range(4..12) {
            let near = subject.near(rng);
            let (reach, topic) = match rng.random_range(0..100) {
                0..50 => (Reach::Topic, near.topic),
                50..92 => (Reach::Specialty, near.specialty().start),
                _ => (Reach::Field, 0),
            };
            let (shelf, rank) = (Subject { topic, ..near }, zipf_index(rng, WORKS_PER_SHELF, 0.8));
            let number = ((shelf.number() * 3 + reach as usize) * WORKS_PER_SHELF + rank + 1) as u64;
            let work = self.works.entry(number).or_insert_with(|| invent(self.seed, number, shelf, reach));
            if work.year <= year && !numbers.contains(&number) {
                numbers.push(number);
            }
        }
        numbers.iter().map(|number| &self.works[number]).collect()
    }
}

fn invent(seed: u64, number: u64, subject: Subject, reach: Reach) -> Citation {
    let rng = &mut Stream::Literature.open(seed, number);
    let field = &FIELDS[subject.field];
    let topic = field.topics[if reach == Reach::Topic { subject.topic } else { rng.random_range(subject.specialty()) }];
    // A specialty's authors and journals come back in many of its works.
    let shared = |stream: Stream, place: usize| {
        let specialty = Subject { topic: subject.specialty().start, ..subject };
        stream.open(seed, (specialty.number() as u64) << 16 | place as u64)
    };
    let author = &mut shared(Stream::CitedAuthors, zipf_index(rng, AUTHORS_PER_SPECIALTY, 4.0));
    let journal = &mut shared(Stream::CitedJournals, zipf_index(rng, JOURNALS_PER_SPECIALTY, 1.0));
    let journal = journal_title(journal, field, false);
    let age = rng.random_range(0..if reach == Reach::Topic { 25 } else { 34 }) + rng.random_range(0..30);
    let year = 2021 - age;
    let is_book = rng.random_bool(if reach == Reach::Topic { 0.04 } else { 0.15 });
    let book = |rng: &mut Rng| format!("{} and {}", capitalised(topic.to_owned()), pick(rng, &field.methods));
    Citation {
        family: proper_noun(author),
        initial: char::from(author.random_range(b'A'..=b'W')),
        year,
        title: if is_book { book(rng) } else { title(rng, field, topic) },
        journal: (!is_book).then(|| (journal, (year - FIRST_YEAR).to_string(), rng.random_range(2..2_000).to_string())),
        doi: (!is_book && rng.random_bool(0.8)).then(|| format!("{DOI_PREFIX}/ref.{number}")),
    }
}
