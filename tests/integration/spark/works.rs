//! Invented works with few values of everything, so that ties abound.

use std::fs;
use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use rand::seq::{IndexedRandom, index};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::support::Lotka;

const PEOPLE: usize = 150;

/// Everything is named by a number, and a work by its place in the list.
#[derive(Clone)]
pub struct Work {
    pub number: usize,
    pub year: Option<i32>,
    pub citations: Option<usize>,
    /// Any number, by which a format chooses among its types.
    pub kind: usize,
    pub journal: Option<usize>,
    pub fields: Vec<usize>,
    pub authors: Vec<usize>,
    /// It may cite itself, a work twice, or one that is not there.
    pub cites: Vec<usize>,
}

pub fn invent(seed: u64, count: usize) -> Vec<Work> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let work = |number| {
        let (people, cited) = (random.random_range(4..=PEOPLE), random.random_range(1..count + 20));
        let [authors, fields, cites] = [4, 3, 9].map(|most| random.random_range(0..=most));
        Work {
            number,
            year: random.random_bool(0.95).then(|| random.random_range(2017..=2020)),
            citations: random.random_bool(0.95).then(|| *[0, 0, 1, 2, 3, 5, 9, 10, 40].choose(&mut random).unwrap()),
            kind: random.random_range(0..1000),
            journal: random.random_bool(0.9).then(|| random.random_range(0..6)),
            fields: index::sample(&mut random, 4, fields).into_vec(),
            authors: index::sample(&mut random, people, authors).into_vec(),
            cites: (0..cites).map(|_| random.random_range(0..cited)).collect(),
        }
    };
    (0..count).map(work).collect()
}

impl Work {
    pub fn title(&self) -> String {
        format!("Tides of the {} coast", family_name(self.number))
    }

    /// The number of those works that cite it and share no author with it.
    pub fn cited_by_others(&self, works: &[Self]) -> usize {
        let is_other =
            |work: &&Self| work.number != self.number && !work.authors.iter().any(|a| self.authors.contains(a));
        works.iter().filter(|work| work.cites.contains(&self.number)).filter(is_other).count()
    }
}

/// No two numbers have the same.
pub fn family_name(number: usize) -> String {
    const SYLLABLES: [&str; 10] = ["ba", "de", "fi", "go", "ku", "la", "me", "ni", "ro", "su"];
    let digits = number.to_string().into_bytes();
    digits.iter().fold("Ven".to_owned(), |name, digit| name + SYLLABLES[usize::from(digit - b'0')])
}

pub fn gzip(text: &str) -> Vec<u8> {
    let mut packed = GzEncoder::new(Vec::new(), Compression::fast());
    packed.write_all(text.as_bytes()).unwrap();
    packed.finish().unwrap()
}

/// Writes each text as the part of a month of 2026, and a manifest of them.
pub fn write_parts(lotka: &Lotka, folder: &str, texts: &[String]) {
    let listed = |(month, text): (usize, &String)| {
        let (partition, packed) = (format!("updated_date=2026-{month:02}-01"), gzip(text));
        let meta = json!({"content_length": packed.len(), "record_count": text.lines().count()});
        lotka.folder(&format!("{folder}/{partition}"), &[("part_0000.gz", packed)]);
        json!({"url": format!("s3://invented/data/jsonl/works/{partition}/part_0000.gz"), "meta": meta})
    };
    let files: Vec<Value> = (1..).zip(texts).map(listed).collect();
    let manifest = json!({"date": "2026-06-25", "files": files});
    fs::write(lotka.path(folder).join("manifest.json"), manifest.to_string()).unwrap();
}
