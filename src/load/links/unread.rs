//! Reads the references of the articles that an earlier version of Lotka stored.

use anyhow::Result;
use rayon::prelude::*;
use tokio_postgres::{Row, Transaction};

use super::stated::Stated;
use crate::domain::fusion;
use crate::store::batches::Batches;
use crate::store::script::sql;

const BATCH: i32 = 1000;
const UNREAD: &str = "SELECT key, {article_bodies} AS bodies \
                      FROM (SELECT article AS key FROM lotka.article_details WHERE reference_keys IS NULL) a";
const MARK: &str = "UPDATE lotka.article_details SET reference_keys = ($keys)[array_position($articles, article)] \
                    WHERE article = ANY ($articles)";

/// Gives their keys.
pub async fn read(tx: &Transaction<'_>, mut take: impl FnMut(&Stated) -> Result<()>) -> Result<Vec<i32>> {
    let mut read = Vec::new();
    let store = async |batch: Vec<Stated>| {
        batch.iter().try_for_each(&mut take)?;
        let (articles, keys): (Vec<i32>, Vec<Vec<u8>>) =
            batch.into_iter().map(|one| (one.article, one.own_keys)).unzip();
        read.extend(&articles);
        if !articles.is_empty() {
            sql(MARK).bind("articles", articles).bind("keys", keys).run(tx).await?;
        }
        Ok(())
    };
    let articles = Batches::of_works(tx, sql(UNREAD), BATCH).await?;
    articles.map(|_, _| false, |rows| rows.par_iter().map(stated).collect(), store).await?;
    Ok(read)
}

fn stated(article: &Row) -> Result<Stated> {
    let bodies: Vec<&str> = article.get("bodies");
    Stated::by(article.get("key"), &fusion::of_stored(&bodies)?)
}
