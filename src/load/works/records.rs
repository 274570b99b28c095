//! A work as a row of `staged_records`.

use anyhow::Result;

use crate::domain::article::DATASET;
use crate::domain::name_key::NameKey;
use crate::domain::work::{ARXIV_DOI, Identifier, Scheme, Work};
use crate::domain::{fusion, words};
use crate::load::bulk::{Batches, Table, Writer};
use crate::load::steps::Steps;

/// The hash of a text `key`, with its kind kept as the first hex digit.
pub const HASHED_KEY: &str = "('x' || left(key, 1) || left(md5(key), 15))::bit(64)::bigint";
const BATCH: i32 = 500;
/// More authors than this say nothing more about whether two records are one work.
const MAX_LEADS: usize = 50;

/// What a key is of, in the order in which keys are trusted. sql/adopt_classic.sql has these numbers too.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Kind {
    /// The id that the record would give an article, which two articles cannot share.
    Id = 0,
    Pmid = 1,
    Arxiv = 2,
    Other = 3,
    Doi = 4,
    Title = 5,
}

impl Kind {
    pub fn is_that_of(self, hashed_key: i64) -> bool {
        hashed_key >> 60 == self as i64
    }
}

fn keys(work: &Work, id: &str) -> Vec<String> {
    let of_identifier = |identifier: &Identifier| {
        let kind = match identifier {
            Identifier(Scheme::Local, _) => return None,
            Identifier(Scheme::Doi, doi) if doi.starts_with(ARXIV_DOI) => return None,
            Identifier(Scheme::Doi, _) => Kind::Doi,
            Identifier(Scheme::Pmid, _) => Kind::Pmid,
            Identifier(Scheme::Arxiv, _) => Kind::Arxiv,
            _ => Kind::Other,
        };
        Some(format!("{}{identifier}", kind as u8))
    };
    // Its words as a set, which is how `articles.words` has those of a classic article.
    let title = words::title_keys(&work.title);
    let mut title: Vec<&str> = title.split_whitespace().collect();
    title.sort_unstable();
    title.dedup();
    // A dataset often has the title, year and first author of the paper that describes it.
    let title =
        (!title.is_empty() && work.kind != DATASET).then(|| format!("{}{}", Kind::Title as u8, title.join(" ")));
    work.identifiers.iter().filter_map(of_identifier).chain(title).chain([format!("{}{id}", Kind::Id as u8)]).collect()
}

/// `place` is its file, its line, and its number in the load.
pub async fn stage(writer: &mut Writer, place: (Option<i32>, i64, i64), work: &Work) -> Result<()> {
    stage_as(writer, place, &work.id(), work).await
}

async fn stage_as(
    writer: &mut Writer,
    (file, line, serial): (Option<i32>, i64, i64),
    id: &str,
    work: &Work,
) -> Result<()> {
    // A record with no id from its source may well be one that has, or one that goes by another kind of id.
    let namespace = match work.own_identifier() {
        Some(_) => work.source.name().to_owned(),
        None => format!("{}?{}", work.source.name(), id.split(':').next().unwrap_or_default()),
    };
    let leading = work.authors.iter().take(if work.byline_is_unordered { MAX_LEADS } else { 1 });
    let leads: Vec<String> = leading.map(|author| NameKey::of_mention(author).family).collect();
    let body = serde_json::to_string(work)?;
    let digest = xxhash_rust::xxh3::xxh3_64(body.as_bytes()) as i64;
    let (doi, kind) = (work.values(Scheme::Doi).next(), Some(&work.kind).filter(|kind| !kind.is_empty()));
    let keys = keys(work, id);
    writer
        .row(&[
            &file,
            &line,
            &serial,
            &namespace,
            &id,
            &digest,
            &doi,
            &work.year,
            &kind,
            &work.categories,
            &leads,
            &keys,
            &body,
        ])
        .await
}

/// Stages a record for each row of a query, which gives `file`, `line`, `serial`, `id` and `bodies`: the versions of
/// one record, the latest last. It takes the place of those staged with its id.
pub async fn restage(steps: &Steps<'_>, query: &str) -> Result<()> {
    let transaction = steps.transaction;
    transaction.batch_execute("CREATE TEMP TABLE restaged (LIKE staged_records)").await?;
    let table = Table::open(transaction, "restaged").await?;
    let batches = Batches::of_works(transaction, &steps.filled(query), BATCH).await?;
    while let Some(rows) = batches.next().await? {
        let mut writer = table.writer(transaction).await?;
        for row in rows {
            let versions = row.get::<_, Vec<&str>>("bodies").into_iter().map(serde_json::from_str);
            let versions = versions.collect::<Result<Vec<Work>, _>>()?;
            let mut work = versions.into_iter().reduce(fusion::updated).unwrap_or_default();
            work.tidy();
            stage_as(&mut writer, (row.get("file"), row.get("line"), row.get("serial")), row.get("id"), &work).await?;
        }
        writer.finish().await?;
    }
    drop(batches);
    Ok(transaction.batch_execute(include_str!("sql/take_restaged.sql")).await?)
}
