//! Merges the staged rows into the warehouse, and brings everything derived from them up to date.

use anyhow::{Result, bail};
use indicatif::ProgressBar;
use tokio_postgres::Transaction;

use super::curation::{Curation, Request};
use super::derived::{self, ANY_CHANGE};
use super::enrichment::{self, Enrichment};
use super::entities::{ARTICLES, AUTHORS, CATEGORIES, JOURNALS};
use super::links::{self, Sorter};
use super::mirror::Mirror;
use super::people::{self, Grouping};
use super::report::{Report, Totals};
use super::steps::Steps;
use super::{LoadOptions, names, works};
use crate::domain::limits::{BYLINE, LABELS};
use crate::figures::Metric;
use crate::query::population::value_counts;
use crate::sources::formats::classic::Table;
use crate::sources::report::LINES_SHOWN;
use crate::store::CHANGE_CHANNEL;

/// A load with more rows than this share of the articles reads whole tables, not row by row through indexes.
const BULK_SHARE: f64 = 0.25;

/// What a load brings beside the rows of its staging tables.
pub struct Staged<'a> {
    pub links: Sorter,
    pub mirror: Option<&'a Mirror>,
    pub enrichment: Option<&'a Enrichment>,
    pub request: Option<&'a Request>,
}

/// Says whether anything changed. Only then is there a new data version.
pub async fn merge(
    transaction: &Transaction<'_>,
    options: &LoadOptions,
    Staged { mut links, mirror, enrichment, request }: Staged<'_>,
    report: &mut Report,
    progress: &ProgressBar,
) -> Result<bool> {
    let before = transaction.query_one("SELECT * FROM lotka.warehouse", &[]).await?;
    let first_load = before.get::<_, i32>("revision") == 0;
    let old_limit: i32 = before.get("max_linking_byline");
    let limit = options.max_linking_byline.unwrap_or(old_limit);
    let outdated: bool = before.get("outdated");
    let everyone = first_load || outdated || limit != old_limit;
    // Enrichment changes nothing that the stored figures were asked for.
    let enriching = enrichment.is_some();
    let has_figures = before.get::<_, &str>("author_stats") == "stored";
    let keep_figures = match request {
        Some(_) => options.read.stored_figures && has_figures,
        None => options.read.stored_figures || (enriching && has_figures),
    };
    let was_split: bool = before.get("split_namesakes");
    let split_namesakes = options.split_namesakes.unwrap_or(was_split && !options.replace);
    // A complete table replaces what the warehouse holds; any other only adds to it and updates it.
    let complete = |table| options.replace || mirror.is_some_and(|mirror| mirror.tables.contains(&table));
    let flags = [
        ("{first_load}", first_load),
        ("{outdated}", outdated),
        ("{everyone}", everyone),
        ("{enriching}", enriching),
        ("{replace}", options.replace),
        ("{mirror}", mirror.is_some()),
        ("{keep_figures}", keep_figures),
        ("{split_namesakes}", split_namesakes),
        ("{was_split}", was_split),
        ("{all_articles}", complete(Table::Article)),
        ("{all_authorships}", complete(Table::Authorship)),
        ("{all_authors}", complete(Table::Author)),
    ];
    let mut settings = vec![
        ("{tally_facts}", include_str!("datasets/tally_facts.sql").to_owned()),
        ("{tally}", include_str!("sql/tally.sql").to_owned()),
        ("{lines_shown}", LINES_SHOWN.to_string()),
        ("{max_linking_byline}", limit.to_string()),
        (
            "{value_counts}",
            value_counts(Metric::ALL.into_iter().filter(|metric| metric.has_stored_ranks()), "figures", "sum(authors)")
                .finish(|_| None),
        ),
        ("$as_of", "as_of".to_owned()),
        ("{classic_sources}", "('classic', 'synthetic', 'demo')".to_owned()),
        ("{channel}", CHANGE_CHANNEL.to_owned()),
    ];
    settings.extend(flags.map(|(name, value)| (name, value.to_string())));

    let rows: u64 = report.files.iter().map(|file| file.read).sum();
    if options.replace || everyone || rows as f64 > BULK_SHARE * before.get::<_, i64>("articles") as f64 {
        transaction.batch_execute("SET LOCAL enable_nestloop = off").await?;
    }
    let mut steps = Steps { transaction, settings, report, progress };
    options.filter.apply(&mut steps).await?;
    match enrichment {
        Some(enrichment) => enrichment.store(&mut steps).await?,
        None if request.is_some() => {}
        None => {
            steps.report.check_something_was_taken().map_err(|error| options.filter.with_advice(error, steps.report))?
        }
    }
    if complete(Table::Article)
        && !steps.exists("SELECT FROM staged_articles UNION ALL SELECT FROM staged_records").await?
    {
        bail!("found no article, so replacing the collection with this would empty it");
    }
    if outdated {
        names::rekey_outdated(transaction).await?;
    }
    let curation = Curation::update(&mut steps, request).await?;
    let has_works = steps.exists(works::ANY).await?;
    if has_works {
        works::before_classic(&mut steps).await?;
    }
    steps.write_sources(complete).await?;
    if keep_figures && !steps.exists("SELECT FROM lotka.stored_figures").await? {
        bail!(
            "--keep-author-stats needs a classic author table with figures such as total_pubs, and this load has none"
        );
    }
    if has_works {
        works::after_classic(&mut steps).await?;
    }
    let sources_changed = everyone || steps.exists(ANY_CHANGE).await?;
    if has_works {
        works::conclude(&mut steps, sources_changed, &mut links).await?;
    }
    steps.run("writing identifiers", include_str!("sql/write_identifiers.sql")).await?;
    links::write(&mut steps, links, options.replace).await?;

    let rules_changed = curation.has_changed() || split_namesakes != was_split;
    let is_open = has_works || split_namesakes || was_split || !curation.is_empty();
    if is_open && (sources_changed || rules_changed || steps.exists("SELECT FROM stirred_nodes").await?) {
        let is_whole = everyone || options.replace || split_namesakes != was_split;
        people::resolve(&mut steps, Grouping { split_namesakes, is_whole }, curation).await?;
    }
    enrichment::apply(&mut steps).await?;
    let changed = derived::write(&mut steps, sources_changed || rules_changed, first_load).await?;
    if !enriching {
        steps.run("checking the authors", include_str!("sql/review_authors.sql")).await?;
    }

    if mirror.is_some() || options.replace {
        let fingerprint = mirror.map(|mirror| &mirror.fingerprint);
        transaction.execute("UPDATE lotka.warehouse SET mirror_fingerprint = $1", &[&fingerprint]).await?;
    }
    for file in &mut report.files {
        file.unchanged = file.read - file.added - file.updated - file.merged - file.skipped - file.filtered;
    }
    report.totals = totals(transaction).await?;
    Ok(changed)
}

