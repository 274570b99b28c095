//! What is kept of an address.

/// An organisation as an address names it. Many addresses give the same one. Empty text means that it is unknown.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Named {
    /// `ror:…` or `openalex:…`, if the source states it or the registry has it.
    pub id: String,
    pub is_stated: bool,
    /// As the address writes it, without its department and place.
    pub spelling: String,
    /// The same for all spellings of one name: a slug of at most 200 bytes.
    pub key: String,
    pub country: String,
    /// `Address::unified`, if it stands for this, and its key.
    pub unified: String,
    pub unified_key: String,
}

impl Named {
    /// One that a decision gives an address has no spelling, and so says nothing of other addresses.
    pub fn is_assigned(&self) -> bool {
        self.spelling.is_empty() && !self.is_stated
    }

    pub(super) fn is_matched(&self) -> bool {
        !self.id.is_empty() && !self.is_stated && !self.is_assigned()
    }

    /// The id that it has if nothing else is known of it.
    pub fn name_id(&self) -> String {
        name_id(&self.key, &self.country)
    }
}

pub fn name_id(key: &str, country: &str) -> String {
    format!("name:{key}-{}", country.to_lowercase()).trim_end_matches('-').to_owned()
}
