//! Reads what the collection says about names and words.
//!
//! A pass over everyone reads every title and byline. In a large collection it stores what it counted, and until the
//! next such pass a load reads only the articles of the names that it regroups, and adds its new ones to the counts.

use anyhow::Result;
use foldhash::{HashMap, HashSet};
use tokio_postgres::{Row, Transaction};

use super::blocks::Sets;
use super::regroup::{OF_CLASSIC_AUTHORS, addresses_in, name_of};
use crate::derive::change_set::{ChangeSet, Keys};
use crate::domain::name_key::NameKey;
use crate::identity::{Corpus, Frequencies, Spelling, Survey};
use crate::store::batches::Batches;
use crate::store::copy::{Rows, cells};
use crate::store::script::sql;

const BATCH: i32 = 20_000;
const IN_SETS: &str = "SELECT ARRAY(SELECT article FROM mentions \
                       UNION SELECT article FROM lotka.authorships WHERE block = ANY ($blocks) \
                       UNION SELECT article FROM lotka.authorships WHERE {of_classic_authors})";
const RECORDED: &str = "SELECT article, family, given, classic_id, affiliations, addresses FROM ( \
                            SELECT article, family, given, classic_id, affiliations, addresses FROM mentions UNION ALL \
                            SELECT article, family, given, classic_id, affiliations, addresses FROM lotka.authorships WHERE block IS NOT NULL \
                        ) listed WHERE $articles IS NULL OR article = ANY ($articles)";
const ORGANIZATIONS: &str = "SELECT a.key, organization FROM ( \
                                 SELECT key, unnest(names) AS name FROM lotka.addresses WHERE $articles IS NULL \
                                 OR key = ANY (ARRAY(SELECT unnest(addresses) FROM lotka.article_details WHERE article = ANY ($articles))) \
                             ) a JOIN lotka.organization_names n ON n.key = name ORDER BY a.key";
const CLASSIC: &str = "SELECT * FROM ({named_authors}) a JOIN ( \
                           SELECT coalesce(stated, author) AS key, array_agg(article) AS articles FROM lotka.authorships \
                           WHERE block IS NULL AND ($articles IS NULL OR article = ANY ($articles)) GROUP BY 1 \
                       ) listed USING (key)";
const ATTACHMENTS: &str = "SELECT node, work::integer FROM lotka.attachments \
                           WHERE work >= 0 AND ($articles IS NULL OR work = ANY ($articles::bigint[]))";
const REFERENCES: &str = "SELECT key, cites, unidentified FROM lotka.nodes WHERE cites IS NOT NULL AND \
                          ($articles IS NULL OR key = ANY ($articles::bigint[] || $attached))";

pub struct Options {
    /// Otherwise classic ids and decisions settle everything, and only the order of articles is needed.
    pub weighs_evidence: bool,
    pub is_large: bool,
}

/// A survey, and the articles that are new to the counts.
type Reading = (Survey, Option<HashSet<i32>>);

pub async fn forget(transaction: &Transaction<'_>) -> Result<()> {
    sql("DELETE FROM lotka.frequencies;\nDELETE FROM lotka.spellings").run(transaction).await.map(drop)
}

pub async fn read(tx: &Transaction<'_>, sets: &Sets, options: Options, changes: &ChangeSet) -> Result<Corpus> {
    if sets.blocks.is_all() {
        forget(tx).await?;
    }
    let has_counts = sql("SELECT FROM lotka.frequencies").exists(tx).await?;
    let new: HashSet<i32> = if has_counts { changes.added_articles().collect() } else { HashSet::default() };
    let is_whole = options.weighs_evidence && !has_counts && !sets.is_empty;
    let mut articles = Keys::All;
    if !is_whole {
        let query = sql(IN_SETS).fill("of_classic_authors", OF_CLASSIC_AUTHORS).bind("blocks", sets.blocks.listed());
        let in_sets: Vec<i32> = query.bind("authors", sets.classic_authors.listed()).value(tx).await?;
        articles = in_sets.into_iter().chain(new.iter().copied()).collect();
    }
    let rows = async |query| Batches::of(tx, sql(query).bind("articles", articles.listed()), BATCH).await;

    let reads_names = options.weighs_evidence || !new.is_empty();
    let reading = (Survey::default(), (!is_whole).then_some(new));
    let mut reading = rows(include_str!("articles.sql")).await?.fold(reading, add_article).await?;
    if reads_names {
        let add_organization = |reading: &mut Reading, row: &Row| reading.0.add_organization(row.get(0), row.get(1));
        reading = rows(ORGANIZATIONS).await?.fold(reading, add_organization).await?;
        reading = rows(RECORDED).await?.fold(reading, add_recorded).await?;
        reading = rows(CLASSIC).await?.fold(reading, add_classic_author).await?;
    }
    let (survey, _) = reading;
    let mut corpus = if has_counts && reads_names {
        add_to_counts(tx, survey).await?
    } else {
        let corpus = survey.finish();
        if is_whole && options.is_large {
            store_counts(tx, &corpus).await?;
        }
        corpus
    };

    if options.weighs_evidence {
        let attach = |articles: &mut HashMap<i64, i32>, row: &Row| _ = articles.insert(row.get(0), row.get(1));
        let attached = rows(ATTACHMENTS).await?.fold(HashMap::default(), attach).await?;
        let nodes: Vec<i64> = if is_whole { Vec::new() } else { attached.keys().copied().collect() };
        let references = sql(REFERENCES).bind("articles", articles.listed()).bind("attached", nodes);
        (corpus, _) = Batches::of(tx, references, BATCH).await?.fold((corpus, attached), add_references).await?;
        corpus.index_citations();
    }
    Ok(corpus)
}

