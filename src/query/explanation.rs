//! Why an author's articles are together.

use std::collections::HashMap;

use anyhow::Result;
use tokio_postgres::Transaction;

use super::decisions;
use crate::domain::decision::Authorship;
use crate::domain::explanation::{ExplainedArticle, Explanation};
use crate::domain::identity::Identity;
use crate::domain::name::Name;
use crate::domain::name_key::NameKey;
use crate::domain::words::STOP_WORDS;
use crate::store::script::sql;

/// As `words::is_telling`.
const IS_TELLING: &str = "length(word) > 1 AND word ~ '[a-z]' AND word <> ALL (string_to_array($stop_words, ' '))";
const AUTHOR: &str = "SELECT p.name, who.*, split::text AS split_text FROM lotka.profiles p, LATERAL ({identified}) who WHERE p.author = $author";

pub async fn of(transaction: &Transaction<'_>, id: &str) -> Result<Explanation> {
    let key = decisions::author_key(transaction, id).await?;
    let author = sql(AUTHOR).bind("author", key).row(transaction).await?;
    let basis = serde_json::from_value(author.get::<_, &str>("basis").into())?;
    let split = author.get::<_, Option<&str>>("split_text").map(serde_json::from_str).transpose()?;
    let identity =
        Identity { basis, namesakes: author.get("namesakes"), lumping_risk: author.get("lumping_risk"), split };

    let rows = sql(include_str!("sql/explanation.sql")).fill("is_telling", IS_TELLING);
    let rows = rows.bind("author", key).bind("stop_words", STOP_WORDS).run(transaction).await?;
    let articles = rows.iter().map(|row| {
        let shares = serde_json::from_str(row.get("shares"))?;
        let (id, title, year, listed_as) = (row.get("id"), row.get("title"), row.get("year"), row.get("listed_as"));
        Ok(ExplainedArticle { id, title, year, listed_as, shares })
    });

    // By their authorships, since a decision from elsewhere may know them by another id.
    let mut listed: HashMap<&str, NameKey> = HashMap::new();
    for row in &rows {
        let key =
            NameKey::of_listed(&Name { family: row.get("family"), given: row.get("given") }, row.get("classic_id"));
        listed.extend(
            [row.get("id"), row.get("doi")].into_iter().flat_map(|name: Option<&str>| Some((name?, key.clone()))),
        );
    }
    let is_theirs = |named: &Authorship| {
        let key = listed.get(&*named.article).or_else(|| listed.get(named.doi.as_deref()?));
        key.is_some_and(|key| key.agrees(&named.key()))
    };
    let mut decisions = decisions::about_authors(&decisions::all(transaction).await?);
    decisions.retain(|_, decision| decision.authorships().any(is_theirs));
    Ok(Explanation {
        id: id.to_owned(),
        name: author.get("name"),
        orcid: author.get("orcid"),
        name_variants: author.get("name_variants"),
        identity,
        decisions: decisions.iter().map(|(&number, decision)| decision.summary(number)).collect(),
        articles: articles.collect::<Result<_>>()?,
    })
}
