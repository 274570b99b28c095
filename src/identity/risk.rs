//! The chance that over a tenth of an author's articles are someone else's: a logistic model, and what ids add to it.
//!
//! `benches/fit-lumping` fits risk_model.json to the features that are logged here.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::person::tally;
use super::risk_features::{self, Parts};
pub use super::risk_features::{NameFacts, Paper, title_tokens};
use crate::domain::doubt::LumpFacts;
use crate::domain::identity::HIGH_LUMPING_RISK;
use crate::domain::name::Name;
use crate::domain::name_key::NameKey;

/// What is left of the risk where one of these holds nine tenths of the articles. They are assumed and not fitted, since
/// ids are themselves the labels.
const LEFT_BY_DECISION: f64 = 0.01;
const LEFT_BY_ORCID: f64 = 0.02;
const LEFT_BY_SOURCE_ID: f64 = 0.2;
/// Assumed too: the least risk where over a tenth of the articles have another ORCID or given name.
const CONTRADICTED: f64 = 0.95;
/// A risk is given in these steps, and is never quite certain either way.
const STEPS: f64 = 1000.0;

/// By model, and then in the order of the features.
static WEIGHTS: LazyLock<BTreeMap<&str, serde_json::Map<String, serde_json::Value>>> =
    LazyLock::new(|| serde_json::from_str(include_str!("risk_model.json")).expect("the model is JSON"));

/// What the ids and names on an author's bylines say.
#[derive(Debug, Default)]
pub struct Marks {
    /// The most articles that have the same.
    with_orcid: usize,
    with_source_id: usize,
    orcids: usize,
    /// The articles with another ORCID than the commonest, or with a given name that disagrees with the commonest.
    contradicting: usize,
    given_names: Vec<String>,
}

impl Marks {
    /// Each list has a value once for each article that gives it.
    pub fn of(orcids: Vec<&str>, source_ids: Vec<&str>, mut given_names: Vec<&str>) -> Self {
        let key = |given: &str| NameKey::of(&Name { family: "x".to_owned(), given: given.to_owned() });
        // An initial agrees with too many to stand for them.
        given_names.retain(|given| key(given).has_given_name());
        let [orcids, source_ids, mut names] = [orcids, source_ids, given_names].map(tally);
        let commonest = names.first().map(|name| key(name.0));
        let first = names.first().copied();
        names.retain(|name| commonest.as_ref().is_some_and(|commonest| !commonest.agrees(&key(name.0))));
        let most = |counts: &[(&str, usize)]| counts.first().map_or(0, |commonest| commonest.1);
        let all = |counts: &[(&str, usize)]| counts.iter().map(|one| one.1).sum::<usize>();
        let disagreeing = first.filter(|_| !names.is_empty()).into_iter().chain(names.iter().copied());
        Self {
            with_orcid: most(&orcids),
            with_source_id: most(&source_ids),
            orcids: orcids.len(),
            contradicting: all(&names).max(all(&orcids) - most(&orcids)),
            given_names: disagreeing.map(|name| name.0.to_owned()).collect(),
        }
    }
}

/// An author of at least two articles.
pub struct Subject<'a> {
    pub id: &'a str,
    /// As on the bylines of `papers`.
    pub key: u32,
    pub name: NameFacts,
    /// A classic table has made one id of a family name and an initial, and it is kept whole.
    pub is_classic_id: bool,
    pub is_curated: bool,
    pub marks: &'a Marks,
    pub papers: Vec<Paper<'a>>,
}

impl Subject<'_> {
    /// With the facts behind it, if it is high.
    pub fn risk(mut self) -> (f64, Option<LumpFacts>) {
        let model = if self.is_classic_id { "classic" } else { "grouped" };
        let features = risk_features::of(self.key, self.name, &mut self.papers);
        let (left, least) = (self.left_by_ids(), self.least());
        tracing::trace!(target: "lumping", "{}", serde_json::json!({
            "id": self.id, "model": model, "features": features, "left": left, "least": least,
        }));
        let weighed = features.iter().zip(&WEIGHTS[model]).map(|((name, value), (fitted, weight))| {
            debug_assert_eq!(name, fitted, "the model is of other features");
            value * weight.as_f64().expect("a weight is a number")
        });
        let chance = (left / (1.0 + (-weighed.sum::<f64>()).exp())).max(least);
        let risk = (chance * STEPS).round().clamp(1.0, STEPS - 1.0) / STEPS;
        (risk, (risk >= HIGH_LUMPING_RISK).then(|| self.facts()))
    }

    /// To merge an author into the classic id of a common name says nothing of who else is under that id.
    fn is_settled(&self) -> bool {
        self.is_curated && (!self.is_classic_id || self.name.is_rare())
    }

    /// Someone else's articles can only be among those that the id is not on.
    fn left_by_ids(&self) -> f64 {
        let left = |held: usize, at_least: f64| {
            let open = (1.0 - held as f64 / (0.9 * self.papers.len() as f64)).max(0.0);
            at_least + (1.0 - at_least) * open
        };
        match self.is_settled() {
            true => LEFT_BY_DECISION,
            false => left(self.marks.with_orcid, LEFT_BY_ORCID).min(left(self.marks.with_source_id, LEFT_BY_SOURCE_ID)),
        }
    }

    fn least(&self) -> f64 {
        let is_over_a_tenth = |articles: usize| 10 * articles > self.papers.len();
        let is_open = !self.is_settled() && is_over_a_tenth(self.papers.len() - self.marks.with_orcid);
        if is_open && is_over_a_tenth(self.marks.contradicting) { CONTRADICTED } else { 0.0 }
    }

    fn facts(&self) -> LumpFacts {
        let (groups, largest_group) = Parts::by_coauthors(self.key, &self.papers).0.sizes();
        let mut journals: Vec<u32> = self.papers.iter().filter_map(|paper| paper.journal).collect();
        journals.sort_unstable();
        journals.dedup();
        let years = self.papers.iter().filter_map(|paper| paper.year);
        LumpFacts {
            articles: self.papers.len(),
            groups,
            largest_group,
            journals: journals.len(),
            years: years.clone().min().zip(years.max()),
            initials: self.name.initials,
            is_widespread: self.name.is_widespread,
            is_classic_id: self.is_classic_id,
            has_given_name: self.name.has_given_name,
            orcids: self.marks.orcids,
            given_names: self.marks.given_names.clone(),
        }
    }
}
