//! Which keywords are probably spellings of one. Each is looked at a fixed number of times, and no pair is compared.

use std::cmp::Reverse;

use foldhash::{HashMap, HashSet};
use indexmap::IndexMap;
use serde::Serialize;
use utoipa::ToSchema;

use super::english::{initials, phrase_key, run_together};
use super::words::lower;

const ACRONYM_LETTERS: std::ops::RangeInclusive<usize> = 2..=8;
/// One that is used this many times more than what it would stand for is probably a word, such as "AGE".
const MOST_USES_OF_ACRONYM: u32 = 10;

/// A keyword that could be replaced by another.
#[derive(Clone, Serialize, ToSchema)]
#[schema(as = ThesaurusSuggestion)]
pub struct Suggestion {
    /// The keyword.
    #[schema(example = "kelp-forest")]
    pub label: String,
    /// The commonest spelling among those that seem to be one.
    #[schema(example = "Kelp forests")]
    pub replace_by: String,
    /// How the two differ. `hyphen` includes spaces.
    #[schema(inline)]
    pub reason: Reason,
    /// Articles in scope that have `label`.
    pub articles: i64,
}

/// How two spellings differ.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Hyphen,
    Plural,
    Acronym,
}

pub struct Used<'a> {
    pub name: &'a str,
    pub articles: u32,
    /// Or else it is only an index term, whose capitals mean nothing.
    pub is_authors: bool,
    /// It is a replacement in the thesaurus already.
    pub is_chosen: bool,
}

/// Keywords that differ only in plurals, hyphens and an acronym in brackets.
#[derive(Default)]
struct Group {
    members: Vec<usize>,
    articles: u32,
}

/// `articles` gives each article's keywords, as places in `keywords`. The most used come first.
pub fn suggest(keywords: &[Used], articles: impl Iterator<Item = Vec<usize>>) -> Vec<Suggestion> {
    let (mut groups, mut group_of) = (IndexMap::<String, Group>::new(), Vec::new());
    for (at, keyword) in keywords.iter().enumerate() {
        let name = spelt_out(keyword.name);
        // "PFAS" is no plural.
        let entry =
            groups.entry(if name.len() <= 4 && is_in_capitals(name) { run_together(name) } else { phrase_key(name) });
        group_of.push(entry.index());
        let group = entry.or_default();
        group.members.push(at);
        group.articles += keyword.articles;
    }
    let mut groups: Vec<Group> = groups.into_values().collect();
    let mut acronyms = HashSet::default();
    for (short, long) in meanings(keywords, &group_of, articles) {
        if groups[short].articles <= MOST_USES_OF_ACRONYM * groups[long].articles {
            let Group { members, articles } = std::mem::take(&mut groups[short]);
            acronyms.extend(members.iter().copied());
            groups[long].members.extend(members);
            groups[long].articles += articles;
        }
    }

    let mut found = Vec::new();
    for Group { members, articles } in groups.iter().filter(|group| group.members.len() > 1) {
        let fitness = |&at: &usize| {
            let Used { name, articles, is_authors, is_chosen } = keywords[at];
            (is_chosen, !acronyms.contains(&at), is_authors, defined(name).is_none(), articles, Reverse(name))
        };
        let best = &keywords[members.iter().copied().max_by_key(fitness).unwrap_or_default()];
        let replace_by = if best.is_chosen { best.name } else { spelt_out(best.name) };
        for (at, label) in
            members.iter().map(|&at| (at, keywords[at].name)).filter(|one| lower(one.1) != lower(replace_by))
        {
            let reason = match () {
                () if acronyms.contains(&at) || phrase_key(label) != phrase_key(replace_by) => Reason::Acronym,
                () if run_together(label) == run_together(replace_by) => Reason::Hyphen,
                () => Reason::Plural,
            };
            found.push((Reverse(articles), replace_by, Reverse(keywords[at].articles), label, reason));
        }
    }
    found.sort_unstable_by_key(|&(all, replace_by, own, label, _)| (all, replace_by, own, label));
    let suggestion = |(_, replace_by, Reverse(articles), label, reason): (_, &str, Reverse<u32>, &str, _)| Suggestion {
        label: label.to_owned(),
        replace_by: replace_by.to_owned(),
        reason,
        articles: articles.into(),
    };
    found.into_iter().map(suggestion).collect()
}

