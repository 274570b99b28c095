//! The figures of an author that nobody is ranked by: their co-authors, top journal and best years.

use std::cmp::Reverse;

use super::collection::{Career, Contribution};

#[derive(Debug, PartialEq)]
pub struct Highlights<'a> {
    /// In order of key, each with the number of articles shared, as in definitions/ties.sql.
    pub coauthors: Vec<i32>,
    pub weights: Vec<i32>,
    /// Those too large to make links.
    pub unlinked_articles: i32,
    pub median_coauthors: f64,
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

#[derive(Clone, Copy)]
struct Output<T> {
    of: T,
    publications: i32,
    citations: i64,
}

impl<'a> Highlights<'a> {
    pub fn of(career: Career<'a>) -> Self {
        let linking = || career.contributions.iter().filter(|contribution| career.article(contribution).makes_links);
        let mut others: Vec<i32> = linking().flat_map(|contribution| career.byline(contribution)).copied().collect();
        others.retain(|&other| other != career.author());
        others.sort_unstable();
        let (coauthors, weights) = others.chunk_by(i32::eq).map(|same| (same[0], same.len() as i32)).unzip();

        let mut lengths: Vec<i32> =
            career.contributions.iter().map(|contribution| contribution.byline_length).collect();
        lengths.sort_unstable();
        let middle = [(lengths.len() - 1) / 2, lengths.len() / 2].map(|index| f64::from(lengths[index] - 1));

        let by_journal = outputs(career, |contribution| career.journal(contribution));
        let by_year = outputs(career, |contribution| career.article(contribution).year);
        Self {
            coauthors,
            weights,
            unlinked_articles: (career.contributions.len() - linking().count()) as i32,
            median_coauthors: middle[0].midpoint(middle[1]),
            top_journals: most_articles(&by_journal),
            productive_years: most_articles(&by_year),
            influential_years: best(
                &by_year,
                |year| year.citations as f64 / f64::from(year.publications),
                |year| year.publications.into(),
            ),
        }
    }
}

/// In order of what they are grouped by.
fn outputs<T: Ord + Copy>(career: Career, group: impl Fn(&Contribution) -> Option<T>) -> Vec<Output<T>> {
    let mut articles: Vec<_> = career
        .contributions
        .iter()
        .filter_map(|contribution| Some((group(contribution)?, contribution.citations)))
        .collect();
    articles.sort_unstable();
    let sum = |same: &[(T, i32)]| Output {
        of: same[0].0,
        publications: same.len() as i32,
        citations: same.iter().map(|&(_, citations)| i64::from(citations)).sum(),
    };
    articles.chunk_by(|a, b| a.0 == b.0).map(sum).collect()
}

fn most_articles<T: Copy>(outputs: &[Output<T>]) -> Option<Best<T>> {
    best(outputs, |output| output.publications.into(), |output| output.citations)
}

/// Of those that are equal on both criteria, the first wins.
fn best<T: Copy>(
    outputs: &[Output<T>],
    first: fn(&Output<T>) -> f64,
    second: fn(&Output<T>) -> i64,
) -> Option<Best<T>> {
    let most = outputs.iter().map(first).reduce(f64::max)?;
    let mut tied: Vec<&Output<T>> = outputs.iter().filter(|output| first(output) == most).collect();
    tied.sort_by_key(|output| Reverse(second(output)));
    let Output { publications, citations, .. } = *tied[0];
    Some(Best { tied: tied.iter().map(|output| output.of).collect(), publications, citations })
}
