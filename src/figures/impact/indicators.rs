//! What the scores of a unit's articles add up to.

use super::article_scores::ArticleScores;
use super::cell::Tops;
use super::intervals::interval;
use crate::columns::Columns;
use crate::domain::article_set::ArticleSet;
use crate::domain::impact::{ArticleImpact, Baseline, Counting, Impact, Method, NO_WORLD_CELL, Unscored};
use crate::domain::rounding::rounded;
use crate::figures::career::Career;
use crate::figures::declaration::Control;

/// A figure of impact that units are ranked by.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Indicator {
    Mncs,
    PpTop10,
    PpTop1,
    PTop10,
    PTop1,
}

/// The scores of a collection, and how a question wants them added up.
#[derive(Clone, Copy)]
pub struct Scoring<'a> {
    pub columns: &'a Columns,
    pub scores: &'a ArticleScores,
    pub method: Method,
}

/// One scored article of a unit.
#[derive(Clone, Copy)]
struct Term {
    weight: f64,
    ncs: f64,
    tops: Tops,
}

#[derive(Default)]
struct Sums {
    scored: i64,
    thin: i64,
    weight: f64,
    ncs: f64,
    top10: f64,
    top1: f64,
}

impl Indicator {
    pub const ALL: [Self; 5] = [Self::Mncs, Self::PpTop10, Self::PpTop1, Self::PTop10, Self::PTop1];
    #[rustfmt::skip]
    pub const CONTROLS: [Control; 5] = [
        Control { key: "mncs", label: "Normalised impact (MNCS)", decimals: 2,
                  meaning: "Citations against those of articles of the same field, year and kind; 1 is average" },
        Control { key: "pp_top10", label: "Share in the top 10%", decimals: 3,
                  meaning: "The share of articles among the 10% most cited of their field, year and kind" },
        Control { key: "pp_top1", label: "Share in the top 1%", decimals: 3,
                  meaning: "The share of articles among the 1% most cited of their field, year and kind" },
        Control { key: "p_top10", label: "Articles in the top 10%", decimals: 1,
                  meaning: "The number of articles among the 10% most cited of their field, year and kind" },
        Control { key: "p_top1", label: "Articles in the top 1%", decimals: 1,
                  meaning: "The number of articles among the 1% most cited of their field, year and kind" },
    ];

    pub fn name(self) -> &'static str {
        Self::CONTROLS[self as usize].key
    }
}

impl Sums {
    #[inline(always)]
    fn of(terms: impl Iterator<Item = Term>) -> Self {
        terms.fold(Self::default(), |sums, Term { weight, ncs, tops }| Self {
            scored: sums.scored + 1,
            thin: sums.thin + i64::from(tops.is_thin),
            weight: sums.weight + weight,
            ncs: sums.ncs + weight * ncs,
            top10: sums.top10 + weight * tops.top10,
            top1: sums.top1 + weight * tops.top1,
        })
    }

    #[inline(always)]
    fn value(&self, indicator: Indicator) -> Option<f64> {
        (self.weight > 0.0).then(|| {
            rounded(match indicator {
                Indicator::Mncs => self.ncs / self.weight,
                Indicator::PpTop10 => self.top10 / self.weight,
                Indicator::PpTop1 => self.top1 / self.weight,
                Indicator::PTop10 => self.top10,
                Indicator::PTop1 => self.top1,
            })
        })
    }
}

