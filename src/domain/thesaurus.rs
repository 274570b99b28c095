//! The user's rules for which labels are one, and which are to be left out.

use std::collections::BTreeMap;
use std::sync::Arc;

use foldhash::HashMap;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use utoipa::ToSchema;

use super::words::lower;

/// What a thesaurus is for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum Vocabulary {
    #[default]
    Keywords,
    Terms,
    CitedAuthors,
    CitedJournals,
}

impl Vocabulary {
    pub const ALL: [Self; 4] = [Self::Keywords, Self::Terms, Self::CitedAuthors, Self::CitedJournals];

    /// As it is stored.
    pub fn name(self) -> &'static str {
        ["keywords", "terms", "cited_authors", "cited_journals"][self as usize]
    }

    pub fn in_prose(self) -> String {
        self.name().replace('_', " ")
    }
}

/// One line of a thesaurus.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = ThesaurusRule)]
pub struct Rule {
    /// What it applies to. `keywords` includes index terms.
    #[schema(inline)]
    pub vocabulary: Vocabulary,
    /// It is matched in any case.
    #[schema(example = "kelp forest")]
    pub label: String,
    /// What is counted and shown in its place, unless that is replaced in turn. Null drops the label.
    #[schema(required, example = "Kelp forests")]
    // Given, even if null, so that a misspelt field does not drop a label.
    #[serde(deserialize_with = "Option::deserialize")]
    pub replace_by: Option<String>,
}

/// A rule as a file gives it.
#[derive(Debug, Clone, PartialEq)]
pub struct Replacement {
    /// `None` leaves it to the command line.
    pub vocabulary: Option<Vocabulary>,
    pub label: String,
    pub replace_by: Option<String>,
}

/// A rule as a line of the curation file.
#[derive(Serialize, Deserialize)]
#[serde(tag = "lotka_decision", rename_all = "snake_case")]
pub enum Exported {
    ReplaceLabel(Rule),
}

impl Replacement {
    pub fn new(vocabulary: Option<Vocabulary>, label: &str, replace_by: &str) -> Result<Self, &'static str> {
        let (label, replace_by) = (tidied(label), tidied(replace_by));
        if label.is_empty() {
            return Err("the label is empty");
        }
        Ok(Self { vocabulary, label, replace_by: Some(replace_by).filter(|text| !text.is_empty()) })
    }

    pub fn into_rule(self, unless_given: Vocabulary) -> Rule {
        Rule { vocabulary: self.vocabulary.unwrap_or(unless_given), label: self.label, replace_by: self.replace_by }
    }
}

fn tidied(text: &str) -> String {
    let words = text.split(|sign: char| sign.is_whitespace() || sign.is_control()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ").nfc().collect()
}

/// The same for a label in any case and spacing.
pub fn key(label: &str) -> String {
    let is_tidy = || label.split(' ').all(|word| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_graphic()));
    if is_tidy() { lower(label) } else { lower(&tidied(label)) }
}

/// The rules of one vocabulary, by the keys of their labels.
pub type Rules = BTreeMap<String, Rule>;

/// Each vocabulary's rules.
pub fn by_vocabulary(rules: impl IntoIterator<Item = Rule>) -> [Rules; Vocabulary::ALL.len()] {
    let mut all: [Rules; Vocabulary::ALL.len()] = Default::default();
    for rule in rules {
        all[rule.vocabulary as usize].insert(key(&rule.label), rule);
    }
    all
}

/// The keys of labels of which each is replaced by the next, and the last by the first.
#[derive(Debug, thiserror::Error)]
#[error("the replacements go in a circle")]
pub struct Circle(pub Vec<String>);

#[derive(Default)]
pub struct Thesaurus {
    rules: Rules,
    /// Where each label's chain ends. A replacement leads to itself, which gives it one spelling.
    ends: HashMap<String, Option<Arc<str>>>,
}

impl Thesaurus {
    pub fn new(rules: Rules) -> Result<Self, Circle> {
        let mut ends: HashMap<String, Option<Arc<str>>> = HashMap::default();
        for (start, first) in &rules {
            let (mut chain, mut at, mut spelling) = (indexmap::IndexSet::new(), start.clone(), &first.label);
            let end = loop {
                if let Some(known) = ends.get(&at) {
                    break known.clone();
                }
                if let (place, false) = chain.insert_full(at.clone()) {
                    return Err(Circle(chain.into_iter().skip(place).collect()));
                }
                let Some(rule) = rules.get(&at) else { break Some(spelling.as_str().into()) };
                let Some(next) = &rule.replace_by else { break None };
                // One that changes only the case says how the label is written.
                if key(next) == at {
                    break Some(next.as_str().into());
                }
                (at, spelling) = (key(next), next);
            };
            ends.extend(chain.into_iter().map(|label| (label, end.clone())));
        }
        Ok(Self { rules, ends })
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// What stands for a label, in whatever case it is. `None` if it is dropped.
    pub fn apply<'a>(&'a self, label: &'a str) -> Option<&'a str> {
        if self.ends.is_empty() {
            return Some(label);
        }
        self.ends.get(&key(label)).map_or(Some(label), Option::as_deref)
    }

    /// Whether it is a label or a replacement.
    pub fn has(&self, label: &str) -> bool {
        !self.ends.is_empty() && self.ends.contains_key(&key(label))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn thesaurus(rows: &[(&str, &str)]) -> Result<Thesaurus, Circle> {
        let rule = |&(label, by): &(&str, &str)| Replacement::new(None, label, by).unwrap();
        let [keywords, ..] = by_vocabulary(rows.iter().map(rule).map(|one| one.into_rule(Vocabulary::Keywords)));
        Thesaurus::new(keywords)
    }

    #[test]
    fn chains_are_followed_to_one_spelling() {
        let rows = [("a", "B"), ("b", "Kelp"), ("c", "KELP"), ("d", "e"), ("E", ""), ("réef", "Réef"), ("f", "RÉEF")];
        let thesaurus = thesaurus(&rows).unwrap();
        for label in ["A", "b", " c ", "kelp"] {
            assert_eq!(thesaurus.apply(label), Some("Kelp"), "{label}");
        }
        let others = ["d", "e", "f", "RE\u{301}EF", "Tides"].map(|label| thesaurus.apply(label));
        assert_eq!(others, [None, None, Some("Réef"), Some("Réef"), Some("Tides")]);
    }

    #[test]
    fn a_circle_is_given_without_what_leads_to_it() {
        let found = thesaurus(&[("a", "b"), ("b", "c"), ("c", "d"), ("d", "B")]).err().unwrap();
        assert_eq!(found.0, ["b", "c", "d"]);
    }
}
