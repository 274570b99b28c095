//! Links as association strengths, which VOSviewer's clustering and layout both work on (van Eck and Waltman, 2009).

use super::Link;

/// Each link is listed from both ends, and a pair once. A node may stand for a group of the map's nodes.
#[derive(Debug, Clone)]
pub struct Associations {
    /// How many of the map's nodes each stands for.
    pub sizes: Vec<f64>,
    starts: Vec<usize>,
    links: Vec<(u32, f64)>,
}

impl Associations {
    /// Repeated pairs are added up. A node's link to itself says nothing of where it belongs, and is passed over.
    pub fn new(size: usize, links: &[Link]) -> Self {
        let links = || links.iter().filter(|link| link.ends[0] != link.ends[1] && link.weight > 0.0);
        let (mut strengths, mut starts) = (vec![0.0; size], vec![0; size + 1]);
        for link in links() {
            for end in link.ends {
                strengths[end] += link.weight;
                starts[end + 1] += 1;
            }
        }
        (0..size).for_each(|node| starts[node + 1] += starts[node]);
        let total: f64 = strengths.iter().sum();
        let (mut next, mut listed) = (starts.clone(), vec![(0, 0.0); starts[size]]);
        for &Link { ends: [a, b], weight } in links() {
            let association = weight * total / (strengths[a] * strengths[b]);
            for (from, to) in [(a, b), (b, a)] {
                listed[next[from]] = (to as u32, association);
                next[from] += 1;
            }
        }
        Self { sizes: vec![1.0; size], starts, links: listed }.merged(&Groups::singletons(size))
    }

    pub fn len(&self) -> usize {
        self.sizes.len()
    }

    /// Counted from both ends.
    pub fn link_count(&self) -> usize {
        self.links.len()
    }

    /// A node's neighbours, and its association with each.
    pub fn of(&self, node: usize) -> impl Iterator<Item = (usize, f64)> {
        self.links[self.starts[node]..self.starts[node + 1]].iter().map(|&(other, weight)| (other as usize, weight))
    }

    pub fn strength(&self, node: usize) -> f64 {
        self.of(node).map(|(_, weight)| weight).sum()
    }

    /// With a node for each group. Links inside a group go.
    pub fn merged(&self, groups: &Groups) -> Self {
        let mut merged = Self { sizes: Vec::with_capacity(groups.count), starts: vec![0], links: Vec::new() };
        let mut sums = Sums::new(groups.count);
        let mut nodes: Vec<usize> = (0..self.len()).collect();
        nodes.sort_by_key(|&node| groups.of[node]);
        for (group, members) in nodes.chunk_by(|&a, &b| groups.of[a] == groups.of[b]).enumerate() {
            for &node in members {
                self.of(node).for_each(|(other, weight)| sums.add(groups.of[other], weight));
            }
            merged.links.extend(sums.drain().filter(|sum| sum.0 != group).map(|(other, sum)| (other as u32, sum)));
            merged.starts.push(merged.links.len());
            merged.sizes.push(members.iter().map(|&node| self.sizes[node]).sum());
        }
        merged
    }

    /// The connected pieces, each with the numbers that its nodes have here.
    pub fn pieces(&self) -> Vec<(Vec<usize>, Self)> {
        let mut places: Vec<Option<u32>> = vec![None; self.len()];
        let mut pieces = Vec::new();
        for first in 0..self.len() {
            if places[first].is_some() {
                continue;
            }
            places[first] = Some(0);
            let (mut nodes, mut piece) = (vec![first], Self { sizes: Vec::new(), starts: vec![0], links: Vec::new() });
            while let Some(&node) = nodes.get(piece.len()) {
                for (other, weight) in self.of(node) {
                    let place = places[other].get_or_insert_with(|| {
                        nodes.push(other);
                        nodes.len() as u32 - 1
                    });
                    piece.links.push((*place, weight));
                }
                piece.starts.push(piece.links.len());
                piece.sizes.push(self.sizes[node]);
            }
            pieces.push((nodes, piece));
        }
        pieces
    }
}

/// A division of nodes, numbered from 0 in order of each group's first member.
#[derive(Debug, Clone, PartialEq)]
pub struct Groups {
    pub of: Vec<usize>,
    pub count: usize,
}

impl Groups {
    pub fn singletons(size: usize) -> Self {
        Self { of: (0..size).collect(), count: size }
    }

    /// Nodes with the same label make a group.
    pub fn labelled(mut labels: Vec<usize>) -> Self {
        let (mut numbers, mut count) = (vec![None; labels.iter().max().map_or(0, |last| last + 1)], 0);
        for label in &mut labels {
            *label = *numbers[*label].get_or_insert_with(|| {
                count += 1;
                count - 1
            });
        }
        Self { of: labels, count }
    }

    /// Given how these groups are grouped in turn, how the nodes are.
    pub fn then(&self, outer: &Self) -> Self {
        Self { of: self.of.iter().map(|&group| outer.of[group]).collect(), count: outer.count }
    }

    /// The reverse: how `outer`, which splits none of these groups, groups them.
    pub fn within(&self, outer: &Self) -> Self {
        let mut of = vec![0; self.count];
        self.of.iter().zip(&outer.of).for_each(|(&inner, &outer)| of[inner] = outer);
        Self { of, count: outer.count }
    }
}

/// Positive weights added up by group, at a cost that follows the groups met and not all that there are.
pub struct Sums {
    sums: Vec<f64>,
    met: Vec<usize>,
    count: usize,
}

impl Sums {
    pub fn new(groups: usize) -> Self {
        Self { sums: vec![0.0; groups], met: vec![0; groups + 1], count: 0 }
    }

    #[inline]
    pub fn add(&mut self, group: usize, weight: f64) {
        // No branch, since none could be predicted.
        self.met[self.count] = group;
        self.count += usize::from(self.sums[group] == 0.0);
        self.sums[group] += weight;
    }

    pub fn get(&self, group: usize) -> f64 {
        self.sums[group]
    }

    /// Must be run to its end, which leaves every sum at 0.
    pub fn drain(&mut self) -> impl Iterator<Item = (usize, f64)> {
        let Self { sums, met, count } = self;
        met[..std::mem::take(count)].iter().map(|&group| (group, std::mem::take(&mut sums[group])))
    }
}
