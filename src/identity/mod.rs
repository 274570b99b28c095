//! Who is who: groups places on bylines into people, and finds each the id that they had. It does no I/O.
//!
//! `resolve` is given every place whose name, ORCID, source id or decision could link it to another, and nothing else.
//! Each stage only joins what those before it left apart: decisions, ids, evidence, and last the name alone.

mod anchors;
mod by_decisions;
mod by_evidence;
mod by_ids;
mod by_name;
mod census;
mod corpus;
mod groups;
mod ids;
mod person;
#[cfg(test)]
mod tests;

pub use anchors::Decided;
pub use corpus::{Corpus, Survey};
pub use ids::base_id;
pub use person::Person;

use crate::domain::name::Name;
use crate::domain::name_key::NameKey;
use groups::Groups;

/// A place on a byline.
pub struct Appearance {
    pub article: i32,
    pub position: Option<i32>,
    pub name: Name,
    pub key: NameKey,
    pub orcid: Option<String>,
    pub source_ids: Vec<String>,
    pub affiliations: Vec<String>,
    /// The key and id of the classic author whom a classic table puts here.
    pub classic: Option<(i32, String)>,
    /// Whose place it was before this load.
    pub former_author: Option<i32>,
}

/// An author who already has an id.
pub struct Known {
    pub author: i32,
    pub id: String,
    pub key: NameKey,
    pub orcid: Option<String>,
    /// By a classic table.
    pub is_given: bool,
}

/// Blocks of names that are linked to each other, and to no others.
#[derive(Default)]
pub struct Namesakes<'a> {
    /// Their order decides only between those that nothing else tells apart.
    pub appearances: Vec<Appearance>,
    pub known: Vec<Known>,
    /// The earliest first.
    pub decisions: Vec<&'a Decided>,
}

pub struct Resolved {
    pub people: Vec<Person>,
    pub misses: Misses,
}

/// Places that decisions could not have.
#[derive(Clone, Copy, Default)]
pub struct Misses {
    /// Places that a decision would give to someone who is already on that byline.
    pub overruled: usize,
    /// Places of decisions whose article no longer has that name on its byline.
    pub lost: usize,
}

impl std::ops::AddAssign for Misses {
    fn add_assign(&mut self, more: Self) {
        self.overruled += more.overruled;
        self.lost += more.lost;
    }
}

/// With `split_classic`, a classic table's id keeps its places apart from other ids', but does not hold them together.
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
