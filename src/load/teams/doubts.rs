//! Who may be meant by what fits no one author.

use std::collections::{BTreeSet, HashMap};

use anyhow::Result;

use super::lookup::Lookup;
use crate::domain::name::Name;
use crate::domain::name_key::NameKey;
use crate::domain::team::{Candidate, Doubt, Reason};
use crate::domain::words::fold;
use crate::store::script::sql;

const CANDIDATES_SHOWN: usize = 5;

pub struct Author {
    pub key: i32,
    block: Option<String>,
    pub shown: Candidate,
}

impl Lookup<'_> {
    /// Those who have articles, the most first.
    pub async fn describe(&self, keys: Vec<i32>) -> Result<Vec<Author>> {
        let query = sql(include_str!("candidates.sql")).fill("names", include_str!("../../derive/profile_names.sql"));
        let rows = query.bind("authors", keys).run(self.tx).await?;
        let authors = rows.iter().map(|row| Author {
            key: row.get("key"),
            block: row.get("block"),
            shown: Candidate { id: row.get("id"), name: row.get("name"), articles: row.get("articles") },
        });
        Ok(authors.collect())
    }

    /// One for each text, in their order.
    pub async fn doubts(&self, texts: &[&str]) -> Result<Vec<Doubt>> {
        if texts.is_empty() {
            return Ok(Vec::new());
        }
        let found = self.authors(texts.iter().copied()).await?;
        let blocks: Vec<BTreeSet<String>> = texts.iter().map(|text| blocks_like(text)).collect();
        let sought = Vec::from_iter(BTreeSet::from_iter(blocks.iter().flatten().map(String::as_str)));
        let namesakes = sql("SELECT key FROM lotka.authors WHERE block IN (SELECT unnest($blocks))");
        let mut keys: Vec<i32> = namesakes.bind("blocks", sought).column(self.tx).await?;
        keys.extend(texts.iter().flat_map(|text| found.all(text)));

        let authors = self.describe(keys).await?;
        let words: Vec<Vec<String>> = authors.iter().map(|author| fold(&author.shown.name)).collect();
        let by_key: HashMap<i32, usize> = authors.iter().map(|author| author.key).zip(0..).collect();
        let mut by_block: HashMap<&str, Vec<usize>> = HashMap::new();
        for (at, author) in authors.iter().enumerate() {
            by_block.entry(author.block.as_deref().unwrap_or_default()).or_default().push(at);
        }
        let doubt = |(text, blocks): (&&str, &BTreeSet<String>)| {
            let (reason, mut places): (_, Vec<usize>) = match found.all(text) {
                [] => {
                    (Reason::Unknown, blocks.iter().filter_map(|one| by_block.get(&**one)).flatten().copied().collect())
                }
                several => (Reason::Ambiguous, several.iter().filter_map(|key| by_key.get(key)).copied().collect()),
            };
            let typed = fold(text);
            places.sort_by_cached_key(|&at| (typed.iter().filter(|word| !words[at].contains(word)).count(), at));
            let candidates = places.iter().take(CANDIDATES_SHOWN).map(|&at| authors[at].shown.clone()).collect();
            Doubt { reason, candidates, other_candidates: places.len().saturating_sub(CANDIDATES_SHOWN) }
        };
        Ok(texts.iter().zip(&blocks).map(doubt).collect())
    }
}

/// Those of a name in either order, of a family name alone, and of an id with the wrong case or number.
fn blocks_like(text: &str) -> BTreeSet<String> {
    let stem = text.trim_end_matches(|sign: char| sign.is_ascii_digit() || sign == '-');
    if stem.contains(|sign: char| sign.is_ascii_digit() || sign == ':') {
        return BTreeSet::new();
    }
    match &fold(stem)[..] {
        [] => BTreeSet::new(),
        [word] => {
            let (family, initial) = word.split_at(word.len() - 1);
            let with_any_initial = ('a'..='z').map(|initial| format!("{word} {initial}"));
            with_any_initial.chain([format!("{word} "), format!("{family} {initial}")]).collect()
        }
        [first, rest @ ..] => [Name::parse(stem), Name::new(first, &rest.join(" "))]
            .iter()
            .map(|name| NameKey::of(name).block())
            .collect(),
    }
}
