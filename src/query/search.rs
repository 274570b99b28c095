//! Finding authors and titles by what a user typed. Keys are folded in Rust and matched on a full-text index.

use serde::Serialize;
use utoipa::ToSchema;

use super::collection::SUGGESTIONS;
use super::listing::{Listed, Listing};
use super::population::StoredPopulation;
use crate::domain::article::AuthorName;
use crate::domain::words;
use crate::figures::Author;
use crate::store::Reader;
use crate::store::statement::Statement;

/// Words past these add nothing to a name, and each costs hundreds of index probes.
pub const MAX_NAME_WORDS: usize = 8;
pub const MAX_TITLE_WORDS: usize = 100;
/// One letter begins too large a part of all names.
const SHORTEST_PREFIX: usize = 2;
/// Typos are looked for only when what was typed fits fewer authors than this.
const FEW: i64 = 20;
/// With its mark.
const SHORTEST_MISTYPED_ID: usize = 5;
const UNSOUGHT: &str = "SELECT *, NULL::text AS closeness FROM ({author_fields}) described";

/// An author that a search found.
#[derive(Debug, Clone, Serialize, ToSchema, sqlx::FromRow)]
pub struct FoundAuthor {
    #[serde(flatten)]
    #[sqlx(flatten)]
    pub author: Author,
    /// `exact`: the whole name or id; `words`: whole words of it; `prefix`: their beginnings; `typo`: a letter is off;
    /// `initial`: only the family name and first initial. Null with no `q`.
    #[serde(rename = "match")]
    #[schema(required, example = "exact")]
    pub closeness: Option<String>,
}

/// What was typed, as tsqueries. Keys hold only letters, digits and two marks, none of which means anything there.
pub struct Terms {
    text: String,
    /// As typed, and then sorted and distinct.
    typed: Vec<String>,
    keys: Vec<String>,
}

impl Terms {
    /// `Err` completes a sentence about the parameter.
    pub fn read(text: &str, max_words: usize) -> Result<Self, String> {
        let typed = words::fold(text);
        let mut keys = typed.clone();
        keys.sort_unstable();
        keys.dedup();
        match keys.len() {
            0 => Err("must have a letter or a digit".to_owned()),
            count if count > max_words => Err(format!("has {count} words, and may have {max_words}")),
            _ => Ok(Self { text: text.trim().to_owned(), typed, keys }),
        }
    }

    pub(super) fn count(&self) -> i32 {
        self.keys.len() as i32
    }

    pub(super) fn whole(&self) -> String {
        self.keys.join(" & ")
    }

    /// If all the keys are short, they must be whole words.
    pub(super) fn begins(&self, shortest_prefix: usize) -> String {
        let mark = if self.keys.iter().any(|key| key.len() >= shortest_prefix) { ":*" } else { "" };
        self.keys.iter().map(|key| format!("{key}{mark}")).collect::<Vec<_>>().join(" & ")
    }

    /// What the index may be asked for. Short beginnings are left to a check of each row that it finds.
    pub(super) fn indexed(&self, shortest_prefix: usize) -> Vec<String> {
        let long = self.keys.iter().filter(|key| key.len() >= shortest_prefix).map(|key| format!("{key}:*"));
        Some(long.collect::<Vec<_>>()).filter(|long| !long.is_empty()).unwrap_or_else(|| self.keys.clone())
    }

    /// Each key's beginning and misspellings, with the key's place.
    fn spellings(&self) -> (Vec<i32>, Vec<String>) {
        // A short word is one typo away from too many others, unless another word narrows them.
        let shortest = if self.keys.len() > 1 { 3 } else { 4 };
        let of_key = |(place, key): (i32, &String)| {
            let typos = if key.len() >= shortest { words::near_misses(key) } else { Vec::new() };
            typos.into_iter().chain([format!("{key}:*")]).map(move |spelling| (place, spelling))
        };
        (0..).zip(&self.keys).flat_map(of_key).unzip()
    }

    /// The words of the given names and those of the family name, which without a comma may be any of the last.
    fn given_and_family(&self) -> Option<(&[String], &[String])> {
        let before_comma = self.text.split_once(',').map(|(family, _)| words::fold(family).len());
        let before_initials = self.typed.iter().rposition(|word| word.len() > 1).map_or(1, |last| last + 1);
        let (given, family) = match before_comma.unwrap_or(before_initials) {
            at if at < self.typed.len() && at > 0 => (&self.typed[at..], &self.typed[..at]),
            _ => self.typed.split_at(1),
        };
        (!family.is_empty()).then_some((given, family))
    }

