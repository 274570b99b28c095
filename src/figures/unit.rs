//! The figures that every unit has.

use super::author::Metric;
use super::career::Career;
use super::formulas;
use super::highlights::{Best, Highlights};
use super::impact::Scoring;
use crate::domain::article::JournalName;
use crate::domain::unit::UnitFigures;

/// The others are about people.
pub const METRICS: [Metric; 7] = [
    Metric::Publications,
    Metric::Citations,
    Metric::AvgCitations,
    Metric::HIndex,
    Metric::GIndex,
    Metric::I10Index,
    Metric::FractionalPublications,
];

pub fn figures(career: Career, scoring: Scoring, named: impl Fn(&str) -> JournalName) -> UnitFigures {
    let Highlights { top_journals, productive_years, influential_years } = Highlights::of(career);
    UnitFigures {
        citations: career.total_citations,
        avg_citations: formulas::avg_citations(career),
        h_index: formulas::h_index(career),
        g_index: formulas::g_index(career),
        i10_index: formulas::i10_index(career),
        fractional_publications: formulas::fractional_publications(career),
        top_journal: top_journals.map(|best| best.into_journal(career.publications(), named)),
        most_productive_year: productive_years.map(Best::into_year),
        most_influential_year: influential_years.map(Best::into_year),
        impact: scoring.of_career(career),
    }
}
