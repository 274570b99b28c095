//! The main path through the citations among the articles of a scope.

use foldhash::HashMap;

use crate::domain::statistics::references::{MainPathStep, MainPathSummary};
use crate::network::main_path;
use crate::query::computed::Computed;
use crate::query::references::citable::Citable;
use crate::query::selection::Selection;

/// For each number that the reference lists hold, which may be an article or a link.
const BYTES_FOR_A_BYTE_OF_LISTS: usize = 8;

pub async fn of(selection: &Selection) -> sqlx::Result<Computed<MainPathStep, MainPathSummary>> {
    let lists = selection.engine.references.lists(&selection.collection).await?;
    let work = |selection: &Selection| {
        let (articles, columns) = (selection.articles(), selection.columns());
        let made_by = |citing: u32| lists.among(citing, articles).map(move |cited| [citing, cited]);
        let citations: Vec<[u32; 2]> = articles.0.ones().flat_map(|key| made_by(key as u32)).collect();
        let years: Vec<_> = (0..columns.citations.len() as u32).map(|key| columns.year(key)).collect();
        let path = main_path::find(&years, &citations);

        let first = path.steps.first().map(|step| (step.0, None));
        let later = path.steps.iter().map(|&(_, citing, count, share)| (citing, Some((count, share))));
        let steps: Vec<_> = first.into_iter().chain(later).collect();
        let mut local: HashMap<u32, i64> = steps.iter().map(|step| (step.0, 0)).collect();
        citations.iter().for_each(|[_, cited]| local.get_mut(cited).into_iter().for_each(|count| *count += 1));
        let summary = MainPathSummary {
            articles: articles.count() as i64,
            citation_links: citations.len() as i64,
            broken_citations: path.broken_citations as i64,
        };
        (steps, local, summary)
    };
    let (steps, local, summary) = selection.compute(BYTES_FOR_A_BYTE_OF_LISTS * lists.bytes(), work).await?;

    let articles = Citable::read(&selection.engine.reader, steps.iter().map(|step| step.0 as i32).collect()).await?;
    let mut articles: HashMap<u32, Citable> = articles.into_iter().map(|one| (one.key as u32, one)).collect();
    let item = |(step, (key, weights)): (i64, (u32, Option<(f64, f64)>))| {
        let (article, (search_path_count, path_share)) = (articles.remove(&key)?, weights.unzip());
        let first_author = Some(article.parsed().author).filter(|name| !name.is_empty());
        let Citable { id, title, year, .. } = article;
        let (citations, local_citations) = (selection.columns().citations[key as usize].into(), local[&key]);
        Some(MainPathStep {
            step,
            id,
            title,
            first_author,
            year,
            citations,
            local_citations,
            search_path_count,
            path_share,
        })
    };
    Ok(Computed::of(selection.versioned(summary), (1..).zip(steps).filter_map(item).collect()))
}
