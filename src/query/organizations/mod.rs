//! What loads and commands read of addresses, the registry and organisations.

pub mod explanation;
pub mod registry;

use anyhow::Result;
use foldhash::HashMap;
use tokio_postgres::{Row, Transaction};

use crate::domain::organization::Address;
use crate::organizations::Named;
use crate::store::script::sql;

/// The organisations at some addresses.
#[derive(Default)]
pub struct Addresses {
    /// Keys of `lotka.organization_names`, by address.
    names: HashMap<i64, Vec<i64>>,
    organizations: HashMap<i64, String>,
}

impl Addresses {
    pub async fn of(transaction: &Transaction<'_>, keys: Vec<i64>) -> Result<Self> {
        let find = async |query, mut keys: Vec<i64>| {
            keys.sort_unstable();
            keys.dedup();
            if keys.is_empty() { Ok(Vec::new()) } else { sql(query).bind("keys", keys).run(transaction).await }
        };
        let addresses = find("SELECT key, names FROM lotka.addresses WHERE key = ANY ($keys)", keys).await?;
        let names: HashMap<i64, Vec<i64>> = addresses.iter().map(|row| (row.get(0), row.get(1))).collect();
        let query = "SELECT key, organization FROM lotka.organization_names WHERE key = ANY ($keys)";
        let organizations = find(query, names.values().flatten().copied().collect()).await?;
        Ok(Self { names, organizations: organizations.iter().map(|row| (row.get(0), row.get(1))).collect() })
    }

    /// Their ids. One may come twice.
    pub fn organizations(&self, address: i64) -> impl Iterator<Item = &str> {
        self.names.get(&address).into_iter().flatten().map(|name| self.organizations[name].as_str())
    }
}

/// From a row of `lotka.addresses`.
pub fn address_in(row: &Row) -> Address {
    let [text, country, unified, stated] = ["text", "country", "unified", "stated"].map(|column| row.get(column));
    Address { text, country, unified, stated }
}

/// From a row of `lotka.organization_names`.
pub fn named_in(row: &Row) -> Named {
    let [id, spelling, key, country, unified, unified_key] =
        ["id", "spelling", "name_key", "country", "unified", "unified_key"].map(|column| row.get(column));
    Named { id, is_stated: row.get("is_stated"), spelling, key, country, unified, unified_key }
}
