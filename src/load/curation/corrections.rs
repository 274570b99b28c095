//! Turns a merge of organisations or an assignment of an address into a decision, or says why it cannot be one.

use anyhow::{Result, bail, ensure};
use tokio_postgres::Transaction;

use super::requests::now;
use crate::domain::correction::Correction;
use crate::domain::organization::id_precedence;
use crate::query::organizations::explanation::named;
use crate::store::script::sql;

const ADDRESSES_LIKE: &str = "SELECT text FROM lotka.addresses \
                              WHERE stated = '' AND strpos(lower(text COLLATE \"default\"), lower($text)) > 0 \
                              GROUP BY text ORDER BY text <> $text, length(text), text LIMIT 5";

pub async fn merge(transaction: &Transaction<'_>, organization: &str, other: &str) -> Result<Correction> {
    let (organization, other) = (named(transaction, organization).await?, named(transaction, other).await?);
    ensure!(organization.id != other.id, "{} is named twice; a merge takes two organisations", other.id);
    ensure!(
        id_precedence(&organization.id) <= id_precedence(&other.id),
        "an organisation goes by its ROR or OpenAlex id where it has one, so name {} first",
        other.id
    );
    Ok(Correction::MergeOrganizations { organization, other, decided_at: now() })
}

pub async fn assign(transaction: &Transaction<'_>, address: &str, names: &[String]) -> Result<Correction> {
    let address = address.split_whitespace().collect::<Vec<_>>().join(" ");
    ensure!(!address.is_empty(), "the address is empty");
    let like: Vec<String> = sql(ADDRESSES_LIKE).bind("text", address.trim_end_matches('.')).column(transaction).await?;
    let is_it =
        |text: &&String| text.trim_end_matches('.').to_lowercase() == address.trim_end_matches('.').to_lowercase();
    let Some(address) = like.iter().find(|text| **text == address).or_else(|| like.iter().find(is_it)).cloned() else {
        ensure!(like.is_empty(), "give the whole address; these hold that text:\n  {}", like.join("\n  "));
        bail!(
            "no article has the address {address:?}, or else its source states the organisation's id, which is taken as \
             it is; `lotka organizations explain` lists an organisation's addresses"
        );
    };
    let mut organizations = Vec::new();
    for name in names {
        let organization = named(transaction, name).await?;
        ensure!(!organizations.contains(&organization), "{} is named twice", organization.id);
        organizations.push(organization);
    }
    Ok(Correction::AssignAddress { address, organizations, decided_at: now() })
}
