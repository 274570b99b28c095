//! When each keyword was used.

use std::ops::Range;

use super::keywords::summary;
use crate::domain::overview::AnnualTotals;
use crate::domain::statistics::keyword_trends::{Burst, KeywordTrend, KeywordUse, KeywordYear, TrendOrder};
use crate::domain::statistics::keywords::{KeywordField, KeywordSummary};
use crate::domain::unit::UnitKind;
use crate::figures::bursts;
use crate::query::collection::Spelling;
use crate::query::computed::Computed;
use crate::query::order::Order;
use crate::query::selection::Selection;

/// Beside what any count of keywords takes: where its years start, and the next free place among them.
const BYTES_FOR_A_KEYWORD: usize = 16;
const UNDATED: u16 = u16::MAX;

pub struct Asked {
    pub field: KeywordField,
    /// Only these, if there are any. Each is a number in the field's `folded` dictionary.
    pub keywords: Vec<u32>,
    pub order: TrendOrder,
}

pub fn bytes_for(selection: &Selection, field: KeywordField) -> usize {
    let (columns, kind) = (selection.columns(), UnitKind::Of(field.folded()));
    let uses = columns.blocks().iter().flatten().map(|block| block.column(UnitKind::Of(field.field())).values.len());
    selection.bytes_for(kind) + BYTES_FOR_A_KEYWORD * columns.size(kind) + size_of::<u16>() * uses.sum::<usize>()
}

pub fn trends(selection: &Selection, asked: &Asked) -> Computed<KeywordTrend, KeywordSummary> {
    let uses = Uses::of(selection, asked.field);
    let (count, order) = uses.in_order(asked);
    let head = summary(selection, asked.field);
    Computed::new(uses.kept(selection), head, count, move |selection, range| uses.trends(selection, &order, range))
}

/// The first `top` of `trends`, each in every year from the scope's first to its last.
pub fn by_year(selection: &Selection, asked: &Asked, top: usize) -> Computed<KeywordYear, KeywordSummary> {
    let uses = Uses::of(selection, asked.field);
    let ((count, order), span) = (uses.in_order(asked), uses.span());
    let head = summary(selection, asked.field);
    Computed::new(uses.kept(selection), head, count.min(top) * span, move |selection, range| {
        if range.is_empty() {
            return Vec::new();
        }
        let first = range.start / span;
        let trends = uses.trends(selection, &order, first..range.end.div_ceil(span));
        range.map(|at| uses.in_year(&trends[at / span - first], uses.annual.years[0] + (at % span) as i32)).collect()
    })
}

/// The year of each use of each keyword in scope.
struct Uses {
    field: KeywordField,
    spellings: Vec<Spelling>,
    annual: AnnualTotals,
    /// Where each keyword's `years` start, and then where the last one's end.
    starts: Vec<usize>,
    /// Places in `annual`.
    years: Vec<u16>,
}

impl Uses {
    fn of(selection: &Selection, asked: KeywordField) -> Self {
        let (columns, articles, field) = (selection.columns(), selection.articles(), asked.field());
        let (spellings, counts) = selection.collection.commonest_spellings(asked.folded(), &[field], articles);
        let mut starts = vec![0];
        counts.into_iter().for_each(|count| starts.push(starts[starts.len() - 1] + count as usize));
        let (annual, mut next) = (columns.annual_totals(articles), starts.clone());
        let mut years = vec![UNDATED; starts[starts.len() - 1]];
        for key in articles.keys().map(|key| key as u32) {
            let Some(place) = columns.year(key).and_then(|year| annual.years.binary_search(&year).ok()) else {
                continue;
            };
            for &spelling in columns.block(key).column(UnitKind::Of(field)).of(key as u8) {
                let next = &mut next[columns.dictionary(field).folded(spelling) as usize];
                years[*next] = place as u16;
                *next += 1;
            }
        }
        Self { field: asked, spellings, annual, starts, years }
    }

    fn kept(&self, selection: &Selection) -> Selection {
        let order = self.starts.len() * size_of::<(f64, u32)>();
        selection
            .keeping(order + size_of_val(&*self.spellings) + size_of_val(&*self.starts) + size_of_val(&*self.years))
    }

