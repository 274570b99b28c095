//! Why an address went to its organisations, and which addresses an organisation has.

use std::fmt;

use anyhow::{Result, bail};
use serde::Serialize;
use tokio_postgres::Transaction;
use utoipa::ToSchema;

use super::{address_in, registry};
use crate::domain::correction::{AnyDecision, AnySummary, Correction};
use crate::domain::organization::{Address, OrganizationName, StatedOrganization};
use crate::domain::organization_id;
use crate::organizations::read;
use crate::query::decisions;
use crate::store::script::sql;

pub const DEFAULT_LIMIT: i64 = 20;
const CANDIDATES: i64 = 5;
const FIND: &str = "SELECT id, name, coalesce(country, '') AS country, \
                           id = $text OR lower($text) = ANY (ARRAY(SELECT lower(unnest(name || other_names)))) AS is_exact \
                    FROM lotka.organizations \
                    WHERE id = $text OR strpos(lower(array_to_string(name || other_names, chr(10))), lower($text)) > 0 \
                    ORDER BY id = $text DESC, is_exact DESC, length(name), id LIMIT $most";

/// How some addresses were read.
#[derive(Serialize, ToSchema)]
pub struct AddressExplanation {
    /// If one was asked about, and not an address.
    #[schema(required)]
    organization: Option<OrganizationName>,
    /// All that it has, or all that hold the text. `addresses` may be only the first of them.
    count: i64,
    /// Those with most articles first. If no article has the text, it is read as an address itself.
    addresses: Vec<ExplainedAddress>,
    /// The merges and assignments that bear on them, each with its `number`.
    #[schema(value_type = Vec<Object>)]
    decisions: Vec<AnySummary>,
}

/// An address, and the organisations that it names.
#[derive(Serialize, ToSchema)]
struct ExplainedAddress {
    /// As its articles have it.
    address: String,
    /// How many have it.
    articles: i64,
    /// For one that no article has, those that the matcher gives.
    organizations: Vec<OrganizationName>,
    /// What the matcher made of each part, in words.
    reasons: Vec<String>,
}

/// The organisation that a command names, by its id or a whole name. Fails with what may have been meant.
pub async fn named(transaction: &Transaction<'_>, text: &str) -> Result<StatedOrganization> {
    let (found, exact) = candidates(transaction, text).await?;
    if exact == 1 {
        return Ok(found[0].clone());
    }
    let id = as_id(text);
    let successor = sql(include_str!("../sql/successor.sql")).fill("served", "lotka.organizations");
    let successor = successor.bind("kind", "organization").bind("id", &id).row(transaction).await?;
    // One that had no article when it was merged has no redirect.
    let decided = decisions::all(transaction).await?.into_values().find_map(|decision| match decision {
        AnyDecision::Organizations(Correction::MergeOrganizations { organization, other, .. }) if other.id == id => {
            Some(organization.id)
        }
        _ => None,
    });
    if let Some(successor) = successor.get::<_, Option<String>>("successor").or(decided) {
        bail!("{id} has been merged into {successor}; use that id");
    }
    if let Some(record) = registry::read(transaction, Some(vec![id])).await?.pop() {
        let country = record.locations.first().map(|place| place.country.clone()).unwrap_or_default();
        return Ok(StatedOrganization { id: record.id, name: record.name, country });
    }
    let close: String = found.iter().map(|one| format!("\n  {} ({})", one.id, one.name)).collect();
    match (exact, close.is_empty()) {
        (0, true) => bail!("no organisation has the id or name {text:?}; /v1/organizations?q= finds one"),
        (0, false) => bail!("no organisation has the id or whole name {text:?}; these are close:{close}"),
        _ => bail!("several organisations are called {text:?}; use one of their ids:{close}"),
    }
}

fn as_id(text: &str) -> String {
    organization_id::read(text).unwrap_or_else(|| text.trim().to_owned())
}

/// The best first, and how many of them are exactly that.
async fn candidates(transaction: &Transaction<'_>, text: &str) -> Result<(Vec<StatedOrganization>, usize)> {
    let id = as_id(text);
    let rows = sql(FIND).bind("text", &id).bind("most", CANDIDATES).run(transaction).await?;
    let described = rows.iter().map(|row| StatedOrganization { id: row.get(0), name: row.get(1), country: row.get(2) });
    let found: Vec<_> = described.collect();
    let is_by_id = found.first().is_some_and(|first| first.id == id);
    Ok((found, if is_by_id { 1 } else { rows.iter().filter(|row| row.get("is_exact")).count() }))
}

/// `text` names an organisation, or else is some or all of an address.
pub async fn of(transaction: &Transaction<'_>, text: &str, limit: i64) -> Result<AddressExplanation> {
    let (found, exact) = candidates(transaction, text).await?;
    let organization = found.into_iter().next().filter(|_| exact == 1);
    let organization = organization.map(|one| OrganizationName { id: one.id, name: one.name });
    let query = sql(include_str!("explanation.sql")).bind("id", organization.as_ref().map(|one| &one.id));
    let rows = query.bind("text", text.trim()).bind("limit", limit).run(transaction).await?;

    let mut asked: Vec<Address> = rows.iter().map(address_in).collect();
    if rows.is_empty() && organization.is_none() {
        asked.push(Address { text: text.trim().to_owned(), ..Address::default() });
    }
    let (registry, mut addresses) = (registry::for_addresses(transaction, &asked).await?, Vec::new());
    for (at, address) in asked.into_iter().enumerate() {
        let reading = read(&address, &registry, true);
        let (articles, organizations) = match rows.get(at) {
            Some(row) => (row.get("articles"), serde_json::from_str(row.get("organizations"))?),
            None => {
                let named = reading.organizations.into_iter().map(|one| OrganizationName {
                    id: if one.id.is_empty() { one.name_id() } else { one.id },
                    name: one.spelling,
                });
                (0, named.collect())
            }
        };
        addresses.push(ExplainedAddress { address: address.text, articles, organizations, reasons: reading.reasons });
    }

    let is_shown = |id: &str| addresses.iter().flat_map(|one| &one.organizations).any(|one| one.id == id);
    let bears = |decision: &AnyDecision| {
        let AnyDecision::Organizations(correction) = decision else { return false };
        correction.organizations().iter().any(|one| is_shown(&one.id))
            || addresses.iter().any(|one| correction.address() == Some(&one.address))
    };
    let all = decisions::all(transaction).await?;
    let decisions = all.iter().filter(|(_, one)| bears(one)).map(|(&number, one)| one.summary(number)).collect();
    Ok(AddressExplanation { organization, count: rows.first().map_or(0, |row| row.get("count")), addresses, decisions })
}

impl fmt::Display for AddressExplanation {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.organization, self.count) {
            (Some(OrganizationName { id, name }), count) => write!(out, "{name} ({id}). Its addresses: {count}.")?,
            (None, 0) => write!(out, "No article has such an address. This is how it would be read.")?,
            (None, count) => write!(out, "Addresses that hold this text: {count}.")?,
        }
        if self.count > self.addresses.len() as i64 {
            write!(out, " The {} with most articles follow; --limit shows more.", self.addresses.len())?;
        }
        self.decisions.iter().try_for_each(|decision| write!(out, "\n{decision}"))?;
        for ExplainedAddress { address, articles, organizations, reasons } in &self.addresses {
            write!(out, "\n\n{address}\n  articles: {articles}")?;
            organizations.iter().try_for_each(|one| write!(out, "\n  organisation: {} ({})", one.name, one.id))?;
            reasons.iter().try_for_each(|reason| write!(out, "\n  {reason}"))?;
        }
        Ok(())
    }
}
