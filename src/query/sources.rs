//! The remembered loads, and how they overlap.

use std::cmp::Reverse;

use foldhash::HashMap;
use indexmap::IndexSet;
use sqlx::Row;

use super::selection::Selection;
use super::source_rows::{self, StoredSource};
use crate::domain::Versioned;
use crate::domain::field::Field;
use crate::domain::scope::Scope;
use crate::domain::source::{Combination, LoadedFile, LoadedSource, Overlap, SourceCounts};
use crate::store::Reader;
use crate::store::statement::Statement;

const REPORT: &str =
    "SELECT data_version, (SELECT report FROM lotka.sources WHERE id::text = $id) FROM lotka.warehouse";

/// The oldest first. Its scope has no bearing.
pub async fn all(selection: &Selection) -> sqlx::Result<Versioned<Vec<LoadedSource>>> {
    let whole = Selection::of_everything(&selection.engine).await?;
    let stored = source_rows::all(&selection.engine.reader).await?;
    let combinations = combinations(&whole, &stored).await?;
    let counted = |source: StoredSource| {
        let own = combinations.iter().filter(|one| one.sources.contains(&source.id));
        let articles = own.clone().map(|one| one.articles).sum();
        let formats: IndexSet<&String> = source.files.iter().map(|file| &file.format).collect();
        LoadedSource {
            only_here: own.filter(|one| one.sources.len() == 1).map(|one| one.articles).sum(),
            identified: source.identified as u64,
            left_out: (source.identified - source.records) as u64,
            duplicates: (source.records as u64).saturating_sub(articles),
            links: source.links as u64,
            formats: formats.into_iter().cloned().collect(),
            articles,
            id: source.id,
            name: source.name,
            loaded_at: source.loaded_at,
            files: source.files.0,
        }
    };
    Ok(whole.versioned(stored.into_iter().map(counted).collect()))
}

/// As `lotka load --json` printed it, if it is remembered.
pub async fn report(reader: &Reader, id: &str) -> sqlx::Result<Option<serde_json::Value>> {
    reader.fetch(Statement::new(REPORT).bind("id", id)).await?.value[0].try_get("report")
}

pub async fn overlap(selection: &Selection) -> sqlx::Result<Versioned<Overlap>> {
    let mut stored = source_rows::all(&selection.engine.reader).await?;
    stored.retain(|source| source.identified > 0);
    let combinations = combinations(selection, &stored).await?;
    // A folder that is loaded again, with one more file or another filter, must not have its files identified twice.
    let mut least_left_out = HashMap::default();
    for (mark, file) in stored.iter().flat_map(marked_files) {
        least_left_out.entry(mark).and_modify(|least| *least = file.left_out.min(*least)).or_insert(file.left_out);
    }
    let mut sources = Vec::new();
    for source in &stored {
        let (mut identified, mut left_out) = (source.identified as u64, (source.identified - source.records) as u64);
        for (mark, file) in marked_files(source) {
            left_out -= file.left_out;
            match least_left_out.get(&mark) {
                Some(least) => left_out += least,
                None => identified -= file.identified,
            }
        }
        marked_files(source).for_each(|(mark, _)| _ = least_left_out.remove(&mark));
        sources.push(SourceCounts {
            id: source.id.clone(),
            name: source.name.clone(),
            identified,
            left_out,
            included: combinations.iter().filter(|one| one.sources.contains(&source.id)).map(|one| one.articles).sum(),
        });
    }
    let (identified, left_out) = sources.iter().fold((0, 0), |sum, one| (sum.0 + one.identified, sum.1 + one.left_out));
    let [articles, included] = [&selection.columns().all, selection.articles()].map(|set| set.count() as u64);
    Ok(selection.versioned(Overlap {
        identified,
        left_out,
        duplicates: (identified - left_out).saturating_sub(articles),
        articles,
        excluded: articles - included,
        included,
        sources,
        combinations,
        scope: selection.scope.if_given(),
    }))
}

/// The sheets of a workbook share its hash.
fn marked_files(source: &StoredSource) -> impl Iterator<Item = ((&str, u64), &LoadedFile)> {
    source.files.iter().filter_map(|file| Some(((file.sha256.as_deref()?, file.identified), file)))
}

/// Of the articles in scope. Each source's articles are a scope too, and so are kept from one request to the next.
async fn combinations(selection: &Selection, sources: &[StoredSource]) -> sqlx::Result<Vec<Combination>> {
    let mut found = vec![Combination { sources: Vec::new(), articles: 0 }];
    let mut places = vec![0_u32; selection.articles().0.len()];
    for source in sources.iter().filter(|source| source.records > 0) {
        let scope = Scope { required: [(Field::Source, [source.id.clone()].into())].into(), ..Scope::default() };
        let own = selection.clone().within(scope).await?;
        let divide = |selection: &Selection| {
            let mut with_this: HashMap<u32, u32> = HashMap::default();
            for key in own.articles().0.intersection(&selection.articles().0) {
                let before = places[key];
                places[key] = *with_this.entry(before).or_insert_with(|| {
                    let sources = [&found[before as usize].sources[..], std::slice::from_ref(&source.id)].concat();
                    found.push(Combination { sources, articles: 0 });
                    found.len() as u32 - 1
                });
            }
        };
        selection.compute(0, divide).await?;
    }
    places.into_iter().for_each(|place| found[place as usize].articles += 1);
    found.retain(|one| one.articles > 0 && !one.sources.is_empty());
    found.sort_by_key(|one| Reverse(one.articles));
    Ok(found)
}
