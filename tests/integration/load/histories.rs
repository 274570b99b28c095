//! Figures that are kept up load by load must equal those worked out in one go.

use std::collections::BTreeMap;

use rand::seq::index::sample;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Served, assert_same};

const ARTICLES: usize = 40;
const AUTHORS: usize = 25;
/// Low, so that bylines cross it in both directions.
const FLAGS: [&str; 2] = ["--max-linking-byline", "3"];
const HEADERS: [(&str, &str); 5] = [
    ("article.csv", "article_id,doi,n_authors,journal_issn,n_cites,year\n"),
    ("authorship.csv", "article_id,author_id,position\n"),
    ("article_category.csv", "article_id,category_id\n"),
    ("author.csv", "author_id,last_name\n"),
    ("journal.csv", "journal_issn,journal_title\n"),
];

/// For each table, the rows of each id. A later load's replace an earlier one's.
#[derive(Default)]
struct Tables([BTreeMap<usize, String>; 5]);

impl Tables {
    fn files(&self) -> Vec<(&'static str, String)> {
        let tables = HEADERS.iter().zip(&self.0).filter(|(_, rows)| !rows.is_empty());
        tables
            .map(|((name, header), rows)| (*name, rows.values().fold((*header).to_owned(), |all, row| all + row)))
            .collect()
    }

    fn change(&self, random: &mut ChaCha8Rng, size: usize) -> Self {
        let [mut articles, mut bylines, mut categories, mut authors, mut journals] = Self::default().0;
        for id in sample(random, ARTICLES, size) {
            if !self.0[0].contains_key(&id) || random.random_bool(0.5) {
                // Few values, so that ties and shared DOIs are common.
                let cells = [("10.1000/", 0..9), ("", 1..7), ("j", 0..4), ("", 0..6), ("", 2000..2004)].map(
                    |(start, range)| match random.random_bool(0.8) {
                        true => format!("{start}{}", random.random_range(range)),
                        false => String::new(),
                    },
                );
                articles.insert(id, format!("p{id},{}\n", cells.join(",")));
            }
            if random.random_bool(0.7) {
                let (length, ordered) = (random.random_range(1..=5), random.random_bool(0.5));
                let rows = sample(random, AUTHORS, length).into_iter().zip(1..).map(|(author, position)| {
                    format!("p{id},a{author},{}\n", if ordered { position.to_string() } else { String::new() })
                });
                bylines.insert(id, rows.collect());
            }
            if random.random_bool(0.3) {
                categories.insert(id, format!("p{id},geo.{}\n", random.random_range(0..6)));
            }
        }
        let (author, journal) = (random.random_range(0..AUTHORS), random.random_range(0..4));
        authors.insert(author, format!("a{author},Name{}\n", random.random::<u8>()));
        journals.insert(journal, format!("j{journal},Title{}\n", random.random::<u8>()));
        Self([articles, bylines, categories, authors, journals])
    }
}

#[test]
fn a_series_of_loads_gives_the_answers_of_one_load_of_its_end_state() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let (stepwise, mut state) = (Served::empty(), Tables::default());
    // A large load recomputes much, and would hide what a small one had missed. So the small ones come last.
    for size in [25, 15, 6, 4, 3, 3, 3, 2, 2, 2, 1, 1, 1, 1] {
        let change = state.change(&mut random, size);
        stepwise.lotka.load(&[&stepwise.folder(&change.files()), FLAGS[0], FLAGS[1]]);
        state.0.iter_mut().zip(change.0).for_each(|(table, rows)| table.extend(rows));
        stepwise.lotka.sql().assert_words_are_listed();
    }
    let at_once = Served::empty();
    at_once.load(&state.files(), &FLAGS);

    assert_eq!(stepwise.load(&state.files(), &FLAGS)["outcome"], "unchanged");
    assert_eq!(at_once.overview()["articles"], state.0[0].len());
    assert_same(&stepwise.answers(), &at_once.answers(), "after the series");
}
