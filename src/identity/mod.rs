//! Who is who: groups authorships into people, and finds each the id that they had. It does no I/O.
//!
//! `resolve` is given every authorship whose name, ORCID, source id or decision could link it to another, and nothing else.
//! Each stage only joins what those before it left apart: decisions, ids, evidence, and last the name alone.

mod anchors;
mod appearance;
mod by_decisions;
mod by_evidence;
mod by_ids;
mod by_name;
mod census;
mod clue;
mod corpus;
pub mod doubts;
mod frequencies;
mod groups;
mod ids;
mod overlap;
mod person;
mod profile;
pub mod risk;
mod risk_features;
#[cfg(test)]
mod risk_tests;
mod score;
mod survey;
#[cfg(test)]
mod tests;
#[cfg(test)]
pub mod trial;

pub use anchors::{Decided, Namesakes};
pub use appearance::{Appearance, Known};
pub use census::Spelling;
pub use corpus::Corpus;
pub use frequencies::Frequencies;
pub use ids::base_id;
pub use person::Person;
#[cfg(test)]
pub use score::Weights;
pub use survey::Survey;

use groups::Groups;

pub struct Resolved {
    pub people: Vec<Person>,
    pub misses: Misses,
}

/// Authorships that decisions could not have.
#[derive(Clone, Copy, Default)]
pub struct Misses {
    /// Authorships that a decision would give to someone who is already on that byline.
    pub overruled: usize,
    /// Authorships of decisions whose article no longer has that name on its byline.
    pub lost: usize,
}

impl std::ops::AddAssign for Misses {
    fn add_assign(&mut self, more: Self) {
        self.overruled += more.overruled;
        self.lost += more.lost;
    }
}

/// With `split_classic`, a classic table's id keeps its authorships apart from other ids', but does not hold them together.
pub fn resolve(namesakes: &Namesakes, corpus: &Corpus, split_classic: bool) -> Resolved {
    let verdicts = by_decisions::Verdicts::of(namesakes);
    let mut groups = Groups::new(namesakes, corpus);
    verdicts.apply(&mut groups);
    by_ids::join(&mut groups, &verdicts, split_classic);
    by_evidence::join(&mut groups, corpus);
    by_name::join(&mut groups, corpus);

    let misses = Misses { overruled: groups.overruled.len(), lost: verdicts.lost };
    let describe = |group| Person::of(group, &namesakes.appearances, &verdicts);
    let mut people: Vec<Person> = groups.into_filled().map(describe).collect();
    ids::assign(&mut people, namesakes, &verdicts);
    if split_classic {
        people.iter_mut().for_each(|person| person.shed_borrowed_name(&namesakes.appearances));
    }
    Resolved { people, misses }
}
