//! Any figure that a ranking can be by.

use serde::{Deserialize, Serialize};

use super::author::Metric;
use super::declaration::Control;
use super::impact::Indicator;
use crate::domain::schema::schema_of_words;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub enum RankedBy {
    Metric(Metric),
    /// It has no place in `ranks`, since every load would change nearly all of those.
    Impact(Indicator),
}

impl RankedBy {
    /// These metrics, and then the indicators of impact, which every unit has.
    pub fn all_with(metrics: &'static [Metric]) -> impl Iterator<Item = Self> + Clone {
        metrics.iter().copied().map(Self::Metric).chain(Indicator::ALL.map(Self::Impact))
    }

    /// The one of `choices` that has this name. `Err` completes a sentence about the parameter.
    pub fn read<T: Copy + Into<Self>>(text: &str, choices: impl Iterator<Item = T> + Clone) -> Result<T, String> {
        let name = |choice: T| choice.into().name();
        choices.clone().find(|&choice| name(choice) == text).ok_or_else(|| {
            let names: Vec<String> = choices.map(|choice| format!("`{}`", name(choice))).collect();
            format!("cannot be `{text}`; use one of {}", names.join(", "))
        })
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Metric(metric) => metric.name(),
            Self::Impact(indicator) => indicator.name(),
        }
    }

    pub fn controls() -> Vec<&'static Control> {
        Metric::CONTROLS.iter().chain(&Indicator::CONTROLS).collect()
    }
}

impl Default for RankedBy {
    fn default() -> Self {
        Self::Metric(Metric::Publications)
    }
}

impl From<Metric> for RankedBy {
    fn from(metric: Metric) -> Self {
        Self::Metric(metric)
    }
}

impl From<RankedBy> for &str {
    fn from(by: RankedBy) -> Self {
        by.name()
    }
}

impl TryFrom<String> for RankedBy {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Self::read(&text, Self::all_with(&Metric::ALL))
    }
}

schema_of_words!(
    RankedBy as "Metric",
    "A figure that authors are ranked by.",
    RankedBy::all_with(&Metric::ALL).map(RankedBy::name)
);
