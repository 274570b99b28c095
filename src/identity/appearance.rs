//! What grouping starts from: authorships, and the authors who already have an id.

use crate::domain::name::Name;
use crate::domain::name_key::NameKey;

/// An authorship.
pub struct Appearance {
    pub article: i32,
    pub position: Option<i32>,
    pub name: Name,
    pub key: NameKey,
    pub orcid: Option<String>,
    pub source_ids: Vec<String>,
    /// Hashes of their e-mail addresses.
    pub emails: Vec<i32>,
    pub affiliations: Vec<String>,
    /// The keys of those, and of any organisations that its source states.
    pub addresses: Vec<i64>,
    /// The key and id of the classic author whom a classic table puts here.
    pub classic: Option<(i32, String)>,
    /// Whose authorship it was before this load.
    pub former_author: Option<i32>,
}

/// An author who already has an id.
pub struct Known {
    pub author: i32,
    pub id: String,
    pub key: NameKey,
    pub orcid: Option<String>,
    /// By a classic table.
    pub is_given: bool,
}
