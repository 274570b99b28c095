//! Which names are one organisation, and what to call it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use foldhash::HashMap;

use super::named::{Named, name_id};
use super::text::Text;

/// Fewer matches of a name say nothing of its other addresses.
const LEAST_MATCHES: i64 = 3;

/// A key and a country.
type Name<'a> = (&'a str, &'a str);

/// What a name stands for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Target<'a> {
    Id(&'a str),
    Name(Name<'a>),
}

/// What is known of one name.
#[derive(Default)]
struct Evidence<'a> {
    addresses: i64,
    stated: BTreeSet<&'a str>,
    /// The addresses that were matched to each record of the registry.
    matches: BTreeMap<&'a str, i64>,
    /// The addresses that were paired with each unified name.
    votes: BTreeMap<Target<'a>, i64>,
}

impl<'a> Evidence<'a> {
    fn stated(&self) -> Option<Target<'a>> {
        self.stated.first().filter(|_| self.stated.len() == 1).map(|id| Target::Id(id))
    }

    /// The registry must not divide an organisation just because some of its addresses say less than others.
    fn registered(&self) -> Option<Target<'a>> {
        let (&id, &matched) = self.matches.first_key_value().filter(|_| self.matches.len() == 1)?;
        (matched >= LEAST_MATCHES && 4 * matched >= self.addresses).then_some(Target::Id(id))
    }

    /// One pairing alone decides only for a name that is seldom written.
    fn majority(&self) -> Option<Target<'a>> {
        let paired: i64 = self.votes.values().sum();
        let wins = |votes: i64| 2 * votes > paired && (votes > 1 || self.addresses <= 2);
        self.votes.iter().find(|(_, votes)| wins(**votes)).map(|(&target, _)| target)
    }
}

/// The id of each one's organisation. Each comes with its number of addresses. Their order makes no difference, and
/// nor do those that share no `key` or `unified_key` with it, directly or through others.
pub fn group(names: &[(&Named, i64)]) -> Vec<String> {
    let mut known: HashMap<Name, Evidence> = HashMap::default();
    for &(one, addresses) in names.iter().filter(|(one, _)| !one.key.is_empty()) {
        let evidence = known.entry((&one.key, &one.country)).or_default();
        evidence.addresses += addresses;
        if one.is_matched() {
            *evidence.matches.entry(&one.id).or_default() += addresses;
        }
        if one.is_stated {
            evidence.stated.insert(&one.id);
        } else if !one.unified_key.is_empty() {
            let target =
                if one.id.is_empty() { Target::Name((&one.unified_key, &one.country)) } else { Target::Id(&one.id) };
            *evidence.votes.entry(target).or_default() += addresses;
        }
    }
    let target = |one| target(one, &known);
    let mut bearers: HashMap<&str, BTreeMap<Target, i64>> = HashMap::default();
    for &(one, addresses) in names.iter().filter(|(one, _)| !one.country.is_empty() || one.is_stated) {
        let target = target(one);
        *bearers.entry(&one.key).or_default().entry(target).or_default() += addresses;
        if one.key != one.unified_key && target == Target::Name((&one.unified_key, &one.country)) {
            *bearers.entry(&one.unified_key).or_default().entry(target).or_default() += addresses;
        }
    }
    let each = names.iter().map(|&(one, _)| match target(one) {
        Target::Name((key, "")) => bearers.get(key).and_then(only_bearer).unwrap_or(Target::Name((key, ""))),
        target => target,
    });
    let id = |target| match target {
        Target::Id(id) => id.to_owned(),
        Target::Name((key, country)) => name_id(key, country),
    };
    each.map(id).collect()
}

/// A few addresses with a wrong country do not make a second one.
fn only_bearer<'a>(bearers: &BTreeMap<Target<'a>, i64>) -> Option<Target<'a>> {
    let all: i64 = bearers.values().sum();
    bearers.iter().find(|(_, addresses)| 10 * **addresses >= 9 * all).map(|(&target, _)| target)
}

fn target<'a>(one: &'a Named, known: &HashMap<Name<'a>, Evidence<'a>>) -> Target<'a> {
    let next = |target: Target<'a>| match target {
        Target::Name(name) => known
            .get(&name)
            .and_then(|evidence| evidence.stated().or_else(|| evidence.registered()).or_else(|| evidence.majority()))
            .unwrap_or(target),
        Target::Id(_) => target,
    };
    if !one.id.is_empty() {
        return Target::Id(&one.id);
    }
    let name = (one.key.as_str(), one.country.as_str());
    // Where several organisations share a spelling, each address goes by its own unified name.
    let is_shared = known.get(&name).is_some_and(|evidence| {
        evidence.votes.len() > 1 && evidence.majority().is_none() && evidence.stated().is_none()
    });
    if is_shared && !one.unified_key.is_empty() {
        return next(Target::Name((&one.unified_key, &one.country)));
    }
    // A spelling leads to its unified name, and that to the organisation that is stated under it.
    next(next(Target::Name(name)))
}

/// What to call an organisation that the registry lacks, from all that `group` gave to it.
pub fn best_name<'a>(names: &[(&'a Named, i64)]) -> &'a str {
    let (mut stated, mut unified, mut spelt) = (BTreeMap::new(), BTreeMap::new(), BTreeMap::new());
    for &(one, addresses) in names {
        *(if one.is_stated { &mut stated } else { &mut spelt }).entry(one.spelling.as_str()).or_insert(0) += addresses;
        *unified.entry(one.unified.as_str()).or_insert(0) += addresses;
    }
    // A single pairing may be a wrong one, which `group` did not follow.
    let all: i64 = names.iter().map(|(_, addresses)| addresses).sum();
    let agrees = |name: &str| names.iter().any(|(one, _)| one.unified == name && one.unified_key == one.key);
    unified.retain(|name, addresses| *addresses > 1 || all <= 2 || agrees(name));
    let each = [stated, unified, spelt].into_iter().enumerate().flat_map(|(source, mut counts)| {
        counts.remove("");
        let most = counts.values().copied().max().unwrap_or_default();
        let common = counts.into_iter().filter(move |(_, addresses)| 20 * addresses >= most);
        common.map(move |(name, addresses)| {
            let abbreviations = Text::new(name).words.iter().filter(|word| word.is_abbreviated && source == 2).count();
            let in_capitals = source > 0 && !name.contains(char::is_lowercase);
            (abbreviations > 0, in_capitals, source, abbreviations, Reverse(addresses), Reverse(name.len()), name)
        })
    });
    each.min().map_or("", |best| best.6)
}
