//! Fuses each cluster's records, and stages the result as `fused_articles`, `mentions` and links.

use std::collections::HashMap;

use anyhow::Result;
use serde_json::json;

use crate::domain::fusion::{self, Fused};
use crate::domain::name_key::NameKey;
use crate::domain::words::title_keys;
use crate::domain::work::{Scheme, Venue, Work};
use crate::load::bulk::{Batches, Table, Writer};
use crate::load::links::{self, Sorter};
use crate::load::steps::Steps;

const BATCH: i32 = 1000;

pub async fn stage(steps: &Steps<'_>, sorter: &mut Sorter) -> Result<()> {
    steps.progress.set_message("merging records");
    let transaction = steps.transaction;
    let (articles, mentions) =
        (Table::open(transaction, "fused_articles").await?, Table::open(transaction, "mentions").await?);
    let batches = Batches::of_works(transaction, include_str!("sql/cluster_bodies.sql"), BATCH).await?;
    while let Some(rows) = batches.next().await? {
        let (mut writer, mut works) = (articles.writer(transaction).await?, Vec::new());
        for row in &rows {
            let bodies = row.get::<_, Vec<Option<&str>>>("bodies").into_iter().flatten();
            let said: Vec<Work> = bodies.map(serde_json::from_str).collect::<Result<_, _>>()?;
            let abstracts = said.iter().map(|work| &work.summary).zip(row.get::<_, Vec<i32>>("records"));
            let longest =
                abstracts.filter(|(text, _)| !text.is_empty()).max_by_key(|&(text, _)| fusion::by_length(text));
            let (abstract_from, fused) = (longest.map(|(_, record)| record), fusion::fuse(said));
            write_article(&mut writer, (row.get("article"), row.get("id"), abstract_from), &fused).await?;
            links::state(sorter, row.get("article"), &fused.work)?;
            works.push((row.get("article"), fused.work));
        }
        writer.finish().await?;
        let mut writer = mentions.writer(transaction).await?;
        for (article, work) in &works {
            write_mentions(&mut writer, *article, work).await?;
        }
        writer.finish().await?;
    }
    Ok(())
}

fn given(text: &str) -> Option<&str> {
    (!text.is_empty()).then_some(text)
}

fn listed<T>(items: &[T]) -> Option<&[T]> {
    (!items.is_empty()).then_some(items)
}

async fn write_article(
    writer: &mut Writer,
    (key, id, abstract_from): (i32, &str, Option<i32>),
    Fused { work, citation_counts, reference_count }: &Fused,
) -> Result<()> {
    let dois: Vec<&str> = work.values(Scheme::Doi).collect();
    let others = work.identifiers.iter().filter(|one| one.0 != Scheme::Doi);
    let (schemes, values): (Vec<&str>, Vec<&str>) = others.map(|one| (one.0.name(), one.1.as_str())).unzip();
    let venue = Venue { abbreviation: String::new(), ..work.venue.clone() };
    let mut categories = work.categories.clone();
    categories.sort_unstable();
    let groups = work.groups.iter().map(|group| json!({"name": group.name, "after": group.after}));
    writer
        .row(&[
            &key,
            &id,
            &work.source.name(),
            &given(&work.title),
            &given(&work.title).map(title_keys),
            &listed(&dois),
            &work.year,
            &given(&work.kind),
            &work.citations,
            &work.stated_authors,
            &(work.authors.len() as i32),
            &(!work.byline_is_unordered && !work.authors.is_empty()),
            &categories,
            &schemes,
            &values,
            &work.year_is_derived,
            reference_count,
            &abstract_from,
            &(venue != Venue::default()).then(|| json!(venue).to_string()),
            &json!(citation_counts).to_string(),
            &groups.collect::<serde_json::Value>().to_string(),
            &work.keywords,
            &work.index_terms,
            &work.countries,
            &given(&work.publisher),
            &given(&work.publisher_id),
            &listed(&work.institutions),
        ])
        .await
}

async fn write_mentions(writer: &mut Writer, article: i32, work: &Work) -> Result<()> {
    let mut namesakes: HashMap<String, i32> = HashMap::new();
    for (place, one) in (1..).zip(&work.authors) {
        let block = NameKey::of_mention(one).block();
        let number = *namesakes.entry(block.clone()).and_modify(|number| *number += 1).or_insert(1);
        writer
            .row(&[
                &article,
                &place,
                &(!work.byline_is_unordered).then_some::<i32>(place),
                &block,
                &number,
                &one.name.family,
                &one.name.given,
                &given(&one.orcid),
                &listed(&one.source_ids),
                &given(&one.classic_id),
                &listed(&one.affiliations),
                &listed(&one.countries),
            ])
            .await?;
    }
    Ok(())
}
