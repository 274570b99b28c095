//! Teams: named lists of authors.

use std::fmt;

use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use super::limits::ID;
use super::words;

/// A row of a table of teams.
#[derive(Debug, Clone, PartialEq)]
pub struct Membership {
    /// The team's name.
    pub team: String,
    /// Any id of an author, as it was written.
    pub author: String,
    pub from_year: Option<i32>,
    pub to_year: Option<i32>,
}

/// With single spaces, and with its accents composed, as a keyboard gives them.
pub fn tidy_name(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

/// The id of the team with this name.
pub fn slug(name: &str) -> String {
    words::fold(name).join("-")
}

/// Whether they differ only in case, spacing and punctuation.
pub fn is_same_name(one: &str, other: &str) -> bool {
    let letters = |name: &str| words::lower(name).nfkc().filter(|sign| sign.is_alphanumeric()).collect::<String>();
    letters(one) == letters(other)
}

impl Membership {
    pub fn period(&self) -> Period {
        Period { from_year: self.from_year, to_year: self.to_year }
    }

    /// Says what is wrong with it, if anything is.
    pub fn check(&self) -> Result<(), String> {
        let id = slug(&self.team);
        let longest = [&self.team, &self.author, &id].map(String::len).into_iter().max().unwrap_or(0);
        ID.check("a team's name or an author's id", longest).map_err(|excess| excess.to_string())?;
        let fault = match (self.from_year, self.to_year) {
            _ if self.team.is_empty() => "no team is named; name it for each member".to_owned(),
            _ if self.author.is_empty() => "no author is named; give an id or an ORCID for each member".to_owned(),
            _ if [&self.team, &self.author].iter().any(|text| text.contains(char::is_control)) => {
                "a team's name or an author's id holds a control character; remove it".to_owned()
            }
            _ if id.is_empty() => format!("the team's name {:?} needs a letter or a digit, for its id", self.team),
            (Some(from), Some(to)) if from > to => format!("the first year, {from}, is after the last, {to}"),
            _ => return Ok(()),
        };
        Err(fault)
    }
}

/// Both years are included. None sets no limit.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Period {
    pub from_year: Option<i32>,
    pub to_year: Option<i32>,
}

impl Period {
    pub fn overlaps(self, other: Self) -> bool {
        let ends_before = |one: Self, other: Self| one.to_year.zip(other.from_year).is_some_and(|(to, from)| to < from);
        !ends_before(self, other) && !ends_before(other, self)
    }

    /// The same years in order, with those that overlap joined.
    pub fn joined(mut periods: Vec<Self>) -> Vec<Self> {
        periods.sort_unstable();
        periods.dedup_by(|later, earlier| {
            let overlaps = later.overlaps(*earlier);
            if overlaps {
                earlier.to_year = earlier.to_year.zip(later.to_year).map(|(one, other)| one.max(other));
            }
            overlaps
        });
        periods
    }
}

impl fmt::Display for Period {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.from_year, self.to_year) {
            (None, None) => write!(out, "all years"),
            (Some(from), None) => write!(out, "from {from}"),
            (None, Some(to)) => write!(out, "until {to}"),
            (Some(from), Some(to)) => write!(out, "{from} to {to}"),
        }
    }
}

#[derive(Debug, Clone, Serialize)]
pub struct Candidate {
    pub id: String,
    pub name: String,
    pub articles: i64,
}

impl fmt::Display for Candidate {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { id, name, articles } = self;
        write!(out, "{id} ({name}, {articles} article{})", if *articles == 1 { "" } else { "s" })
    }
}

/// Why what was written for a member is no one author, and who may be meant.
#[derive(Debug, Clone, Serialize)]
pub struct Doubt {
    pub reason: Reason,
    /// The likeliest first.
    pub candidates: Vec<Candidate>,
    /// How many more there are.
    pub other_candidates: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Unknown,
    Ambiguous,
}

/// Follows what was written.
impl fmt::Display for Doubt {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.reason {
            Reason::Unknown => write!(out, "is no id of an author with articles here")?,
            Reason::Ambiguous => write!(out, "is on the articles of several authors")?,
        }
        for (at, candidate) in self.candidates.iter().enumerate() {
            write!(out, "{} {candidate}", if at == 0 { "; it may mean" } else { " or" })?;
        }
        if self.other_candidates > 0 { write!(out, " or {} more", self.other_candidates) } else { Ok(()) }
    }
}

/// A row of a table whose member is on the team's list, and does not count yet.
#[derive(Debug, Serialize)]
pub struct WaitingRow {
    pub file: String,
    pub line: i64,
    /// Its id.
    pub team: String,
    pub author: String,
    #[serde(flatten)]
    pub doubt: Doubt,
}

impl fmt::Display for WaitingRow {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { file, line, team, author, doubt } = self;
        write!(out, "Waiting to join {team} ({file}, line {line}): {author:?} {doubt}.")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_in_any_script_has_a_slug() {
        let slugs = ["Kelp & Reef Lab.", "Équipe d'Orla", "Отдел 7", "海洋组", "???"].map(slug);
        assert_eq!(slugs, ["kelp-reef-lab", "equipe-dorla", "otdel-7", "hai-yang-zu", ""]);
    }

    #[test]
    fn names_are_the_same_but_for_case_and_punctuation() {
        assert!(is_same_name("Kelp & Reef Lab.", "kelp-reef-lab") && is_same_name("Équipe", "E\u{301}QUIPE"));
        assert!(!is_same_name("Équipe", "Equipe") && !is_same_name("海洋", "海阳"));
    }

    #[test]
    fn periods_that_share_a_year_are_joined() {
        let period =
            |(from, to): (i32, i32)| Period { from_year: (from > 0).then_some(from), to_year: (to > 0).then_some(to) };
        let joined = |years: &[(i32, i32)]| Period::joined(years.iter().copied().map(period).collect());
        assert_eq!(joined(&[(8, 0), (2, 3), (0, 5), (5, 6), (9, 9)]), [(0, 6), (8, 0)].map(period));
        assert_eq!(joined(&[(3, 4), (1, 2), (3, 4)]), [(1, 2), (3, 4)].map(period));
        assert_eq!(joined(&[(0, 2), (0, 0), (7, 8)]), [period((0, 0))]);
    }
}
