//! Which id each person keeps or gets.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use super::by_decisions::Verdicts;
use super::{Appearance, Known, Namesakes, Person};
use crate::model::name::Name;
use crate::model::name_key::NameKey;

/// An id goes to whom a decision gives it, or else to whoever has most of its places. One that has none left goes to
/// someone whom its name and ORCID fit.
pub fn assign(people: &mut [Person], Namesakes { appearances, known, .. }: &Namesakes, verdicts: &Verdicts) {
    let mut free: HashSet<i32> = known.iter().map(|one| one.author).collect();
    let given: HashSet<i32> = known.iter().filter(|one| one.is_given).map(|one| one.author).collect();
    let claims = claims(people, appearances, &given);
    assign_decided(people, (known, &claims), verdicts, &mut free);
    for &(author, at) in &claims {
        if people[at].author.is_none() && people[at].wanted_id.is_none() && free.remove(&author) {
            people[at].author = Some(author);
        }
    }
    // Those that were merged away lead to whoever took their places.
    claims.iter().for_each(|(author, _)| _ = free.remove(author));
    let absorbed: HashSet<&str> =
        verdicts.labels.iter().flat_map(|label| label.absorbed.iter().copied().chain([label.id])).collect();
    let is_idle = |one: &&Known| !one.is_given && free.contains(&one.author) && !absorbed.contains(&*one.id);
    assign_idle(people, known.iter().filter(is_idle));
}

/// Pairs of an author and a person who could keep their id, the best claim first. A classic table's come first of all.
fn claims(people: &[Person], appearances: &[Appearance], given: &HashSet<i32>) -> Vec<(i32, usize)> {
    let mut held: BTreeMap<(i32, usize), usize> = BTreeMap::new();
    for (at, person) in people.iter().enumerate() {
        held.extend(person.classic_authors.iter().map(|&author| ((author, at), 0)));
        let formers = person.places.iter().filter_map(|&place| appearances[place].former_author);
        for former in formers.filter(|former| !given.contains(former) || person.classic_authors.contains(former)) {
            *held.entry((former, at)).or_default() += 1;
        }
    }
    let mut claims: Vec<_> = held.into_iter().collect();
    claims.sort_by_key(|&((author, at), places)| Reverse((given.contains(&author), places, people[at].places.len())));
    claims.into_iter().map(|claim| claim.0).collect()
}

fn assign_decided(
    people: &mut [Person],
    (known, claims): (&[Known], &[(i32, usize)]),
    verdicts: &Verdicts,
    free: &mut HashSet<i32>,
) {
    let labelled = people.iter().enumerate().filter_map(|(at, person)| Some((verdicts.labels[person.label?].id, at)));
    let restored = verdicts.restored.iter().filter_map(|(id, places)| {
        let places: HashSet<&usize> = places.iter().collect();
        let held = |person: &Person| person.places.iter().filter(|place| places.contains(place)).count();
        let best = (0..people.len()).map(|at| (held(&people[at]), Reverse(at))).max();
        best.filter(|best| best.0 > 0).map(|(_, Reverse(at))| (*id, at))
    });
    for (id, at) in labelled.chain(restored).collect::<Vec<_>>() {
        let person = &mut people[at];
        // A decision from another collection may name an id that is someone else's here.
        let is_theirs = |author| claims.contains(&(author, at)) || claims.iter().all(|claim| claim.0 != author);
        match known.iter().find(|one| one.id == id) {
            _ if person.author.is_some() || person.wanted_id.is_some() => continue,
            Some(one) if is_theirs(one.author) && free.remove(&one.author) => person.author = Some(one.author),
            Some(_) => continue,
            None => person.wanted_id = Some(id.to_owned()),
        }
        let absorbed = person.label.iter().flat_map(|&label| &verdicts.labels[label].absorbed);
        person.absorbed = absorbed.map(|&id| id.to_owned()).collect();
    }
}

fn assign_idle<'a>(people: &mut [Person], idle: impl Iterator<Item = &'a Known>) {
    let mut by_block: HashMap<String, Vec<&Known>> = HashMap::new();
    idle.for_each(|one| by_block.entry(one.key.block()).or_default().push(one));
    let tests: [fn(&Known, &Person, &NameKey) -> bool; 3] = [
        |one, person, _| one.orcid.is_some() && one.orcid == person.orcid,
        |one, person, key| (one.orcid.is_none() || person.orcid.is_none()) && one.key == *key,
        |one, person, key| (one.orcid.is_none() || person.orcid.is_none()) && (one.key.fits(key) || key.fits(&one.key)),
    ];
    let mut waiting: Vec<&mut Person> =
        people.iter_mut().filter(|person| !by_block.is_empty() && person.wanted_id.is_none()).collect();
    waiting.sort_by_key(|person| Reverse(person.places.len()));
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
