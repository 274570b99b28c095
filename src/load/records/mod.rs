//! What each source says about each work, stored as it was said, with the keys by which it meets other records.

pub mod decided;
pub mod row;

use anyhow::Result;
use foldhash::HashMap;
use tokio_postgres::{Row, Transaction};

use super::classic::{self, originals};
use super::curation::Curation;
use super::filter;
use super::plan::Plan;
use super::report::Report;
use crate::derive::change_set::{ChangeSet, Keys};
use crate::domain::fusion;
use crate::domain::name::SUFFIXES;
use crate::domain::work::Work;
use crate::sources::filter::Filter;
use crate::store::batches::Batches;
use crate::store::copy::Rows;
use crate::store::script::{Script, sql};
use crate::store::stages::analyze_changed;
use crate::store::template::Template;
use decided::Decided;

const BATCH: i32 = 500;
/// Looking up one title takes about as long as hashing the keys of this many classic articles.
const TITLE_LOOKUP_COST: i64 = 200;
/// The hash of a text `key`, with its kind kept as the first hex digit.
const HASHED_KEY: &str = "('x' || left(key, 1) || left(md5(key), 15))::bit(64)::bigint";

const UPDATED: &str = "SELECT id, file, line, serial, ARRAY[old.body, new.body] AS bodies \
                       FROM updates new JOIN lotka.record_bodies old USING (record)";
const WITHDRAW: &str = "CREATE TEMP TABLE withdrawn (record integer);\n\
                        WITH gone AS (DELETE FROM lotka.source_records WHERE source = $source RETURNING record) \
                        INSERT INTO withdrawn TABLE gone;\nANALYZE withdrawn";

/// The works that a load has read.
pub struct Staged(());

/// What a load did to the stored records.
#[derive(Default)]
pub struct Changed {
    /// Records with a higher key are new.
    pub last_before: i32,
    /// New records from files, each with the number of its file.
    pub added: Vec<(i32, usize)>,
    /// All that are new or say something else.
    pub written: Vec<i32>,
    /// Others that must be merged again.
    pub unsettled: Vec<i32>,
    /// Keys that a record no longer has. Those that share one may have been kept apart by it.
    pub freed_keys: Vec<i64>,
    /// Articles that lost a record, or whose classic original changed.
    pub articles: Vec<i32>,
    /// Articles that this load deleted, whose keys it must not give out again.
    pub deleted_articles: Vec<i32>,
    pub decided: Decided,
    /// The other records of the deleted articles, each with the key of the article that it was part of.
    partners: Vec<(i32, i32)>,
}

/// Whether there is anything to merge classic articles with, or was until now.
pub async fn are_in_use(transaction: &Transaction<'_>, changed: &Changed, curation: &Curation) -> Result<bool> {
    let any =
        "SELECT FROM lotka.records UNION ALL SELECT FROM lotka.crossref_facts WHERE body IS NOT NULL OR NOT applied";
    Ok(!changed.articles.is_empty()
        || !decided::ids_to_merge(curation).is_empty()
        || sql(any).exists(transaction).await?)
}

impl Staged {
    pub async fn open(transaction: &Transaction<'_>) -> Result<(Self, Rows)> {
        sql(include_str!("staging.sql")).run(transaction).await?;
        Ok((Self(()), Rows::of(transaction, "staged_records").await?))
    }

    pub async fn filter(&self, transaction: &Transaction<'_>, filter: &Filter, report: &mut Report) -> Result<()> {
        let delete = "WITH outcome AS (DELETE FROM staged_records staged WHERE {left_out} RETURNING file, line, 'filtered' AS what)\n{tally}";
        report.tally(transaction, sql(delete).include("left_out", filter::leaves_out(filter))).await
    }

    pub async fn has_any(&self, transaction: &Transaction<'_>) -> Result<bool> {
        sql("SELECT FROM staged_records").exists(transaction).await
    }

