//! Fuses each cluster's records, and sends on what the article says: to `fused_articles`, its details, its byline, its
//! addresses and its links.

use std::collections::BTreeSet;

use anyhow::Result;
use rayon::prelude::*;
use tokio_postgres::{Row, Transaction};

use crate::domain::article::Details;
use crate::domain::fusion::{self, Fused};
use crate::domain::language;
use crate::domain::record::Origin;
use crate::domain::words::title_keys;
use crate::domain::work::{Scheme, Venue, Work};
use crate::load::links::Links;
use crate::load::links::stated::Stated;
use crate::load::organizations::addresses::{ArticleAddresses, NewAddresses};
use crate::load::people::bylines::{self, Bylines};
use crate::store::batches::Batches;
use crate::store::copy::{Rows, cells, send_all, unless_empty};
use crate::store::script::sql;

const BATCH: i32 = 1000;

struct Article {
    key: i32,
    fused: Fused,
    addresses: ArticleAddresses,
    stated: Stated,
    /// The record that has its abstract.
    abstract_from: Option<i32>,
}

/// Gives each category's id with each name that these articles have for it.
pub async fn write(
    transaction: &Transaction<'_>,
    bylines: &mut Bylines,
    addresses: &mut NewAddresses,
    links: &mut Links,
) -> Result<BTreeSet<(String, String)>> {
    let mut names = BTreeSet::new();
    let blank = [
        Rows::of(transaction, "fused_articles").await?,
        Rows::of(transaction, "lotka.article_details").await?,
        bylines.rows(transaction).await?,
        addresses.rows(transaction).await?,
    ];
    let work = move |clusters: &[Row]| {
        let fused: Vec<Article> = clusters.par_iter().map(fuse).collect::<Result<_>>()?;
        let [mut articles, mut details, mut mentions, mut addresses] = blank.clone();
        for (article, cluster) in fused.iter().zip(clusters) {
            article.push(cluster.get("id"), &mut articles, &mut details)?;
            bylines::push(&mut mentions, article.key, &article.fused.work, &article.addresses.of_authors)?;
            article.addresses.push(&mut addresses)?;
        }
        Ok(([articles, details, mentions, addresses], fused))
    };
    let store = async |(rows, fused): ([Rows; 4], Vec<Article>)| {
        fused.iter().try_for_each(|article| links.add_stated(&article.stated))?;
        names.extend(fused.into_iter().flat_map(|article| article.fused.work.category_names));
        send_all(transaction, rows).await
    };
    let clusters = Batches::of_works(transaction, sql(include_str!("cluster_bodies.sql")), BATCH).await?;
    clusters.map(|_, _| false, work, store).await?;
    Ok(names)
}

fn fuse(cluster: &Row) -> Result<Article> {
    let bodies = cluster.get::<_, Vec<Option<&str>>>("bodies").into_iter().flatten();
    let said: Vec<Work> = bodies.map(Work::from_stored).collect::<Result<_, _>>()?;
    let abstracts = said.iter().map(|work| &work.summary).zip(cluster.get::<_, Vec<i32>>("records"));
    let longest = abstracts.filter(|(text, _)| !text.is_empty()).max_by_key(|&(text, _)| fusion::by_length(text));
    let abstract_from = longest.map(|(_, record)| record);
    let (key, fused) = (cluster.get("article"), fusion::fuse(said));
    let (addresses, stated) = (ArticleAddresses::of(&fused), Stated::by(key, &fused.work)?);
    Ok(Article { key, fused, addresses, stated, abstract_from })
}

impl Article {
    fn push(&self, id: &str, articles: &mut Rows, details: &mut Rows) -> Result<()> {
        let Self { key, fused: fused @ Fused { work, .. }, abstract_from, addresses, stated } = self;
        let addresses = unless_empty(&addresses.keys);
        let dois: Vec<&str> = work.values(Scheme::Doi).collect();
        let others = work.identifiers.iter().filter(|one| one.0 != Scheme::Doi);
        let (schemes, values): (Vec<&str>, Vec<&str>) = others.map(|one| (one.0.name(), one.1.as_str())).unzip();
        let venue = Venue { abbreviation: String::new(), ..work.venue.clone() };
        let venue = unless_empty(&venue).map(serde_json::to_string).transpose()?;
        let mut categories = work.categories.clone();
        categories.sort_unstable();
        articles.push(cells![
            key, id, categories, schemes, values, venue,
            source = if work.synthetic { Origin::Synthetic.name() } else { work.source.name() },
            title = unless_empty(&work.title),
            words = unless_empty(&work.title).map(|title| title_keys(title)),
            dois = unless_empty(&dois),
            year = work.year,
            type = unless_empty(&work.kind),
            genre = work.genre.map(|genre| genre.name()),
            retracted = work.retracted.then_some(true),
            language = language::code(&work.language),
            open_access = work.open_access,
            container = unless_empty(&work.container),
            stated_references = work.stated_references,
            reported_citations = work.citations,
            stated_authors = work.stated_authors,
            listed_authors = work.authors.len() as i32,
            byline_ordered = !work.byline_is_unordered && !work.authors.is_empty(),
        ])?;
        details.push(
            cells![article = key, abstract_from, venue, addresses, reference_keys = stated.own_keys]
                .into_iter()
                .chain(Details::of(fused).columns()),
        )
    }
}
