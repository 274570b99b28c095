//! Gathers the clues of the groups that are compared, and finds the pairs that share any.

use super::clue::{Clue, KINDS, Kind};
use super::corpus::Corpus;
use super::groups::Groups;
use super::overlap::{Overlap, Profile, UNITS};

/// A group is compared with this many others for each clue that it has, which keeps the work linear.
pub const NEIGHBOURS: usize = 6;
/// One stranger in 400 has a clue of this rarity. Only what is rarer ties two groups by itself.
const COMMON: u64 = 6 * UNITS as u64;

/// Two groups, by their positions among those compared.
pub type Pair = (usize, usize);

pub struct Profiles {
    /// By the position of a group. One that was taken is left empty.
    pub each: Vec<Profile>,
    /// The kind and rarity of each clue that several groups have.
    clues: Vec<(Kind, u64)>,
}

impl Profiles {
    pub fn of(groups: &Groups, members: &[usize], corpus: &Corpus) -> Self {
        let (mut found, mut each) = (Vec::<(u64, u32, u32)>::new(), Vec::new());
        let mut kinds = [Kind::Title; KINDS];
        for (rank, &at) in (0..).zip(members) {
            let authorships = groups[at].authorships.iter().map(|&authorship| &groups.appearances[authorship]);
            for Clue { kind, token, rarity } in authorships.clone().flat_map(|authorship| corpus.clues(authorship)) {
                kinds[kind as usize] = kind;
                found.push(((kind as u64) << 32 | u64::from(token), rank, (f64::from(rarity) * UNITS) as u32));
            }
            let years = authorships.filter_map(|authorship| corpus.year(authorship.article));
            let (years, authorships) = (years.clone().min().zip(years.max()), groups[at].authorships.len());
            each.push(Profile { years, authorships, ..Profile::default() });
        }
        found.sort_unstable();
        let mut clues = Vec::new();
        for same in found.chunk_by(|a, b| a.0 == b.0) {
            let (kind, is_shared) = ((same[0].0 >> 32) as usize, same[0].1 != same[same.len() - 1].1);
            let rarity = u64::from(same.iter().map(|one| one.2).min().unwrap_or_default());
            for own in same.chunk_by(|a, b| a.1 == b.1) {
                let profile = &mut each[own[0].1 as usize];
                profile.lengths[kind] += (own.len() as u64 * rarity).pow(2);
                profile.distinct[kind] += 1;
                if is_shared {
                    profile.counts.insert(clues.len() as u32, own.len() as u32);
                }
            }
            clues.extend(is_shared.then_some((kinds[kind], rarity)));
        }
        Self { each, clues }
    }

    pub fn overlap(&self, (a, b): Pair) -> Overlap<'_> {
        let pair = [&self.each[a], &self.each[b]];
        let [small, large] = if pair[0].counts.len() < pair[1].counts.len() { pair } else { [pair[1], pair[0]] };
        let mut overlap = Overlap { pair, products: [0; KINDS], shared: [0; KINDS], beyond_common: [0; KINDS] };
        for (clue, &count) in &small.counts {
            let Some(&other_count) = large.counts.get(clue) else { continue };
            let (kind, rarity) = self.clues[*clue as usize];
            overlap.products[kind as usize] += u64::from(count) * u64::from(other_count) * rarity * rarity;
            overlap.shared[kind as usize] += 1;
            overlap.beyond_common[kind as usize] += rarity.saturating_sub(COMMON);
        }
        overlap
    }

    /// The first takes the second.
    pub fn join(&mut self, (a, b): Pair) {
        let Overlap { products, shared, .. } = self.overlap((a, b));
        let [one, other] = [a, b].map(|at| std::mem::take(&mut self.each[at]));
        let (small, mut large) = if one.counts.len() < other.counts.len() { (one, other) } else { (other, one) };
        small.counts.into_iter().for_each(|(clue, count)| *large.counts.entry(clue).or_default() += count);
        for kind in 0..KINDS {
            large.lengths[kind] += small.lengths[kind] + 2 * products[kind];
            large.distinct[kind] += small.distinct[kind] - shared[kind];
        }
        large.authorships += small.authorships;
        large.years = [small.years, large.years].into_iter().flatten().reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
        self.each[a] = large;
    }

    /// Pairs that share a clue, each once. Words beyond the title's are many, and too weak to bring a pair up.
    pub fn candidates(&self) -> impl Iterator<Item = Pair> {
        let mut latest_holders: Vec<Vec<usize>> = vec![Vec::new(); self.clues.len()];
        let mut paired_with = vec![usize::MAX; self.each.len()];
        self.each.iter().enumerate().flat_map(move |(rank, profile)| {
            let mut pairs = Vec::new();
            let is_strong = |clue: &&u32| !matches!(self.clues[**clue as usize].0, Kind::Keyword | Kind::Abstract);
            for &clue in profile.counts.keys().filter(is_strong) {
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
}
