//! Which articles a load takes.

use crate::domain::work::{Scheme, Work};

/// Its `Debug` text is part of the stored fingerprint of mirrored tables.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Filter {
    /// Ids or superdomains; an article needs one of them.
    pub categories: Vec<String>,
    pub require_doi: bool,
    /// An article needs one of them.
    pub types: Vec<String>,
}

impl Filter {
    pub fn takes_all(&self) -> bool {
        *self == Self::default()
    }

    /// A first look, which spares the load most of a snapshot. The load has the last word, since enrichment may know
    /// a type that the source does not.
    pub fn may_pass(&self, work: &Work) -> bool {
        let is_wanted = |id: &String| {
            let superdomain = id.split('.').next().unwrap_or_default();
            let is_named = |one: &String| one.eq_ignore_ascii_case(id) || one.eq_ignore_ascii_case(superdomain);
            !id.is_ascii() || self.categories.iter().any(is_named)
        };
        (self.categories.is_empty() || work.categories.iter().any(is_wanted))
            && (!self.require_doi || work.values(Scheme::Doi).next().is_some())
    }
}
