//! One list of references from those that several sources give for one article.

use std::cmp::Reverse;

use foldhash::{HashMap, HashSet};

use super::parsed::Parsed;
use crate::domain::work::Reference;

/// The longest list, and those of the others that it lacks. Two that are one work complete each other.
pub fn fuse(mut lists: Vec<&[Reference]>) -> Vec<Reference> {
    lists.sort_by_key(|list| Reverse(list.len()));
    let mut references = lists[0].to_vec();
    let mut by_identifier = HashMap::default();
    for (at, reference) in lists[0].iter().enumerate() {
        by_identifier.extend(reference.identifiers.iter().map(|identifier| (identifier, at)));
    }
    for &list in lists[1..].iter().filter(|list| !list.is_empty()) {
        let known =
            |reference: &Reference| reference.identifiers.iter().find_map(|one| by_identifier.get(one).copied());
        let places = with_those_alike(&references, list, list.iter().map(known).collect());
        for (reference, same) in list.iter().zip(places) {
            let Reference { identifiers, .. } = reference;
            // One list may name a work twice.
            let same = identifiers.iter().find_map(|one| by_identifier.get(one).copied()).or(same);
            let same = same.filter(|&at| {
                may_be_one(&references[at], reference) || identifiers.iter().any(|one| by_identifier.contains_key(one))
            });
            match same.map(|at| &mut references[at]) {
                Some(held) if held.identifiers.is_empty() => held.identifiers.clone_from(identifiers),
                Some(held) if held.text.is_empty() => {
                    *held = Reference { identifiers: std::mem::take(&mut held.identifiers), ..reference.clone() }
                }
                Some(_) => {}
                None => references.push(reference.clone()),
            }
            by_identifier.extend(identifiers.iter().map(|one| (one, same.unwrap_or(references.len() - 1))));
        }
    }
    references
}

/// Two with identifiers are told apart by those alone.
fn may_be_one(one: &Reference, other: &Reference) -> bool {
    one.identifiers.is_empty() || other.identifiers.is_empty()
}

/// `places` says which of `held` each of `list` is. This adds those that share a key, and then those that are the only
/// ones left in both lists with their first author and year, since both lists are of one article.
fn with_those_alike(held: &[Reference], list: &[Reference], mut places: Vec<Option<usize>>) -> Vec<Option<usize>> {
    let [ours, theirs] =
        [held, list].map(|references| references.iter().map(Reference::parse).collect::<Vec<Parsed>>());
    let keyed =
        ours.iter().enumerate().rev().flat_map(|(at, parsed)| parsed.keys().into_iter().map(move |key| (key, at)));
    let by_key: HashMap<String, usize> = keyed.collect();
    for (other, place) in places.iter_mut().enumerate().filter(|(_, place)| place.is_none()) {
        let mut alike = theirs[other].keys().into_iter().filter_map(|key| by_key.get(&key).copied());
        *place = alike.find(|&at| may_be_one(&held[at], &list[other]));
    }

    let (paired, mut left) =
        (places.iter().flatten().collect::<HashSet<_>>(), HashMap::<_, [Vec<usize>; 2]>::default());
    let unpaired = (0..held.len()).filter(|at| !paired.contains(at)).map(|at| (0, at));
    for (side, at) in unpaired.chain((0..list.len()).filter(|&at| places[at].is_none()).map(|at| (1, at))) {
        if let Some(key) = [&ours, &theirs][side][at].author_and_year() {
            left.entry(key).or_default()[side].push(at);
        }
    }
    for [in_held, in_list] in left.values() {
        if let (&[at], &[other]) = (&in_held[..], &in_list[..]) {
            let volumes = [&ours[at].volume, &theirs[other].volume];
            places[other] = (volumes[0] == volumes[1] || volumes.contains(&&String::new())).then_some(at);
        }
    }
    places
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fused(lists: [&[&str]; 2]) -> Vec<String> {
        let reference = |text: &&str| Reference { text: text.to_string(), ..Reference::default() };
        let lists = lists.map(|list| list.iter().map(reference).collect::<Vec<_>>());
        fuse(lists.iter().map(Vec::as_slice).collect()).into_iter().map(|one| one.text).collect()
    }

    #[test]
    fn the_only_work_of_an_author_and_year_in_both_lists_is_one() {
        let longest = ["Venn O, 2014, KELP LETT, V5, P17", "Holt B, 2001, DRIFT, V1, P2", "Lund F, 1999, TIDES"];
        let in_press = "Venn, O., Kelp adrift in winter (2014) Kelp Letters, in press";
        assert_eq!(fused([&longest, &[in_press]]), longest);
        let another_volume = "Holt, B., Dunes and their grasses (2001) Drift, 7, pp. 30-41";
        assert_eq!(fused([&longest, &[another_volume]])[3..], [another_volume]);
        let second = "Venn, O., Urchins at rest on the reef (2014) Reef Notes, in press";
        assert_eq!(fused([&longest, &[in_press, second]])[3..], [in_press, second]);
    }
}
