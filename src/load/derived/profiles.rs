//! Writes the profiles of the `touched` authors, from the shelves.

use anyhow::Result;
use tokio_postgres::{Row, Transaction};

use crate::figures::{Best, Career, Collection, CollectionBuilder, Entry, Highlights, Scores};
use crate::load::bulk::{Batches, Table, Verbatim, Writer};

/// The shelves are read once for each pass, and only its authors' articles are held in memory.
const AUTHORS_IN_A_PASS: usize = 1 << 20;
const AUTHORS_IN_A_BATCH: usize = 1 << 14;
const SHELVES_IN_A_BATCH: i32 = 16;

pub async fn write(transaction: &Transaction<'_>) -> Result<()> {
    let sql = "SELECT max_linking_byline, ARRAY(TABLE touched ORDER BY author) FROM lotka.warehouse";
    let row = transaction.query_one(sql, &[]).await?;
    let (max_linking_byline, touched): (i32, Vec<i32>) = (row.get(0), row.get(1));
    let table = Table::open(transaction, "lotka.profiles").await?;
    for pass in touched.chunks(AUTHORS_IN_A_PASS) {
        let collection = articles_of(transaction, pass, max_linking_byline).await?;
        for batch in pass.chunks(AUTHORS_IN_A_BATCH) {
            let authors = transaction.query(include_str!("names.sql"), &[&batch]).await?;
            let mut writer = table.writer(transaction).await?;
            for author in &authors {
                if let Some(career) = collection.career(author.get(0)) {
                    write_one(&mut writer, author, career).await?;
                }
            }
            writer.finish().await?;
        }
    }
    Ok(())
}

/// `authors` are in order.
async fn articles_of(transaction: &Transaction<'_>, authors: &[i32], max_linking_byline: i32) -> Result<Collection> {
    let span = authors[0]..=authors[authors.len() - 1];
    let has_gaps = span.clone().count() > authors.len();
    let wanted = |author| span.contains(&author) && (!has_gaps || authors.binary_search(&author).is_ok());
    let mut gathering = CollectionBuilder::new(max_linking_byline, None);
    let every_article = "SELECT entries FROM lotka.shelves WHERE kind = 'year'";
    let batches = Batches::of(transaction, every_article, SHELVES_IN_A_BATCH).await?;
    while let Some(shelves) = batches.next().await? {
        for shelf in shelves {
            Entry::unpack(shelf.get(0), |entry| gathering.add(entry, wanted))?;
        }
    }
    Ok(gathering.finish())
}

/// `author` is a row of names.sql, whose stored figures stand in for those worked out.
async fn write_one(writer: &mut Writer, author: &Row, career: Career<'_>) -> Result<()> {
    let (scores, highlights) = (Scores::of(career), Highlights::of(career));
    let (journals, journal_publications, _) = columns(highlights.top_journals);
    let (productive_years, productive_publications, productive_citations) = columns(highlights.productive_years);
    let (influential_years, influential_publications, influential_citations) = columns(highlights.influential_years);
    writer
        .row(&[
            &scores.author,
            &author.get::<_, Option<i32>>(4).unwrap_or(scores.publications),
            &author.get::<_, Option<i64>>(5).unwrap_or(scores.citations),
            &author.get::<_, Option<f64>>(6).unwrap_or(scores.avg_citations),
            &author.get::<_, Option<f64>>(9).unwrap_or(highlights.median_coauthors),
            &scores.fractional_publications,
            &author.get::<_, Option<i32>>(7).unwrap_or(scores.h_index),
            &scores.g_index,
            &scores.i10_index,
            &scores.first_year,
            &author.get::<_, Option<i32>>(8).unwrap_or(highlights.coauthors.len() as i32),
            &scores.publications,
            &highlights.unlinked_articles,
            &journal_publications,
            &productive_publications,
            &influential_publications,
            &productive_citations,
            &influential_citations,
            &author.get::<_, Verbatim>(1),
            &author.get::<_, Verbatim>(2),
            &journals,
            &productive_years,
            &influential_years,
            &author.get::<_, Verbatim>(3),
            &highlights.coauthors,
            &highlights.weights,
            &scores.hm_index,
            &scores.single_citations,
            &scores.first_citations,
            &scores.first_last_citations,
            &scores.ordered_bylines,
            &scores.unordered_bylines,
            &scores.s_index,
        ])
        .await
}

fn columns<T>(best: Option<Best<T>>) -> (Option<Vec<T>>, Option<i32>, Option<i64>) {
    best.map_or((None, None, None), |best| (Some(best.tied), Some(best.publications), Some(best.citations)))
}
