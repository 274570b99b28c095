//! Adds up the links of a map one node at a time, so that no table of all pairs is ever held.

use rayon::prelude::*;

use super::Link;
use crate::columns::Lists;
use crate::domain::rounding::rounded;

/// Each row is one reason for links, such as an article with its keywords. Its lists are sorted.
#[derive(Default)]
pub struct Rows {
    pub sources: Lists,
    /// In a directed map, where each row's links lead. Or else its sources are linked to each other.
    pub targets: Option<Lists>,
    /// What each row adds to each of its links.
    pub weights: Vec<f64>,
}

#[derive(Default)]
pub struct Weighed {
    /// In order of their ends.
    pub links: Vec<Link>,
    /// Before any cut.
    pub total: usize,
    /// Those below the least weight.
    pub weak: usize,
}

impl Weighed {
    fn keep_strongest(&mut self, most: usize) {
        if self.links.len() > most {
            self.links.select_nth_unstable_by(most, |a, b| b.weight.total_cmp(&a.weight).then(a.ends.cmp(&b.ends)));
            self.links.truncate(most);
        }
    }
}

impl Rows {
    /// The `most` strongest links of at least `min_weight` among nodes below `size`. None leads from a node to itself.
    pub fn links(&self, size: usize, min_weight: f64, most: usize) -> Weighed {
        let (rows_of, threads) = (self.sources.transposed(size), rayon::current_num_threads());
        let every_nth = |first: usize| {
            let (mut found, mut sums) = (Weighed::default(), vec![0.0; size]);
            for source in (first..size).step_by(threads) {
                self.add(source as u32, rows_of.of(source as u32), &mut sums);
                for (target, sum) in sums.iter_mut().enumerate().filter(|(_, sum)| **sum > 0.0) {
                    let weight = rounded(std::mem::take(sum));
                    found.total += 1;
                    found.weak += usize::from(weight < min_weight);
                    found.links.extend((weight >= min_weight).then_some(Link { ends: [source, target], weight }));
                }
                if found.links.len() > 2 * most {
                    found.keep_strongest(most);
                }
            }
            found
        };
        let mut all = (0..threads).into_par_iter().map(every_nth).reduce(Weighed::default, |mut all, mut more| {
            all.links.append(&mut more.links);
            all.keep_strongest(most);
            Weighed { links: all.links, total: all.total + more.total, weak: all.weak + more.weak }
        });
        all.links.par_sort_unstable_by_key(|link| link.ends);
        all
    }

    fn add(&self, source: u32, rows: &[u32], sums: &mut [f64]) {
        for &row in rows {
            let later = || {
                let all = self.sources.of(row);
                &all[all.partition_point(|&node| node <= source)..]
            };
            let targets = self.targets.as_ref().map_or_else(later, |targets| targets.of(row));
            targets.iter().for_each(|&target| sums[target as usize] += self.weights[row as usize]);
        }
        sums[source as usize] = 0.0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lists(rows: &[&[u32]]) -> Lists {
        let mut lists = Lists::default();
        rows.iter().for_each(|row| lists.push(row.iter().copied()));
        lists
    }

    fn outline(found: Weighed) -> (Vec<([usize; 2], f64)>, usize, usize) {
        (found.links.iter().map(|link| (link.ends, link.weight)).collect(), found.total, found.weak)
    }

    #[test]
    fn the_strongest_links_are_kept_and_the_others_counted() {
        let sources = lists(&[&[0, 1, 2, 3], &[2, 3], &[1, 3], &[2, 3]]);
        let rows = Rows { sources, targets: None, weights: vec![1.0; 4] };
        assert_eq!(outline(rows.links(4, 0.0, 3)), (vec![([0, 1], 1.0), ([1, 3], 2.0), ([2, 3], 3.0)], 6, 0));
        assert_eq!(outline(rows.links(4, 2.0, 1)), (vec![([2, 3], 3.0)], 6, 4));
    }

    #[test]
    fn fractions_add_up_to_a_whole_and_no_node_is_linked_to_itself() {
        let (sources, targets) = (lists(&[&[1_u32][..]; 10]), Some(lists(&[&[0_u32, 1][..]; 10])));
        let rows = Rows { sources, targets, weights: vec![0.1; 10] };
        assert_eq!(outline(rows.links(2, 1.0, 9)), (vec![([1, 0], 1.0)], 1, 0));
    }
}
