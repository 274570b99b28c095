//! Many short lists of numbers, in one allocation.

use rayon::slice::ParallelSliceMut;

#[derive(Debug, Default)]
pub struct Lists {
    ends: Vec<u32>,
    values: Vec<u32>,
}

impl Lists {
    /// Each pair is a list's number and one of its values. Each list is sorted, and has no value twice.
    pub fn of_pairs(mut pairs: Vec<(u32, u32)>, lists: usize) -> Self {
        pairs.par_sort_unstable();
        pairs.dedup();
        let mut ends = vec![0; lists];
        pairs.iter().for_each(|&(list, _)| ends[list as usize] += 1);
        (1..lists).for_each(|list| ends[list] += ends[list - 1]);
        Self { ends, values: pairs.iter().map(|&(_, value)| value).collect() }
    }

    pub fn push(&mut self, values: impl IntoIterator<Item = u32>) {
        self.values.extend(values);
        self.ends.push(self.values.len() as u32);
    }

    /// Empty past the last.
    pub fn of(&self, list: u32) -> &[u32] {
        let Some(&end) = self.ends.get(list as usize) else { return &[] };
        let start = list.checked_sub(1).map_or(0, |before| self.ends[before as usize]);
        &self.values[start as usize..end as usize]
    }

    pub fn iter(&self) -> impl Iterator<Item = &[u32]> {
        (0..self.ends.len() as u32).map(|list| self.of(list))
    }

    /// For each value below `size`, the lists that have it.
    pub fn transposed(&self, size: usize) -> Self {
        let mut ends = vec![0; size];
        self.values.iter().for_each(|&value| ends[value as usize] += 1);
        // For now, where each starts.
        ends.iter_mut().fold(0, |start, count| start + std::mem::replace(count, start));
        let mut values = vec![0; self.values.len()];
        for (list, members) in (0..).zip(self.iter()) {
            for &value in members {
                values[ends[value as usize] as usize] = list;
                ends[value as usize] += 1;
            }
        }
        Self { ends, values }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.ends) + size_of_val(&*self.values)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pairs_become_sorted_lists_and_turn_round() {
        let lists = Lists::of_pairs(vec![(2, 3), (0, 3), (2, 1), (2, 3)], 4);
        assert_eq!(lists.iter().collect::<Vec<_>>(), [&[3][..], &[], &[1, 3], &[]]);
        assert_eq!(lists.transposed(5).iter().collect::<Vec<_>>(), [&[][..], &[2], &[], &[0, 2], &[]]);
        assert!(lists.of(4).is_empty());
    }
}
