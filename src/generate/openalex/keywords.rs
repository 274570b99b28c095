//! Keywords: an article's topic, and terms of its field that follow Zipf's law and go in and out of fashion.

use rand::Rng as _;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::generate::articles::field_near;
use crate::generate::fields::FIELDS;
use crate::generate::names::proper_noun;
use crate::generate::output::Article;
use crate::generate::random::{Rng, Stream, pick, zipf_index};
use crate::generate::titles::{ASPECTS, EPONYMOUS, QUALITIES};
use crate::generate::years::Years;

const FEWEST_TERMS_PER_FIELD: usize = 1_500;
const ARTICLES_PER_FURTHER_TERM: u64 = 20;
/// A term's use falls by two thirds this many years from its peak.
const YEARS_IN_FASHION: f64 = 7.0;
const USE_OUT_OF_FASHION: f64 = 0.08;

pub(super) struct Keywords {
    terms_per_field: usize,
    seed: u64,
}

impl Keywords {
    pub fn new(articles: u64, seed: u64) -> Self {
        Self { terms_per_field: FEWEST_TERMS_PER_FIELD + (articles / ARTICLES_PER_FURTHER_TERM) as usize, seed }
    }

    /// `count` distinct terms as they are written within a sentence, the article's topic first.
    pub fn draw(&self, rng: &mut Rng, article: &Article, count: usize) -> Vec<String> {
        let mut terms = vec![article.topic.to_owned()];
        terms.extend(in_title(article, &FIELDS[article.field].methods).filter(|_| rng.random_bool(0.5)).map(bare));
        while terms.len() < count {
            let field = field_near(rng, article.field);
            let topic = if field == article.field { article.topic } else { pick(rng, &FIELDS[field].topics) };
            let term = self.term(field, topic, zipf_index(rng, self.terms_per_field, 2.0));
            if rng.random_bool(self.fashion(&term, article.year)) && !terms.contains(&term) {
                terms.push(term);
            }
        }
        terms.truncate(count);
        terms
    }

    /// The field's own words are commonest, then variations on its topics. Coined names make the long tail.
    fn term(&self, field: usize, topic: &str, rank: usize) -> String {
        let words = &FIELDS[field];
        let own = [&words.settings, &words.methods, &words.topics];
        if let Some(word) = own.into_iter().flatten().nth(rank) {
            return bare(word);
        }
        // Each topic takes its share of a run of ranks.
        let variation = (rank - own.iter().map(|list| list.len()).sum::<usize>()) / words.topics.len();
        match (QUALITIES.get(variation), ASPECTS.get(variation.wrapping_sub(QUALITIES.len()))) {
            (Some(quality), _) => format!("{quality} {topic}"),
            (_, Some(aspect)) => format!("{aspect} of {topic}"),
            _ => {
                let rng = &mut Stream::Keywords.open(self.seed, (rank * FIELDS.len() + field) as u64);
                format!("{} {}", proper_noun(rng), pick(rng, EPONYMOUS))
            }
        }
    }

    /// How much the term is used in this year, where its best year has 1.
    fn fashion(&self, term: &str, year: u16) -> f64 {
        let years = u64::from(Years::ALL.last - Years::ALL.first) + 5;
        let peak = f64::from(Years::ALL.first) + (xxh3_64_with_seed(term.as_bytes(), self.seed) % years) as f64;
        (-((f64::from(year) - peak) / YEARS_IN_FASHION).powi(2)).exp().max(USE_OUT_OF_FASHION)
    }
}

/// The first of these words that the title has, perhaps with a capital.
pub(super) fn in_title(article: &Article, words: &[&'static str]) -> Option<&'static str> {
    words.iter().copied().find(|word| article.title.contains(&word[1..]))
}

fn bare(word: &str) -> String {
    word.trim_start_matches("the ").to_owned()
}
