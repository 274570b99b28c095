//! Authors' keywords, which go together by specialty. Some have their years of fashion, and several spellings.

use std::ops::RangeInclusive;

use rand::Rng as _;

use crate::generate::fields::{FIELDS, Subject};
use crate::generate::random::{Rng, pick, zipf_index};
use crate::generate::titles::{QUALITIES, spell};

/// For each specialty of the covered fields in turn, its own terms, the commonest first.
#[rustfmt::skip]
const TERMS: [&[&str]; 8] = [
    &["data structures", "amortized analysis", "external memory", "lower bounds", "cache-oblivious algorithms", "persistence", "heaps", "word RAM"],
    &["approximation algorithms", "linear programming", "iterative rounding", "integrality gaps", "primal-dual method", "greedy algorithms", "duality", "cuts"],
    &["parameterized complexity", "kernelization", "tree decompositions", "planar graphs", "treewidth", "branching", "matroids", "exact algorithms"],
    &["data streams", "random sampling", "metric spaces", "divide and conquer", "linear sketches", "embeddings", "nearest neighbours", "sliding windows"],
    &["neural networks", "transfer learning", "autoencoders", "distribution shift", "attention", "pretraining", "outliers", "time series"],
    &["kernel methods", "dimension reduction", "sparsity", "high dimensions", "regularization", "manifolds", "cross-validation", "boosting"],
    &["Gaussian processes", "variational inference", "regret bounds", "Bayesian methods", "exploration", "privacy", "posterior sampling", "uncertainty"],
    &["gradient descent", "learning theory", "overfitting", "sample complexity", "low-rank models", "robustness", "margins", "imbalanced datasets"],
];
/// A specialty's place in `TERMS`, a term, and the years in which half its articles have it.
#[rustfmt::skip]
const FASHIONS: [(usize, &str, RangeInclusive<u16>); 8] = [
    (0, "solid-state drives", 2009..=2013), (1, "learning-augmented algorithms", 2020..=2024),
    (2, "fine-grained complexity", 2015..=2019), (3, "sensor networks", 2003..=2008),
    (4, "large language models", 2022..=2024), (4, "deep learning", 2016..=2024),
    (5, "support vector machines", 1999..=2008), (7, "double descent", 2019..=2021),
];
/// Authors write these by their initials too.
const SHORTENED: [&str; 5] =
    ["Gaussian processes", "large language models", "linear programming", "neural networks", "support vector machines"];

pub(super) fn draw(rng: &mut Rng, subject: Subject, year: u16) -> Vec<String> {
    let topics = &FIELDS[subject.field].topics;
    let mut terms = vec![topics[subject.topic].to_owned()];
    for (specialty, term, years) in &FASHIONS {
        // A few go on using a term after its time.
        let chance = if years.contains(&year) {
            0.5
        } else if year > *years.end() {
            0.04
        } else {
            0.0
        };
        if *specialty == subject.specialty_number() && rng.random_bool(chance) {
            terms.push((*term).to_owned());
        }
    }
    for _ in 0..rng.random_range(2..6) {
        let near = subject.near(rng);
        let own = TERMS[near.specialty_number()];
        let term = match rng.random_range(0..100) {
            0..68 => own[zipf_index(rng, own.len(), 2.5)].to_owned(),
            68..84 => (*pick(rng, &FIELDS[near.field].topics[near.specialty()])).to_owned(),
            _ => format!("{} {}", QUALITIES[zipf_index(rng, QUALITIES.len(), 0.7)], topics[subject.topic]),
        };
        if !terms.contains(&term) {
            terms.push(term);
        }
    }
    terms.iter().map(|term| written(rng, term)).collect()
}

fn written(rng: &mut Rng, term: &str) -> String {
    let acronym = || term.split(' ').map(|word| word[..1].to_ascii_uppercase()).collect::<String>();
    match rng.random_range(0..100) {
        0..15 if SHORTENED.contains(&term) => acronym(),
        15..25 if SHORTENED.contains(&term) => format!("{term} ({})", acronym()),
        _ => spell(rng, term),
    }
}
