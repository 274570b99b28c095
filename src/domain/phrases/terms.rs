//! The phrases of many articles, numbered, with the spellings of each counted as one.

use std::cmp::Reverse;

use foldhash::HashMap;
use string_interner::{DefaultStringInterner, DefaultSymbol, Symbol};

use super::scan;
use crate::domain::english::{is_plural, phrase_key};
use crate::domain::thesaurus::Thesaurus;

/// Each article's terms.
#[derive(Default)]
pub struct Terms {
    texts: DefaultStringInterner,
    /// The keys of the articles in order, each with where its terms end in `numbers`.
    articles: Vec<(u32, usize)>,
    numbers: Vec<u32>,
}

/// Phrases as they are written.
#[derive(Default)]
pub struct Phrases(Terms);

impl Terms {
    /// Distinct and sorted.
    pub fn of(&self, article: u32) -> &[u32] {
        let Ok(at) = self.articles.binary_search_by_key(&article, |&(key, _)| key) else { return &[] };
        &self.numbers[at.checked_sub(1).map_or(0, |before| self.articles[before].1)..self.articles[at].1]
    }

    pub fn text(&self, number: u32) -> &str {
        DefaultSymbol::try_from_usize(number as usize).and_then(|symbol| self.texts.resolve(symbol)).unwrap_or_default()
    }

    pub fn len(&self) -> usize {
        self.texts.len()
    }

    fn number(&mut self, text: &str) -> u32 {
        self.texts.get_or_intern(text).to_usize() as u32
    }

    fn push(&mut self, article: u32, mut numbers: Vec<u32>) {
        numbers.sort_unstable();
        numbers.dedup();
        self.numbers.extend(numbers);
        self.articles.push((article, self.numbers.len()));
    }
}

impl Phrases {
    /// Articles must come in order of key.
    pub fn add(&mut self, article: u32, texts: [&str; 2]) {
        let mut numbers = Vec::new();
        texts.into_iter().for_each(|text| scan::each(text, |phrase| numbers.push(self.0.number(phrase))));
        self.0.push(article, numbers);
    }

    /// A term is named by its commonest spelling, in the singular if any article has that. A label of the thesaurus
    /// stands for all its spellings.
    pub fn into_terms(self, thesaurus: &Thesaurus) -> Terms {
        let (Self(written), mut terms) = (self, Terms::default());
        let mut uses = vec![0_u32; written.len()];
        written.numbers.iter().for_each(|&number| uses[number as usize] += 1);
        let rules = thesaurus.rules().values();
        let replacements = rules.clone().filter_map(|rule| rule.replace_by.as_deref());
        let named = replacements.chain(rules.map(|rule| &*rule.label));
        let replaced: HashMap<String, Option<&str>> =
            named.map(|label| (phrase_key(label), thesaurus.apply(label))).collect();

        let mut keyed: Vec<_> = (0..written.len() as u32).map(|one| (phrase_key(written.text(one)), one)).collect();
        keyed.sort_unstable();
        let mut renumbered = vec![None; written.len()];
        for spellings in keyed.chunk_by(|a, b| a.0 == b.0) {
            let texts = spellings.iter().map(|&(_, one)| (written.text(one), uses[one as usize]));
            let commonest = texts.min_by_key(|&(text, uses)| (is_plural(text), Reverse(uses), text));
            let name = replaced.get(&spellings[0].0).copied().unwrap_or(commonest.map(|(text, _)| text));
            let number = name.map(|name| terms.number(name));
            spellings.iter().for_each(|&(_, one)| renumbered[one as usize] = number);
        }
        for &(article, _) in &written.articles {
            terms.push(article, written.of(article).iter().filter_map(|&one| renumbered[one as usize]).collect());
        }
        terms
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::thesaurus::{Replacement, Vocabulary, by_vocabulary};

    #[test]
    fn spellings_are_one_term_and_a_label_stands_for_them_all() {
        let rule = |(label, by)| Replacement::new(None, label, by).unwrap().into_rule(Vocabulary::Terms);
        let [_, rules, ..] = by_vocabulary([("Echinoids", "Sea urchin"), ("tide", "")].map(rule));
        let mut phrases = Phrases::default();
        phrases.add(3, ["Kelp forests and tides", "A kelp-forest, an echinoid and sea urchins."]);
        phrases.add(7, ["Kelp forests of the Faroe Islands", ""]);
        let terms = phrases.into_terms(&Thesaurus::new(rules).unwrap());
        let of = |article| terms.of(article).iter().map(|&number| terms.text(number)).collect::<Vec<_>>();
        assert_eq!(
            [of(3), of(5), of(7)],
            [vec!["Sea urchin", "kelp-forest"], vec![], vec!["faroe islands", "kelp-forest"]]
        );
    }
}
