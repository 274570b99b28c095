//! The one parser of people's names, for every way that sources write them.

use serde::{Deserialize, Serialize};

const PARTICLES: [&str; 30] = [
    "af", "al", "av", "bin", "da", "dal", "das", "de", "dei", "del", "della", "dem", "den", "der", "des", "di", "do",
    "dos", "du", "el", "la", "las", "le", "los", "ten", "ter", "van", "vom", "von", "zu",
];
pub const SUFFIXES: [&str; 11] = ["jr", "sr", "jnr", "snr", "ii", "iii", "iv", "2nd", "3rd", "4th", "5th"];
pub const GROUP_WORDS: [&str; 23] = [
    "alliance",
    "association",
    "collaboration",
    "collaborative",
    "collaborators",
    "committee",
    "consortia",
    "consortium",
    "council",
    "editorial",
    "federation",
    "foundation",
    "group",
    "initiative",
    "institute",
    "investigators",
    "network",
    "organisation",
    "organization",
    "society",
    "study",
    "team",
    "university",
];

/// Bodies that deposit data or issue reports, but seldom sign a paper. Some of these are family names too.
#[rustfmt::skip]
pub const BODY_WORDS: [&str; 12] = [
    "agency", "center", "centre", "department", "facility", "laboratory", "library", "ministry", "museum",
    "observatory", "project", "survey",
];

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Name {
    /// With its particles. A name of one word is all family name.
    pub family: String,
    /// Initials are written `O. P.`.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub given: String,
}

impl Name {
    /// From parts that the source keeps apart. A suffix is dropped from either, since sources differ on whether to give it.
    pub fn new(family: &str, given: &str) -> Self {
        let mut given: Vec<&str> =
            given.split(',').flat_map(str::split_whitespace).filter(|word| *word != ".").collect();
        // In `Felix JR` the capitals are initials, and in `Felix W JR` they are not.
        let count = given.len();
        given.pop_if(|last| is_suffix(last) && (count > 2 || count == 2 && (is_numeral(last) || !is_capitals(last))));
        if given.len() > 1 && is_only_suffix(given[0]) {
            given.remove(0);
        }
        let family = family.trim().trim_end_matches(',');
        // A program that takes the last word for the family name writes `Jr., Felix W. Marsk`.
        if is_only_suffix(family) && matches!(given[..], [_, .., last] if !is_initials(last)) {
            return Self::parse_unsplit(&given.join(" "));
        }
        let family = family
            .rsplit_once(char::is_whitespace)
            .filter(|(_, last)| is_suffix(last))
            .map_or(family, |(rest, _)| rest);
        let family = family.trim_end_matches([',', ' ']);
        let given = given.into_iter().map(spaced_initials).collect::<Vec<_>>().join(" ").replace(". -", ".-");
        if family.is_empty() {
            return Self { family: given, given: String::new() };
        }
        Self { family: uncapitalised(family), given }
    }

    /// `Venn, Orla P.`, `Venn O.P.` or `Orla P. Venn`.
    pub fn parse(text: &str) -> Self {
        // The first part is never a suffix, and neither are initials in the second: `Venn, JR`.
        let parts = text.split(',').map(str::trim).filter(|part| !part.is_empty());
        let parts: Vec<&str> = parts.collect();
        let is_dotted = |word: &str| word.ends_with('.') && !word.contains(char::is_lowercase);
        let lacks_initials = || parts.len() == 2 && !parts[0].split(' ').any(is_dotted);
        let kept =
            |&(at, part): &(usize, &&str)| at == 0 || !is_suffix(part) || (!is_only_suffix(part) && lacks_initials());
        match parts.iter().enumerate().filter(kept).map(|(_, part)| *part).collect::<Vec<_>>()[..] {
            [] => Self::default(),
            [whole] => Self::parse_unsplit(whole),
            [family, ref given @ ..] => Self::new(family, &given.join(" ")),
        }
    }

