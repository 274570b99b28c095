//! Some values of a metric, among which any other is placed in a step or two.

/// A cell is a float's exponent and the first bits after it, so each whole number up to 128 has its own.
const CELL_SHIFT: u32 = f64::MANTISSA_DIGITS - 1 - 6;
const FIRST_CELL: u64 = (1.0_f64 / 256.0).to_bits() >> CELL_SHIFT;
const CELLS: usize = 2048;

pub struct Thresholds {
    /// From the lowest up, and then infinity.
    values: Vec<f64>,
    /// For each cell, how many of them are in lower ones.
    before_cell: Box<[u32; CELLS]>,
}

#[inline(always)]
fn cell(value: f64) -> usize {
    ((value.to_bits() as i64 >> CELL_SHIFT) - FIRST_CELL as i64).clamp(0, CELLS as i64 - 1) as usize
}

impl Thresholds {
    pub fn new(mut values: Vec<f64>) -> Self {
        values.sort_unstable_by(f64::total_cmp);
        values.dedup();
        let mut before = 0;
        let before_cell = Box::new(std::array::from_fn(|at| {
            before += values[before..].iter().take_while(|&&value| cell(value) < at).count();
            before as u32
        }));
        values.push(f64::INFINITY);
        values.shrink_to_fit();
        Self { values, before_cell }
    }

    pub fn least(&self) -> f64 {
        self.values[0]
    }

    /// One more than the most that can be below a value.
    pub fn places(&self) -> usize {
        self.values.len()
    }

    /// How many are lower than this.
    #[inline(always)]
    pub fn below(&self, value: f64) -> usize {
        let start = self.before_cell[cell(value)] as usize;
        if self.values[start] < value { self.search(start, value) } else { start }
    }

    #[inline(never)]
    fn search(&self, start: usize, value: f64) -> usize {
        let end = self.before_cell.get(cell(value) + 1).map_or(self.values.len(), |&end| end as usize);
        start + self.values[start..end].partition_point(|&lower| lower < value)
    }

    pub fn place_of(&self, value: f64) -> Option<usize> {
        Some(self.below(value)).filter(|&place| self.values[place] == value)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.values) + size_of_val(&*self.before_cell)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn any_value_is_placed_as_by_counting() {
        let values = [-2.0, 0.0, 1e-9, 0.2, 0.2001, 0.2002, 1.0, 2.0, 1000.0, 1001.0, 1e9, 1e40];
        let thresholds = super::Thresholds::new([values, values].concat());
        for value in values.into_iter().flat_map(|value: f64| [value - 0.5, value.next_down(), value, value.next_up()])
        {
            assert_eq!(thresholds.below(value), values.iter().filter(|&&lower| lower < value).count(), "{value}");
        }
    }
}
