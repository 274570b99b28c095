//! Abstracts of four sentences, on what the title and the keywords name.

use rand::Rng as _;
use serde::{Serialize, Serializer};

use super::keywords::in_title;
use crate::generate::fields::FIELDS;
use crate::generate::output::Article;
use crate::generate::random::{Rng, pick, zipf_index};
use crate::generate::titles::{ASPECTS, QUALITIES};

/// The background, the approach, the result and the conclusion.
const SENTENCES: [&[&str]; 4] = [
    &[
        "Little is known about the {aspect} of {topic} in {setting}, despite decades of work.",
        "Interest in {topic} has grown quickly, driven by applications to {setting}.",
        "Existing approaches to {topic} rest on assumptions that rarely hold in {setting}.",
        "We consider the problem of {quality} {topic} when data are scarce or noisy.",
        "Recent work on {keyword} has raised new questions about {topic}.",
        "A long-standing obstacle to {quality} {topic} is its {aspect} in {setting}.",
    ],
    &[
        "We propose a new method that combines {method} with ideas from {keyword}.",
        "This paper uses {method} to study its {aspect} under realistic conditions.",
        "Here we develop {quality} algorithms based on {method} and analyse their {aspect}.",
        "Our approach extends {method} to {setting} and needs no tuning by hand.",
        "Building on {method}, we derive a simple model and test its predictions.",
    ],
    &[
        "Experiments on {number} benchmarks show that errors fall by {number} percent.",
        "We prove upper and lower bounds that match up to a constant factor.",
        "In {number} simulated cases the results agree closely with theory and with earlier measurements.",
        "The outcome depends strongly on {keyword}, but hardly at all on size.",
        "Compared with the best {quality} baseline, it is {number} times faster at equal accuracy.",
    ],
    &[
        "These findings suggest a closer link between {topic} and {keyword}.",
        "We close with open problems and directions for future research on {keyword}.",
        "Code and data are freely available, so that others can reproduce our results.",
        "The same technique should carry over to {keyword} and to related problems.",
        "We discuss the limitations of the study and its implications for practice.",
    ],
];

/// It is written as OpenAlex's map of words to their positions.
pub(super) struct Abstract(String);

pub(super) fn draw(rng: &mut Rng, article: &Article, keywords: &[String]) -> Abstract {
    let field = &FIELDS[article.field];
    let [method, setting] =
        [&field.methods, &field.settings].map(|words| in_title(article, words).unwrap_or_else(|| *pick(rng, words)));
    let mut text = String::new();
    for choices in SENTENCES {
        // Every other piece names a gap.
        for (place, piece) in pick(rng, choices).split(['{', '}']).enumerate() {
            match piece {
                _ if place % 2 == 0 => text += piece,
                "topic" => text += article.topic,
                "method" => text += method,
                "setting" => text += setting,
                "aspect" => text += *pick(rng, ASPECTS),
                "quality" => text += QUALITIES[zipf_index(rng, QUALITIES.len(), 8.0)],
                "number" => text += &rng.random_range(3..60).to_string(),
                _ if keywords.len() > 1 => text += pick(rng, &keywords[1..]).as_str(),
                _ => text += *pick(rng, &field.topics),
            }
        }
        text.push(' ');
    }
    Abstract(text)
}

impl Serialize for Abstract {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut index: Vec<(&str, Vec<usize>)> = Vec::new();
        for (position, word) in self.0.split_ascii_whitespace().enumerate() {
            match index.iter_mut().find(|(known, _)| *known == word) {
                Some((_, positions)) => positions.push(position),
                None => index.push((word, vec![position])),
            }
        }
        to.collect_map(index)
    }
}
