//! Many short lists of numbers in one allocation.

#[derive(Default)]
pub(super) struct Lists {
    ends: Vec<usize>,
    items: Vec<u32>,
}

impl Lists {
    pub fn push(&mut self, list: impl Iterator<Item = u32>) {
        self.items.extend(list);
        self.ends.push(self.items.len());
    }

    pub fn get(&self, list: u32) -> &[u32] {
        let start = list.checked_sub(1).map_or(0, |previous| self.ends[previous as usize]);
        &self.items[start..self.ends[list as usize]]
    }

    /// For each item, the lists that hold it.
    pub fn inverted(&self) -> Self {
        let mut cursors = vec![0; self.items.iter().max().map_or(0, |&largest| largest as usize + 1)];
        for &item in &self.items {
            cursors[item as usize] += 1;
        }
        let mut start = 0;
        for cursor in &mut cursors {
            start += std::mem::replace(cursor, start);
        }
        let mut items = vec![0; self.items.len()];
        for list in 0..self.ends.len() as u32 {
            for &item in self.get(list) {
                items[cursors[item as usize]] = list;
                cursors[item as usize] += 1;
            }
        }
        Self { ends: cursors, items }
    }
}
