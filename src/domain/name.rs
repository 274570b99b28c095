//! The one parser of people's names, for every way that sources write them.

use serde::{Deserialize, Serialize};

const PARTICLES: [&str; 30] = [
    "af", "al", "av", "bin", "da", "dal", "das", "de", "dei", "del", "della", "dem", "den", "der", "des", "di", "do",
    "dos", "du", "el", "la", "las", "le", "los", "ten", "ter", "van", "vom", "von", "zu",
];
const SUFFIXES: [&str; 7] = ["jr", "sr", "ii", "iii", "iv", "2nd", "3rd"];
const GROUP_WORDS: [&str; 23] = [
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

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Name {
    /// With its particles. A name of one word is all family name.
    pub family: String,
    /// Initials are written `O. P.`.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub given: String,
}

impl Name {
    /// From parts that the source keeps apart.
    pub fn new(family: &str, given: &str) -> Self {
        let given: Vec<String> = given.split([' ', ',']).filter(|word| !word.is_empty()).map(spaced_initials).collect();
        let family = family.trim().trim_end_matches(',');
        if family.is_empty() {
            return Self { family: given.join(" "), given: String::new() };
        }
        Self { family: uncapitalised(family), given: given.join(" ") }
    }

    /// `Venn, Orla P.`, `Venn O.P.` or `Orla P. Venn`.
    pub fn parse(text: &str) -> Self {
        // The first part is never a suffix, and neither are initials in the second: `Venn, JR`.
        let parts = text.split(',').map(str::trim).filter(|part| !part.is_empty());
        let parts: Vec<&str> = parts.collect();
        let lacks_initials = parts.len() == 2 && !parts[0].ends_with('.');
        let kept = |&(at, part): &(usize, &&str)| at == 0 || !is_suffix(part) || (lacks_initials && is_capitals(part));
        match parts.iter().enumerate().filter(kept).map(|(_, part)| *part).collect::<Vec<_>>()[..] {
            [] => Self::default(),
            [whole] => Self::parse_unsplit(whole),
            [family, ref given @ ..] => {
                let given = given.join(" ");
                Self::new(&without_suffix(family).join(" "), &without_suffix(&given).join(" "))
            }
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

pub fn is_particle(word: &str) -> bool {
    PARTICLES.iter().any(|particle| word.eq_ignore_ascii_case(particle))
}

pub fn is_suffix(word: &str) -> bool {
    SUFFIXES.iter().any(|suffix| word.trim_end_matches('.').eq_ignore_ascii_case(suffix))
}

fn is_capitals(word: &str) -> bool {
    word.chars().all(char::is_uppercase)
}

/// Its words. In `Venn JR` the last is initials, and in `Venn O III` it is not.
fn without_suffix(text: &str) -> Vec<&str> {
    let mut words: Vec<&str> = text.split_whitespace().collect();
    words.pop_if(|last| text.contains(' ') && is_suffix(last) && (!is_capitals(last) || text.matches(' ').count() > 1));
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
            ("Venn, J. R.", &["Venn JR", "Venn, JR", "Venn JR III"]),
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
    fn groups_are_told_from_people() {
        assert!(
            ["the ORBIT Team", "KELP Consortium", "Tern Study Group", "TIDES Editorial Board"]
                .into_iter()
                .all(is_group)
        );
        assert!(!["Team, V.", "Team V. J.", "Orla Venn", "Group"].into_iter().any(is_group));
    }
}
