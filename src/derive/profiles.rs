//! Writes `lotka.profiles`: for each author, all that a usual request needs.

use anyhow::Result;
use rayon::prelude::*;
use tokio_postgres::{Row, Transaction};

use super::change_set::{ChangeSet, Keys};
use super::entries;
use super::lumping::Lumping;
use crate::columns::{Blocks, Columns, Entry};
use crate::domain::field::Field;
use crate::domain::organization::Affiliation;
use crate::domain::unit::UnitKind;
use crate::figures::{Best, Career, Careers, Coauthors, Highlights, Scores, affiliations};
use crate::store::batches::Batches;
use crate::store::copy::{Rows, Verbatim, cells, send_all};
use crate::store::script::sql;
use crate::store::stages::analyze_changed;

const FIELDS: &[Field] = &[Field::Journal, Field::Organization];
const AUTHORS_IN_A_BATCH: i32 = 1 << 14;
const BLOCKS_IN_A_BATCH: i32 = 64;
/// Reading an article from the tables takes about as long as unpacking this many from the article columns.
const UNPACKED_FOR_EACH_READ: i64 = 20;
const COAUTHORS: &str = "SELECT ARRAY(SELECT DISTINCT author FROM lotka.authorships WHERE article = ANY ($articles))";
const WITHDRAW: &str = "WITH gone AS (DELETE FROM lotka.profiles WHERE $authors IS NULL OR author = ANY ($authors) RETURNING id, name_block) \
                        SELECT ARRAY(SELECT id FROM gone WHERE $authors IS NOT NULL), \
                               ARRAY(SELECT DISTINCT name_block FROM gone WHERE $authors IS NOT NULL)";
const WRITTEN: &str = "SELECT coalesce(array_agg(id), '{}'), coalesce(array_agg(DISTINCT name_block), '{}') \
                       FROM lotka.profiles WHERE author = ANY ($authors)";
const THEIR_ARTICLES: &str =
    "SELECT ARRAY(SELECT DISTINCT article FROM lotka.authorships WHERE author = ANY ($authors))";

/// The authors whose profiles a change bears on.
pub async fn affected(transaction: &Transaction<'_>, changes: &ChangeSet) -> Result<Keys> {
    let mut authors = changes.authors.clone();
    authors.add(
        sql(COAUTHORS).bind("articles", changes.articles_and_bylines().listed()).value::<Vec<i32>>(transaction).await?,
    );
    Ok(authors)
}

/// Counts their namesakes too. Gives the ids of the profiles that went or came, unless that is all of them, and their blocks.
pub async fn update(transaction: &Transaction<'_>, authors: &Keys) -> Result<(Vec<String>, Keys<String>)> {
    let about = |text| sql(text).bind("authors", authors.listed());
    let gone = about(WITHDRAW).row(transaction).await?;
    let every_key: Vec<i32>;
    let keys = match authors {
        Keys::Only(keys) => keys,
        Keys::All => {
            every_key = sql("SELECT ARRAY(SELECT key FROM lotka.authors ORDER BY key)").value(transaction).await?;
            &every_key
        }
    };
    if !keys.is_empty() {
        let (columns, renumbered) = articles_of(transaction, keys, authors.is_all()).await?;
        let lumping = Lumping::read(transaction, authors, renumbered.as_deref()).await?;
        let wanted = |author| authors.is_all() || keys.binary_search(&(author as i32)).is_ok();
        let postings = columns.postings_of(UnitKind::Author, wanted);
        let blank = Rows::of(transaction, "lotka.profiles").await?;
        let work = move |authors: &[Row]| {
            let careers =
                Careers { columns: &columns, postings: &postings, articles: &columns.all, counting: None, among: None };
            let chunks = authors.par_chunks(authors.len().div_ceil(rayon::current_num_threads()).max(1));
            chunks.map(|authors| profiles(careers, &lumping, authors, blank.clone())).collect::<Result<Vec<Rows>>>()
        };
        let names = sql(include_str!("profile_names.sql")).bind("authors", keys);
        let names = Batches::of(transaction, names, AUTHORS_IN_A_BATCH).await?;
        names.map(|_, _| false, work, async |rows| send_all(transaction, rows).await).await?;
    }

    let written = about(WRITTEN).row(transaction).await?;
    let both =
        |column| [&gone, &written].into_iter().flat_map(|row| row.get::<_, Vec<String>>(column)).collect::<Vec<_>>();
    let blocks = if authors.is_all() { Keys::All } else { both(1).into_iter().collect() };
    analyze_changed(transaction).await?;
    sql(include_str!("namesakes.sql")).bind("blocks", blocks.listed()).run(transaction).await?;
    Ok((both(0), blocks))
}