    fn parse_unsplit(text: &str) -> Self {
        let words = without_suffix(text);
        // In `DE WIT J`, only the last word is initials.
        let is_one = |word: &str| is_initials(word) && (word.contains('.') || word.chars().count() == 1);
        let initials = words.iter().rev().take_while(|word| is_one(word)).count();
        let initials = initials.max(is_initials(words[words.len() - 1]).into()).min(words.len() - 1);
        // In `O. WU`, the capitals are the family name.
        if initials > 0 && !words[0].ends_with('.') {
            let (family, given) = words.split_at(words.len() - initials);
            return Self::new(&family.join(" "), &given.join(" "));
        }
        // Old records have a full stop for the comma: `VENNERST.O`.
        if let [word] = words[..]
            && let Some((family, given)) =
                word.split_once('.').filter(|(family, given)| family.len() > 1 && is_initials(given))
        {
            return Self::new(family, given);
        }
        let particle = (1..words.len()).find(|&at| is_particle(words[at]) && words[at].starts_with(char::is_lowercase));
        let (given, family) = words.split_at(particle.unwrap_or(words.len() - 1));
        Self::new(&family.join(" "), &given.join(" "))
    }
}

impl std::fmt::Display for Name {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{}{}{}", self.family, if self.given.is_empty() { "" } else { ", " }, self.given)
    }
}

/// Whether a name on a byline is that of a consortium or team, in a source that does not mark them.
pub fn is_group(text: &str) -> bool {
    // On bytes, since every name of every record comes here.
    let is_mark = |word: &[u8]| GROUP_WORDS.iter().any(|mark| word.eq_ignore_ascii_case(mark.as_bytes()));
    if !text.as_bytes().split(|byte| matches!(byte, b' ' | b',' | b'(' | b')')).any(is_mark) {
        return false;
    }
    let words: Vec<&str> = text.split([' ', ',', '(', ')']).filter(|word| !word.is_empty()).collect();
    // `Team, V.` and `Group A.` are people.
    let is_initial = |word: &&str| word.len() == 1 || (word.ends_with('.') && is_initials(word));
    !((words.len() == 2 && text.contains(',')) || words.iter().skip(1).all(is_initial))
}

/// Whether a name has a word such as Museum, which is weaker evidence than `is_group` asks for.
pub fn names_a_body(text: &str) -> bool {
    text.split([' ', ',']).any(|word| BODY_WORDS.iter().any(|mark| word.eq_ignore_ascii_case(mark)))
}

pub fn is_particle(word: &str) -> bool {
    PARTICLES.iter().any(|particle| word.eq_ignore_ascii_case(particle))
}

pub fn is_suffix(word: &str) -> bool {
    let word = word.trim_end_matches('.');
    word.len() <= 3 && SUFFIXES.iter().any(|suffix| word.eq_ignore_ascii_case(suffix))
}

/// A suffix that can be nothing else. `JR` and `IV` may be initials, and `Ii` is a family name.
pub fn is_only_suffix(word: &str) -> bool {
    is_suffix(word) && (word.eq_ignore_ascii_case("iii") || !is_capitals(word) && !is_numeral(word))
}

pub fn is_numeral(word: &str) -> bool {
    ["ii", "iii", "iv"].iter().any(|numeral| word.eq_ignore_ascii_case(numeral))
}

fn is_capitals(word: &str) -> bool {
    word.chars().all(char::is_uppercase)
}

/// The words of a name with no comma. In `Venn JR` and `de Wit JR` the last is initials, and in `Venn O II` it is not.
fn without_suffix(text: &str) -> Vec<&str> {
    let words = text.split_whitespace().enumerate().filter(|&(at, word)| at == 0 || !is_only_suffix(word));
    let mut words: Vec<&str> = words.map(|(_, word)| word).collect();
    let named = words.iter().filter(|word| !is_particle(word)).count();
    let is_alone = words.len() == 1;
    words.pop_if(|last| !is_alone && is_suffix(last) && (!is_capitals(last) || named > 2));
    words
}

/// `O`, `OP`, `O.P.`, `O.-P.` or `Yu.P.`. Four capitals with a vowel are more likely a name.
pub fn is_initials(word: &str) -> bool {
    let mut pieces = word.split(['.', '-']).filter(|piece| !piece.is_empty());
    if word.contains('.') {
        return word.starts_with(char::is_uppercase) && pieces.all(|piece| piece.chars().count() <= 2);
    }
    let letters = word.chars().filter(|&symbol| symbol != '-');
    let count = letters.clone().count();
    letters.clone().all(char::is_uppercase)
        && (matches!(count, 1..=3) || count == 4 && !word.contains(['A', 'E', 'I', 'O', 'U']))
}

fn spaced_initials(word: &str) -> String {
    if !is_initials(word) {
        return uncapitalised(word);
    }
    let mut spaced = String::new();
    for symbol in word.chars().filter(|&symbol| symbol != '.') {
        if symbol == '-' {
            spaced.push('.');
        } else if symbol.is_uppercase() && spaced.ends_with(char::is_alphabetic) {
            spaced.push_str(". ");
        }
        spaced.push(symbol);
    }
    spaced + "."
}