impl Steps<'_> {
    /// A classic byline is many rows, in any order, so no reader can measure it.
    async fn check_classic_lists(&self) -> Result<()> {
        for (what, limit, rows, length) in [
            ("byline", BYLINE, "bylines", "listed_authors"),
            ("list of categories", LABELS, "classifications", "cardinality(categories)"),
        ] {
            let longest = format!("SELECT key, id FROM incoming_articles WHERE {length} > {} LIMIT 1", limit.most);
            let Some(article) = self.transaction.query_opt(&longest, &[]).await? else { continue };
            let first = format!("SELECT file, line FROM {rows} WHERE key = $1 ORDER BY file, line LIMIT 1");
            let row = self.transaction.query_one(&first, &[&article.get::<_, i32>("key")]).await?;
            let excess = limit.excess(&format!("the {what} of {}", article.get::<_, &str>("id"))).at(row.get("line"));
            bail!("{}: {excess}", self.report.files[row.get::<_, i32>("file") as usize].name);
        }
        Ok(())
    }

    async fn write_sources(&mut self, complete: impl Fn(Table) -> bool) -> Result<()> {
        for entity in [ARTICLES, AUTHORS, JOURNALS, CATEGORIES] {
            self.run("finding repeated rows", &entity.deduplicate()).await?;
        }
        self.run("matching articles", "ANALYZE staged_authorships (article), staged_classifications (article)").await?;
        self.run("matching articles", include_str!("sql/match_articles.sql")).await?;
        for (staged, links, columns) in [
            ("staged_authorships", "bylines", "target, position"),
            ("staged_classifications", "classifications", "target"),
        ] {
            let several_files = self.exists(&format!("SELECT FROM {staged} HAVING min(file) < max(file)")).await?;
            let sql = include_str!("sql/sift_links.sql").replace("{staged}", staged).replace("{links}", links);
            let sql = sql.replace("{columns}", columns).replace("{several_files}", &several_files.to_string());
            self.run("matching links", &sql).await?;
        }
        self.run("completing rows", include_str!("sql/complete_rows.sql")).await?;
        self.check_classic_lists().await?;

        let kept = |table, columns: &'static [&'static str]| if complete(table) { &[][..] } else { columns };
        let kept_on_articles = [
            kept(Table::Article, ARTICLES.described),
            kept(Table::Article, &["citations"]),
            kept(Table::Authorship, &["listed_authors", "byline_ordered"]),
            kept(Table::ArticleCategory, &["categories"]),
        ];
        let keeps = [
            ARTICLES.keep(&kept_on_articles.concat()),
            AUTHORS.keep(kept(Table::Author, AUTHORS.described)),
            JOURNALS.keep(kept(Table::Journal, JOURNALS.described)),
            CATEGORIES.keep(kept(Table::Category, CATEGORIES.described)),
        ];
        self.run("completing rows", &keeps.concat()).await?;
        names::rekey_completed(self.transaction).await?;
        self.run("writing articles", &ARTICLES.upsert()).await?;
        self.run("writing authors", include_str!("sql/adopt_authors.sql")).await?;
        self.run("writing authors", &AUTHORS.upsert()).await?;
        self.run("writing journals", &JOURNALS.upsert()).await?;
        self.run("writing categories", &CATEGORIES.upsert()).await?;
        self.run("writing bylines", include_str!("sql/write_bylines.sql")).await?;
        self.run("deleting what is gone", include_str!("sql/delete_missing.sql")).await?;
        self.run("writing stored figures", include_str!("sql/write_stored_figures.sql")).await
    }
}

async fn totals(transaction: &Transaction<'_>) -> Result<Totals> {
    let row = transaction.query_one("SELECT * FROM lotka.warehouse", &[]).await?;
    Ok(Totals {
        articles: row.get("articles"),
        authors: row.get("authors"),
        authorships: row.get("authorships"),
        journals: row.get("journals"),
        categories: row.get("categories"),
    })
}
