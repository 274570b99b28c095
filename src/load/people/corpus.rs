//! Reads what the whole collection says about names and words.

use anyhow::Result;
use foldhash::HashMap;
use tokio_postgres::{Row, Transaction};

use super::name_of;
use crate::domain::name_key::NameKey;
use crate::identity::{Corpus, Survey};
use crate::load::bulk::Batches;

const BATCH: i32 = 20_000;
const PLACES: &str = "SELECT article, family, given, classic_id, affiliations FROM recorded_places";
const CLASSIC_AUTHORS: &str = "SELECT * FROM named_authors JOIN (SELECT coalesce(stated, author) AS key, array_agg(article) AS articles \
                               FROM lotka.authorships WHERE block IS NULL GROUP BY 1) listed USING (key)";
const ATTACHMENTS: &str = "SELECT node, work::integer FROM lotka.attachments WHERE work >= 0";
const REFERENCES: &str = "SELECT coalesce(work, key)::integer, cites FROM lotka.nodes \
                          LEFT JOIN lotka.attachments ON node = key WHERE cites IS NOT NULL AND coalesce(work, key) >= 0";

pub async fn read(transaction: &Transaction<'_>) -> Result<Corpus> {
    let rows = async |query| Batches::of(transaction, query, BATCH).await;
    let survey = rows(include_str!("sql/articles.sql")).await?.fold(Survey::default(), add_article).await?;
    let survey = rows(PLACES).await?.fold(survey, add_place).await?;
    let corpus = rows(CLASSIC_AUTHORS).await?.fold(survey, add_classic_author).await?.finish();

    let attach = |articles: &mut HashMap<i64, i32>, row: &Row| _ = articles.insert(row.get(0), row.get(1));
    let articles = rows(ATTACHMENTS).await?.fold(HashMap::default(), attach).await?;
    let (mut corpus, _) = rows(REFERENCES).await?.fold((corpus, articles), add_references).await?;
    corpus.index_citations();
    Ok(corpus)
}

fn add_article(survey: &mut Survey, row: &Row) {
    let words: Vec<&str> = row.get("words");
    survey.add_article(row.get("key"), row.get("name"), row.get("year"), row.get("journal"), &words);
}

fn vouched_name(row: &Row) -> NameKey {
    let (_, key) = name_of(row);
    row.get::<_, Option<&str>>("classic_id").map(|id| key.within_id(id)).unwrap_or(key)
}

fn add_place(survey: &mut Survey, row: &Row) {
    survey.add_places(&vouched_name(row), &[row.get("article")]);
    survey.add_affiliations(&row.get::<_, Option<Vec<&str>>>("affiliations").unwrap_or_default());
}

fn add_classic_author(survey: &mut Survey, row: &Row) {
    survey.add_places(&vouched_name(row), &row.get::<_, Vec<i32>>("articles"));
}

fn add_references((corpus, articles): &mut (Corpus, HashMap<i64, i32>), row: &Row) {
    let article_of = |node: i64| if node >= 0 { Some(node as i32) } else { articles.get(&node).copied() };
    for cited in row.get::<_, Vec<i64>>(1).into_iter().filter_map(article_of) {
        corpus.add_citation(row.get(0), cited);
    }
}
