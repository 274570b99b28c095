//! A number of paths. It can double with each article, so it may be far beyond what a float holds.

use std::iter::Sum;
use std::ops::{Add, Mul};

/// 2 to the power 256. Scaling by a power of two loses nothing, so small counts are exact.
const BASE: f64 = f64::from_bits((1023 + 256) << 52);

/// `value` × `BASE` to the power `scale`, where `value` is under `BASE`.
#[derive(Debug, Clone, Copy, Default)]
pub struct Count {
    value: f64,
    pub scale: i32,
}

impl Count {
    pub const ONE: Self = Self { value: 1.0, scale: 0 };

    fn new(value: f64, scale: i32) -> Self {
        if value < BASE { Self { value, scale } } else { Self { value: value / BASE, scale: scale + 1 } }
    }

    /// In units of `BASE` to the power `scale`. It stops at the largest float.
    pub fn at(self, scale: i32) -> f64 {
        if scale == self.scale { self.value } else { (self.value * BASE.powi(self.scale - scale)).min(f64::MAX) }
    }
}

impl Add for Count {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let scale = self.scale.max(other.scale);
        Self::new(self.at(scale) + other.at(scale), scale)
    }
}

impl Mul for Count {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::new(self.value * other.value, self.scale + other.scale)
    }
}

impl Sum for Count {
    fn sum<I: Iterator<Item = Self>>(counts: I) -> Self {
        counts.fold(Self::default(), Self::add)
    }
}