/// The group of each acronym, with the only group that it may stand for, in order.
fn meanings(keywords: &[Used], group_of: &[usize], articles: impl Iterator<Item = Vec<usize>>) -> Vec<(usize, usize)> {
    let letters: Vec<Option<String>> = keywords.iter().map(|keyword| acronym(keyword.name)).collect();
    let known: HashSet<&str> = letters.iter().flatten().map(String::as_str).collect();
    let spells = |name| initials(spelt_out(name)).iter().filter_map(|own| known.get(own.as_str()).copied()).collect();
    let spelt: Vec<Vec<&str>> = keywords.iter().map(|keyword| spells(keyword.name)).collect();

    // By their letters: the groups that are given with them, in brackets or on one article, and all with those initials.
    let [mut given, mut fitting]: [HashMap<&str, HashSet<usize>>; 2] = Default::default();
    for (at, keyword) in keywords.iter().enumerate() {
        if let Some(letters) = defined(keyword.name).and_then(|(_, letters)| known.get(letters.as_str())) {
            given.entry(letters).or_default().insert(group_of[at]);
        }
        for letters in &spelt[at] {
            fitting.entry(letters).or_default().insert(group_of[at]);
        }
    }
    for article in articles {
        let here: HashSet<&str> = article.iter().filter_map(|&at| letters[at].as_deref()).collect();
        for &at in &article {
            for letters in spelt[at].iter().filter(|letters| here.contains(*letters)) {
                given.entry(letters).or_default().insert(group_of[at]);
            }
        }
    }

    let meaning = |(at, letters): (usize, &Option<String>)| {
        let (letters, Used { name, is_authors, .. }) = (letters.as_deref()?, &keywords[at]);
        let initials_suffice = *is_authors && letters.len() > 2 && is_in_capitals(name.trim_end_matches('s'));
        let groups = given.get(letters).or(fitting.get(letters).filter(|_| initials_suffice))?;
        groups
            .iter()
            .next()
            .filter(|&&long| groups.len() == 1 && long != group_of[at])
            .map(|&long| (group_of[at], long))
    };
    let mut found: Vec<_> = letters.iter().enumerate().filter_map(meaning).collect();
    found.sort_unstable();
    found
}

fn is_in_capitals(name: &str) -> bool {
    !name.contains(char::is_lowercase)
}

/// Its letters in lower case, if it is one short word with capitals after its first letter.
fn acronym(name: &str) -> Option<String> {
    let letters = name.strip_suffix('s').filter(|stem| is_in_capitals(stem)).unwrap_or(name);
    let is_one = ACRONYM_LETTERS.contains(&letters.len())
        && letters.bytes().all(|byte| byte.is_ascii_alphanumeric())
        && letters.bytes().skip(1).any(|byte| byte.is_ascii_uppercase());
    is_one.then(|| letters.to_ascii_lowercase())
}

/// The words and the letters of "social network analysis (SNA)", or of "SNA (social network analysis)".
fn defined(name: &str) -> Option<(&str, String)> {
    let (outside, inside) = name.strip_suffix(')')?.split_once('(')?;
    let (outside, inside) = (outside.trim(), inside.trim());
    [(outside, inside), (inside, outside)].into_iter().find_map(|(long, short)| {
        let whole = run_together(long);
        let letters = acronym(short).or_else(|| initials(long).into_iter().find(|letters| letters == short))?;
        let mut rest = whole.chars();
        let abridges = whole.len() > letters.len()
            && whole.starts_with(letters.chars().next()?)
            && letters.chars().all(|letter| rest.any(|sign| sign == letter));
        abridges.then_some((long, letters))
    })
}

fn spelt_out(name: &str) -> &str {
    defined(name).map_or(name, |(long, _)| long)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each article is its keywords, joined by semicolons.
    fn suggested(articles: &[&str]) -> Vec<String> {
        let mut uses = IndexMap::<&str, u32>::new();
        articles.iter().flat_map(|article| article.split(';')).for_each(|name| *uses.entry(name).or_default() += 1);
        let used = |(&name, &articles)| Used { name, articles, is_authors: true, is_chosen: false };
        let places = |article: &&str| article.split(';').filter_map(|name| uses.get_index_of(name)).collect();
        let found = suggest(&uses.iter().map(used).collect::<Vec<_>>(), articles.iter().map(places));
        found.iter().map(|one| format!("{} > {} {:?}", one.label, one.replace_by, one.reason)).collect()
    }

    #[test]
    fn the_commonest_spelling_replaces_the_others() {
        let articles = ["Kelp forests;PFAS", "Kelp forests;PFA", "kelp-forests;Reef (Fiji)", "kelp forest;Reef"];
        assert_eq!(suggested(&articles), ["kelp forest > Kelp forests Plural", "kelp-forests > Kelp forests Hyphen"]);
    }

    #[test]
    fn an_acronym_needs_one_meaning() {
        let expected = ["MPA > marine protected area Acronym"];
        assert_eq!(suggested(&["MPA", "MPA", "marine protected area"]), expected);
        assert_eq!(suggested(&["MPA;marine protected area", "mean plant age"]), expected);
        assert_eq!(
            suggested(&["MPAs", "marine protected area (MPA)", "mean plant age"]),
            ["MPAs > marine protected area Acronym", "marine protected area (MPA) > marine protected area Acronym"]
        );
        for articles in [
            &["MPA", "marine protected area", "mean plant age"][..],
            &["MPA;marine protected area", "mean plant age (MPA)"],
            &["KF", "kelp forest"],
            &["Sea", "strategic environmental assessment (SEA)"],
        ] {
            assert_eq!(suggested(articles), [""; 0], "{articles:?}");
        }
    }
}
