//! The fields of an OpenAlex work, and the draws that are too small for a file of their own.

use rand::Rng as _;
use serde::Serialize;

use super::abstracts::Abstract;
use super::authorships::Authorship;
use super::ids::Id;
use crate::generate::fields::FIELDS;
use crate::generate::journals::{Journal, JournalKey};
use crate::generate::output::Article;
use crate::generate::random::{Rng, pick};
use crate::generate::titles::capitalised;
use crate::generate::years::Years;

#[derive(Serialize)]
pub(super) struct Work<'a> {
    pub id: Id,
    pub doi: Option<String>,
    pub title: &'a str,
    pub display_name: &'a str,
    pub publication_year: u16,
    pub publication_date: String,
    pub language: &'static str,
    pub primary_location: Location<'a>,
    #[serde(rename = "type")]
    pub kind: &'static str,
    pub type_crossref: &'static str,
    pub open_access: Access,
    pub authorships: Vec<Authorship<'a>>,
    pub cited_by_count: u32,
    pub biblio: Biblio,
    pub is_retracted: bool,
    pub primary_topic: Option<Topic>,
    pub keywords: Vec<Keyword>,
    pub referenced_works_count: Option<usize>,
    pub referenced_works: Vec<Id>,
    pub abstract_inverted_index: Option<Abstract>,
    /// Not one of OpenAlex's. It marks the work as invented wherever its line is copied to.
    pub is_synthetic: bool,
}

#[derive(Serialize)]
pub(super) struct Location<'a> {
    pub source: Option<Source<'a>>,
}

#[derive(Serialize)]
pub(super) struct Source<'a> {
    id: Id,
    display_name: &'a str,
    issn_l: &'a str,
    issn: [&'a str; 1],
    #[serde(rename = "type")]
    kind: &'static str,
}

impl<'a> Source<'a> {
    pub fn of(JournalKey(place): JournalKey, Journal { issn, title, is_proceedings, .. }: &'a Journal) -> Self {
        let kind = if *is_proceedings { "conference" } else { "journal" };
        Self { id: Id::new('S', place as u64 + 1), display_name: title, issn_l: issn, issn: [issn], kind }
    }
}

#[derive(Serialize)]
pub(super) struct Access {
    is_oa: bool,
    oa_status: &'static str,
}

impl Access {
    /// Open access grows from a seventh to over a half.
    pub fn draw(rng: &mut Rng, year: u16) -> Self {
        let is_oa = rng.random_bool(0.14 + 0.015 * f64::from(year - Years::ALL.first));
        Self { is_oa, oa_status: if is_oa { *pick(rng, &["gold", "green", "hybrid", "bronze"]) } else { "closed" } }
    }
}

#[derive(Serialize)]
pub(super) struct Biblio {
    pub volume: String,
    issue: String,
    pub first_page: String,
    last_page: String,
}

impl Biblio {
    pub fn draw(rng: &mut Rng, year: u16, month: u16) -> Self {
        let page = rng.random_range(2..2_000);
        let numbers = [year - Years::ALL.first + 1, month, page, page + rng.random_range(1..25)];
        let [volume, issue, first_page, last_page] = numbers.map(|number| number.to_string());
        Self { volume, issue, first_page, last_page }
    }
}

#[derive(Serialize)]
pub(super) struct Topic {
    id: Id,
    display_name: String,
    subfield: Subfield,
}

#[derive(Serialize)]
struct Subfield {
    id: String,
    display_name: &'static str,
}

impl Topic {
    pub fn of(article: &Article) -> Self {
        let (number, display_name) = FIELDS[article.field].subfield;
        Self {
            id: Id::new('T', (100 * article.field + article.subject().topic + 1) as u64),
            display_name: capitalised(article.topic.to_owned()),
            subfield: Subfield { id: format!("https://openalex.org/subfields/{number}"), display_name },
        }
    }
}

#[derive(Serialize)]
pub(super) struct Keyword {
    pub display_name: String,
    pub score: f32,
}

/// OpenAlex's type of a work in a journal. Reviews are much cited, and the short kinds little and by few hands.
pub(super) fn draw_kind(rng: &mut Rng, article: &Article) -> &'static str {
    let may_be_short = article.citations < 10 && article.byline.len() <= 3;
    match rng.random_range(0..100) {
        _ if article.title.contains("a survey") => "review",
        0..10 if article.citations >= 20 => "review",
        0..3 => "review",
        10..16 if may_be_short => "letter",
        16..21 if may_be_short => "editorial",
        // With no DOI, a correction would not merge with its row of the tables.
        21..24 if article.citations < 3 && article.has_doi => "erratum",
        _ => "article",
    }
}