async fn store_counts(transaction: &Transaction<'_>, corpus: &Corpus) -> Result<()> {
    let mut rows = Rows::of(transaction, "lotka.frequencies").await?;
    corpus.frequencies.sorted().into_iter().try_for_each(|(key, count)| rows.push(cells![key, count]))?;
    rows.send(transaction).await?;
    store_spellings(transaction, corpus.spellings.clone()).await
}

/// `spellings` are all those of their blocks.
async fn store_spellings(transaction: &Transaction<'_>, mut spellings: Vec<Spelling>) -> Result<()> {
    spellings.sort_unstable_by_key(|one| one.block);
    let mut rows = Rows::of(transaction, "lotka.spellings").await?;
    for same in spellings.chunk_by(|a, b| a.block == b.block) {
        rows.push(cells![block = i64::from(same[0].block), spellings = postcard::to_stdvec(same)?])?;
    }
    rows.send(transaction).await
}

/// Adds what is new in a survey to the stored counts, and gives its corpus with the counts of the whole collection.
async fn add_to_counts(transaction: &Transaction<'_>, survey: Survey) -> Result<Corpus> {
    let blocks: Vec<i64> = survey.blocks().map(i64::from).collect();
    let mut counted = Vec::new();
    let stored = sql("SELECT spellings FROM lotka.spellings WHERE block = ANY ($blocks)").bind("blocks", blocks);
    for packed in stored.column::<Vec<u8>>(transaction).await? {
        counted.extend(postcard::from_bytes::<Vec<Spelling>>(&packed)?);
    }
    let part = survey.finish_part(&counted);

    let grown: Vec<i64> = part.grown_blocks.iter().map(|one| one.block.into()).collect();
    sql("DELETE FROM lotka.spellings WHERE block = ANY ($blocks)").bind("blocks", grown).run(transaction).await?;
    store_spellings(transaction, part.grown_blocks.clone()).await?;
    let (keys, counts): (Vec<i64>, Vec<i32>) = part.additions().sorted().into_iter().unzip();
    let exchange = sql(include_str!("frequencies.sql")).bind("keys", keys).bind("counts", counts);
    let rows = exchange.bind("wanted", &part.wanted).run(transaction).await?;
    Ok(part.within(rows.iter().map(|row| (row.get("key"), row.get("count"))).collect::<Frequencies>()))
}

fn is_new((_, new): &Reading, article: i32) -> bool {
    new.as_ref().is_none_or(|new| new.contains(&article))
}

fn add_article(reading: &mut Reading, row: &Row) {
    let (key, words): (i32, Vec<&str>) = (row.get("key"), row.get("words"));
    let is_new = is_new(reading, key);
    reading.0.add_article(key, row.get("name"), row.get("year"), row.get("journal"), &words, is_new);
    let [keywords, abstract_words] = ["keywords", "abstract_words"].map(|column| row.get::<_, Vec<&str>>(column));
    reading.0.add_subjects(key, &keywords, &abstract_words, is_new);
}

fn vouched_name(row: &Row) -> NameKey {
    let (_, key) = name_of(row);
    row.get::<_, Option<&str>>("classic_id").map(|id| key.within_id(id)).unwrap_or(key)
}

fn add_recorded(reading: &mut Reading, row: &Row) {
    let (article, affiliations): (i32, Option<Vec<&str>>) = (row.get("article"), row.get("affiliations"));
    let is_new = is_new(reading, article);
    reading.0.add_authorships(&vouched_name(row), &[article]);
    reading.0.add_affiliations(&affiliations.unwrap_or_default(), &addresses_in(row), is_new);
}

fn add_classic_author((survey, _): &mut Reading, row: &Row) {
    survey.add_authorships(&vouched_name(row), &row.get::<_, Vec<i32>>("articles"));
}

fn add_references((corpus, articles): &mut (Corpus, HashMap<i64, i32>), row: &Row) {
    let article_of = |node: i64| if node >= 0 { Some(node as i32) } else { articles.get(&node).copied() };
    let Some(citing) = article_of(row.get("key")) else { return };
    let cites: Vec<i64> = row.get("cites");
    // The weights were fitted to references that have identifiers.
    let unidentified = row.get::<_, Option<Vec<i64>>>("unidentified").unwrap_or_default();
    let identified = cites.iter().filter(|node| unidentified.binary_search(node).is_err());
    corpus.add_references(citing, identified.map(|&hash| hash as u32));
    cites.into_iter().filter_map(article_of).for_each(|cited| corpus.add_citation(citing, cited));
}
