use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// The articles that an answer is limited to. A null limits nothing.
#[derive(Debug, Clone, Default, PartialEq, Serialize, ToSchema)]
pub struct Scope {
    /// The earliest year that counts.
    #[schema(required)]
    pub from_year: Option<i32>,
    /// The latest year that counts.
    #[schema(required)]
    pub to_year: Option<i32>,
    /// Ids of the journals that `journal` named.
    #[schema(required)]
    pub journals: Option<Vec<String>>,
    /// Ids of the categories that `category` named.
    #[schema(required)]
    pub categories: Option<Vec<String>>,
    /// The kind of work, if one was given.
    #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub kind: Option<String>,
    /// Which links count, if only links do.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, inline)]
    pub self_citations: Option<SelfCitations>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum SelfCitations {
    All,
    ExcludeOwn,
    ExcludeAny,
}

impl SelfCitations {
    pub fn name(self) -> &'static str {
        match self {
            Self::All => "all",
            Self::ExcludeOwn => "exclude_own",
            Self::ExcludeAny => "exclude_any",
        }
    }
}

/// `links`: stored links alone, as `self_citations` asks. `reported`: each article's `citations`, which is its sources'
/// count, or its links where they report none.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum CitationBasis {
    Links,
    #[default]
    Reported,
}

impl Scope {
    pub fn is_everything(&self) -> bool {
        *self == Self::default()
    }

    /// An article with no year is in no range of years.
    pub fn admits_year(&self, year: Option<i32>) -> bool {
        let range = self.from_year.unwrap_or(i32::MIN)..=self.to_year.unwrap_or(i32::MAX);
        year.map_or(self.from_year.is_none() && self.to_year.is_none(), |year| range.contains(&year))
    }

    pub fn citation_basis(&self) -> CitationBasis {
        self.self_citations.map_or(CitationBasis::Reported, |_| CitationBasis::Links)
    }

    /// For an answer to echo.
    pub fn if_given(&self) -> Option<Self> {
        (!self.is_everything()).then(|| self.clone())
    }
}

impl std::fmt::Display for Scope {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let years = match (self.from_year, self.to_year) {
            (Some(from), Some(to)) => Some(format!("{from} to {to}")),
            (Some(from), None) => Some(format!("from {from}")),
            (None, to) => to.map(|to| format!("until {to}")),
        };
        let named = self.journals.iter().chain(&self.categories).map(|ids| ids.join(" or "));
        out.write_str(&named.chain(self.kind.clone()).chain(years).collect::<Vec<_>>().join(", "))
    }
}
