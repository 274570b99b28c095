//! The names of journals and proceedings.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use super::words;
use super::work::{Source, Work};

const SMALL_WORDS: [&str; 12] = ["the", "of", "and", "for", "on", "in", "a", "an", "de", "la", "der", "fur"];
/// These tell no venue from another.
const COMMON_WORDS: [&str; 11] =
    ["journal", "j", "proceedings", "proc", "conference", "conf", "international", "int", "annual", "ieee", "acm"];

static EDITION: LazyLock<Regex> = LazyLock::new(|| {
    let number = r"(?:\d+|[ivx]+|[a-h])\b";
    let marks = [
        // First, so that it is kept.
        r"\b((?:first|second|third)[- ](?:language|order|generation|world|person|principles)|21st century)",
        &format!(r"\b(?:vols?|volumes?|pts?|parts?)\b\.?\s*{number}(?:\s*(?:-|and|&)\s*{number})*"),
        r"\b\d+ ?(?:st|nd|rd|th)\b",
        r"\b(?:(?:twen|thir|for|fif|six|seven|eigh|nine)ty[- ]?)?(?:first|second|third|(?:four|fif|six|seven|eigh|nin)th)\b",
        r"\b(?:tenth|eleventh|twelfth|[a-z]+teenth|[a-z]+tieth)\b",
        r"^[ivx]{2,} ",
        r"(?:\s\d{1,3}\s*(\([^\d()]*?))?(?:[-'’]\s?)?(?:19|20)\d\d\b",
        r"\s?['’]\d\d\b|-\d\d(\))|(\([a-z]{2,})\d\d(\))",
    ];
    Regex::new(&format!("(?i){}", marks.join("|"))).expect("the pattern is fixed")
});

/// The name of yearly proceedings, without the year, ordinal or part of one volume.
fn without_edition(title: &str) -> String {
    let kept = |found: &Captures| found.iter().skip(1).flatten().map(|kept| format!(" {}", kept.as_str())).collect();
    let bare = EDITION.replace_all(title, |found: &Captures| -> String { kept(found) });
    if bare.split_whitespace().eq(title.split_whitespace()) {
        return title.to_owned();
    }
    let mut name = bare.split_whitespace().collect::<Vec<_>>().join(" ");
    for (left_over, tidy) in [("( ", "("), (" )", ")"), ("()", ""), (" ,", ","), (",,", ","), (" :", ":"), ("  ", " ")]
    {
        name = name.replace(left_over, tidy);
    }
    let name = name.trim_matches([' ', ',', ':', '-', '/']);
    if name.is_empty() { title } else { name }.to_owned()
}

/// Where a source gives the ISSN of a series but the title of one volume, makes that title the container.
pub fn tell_volume_from_series(work: &mut Work) {
    let is_in_proceedings = work.kind == "proceedings-article";
    if !(is_in_proceedings || work.kind == "book-chapter") || work.venue.issns.is_empty() || !work.container.is_empty()
    {
        return;
    }
    let series = if is_in_proceedings { without_edition(&work.venue.title) } else { work.venue.title.clone() };
    // The other sources name the series.
    if series != work.venue.title
        || matches!(work.source, Source::Wos | Source::Bibliometrix | Source::Library | Source::Crossref | Source::Ieee)
    {
        work.container = std::mem::replace(&mut work.venue.title, series);
        work.venue.is_volume = true;
    }
}

/// Whether two names could be one venue's: spelt out, abbreviated, as an acronym, or worded a little differently.
pub fn names_agree(one: &str, other: &str) -> bool {
    let is_word =
        |word: &String| !SMALL_WORDS.contains(&&**word) && !word.starts_with(|first: char| first.is_numeric());
    let mut names = [one, other].map(|name| words::fold(name).into_iter().filter(is_word).collect::<Vec<_>>());
    let is_acronym = |short: &[String], long: &[String]| {
        let initials: String = long.iter().map(|word| &word[..1]).collect();
        short.first().is_some_and(|letters| letters.len() > 2 && initials.contains(letters))
    };
    if is_acronym(&names[0], &names[1]) || is_acronym(&names[1], &names[0]) {
        return true;
    }
    names.iter_mut().for_each(|name| name.retain(|word| !COMMON_WORDS.contains(&&**word)));
    names.sort_by_key(Vec::len);
    let [shorter, longer] = &names;
    let is_shared = |word: &&String| longer.iter().any(|other| words_agree(word, other));
    shorter.is_empty() || 2 * shorter.iter().filter(is_shared).count() > shorter.len()
}

/// Whether two names have the same words in the same order, each perhaps abbreviated.
pub fn names_agree_word_for_word(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(|name| {
        let mut words = words::fold(name);
        // A last A names a section.
        let last = words.pop();
        words.retain(|word| !SMALL_WORDS.contains(&&**word));
        words.extend(last);
        words
    });
    one.len() == other.len() && one.iter().zip(&other).all(|(one, other)| words_agree(one, other))
}

fn words_agree(one: &str, other: &str) -> bool {
    abbreviates(one, other) || abbreviates(other, one)
}

/// `ecol` for `ecology`, and `natl` for `national`.
fn abbreviates(short: &str, long: &str) -> bool {
    let (stem, last) = short.split_at(short.len() - 1);
    long.starts_with(short) || (stem.len() > 2 && long.starts_with(stem) && long.ends_with(last))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn proceedings_lose_their_year_ordinal_and_part() {
        for (volume, name) in [
            ("2019 IEEE CONFERENCE ON KELP (KELP 2019)", "IEEE CONFERENCE ON KELP (KELP)"),
            ("Proceedings of the 22nd Reef Symposium, Vols 1-4", "Proceedings of the Reef Symposium"),
            ("Thirty-Third Congress on Tides (TIDES-19), Pt II", "Congress on Tides (TIDES)"),
            ("REEF '21: Twelfth Workshop on Reefs", "REEF: Workshop on Reefs"),
            ("Advances in Kelp Systems 30 (AKS 2017)", "Advances in Kelp Systems (AKS)"),
            ("2018 REEF SYMPOSIUM (RS18)", "REEF SYMPOSIUM (RS)"),
            ("XXIV Tide Congress (2020)", "Tide Congress"),
            ("Third Meeting on Second Language Learning", "Meeting on Second Language Learning"),
            ("Journal de Varech IV", "Journal de Varech IV"),
            ("Forum on 3D Particles, ", "Forum on 3D Particles, "),
            ("2020", "2020"),
        ] {
            assert_eq!(without_edition(volume), name);
        }
    }

    #[test]
    fn abbreviations_agree_and_other_journals_do_not() {
        for (one, other, agree) in [
            ("Proc. Natl. Kelp Soc.", "Proceedings of the National Kelp Society", true),
            ("JATR", "Journal of Applied Tide Research", true),
            ("Tides & Reefs (London)", "TIDES AND REEFS", true),
            ("Kelp Letters", "Reef Letters", false),
            ("Journal of Kelp", "Journal of Tides", false),
        ] {
            assert_eq!([names_agree(one, other), names_agree(other, one)], [agree; 2], "{one}");
        }
    }
}
