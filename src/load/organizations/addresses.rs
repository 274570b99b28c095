//! The addresses of fused articles, while they wait to be matched.

use anyhow::Result;
use foldhash::fast::RandomState;
use indexmap::IndexSet;
use tokio_postgres::Transaction;

use crate::domain::fusion::Fused;
use crate::domain::organization::Address;
use crate::domain::work::Mention;
use crate::organizations::unified_names;
use crate::store::copy::{Rows, cells};
use crate::store::script::sql;

/// Stands for the temporary table `new_addresses`, in which one may come many times.
pub struct NewAddresses(());

impl NewAddresses {
    pub async fn open(transaction: &Transaction<'_>) -> Result<Self> {
        let create = "CREATE TEMP TABLE new_addresses AS SELECT key, text, country, unified, stated FROM lotka.addresses LIMIT 0";
        sql(create).run(transaction).await.map(|_| Self(()))
    }

    /// For `ArticleAddresses::push` to fill.
    pub async fn rows(&mut self, transaction: &Transaction<'_>) -> Result<Rows> {
        Rows::of(transaction, "new_addresses").await
    }
}

pub struct ArticleAddresses {
    /// Each once, in the order of the byline.
    all: Vec<Address>,
    pub keys: Vec<i64>,
    /// For each author, the keys of their own.
    pub of_authors: Vec<Vec<i64>>,
}

impl ArticleAddresses {
    pub fn of(Fused { work, unassigned_addresses, .. }: &Fused) -> Self {
        let mut distinct = IndexSet::<_, RandomState>::default();
        let places: Vec<Vec<usize>> =
            work.authors.iter().map(|one| said_by(one).map(|said| distinct.insert_full(said).0).collect()).collect();
        distinct.extend(unassigned_addresses.iter().map(|text| [text, "", ""]));

        let texts: Vec<&str> =
            distinct.iter().filter(|[.., stated]| stated.is_empty()).map(|[text, ..]| *text).collect();
        let mut unified = unified_names(&texts, &work.unified_organizations).into_iter();
        let address = |said: [&str; 3]| {
            let [text, country, stated] = said.map(str::to_owned);
            let unified = if stated.is_empty() { unified.next().flatten() } else { None };
            Address { text, country, stated, unified: unified.unwrap_or_default().to_owned() }
        };
        let all: Vec<Address> = distinct.into_iter().map(address).collect();
        let keys: Vec<i64> = all.iter().map(Address::key).collect();
        let of_authors = places.into_iter().map(|own| own.into_iter().map(|at| keys[at]).collect()).collect();
        Self { all, keys, of_authors }
    }

    pub fn push(&self, rows: &mut Rows) -> Result<()> {
        self.all.iter().zip(&self.keys).try_for_each(|(Address { text, country, unified, stated }, key)| {
            rows.push(cells![key, text, country, unified, stated])
        })
    }
}

/// The text, country and stated id of each of an author's addresses.
fn said_by(author: &Mention) -> impl Iterator<Item = [&str; 3]> {
    // With several addresses, a country may be that of another.
    let country = match (&author.affiliations[..], &author.countries[..]) {
        ([_], [country]) if author.organizations.is_empty() => country.as_str(),
        _ => "",
    };
    let stated = author.organizations.iter().map(|one| [&*one.name, &one.country, &one.id]);
    stated.chain(author.addresses_to_match().iter().map(move |text| [text, country, ""]))
}
