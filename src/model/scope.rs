use serde::Serialize;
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
}

impl Scope {
    pub fn is_everything(&self) -> bool {
        *self == Self::default()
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
        out.write_str(&named.chain(years).collect::<Vec<_>>().join(", "))
    }
}
