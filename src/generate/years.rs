//! Careers and projects as spans of years, drawn so that yearly output grows steadily.

use rand::Rng as _;

use super::random::Rng;

const YEARLY_GROWTH: f64 = 1.08;

/// Both ends are included.
#[derive(Clone, Copy)]
pub(super) struct Years {
    pub first: u16,
    pub last: u16,
}

impl Years {
    pub const ALL: Self = Self { first: 1995, last: 2024 };

    pub fn contains(self, year: u16) -> bool {
        (self.first..=self.last).contains(&year)
    }

    /// One of these years, each likelier than the one before.
    pub fn draw_year(self, rng: &mut Rng) -> u16 {
        let total_growth = YEARLY_GROWTH.powi(i32::from(self.last - self.first) + 1);
        let offset = (1.0 + rng.random::<f64>() * (total_growth - 1.0)).log(YEARLY_GROWTH);
        (self.first + offset as u16).min(self.last)
    }

    /// At most `length` of these years. A span is clipped at the edges, since shifting it would put a dip in the growth
    /// curve there, but a long one keeps a few years so that a career's work never piles up in one year.
    pub fn draw_span(self, rng: &mut Rng, length: usize) -> Self {
        let length = length.clamp(1, usize::from(Self::ALL.last - Self::ALL.first)) as u16;
        let first = self.draw_year(rng) - rng.random_range(0..length);
        let last = first + length - 1;
        let kept = length.saturating_sub(4) / 4;
        Self { first: first.min(self.last - kept).max(self.first), last: last.max(self.first + kept).min(self.last) }
    }
}
