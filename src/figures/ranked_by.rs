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
    pub fn all_with(metrics: &'static [Metric]) -> impl Iterator<Item = Self> {
        metrics.iter().copied().map(Self::Metric).chain(Indicator::ALL.map(Self::Impact))
    }

    /// `Err` completes a sentence about the parameter.
    pub fn read(text: &str, metrics: &'static [Metric]) -> Result<Self, String> {
        Self::all_with(metrics).find(|by| by.name() == text).ok_or_else(|| {
            let names: Vec<String> = Self::all_with(metrics).map(|by| format!("`{}`", by.name())).collect();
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

impl From<RankedBy> for &str {
    fn from(by: RankedBy) -> Self {
        by.name()
    }
}

impl TryFrom<String> for RankedBy {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Self::read(&text, &Metric::ALL)
    }
}

schema_of_words!(
    RankedBy as "Metric",
    "A figure that authors are ranked by.",
    RankedBy::all_with(&Metric::ALL).map(RankedBy::name)
);
