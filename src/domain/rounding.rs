//! The digits that a sum of fractions is given in.

/// To about eleven digits, so that equal sums tie whatever the order of their terms.
#[inline(always)]
pub fn rounded(value: f64) -> f64 {
    const SCALES: [f64; 11] = [1e10, 1e9, 1e8, 1e7, 1e6, 1e5, 1e4, 1e3, 1e2, 1e1, 1.0];
    let scale = SCALES[((value as u32).checked_ilog10().unwrap_or(0)) as usize];
    // A little over a half, since a mean of two often falls on the half itself.
    (value * scale + 0.5003) as i64 as f64 / scale
}
