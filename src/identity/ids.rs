//! Which id each person keeps or gets.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use super::anchors::Namesakes;
use super::appearance::{Appearance, Known};
use super::by_decisions::Verdicts;
use super::person::Person;
use crate::domain::identity::Basis;
use crate::domain::name::Name;
use crate::domain::name_key::NameKey;

/// An id goes to whom a decision gives it, or else to whoever has most of its authorships. One that has none left goes to
/// someone whom its name and ORCID fit.
pub fn assign(people: &mut [Person], Namesakes { appearances, known, .. }: &Namesakes, verdicts: &Verdicts) {
    let claims = claims(people, appearances, known);
    let by_id: HashMap<&str, &Known> = known.iter().map(|one| (&*one.id, one)).collect();
    let mut ids = Ids { free: known.iter().map(|one| one.author).collect(), by_id, claims: &claims };
    for (at, person) in people.iter_mut().enumerate() {
        let Some(label) = person.label.map(|label| &verdicts.labels[label]) else { continue };
        if ids.grant(person, at, label.id) {
            person.absorbed =
                label.absorbed.iter().filter(|id| ids.withhold(id, at)).map(|&id| id.to_owned()).collect();
        }
    }
    if let Some(retired) = verdicts.retired.and_then(|id| ids.by_id.get(id)).filter(|one| !one.is_given) {
        ids.free.remove(&retired.author);
    }

    // A classic table's ids come first, so that none is lost to one of ours.
    for of_classic in [true, false] {
        for (id, authorships) in verdicts.wishes.iter().rev() {
            let is_classic = ids.by_id.get(id).is_some_and(|one| one.is_given);
            if is_classic == of_classic
                && let Some(at) = holder_of_most(people, authorships)
            {
                ids.grant(&mut people[at], at, id);
            }
        }
        for claim in claims.iter().filter(|claim| claim.is_classic == of_classic) {
            if !people[claim.person].has_id() && ids.free.remove(&claim.author) {
                people[claim.person].author = Some(claim.author);
            }
        }
    }
    // Those that were merged away lead to whoever took their authorships.
    claims.iter().for_each(|claim| _ = ids.free.remove(&claim.author));
    let decided = verdicts.labels.iter().flat_map(|label| label.absorbed.iter().copied().chain([label.id]));
    let decided: HashSet<&str> = decided.collect();
    let is_idle = |one: &&Known| !one.is_given && ids.free.contains(&one.author) && !decided.contains(&*one.id);
    assign_idle(people, appearances, known.iter().filter(is_idle).collect());
}

/// Someone who could keep an author's id.
struct Claim {
    author: i32,
    person: usize,
    is_classic: bool,
}

/// The best first.
fn claims(people: &[Person], appearances: &[Appearance], known: &[Known]) -> Vec<Claim> {
    let known: HashMap<i32, &Known> = known.iter().map(|one| (one.author, one)).collect();
    let is_classic = |author: &i32| known.get(author).is_some_and(|one| one.is_given);
    let mut held: BTreeMap<(i32, usize), (bool, usize)> = BTreeMap::new();
    for (at, person) in people.iter().enumerate() {
        held.extend(person.classic_authors.iter().map(|&author| ((author, at), (false, 0))));
        for authorship in person.authorships.iter().map(|&authorship| &appearances[authorship]) {
            let is_open = |former: &i32| !is_classic(former) || person.classic_authors.contains(former);
            let Some(former) = authorship.former_author.filter(is_open) else { continue };
            // Bare initials that nothing holds together do not take an id from the one whom it names.
            let (is_someone, authorships) = held.entry((former, at)).or_default();
            *is_someone |= person.basis != Basis::Name
                || is_classic(&former)
                || known.get(&former).is_some_and(|one| one.key == authorship.key);
            *authorships += 1;
        }
    }
    let mut claims: Vec<_> = held.into_iter().collect();
    claims.sort_by_key(|&((_, person), strength)| Reverse((strength, people[person].authorships.len())));
    claims.into_iter().map(|((author, person), _)| Claim { author, person, is_classic: is_classic(&author) }).collect()
}

fn holder_of_most(people: &[Person], authorships: &[usize]) -> Option<usize> {
    let authorships: HashSet<&usize> = authorships.iter().collect();
    let held =
        |person: &Person| person.authorships.iter().filter(|authorship| authorships.contains(authorship)).count();
    let (most, Reverse(at)) = people.iter().enumerate().map(|(at, person)| (held(person), Reverse(at))).max()?;
    (most > 0).then_some(at)
}

struct Ids<'a> {
    free: HashSet<i32>,
    by_id: HashMap<&'a str, &'a Known>,
    claims: &'a [Claim],
}

impl Ids<'_> {
    /// Takes an id out of use, unless it is someone else's: a decision may come from another collection.
    fn withhold(&mut self, id: &str, person: usize) -> bool {
        let Some(&&Known { author, .. }) = self.by_id.get(id) else { return true };
        let mut claimants =
            self.claims.iter().filter(|claim| claim.author == author).map(|claim| claim.person).peekable();
        (claimants.peek().is_none() || claimants.any(|claimant| claimant == person)) && self.free.remove(&author)
    }

    fn grant(&mut self, person: &mut Person, at: usize, id: &str) -> bool {
        let is_granted = !person.has_id() && self.withhold(id, at);
        if is_granted {
            person.author = self.by_id.get(id).map(|one| one.author);
            person.wanted_id = person.author.is_none().then(|| id.to_owned());
        }
        is_granted
    }
}

/// Both go in the order in which ids are given out, so that the same people get the same ones back.
fn assign_idle(people: &mut [Person], appearances: &[Appearance], mut idle: Vec<&Known>) {
    idle.sort_by_key(|one| (one.id.len(), &one.id));
    let mut by_block: HashMap<String, Vec<&Known>> = HashMap::new();
    idle.into_iter().for_each(|one| by_block.entry(one.key.block()).or_default().push(one));
    let tests: [fn(&Known, &Person, &NameKey) -> bool; 3] = [
        |one, person, _| one.orcid.is_some() && one.orcid == person.orcid,
        |one, person, key| (one.orcid.is_none() || person.orcid.is_none()) && one.key == *key,
        |one, person, key| (one.orcid.is_none() || person.orcid.is_none()) && (one.key.fits(key) || key.fits(&one.key)),
    ];
    let mut waiting: Vec<&mut Person> =
        people.iter_mut().filter(|person| !by_block.is_empty() && person.wanted_id.is_none()).collect();
    waiting.sort_by_cached_key(|person| (Reverse(person.authorships.len()), person.first_article(appearances)));
    for fits in tests {
        for person in waiting.iter_mut().filter(|person| person.author.is_none()) {
            let key = NameKey::of(&person.name);
            let Some(namesakes) = by_block.get_mut(&key.block()) else { continue };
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
