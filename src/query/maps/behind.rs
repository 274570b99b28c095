//! The articles behind a node, a link or a community of a map.

use std::sync::Arc;

use foldhash::HashSet;
use sqlx::Row;

use super::clustered::Clustered;
use super::rows::Incidence;
use super::units::{Material, Units, reserving_terms};
use crate::domain::article_set::ArticleSet;
use crate::domain::map::{MapKind, MapQuestion};
use crate::query::selection::{BYTES_FOR_A_UNIT, Selection};
use crate::store::statement::Statement;
use crate::store::versions_read;

const NUMBER: &str = "SELECT data_version, ({number}) AS number FROM lotka.warehouse";

/// The articles of one node, or with two those that make their link. No cut of the map bears on either. `Err` is an id
/// that nothing has.
pub async fn nodes<'a>(
    selection: &Selection,
    question: MapQuestion,
    ids: &'a [String],
) -> sqlx::Result<Result<Arc<ArticleSet>, &'a str>> {
    let selection = &reserving_terms(selection, question, 0).await?;
    let (material, mut numbers) = (Material::of(selection, question).await?, Vec::new());
    let bytes = BYTES_FOR_A_UNIT * (material.units.size(selection) + selection.articles().count());
    for id in ids {
        let Some(number) = number_of(selection, &material.units, id).await? else { return Ok(Err(id)) };
        numbers.push(number);
    }
    let work = |selection: &Selection| {
        let incidence = Incidence::of(selection, &material, &numbers);
        let keys = match numbers.len() {
            1 => incidence.articles.iter().map(|article| article.key).collect(),
            _ => linking(selection, &material, &incidence),
        };
        Ok(set_of(selection, keys))
    };
    selection.compute(bytes, work).await
}

/// Of the link from node 0 to node 1.
fn linking(selection: &Selection, material: &Material, incidence: &Incidence) -> Vec<u32> {
    let having =
        |node: u32| incidence.linking().filter(move |(_, nodes)| nodes.contains(&node)).map(|(article, _)| article.key);
    match material.question.kind {
        MapKind::Coauthorship | MapKind::Cooccurrence | MapKind::Cocitation => {
            incidence.linking().filter(|(_, nodes)| nodes.len() == 2).map(|(article, _)| article.key).collect()
        }
        MapKind::Coupling => {
            let cited = [0, 1].map(|node| having(node).flat_map(|key| material.lists.of(key)).collect::<HashSet<_>>());
            let cites_shared =
                |&key: &u32| material.lists.of(key).iter().any(|work| cited.iter().all(|by| by.contains(work)));
            having(0).chain(having(1)).filter(cites_shared).collect()
        }
        MapKind::Citation => {
            let citations = incidence.citations(selection, material);
            let onward = citations.filter(|[(_, citing), (_, cited)]| citing.contains(&0) && cited.contains(&1));
            onward.flat_map(|ends| ends.map(|(article, _)| article.key)).collect()
        }
    }
}

/// Those that any of its nodes occurs in. `Err` is the number of communities, if this is none of them.
pub async fn community(
    selection: &Selection,
    question: MapQuestion,
    community: usize,
) -> sqlx::Result<Result<Arc<ArticleSet>, usize>> {
    // So that each page need not cluster the map again.
    let (key, sets) = (format!("{} {question:?} {community}", selection.key()), &selection.engine.sets);
    if let Some(articles) = sets.get(&key).await {
        return Ok(Ok(articles));
    }
    let found = Clustered::then(selection, question, |selection, map| {
        let communities = &map.clustering.communities;
        let nodes = (0..communities.len()).filter(|&node| communities[node] == community);
        let count = communities.iter().max().map_or(0, |last| last + 1);
        if community < count { Ok(set_of(selection, nodes.flat_map(|node| map.articles_of(node)))) } else { Err(count) }
    });
    let found = found.await?;
    if let Ok(articles) = &found
        && versions_read::are_one_so_far()
    {
        sets.insert(key, articles.clone()).await;
    }
    Ok(found)
}

fn set_of(selection: &Selection, keys: impl IntoIterator<Item = u32>) -> Arc<ArticleSet> {
    let mut articles = selection.columns().no_articles();
    articles.0.extend(keys.into_iter().map(|key| key as usize));
    Arc::new(articles)
}

async fn number_of(selection: &Selection, units: &Units, id: &str) -> sqlx::Result<Option<u32>> {
    let (number, id) = match units {
        Units::Authors => ("SELECT author FROM lotka.profiles WHERE id = $id", id),
        Units::Articles => ("SELECT key FROM lotka.articles WHERE id = $id", id.strip_prefix("article:").unwrap_or(id)),
        _ => {
            let is_it = |selection: &Selection, number| !id.is_empty() && units.id(selection, number) == Some(id);
            let find =
                |selection: &Selection| (0..units.size(selection) as u32).find(|&number| is_it(selection, number));
            return selection.compute(0, find).await;
        }
    };
    let rows = selection.engine.reader.fetch(Statement::new(NUMBER).fill("number", number).bind("id", id)).await?.value;
    Ok(rows[0].try_get::<Option<i32>, _>("number")?.map(|number| number as u32))
}
