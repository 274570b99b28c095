//! The links that lead to the collection's works. Each work gets the same share of its citation count.

use rand::Rng as _;

use super::peers::Peers;
use super::works::{ByYear, Works};
use crate::generate::random::{Rng, pick};

/// One link in this many is a self-citation, one comes from outside the collection, and one leads out of it.
pub const LINKS_PER_SPECIAL: u64 = 10;

/// After this many repeats in a row, a work has used up those who could cite it.
const MOST_REPEATS: usize = 16;

/// Both ends are places in `Works`. Outside citers are numbered on from its end.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Link {
    pub citing: u32,
    pub cited: u32,
}

/// At most `wanted` links: fewer if the citation counts, or the works late enough to cite, run out.
pub(super) fn draw(rng: &mut Rng, works: &Works, by_year: &ByYear, wanted: u64, peers: Option<&Peers>) -> Vec<Link> {
    let total_citations = works.total_citations();
    let wanted = wanted.min(total_citations);
    let works_by_author = works.bylines.inverted();
    let mut drawn = Drawn::new(works.len() + by_year.outside_citers(), wanted);
    let mut colleagues_works = Vec::new();
    let (mut citations, mut allotted, mut from_outside, mut self_citations) = (0, 0, 0, 0);

    for cited in 0..works.len() {
        // Running totals are rounded, not each share, so that the shares add up.
        citations += u128::from(works[cited].citations);
        let allotted_now = (citations * u128::from(wanted) / u128::from(total_citations.max(1))) as u64;
        let mut left = allotted_now - std::mem::replace(&mut allotted, allotted_now);
        // Self-citations and outside citations that one work cannot take are carried over to later works.
        let due = allotted / (LINKS_PER_SPECIAL - 1);
        let year = works[cited].year;

        let outsiders = by_year.outside_citers_since(year);
        let outsider = || Some(works.len() + rng.random_range(outsiders.clone()));
        let added = drawn.add(cited, (due - from_outside).min(left), outsider);
        from_outside += added;
        left -= added;

        let own = (due - self_citations).min(left.div_ceil(2));
        if own > 0 {
            colleagues_works.clear();
            let by_its_authors = works.bylines.get(cited).iter().flat_map(|&author| works_by_author.get(author));
            colleagues_works.extend(by_its_authors.filter(|&&work| work != cited && works[work].year >= year));
            let added = drawn.add(cited, own, || take_any(rng, &mut colleagues_works));
            self_citations += added;
            left -= added;
        }

        drawn.add(cited, left, || {
            let peer = peers.and_then(|peers| peers.draw(rng, works, cited));
            peer.or_else(|| Some(*pick(rng, by_year.works_since(year))))
        });
    }
    drawn.links
}

fn take_any(rng: &mut Rng, works: &mut Vec<u32>) -> Option<u32> {
    (!works.is_empty()).then(|| works.swap_remove(rng.random_range(0..works.len())))
}

struct Drawn {
    links: Vec<Link>,
    /// By citing work. One work's citers are drawn together, so this is enough to tell a repeat.
    last_cited: Vec<u32>,
}

impl Drawn {
    fn new(citers: u32, most_links: u64) -> Self {
        Self { links: Vec::with_capacity(most_links as usize), last_cited: vec![u32::MAX; citers as usize] }
    }

    /// Adds up to `wanted` new citers of a work, and says how many.
    fn add(&mut self, cited: u32, wanted: u64, mut propose: impl FnMut() -> Option<u32>) -> u64 {
        for added in 0..wanted {
            let is_new = |&citing: &u32| citing != cited && self.last_cited[citing as usize] != cited;
            let Some(citing) = std::iter::from_fn(&mut propose).take(MOST_REPEATS).find(is_new) else { return added };
            self.last_cited[citing as usize] = cited;
            self.links.push(Link { citing, cited });
        }
        wanted
    }
}
