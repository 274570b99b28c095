//! Organisations as sources and the registry describe them, and as they are served.
//!
//! The warehouse stores the first three as JSON, so a field may be added but never renamed or removed.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

use super::sparse::sparse;

/// Those of the ids that are served, the best first.
pub const SCHEMES: [&str; 3] = ["ror", "openalex", "name"];

/// The lower, the better an id it is.
pub fn id_precedence(id: &str) -> usize {
    SCHEMES.iter().take_while(|scheme| id.split(':').next() != Some(scheme)).count()
}

sparse! {
    /// An organisation that a source or a decision gives an id for.
    StatedOrganization {
        /// In the best scheme that the source has: `ror:03yj89h83`, `openalex:I98381234`, `grid:grid.10858.34`, or
        /// `isni:` and sixteen characters.
        id: String,
        name: String,
        /// ISO 3166-1 alpha-2.
        country: String,
    }
}

sparse! {
    /// A record of the Research Organization Registry. Its own id and its relatives' are `ror:` and a ROR id.
    Registered {
        id: String,
        /// The one to show.
        name: String,
        /// Its other labels and aliases, in any language.
        other_names: Vec<String>,
        acronyms: Vec<String>,
        /// `inactive` or `withdrawn`; empty while it is active.
        status: String,
        /// Such as `education`.
        types: Vec<String>,
        /// The main one first.
        locations: Vec<Location>,
        parents: Vec<String>,
        related: Vec<String>,
        successors: Vec<String>,
        /// Its GRID and ISNI ids, spelt as in `StatedOrganization`.
        other_ids: Vec<String>,
        /// The day of the record's last change, as `2024-05-31`.
        modified: String,
    }
}

sparse! {
    Location {
        city: String,
        region: String,
        /// ISO 3166-1 alpha-2.
        country: String,
        latitude: Option<f64>,
        longitude: Option<f64>,
    }
}

/// One thing that a source says of where an author works. Empty text means that it does not say.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Address {
    /// As the source writes it, or the name of a stated organisation.
    pub text: String,
    /// The author's only country, which stands in where the text names none.
    pub country: String,
    /// The one of `Work::unified_organizations` that it was paired with.
    pub unified: String,
    /// The id of a `StatedOrganization`.
    pub stated: String,
}

impl Address {
    /// That of its row in `lotka.addresses`. It is a hash that a migration can work out too.
    pub fn key(&self) -> i64 {
        let digest = Sha256::digest([&*self.text, &self.country, &self.unified, &self.stated].join("\n"));
        i64::from_be_bytes(std::array::from_fn(|at| digest[at]))
    }
}

/// A reference to an organisation.
#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct OrganizationName {
    /// `ror:` and its ROR id, or else `openalex:` and OpenAlex's, or else `name:` and its name and country.
    #[schema(example = "name:university-kelp-no")]
    pub id: String,
    /// As the registry or its sources call it.
    #[schema(example = "University of Kelp")]
    pub name: String,
}

/// An organisation that an author gave as their own address.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct Affiliation {
    #[serde(flatten)]
    pub organization: OrganizationName,
    /// The articles in scope on which they gave it.
    pub articles: i32,
    /// The year of the earliest of those; null if none has a year.
    #[schema(required)]
    pub first_year: Option<i32>,
    /// That of the latest.
    #[schema(required)]
    pub last_year: Option<i32>,
}

/// Where an organisation is, and what the registry says of it.
#[derive(Debug, Default, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct OrganizationFacts {
    /// Its ISO 3166-1 alpha-2 code; null if no address says.
    #[schema(required, example = "NO")]
    pub country: Option<String>,
    /// This and its position, types and relatives are known only from the registry.
    #[schema(required)]
    pub city: Option<String>,
    /// In degrees north.
    #[schema(required)]
    pub latitude: Option<f64>,
    /// In degrees east.
    #[schema(required)]
    pub longitude: Option<f64>,
    /// Such as `education` or `healthcare`.
    #[schema(required)]
    pub types: Vec<String>,
    /// Its other names and acronyms in the registry, and then the commonest spellings in addresses.
    #[schema(required)]
    pub other_names: Vec<String>,
    /// Those that it is directly part of. One with no article of its own is served only with `descendants=true`.
    #[schema(required)]
    pub parents: Vec<OrganizationName>,
    /// Its direct parts that have articles, of their own or through theirs.
    #[schema(required)]
    pub children: Vec<OrganizationName>,
}
