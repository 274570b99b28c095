//! Applies users' decisions: to the names of an address, and to the ids that names are grouped under.

use std::collections::{BTreeMap, HashMap};

use crate::domain::correction::Correction;
use crate::domain::organization::{Address, StatedOrganization, id_precedence};
use crate::load::curation::Curation;
use crate::organizations::{Named, name_id};

#[derive(Clone, Default)]
pub struct Decided {
    /// By address. The latest decision about one stands.
    assigned: HashMap<String, Vec<StatedOrganization>>,
    /// The id that stays, and the other. The earliest comes first.
    merges: Vec<[String; 2]>,
    /// All that decisions name, by id.
    pub organizations: BTreeMap<String, StatedOrganization>,
    /// By this load.
    pub has_changed: bool,
    pub changed_addresses: Vec<String>,
}

impl Decided {
    pub fn of(curation: &Curation) -> Self {
        let mut decided = Self::default();
        for (number, correction) in curation.corrections() {
            if curation.changed.contains(&number) {
                decided.has_changed = true;
                decided.changed_addresses.extend(correction.address().map(str::to_owned));
            }
            if curation.undone == Some(number) {
                continue;
            }
            decided
                .organizations
                .extend(correction.organizations().into_iter().map(|one| (one.id.clone(), one.clone())));
            match correction.clone() {
                Correction::MergeOrganizations { organization, other, .. } => {
                    decided.merges.push([organization.id, other.id])
                }
                Correction::AssignAddress { address, organizations, .. } => {
                    _ = decided.assigned.insert(address, organizations)
                }
            }
        }
        decided
    }

    /// In place of what the matcher `found`. They keep its key, so that an id which they replace can lead to theirs.
    pub fn names_at(&self, address: &Address, found: Vec<Named>) -> Vec<Named> {
        let Some(assigned) = self.assigned.get(&address.text).filter(|_| address.stated.is_empty()) else {
            return found;
        };
        let Named { key, country, .. } = found.into_iter().next().unwrap_or_default();
        let named = |one: &StatedOrganization| Named {
            id: one.id.clone(),
            key: key.clone(),
            country: country.clone(),
            ..Named::default()
        };
        assigned.iter().map(named).collect()
    }

    /// Those that the `name:` ids in decisions may have been made of.
    pub fn name_keys(&self) -> impl Iterator<Item = &str> {
        let slugs = self.organizations.keys().filter_map(|id| id.strip_prefix("name:"));
        slugs.flat_map(|slug| [slug, slug.rsplit_once('-').map_or(slug, |(key, _country)| key)])
    }

    /// Where each id that a decision names leads, if to another. `grouped` is the id of each of the `names`.
    ///
    /// A `name:` id stands for whatever its names have become since, as when the registry is loaded later.
    pub fn replacements(&self, names: &[(&Named, i64)], grouped: &[String]) -> HashMap<String, String> {
        let mut votes: HashMap<&String, BTreeMap<&String, i64>> =
            self.organizations.keys().filter(|id| id.starts_with("name:")).map(|id| (id, BTreeMap::new())).collect();
        if !votes.is_empty() {
            for (&(named, addresses), id) in names.iter().zip(grouped).filter(|((named, _), _)| !named.is_assigned()) {
                for by_name in name_ids(named) {
                    if let Some(votes) = votes.get_mut(&by_name) {
                        *votes.entry(id).or_default() += addresses;
                    }
                }
            }
        }
        let mut leads_to = HashMap::new();
        for (id, votes) in votes.into_iter().filter(|(id, votes)| !votes.contains_key(id)) {
            leads_to.extend(most_voted(votes).map(|now| (id.clone(), now.clone())));
        }
        let end = |leads_to: &HashMap<String, String>, id: &String| {
            std::iter::successors(Some(id), |id| leads_to.get(*id))
                .take(leads_to.len() + 1)
                .last()
                .unwrap_or(id)
                .clone()
        };
        for merge in &self.merges {
            let mut ids = merge.each_ref().map(|id| end(&leads_to, id));
            ids.sort_by_key(|id| id_precedence(id));
            let [stays, goes] = ids;
            if stays != goes {
                leads_to.insert(goes, stays);
            }
        }
        leads_to.keys().map(|id| (id.clone(), end(&leads_to, id))).collect()
    }
}

/// The ids that it would have by its own name, and by its unified one.
pub fn name_ids(named: &Named) -> impl Iterator<Item = String> {
    let keys = [&named.key, &named.unified_key].into_iter().filter(|key| !key.is_empty());
    keys.map(|key| name_id(key, &named.country))
}

/// Of equals, the lowest.
pub fn most_voted<T: Ord>(votes: BTreeMap<T, i64>) -> Option<T> {
    votes.into_iter().min_by_key(|&(_, votes)| -votes).map(|(id, _)| id)
}
