//! Citations as lists, and the breaking of their cycles. Nothing recurses, since a chain may be a million long.

/// For each article, the articles at the other end of its links, in order and each once.
pub struct Lists {
    starts: Vec<usize>,
    ends: Vec<u32>,
}

impl Lists {
    pub fn new(size: usize, links: impl Iterator<Item = [u32; 2]> + Clone) -> Self {
        let mut starts = vec![0; size + 1];
        links.clone().for_each(|[from, _]| starts[from as usize] += 1);
        (0..size).for_each(|article| starts[article + 1] += starts[article]);
        let mut ends = vec![0; starts[size]];
        links.for_each(|[from, to]| {
            starts[from as usize] -= 1;
            ends[starts[from as usize]] = to;
        });
        starts.windows(2).for_each(|list| ends[list[0]..list[1]].sort_unstable());
        let (mut lists, mut last) = (Self { starts, ends }, None);
        lists.retain(|from, to| last.replace((from, to)) != Some((from, to)));
        lists
    }

    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn of(&self, article: usize) -> impl Iterator<Item = usize> + Clone {
        self.ends[self.starts[article]..self.starts[article + 1]].iter().map(|&end| end as usize)
    }

    pub fn reversed(&self) -> Self {
        Self::new(self.len(), (0..self.len()).flat_map(|from| self.of(from).map(move |to| [to as u32, from as u32])))
    }

    /// Returns how many links went.
    fn retain(&mut self, mut keep: impl FnMut(usize, usize) -> bool) -> usize {
        let (size, before, mut kept) = (self.len(), self.ends.len(), 0);
        for from in 0..size {
            for place in std::mem::replace(&mut self.starts[from], kept)..self.starts[from + 1] {
                if keep(from, self.ends[place] as usize) {
                    self.ends[kept] = self.ends[place];
                    kept += 1;
                }
            }
        }
        self.starts[size] = kept;
        self.ends.truncate(kept);
        before - kept
    }

    /// Searches depth first from each root in turn, and tells of each article as it is left, with its root.
    fn search(&self, roots: impl Iterator<Item = usize>, mut leave: impl FnMut(usize, usize)) {
        let (mut seen, mut stack) = (vec![false; self.len()], Vec::new());
        for root in roots {
            if !std::mem::replace(&mut seen[root], true) {
                stack.push((root, self.of(root)));
            }
            while let Some((article, rest)) = stack.last_mut() {
                if let Some(next) = rest.find(|&next| !seen[next]) {
                    seen[next] = true;
                    stack.push((next, self.of(next)));
                } else {
                    leave(*article, root);
                    stack.pop();
                }
            }
        }
    }

    /// Each article comes after those on its list, but for links that close a cycle.
    fn order(&self) -> Vec<usize> {
        let mut order = Vec::with_capacity(self.len());
        self.search(0..self.len(), |article, _| order.push(article));
        order
    }
}

/// Takes out only citations that lie on a cycle: first those of a later year's article, then any that still close one.
/// Returns the articles, each after all that it cites, and how many citations went.
pub fn break_cycles(references: &mut Lists, years: &[Option<i32>]) -> (Vec<usize>, usize) {
    // Kosaraju's strong components.
    let mut component = vec![0; references.len()];
    references.reversed().search(references.order().into_iter().rev(), |article, root| component[article] = root);
    let of_later = |citing: usize, cited: usize| years[citing].is_some() && years[citing] < years[cited];
    let by_year = references.retain(|citing, cited| component[citing] != component[cited] || !of_later(citing, cited));

    let (order, mut places) = (references.order(), component);
    order.iter().enumerate().for_each(|(place, &article)| places[article] = place);
    let others = references.retain(|citing, cited| places[cited] < places[citing]);
    (order, by_year + others)
}
