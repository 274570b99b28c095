//! Random scopes over every filter, and what each keeps, worked out plainly.

use std::fmt;

use rand::Rng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use crate::support::{Work, escaped};

/// Values as a user might type them. Some are valid though no work has them.
#[rustfmt::skip]
pub const FILTERS: [(&str, &[&str]); 10] = [
    ("journal", &["j0", "j1", "J2", "j3"]),
    ("category", &["wos.ecology", "wos.optics", "openalex.1104", "Oceanography", "fisheries", "wos"]),
    ("type", &["journal-article", "book-chapter", "proceedings-article", "dataset"]),
    ("genre", &["article", "review", "editorial", "chapter", "conference-paper", "thesis"]),
    ("language", &["en", "de", "German", "FR", "ja"]),
    ("retracted", &["true", "false"]),
    ("open_access", &["true", "false"]),
    ("country", &["NO", "pe", "Kenya", "DE", "new zealand", "JP"]),
    ("keyword", &["kelp forests", "Kelp forests", "ÉCOLOGIE", "tides", "cold", "drift"]),
    ("text", &[
        "reef", "KELP water", "ecologie", "the", "3d ice", "urchins of", "fores", "\"kelp forests\"", "\"cold water\"",
        "\"of the\"", "\"sea ice\" reefs", "\"water mass\" \"Kelp\"",
    ]),
];

#[derive(Default)]
pub struct RandomScope {
    from_year: Option<i32>,
    to_year: Option<i32>,
    wanted: Vec<(&'static str, &'static str)>,
    excluded: Vec<(&'static str, &'static str)>,
}

impl RandomScope {
    /// It has a value of this one of `FILTERS`, and perhaps of others.
    pub fn draw(filter: usize, random: &mut ChaCha8Rng) -> Self {
        let mut scope = Self {
            from_year: random.random_bool(0.25).then(|| random.random_range(2014..=2018)),
            to_year: random.random_bool(0.25).then(|| random.random_range(2018..=2021)),
            ..Self::default()
        };
        let count = random.random_range(0..=2);
        for (name, values) in FILTERS.choose_multiple(random, count).chain([&FILTERS[filter]]) {
            let list = if random.random_bool(0.3) { &mut scope.excluded } else { &mut scope.wanted };
            let count = random.random_range(1..=2);
            list.extend(values.choose_multiple(random, count).map(|value| (*name, *value)));
        }
        scope
    }

    pub fn of(&self, works: &[Work]) -> Vec<Work> {
        works.iter().filter(|work| self.keeps(work)).cloned().collect()
    }

    fn keeps(&self, work: &Work) -> bool {
        let year = work.paper.year;
        let has_any = |filter: &str| self.wanted.iter().any(|&(name, value)| name == filter && has(work, name, value));
        self.from_year.is_none_or(|from| year.is_some_and(|year| year >= from))
            && self.to_year.is_none_or(|to| year.is_some_and(|year| year <= to))
            && self.wanted.iter().all(|(name, _)| has_any(name))
            && !self.excluded.iter().any(|(name, value)| has(work, name, value))
    }
}

/// As a query.
impl fmt::Display for RandomScope {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let years = [("from_year", self.from_year), ("to_year", self.to_year)];
        let years = years.iter().filter_map(|(name, year)| Some(format!("{name}={}", (*year)?)));
        let wanted = self.wanted.iter().map(|(name, value)| format!("{name}={}", escaped(value)));
        let excluded = self.excluded.iter().map(|(name, value)| format!("exclude={name}:{}", escaped(value)));
        out.write_str(&years.chain(wanted).chain(excluded).collect::<Vec<_>>().join("&"))
    }
}

fn has(work: &Work, filter: &str, value: &str) -> bool {
    let is = |text: &str| text.to_lowercase() == value.to_lowercase();
    match filter {
        "journal" => work.paper.journal.as_deref().is_some_and(is),
        "category" => work.categories.iter().any(|(id, name)| is(id) || is(name) || id.split('.').any(is)),
        "type" => is(&work.paper.kind),
        "genre" => is(work.genre),
        "language" => work.language.is_some_and(|(code, name)| is(code) || is(name)),
        "retracted" => is(&work.retracted.to_string()),
        "open_access" => work.open_access.is_some_and(|open| is(&open.to_string())),
        "country" => work.countries().any(|(code, name)| is(code) || is(name)),
        "keyword" => work.terms().any(is),
        "text" => has_text(work, value),
        _ => unreachable!("{filter}"),
    }
}

fn words(text: &str) -> Vec<String> {
    let plain = text.to_lowercase().replace('é', "e");
    plain.split([' ', '-']).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

fn has_text(work: &Work, text: &str) -> bool {
    let passages: Vec<_> =
        [words(&work.paper.title), words(&work.summary)].into_iter().chain(work.terms().map(words)).collect();
    let is_found = |phrase: &[String]| passages.iter().any(|one| one.windows(phrase.len()).any(|run| run == phrase));
    let mut pieces = text.split('"').map(words).zip([false, true].into_iter().cycle());
    pieces.all(|(words, is_quoted)| if is_quoted { is_found(&words) } else { words.chunks(1).all(is_found) })
}