    /// Counts each new record as added. Merging may move it to another heading.
    pub async fn write(
        &self,
        tx: &Transaction<'_>,
        plan: &Plan,
        source: Option<i32>,
        report: &mut Report,
    ) -> Result<Changed> {
        let last_before = sql("SELECT coalesce(max(key), 0) FROM lotka.records").value(tx).await?;
        let mut changed = Changed { last_before, ..Changed::default() };
        if self.has_any(tx).await? {
            if last_before > 0 {
                keep_ids(tx).await?;
            }
            report.tally(tx, sql(include_str!("sift.sql"))).await?;
            restage(tx, sql(include_str!("versions.sql"))).await?;
            sql(include_str!("updates.sql")).bind("replace", plan.replace).run(tx).await?;
            restage(tx, sql(UPDATED)).await?;
            let updated = changed.store(tx).await?;
            sql(include_str!("note_source.sql"))
                .bind("source", source)
                .bind("last_before", last_before)
                .run(tx)
                .await?;
            changed.added.iter().for_each(|&(_, file)| report.files[file].added += 1);
            updated.into_iter().for_each(|file| report.files[file].updated += 1);
        }
        if plan.replace {
            let missing = "namespace <> 'classic' AND NOT EXISTS (SELECT FROM staged_records s WHERE (s.namespace, s.id) = (r.namespace, r.id))";
            changed.delete(tx, sql(missing)).await?;
        }
        if let Some(removal) = &plan.removal {
            sql(WITHDRAW).bind("source", removal.source).run(tx).await?;
            let unsaid =
                "key IN (TABLE withdrawn) AND NOT EXISTS (SELECT FROM lotka.source_records WHERE record = r.key)";
            changed.delete(tx, sql(unsaid)).await?;
            restage(tx, sql(include_str!("remaining_versions.sql"))).await?;
            changed.store(tx).await?;
        }
        Ok(changed)
    }

    /// Makes a record of each classic article that has come to share a key with one, that Crossref knows or that a
    /// decision merges, and keeps those records in step with their tables.
    pub async fn adopt(
        self,
        tx: &Transaction<'_>,
        plan: &Plan,
        classic: &classic::Written,
        curation: &Curation,
        changed: &mut Changed,
    ) -> Result<()> {
        if !classic.deleted.is_empty() {
            // A classic article that was deleted takes its record with it, and leaves its partners with no article.
            let deleted = |text| sql(text).bind("articles", &classic.deleted);
            let unlisted = "namespace = 'classic' AND NOT EXISTS (SELECT FROM lotka.classic_originals WHERE id = r.id)";
            changed.delete(tx, sql(unlisted)).await?;
            let partners = deleted(
                "SELECT key, article FROM lotka.records WHERE article = ANY ($articles);\n\
                                    UPDATE lotka.records SET article = NULL WHERE article = ANY ($articles)",
            );
            changed.partners = partners.run(tx).await?.iter().map(|row| (row.get(0), row.get(1))).collect();
            changed.unsettled.extend(changed.partners.iter().map(|partner| partner.0));
            changed.deleted_articles.clone_from(&classic.deleted);
        }
        changed.articles.extend(&classic.altered);
        let facts = sql(include_str!("apply_crossref.sql")).row(tx).await?;
        changed.unsettled.extend(facts.get::<_, Vec<i32>>("records"));

        let are_many = plan.is_outdated || changed.written.len() as i64 * TITLE_LOOKUP_COST > plan.articles_before;
        let mut candidates = if are_many { Keys::All } else { classic.alone.clone() };
        candidates.add(facts.get::<_, Vec<i32>>("articles"));
        if !candidates.is_all() {
            let sharing = sql(include_str!("articles_sharing_keys.sql")).bind("written", &changed.written);
            candidates.add(sharing.bind("most", row::MAX_SAME_KEY as i64).value::<Vec<i32>>(tx).await?);
        }
        let decided = sql("SELECT ARRAY(SELECT key FROM lotka.articles WHERE id = ANY ($ids))");
        let decided: Vec<i32> = decided.bind("ids", decided::ids_to_merge(curation)).value(tx).await?;
        candidates.add(decided.iter().copied());
        let adopted =
            sql(include_str!("adopted.sql")).fill("hashed_key", HASHED_KEY).bind("articles", candidates.listed());
        let mut adopted: Vec<i32> = adopted.bind("decided", decided).value(tx).await?;
        originals::keep(tx, &adopted).await?;

        adopted.extend(&classic.merged);
        if !adopted.is_empty() {
            analyze_changed(tx).await?;
            sql("TRUNCATE staged_records").run(tx).await?;
            restage(tx, originals::as_works(&adopted)).await?;
            changed.store(tx).await?;
        }
        changed.decided = Decided::read(tx, curation).await?;
        changed.unsettled.extend(&changed.decided.unsettled);
        Ok(())
    }
}

