//! How alike a subject and each candidate are.
//!
//! It is the vector space model, with each term weighed by its rarity and the square root of its frequency. A side's
//! length is taken as the root of its number of articles, so nothing need be known of the terms that are not shared.

use fixedbitset::FixedBitSet;

use super::terms::{Kind, Term};
use crate::columns::Columns;
use crate::domain::article_set::ArticleSet;
use crate::figures::{Career, Careers};

/// A candidate's shares are taken as if it had this many more articles, on other subjects. Or else one article that
/// happens to fit would beat a whole career that does.
const OTHER_ARTICLES: i32 = 5;

/// To nine places, so that equal sums tie whatever the rounding errors of their terms.
fn rounded(value: f64) -> f64 {
    (value * 1e9).round() / 1e9
}

pub struct Profile {
    /// Each with its rarity, times the root of the share of the subject's articles that have it.
    terms: Vec<(Kind, f64)>,
    /// The articles that have any term.
    having: ArticleSet,
    /// Each article's terms, as places in `terms`, and by key where they start.
    places: Vec<u32>,
    starts: Vec<u32>,
}

impl Profile {
    pub fn new(columns: &Columns, mut terms: Vec<Term>, compared_articles: i64) -> Self {
        // PostgreSQL may have answered from a later version, and then the request is run again.
        terms.iter_mut().for_each(|term| term.articles.retain(|&key| columns.all.0.contains(key as usize)));
        let (mut having, mut starts) = (columns.no_articles(), vec![0; columns.citations.len() + 1]);
        for &key in terms.iter().flat_map(|term| &term.articles) {
            having.0.insert(key as usize);
            starts[key as usize] += 1;
        }
        let total = starts.iter_mut().fold(0, |before, end| {
            *end += before;
            *end
        });
        let mut places = vec![0; total as usize];
        for (place, key) in
            (0..).zip(&terms).flat_map(|(place, term)| term.articles.iter().map(move |&key| (place, key)))
        {
            starts[key as usize] -= 1;
            places[starts[key as usize] as usize] = place;
        }
        let everything = columns.all.count() as f64;
        let weighed = |term: &Term| {
            let rarity = (everything / term.articles.len().max(1) as f64).ln_1p();
            (term.kind, rarity * (f64::from(term.own) / compared_articles as f64).sqrt())
        };
        Self { terms: terms.iter().map(weighed).collect(), having, places, starts }
    }

    /// The place of each term that a career has, its articles with that term, and what that adds to its score.
    fn shared<'a>(
        &'a self,
        career: Career,
        room: &'a mut Vec<u32>,
    ) -> impl Iterator<Item = (u32, usize, f64)> + use<'a> {
        room.clear();
        for key in career.articles().map(|key| key as usize).filter(|&key| self.having.0.contains(key)) {
            room.extend(&self.places[self.starts[key] as usize..self.starts[key + 1] as usize]);
        }
        room.sort_unstable();
        let publications = f64::from(career.publications() + OTHER_ARTICLES);
        room.chunk_by(u32::eq).map(move |same| {
            let added = self.terms[same[0] as usize].1 * (same.len() as f64 / publications).sqrt();
            (same[0], same.len(), added)
        })
    }

    /// The score and number of each that shares a term, the highest first.
    pub fn scores(&self, careers: Careers, excluded: &FixedBitSet) -> Vec<(f64, u32)> {
        let parts = careers.fold(Default::default, |(scores, room): &mut (Vec<_>, Vec<_>), career| {
            if !excluded.contains(career.unit() as usize) {
                let score = rounded(self.shared(career, room).map(|(.., added)| added).sum());
                scores.extend((score > 0.0).then_some((score, career.unit())));
            }
        });
        let mut scores: Vec<_> = parts.into_iter().flat_map(|part| part.0).collect();
        scores.sort_unstable_by(|one, other| other.0.total_cmp(&one.0));
        scores
    }

    /// The shared terms, those that add most first, each with the career's articles that have it.
    pub fn reasons(&self, career: Career) -> Vec<(Kind, usize)> {
        let mut shared: Vec<_> = self.shared(career, &mut Vec::new()).collect();
        shared.sort_by(|one, other| rounded(other.2).total_cmp(&rounded(one.2)));
        shared.into_iter().map(|(place, articles, _)| (self.terms[place as usize].0, articles)).collect()
    }
}
