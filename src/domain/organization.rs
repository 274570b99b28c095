//! Organisations as sources and the registry describe them.
//!
//! The warehouse stores these as JSON, so a field may be added but never renamed or removed.

use super::sparse::sparse;

sparse! {
    /// An author's organisation, where a source gives an id for it.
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
