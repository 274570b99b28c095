//! What a word of an address is, and the term that stands for all its spellings.

use std::sync::LazyLock;

use foldhash::HashMap;

use super::word_lists as lists;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Class {
    University,
    Hospital,
    Academy,
    /// A ministry, a foundation, a museum and the like.
    Body,
    /// It may stand alone or be part of another, and so may a school.
    Institute,
    School,
    /// A department, or a person's post.
    Unit,
    Street,
    Qualifier,
    Subject,
    /// Any word that the lists lack.
    Proper,
    Number,
}

impl Class {
    /// Whether it says what kind of thing is named.
    pub fn is_kind(self) -> bool {
        use Class::*;
        matches!(self, University | Hospital | Academy | Body | Institute | School | Unit)
    }
}

/// The small words before a word.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Link {
    None,
    Other,
    Of,
    And,
}

#[derive(Clone, Copy)]
pub enum Meaning {
    Term(&'static str, Class),
    Link(Link),
    LegalForm { is_sure: bool },
}

/// Every entry with a star has at least so many letters.
const STEM: usize = 4;

#[derive(Default)]
struct Vocabulary {
    words: HashMap<&'static str, Meaning>,
    /// By their first letters, the longest first.
    stems: HashMap<&'static str, Vec<(&'static str, Meaning)>>,
}

static VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(|| {
    let mut all = Vocabulary::default();
    let classes = [
        (lists::UNIVERSITIES, Class::University),
        (lists::HOSPITALS, Class::Hospital),
        (lists::ACADEMIES, Class::Academy),
        (lists::BODIES, Class::Body),
        (lists::INSTITUTES, Class::Institute),
        (lists::SCHOOLS, Class::School),
        (lists::UNITS, Class::Unit),
        (lists::STREETS, Class::Street),
        (lists::QUALIFIERS, Class::Qualifier),
        (lists::SUBJECTS, Class::Subject),
        (lists::PLACES, Class::Proper),
    ];
    for (list, class) in classes {
        for entry in list.split_whitespace() {
            let meaning = Meaning::Term(entry.split(':').next().unwrap_or(entry), class);
            for word in entry.split([':', ',']) {
                match word.strip_suffix('*') {
                    Some(stem) => all.stems.entry(&stem[..STEM]).or_default().push((stem, meaning)),
                    None => _ = all.words.insert(word, meaning),
                }
            }
        }
    }
    all.stems.values_mut().for_each(|stems| stems.sort_by_key(|(stem, _)| std::cmp::Reverse(stem.len())));
    let small = [
        (lists::OF, Meaning::Link(Link::Of)),
        (lists::AND, Meaning::Link(Link::And)),
        (lists::OTHER_LINKS, Meaning::Link(Link::Other)),
        (lists::LEGAL_FORMS, Meaning::LegalForm { is_sure: true }),
        (lists::SHORT_LEGAL_FORMS, Meaning::LegalForm { is_sure: false }),
    ];
    for (list, meaning) in small {
        all.words.extend(list.split_whitespace().map(|word| (word, meaning)));
    }
    all
});

/// The word is in lower-case ASCII.
pub fn meaning(word: &str) -> Option<Meaning> {
    let all = &*VOCABULARY;
    all.words.get(word).copied().or_else(|| {
        let stems = all.stems.get(word.get(..STEM)?)?;
        // A long compound, such as the German for a university's fund, is not the university.
        let fits = |stem: &str| word.starts_with(stem) && (stem != "universi" || word.len() <= "universitaires".len());
        stems.iter().find(|(stem, _)| fits(stem)).map(|&(_, meaning)| meaning)
    })
}

/// A word that the lists lack, cut as Web of Science cuts it.
pub fn by_ending(word: &str) -> (&str, Class) {
    const SCIENCES: [&str; 8] = ["ology", "ological", "ologic", "ologie", "ologia", "ologies", "ologique", "ologica"];
    const STREETS: [&str; 7] = ["strasse", "straat", "gatan", "vagen", "gasse", "allee", "platz"];
    if word.bytes().any(|byte| byte.is_ascii_digit()) {
        (word, Class::Number)
    } else if word.len() < 7 {
        (word, Class::Proper)
    } else if let Some(stem) = SCIENCES.iter().find_map(|ending| word.strip_suffix(ending)) {
        (&word[..stem.len() + 2], Class::Subject)
    } else if word.ends_with("ography") || word.ends_with("ographic") {
        (&word[..word.rfind("raph").unwrap_or(word.len())], Class::Subject)
    } else if word.ends_with("ics") || word.ends_with("ical") {
        (word, Class::Subject)
    } else if STREETS.iter().any(|ending| word.ends_with(ending)) || word.ends_with("str") {
        (word, Class::Street)
    } else {
        (word, Class::Proper)
    }
}