impl Changed {
    /// Runs once the records are merged.
    pub async fn redirect_deleted(&self, transaction: &Transaction<'_>, changes: &ChangeSet) -> Result<()> {
        if self.partners.is_empty() {
            return Ok(());
        }
        let ids: HashMap<i32, &str> = changes.removed_articles.iter().map(|(key, id)| (*key, id.as_str())).collect();
        let known = self.partners.iter().filter_map(|(record, article)| Some((*record, *ids.get(article)?)));
        let (records, formers): (Vec<i32>, Vec<&str>) = known.unzip();
        sql(include_str!("redirect_heirs.sql"))
            .bind("records", records)
            .bind("formers", formers)
            .run(transaction)
            .await
            .map(drop)
    }

    /// Writes the staged records that differ from the stored ones, and gives the file of each that it updated.
    async fn store(&mut self, transaction: &Transaction<'_>) -> Result<Vec<usize>> {
        let rows = sql(include_str!("write.sql"))
            .fill("hashed_key", HASHED_KEY)
            .bind("last_before", self.last_before)
            .run(transaction)
            .await?;
        let (records, files): (Vec<i32>, Vec<Option<i32>>) = (rows[0].get(0), rows[0].get(1));
        self.freed_keys.extend(rows[1].get::<_, Vec<i64>>(0));
        let mut updated = Vec::new();
        for (&record, file) in records.iter().zip(files) {
            match file {
                Some(file) if record > self.last_before => self.added.push((record, file as usize)),
                file => updated.extend(file.map(|file| file as usize)),
            }
        }
        self.written.extend(records);
        Ok(updated)
    }

    /// `condition` is on a record `r`.
    async fn delete(&mut self, transaction: &Transaction<'_>, condition: Script<'_>) -> Result<()> {
        let gone = sql(include_str!("delete.sql")).include("condition", condition).row(transaction).await?;
        self.freed_keys.extend(gone.get::<_, Vec<i64>>("keys"));
        self.articles.extend(gone.get::<_, Vec<i32>>("articles"));
        Ok(())
    }
}

async fn keep_ids(transaction: &Transaction<'_>) -> Result<()> {
    let place = "translate(lower(concat({name} ->> 'title', '|', coalesce({name} ->> 'container', {name} #>> '{venue,title}'), \
                 '|', {name} ->> 'volume', '|', {name} ->> 'first_page')), ',.'' ', '')";
    let keep = sql(include_str!("keep_ids.sql")).fill("hashed_key", HASHED_KEY).bind("suffixes", &SUFFIXES[..]);
    let keep = keep.fill("old_place", Template::each(place, ["old_work"]));
    keep.fill("new_place", Template::each(place, ["new_work"])).run(transaction).await.map(drop)
}

/// Stages a record for each row of a query, which gives `file`, `line`, `serial`, `id` and `bodies`: the versions of
/// one record, the latest last. It takes the place of those staged with its id.
async fn restage(transaction: &Transaction<'_>, versions: Script<'_>) -> Result<()> {
    sql("CREATE TEMP TABLE restaged (LIKE staged_records)").run(transaction).await?;
    let blank = Rows::of(transaction, "restaged").await?;
    let combine = move |records: &[Row]| {
        let mut rows = blank.clone();
        for record in records {
            let versions = record.get::<_, Vec<&str>>("bodies").into_iter().map(Work::from_stored);
            let versions = versions.collect::<Result<Vec<Work>, _>>()?;
            let mut work = versions.into_iter().reduce(fusion::updated).unwrap_or_default();
            work.tidy();
            row::push(
                &mut rows,
                (record.get("file"), record.get("line"), record.get("serial")),
                record.get("id"),
                &work,
            )?;
        }
        Ok(rows)
    };
    let versions = Batches::of_works(transaction, versions, BATCH).await?;
    versions.map(|_, _| false, combine, async |mut rows| rows.send(transaction).await).await?;
    sql(include_str!("take_restaged.sql")).run(transaction).await.map(drop)
}
