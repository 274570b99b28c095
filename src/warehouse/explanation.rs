//! Why an author's articles are together.

use anyhow::Result;
use tokio_postgres::Transaction;

use super::decisions;
use super::statement::with_definitions;
use crate::model::explanation::{ExplainedArticle, Explanation};
use crate::model::identity::{Identified, Identity};

const AUTHOR: &str = "SELECT p.name, who.*, ARRAY(SELECT id FROM lotka.redirects WHERE kind = 'author' AND target = p.id) AS former_ids \
                      FROM lotka.profiles p, LATERAL ({identified}) who WHERE p.author = $1";

pub async fn of(transaction: &Transaction<'_>, id: &str) -> Result<Explanation> {
    let key = decisions::author_key(transaction, id).await?;
    let author = transaction.query_one(&with_definitions(AUTHOR), &[&key]).await?;
    let basis = serde_json::from_value(author.get::<_, &str>("basis").into())?;
    let identity = Identity { basis, namesakes: author.get("namesakes") };

    let rows = transaction.query(&with_definitions(include_str!("sql/explanation.sql")), &[&key]).await?;
    let articles = rows.iter().map(|row| {
        let shares = serde_json::from_str(row.get("shares"))?;
        let (id, title, year, listed_as) = (row.get("id"), row.get("title"), row.get("year"), row.get("listed_as"));
        Ok(ExplainedArticle { id, title, year, listed_as, shares })
    });

    let former_ids: Vec<&str> = author.get("former_ids");
    let is_theirs = |one: &str| one == id || former_ids.contains(&one);
    let mut decisions = decisions::all(transaction).await?;
    decisions.retain(|_, decision| is_theirs(&decision.author) || is_theirs(&decision.other));
    Ok(Explanation {
        id: id.to_owned(),
        name: author.get("name"),
        identified: Identified { orcid: author.get("orcid"), name_variants: author.get("name_variants"), identity },
        decisions: decisions.iter().map(|(&number, decision)| decision.summary(number)).collect(),
        articles: articles.collect::<Result<_>>()?,
    })
}
