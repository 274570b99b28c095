//! Who is who: groups places on bylines into people, and finds each the id that they had. It does no I/O.
//!
//! `resolve` is given every place whose name, ORCID or source id could link it to another, and nothing else.

mod grouping;

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use crate::model::name::Name;
use crate::model::name_key::NameKey;

/// A place on a byline.
pub struct Appearance {
    pub article: i32,
    pub name: Name,
    pub key: NameKey,
    pub orcid: Option<String>,
    pub source_ids: Vec<String>,
    /// The classic author whom a classic table puts here.
    pub given_author: Option<i32>,
    /// Whose place it was before this load.
    pub former_author: Option<i32>,
}

/// An author who already has an id.
pub struct Known {
    pub author: i32,
    pub key: NameKey,
    pub orcid: Option<String>,
    /// A classic table gave the id, so it is one person's whatever else is found.
    pub is_given: bool,
}

pub struct Person {
    /// Places in the appearances.
    pub appearances: Vec<usize>,
    /// `None` if they need a new id.
    pub author: Option<i32>,
    /// The fullest of their names.
    pub name: Name,
    pub orcid: Option<String>,
}

/// The order of `appearances` decides only between those that nothing else tells apart.
pub fn resolve(appearances: &[Appearance], known: &[Known]) -> Vec<Person> {
    let describe = |group: grouping::Group| Person {
        name: fullest_name(group.appearances.iter().map(|&at| &appearances[at])).clone(),
        orcid: group.appearances.iter().find_map(|&at| appearances[at].orcid.clone()),
        author: group.given_author,
        appearances: group.appearances,
    };
    let mut people: Vec<Person> = grouping::group(appearances, known).into_iter().map(describe).collect();
    keep_ids(&mut people, appearances, known);
    people
}

/// The one with most letters in its given names, then the commonest, then the one with accents.
fn fullest_name<'a>(appearances: impl Iterator<Item = &'a Appearance>) -> &'a Name {
    let mut uses: BTreeMap<(&str, &str), (&Appearance, usize)> = BTreeMap::new();
    appearances.for_each(|one| uses.entry((&one.name.family, &one.name.given)).or_insert((one, 0)).1 += 1);
    let fullness = |&(one, count): &(&Appearance, usize)| {
        Reverse((
            one.key.given.concat().len(),
            !one.name.given.is_empty(),
            count,
            one.name.family.len() + one.name.given.len(),
        ))
    };
    &uses.into_values().min_by_key(fullness).expect("a person has an appearance").0.name
}

/// An id goes to whoever has most of its places. One that has none left goes to someone whom its name and ORCID fit.
fn keep_ids(people: &mut [Person], appearances: &[Appearance], known: &[Known]) {
    let mut free: HashSet<i32> = known.iter().filter(|one| !one.is_given).map(|one| one.author).collect();
    let mut shared: BTreeMap<(i32, usize), usize> = BTreeMap::new();
    for (at, person) in people.iter().enumerate() {
        for former in person.appearances.iter().filter_map(|&place| appearances[place].former_author) {
            *shared.entry((former, at)).or_default() += 1;
        }
    }
    let mut claims: Vec<_> = shared.into_iter().collect();
    claims.sort_by_key(|&(_, places)| Reverse(places));
    for &((former, at), _) in &claims {
        if people[at].author.is_none() && free.remove(&former) {
            people[at].author = Some(former);
        }
    }
    // Those that were merged away lead to whoever took their places.
    claims.iter().for_each(|((former, _), _)| _ = free.remove(former));

    let mut idle: BTreeMap<String, Vec<&Known>> = BTreeMap::new();
    known
        .iter()
        .filter(|one| free.contains(&one.author))
        .for_each(|one| idle.entry(one.key.block()).or_default().push(one));
    let tests: [fn(&Known, &Person, &NameKey) -> bool; 3] = [
        |one, person, _| one.orcid.is_some() && one.orcid == person.orcid,
        |one, person, key| (one.orcid.is_none() || person.orcid.is_none()) && one.key == *key,
        |one, person, key| (one.orcid.is_none() || person.orcid.is_none()) && (one.key.fits(key) || key.fits(&one.key)),
    ];
    for fits in tests.into_iter().filter(|_| !free.is_empty()) {
        for person in people.iter_mut().filter(|person| person.author.is_none()) {
            let key = NameKey::of(&person.name);
            let Some(namesakes) = idle.get_mut(&key.block()) else { continue };
            person.author =
                namesakes.iter().position(|one| fits(one, person, &key)).map(|at| namesakes.remove(at).author);
        }
    }
}

/// The id that the first person of this name gets, such as `VennO`. Later ones get `VennO-2` and so on.
pub fn base_id(name: &Name) -> String {
    let letters = |text: &str| {
        deunicode::deunicode(text).chars().filter(char::is_ascii_alphanumeric).take(60).collect::<String>()
    };
    let (mut id, initial) = (letters(&name.family), letters(&name.given).chars().next());
    if id.is_empty() {
        id.push_str("Author");
    }
    id[..1].make_ascii_uppercase();
    id.extend(initial.map(|letter| letter.to_ascii_uppercase()));
    id
}