/// `O'KELP-VENN` becomes `O'Kelp-Venn`. Mixed case is left as it is.
pub fn uncapitalised(text: &str) -> String {
    if text.contains(char::is_lowercase) {
        return text.to_owned();
    }
    let mut mixed = String::with_capacity(text.len());
    for symbol in text.chars() {
        if mixed.ends_with(char::is_alphabetic) { mixed.extend(symbol.to_lowercase()) } else { mixed.push(symbol) }
    }
    mixed
}

/// A name in the three parts of a classic author table.
#[derive(Debug, PartialEq, Default)]
pub struct PersonName {
    pub first: Option<String>,
    pub middle: Option<String>,
    pub last: Option<String>,
}

impl PersonName {
    pub fn parts(&self) -> impl Iterator<Item = &str> {
        [&self.first, &self.middle, &self.last].into_iter().flatten().map(String::as_str)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_way_of_writing_a_name_gives_its_two_parts() {
        let cases = [
            (
                "Venn, O. P.",
                &["Venn, O.P.", "Venn O.P.", "VENN OP", "Venn, OP", "O.P. Venn", "Venn, O.P., III", "VENN.OP"][..],
            ),
            (
                "Venn, Orla",
                &["Orla Venn", "VENN, ORLA", "Orla Venn, Jr.", "Venn, Jr., Orla", "Orla Venn Jr.", "Venn Jr., Orla"],
            ),
            ("Venn, J. R.", &["Venn JR", "Venn, JR", "Venn JR III", "Venn JR Jr", "Venn Jr. J.R.", "Venn III, JR"]),
            ("de Wit, S. R.", &["de Wit SR", "de Wit Sr., S.R."]),
            ("Orlov, I. I.", &["Orlov II", "Orlov, II", "Orlov II, I.I."]),
            ("Ii, Naomi", &["Ii, Naomi"]),
            ("Wu, M.-J.", &["M. -J. Wu", "M. . -J. Wu"]),
            ("van der Plaat, M.-J.", &["van der Plaat M.-J.", "M.-J. van der Plaat", "van der Plaat, M-J"]),
            ("De Wit, J.", &["DE WIT J", "De Wit J., Jr.", "De Wit J., II"]),
            ("Wu, O.", &["O. WU", "WU O"]),
            ("Okoro", &["Okoro", "OKORO", ", Okoro"]),
        ];
        for (expected, spellings) in cases {
            for text in spellings {
                assert_eq!(Name::parse(text).to_string(), expected, "{text}");
            }
        }
        assert_eq!(Name::parse(" , "), Name::default());
    }

    #[test]
    fn a_suffix_is_dropped_wherever_it_stands() {
        let forms = [
            "Marsk #, Felix W.",
            "Marsk, #, Felix W.",
            "Marsk, Felix W., #",
            "Marsk, Felix W #",
            "Felix W. Marsk #",
            "Felix W. Marsk, #",
        ];
        for suffix in ["Jr.", "Jr", "JR.", "Sr.", "Jnr", "II", "III", "IV", "2nd", "4th"] {
            let apart = [("Marsk #", "Felix W."), ("Marsk, #", "Felix W."), ("Marsk", "Felix W., #")];
            let apart =
                apart.map(|(family, given)| Name::new(&family.replace('#', suffix), &given.replace('#', suffix)));
            for name in forms.map(|form| Name::parse(&form.replace('#', suffix))).into_iter().chain(apart) {
                assert_eq!(name.to_string(), "Marsk, Felix W.", "{suffix}");
            }
        }
        for text in ["Jr., Felix W. Marsk", "Marsk, Jr. Felix W.", "MARSK JR, FELIX W"] {
            assert_eq!(Name::parse(text).to_string(), "Marsk, Felix W.", "{text}");
        }
        assert_eq!(Name::parse("Marsk, Felix III").to_string(), "Marsk, Felix");
    }

    #[test]
    fn groups_are_told_from_people() {
        assert!(
            ["the ORBIT Team", "KELP Consortium", "Tern Study Group", "TIDES Editorial Board"]
                .into_iter()
                .all(is_group)
        );
        assert!(!["Team, V.", "Team V. J.", "Orla Venn", "Group"].into_iter().any(is_group));
    }
}
