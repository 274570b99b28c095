//! Potential partners, worked out plainly from invented works.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::{PARENTS, Work};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Authors,
    Organizations,
}

pub struct Subject<'a> {
    pub has: Box<dyn Fn(&Work) -> bool + 'a>,
    /// Its people, or their organisations, or itself.
    pub starts: BTreeSet<String>,
    pub relatives: BTreeSet<String>,
}

pub struct Oracle<'a> {
    pub works: &'a [Work],
    pub kind: Kind,
    pub from_year: i32,
    pub descendants: bool,
}

pub fn ancestors(id: &str) -> impl Iterator<Item = &'static str> {
    let parent = |id: &str| PARENTS.iter().find(|pair| pair.0 == id).map(|pair| pair.1);
    std::iter::successors(parent(id), move |id| parent(id))
}

impl Oracle<'_> {
    pub fn credited(&self, organization: &str) -> impl Iterator<Item = String> {
        ancestors(organization).filter(|_| self.descendants).map(str::to_owned).chain([organization.to_owned()])
    }

    fn units(&self, work: &Work) -> BTreeSet<String> {
        match self.kind {
            Kind::Authors => work.authors.iter().map(|(id, _)| id.clone()).collect(),
            Kind::Organizations => work.authors.iter().flat_map(|(_, id)| self.credited(id)).collect(),
        }
    }

    fn neighbours(&self, unit: &str) -> BTreeSet<String> {
        self.works.iter().map(|work| self.units(work)).filter(|units| units.contains(unit)).flatten().collect()
    }

    fn distances(&self, starts: &BTreeSet<String>) -> BTreeMap<String, usize> {
        let (mut distances, mut ring, mut distance) = (BTreeMap::new(), starts.clone(), 0);
        while !ring.is_empty() {
            distances.extend(ring.iter().map(|unit| (unit.clone(), distance)));
            ring =
                ring.iter().flat_map(|unit| self.neighbours(unit)).filter(|one| !distances.contains_key(one)).collect();
            distance += 1;
        }
        distances
    }

    /// Each row, with what each shared term adds to its score and its articles with that term, as `terms`.
    pub fn rows(&self, subject: &Subject) -> Vec<Value> {
        let in_scope = || self.works.iter().filter(|work| work.year >= self.from_year);
        let own: Vec<&Work> = in_scope().filter(|work| (subject.has)(work)).collect();
        let near: BTreeSet<_> =
            self.works.iter().filter(|work| (subject.has)(work)).flat_map(|one| self.units(one)).collect();
        let (distances, mut rows) = (self.distances(&subject.starts), Vec::new());
        let everyone: BTreeSet<String> = in_scope().flat_map(|work| self.units(work)).collect();
        for id in &(&(&everyone - &near) - &subject.starts) - &subject.relatives {
            let theirs: Vec<&Work> = in_scope().filter(|work| self.units(work).contains(&id)).collect();
            let with = |works: &[&Work], term| works.iter().filter(|work| work.terms.contains(term)).count() as f64;
            let mut terms = BTreeMap::new();
            for term in theirs.iter().flat_map(|work| &work.terms).filter(|&term| with(&own, term) > 0.0) {
                let rarity = (1.0 + self.works.len() as f64 / with(&Vec::from_iter(self.works), term)).ln();
                let shares = with(&own, term) / own.len() as f64 * with(&theirs, term) / (theirs.len() + 5) as f64;
                terms.insert(term, (rarity * shares.sqrt(), with(&theirs, term)));
            }
            let back = std::iter::successors(distances.contains_key(&id).then(|| id.clone()), |unit| {
                self.neighbours(unit).into_iter().find(|other| distances[other] + 1 == distances[unit])
            });
            let path: Vec<_> = Vec::from_iter(back).into_iter().rev().map(|id| json!({"id": id})).collect();
            let references = terms.keys().filter(|term| term.contains(':')).count();
            rows.extend((!terms.is_empty()).then(|| {
                json!({
                    "id": id, "publications": theirs.len(), "citations": theirs.iter().map(|work| work.number % 7).sum::<usize>(),
                    "score": terms.values().map(|term| term.0).sum::<f64>(), "terms": terms,
                    "shared_keywords": terms.len() - references, "shared_references": references,
                    "distance": distances.get(&id), "path": path,
                })
            }));
        }
        let score = |row: &Value| (row["score"].as_f64().unwrap() * 1e7).round() as i64;
        rows.sort_by_key(|row| -score(row));
        let scores: Vec<i64> = rows.iter().map(score).collect();
        for row in &mut rows {
            row["rank"] = json!(1 + scores.iter().filter(|&&other| other > score(row)).count());
        }
        rows
    }
}