/// At least those of these authors. If they are numbered afresh, the key that each had comes with them.
async fn articles_of(
    transaction: &Transaction<'_>,
    authors: &[i32],
    are_most: bool,
) -> Result<(Columns, Option<Vec<i32>>)> {
    let warehouse = sql("SELECT max_linking_byline, articles FROM lotka.warehouse").row(transaction).await?;
    let few = |count: usize| count as i64 * UNPACKED_FOR_EACH_READ < warehouse.get::<_, i64>("articles");
    let mut articles = None;
    if !are_most && few(authors.len()) {
        articles = Some(sql(THEIR_ARTICLES).bind("authors", authors).value::<Vec<i32>>(transaction).await?);
    }
    let (mut blocks, mut renumbered) = (Blocks::new(FIELDS), None);
    if let Some(articles) = articles.filter(|articles| few(articles.len())) {
        let query = sql(entries::query(FIELDS, "a.key = ANY ($articles)")).bind("articles", articles);
        let read = entries::Read::of(transaction, query, FIELDS).await?;
        let entries = read.entries();
        renumbered = Some(entries.iter().map(|entry| entry.key).collect());
        blocks = Blocks::of(FIELDS, entries);
    } else {
        let unpack = |row: &Row| {
            blocks.replace(row.get::<_, i32>("block") as usize, &Entry::unpack(row.get("entries"))?);
            Ok(())
        };
        Batches::of(transaction, sql("TABLE lotka.article_columns"), BLOCKS_IN_A_BATCH).await?.for_each(unpack).await?;
    }
    Ok((Columns::new(blocks, warehouse.get("max_linking_byline")), renumbered))
}

/// An author with no article has no profile.
fn profiles(careers: Careers, lumping: &Lumping, authors: &[Row], mut rows: Rows) -> Result<Rows> {
    for author in authors {
        careers
            .with(author.get::<_, i32>("key") as u32, |career| push(&mut rows, author, career, lumping))
            .transpose()?;
    }
    Ok(rows)
}

/// `author` is a row of profile_names.sql, whose stored figures stand in for those worked out.
fn push(rows: &mut Rows, author: &Row, career: Career<'_>, lumping: &Lumping) -> Result<()> {
    let (own, highlights, others) = (Scores::of(career), Highlights::of(career), Coauthors::of(career));
    let articles = own.publications;
    let scores = Scores {
        publications: author.get::<_, Option<_>>("publications").unwrap_or(own.publications),
        citations: author.get::<_, Option<_>>("citations").unwrap_or(own.citations),
        avg_citations: author.get::<_, Option<_>>("avg_citations").unwrap_or(own.avg_citations),
        h_index: author.get::<_, Option<_>>("h_index").unwrap_or(own.h_index),
        ..own
    };
    let coauthors = author.get::<_, Option<i32>>("coauthors").unwrap_or(others.keys.len() as i32);
    let median_coauthors = author.get::<_, Option<f64>>("median_coauthors").unwrap_or(others.median);
    let [id, name, words, name_block] =
        ["id", "name", "words", "block"].map(|column| author.get::<_, Verbatim>(column));
    let (top_journals, journal_publications, _) = columns(highlights.top_journals);
    let (productive_years, productive_publications, productive_citations) = columns(highlights.productive_years);
    let (influential_years, influential_publications, influential_citations) = columns(highlights.influential_years);
    let given = affiliations(career, career.columns);
    let (lumping_risk, lump_facts) = lumping.of(author, career)?;
    let cells = cells![
        id,
        name,
        words,
        name_block,
        articles,
        coauthors,
        median_coauthors,
        top_journals,
        journal_publications,
        productive_years,
        productive_publications,
        productive_citations,
        influential_years,
        influential_publications,
        influential_citations,
        lumping_risk,
        lump_facts,
        author = scores.author,
        unlinked_articles = others.unlinked_articles,
        coauthor_keys = others.keys,
        coauthor_weights = others.weights,
        organizations = each(&given, |one| &one.organization.id),
        organization_articles = each(&given, |one| one.articles),
        organization_first_years = each(&given, |one| one.first_year),
        organization_last_years = each(&given, |one| one.last_year),
    ];
    rows.push(cells.into_iter().chain(scores.columns()))
}

fn columns<T>(best: Option<Best<T>>) -> (Option<Vec<T>>, Option<i32>, Option<i64>) {
    best.map_or((None, None, None), |best| (Some(best.tied), Some(best.publications), Some(best.citations)))
}

/// Null for an author who has none.
fn each<'a, T>(given: &'a [Affiliation], value: impl Fn(&'a Affiliation) -> T) -> Option<Vec<T>> {
    (!given.is_empty()).then(|| given.iter().map(value).collect())
}
