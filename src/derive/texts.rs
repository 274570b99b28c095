//! Writes `lotka.article_texts`, in which the filter `text` is looked up.

use anyhow::Result;
use rayon::prelude::*;
use serde::Deserialize;
use tokio_postgres::{Row, Transaction};

use super::change_set::Keys;
use crate::domain::words;
use crate::store::batches::Batches;
use crate::store::copy::{Rows, cells};
use crate::store::script::sql;

const BATCH: i32 = 2000;
const WITHDRAW: &str = "DELETE FROM lotka.article_texts WHERE $articles IS NULL OR article = ANY ($articles)";
const TEXTS: &str = "SELECT key, title, coalesce(keywords || index_terms, '{}') AS keywords, \
                            (SELECT body FROM lotka.record_bodies WHERE record = abstract_from) \
                     FROM lotka.articles LEFT JOIN lotka.article_details ON article = key \
                     WHERE $articles IS NULL OR key = ANY ($articles)";

/// All that is needed of a stored `Work`.
#[derive(Deserialize)]
struct Body {
    #[serde(default)]
    r#abstract: String,
}

pub async fn update(transaction: &Transaction<'_>, articles: &Keys) -> Result<()> {
    if articles.is_empty() {
        return Ok(());
    }
    let about = |text| sql(text).bind("articles", articles.listed());
    about(WITHDRAW).run(transaction).await?;
    let blank = Rows::of(transaction, "lotka.article_texts").await?;
    let work = move |articles: &[Row]| {
        let (texts, mut rows) = (articles.par_iter().map(folded).collect::<Result<Vec<_>>>()?, blank.clone());
        for (article, words) in articles.iter().zip(texts) {
            rows.push(cells![words, article = article.get::<_, i32>("key")])?;
        }
        Ok(rows)
    };
    let batches = Batches::of_works(transaction, about(TEXTS), BATCH).await?;
    batches.map(|_, _| false, work, async |mut rows: Rows| rows.send(transaction).await).await
}

fn folded(article: &Row) -> Result<String> {
    let body: Option<Body> = article.get::<_, Option<&str>>("body").map(serde_json::from_str).transpose()?;
    let (title, keywords): (Option<&str>, Vec<&str>) = (article.get("title"), article.get("keywords"));
    let texts = title.into_iter().chain(body.as_ref().map(|body| &*body.r#abstract)).chain(keywords);
    Ok(texts.map(|text| words::of_text(text).join(" ")).collect::<Vec<_>>().join(" | "))
}
