//! What an article is about, where it appears and how often it is cited.

use rand::Rng as _;

use super::authors::{AuthorKey, Authors};
use super::fields::FIELDS;
use super::journals::{JournalKey, Journals};
use super::output::Article;
use super::random::{Rng, normal, pick, zipf_index};
use super::titles::title;
use super::years::Years;

/// The habits of one line of work, which make its articles resemble each other.
#[derive(Clone, Copy)]
pub(super) struct Theme {
    pub field: usize,
    pub topic: &'static str,
    pub category: &'static str,
    pub favourite_journal: JournalKey,
}

impl Theme {
    pub fn draw(rng: &mut Rng, journals: &Journals, field: usize) -> Self {
        Self {
            field,
            topic: pick::<&str>(rng, &FIELDS[field].topics),
            category: draw_category(rng, field),
            favourite_journal: journals.draw(rng, field),
        }
    }

    pub fn draw_article(
        &self,
        rng: &mut Rng,
        journals: &Journals,
        authors: &Authors,
        byline: Vec<AuthorKey>,
        year: u16,
    ) -> Article {
        let field = &FIELDS[self.field];
        let topic = if rng.random_bool(0.5) { self.topic } else { pick(rng, &field.topics) };
        let journal = match rng.random_range(0..100) {
            0 => None,
            1..30 => Some(self.favourite_journal),
            _ => {
                let field = field_near(rng, self.field);
                Some(journals.draw(rng, field))
            }
        };
        let mut categories = vec![self.category];
        while rng.random_bool(0.45) {
            let field = field_near(rng, self.field);
            let cross_listing = draw_category(rng, field);
            if !categories.contains(&cross_listing) {
                categories.push(cross_listing);
            }
        }
        let talent = byline.iter().map(|&key| authors[key].talent).sum::<f64>() / byline.len() as f64;
        let snip = journal.and_then(|key| journals.get(key).snip);
        Article {
            title: title(rng, field, topic),
            has_doi: rng.random_bool(0.98),
            citations: draw_citations(rng, talent, snip, year),
            byline,
            journal,
            field: self.field,
            topic,
            categories,
            year,
        }
    }
}

pub(super) fn draw_field(rng: &mut Rng) -> usize {
    zipf_index(rng, FIELDS.len(), 6.0)
}

/// Usually `home`, now and then any field.
pub(super) fn field_near(rng: &mut Rng, home: usize) -> usize {
    if rng.random_bool(0.88) { home } else { draw_field(rng) }
}

fn draw_category(rng: &mut Rng, field: usize) -> &'static str {
    let categories = &FIELDS[field].categories;
    categories[zipf_index(rng, categories.len(), 0.4)]
}

/// Log-normal, as real counts are, around a median that rises with age, the authors' talent and the journal's SNIP.
fn draw_citations(rng: &mut Rng, talent: f64, snip: Option<f64>, year: u16) -> u32 {
    let age = f64::from(Years::ALL.last - year) + 0.5;
    let log_median = 0.7 + 0.65 * age.ln() + talent + 0.7 * snip.unwrap_or(0.6).ln();
    (log_median + normal(rng, 1.15)).exp() as u32
}
