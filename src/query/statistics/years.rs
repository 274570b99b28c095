//! The lists by year. They need only yearly totals, which for the whole collection are stored.

use crate::domain::Versioned;
use crate::domain::overview::{AnnualTotals, ratio};
use crate::domain::statistics::years::{CitationSummary, ProductionSummary, Timespan, YearCitations, YearProduction};
use crate::query::computed::Computed;
use crate::query::selection::Selection;

pub struct Years {
    /// With or without a year.
    pub articles: i64,
    pub annual: AnnualTotals,
}

impl Years {
    pub fn of(selection: &Selection) -> Self {
        Self {
            articles: selection.articles().count() as i64,
            annual: selection.columns().annual_totals(selection.articles()),
        }
    }

    pub(super) fn timespan(&self) -> Timespan {
        let Self { articles, annual } = self;
        Timespan {
            articles: *articles,
            articles_without_year: articles - annual.yearly_articles.iter().sum::<i64>(),
            first_year: annual.years.first().copied(),
            last_year: annual.years.last().copied(),
        }
    }

    /// Each year from the first to the last, with its articles and citations, which may be none.
    pub(super) fn without_gaps(&self) -> impl Iterator<Item = (i32, i64, i64)> {
        let (years, mut filled) = (&self.annual.years, self.annual.each().peekable());
        let span = years.first().zip(years.last()).into_iter().flat_map(|(&first, &last)| first..=last);
        span.map(move |year| filled.next_if(|totals| totals.0 == year).unwrap_or((year, 0, 0)))
    }
}

pub fn annual_production(years: Versioned<Years>) -> Computed<YearProduction, ProductionSummary> {
    let items = years.value.without_gaps().scan(0, |so_far, (year, articles, _)| {
        *so_far += articles;
        Some(YearProduction { year, articles, cumulative_articles: *so_far })
    });
    let items = items.collect();
    let summary = |years: Years| ProductionSummary {
        timespan: years.timespan(),
        annual_growth_percent: years.annual.growth_percent(),
    };
    Computed::of(years.map(summary), items)
}

pub fn average_citations(years: Versioned<Years>, as_of: i32) -> Computed<YearCitations, CitationSummary> {
    let items = years.value.without_gaps().map(|(year, articles, citations)| {
        let (avg_citations, citable_years) =
            (ratio(citations as f64, articles), (year <= as_of).then(|| as_of - year + 1));
        let avg_citations_per_year = avg_citations.zip(citable_years).map(|(mean, years)| mean / f64::from(years));
        YearCitations { year, articles, citations, avg_citations, citable_years, avg_citations_per_year }
    });
    let items = items.collect();
    Computed::of(years.map(|years| CitationSummary { timespan: years.timespan(), as_of }), items)
}
