//! How common each name is, judged from how many people in the collection share its parts.

use foldhash::HashSet;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::frequencies::{Counted, Frequencies, Total, key};
use crate::domain::name_key::NameKey;

const LETTERS: f64 = 26.0;
/// The chance that two people have the same initial.
const SAME_INITIAL: f64 = 1.0 / 15.0;
/// Family and given names come from the same languages, so they meet this much more often than by chance.
const KINSHIP: f64 = 8.0;
/// A small collection says little, so the counts start from a crowd of this size. In it, ten people have any given
/// name, fifty have each of `WIDESPREAD`, and nobody has any other family name.
const CROWD: f64 = 10_000.0;
const CROWD_WITH_GIVEN_NAME: f64 = 10.0;
const CROWD_WITH_WIDESPREAD_NAME: f64 = 50.0;
/// Family names that millions have, in order.
pub(super) const WIDESPREAD: [&str; 48] = [
    "ahmed",
    "ali",
    "brown",
    "chang",
    "chen",
    "choi",
    "garcia",
    "gonzalez",
    "guo",
    "he",
    "hu",
    "huang",
    "johnson",
    "jones",
    "khan",
    "kim",
    "kumar",
    "lee",
    "li",
    "lin",
    "liu",
    "lopez",
    "lu",
    "luo",
    "ma",
    "martinez",
    "nguyen",
    "park",
    "rodriguez",
    "santos",
    "sato",
    "sharma",
    "silva",
    "singh",
    "smith",
    "sun",
    "suzuki",
    "tran",
    "wang",
    "williams",
    "wu",
    "xu",
    "yang",
    "yu",
    "zhang",
    "zhao",
    "zhou",
    "zhu",
];

/// Text is compared by its hash. Among millions a few collide, which makes two rare things look a little less rare.
pub fn token(text: &str) -> u32 {
    xxh3_64(text.as_bytes()) as u32
}

/// A family name with a first given name or initial. These fields, in this order, are a stored format.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Spelling {
    pub block: u32,
    family: u32,
    /// `None` for an initial.
    given: Option<u32>,
    has_initial: bool,
    is_widespread: bool,
}

impl Spelling {
    pub fn of(key: &NameKey) -> Self {
        Self {
            block: token(&key.block()),
            family: token(&key.family),
            given: key.given.first().filter(|first| first.len() > 1).map(|first| token(first)),
            has_initial: !key.given.is_empty(),
            is_widespread: WIDESPREAD.binary_search(&key.family.as_str()).is_ok(),
        }
    }

    /// The same for the same spelling, whatever else the collection holds.
    pub fn token(&self) -> u32 {
        self.block ^ self.given.unwrap_or_default()
    }

    pub fn is_initial(&self) -> bool {
        self.given.is_none()
    }

    /// Those of the counts that say how common it is.
    pub(super) fn keys(self) -> impl Iterator<Item = i64> {
        let of_family = [Counted::FullName, Counted::Initial].map(|counted| key(counted, self.family));
        of_family.into_iter().chain(self.given.map(|given| key(Counted::GivenName, given)))
    }
}

impl Frequencies {
    /// Each spelling is taken for one person, but for an initial that a fuller one could stand behind.
    /// `spellings` are all those of their blocks, and a `sign` of -1 takes them out again.
    pub(super) fn count_people(&mut self, spellings: &[Spelling], sign: i32) {
        let spelled_out: HashSet<u32> = spellings.iter().filter(|one| !one.is_initial()).map(|one| one.block).collect();
        for one in spellings.iter().filter(|one| !one.is_initial() || !spelled_out.contains(&one.block)) {
            self.add_total(Total::People, sign);
            self.add(if one.is_initial() { Counted::Initial } else { Counted::FullName }, one.family, sign);
            one.given.into_iter().for_each(|given| self.add(Counted::GivenName, given, sign));
        }
    }

    /// Other people with the family name.
    pub(super) fn relatives(&self, spelling: &Spelling) -> f64 {
        let counts = [Counted::FullName, Counted::Initial].map(|counted| self.get(counted, spelling.family));
        let [names, initials] = if counts == [0.0; 2] { [1.0, 0.0] } else { counts };
        // The more of the alphabet is taken, the more people stand behind each initial.
        let behind_initials = initials * LETTERS / (LETTERS + 1.0 - initials).max(1.0);
        names + behind_initials - 1.0 + if spelling.is_widespread { CROWD_WITH_WIDESPREAD_NAME } else { 0.0 }
    }

    /// The chance that one of those has the given name too.
    fn same_given(&self, spelling: &Spelling) -> f64 {
        match spelling.given {
            Some(given) => {
                let others = (self.get(Counted::GivenName, given) - 1.0).max(0.0);
                SAME_INITIAL.min(KINSHIP * (others + CROWD_WITH_GIVEN_NAME) / (self.total(Total::People) + CROWD))
            }
            None if spelling.has_initial => SAME_INITIAL,
            None => 1.0,
        }
    }

    /// How many others can be expected to have this very name.
    pub(super) fn namesakes(&self, key: &NameKey) -> f64 {
        let (spelling, further_names) = (Spelling::of(key), key.given.len().saturating_sub(1));
        self.relatives(&spelling) * self.same_given(&spelling) * SAME_INITIAL.powi(further_names.min(2) as i32)
    }

    /// The chance that a stranger has this name.
    pub(super) fn share(&self, spelling: &Spelling) -> f64 {
        (self.relatives(spelling) + 1.0) / (self.total(Total::People) + CROWD) * self.same_given(spelling)
    }
}
