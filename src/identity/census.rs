//! How common each name is, judged from how many people in the collection share its parts.

use foldhash::{HashMap, HashSet};
use xxhash_rust::xxh3::xxh3_64;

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
const WIDESPREAD: [&str; 48] = [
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

/// A family name with a first given name or initial.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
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
}

#[derive(Default)]
pub struct Census {
    /// How many given names, and how many bare initials, each family name comes with.
    by_family: HashMap<u32, [u32; 2]>,
    by_given: HashMap<u32, u32>,
    people: f64,
}

impl Census {
    /// Each spelling is taken for one person, but for an initial that a fuller one could stand behind.
    pub fn of(spellings: &[Spelling]) -> Self {
        let spelled_out: HashSet<u32> = spellings.iter().filter(|one| !one.is_initial()).map(|one| one.block).collect();
        let mut census = Self::default();
        for one in spellings.iter().filter(|one| !one.is_initial() || !spelled_out.contains(&one.block)) {
            census.people += 1.0;
            census.by_family.entry(one.family).or_default()[usize::from(one.is_initial())] += 1;
            one.given.into_iter().for_each(|given| *census.by_given.entry(given).or_default() += 1);
        }
        census
    }

    /// Other people with the family name.
    pub fn relatives(&self, spelling: &Spelling) -> f64 {
        let [names, initials] = self.by_family.get(&spelling.family).map_or([1.0, 0.0], |counts| counts.map(f64::from));
        // The more of the alphabet is taken, the more people stand behind each initial.
        let behind_initials = initials * LETTERS / (LETTERS + 1.0 - initials).max(1.0);
        names + behind_initials - 1.0 + if spelling.is_widespread { CROWD_WITH_WIDESPREAD_NAME } else { 0.0 }
    }

    /// The chance that one of those has the given name too.
    fn same_given(&self, spelling: &Spelling) -> f64 {
        match spelling.given {
            Some(given) => {
                let others = self.by_given.get(&given).map_or(0.0, |&count| f64::from(count - 1));
                SAME_INITIAL.min(KINSHIP * (others + CROWD_WITH_GIVEN_NAME) / (self.people + CROWD))
            }
            None if spelling.has_initial => SAME_INITIAL,
            None => 1.0,
        }
    }

    /// How many others can be expected to have this very name.
    pub fn namesakes(&self, key: &NameKey) -> f64 {
        let (spelling, further_names) = (Spelling::of(key), key.given.len().saturating_sub(1));
        self.relatives(&spelling) * self.same_given(&spelling) * SAME_INITIAL.powi(further_names.min(2) as i32)
    }

    /// The chance that a stranger has this name.
    pub fn share(&self, spelling: &Spelling) -> f64 {
        (self.relatives(spelling) + 1.0) / (self.people + CROWD) * self.same_given(spelling)
    }
}
