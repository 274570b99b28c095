//! The log-odds that two groups are one person: a weighted sum of features. `benches/fit-names` fits the weights.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::clue::Kind::*;
use super::overlap::Overlap;

/// Few names that the weights are fitted on are commoner, and a straight line would in the end refuse a rare co-author.
const MOST_AMBIGUITY: f64 = 500.0;

pub struct Comparison<'a> {
    pub overlap: Overlap<'a>,
    /// That of the commoner name.
    pub ambiguity: f64,
}

type Feature = (&'static str, fn(&Comparison) -> f64);

/// What the two have in common. Each is 0 where that is nothing, and no weight of theirs is negative.
pub const EVIDENCE: [Feature; 15] = [
    ("title", |pair| pair.overlap.cosine(Title)),
    ("title_root", |pair| pair.overlap.cosine(Title).sqrt()),
    // The same cosine says more of large groups, whose chance words average out.
    ("title_by_smaller_size", |pair| pair.overlap.cosine(Title) * pair.sizes()[0]),
    ("title_by_larger_size", |pair| pair.overlap.cosine(Title) * pair.sizes()[1]),
    ("rare_title_words", |pair| pair.overlap.ties(Title).ln_1p()),
    ("keywords", |pair| pair.overlap.cosine(Keyword).sqrt()),
    ("abstract", |pair| pair.overlap.cosine(Abstract).sqrt()),
    ("journal", |pair| pair.overlap.cosine(Venue).sqrt()),
    ("address", |pair| pair.overlap.cosine(Affiliation)),
    ("address_root", |pair| pair.overlap.cosine(Affiliation).sqrt()),
    ("organization", |pair| pair.overlap.cosine(Organization).sqrt()),
    ("coauthors", |pair| pair.overlap.ties(Coauthor).ln_1p()),
    ("citations", |pair| pair.overlap.ties(Citation).ln_1p()),
    ("references", |pair| f64::from(pair.overlap.shared(Reference)).ln_1p()),
    ("email", |pair| f64::from(pair.overlap.shared(Email).min(1))),
];

/// What makes one person more or less likely, whatever they have in common.
pub const CIRCUMSTANCES: [Feature; 8] = [
    ("constant", |_| 1.0),
    ("ambiguity", |pair| pair.ambiguity.min(MOST_AMBIGUITY).ln_1p()),
    ("rare_name", |pair| -pair.ambiguity.clamp(0.02, 1.0).ln()),
    // The more that they could have shared, the more it says if they do not.
    ("both_have_addresses", |pair| f64::from(pair.overlap.fewest(Affiliation).min(1))),
    ("both_have_abstracts", |pair| f64::from(pair.overlap.fewest(Abstract).min(1))),
    ("fewest_coauthors", |pair| f64::from(pair.overlap.fewest(Coauthor)).ln_1p()),
    ("decades_apart_beyond_two", |pair| (f64::from(pair.overlap.years_between()) / 10.0 - 2.0).max(0.0)),
    ("smaller_size", |pair| pair.sizes()[0]),
];

impl Comparison<'_> {
    /// The logarithms of their numbers of articles, the smaller first.
    fn sizes(&self) -> [f64; 2] {
        let [one, other] = self.overlap.pair.map(|profile| profile.authorships);
        [one.min(other), one.max(other)].map(|size| (size as f64).ln())
    }
}

#[derive(Deserialize)]
#[serde(from = "BTreeMap<String, f64>")]
pub struct Weights {
    evidence: [f64; EVIDENCE.len()],
    circumstances: [f64; CIRCUMSTANCES.len()],
    /// For the logarithm of the chance that two of the name's articles are already together. It is not negative.
    pub concentration: f64,
    /// The score at which two groups are joined.
    pub threshold: f64,
}

impl Weights {
    pub fn evidence(&self, pair: &Comparison) -> f64 {
        weighed(&EVIDENCE, &self.evidence, pair)
    }

    pub fn circumstances(&self, pair: &Comparison) -> f64 {
        weighed(&CIRCUMSTANCES, &self.circumstances, pair)
    }
}

fn weighed(features: &[Feature], weights: &[f64], pair: &Comparison) -> f64 {
    features.iter().zip(weights).map(|((_, value), weight)| weight * value(pair)).sum()
}

impl Default for Weights {
    fn default() -> Self {
        serde_json::from_str(include_str!("weights.json")).expect("it holds numbers by name")
    }
}

/// A feature that is not named weighs nothing, so that Lotka runs before a new one is fitted.
impl From<BTreeMap<String, f64>> for Weights {
    fn from(named: BTreeMap<String, f64>) -> Self {
        let weight = |name: &str| named.get(name).copied().unwrap_or_default();
        Self {
            evidence: EVIDENCE.map(|(name, _)| weight(name)),
            circumstances: CIRCUMSTANCES.map(|(name, _)| weight(name)),
            concentration: weight("concentration"),
            threshold: weight("threshold"),
        }
    }
}
