//! An article of the collection, as a reference would call it.

use sqlx::FromRow;

use crate::domain::name::Name;
use crate::domain::reference::Parsed;
use crate::domain::work::{Venue, Work};
use crate::store::Reader;
use crate::store::required;
use crate::store::statement::{Effort, Statement};

#[derive(FromRow)]
pub struct Citable {
    pub key: i32,
    pub id: String,
    pub doi: Option<String>,
    pub year: Option<i32>,
    pub title: Option<String>,
    family: Option<String>,
    given: Option<String>,
    /// Classic tables name the author, and not the authorship.
    name: Option<String>,
    journal: Option<String>,
}

impl Citable {
    pub(super) fn statement(keys: Vec<i32>) -> Statement {
        Statement::new(include_str!("citable.sql")).append("WHERE a.key = ANY ($keys)").bind("keys", keys)
    }

    /// In no order.
    pub async fn read(reader: &Reader, keys: Vec<i32>) -> sqlx::Result<Vec<Self>> {
        let statement = Self::statement(keys).prepend("SELECT data_version, found.* FROM lotka.warehouse LEFT JOIN (");
        let rows = reader.fetch(statement.append(") found ON true").needing(Effort::Planned)).await?.value;
        rows.iter().filter_map(|row| required(row, "id").transpose()).map(|row| Self::from_row(row?)).collect()
    }

    pub fn parsed(&self) -> Parsed {
        let stated = self.family.as_deref().map(|family| Name::new(family, self.given.as_deref().unwrap_or_default()));
        Parsed::of_work(&Work {
            authors: stated.or_else(|| self.name.as_deref().map(Name::parse)).map(Into::into).into_iter().collect(),
            year: self.year,
            title: self.title.clone().unwrap_or_default(),
            venue: Venue { title: self.journal.clone().unwrap_or_default(), ..Venue::default() },
            ..Work::default()
        })
    }

    pub fn label(&self) -> String {
        Some(self.parsed().label()).filter(|label| !label.is_empty()).unwrap_or_else(|| self.id.clone())
    }
}
