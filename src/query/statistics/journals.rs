//! Bradford's law, and the largest journals year by year.

use std::cmp::Reverse;

use super::years::Years;
use crate::domain::field::Field;
use crate::domain::statistics::journals::{BradfordJournal, BradfordSummary, BradfordZone, JournalYear, SourceSummary};
use crate::domain::unit::UnitKind;
use crate::query::computed::Computed;
use crate::query::selection::Selection;

#[derive(Clone, Copy)]
struct Journal {
    number: u32,
    articles: i64,
    /// With those of all before it.
    cumulative: i64,
}

/// By most articles, then by id.
fn by_size(selection: &Selection) -> Vec<Journal> {
    let counts = selection.columns().count(UnitKind::Of(Field::Journal), selection.articles());
    let mut journals: Vec<(u32, u32)> = (0..).zip(counts).filter(|&(_, articles)| articles > 0).collect();
    let id = |number| selection.collection.id(Field::Journal, number);
    journals.sort_by_cached_key(|&(number, articles)| (Reverse(articles), id(number)));
    let journals = journals.into_iter().scan(0, |so_far, (number, articles)| {
        *so_far += i64::from(articles);
        Some(Journal { number, articles: articles.into(), cumulative: *so_far })
    });
    journals.collect()
}

fn id_and_title(selection: &Selection, journal: Journal) -> (String, String) {
    let named = selection.collection.journal_name(selection.collection.id(Field::Journal, journal.number));
    (named.id, named.title)
}

pub fn bradford(selection: &Selection) -> Computed<BradfordJournal, BradfordSummary> {
    let journals = by_size(selection);
    let (articles, filed) = (selection.articles().count() as i64, journals.last().map_or(0, |last| last.cumulative));
    // The third of all articles in which those before it end, so the one that crosses a line stays in.
    let zone_of = move |journal: &Journal| {
        1 + (1..3).filter(|thirds| 3 * (journal.cumulative - journal.articles) > thirds * filed).count() as i32
    };
    let zones = [1, 2, 3].map(|zone| {
        let [start, end] = [zone - 1, zone].map(|until| journals.partition_point(|journal| zone_of(journal) <= until));
        let (own, later) = (&journals[start..end], &journals[end..]);
        let tied = later.iter().take_while(|journal| own.last().is_some_and(|last| last.articles == journal.articles));
        let articles = own.iter().map(|journal| journal.articles).sum();
        BradfordZone { zone, journals: own.len() as i64, articles, tied_journals: tied.count() as i64 }
    });
    let [first, second, third] = zones.each_ref().map(|zone| zone.journals as f64);
    let multiplier = (first * second * third > 0.0).then(|| (second / first + third / second) / 2.0);
    let summary =
        BradfordSummary { articles, articles_without_journal: articles - filed, zones: zones.into(), multiplier };

    let selection = selection.keeping(size_of_val(&*journals));
    Computed::new(selection, summary, journals.len(), move |selection, range| {
        let item = |at: usize| {
            let journal @ Journal { articles, cumulative, .. } = journals[at];
            let ((id, title), cumulative_share) = (id_and_title(selection, journal), cumulative as f64 / filed as f64);
            let (position, zone) = (at as i64 + 1, zone_of(&journal));
            BradfordJournal { position, id, title, articles, cumulative_articles: cumulative, cumulative_share, zone }
        };
        range.map(item).collect()
    })
}

pub fn source_production(selection: &Selection, top: i32) -> Computed<JournalYear, SourceSummary> {
    let (journals, years) = (by_size(selection), Years::of(selection));
    let (timespan, span) = (years.timespan(), years.without_gaps().map(|year| year.0).collect::<Vec<_>>());
    let least = journals.get(top as usize - 1).map_or(0, |edge| edge.articles);
    let leaders = journals.partition_point(|journal| journal.articles >= least);
    let summary = SourceSummary {
        top,
        journals: leaders as i64,
        total_journals: journals.len() as i64,
        articles_without_journal: timespan.articles - journals.last().map_or(0, |last| last.cumulative),
        timespan,
    };

    let selection = selection.keeping(size_of_val(&*journals));
    Computed::new(selection, summary, leaders * span.len(), move |selection, range| {
        let careers = selection.careers(UnitKind::Of(Field::Journal));
        let series = |&journal: &Journal| {
            let mut counts = vec![0; span.len()];
            careers
                .with(journal.number, |career| career.years().for_each(|year| counts[(year - span[0]) as usize] += 1));
            let rank = 1 + journals.partition_point(|larger| larger.articles > journal.articles) as i64;
            let (id, title) = id_and_title(selection, journal);
            span.iter().zip(counts).scan(0, move |so_far, (&year, articles)| {
                *so_far += articles;
                Some(JournalYear {
                    rank,
                    id: id.clone(),
                    title: title.clone(),
                    year,
                    articles,
                    cumulative_articles: *so_far,
                })
            })
        };
        let (first, skipped) = (range.start / span.len().max(1), range.start % span.len().max(1));
        journals[first..].iter().flat_map(series).skip(skipped).take(range.len()).collect()
    })
}
