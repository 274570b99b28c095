//! What a user has said about who is who. A merge or split is stored as lists of authorships (article and name).
//! Author ids can change when a load regroups people; authorships do not.
//!
//! It is stored and exported as this JSON, so fields may only be added, with defaults.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::name::Name;
use super::name_key::NameKey;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Merge,
    Split,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Decision {
    #[serde(rename = "lotka_decision")]
    pub action: Action,
    /// Who keeps their id.
    pub author: String,
    /// The id that was merged away, or that the articles split off were given.
    pub other: String,
    pub decided_at: String,
    /// Where `author` was, and stays.
    pub kept: Vec<Authorship>,
    /// Those that came from `other`, or went to them.
    pub moved: Vec<Authorship>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Authorship {
    pub article: String,
    /// Finds the article in a collection where it has another id.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub doi: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub position: Option<i32>,
    #[serde(flatten)]
    pub name: Name,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub orcid: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub source_ids: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub classic_id: Option<String>,
}

impl Decision {
    pub fn authorships(&self) -> impl Iterator<Item = &Authorship> {
        self.kept.iter().chain(&self.moved)
    }

    /// The articles that both sides are on.
    pub fn shared_articles(&self) -> Vec<&str> {
        let kept: HashSet<&str> = self.kept.iter().map(|one| &*one.article).collect();
        self.moved.iter().map(|one| &*one.article).filter(|article| kept.contains(article)).collect()
    }

    pub fn summary(&self, number: i32) -> Summary {
        let Self { action, author, other, decided_at, .. } = self;
        let articles = self.moved.iter().map(|one| one.article.clone()).collect();
        Summary {
            number,
            action: *action,
            author: author.clone(),
            other: other.clone(),
            decided_at: decided_at.clone(),
            articles,
        }
    }
}

impl Authorship {
    pub fn key(&self) -> NameKey {
        NameKey::of_listed(&self.name, self.classic_id.as_deref())
    }
}

/// A decision as it is shown.
#[derive(Debug, Serialize)]
pub struct Summary {
    pub number: i32,
    action: Action,
    pub author: String,
    pub other: String,
    pub decided_at: String,
    /// Those that moved.
    pub articles: Vec<String>,
}

impl std::fmt::Display for Summary {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { number, author, other, articles, .. } = self;
        let (count, plural) = (articles.len(), if articles.len() == 1 { "" } else { "s" });
        let done = if self.action == Action::Merge { "merged into" } else { "split from" };
        write!(out, "Decision {number}: {other}, with {count} article{plural}, is {done} {author}.")
    }
}
