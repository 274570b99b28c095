//! Which ways of writing an English phrase are one: its plural, and its forms with and without hyphens.

use super::words::lower;

/// Endings of plurals, each with that of its singular. The first that fits counts.
const ENDINGS: &str = "ndices:ndex atrices:atrix ertices:ertex criteria:criterion phenomena:phenomenon corpora:corpus \
    curricula:curriculum bacteria:bacterium spectra:spectrum children:child women:woman yses:ysis theses:thesis \
    gnoses:gnosis crises:crisis viruses:virus statuses:status campuses:campus biases:bias niches:niche caches:cache \
    aches:ach movies:movie cookies:cookie sses:ss xes:x ches:ch shes:sh";
/// Each means something else without its `s`, or nothing.
const NO_PLURALS: &str = "news aids means series species bias lens atlas diabetes humanities arts goods economics \
    physics mathematics politics ethics statistics mechanics dynamics genetics logistics linguistics semantics optics \
    electronics analytics graphics acoustics aesthetics robotics sars windows";

pub fn is_hyphen(sign: char) -> bool {
    matches!(sign, '-' | '\u{2010}'..='\u{2013}')
}

/// The singular of a word in lower case, as a stem and an ending. It may be no word, and so is only for comparing.
fn singular(word: &str) -> Option<(&str, &'static str)> {
    if !word.ends_with(['s', 'a', 'n']) || word.len() < 4 {
        return None;
    }
    let mut endings = ENDINGS.split(' ').filter_map(|pair| pair.split_once(':'));
    if let Some(found) = endings.find_map(|(plural, singular)| Some((word.strip_suffix(plural)?, singular))) {
        return Some(found);
    }
    let stem = word.strip_suffix('s').filter(|stem| !stem.ends_with(['s', 'u', 'i', '\'', '’']))?;
    if NO_PLURALS.split(' ').any(|own| own == word) {
        return None;
    }
    Some(stem.strip_suffix("ie").filter(|stem| stem.len() > 1).map_or((stem, ""), |stem| (stem, "y")))
}

fn words(phrase: &str) -> impl DoubleEndedIterator<Item = &str> {
    phrase.split(|sign: char| sign == ' ' || is_hyphen(sign)).filter(|word| !word.is_empty())
}

/// Of a phrase in lower case.
pub fn is_plural(phrase: &str) -> bool {
    words(phrase).next_back().and_then(singular).is_some()
}

/// The same whatever the case, hyphens and spaces.
pub fn run_together(phrase: &str) -> String {
    joined(phrase, |_| None)
}

/// The same for its plural too.
pub fn phrase_key(phrase: &str) -> String {
    joined(phrase, singular)
}

fn joined(phrase: &str, inflect: fn(&str) -> Option<(&str, &'static str)>) -> String {
    let (phrase, mut key) = (lower(phrase), String::with_capacity(phrase.len()));
    for word in words(&phrase) {
        // "1-2" is not "12".
        if key.ends_with(char::is_numeric) && word.starts_with(char::is_numeric) {
            key.push('-');
        }
        let (stem, ending) = inflect(word).unwrap_or((word, ""));
        key.extend([stem, ending]);
    }
    // In "CD4-" it is a minus.
    key.extend(phrase.ends_with(is_hyphen).then_some('-'));
    key
}

/// The first letters of its words in lower case, with and without those of words such as "of". None for one word.
pub fn initials(phrase: &str) -> Vec<String> {
    let phrase = lower(phrase);
    let of = |words: &mut dyn Iterator<Item = &str>| words.filter_map(|word| word.chars().next()).collect::<String>();
    let is_main = |word: &&str| !["of", "and", "the", "for", "in", "on", "to", "&"].contains(word);
    let mut both = vec![of(&mut words(&phrase)), of(&mut words(&phrase).filter(is_main))];
    both.dedup();
    both.retain(|letters| letters.chars().nth(1).is_some());
    both
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plurals_and_hyphens_make_no_difference() {
        for (one, other) in [
            ("h-Index", "H indices"),
            ("co-citation analyses", "cocitation analysis"),
            ("case studies", "case study"),
            ("weak ties", "weak tie"),
            ("approaches", "approach"),
            ("databases", "data base"),
            ("webs of food", "web of food"),
        ] {
            assert_eq!(phrase_key(one), phrase_key(other));
        }
        for (one, other) in [("news", "new"), ("AIDS", "aid"), ("physics", "physic"), ("1-2", "12"), ("CD4-", "CD4")] {
            assert_ne!(phrase_key(one), phrase_key(other));
        }
    }
}
