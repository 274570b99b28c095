//! The figures that nobody is ranked by: the top journal, the best years, and an author's co-authors.

use std::cmp::Reverse;

use super::career::{Career, Contribution};
use crate::domain::article::JournalName;
use crate::domain::author::{BestYear, TopJournal};
use crate::domain::field::Field;

#[derive(Debug, PartialEq)]
pub struct Coauthors {
    /// In order, each with the number of articles shared, as in definitions/ties.sql.
    pub keys: Vec<i32>,
    pub weights: Vec<i32>,
    /// Those too large to make links.
    pub unlinked_articles: i32,
    pub median: f64,
}

#[derive(Debug, PartialEq)]
pub struct Highlights<'a> {
    pub top_journals: Option<Best<&'a str>>,
    pub productive_years: Option<Best<i32>>,
    pub influential_years: Option<Best<i32>>,
}

#[derive(Debug, PartialEq)]
pub struct Best<T> {
    /// The best, and then those that equal it on the first criterion.
    pub tied: Vec<T>,
    /// These are the best one's.
    pub publications: i32,
    pub citations: i64,
}

/// A unit's articles in one journal or year.
#[derive(Clone, Copy)]
pub struct Output<T> {
    pub of: T,
    pub publications: i32,
    pub citations: i64,
}

impl Coauthors {
    pub fn of(career: Career) -> Self {
        let bylines: Vec<&[u32]> = career.articles().filter_map(|key| career.columns.linking_byline(key)).collect();
        let mut others = bylines.concat();
        others.retain(|&other| other != career.unit());
        others.sort_unstable();
        let (keys, weights) = others.chunk_by(u32::eq).map(|same| (same[0] as i32, same.len() as i32)).unzip();

        let mut lengths: Vec<i32> = career.shares().map(|(own, _)| own.share.denominator).collect();
        lengths.sort_unstable();
        let middle = [(lengths.len() - 1) / 2, lengths.len() / 2].map(|index| f64::from(lengths[index] - 1));
        let unlinked_articles = career.publications() - bylines.len() as i32;
        Self { keys, weights, unlinked_articles, median: middle[0].midpoint(middle[1]) }
    }
}

impl<'a> Highlights<'a> {
    pub fn of(career: Career<'a>) -> Self {
        let by_year = Output::by_year(career);
        Self {
            top_journals: most_articles(&Output::by_journal(career)),
            productive_years: most_articles(&by_year),
            influential_years: best(
                &by_year,
                |year| year.citations as f64 / f64::from(year.publications),
                |year| year.publications.into(),
            ),
        }
    }
}

impl Best<&str> {
    /// `articles` are all of the unit's.
    pub fn into_journal(self, articles: i32, named: impl Fn(&str) -> JournalName) -> TopJournal {
        TopJournal::new(self.tied.into_iter().map(named).collect(), self.publications, articles)
    }
}

impl Best<i32> {
    pub fn into_year(self) -> BestYear {
        BestYear::new(self.tied, self.publications, self.citations)
    }
}

impl Output<i32> {
    /// Earliest first.
    pub fn by_year(career: Career) -> Vec<Self> {
        let (first, last) = career.columns.year_span.unwrap_or_default();
        let group = |one: &Contribution| Some((one.year()? - first) as u32);
        outputs(career, (last - first + 1) as usize, group, |year| first + year as i32)
    }
}

impl<'a> Output<&'a str> {
    /// In no order.
    pub fn by_journal(career: Career<'a>) -> Vec<Self> {
        let journals = career.columns.dictionary(Field::Journal);
        outputs(career, journals.len(), |one| career.columns.journal(one.article), |journal| journals.text(journal))
    }
}

/// In order of `group`, which is below `groups`.
fn outputs<T>(
    career: Career,
    groups: usize,
    group: impl Fn(&Contribution) -> Option<u32>,
    named: impl Fn(u32) -> T,
) -> Vec<Output<T>> {
    let articles = career.contributions.iter().filter_map(|one| Some((group(one)?, i64::from(one.credit.citations))));
    let output = |group, publications, citations| Output { of: named(group), publications, citations };
    // A country's articles are too many to sort, and an author's too few to need a place for every journal.
    if groups < 16 * career.contributions.len() {
        let mut totals = vec![(0, 0); groups];
        for (group, citations) in articles {
            totals[group as usize].0 += 1;
            totals[group as usize].1 += citations;
        }
        let filled = (0..).zip(totals).filter(|(_, totals)| totals.0 > 0);
        return filled.map(|(group, (publications, citations))| output(group, publications, citations)).collect();
    }
    let mut articles: Vec<_> = articles.collect();
    articles.sort_unstable_by_key(|article| article.0);
    let sum = |same: &[(u32, i64)]| output(same[0].0, same.len() as i32, same.iter().map(|article| article.1).sum());
    articles.chunk_by(|a, b| a.0 == b.0).map(sum).collect()
}

fn most_articles<T: Ord + Copy>(outputs: &[Output<T>]) -> Option<Best<T>> {
    best(outputs, |output| output.publications.into(), |output| output.citations)
}

/// Of those that are equal on both criteria, the lowest wins.
fn best<T: Ord + Copy>(
    outputs: &[Output<T>],
    first: impl Fn(&Output<T>) -> f64,
    second: impl Fn(&Output<T>) -> i64,
) -> Option<Best<T>> {
    let most = outputs.iter().map(&first).reduce(f64::max)?;
    let mut tied: Vec<&Output<T>> = outputs.iter().filter(|output| first(output) == most).collect();
    tied.sort_unstable_by_key(|output| (Reverse(second(output)), output.of));
    let Output { publications, citations, .. } = *tied[0];
    Some(Best { tied: tied.iter().map(|output| output.of).collect(), publications, citations })
}
