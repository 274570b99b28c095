//! The order of a list of units that is held in memory.

use std::ops::Range;
use std::sync::{Mutex, PoisonError};

/// Units with a value each, by highest value and then by id. They are sorted only as far as anyone has read, since a
/// million keywords may tie for last place.
/// The number is how many are sorted so far.
pub struct Order(Mutex<(Vec<(f64, u32)>, usize)>);

/// A unit in an `Order`.
#[derive(Clone, Copy)]
pub struct Place {
    pub number: u32,
    pub value: f64,
    /// 1 plus the number of those with a higher value.
    pub rank: i64,
}

impl Order {
    pub fn new(units: Vec<(f64, u32)>) -> Self {
        Self(Mutex::new((units, 0)))
    }

    pub fn get<'a>(&self, range: Range<usize>, id: impl Fn(u32) -> &'a str) -> Vec<Place> {
        let (units, sorted) = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if range.end > *sorted {
            let order = |a: &(f64, u32), b: &(f64, u32)| b.0.total_cmp(&a.0).then_with(|| id(a.1).cmp(id(b.1)));
            let rest = &mut units[*sorted..];
            let more = (3 * range.end - *sorted).min(rest.len());
            if more < rest.len() {
                // By value first, so that only the ids of those who tie at the edge are compared.
                let least = rest.select_nth_unstable_by(more, |a, b| b.0.total_cmp(&a.0)).1.0;
                let mut end = more;
                for at in more..rest.len() {
                    if rest[at].0 == least {
                        rest.swap(at, end);
                        end += 1;
                    }
                }
                rest[..end].select_nth_unstable_by(more, order);
            }
            rest[..more].sort_unstable_by(order);
            *sorted += more;
        }
        let rank = |value| 1 + units[..*sorted].partition_point(|better| better.0 > value) as i64;
        units[range].iter().map(|&(value, number)| Place { number, value, rank: rank(value) }).collect()
    }
}
