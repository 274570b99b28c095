//! Names put together from syllables, and the `LastnameF` ids that go with them.

use std::collections::HashSet;

use deunicode::deunicode;
use rand::Rng as _;

use super::random::{Rng, pick, zipf_index};

const OPENINGS: &[&str] = &[
    "Ab", "Ad", "Al", "Am", "Ar", "Ash", "Av", "Bal", "Bar", "Bel", "Bor", "Bran", "Brev", "Cal", "Cas", "Cel", "Cor",
    "Dal", "Dar", "Del", "Dor", "Drav", "Ed", "El", "Em", "Er", "Esk", "Fal", "Fen", "Fer", "Fin", "Gal", "Gar", "Gil",
    "Gren", "Hal", "Har", "Hav", "Hes", "Id", "Il", "Ir", "Is", "Jal", "Jen", "Jor", "Kal", "Kas", "Kel", "Kir", "Kov",
    "Lan", "Lev", "Lin", "Lor", "Lum", "Mal", "Mar", "Mel", "Mir", "Nal", "Nev", "Nor", "Nym", "Od", "Ol", "Om", "Os",
    "Pal", "Pel", "Pir", "Quel", "Quin", "Ral", "Ren", "Riv", "Ros", "Sal", "Sel", "Shan", "Sor", "Sul", "Tal", "Tam",
    "Tev", "Thal", "Tor", "Ul", "Um", "Val", "Ves", "Vor", "Wen", "Wyn", "Xan", "Yal", "Yor", "Zal", "Zen", "Zor",
];
const MIDDLES: &[&str] = &[
    "ab", "ad", "ak", "al", "am", "an", "and", "ar", "ash", "at", "av", "ed", "ek", "el", "em", "en", "end", "er",
    "es", "est", "ev", "id", "ik", "il", "im", "in", "ind", "ir", "is", "iv", "ob", "od", "ok", "ol", "om", "on", "or",
    "os", "ov", "ul", "um", "un", "ur", "ush", "ár", "él", "ín", "ör", "ün", "øv", "añ", "eš",
];
const SURNAME_ENDINGS: &[&str] = &[
    "a", "ado", "ai", "ak", "ane", "ani", "ard", "ari", "as", "ath", "aud", "ava", "ay", "eau", "ek", "el", "eld",
    "ell", "en", "enko", "er", "ero", "ese", "eth", "ett", "ez", "i", "ian", "ick", "ier", "ik", "in", "ing", "ini",
    "ira", "is", "ison", "o", "oda", "off", "oki", "old", "on", "ona", "ope", "orne", "os", "ott", "ova", "ow", "oya",
    "u", "umi", "und", "ura", "uzo", "wick", "wood", "y", "yn", "án", "én", "ić", "ström",
];
const GIVEN_ENDINGS: &[&str] = &[
    "a", "ai", "an", "ara", "as", "e", "ea", "ek", "el", "en", "eo", "er", "esa", "eth", "i", "ia", "ian", "ie", "ik",
    "ika", "il", "im", "in", "ina", "io", "is", "ita", "o", "on", "ora", "u", "un", "ya", "yn", "é", "ía",
];
const FEWEST_SURNAMES: u64 = 500;
const MOST_SURNAMES: u64 = 150_000;

pub(super) struct Name {
    pub id: String,
    pub last: String,
    pub first: String,
    pub middle: Option<String>,
}

impl Name {
    /// For the people in the documentation's examples. No syllables add up to their surnames, so their ids are free.
    pub fn fixed(first: &str, last: &str) -> Self {
        Self { id: format!("{last}{}", &first[..1]), last: last.to_owned(), first: first.to_owned(), middle: None }
    }
}

struct Surname {
    spelling: String,
    ascii: String,
    bearers_by_initial: [u32; 26],
}

/// Issues names with unique ids. Counting bearers per surname spares it from remembering every id.
pub(super) struct Names {
    surnames: Vec<Surname>,
}

impl Names {
    pub fn new(rng: &mut Rng, articles: u64) -> Self {
        let wanted = (articles / 2).clamp(FEWEST_SURNAMES, MOST_SURNAMES) as usize;
        let mut taken = HashSet::new();
        let mut surnames = Vec::with_capacity(wanted);
        while surnames.len() < wanted {
            let spelling = proper_noun(rng);
            let ascii = deunicode(&spelling);
            if taken.insert(ascii.clone()) {
                surnames.push(Surname { spelling, ascii, bearers_by_initial: [0; 26] });
            }
        }
        Self { surnames }
    }

    pub fn issue(&mut self, rng: &mut Rng) -> Name {
        let index = zipf_index(rng, self.surnames.len(), 300.0);
        let surname = &mut self.surnames[index];
        let first = given_name(rng);
        let initial = first.as_bytes()[0];
        let bearers = &mut surname.bearers_by_initial[usize::from(initial - b'A')];
        *bearers += 1;
        let id = match *bearers {
            1 => format!("{}{}", surname.ascii, char::from(initial)),
            namesake => format!("{}{}-{namesake}", surname.ascii, char::from(initial)),
        };
        Name { id, last: surname.spelling.clone(), first, middle: rng.random_bool(0.15).then(|| given_name(rng)) }
    }
}

/// A word that can serve as a surname, a place or the name of a system.
pub(super) fn proper_noun(rng: &mut Rng) -> String {
    word(rng, 0.45, SURNAME_ENDINGS)
}

fn given_name(rng: &mut Rng) -> String {
    word(rng, 0.12, GIVEN_ENDINGS)
}

fn word(rng: &mut Rng, chance_of_middle: f64, endings: &[&str]) -> String {
    let middle = if rng.random_bool(chance_of_middle) { *pick(rng, MIDDLES) } else { "" };
    [*pick(rng, OPENINGS), middle, *pick(rng, endings)].concat()
}