    /// Each ending of the family name, run together: `Latva-aho` may be stored as `Latvaaho` or be filed under `Aho`.
    fn families(&self) -> Vec<String> {
        let family = self.given_and_family().unwrap_or_default().1;
        (0..family.len()).map(|start| family[start..].concat()).collect()
    }

    /// The whole name with some of its words run together, as `van der Plaat` and `Xiao-Ming` may be stored.
    fn run_together(&self) -> Option<String> {
        let (given, family) = self.given_and_family()?;
        let ending = |start| [given, &family[..start], &[family[start..].concat()]].concat();
        let unhyphenated =
            self.text.split([' ', ',', '.']).map(|word| words::fold(word).concat()).filter(|word| !word.is_empty());
        let names = (0..family.len()).map(ending).chain([unhyphenated.collect()]);
        let names: Vec<String> =
            names.filter(|name| name.len() < self.typed.len()).map(|name| name.join(" & ")).collect();
        (!names.is_empty()).then(|| names.join(" | "))
    }

    /// The keys that begin others, each with how many it begins. As many words of a name must begin with it, or `Wang`
    /// would pass for the initial in `W. Wang`.
    fn shared_beginnings(&self) -> (Vec<String>, Vec<i64>) {
        let begun = |start: &String| self.keys.iter().filter(|key| key.starts_with(start)).count() as i64;
        self.keys.iter().map(|key| (key.clone(), begun(key))).filter(|(_, count)| *count > 1).unzip()
    }

    /// `prefix_tier` is 2 to put matching beginnings ahead of typos, or 5 to put them level.
    fn among_authors(&self, prefix_tier: i32) -> Statement {
        let id_key = words::id_key(&self.text);
        let id_begins = if id_key.len() > SHORTEST_PREFIX { format!("{id_key}:*") } else { id_key.clone() };
        let id_typos = if id_key.len() >= SHORTEST_MISTYPED_ID { words::near_misses(&id_key) } else { Vec::new() };
        let ((places, spellings), (shared, sharing)) = (self.spellings(), self.shared_beginnings());
        let (joined, families) = (self.run_together(), self.families());
        let whole = joined.as_ref().map_or_else(|| self.whole(), |joined| format!("({} | {joined})", self.whole()));
        Statement::new(include_str!("sql/author_search.sql"))
            .fill("has_a_word_for_each", include_str!("sql/author_search_words.sql"))
            .bind("shared", shared)
            .bind("sharing", sharing)
            .bind("text", &self.text)
            .bind("exact", format!("{whole} & {}", words::length_key(&self.typed)))
            .bind("joined", joined)
            .bind("family", (!families.is_empty()).then(|| families.join(" | ")))
            .bind("families", families)
            .bind("initial", self.given_and_family().map(|(given, _)| &given[0][..1]))
            .bind("whole_or_id", format!("{id_key} | {whole}"))
            .bind("indexed", self.indexed(SHORTEST_PREFIX))
            .bind("begins", self.begins(SHORTEST_PREFIX))
            .bind("id_begins", id_begins)
            .bind("id_typos", id_typos)
            .bind("places", places)
            .bind("spellings", spellings)
            .bind("prefix_tier", prefix_tier)
            .bind("few", FEW)
    }
}

/// The closest first, then the most prolific. With no terms, everyone.
pub fn authors(terms: Option<&Terms>, as_of: i32) -> Listing<FoundAuthor> {
    let (statement, details) = match terms {
        Some(terms) => (terms.among_authors(2), include_str!("sql/found_authors.sql")),
        None => (Statement::new(include_str!("sql/all_authors.sql")), UNSOUGHT),
    };
    StoredPopulation::everyone(as_of).list(statement, details)
}

/// In the order of their keys.
pub fn listed(keys: &[u32], as_of: i32) -> Listing<FoundAuthor> {
    let keys: Vec<i32> = keys.iter().map(|&key| key as i32).collect();
    StoredPopulation::everyone(as_of)
        .list(Statement::new(include_str!("sql/authors_listed.sql")).bind("authors", keys), UNSOUGHT)
}

impl Reader {
    /// A few authors whose id or name is close to an id that is unknown.
    pub async fn authors_like(&self, id: &str) -> sqlx::Result<Vec<AuthorName>> {
        let Ok(terms) = Terms::read(&words::spaced_at_capitals(id), MAX_NAME_WORDS) else { return Ok(Vec::new()) };
        let names = "SELECT page.*, id, name FROM page JOIN lotka.profiles USING (author)";
        let listing: Listing<AuthorName> =
            Listing::detailed(StoredPopulation::everyone(0).define(terms.among_authors(5)), names);
        Ok(listing.page(self, None, SUGGESTIONS).await?.value.map(|page| page.items).unwrap_or_default())
    }
}
