//! What the classic tables say of an article that is merged with other sources.

use anyhow::Result;
use tokio_postgres::Transaction;

use super::entities::ARTICLE_COLUMNS;
use crate::store::script::{Script, sql};
use crate::store::template::Template;

/// Copies these articles as they stand, unless they have originals already.
pub async fn keep(transaction: &Transaction<'_>, articles: &[i32]) -> Result<()> {
    // The first is `source`.
    let columns = Template::each("{name}", ARTICLE_COLUMNS[1..].iter().copied());
    let keep = sql(include_str!("keep_originals.sql")).fill("columns", columns);
    keep.bind("articles", articles).run(transaction).await.map(drop)
}

/// For each of these articles, its `id`, a `serial` number and `bodies`: its original as a `Work`, alone in an array.
pub fn as_works(articles: &[i32]) -> Script<'_> {
    sql(include_str!("as_works.sql")).bind("articles", articles)
}
