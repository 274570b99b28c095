//! Brings all that is derived from the stored facts up to date, at a cost in proportion to the `ChangeSet`.

mod article_columns;
pub mod change_set;
mod d_index;
mod entries;
mod family_names;
mod likely_splits;
mod link_counts;
mod lookups;
mod lumping;
mod profiles;
mod ranks;
mod texts;
mod totals;
mod world_authors;

use anyhow::Result;
use tokio_postgres::Transaction;

use crate::figures::Metric;
use crate::store::CHANGE_CHANNEL;
use crate::store::script::sql;
use crate::store::stages::{Stages, with_nested_loops};
use crate::store::template::Template;
use change_set::{ChangeSet, Keys};

const INDEX_OF_METRIC: &str =
    "CREATE INDEX IF NOT EXISTS profiles_by_{name} ON lotka.profiles (((-{name})::float8), id);\n";

/// Makes the rebuild that follows several times quicker. It blocks readers until then, so it is only for an upgrade.
pub async fn clear_profiles(transaction: &Transaction<'_>) -> Result<()> {
    // The S-index has a partial index, which a migration made.
    let names = indexed_metrics().filter(|name| *name != Metric::SIndex.name()).chain(["id", "words"]);
    let indexes = Template::each("lotka.profiles_by_{name}", names);
    sql("TRUNCATE lotka.profiles;\nDROP INDEX IF EXISTS {indexes}")
        .fill("indexes", indexes)
        .run(transaction)
        .await
        .map(drop)
}

fn indexed_metrics() -> impl Iterator<Item = &'static str> {
    Metric::ALL.into_iter().filter(|metric| metric.is_column()).map(Metric::name)
}

/// Says whether anything changed. Only then is there a new data version.
pub async fn update(stages: Stages<'_>, mut changes: ChangeSet) -> Result<bool> {
    let transaction = stages.transaction;
    stages.run("applying enrichment", lookups::apply(transaction, &mut changes)).await?;
    if changes.is_empty() {
        return Ok(false);
    }
    let recounted = stages.run("counting links", link_counts::update(transaction, &mut changes)).await?;
    let datasets = stages.run("computing the d-index", d_index::update(transaction, &mut changes, &recounted)).await?;

    let articles = changes.articles_and_bylines().union(&recounted);
    let packed = articles.union(&datasets);
    let packing = with_nested_loops(transaction, true, article_columns::update(transaction, &packed));
    let counted = stages.run("packing article columns", packing).await?;
    stages.run("totalling", totals::update_for_articles(transaction, &counted, &mut changes)).await?;

    let mut authors = profiles::affected(transaction, &changes).await?;
    stages.run("counting family names", family_names::update(transaction, &mut authors)).await?;
    let mut counts = ranks::Counts::default();
    let withdrawing = async {
        totals::count_authors(transaction, &authors, -1).await?;
        counts.withdraw(transaction, &authors).await
    };
    stages.run("withdrawing old figures", withdrawing).await?;
    let profiling = with_nested_loops(transaction, true, profiles::update(transaction, &authors));
    let (author_ids, blocks) = stages.run("computing author figures", profiling).await?;
    stages.run("totalling", totals::count_authors(transaction, &authors, 1)).await?;
    stages.run("ranking", counts.update(transaction, &authors)).await?;

    let [titles, names] =
        [&changes.articles, &changes.authors].map(|keys| keys.listed().filter(|_| !changes.is_replacement));
    let words = sql(include_str!("words.sql")).bind("articles", titles).bind("authors", names);
    stages.run("listing words", words.run(transaction)).await?;
    stages
        .run("indexing texts", with_nested_loops(transaction, true, texts::update(transaction, &changes.articles)))
        .await?;
    if changes.is_everything() {
        let of_metrics =
            Template::join(indexed_metrics().map(|name| Template::new(INDEX_OF_METRIC).fill("name", name)), "");
        stages.run("indexing", sql(of_metrics.append(include_str!("indexes.sql"))).run(transaction)).await?;
    }
    stages.run("finding likely splits", likely_splits::update(transaction, &blocks)).await?;
    let sought = if changes.has_new_world { &Keys::All } else { &authors };
    stages.run("finding the world's authors", world_authors::update(transaction, sought)).await?;

    let removed: Vec<&str> = changes.removed_articles.iter().map(|(_, id)| id.as_str()).collect();
    let publish = sql(include_str!("publish.sql"))
        .bind("articles", articles.listed())
        .bind("removed_articles", removed)
        .bind("authors", author_ids)
        .bind("journals", changes.journals.listed())
        .bind("categories", changes.categories.listed())
        .bind("organizations", changes.organizations.listed())
        .bind("channel", CHANGE_CHANNEL);
    stages.run("publishing", publish.run(transaction)).await?;
    Ok(true)
}
