//! All of one article's references. Their texts are parsed from its records when they are asked for.

use std::collections::{HashMap, HashSet};

use sqlx::{FromRow, Row};

use super::articles;
use super::computed::Computed;
use super::references::citable::Citable;
use crate::domain::link::End;
use crate::domain::matching::{hashed_keys, matched_by};
use crate::domain::reference::Parsed;
use crate::domain::reference_list::ListedReference;
use crate::domain::work::{Reference, Scheme};
use crate::domain::{Versioned, fusion};
use crate::store::lane::aside;
use crate::store::statement::Statement;
use crate::store::{Reader, required};

const RECORDS: &str = "SELECT data_version, key, {article_bodies} AS bodies \
                       FROM lotka.warehouse, (SELECT {article_key} AS key OFFSET 0) a";

/// A node that the article cites, and the work that it stands for.
#[derive(FromRow)]
struct Cited {
    node: i64,
    work: i64,
    matched_by: Option<i32>,
    id: String,
    article_id: Option<String>,
    doi: Option<String>,
    year: Option<i32>,
    author: Option<String>,
    source: Option<String>,
    title: Option<String>,
}

impl Reader {
    /// `None` if there is no such article.
    pub async fn reference_list(&self, id: &str) -> sqlx::Result<Option<Computed<ListedReference>>> {
        let records = self.fetch(articles::naming(Statement::new(RECORDS), id)).await?.value;
        let Some(article) = records[0].try_get::<Option<i32>, _>("key")? else { return Ok(None) };
        let bodies: Vec<String> = records[0].try_get("bodies")?;

        let statement = Statement::new(include_str!("sql/cited_nodes.sql")).bind("article", i64::from(article));
        let Versioned { version, value: rows } = self.fetch(statement).await?;
        let cited = rows.iter().filter_map(|row| required(row, "node").transpose());
        let mut cited: Vec<Cited> = cited.map(|row| Cited::from_row(row?)).collect::<sqlx::Result<_>>()?;
        let articles = Citable::read(self, cited.iter().filter_map(|one| one.work.try_into().ok()).collect()).await?;
        let listed = aside(cited.len(), || {
            let articles: HashMap<i64, _> = articles.iter().map(|one| (one.key.into(), one)).collect();
            for one in &mut cited {
                if let Some(Parsed { author, source, .. }) = articles.get(&one.work).map(|article| article.parsed()) {
                    (one.author, one.source) = (said(author), said(source));
                }
            }
            fusion::of_stored(&bodies).map(|work| list(&work.references, &cited, bodies.len() > 1))
        });
        let listed = listed.map_err(|error| sqlx::Error::Decode(error.into()))?;
        Ok(Some(Computed::of(Versioned { version, value: () }, listed)))
    }
}

/// One source's list stays as it is, even if it names a work twice.
fn list(references: &[Reference], cited: &[Cited], is_merged: bool) -> Vec<ListedReference> {
    let by_node: HashMap<i64, &Cited> = cited.iter().map(|one| (one.node, one)).collect();
    let (mut listed, mut places) = (Vec::<ListedReference>::new(), HashMap::new());
    for reference in references {
        let parsed = reference.parse();
        let node = End::of(&reference.identifiers).map(|end| end.key).or_else(|| hashed_keys(&parsed).first().copied());
        let work = node.and_then(|node| by_node.get(&node).copied());
        let place = work.map_or(listed.len(), |work| *places.entry(work.work).or_insert(listed.len()));
        match listed.get_mut(place).filter(|_| is_merged) {
            Some(same) if same.text.is_none() => *same = described(place, reference, parsed, work),
            Some(_) => {}
            None => listed.push(described(listed.len(), reference, parsed, work)),
        }
    }
    let mut seen: HashSet<i64> = places.into_keys().collect();
    for work in cited.iter().filter(|one| seen.insert(one.work)) {
        listed.push(described(listed.len(), &Reference::default(), Parsed::default(), Some(work)));
    }
    listed
}

/// One with no text is described as its work is known.
fn described(place: usize, reference: &Reference, parsed: Parsed, work: Option<&Cited>) -> ListedReference {
    let known = work.filter(|_| reference.text.is_empty());
    let own_doi = reference.identifiers.iter().find(|one| one.0 == Scheme::Doi).map(|one| one.1.clone());
    let matched = work.filter(|work| work.article_id.is_some() || work.matched_by.is_some());
    ListedReference {
        position: place as i32 + 1,
        text: said(reference.text.clone()),
        author: said(parsed.author).or_else(|| known?.author.clone()),
        year: parsed.year.or_else(|| known?.year),
        source: said(parsed.source).or_else(|| known?.source.clone()),
        volume: said(parsed.volume),
        page: said(parsed.page),
        title: said(parsed.title).or_else(|| known?.title.clone()),
        doi: own_doi.or_else(|| work?.doi.clone()),
        id: work.map(|work| work.id.clone()),
        article_id: work.and_then(|work| work.article_id.clone()),
        matched_by: matched.map(|work| matched_by(work.matched_by)),
    }
}

fn said(text: String) -> Option<String> {
    Some(text).filter(|text| !text.is_empty())
}
