//! What an article adds to a unit's figures, in the four bytes that a posting has for it.
//!
//! A scan then reads it in order. Looking each article up would miss the processor's cache nearly every time.

use super::block::{NO_YEAR, Share};

const SHARE_BITS: u32 = 13;
const AGE_BITS: u32 = 8;
const CITATION_BITS: u32 = 10;
/// A code from here on is a place among those that did not fit.
const FIRST_LISTED: u32 = 1 << (SHARE_BITS + AGE_BITS + CITATION_BITS);
const NO_AGE: u32 = (1 << AGE_BITS) - 1;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Credit {
    pub citations: i32,
    /// `NO_YEAR` if it has none.
    pub year: i32,
    /// A place in `Credits::shares`.
    pub share: u32,
}

#[derive(Default)]
pub struct Credits {
    pub shares: Vec<Quotient>,
    /// Ages are counted back from it.
    last_year: i32,
    listed: Vec<Credit>,
}

/// A share, divided out once.
pub struct Quotient {
    pub share: Share,
    pub fraction: f64,
    /// The fraction as a whole number of `UNITS`ths, and what is left over. That is too small for its rounding errors to
    /// reach a float's last digit, so equal sums tie, whatever their terms.
    pub units: i64,
    pub left_over: f64,
}

impl Quotient {
    pub const UNITS: i64 = 1 << 30;

    pub(super) fn of(share: Share) -> Self {
        let (whole, parts) = (Self::UNITS * i64::from(share.numerator), i64::from(share.denominator.max(1)));
        let (fraction, left_over) = (f64::from(share.numerator) / parts as f64, (whole % parts) as f64 / parts as f64);
        Self { share, fraction, units: whole / parts, left_over }
    }
}

impl Credits {
    pub(super) fn until(last_year: i32) -> Self {
        Self { last_year, ..Self::default() }
    }

    pub(super) fn encode(&mut self, credit: Credit) -> u32 {
        let Credit { citations, year, share } = credit;
        let age = if year == NO_YEAR {
            Some(NO_AGE)
        } else {
            Some((self.last_year - year) as u32).filter(|&age| age < NO_AGE)
        };
        match age {
            Some(age) if citations >> CITATION_BITS == 0 && share >> SHARE_BITS == 0 => {
                ((citations as u32) << AGE_BITS | age) << SHARE_BITS | share
            }
            _ => {
                self.listed.push(credit);
                FIRST_LISTED + self.listed.len() as u32 - 1
            }
        }
    }

    #[inline(always)]
    pub fn decode(&self, code: u32) -> Credit {
        if code >= FIRST_LISTED {
            return self.listed[(code - FIRST_LISTED) as usize];
        }
        let age = code >> SHARE_BITS & NO_AGE;
        Credit {
            citations: (code >> (SHARE_BITS + AGE_BITS)) as i32,
            year: if age == NO_AGE { NO_YEAR } else { self.last_year - age as i32 },
            share: code & ((1 << SHARE_BITS) - 1),
        }
    }

    /// The most cited comes first, and of equals that with the smaller denominator.
    pub fn career_order(&self, credit: &Credit) -> u128 {
        let share = &self.shares[credit.share as usize].share;
        let keys = [i32::MAX.abs_diff(credit.citations), share.denominator as u32, share.numerator as u32];
        keys.into_iter().fold(0, |order, key| order << u32::BITS | u128::from(key))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_credit_comes_back_whether_or_not_it_fits() {
        let mut credits = Credits::until(2020);
        for citations in [0, 1023, 1024, i32::MAX] {
            for (year, share) in [(2020, 0), (1766, 8191), (1765, 0), (1000, 1), (NO_YEAR, 5), (2019, 8192)] {
                let credit = Credit { citations, year, share };
                let code = credits.encode(credit);
                assert_eq!(credits.decode(code), credit);
            }
        }
    }
}
