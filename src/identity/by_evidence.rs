//! Joins the groups whose articles have enough in common, the most alike first. The commoner the name, the more it takes.

use foldhash::{HashMap, HashSet};

use super::corpus::{Clue, Corpus, Kind};
use super::groups::Groups;

/// A score is the cosines of the title words and of the venues, the squared cosine of the affiliations, and these.
const VENUE_WEIGHT: f64 = 0.3;
/// For each co-author or citation in common, by how much rarer it is than one that is worth nothing.
const TIE_WEIGHT: f64 = 0.1;
const WORTHLESS_RARITY: f32 = 6.0;
/// For each year between the two.
const GAP_WEIGHT: f64 = -0.01;
/// The score that a rare name needs, and what each tenfold ambiguity adds to it.
const STEP: f64 = 0.1;
/// Each round joins only pairs that have this much more than they need, so that sure groups have formed before
/// doubtful pairs are judged.
const ROUNDS: [f64; 6] = [0.8, 0.4, 0.0, 0.0, 0.0, 0.0];
/// A group is compared with this many others for each clue that it has, which keeps the work linear.
const NEIGHBOURS: usize = 6;
/// Weights are whole numbers of these, so that sums do not depend on their order.
const UNITS: f32 = 16.0;
/// Each text counts as having one more word, of this weight, so that sharing only what everyone has scores nothing.
const PADDING: f64 = 2.0 * UNITS as f64;

/// Two groups, by their positions among those compared.
type Pair = (usize, usize);

/// What a group's articles have on them.
#[derive(Default)]
struct Profile {
    /// How many have each clue, by its number. Clues that no other group has count only in `lengths`.
    counts: HashMap<u32, u64>,
    /// The squared length of the vector of each of `Kind::Title`, `Venue` and `Affiliation`.
    lengths: [u64; 3],
    years: Option<(i32, i32)>,
}

struct Scales {
    /// By the number of a clue.
    weights: Vec<(Kind, u64)>,
}

impl Scales {
    /// The product of the vectors of each kind of text, and the worth of the co-authors and citations in common.
    fn overlap(&self, one: &Profile, other: &Profile) -> ([u64; 3], f64) {
        let (small, large) = if one.counts.len() < other.counts.len() { (one, other) } else { (other, one) };
        let (mut products, mut ties) = ([0; 3], 0);
        for (clue, count) in &small.counts {
            let (Some(other_count), (kind, weight)) = (large.counts.get(clue), self.weights[*clue as usize]) else {
                continue;
            };
            match products.get_mut(kind as usize) {
                Some(product) => *product += count * other_count * weight * weight,
                None => ties += weight.saturating_sub((WORTHLESS_RARITY * UNITS) as u64),
            }
        }
        (products, ties as f64 / f64::from(UNITS))
    }

    fn score(&self, one: &Profile, other: &Profile) -> f64 {
        let (products, ties) = self.overlap(one, other);
        let cosine = |kind: Kind| {
            let squared = |profile: &Profile| profile.lengths[kind as usize] as f64 + PADDING * PADDING;
            products[kind as usize] as f64 / (squared(one) * squared(other)).sqrt()
        };
        let gap = one
            .years
            .zip(other.years)
            .map_or(0, |(one, other)| one.0.saturating_sub(other.1).max(other.0.saturating_sub(one.1)).max(0));
        let texts = cosine(Kind::Title) + VENUE_WEIGHT * cosine(Kind::Venue) + cosine(Kind::Affiliation).powi(2);
        texts + TIE_WEIGHT * ties + GAP_WEIGHT * f64::from(gap)
    }

    fn sum(&self, one: Profile, other: Profile) -> Profile {
        let (products, _) = self.overlap(&one, &other);
        let (small, mut large) = if one.counts.len() < other.counts.len() { (one, other) } else { (other, one) };
        small.counts.into_iter().for_each(|(clue, count)| *large.counts.entry(clue).or_default() += count);
        (0..3).for_each(|kind| large.lengths[kind] += small.lengths[kind] + 2 * products[kind]);
        large.years = [small.years, large.years].into_iter().flatten().reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
        large
    }
}