    fn span(&self) -> usize {
        let years = &self.annual.years;
        years.first().zip(years.last()).map_or(0, |(first, last)| (last - first + 1) as usize)
    }

    fn of_keyword(&self, number: u32) -> &[u16] {
        &self.years[self.starts[number as usize]..self.starts[number as usize + 1]]
    }

    /// For each year that has articles: those with the keyword, and all.
    fn series(&self, number: u32) -> Vec<(u32, u32)> {
        let mut series: Vec<_> = self.annual.yearly_articles.iter().map(|&all| (0, all as u32)).collect();
        let dated = self.of_keyword(number).iter().filter(|&&place| place != UNDATED);
        dated.for_each(|&place| series[usize::from(place)].0 += 1);
        series
    }

    /// With their number.
    fn in_order(&self, asked: &Asked) -> (usize, Order) {
        let value = |number| {
            let articles = self.of_keyword(number).len() as f64;
            if asked.order == TrendOrder::Articles {
                return articles;
            }
            // An article saves at most ln 2, so most keywords are too rare to pay for a burst.
            let may_burst = articles.exp2() > self.span() as f64;
            let found = if may_burst { bursts(&self.series(number), self.span()) } else { Vec::new() };
            // Those with none come after, by their articles.
            found.into_iter().map(|(_, strength)| strength).fold(-1.0 / articles, f64::max)
        };
        let used = (0..self.spellings.len() as u32).filter(|&number| !self.of_keyword(number).is_empty());
        let numbers = if asked.keywords.is_empty() { used.collect() } else { asked.keywords.clone() };
        (numbers.len(), Order::new(numbers.into_iter().map(|number| (value(number), number)).collect()))
    }

    fn trends(&self, selection: &Selection, order: &Order, range: Range<usize>) -> Vec<KeywordTrend> {
        let (id, calendar) = (|number| selection.collection.id(self.field.folded(), number), &self.annual.years);
        let trend = |number: u32| {
            let (series, spelling) = (self.series(number), self.spellings[number as usize]);
            let used = calendar.iter().zip(&series).filter(|(_, counts)| counts.0 > 0);
            let years: Vec<_> = used.map(|(&year, counts)| KeywordUse { year, articles: counts.0.into() }).collect();
            let [first_quartile, median, third_quartile] = [0.25, 0.5, 0.75].map(|share| quantile(&years, share));
            let burst = |(places, strength): (Range<usize>, f64)| Burst {
                from_year: calendar[places.start],
                to_year: calendar[places.end - 1],
                strength,
            };
            KeywordTrend {
                id: id(number).to_owned(),
                keyword: selection.collection.id(spelling.field, spelling.number).to_owned(),
                articles: self.of_keyword(number).len() as i64,
                years,
                first_quartile,
                median,
                third_quartile,
                bursts: bursts(&series, self.span()).into_iter().map(burst).collect(),
            }
        };
        order.get(range, id).into_iter().map(|place| trend(place.number)).collect()
    }

    fn in_year(&self, trend: &KeywordTrend, year: i32) -> KeywordYear {
        let articles = trend.years.binary_search_by_key(&year, |one| one.year).map_or(0, |at| trend.years[at].articles);
        let all = self.annual.years.binary_search(&year).ok().map(|at| self.annual.yearly_articles[at]);
        let burst = trend.bursts.iter().find(|burst| (burst.from_year..=burst.to_year).contains(&year));
        KeywordYear {
            id: trend.id.clone(),
            keyword: trend.keyword.clone(),
            year,
            articles,
            share: all.map(|all| articles as f64 / all as f64),
            burst_strength: burst.map(|burst| burst.strength),
        }
    }
}

/// Between the two nearest articles' years.
fn quantile(years: &[KeywordUse], share: f64) -> Option<f64> {
    let place = share * (years.iter().map(|one| one.articles).sum::<i64>() - 1) as f64;
    let year_at = |place: f64| {
        let mut so_far = 0;
        let reaches = |one: &&KeywordUse| {
            so_far += one.articles;
            so_far as f64 > place
        };
        years.iter().find(reaches).map(|one| f64::from(one.year))
    };
    let (below, above) = (year_at(place.floor())?, year_at(place.ceil())?);
    Some(below + (above - below) * place.fract())
}
