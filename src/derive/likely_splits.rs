//! Writes `lotka.likely_splits`, a block of names at a time.

use anyhow::Result;
use tokio_postgres::{Row, Transaction};

use super::change_set::Keys;
use super::family_names::family_of;
use crate::domain::decision::Action;
use crate::domain::name::Name;
use crate::domain::name_key::NameKey;
use crate::identity::doubts::{Namesake, likely_splits};
use crate::identity::risk::NameFacts;
use crate::query::decisions;
use crate::store::batches::Batches;
use crate::store::copy::{Rows, cells};
use crate::store::script::sql;
use crate::store::stages::with_nested_loops;

const BATCH: i32 = 10_000;

/// Runs once profiles are written, and authorships are indexed by author.
pub async fn update(transaction: &Transaction<'_>, blocks: &Keys<String>) -> Result<()> {
    let about = |text| sql(text).bind("blocks", blocks.listed());
    about("DELETE FROM lotka.likely_splits WHERE $blocks IS NULL OR block = ANY ($blocks)").run(transaction).await?;
    let blank = Rows::of(transaction, "lotka.likely_splits").await?;
    let find = move |rows: &[Row]| rows.chunk_by(is_same_block).try_fold(blank.clone(), push);
    let namesakes = Batches::of(transaction, about(include_str!("likely_splits_namesakes.sql")), BATCH).await?;
    namesakes.map(is_same_block, find, async |mut rows| rows.send(transaction).await).await?;

    let (mut sides, mut articles, mut dois, mut named_blocks) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    let decided = decisions::about_authors(&decisions::all(transaction).await?);
    for (&number, split) in decided.iter().filter(|(_, decision)| decision.action == Action::Split) {
        for (at, one) in split.authorships().enumerate() {
            sides.push(if at < split.kept.len() { number } else { -number });
            articles.push(one.article.as_str());
            dois.push(one.doi.as_deref());
            named_blocks.push(one.key().block());
        }
    }
    let settled = about(include_str!("likely_splits_settled.sql")).bind("sides", sides).bind("articles", articles);
    let settled = settled.bind("dois", dois).bind("named_blocks", named_blocks);
    with_nested_loops(transaction, true, settled.run(transaction)).await.map(drop)
}

fn is_same_block(one: &Row, other: &Row) -> bool {
    one.get::<_, &str>(0) == other.get::<_, &str>(0)
}

fn push(mut found: Rows, rows: &[Row]) -> Result<Rows> {
    let (block, namesakes): (&str, Vec<Namesake>) = (rows[0].get(0), rows.iter().map(namesake).collect());
    let family = NameFacts::new(family_of(block), rows[0].get("initials"), false);
    for (larger, smaller) in likely_splits(&namesakes, family) {
        found.push(cells![
            block,
            author = namesakes[larger].author,
            other = namesakes[smaller].author,
            publications = rows[larger].get::<_, i32>("publications"),
            other_publications = rows[smaller].get::<_, i32>("publications"),
        ])?;
    }
    Ok(found)
}

fn namesake(row: &Row) -> Namesake<'_> {
    let name = Name { family: row.get("family"), given: row.get("given") };
    Namesake {
        author: row.get("author"),
        name: NameKey::of_listed(&name, row.get("classic_id")),
        coauthors: row.get("coauthor_keys"),
        organizations: row.get::<_, Option<_>>("organizations").unwrap_or_default(),
        top_journals: row.get::<_, Option<_>>("top_journals").unwrap_or_default(),
    }
}
