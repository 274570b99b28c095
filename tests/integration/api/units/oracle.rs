//! The figures of journals, categories, countries and keywords, computed plainly.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use crate::api::oracle::{figures, groups, ranked_by};
use crate::support::{COUNTRIES, Paper, Work};

pub const UNITS: [&str; 4] = ["journals", "categories", "countries", "keywords"];
pub const UNIT_METRICS: [&str; 7] =
    ["publications", "citations", "avg_citations", "h_index", "g_index", "i10_index", "fractional_publications"];
/// Every share of a random work is a whole number of these parts, so sums are exact and ties are ties.
pub const PARTS: usize = 120;

fn equally(parts: usize, ids: impl IntoIterator<Item = impl ToString>) -> BTreeMap<String, usize> {
    let ids: BTreeSet<String> = ids.into_iter().map(|id| id.to_string()).collect();
    ids.iter().map(|id| (id.clone(), parts / ids.len())).collect()
}

/// Whom a work is credited to, and with how many parts of it.
pub fn shares(unit: &str, work: &Work) -> BTreeMap<String, usize> {
    match unit {
        "authors" => equally(PARTS, &work.paper.authors),
        "journals" => equally(PARTS, &work.paper.journal),
        "categories" => equally(PARTS, &work.paper.categories),
        "keywords" => equally(PARTS, work.terms().map(str::to_lowercase)),
        "countries" => {
            let mut shares = equally(PARTS, work.unassigned.iter().map(|(code, _)| code));
            for person in &work.authors {
                let own = equally(PARTS / work.authors.len(), person.countries.iter().map(|(code, _)| code));
                own.into_iter().for_each(|(code, parts)| *shares.entry(code).or_default() += parts);
            }
            shares
        }
        // Only Web of Science's works have addresses, at one institute in each country.
        "organizations" => {
            let located = shares("countries", work).into_iter().filter(|_| work.paper.id.starts_with("wos:"));
            located.map(|(code, parts)| (format!("name:harbour-institute-{}", code.to_lowercase()), parts)).collect()
        }
        _ => unreachable!("{unit}"),
    }
}

/// One journal, country or the like.
#[derive(Default)]
pub struct Owner<'a> {
    pub papers: Vec<&'a Paper>,
    parts: usize,
}

impl Owner<'_> {
    pub fn shared_with(&self, other: &Self) -> usize {
        self.papers.iter().filter(|paper| other.papers.iter().any(|theirs| theirs.id == paper.id)).count()
    }

    pub fn years(&self) -> Value {
        let row = |(year, (articles, citations)): (i32, (i64, i64))| {
            let mean = citations as f64 / articles as f64;
            json!({"year": year, "publications": articles, "citations": citations, "avg_citations": mean})
        };
        groups(&self.papers, |paper| paper.year).into_iter().map(row).collect()
    }

    pub fn journals(&self) -> Value {
        let mut journals = Vec::from_iter(groups(&self.papers, |paper| paper.journal.clone()));
        journals.sort_by_key(|&(_, (articles, citations))| (-articles, -citations));
        let row = |(id, (articles, citations)): (String, (i64, i64))| {
            let share = articles as f64 / self.papers.len() as f64;
            json!({"id": id, "title": id, "publications": articles, "citations": citations, "share": share})
        };
        journals.into_iter().map(row).collect()
    }

    pub fn articles(&self) -> Value {
        let mut papers = self.papers.clone();
        papers.sort_by_key(|paper| (-paper.citations, &paper.id));
        papers.iter().map(|paper| json!({"id": paper.id, "title": paper.title})).collect()
    }

    /// A keyword's name is left out, since its spellings may tie.
    pub fn row(&self, id: &str) -> Value {
        let mut row = figures(&self.papers);
        row["id"] = id.into();
        row["fractional_publications"] = json!(self.parts as f64 / PARTS as f64);
        if let Some((_, name)) = COUNTRIES.iter().find(|(code, _)| *code == id) {
            row["name"] = json!(name);
        }
        row
    }
}

pub fn owners<'a>(unit: &str, works: &'a [Work]) -> BTreeMap<String, Owner<'a>> {
    let mut owners: BTreeMap<String, Owner> = BTreeMap::new();
    for work in works {
        for (id, parts) in shares(unit, work) {
            let owner = owners.entry(id).or_default();
            owner.papers.push(&work.paper);
            owner.parts += parts;
        }
    }
    owners
}

/// Those with at least so many articles, in order of id, each with its ranks among them.
pub fn profiles(unit: &str, works: &[Work], min_publications: usize) -> Vec<Value> {
    let enough = owners(unit, works).into_iter().filter(|(_, owner)| owner.papers.len() >= min_publications);
    ranked_by(enough.map(|(id, owner)| owner.row(&id)).collect(), &UNIT_METRICS)
}