pub fn join(groups: &mut Groups, corpus: &Corpus) {
    let mut members = groups.standing();
    members.retain(|&at| !groups[at].authorships.is_empty());
    let is_in_all = |source: &&str| members.iter().all(|&at| groups[at].sources.contains(source));
    if members.len() < 2 || groups[members[0]].sources.iter().any(is_in_all) {
        return;
    }
    // Neighbours in this order are the likeliest to be one person.
    let year = |at: usize| corpus.year(groups.appearances[groups[at].authorships[0]].article);
    members.sort_by_key(|&at| {
        (groups[at].names.iter().min().copied(), groups[at].classic_authors.first().copied(), year(at))
    });
    let (scales, mut profiles) = profiles(groups, &members, corpus);
    let rank: HashMap<usize, usize> = members.iter().enumerate().map(|(rank, &at)| (at, rank)).collect();

    let judge = |groups: &Groups, profiles: &[Profile], (a, b): Pair| {
        let (one, other) = (&groups[members[a]], &groups[members[b]]);
        let needed = STEP * (1.0 + one.ambiguity.max(other.ambiguity).max(1.0).log10());
        one.could_be(other).then(|| scales.score(&profiles[a], &profiles[b]) - needed)
    };
    let (mut scored, mut has_changed): (Vec<(f64, Pair)>, _) = (Vec::new(), vec![true; members.len()]);
    for least in ROUNDS {
        if has_changed.contains(&true) {
            let is_stale = |&(a, b): &Pair| has_changed[a] || has_changed[b];
            scored.retain(|(_, pair)| !is_stale(pair));
            let fresh = candidates(&profiles, scales.weights.len()).filter(is_stale);
            scored.extend(
                fresh.filter_map(|pair| Some((judge(groups, &profiles, pair)?, pair))).filter(|one| one.0 > -STEP),
            );
            scored.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
            has_changed.fill(false);
        }
        let mut refused = HashSet::default();
        for (a, b) in without_torn(&scored, |a, b| groups[members[a]].contradicts(&groups[members[b]]), least) {
            let [a, b] = [a, b].map(|one| rank[&groups.find(members[one])]);
            let (a, b) = (a.min(b), a.max(b));
            if a == b || refused.contains(&(a, b)) {
                continue;
            }
            // Either may have grown since the pair was scored.
            if judge(groups, &profiles, (a, b)).is_none_or(|margin| margin < least) {
                refused.insert((a, b));
                continue;
            }
            profiles[a] = scales.sum(std::mem::take(&mut profiles[a]), std::mem::take(&mut profiles[b]));
            groups.join(members[a], members[b]);
            groups[members[a]].linked = groups[members[a]].authorships.len();
            (has_changed[a], has_changed[b]) = (true, true);
        }
    }
}

/// Of pairs with their margins, the best first, those that reach `least`. A group that is about as like two who cannot
/// be one person joins neither.
fn without_torn(pairs: &[(f64, Pair)], are_two: impl Fn(usize, usize) -> bool, least: f64) -> Vec<Pair> {
    let pairs = &pairs[..pairs.partition_point(|scored| scored.0 > least - STEP)];
    let mut likest: HashMap<usize, Vec<(f64, usize)>> = HashMap::default();
    for (margin, one, other) in pairs.iter().flat_map(|&(margin, (a, b))| [(margin, a, b), (margin, b, a)]) {
        let partners = likest.entry(one).or_default();
        partners.extend((partners.len() < NEIGHBOURS).then_some((margin, other)));
    }
    let is_torn = |margin: f64, one: usize, other: usize| {
        likest[&one].iter().any(|&(close, rival)| close > margin - STEP && rival != other && are_two(rival, other))
    };
    let is_clear =
        |&&(margin, (a, b)): &&(f64, Pair)| margin >= least && !is_torn(margin, a, b) && !is_torn(margin, b, a);
    pairs.iter().filter(is_clear).map(|scored| scored.1).collect()
}

fn profiles(groups: &Groups, members: &[usize], corpus: &Corpus) -> (Scales, Vec<Profile>) {
    let mut found: Vec<(Kind, u32, usize, u64)> = Vec::new();
    let mut profiles: Vec<Profile> = Vec::new();
    for (rank, &at) in members.iter().enumerate() {
        let authorships = groups[at].authorships.iter().map(|&authorship| &groups.appearances[authorship]);
        let weighed = |Clue { kind, token, rarity }| (kind, token, rank, (rarity * UNITS) as u64);
        found.extend(authorships.clone().flat_map(|authorship| corpus.clues(authorship)).map(weighed));
        let years = authorships.filter_map(|authorship| corpus.year(authorship.article));
        profiles.push(Profile { years: years.clone().min().zip(years.max()), ..Profile::default() });
    }
    found.sort_unstable();
    let mut weights = Vec::new();
    for same in found.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)) {
        let (kind, is_shared) = (same[0].0, same[0].2 != same[same.len() - 1].2);
        let weight = same.iter().map(|one| one.3).min().unwrap_or_default();
        for own in same.chunk_by(|a, b| a.2 == b.2) {
            let (profile, count) = (&mut profiles[own[0].2], own.len() as u64);
            if let Some(length) = profile.lengths.get_mut(kind as usize) {
                *length += (count * weight).pow(2);
            }
            if is_shared {
                profile.counts.insert(weights.len() as u32, count);
            }
        }
        weights.extend(is_shared.then_some((kind, weight)));
    }
    (Scales { weights }, profiles)
}

/// Pairs that share a clue, each once.
fn candidates(profiles: &[Profile], clues: usize) -> impl Iterator<Item = Pair> {
    let mut latest_holders: Vec<Vec<usize>> = vec![Vec::new(); clues];
    let mut paired_with = vec![usize::MAX; profiles.len()];
    profiles.iter().enumerate().flat_map(move |(rank, profile)| {
        let mut pairs = Vec::new();
        for &clue in profile.counts.keys() {
            let holders = &mut latest_holders[clue as usize];
            for &other in holders.iter().rev().take(NEIGHBOURS) {
                if std::mem::replace(&mut paired_with[other], rank) != rank {
                    pairs.push((other, rank));
                }
            }
            holders.push(rank);
        }
        pairs
    })
}
