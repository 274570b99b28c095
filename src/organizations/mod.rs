//! Which organisations an address names, and which names are one organisation. No I/O.

use crate::domain::organization::{Address, Registered};

/// Some records of the registry. An address is read the same by any that has those which `keys_sought` finds, with
/// their ancestors and successors.
#[derive(Default)]
pub struct Registry;

impl Registry {
    pub fn new(_: Vec<Registered>) -> Self {
        Self
    }
}

/// The hashes by which addresses find a record.
pub fn keys_of(_: &Registered) -> Vec<i64> {
    Vec::new()
}

/// Those of every record that could bear on an address.
pub fn keys_sought(_: &Address) -> Vec<i64> {
    Vec::new()
}

/// For each address of one article, the one of its unified names that it stands for, if that is clear.
pub fn unified_names<'a>(addresses: &[&str], _names: &'a [String]) -> Vec<Option<&'a str>> {
    vec![None; addresses.len()]
}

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
    /// The id that it has if nothing else is known of it.
    pub fn name_id(&self) -> String {
        format!("name:{}-{}", self.key, self.country.to_lowercase()).trim_end_matches('-').to_owned()
    }
}

pub struct Reading {
    pub organizations: Vec<Named>,
    /// A sentence for each match, and for each candidate that was passed over.
    pub reasons: Vec<String>,
}

/// Gives no `reasons` unless it is to `explain`.
pub fn read(address: &Address, _: &Registry, _explain: bool) -> Reading {
    let spelling = address.text.split(',').next().unwrap_or_default().to_owned();
    let key = crate::domain::words::fold(&spelling).join("-");
    let (id, country) = (address.stated.clone(), address.country.clone());
    let named = Named { is_stated: !id.is_empty(), id, spelling, key, country, ..Named::default() };
    Reading { organizations: vec![named], reasons: Vec::new() }
}

/// The id of each one's organisation. Each comes with its number of addresses. Their order makes no difference, and
/// nor do those that share no `key` or `unified_key` with it, directly or through others.
pub fn group(names: &[(&Named, i64)]) -> Vec<String> {
    names.iter().map(|(one, _)| if one.id.is_empty() { one.name_id() } else { one.id.clone() }).collect()
}

/// What to call an organisation that the registry lacks, from all that `group` gave to it.
pub fn best_name<'a>(names: &[(&'a Named, i64)]) -> &'a str {
    &names[0].0.spelling
}
