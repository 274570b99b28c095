//! Which organisations are parts of which, among those that have articles and their ancestors.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use super::descriptions::Description;

#[derive(Default)]
pub struct Hierarchy {
    /// Only of those that have a parent.
    parts: HashMap<String, Arc<Description>>,
    children: HashMap<String, BTreeSet<String>>,
}

impl Hierarchy {
    pub(super) fn of<'a>(
        with_articles: impl Iterator<Item = &'a str>,
        descriptions: &'a HashMap<Arc<str>, Arc<Description>>,
    ) -> Self {
        let (mut hierarchy, mut waiting) = (Self::default(), Vec::from_iter(with_articles));
        while let Some(id) = waiting.pop() {
            let Some(part) = descriptions.get(id).filter(|one| !one.parents.is_empty()) else { continue };
            if hierarchy.parts.insert(id.to_owned(), part.clone()).is_none() {
                for parent in &part.parents {
                    hierarchy.children.entry(parent.clone()).or_default().insert(id.to_owned());
                    waiting.push(parent);
                }
            }
        }
        hierarchy
    }

    pub fn is_flat(&self) -> bool {
        self.parts.is_empty()
    }

    pub fn children(&self, id: &str) -> impl Iterator<Item = &str> {
        self.children.get(id).into_iter().flatten().map(String::as_str)
    }

    /// Each once, and never itself, though a registry or a merge may make a circle.
    pub fn ancestors(&self, id: &str) -> Vec<&str> {
        let parents = |id: &str| self.parts.get(id).into_iter().flat_map(|one| &one.parents).map(String::as_str);
        let (mut found, mut waiting) = (BTreeSet::new(), Vec::from_iter(parents(id)));
        while let Some(ancestor) = waiting.pop() {
            if ancestor != id && found.insert(ancestor) {
                waiting.extend(parents(ancestor));
            }
        }
        found.into_iter().collect()
    }
}
