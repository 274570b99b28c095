//! What a user has said about organisations. It is stored and exported as this JSON, beside decisions about authors.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::decision::{self, Decision};
use super::duplicate::ArticleDecision;
use super::organization::StatedOrganization;

/// Organisations come with their names, for a collection in which nothing else names them.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "lotka_decision", rename_all = "snake_case")]
pub enum Correction {
    MergeOrganizations { organization: StatedOrganization, other: StatedOrganization, decided_at: String },
    AssignAddress { address: String, organizations: Vec<StatedOrganization>, decided_at: String },
}

impl Correction {
    pub fn organizations(&self) -> Vec<&StatedOrganization> {
        match self {
            Self::MergeOrganizations { organization, other, .. } => vec![organization, other],
            Self::AssignAddress { organizations, .. } => organizations.iter().collect(),
        }
    }

    pub fn address(&self) -> Option<&str> {
        if let Self::AssignAddress { address, .. } = self { Some(address) } else { None }
    }

    pub fn decided_at(&self) -> &str {
        let (Self::MergeOrganizations { decided_at, .. } | Self::AssignAddress { decided_at, .. }) = self;
        decided_at
    }
}

impl fmt::Display for Correction {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let named: Vec<String> = self.organizations().iter().map(|one| format!("{} ({})", one.name, one.id)).collect();
        match self.address() {
            None => write!(out, "{} is merged into {}.", named[1], named[0]),
            Some(address) if named.is_empty() => write!(out, "\"{address}\" is the address of no organisation."),
            Some(address) => write!(out, "\"{address}\" is the address of {}.", named.join(" and ")),
        }
    }
}

/// A row of `lotka.decisions`, or a line of the curation file.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(untagged)]
pub enum AnyDecision {
    Authors(Decision),
    Organizations(Correction),
    Articles(ArticleDecision),
}

impl AnyDecision {
    /// By its action, so that a fault is reported as one of that kind.
    pub fn parse(json: &[u8]) -> serde_json::Result<Self> {
        #[derive(Deserialize)]
        #[serde(rename_all = "snake_case")]
        enum Action {
            Merge,
            Split,
            MergeOrganizations,
            AssignAddress,
            MergeArticles,
            SplitArticles,
        }
        #[derive(Deserialize)]
        struct Tagged {
            lotka_decision: Action,
        }
        match serde_json::from_slice::<Tagged>(json)?.lotka_decision {
            Action::Merge | Action::Split => serde_json::from_slice(json).map(Self::Authors),
            Action::MergeOrganizations | Action::AssignAddress => serde_json::from_slice(json).map(Self::Organizations),
            Action::MergeArticles | Action::SplitArticles => serde_json::from_slice(json).map(Self::Articles),
        }
    }

    pub fn summary(&self, number: i32) -> AnySummary {
        match self {
            Self::Authors(decision) => AnySummary::Authors(decision.summary(number)),
            Self::Organizations(correction) => AnySummary::Organizations { number, correction: correction.clone() },
            Self::Articles(decision) => AnySummary::Articles { number, decision: decision.clone() },
        }
    }
}

/// A decision as it is shown.
#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum AnySummary {
    Authors(decision::Summary),
    Organizations {
        number: i32,
        #[serde(flatten)]
        correction: Correction,
    },
    Articles {
        number: i32,
        #[serde(flatten)]
        decision: ArticleDecision,
    },
}

impl AnySummary {
    pub fn decided_at(&self) -> &str {
        match self {
            Self::Authors(summary) => &summary.decided_at,
            Self::Organizations { correction, .. } => correction.decided_at(),
            Self::Articles { decision, .. } => &decision.decided_at,
        }
    }

    /// The command that takes it back.
    pub fn undo(&self) -> String {
        match self {
            Self::Authors(summary) => format!("lotka authors undo {}", summary.number),
            Self::Organizations { number, .. } => format!("lotka organizations undo {number}"),
            Self::Articles { number, .. } => format!("lotka articles undo {number}"),
        }
    }
}

impl fmt::Display for AnySummary {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Authors(summary) => summary.fmt(out),
            Self::Organizations { number, correction } => write!(out, "Decision {number}: {correction}"),
            Self::Articles { number, decision } => write!(out, "Decision {number}: {decision}"),
        }
    }
}
