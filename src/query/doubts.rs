//! The list of likely lumps and likely splits.

use std::collections::HashSet;

use sqlx::postgres::PgRow;
use sqlx::types::Json;
use sqlx::{FromRow, Row};

use super::listing::Listing;
use super::population::StoredPopulation;
use crate::domain::doubt::{Doubt, DoubtKind, SplitFacts};
use crate::domain::identity::{HIGH_LUMPING_RISK, SplitPreview};
use crate::figures::Metric;
use crate::identity::risk::NameFacts;
use crate::store::Reader;
use crate::store::statement::{Effort, Statement};
use crate::store::template::Template;

/// Of one kind, or of both.
pub fn list(kind: Option<DoubtKind>, by: Metric, as_of: i32) -> Listing<Doubt> {
    let everyone = StoredPopulation::everyone(as_of);
    let statement = Statement::new(include_str!("sql/doubts.sql"))
        .fill("metric", by.name())
        .bind("lumps", kind != Some(DoubtKind::Split))
        .bind("splits", kind != Some(DoubtKind::Lump))
        .needing(Effort::Heavy);
    let details = Template::new(include_str!("sql/doubt_details.sql")).fill("rank", everyone.rank(by));
    Listing::detailed(everyone.define(statement), details.fill("metric", by.name()))
}

/// The ids of those among some authors who are in a doubt of each kind.
pub struct Doubted {
    pub lumps: HashSet<String>,
    pub splits: HashSet<String>,
}

pub async fn among(reader: &Reader, ids: Vec<String>) -> sqlx::Result<Doubted> {
    let statement =
        Statement::new(include_str!("sql/doubted.sql")).bind("ids", ids).bind("high_risk", HIGH_LUMPING_RISK);
    let rows = reader.fetch(statement).await?.value;
    let ids = |kind: &str| rows[0].try_get::<Vec<String>, _>(kind).map(HashSet::from_iter);
    Ok(Doubted { lumps: ids("lumps")?, splits: ids("splits")? })
}

impl FromRow<'_, PgRow> for Doubt {
    fn from_row(row: &PgRow) -> sqlx::Result<Self> {
        if let Some(packed) = row.try_get::<Option<&[u8]>, _>("lump_facts")? {
            let facts = postcard::from_bytes(packed).map_err(|error| sqlx::Error::Decode(error.into()))?;
            let (Json([author]), split): (Json<[_; 1]>, Option<Json<SplitPreview>>) =
                (row.try_get("authors")?, row.try_get("split")?);
            return Ok(Self::lump(author, row.try_get("lumping_risk")?, &facts, split.map(|split| split.0)));
        }
        let (Json(authors), Json::<SplitFacts>(facts)) = (row.try_get("authors")?, row.try_get("split_facts")?);
        let is_rare = NameFacts::new(row.try_get("family")?, row.try_get("initials")?, false).is_rare();
        Ok(Self::split(authors, &facts, is_rare))
    }
}