impl Scoring<'_> {
    /// `citations` are the article's as the question counts them.
    pub fn of_article(&self, key: u32, citations: i32) -> ArticleImpact {
        match self.scores.score(self.columns, key, citations) {
            Ok(score) => ArticleImpact {
                ncs: Some(rounded(score.ncs)),
                top10: Some(rounded(score.tops.top10)),
                top1: Some(rounded(score.tops.top1)),
                percentile: Some(rounded(score.percentile)),
                thin: Some(score.tops.is_thin),
                baseline: self.method.baseline,
                normalize_by: self.method.normalize_by,
                ..ArticleImpact::default()
            },
            Err(reason) => ArticleImpact::unscored(reason, self.method),
        }
    }

    pub fn of_career(&self, career: Career) -> Impact {
        self.noting_cells(self.impact(|| self.terms(career, true)), career.articles())
    }

    /// Each counts whole.
    pub fn of_articles(&self, articles: &ArticleSet) -> Impact {
        let keys = || articles.0.ones().map(|key| key as u32);
        self.noting_cells(self.impact(|| keys().filter_map(|key| self.term(key, 1.0, true))), keys())
    }

    fn noting_cells(&self, impact: Impact, articles: impl Iterator<Item = u32>) -> Impact {
        if self.method.baseline != Baseline::World {
            return impact;
        }
        let count = articles.filter(|&key| self.scores.lacks_world_cell(key)).count() as i64;
        Impact { without_world_cell: Some(count), advice: (count > 0).then_some(NO_WORLD_CELL), ..impact }
    }

    /// That of these articles, each counted whole.
    pub fn mncs(&self, articles: impl Iterator<Item = u32>) -> Option<f64> {
        Sums::of(articles.filter_map(|key| self.term(key, 1.0, false))).value(Indicator::Mncs)
    }

    /// For a unit with no article in scope.
    pub fn of_nothing(&self) -> Impact {
        Impact::unscored(Unscored::NoScoredArticles, self.method)
    }

    /// The same as in `of_career`, without the work of the others.
    #[inline(always)]
    pub(in crate::figures) fn value(&self, indicator: Indicator, career: Career) -> Option<f64> {
        match indicator {
            Indicator::Mncs => Sums::of(self.terms(career, false)).value(Indicator::Mncs),
            _ => Sums::of(self.terms(career, true)).value(indicator),
        }
    }

    /// A unit whose articles all fail this has a value, and it is below `floor`.
    #[inline(always)]
    pub(in crate::figures) fn may_lift(&self, indicator: Indicator, key: u32, floor: f64) -> bool {
        // Values are rounded.
        let floor = floor - 1e-6 * (1.0 + floor.abs());
        self.scores.ncs(key).is_none_or(|ncs| match indicator {
            Indicator::Mncs => ncs >= floor,
            Indicator::PpTop10 => self.scores.tops(key).top10 >= floor,
            Indicator::PpTop1 => self.scores.tops(key).top1 >= floor,
            Indicator::PTop10 => floor <= 0.0 || self.scores.tops(key).top10 > 0.0,
            Indicator::PTop1 => floor <= 0.0 || self.scores.tops(key).top1 > 0.0,
        })
    }

    #[inline(always)]
    fn term(&self, key: u32, weight: f64, with_tops: bool) -> Option<Term> {
        let ncs = self.scores.ncs(key)?;
        Some(Term { weight, ncs, tops: if with_tops { self.scores.tops(key) } else { Tops::default() } })
    }

    #[inline(always)]
    fn terms(&self, career: Career, with_tops: bool) -> impl Iterator<Item = Term> {
        let (is_fractional, differ_by_author) =
            (self.method.counting == Counting::Fractional, self.scores.differ_by_author());
        career.credits().filter_map(
            #[inline(always)]
            move |(key, citations, share)| {
                let weight = if is_fractional { share.fraction } else { 1.0 };
                if differ_by_author && share.share.own > 0 {
                    return self.without_own(key, citations, weight);
                }
                self.term(key, weight, with_tops)
            },
        )
    }

    #[inline(never)]
    fn without_own(&self, key: u32, citations: i32, weight: f64) -> Option<Term> {
        self.scores.score(self.columns, key, citations).ok().map(|score| Term {
            weight,
            ncs: score.ncs,
            tops: score.tops,
        })
    }

    fn impact<I: Iterator<Item = Term>>(&self, terms: impl Fn() -> I) -> Impact {
        let sums = Sums::of(terms());
        if sums.scored == 0 {
            return self.of_nothing();
        }
        let interval = |value: fn(&Term) -> f64| {
            let weighed = || terms().filter(|term| term.weight > 0.0).map(|term| (value(&term), term.weight));
            self.method.intervals.then(|| interval(weighed().collect()))
        };
        let [mncs, pp_top10, pp_top1, p_top10, p_top1] = Indicator::ALL.map(|indicator| sums.value(indicator));
        Impact {
            mncs,
            pp_top10,
            pp_top1,
            p_top10,
            p_top1,
            mncs_interval: interval(|term| term.ncs),
            pp_top10_interval: interval(|term| term.tops.top10),
            scored: Some(sums.scored),
            thin_share: Some(sums.thin as f64 / sums.scored as f64),
            reason: mncs.is_none().then_some(Unscored::NoShare),
            ..self.of_nothing()
        }
    }
}
