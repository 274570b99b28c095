//! The names of journals and books, written out or abbreviated.

use super::folding::{fold, has_digit, is_among};

/// Web of Science cuts a source's name here.
const MAX_ABBREVIATED: usize = 20;
const STEM: usize = 4;
#[rustfmt::skip]
const DROPPED_WORDS: [&str; 28] = [
    "a", "an", "and", "at", "by", "d", "de", "del", "der", "des", "di", "die", "du", "et", "for", "from", "fur", "in",
    "its", "la", "le", "of", "on", "part", "the", "to", "und", "with",
];
#[rustfmt::skip]
const VENUE_WORDS: [&str; 16] = [
    "advances", "annals", "arxiv", "biorxiv", "bulletin", "conference", "congress", "ieee", "journal", "medrxiv",
    "proc", "proceedings", "ssrn", "symposium", "transactions", "workshop",
];
/// Many words start with each of these, so an abbreviation goes on past it.
#[rustfmt::skip]
const COMBINING_FORMS: [&str; 32] = [
    "anthropo", "astro", "bio", "cardio", "chemo", "cyto", "electro", "endo", "gastro", "geo", "hydro", "immuno",
    "inter", "macro", "micro", "multi", "nano", "neuro", "paleo", "pharmaco", "photo", "physio", "phyto", "poly",
    "psych", "radio", "socio", "spectro", "super", "tele", "thermo", "trans",
];

/// Whether it has a word such as Journal or Conference.
pub fn names_a_venue(text: &str) -> bool {
    text.split([' ', '.', ':']).any(|word| is_among(word, &VENUE_WORDS))
}

pub fn starts_a_venue(text: &str) -> bool {
    text.starts_with(char::is_uppercase) && text.split(' ').take(2).any(names_a_venue)
}

/// The words that abbreviations keep. A last `A` names a part of a journal.
fn kept_words(folded: &str) -> impl Iterator<Item = &str> {
    let is_dropped = |word: &str| word.len() <= 4 && DROPPED_WORDS.contains(&word);
    let last = folded.rsplit_once(' ').map(|(_, last)| last).filter(|last| last.len() == 1);
    folded
        .split(' ')
        .filter(move |word| !word.is_empty() && !is_dropped(word))
        .chain(last.filter(|last| is_dropped(last)))
}

/// The initials of the first three words, and any numbers. That tells apart the sources of one author in one year,
/// however they are abbreviated or cut short.
pub fn initials(source: &str) -> String {
    let folded = fold(source);
    let mut initials = String::new();
    for (at, word) in kept_words(&folded).enumerate() {
        if has_digit(word) {
            initials.extend(word.chars().filter(char::is_ascii_digit));
        } else if at < 3 {
            initials.push_str(&word[..1]);
        }
    }
    initials.truncate(MAX_ABBREVIATED);
    initials
}

/// `j kelp res`, for `J KELP RES`, `J. Kelp Res.` and `The Journal of Kelp Research`.
pub fn source_key(source: &str) -> String {
    // PubMed adds a place or a subtitle.
    let name = source.split(" (").next().unwrap_or_default().split(" : ").next().unwrap_or_default();
    let folded = fold(name).replace("united states of america", "usa").replace("u s a", "usa");
    match kept_words(&folded).collect::<Vec<_>>()[..] {
        [] => folded,
        // One word is never abbreviated.
        [word] => word[..word.len().min(MAX_ABBREVIATED)].to_owned(),
        ref words => words.iter().map(|word| stem(word)).collect::<Vec<_>>().join(" "),
    }
}

/// What a word has in common with its abbreviations.
fn stem(word: &str) -> &str {
    if let Some(short) = contraction(word) {
        return short;
    }
    let length = match COMBINING_FORMS.iter().find(|form| word.starts_with(**form)) {
        _ if has_digit(word) => word.len(),
        Some(form) if word[form.len()..].starts_with('l') => form.len() + 1,
        Some(form) => form.len() + 2,
        None => STEM,
    };
    &word[..word.len().min(length)]
}

/// The usual abbreviations that are shorter than a stem, or are not the start of their word.
fn contraction(word: &str) -> Option<&'static str> {
    Some(match word {
        "advances" | "advanced" => "adv",
        "agricultural" | "agriculture" | "agric" => "agr",
        "american" | "america" | "amer" => "am",
        "annals" | "annalen" | "annales" => "ann",
        "association" | "assoc" => "ass",
        "british" | "brit" => "br",
        "bulletin" | "bull" => "b",
        "canadian" => "can",
        "conference" | "conf" => "c",
        "development" | "developmental" => "dev",
        "disease" | "diseases" => "dis",
        "documentation" => "doc",
        "ec" => "econ",
        "electronic" | "electronics" => "electron",
        "engineering" | "engineers" => "eng",
        "european" => "eur",
        "experimental" => "exp",
        "general" => "gen",
        "handbook" => "hdb",
        "human" => "hum",
        "industrial" | "industry" => "ind",
        "information" | "inform" | "informat" => "inf",
        "international" => "int",
        "journal" => "j",
        "management" | "manage" | "manag" => "man",
        "marine" => "mar",
        "medicine" | "medical" => "med",
        "modern" => "mod",
        "molecular" => "mol",
        "national" => "natl",
        "nature" | "natural" => "nat",
        "polymer" | "polymers" => "polym",
        "proceedings" | "proc" => "p",
        "quarterly" | "quart" => "q",
        "regional" => "reg",
        "reports" | "report" => "rep",
        "research" => "res",
        "review" | "reviews" | "revista" | "revue" => "rev",
        "royal" | "roy" => "r",
        "science" | "sciences" | "scientific" => "sci",
        "society" | "social" => "soc",
        "technology" | "technological" | "technologies" | "technol" | "tech" => "tec",
        "transactions" | "trans" => "t",
        "transport" | "transportation" => "transp",
        "veterinary" => "vet",
        "zeitschrift" => "z",
        _ => return None,
    })
}
