//! Decides, before anything is written, what kind of load this is.

use anyhow::Result;
use tokio_postgres::Transaction;

use super::job::{LoadOptions, Task};
use crate::derive::change_set::ChangeSet;
use crate::sources::formats::classic::Table;
use crate::store::script::sql;

/// A load with more rows than this share of the articles reads whole tables, not row by row through indexes.
const BULK_SHARE: f64 = 0.25;

pub struct Plan {
    /// The warehouse is empty, and has no secondary indexes yet.
    pub is_first: bool,
    /// A migration has asked for every record to be merged afresh.
    pub is_outdated: bool,
    pub is_bulk: bool,
    pub replace: bool,
    pub removal: Option<Removal>,
    /// What is staged is all that the classic tables hold, or likewise all the links of files.
    pub replaces_tables: bool,
    pub replaces_links: bool,
    pub is_mirror: bool,
    pub removes_world: bool,
    /// It is a load in the user's sense, and no decision, enrichment or upgrade.
    pub reads_sources: bool,
    pub complete: Complete,
    pub keep_figures: bool,
    /// The user asked for stored figures, and so there must be some.
    pub needs_figures: bool,
    pub split_namesakes: bool,
    pub was_split: bool,
    /// Whatever the load changes.
    pub regroups_all: bool,
    /// All that is derived, whatever the load changes.
    pub rebuilds: bool,
    /// It has nothing else to do, and leaves people grouped as they are.
    pub only_rebuilds: bool,
    pub articles_before: i64,
    max_linking_byline: i32,
}

/// A source that is taken out, and what goes with it.
pub struct Removal {
    pub source: i32,
    pub records: i64,
    /// The files of the sources that stay have lower numbers than this.
    pub files: i32,
    pub has_tables: bool,
    /// Into the original of a classic article, where what it said must not stay.
    pub was_copied: bool,
    pub has_links: bool,
    pub has_registry: bool,
    pub has_world: bool,
}

/// A complete table replaces what the warehouse holds; any other only adds to it and updates it.
pub struct Complete {
    pub articles: bool,
    pub authorships: bool,
    pub classifications: bool,
    pub authors: bool,
    pub journals: bool,
    pub categories: bool,
}

impl Plan {
    pub async fn make(
        transaction: &Transaction<'_>,
        task: &Task,
        options: &LoadOptions,
        rows_read: u64,
        removal: Option<Removal>,
    ) -> Result<Self> {
        let stored = sql("TABLE lotka.warehouse").row(transaction).await?;
        let &LoadOptions { replace, .. } = options;
        let (is_first, is_outdated) = (stored.get::<_, i32>("revision") == 0, stored.get("outdated"));
        let (old_limit, was_split, articles_before) =
            (stored.get("max_linking_byline"), stored.get("split_namesakes"), stored.get("articles"));
        let max_linking_byline = options.max_linking_byline.unwrap_or(old_limit);
        let split_namesakes = options.split_namesakes.unwrap_or(was_split && !replace);
        let starts_afresh = is_first || is_outdated || max_linking_byline != old_limit;
        // Splitting changes how every classic id's lumping risk is judged.
        let rebuilds = starts_afresh || split_namesakes != was_split || stored.get("rebuild_due");

        let had_figures = stored.get::<_, &str>("author_stats") == "stored";
        let keep_figures = match task {
            Task::Load if options.read.baseline_only => had_figures || options.read.stored_figures,
            Task::Load | Task::Mirror(_) | Task::RemoveSource(_) => options.read.stored_figures,
            Task::Decide(_) => options.read.stored_figures && had_figures,
            // These change nothing that the stored figures were asked for.
            Task::Enrich(_) | Task::Team(_) | Task::Thesaurus(_) | Task::RemoveWorld | Task::Upgrade => had_figures,
        };
        let removes = |part: fn(&Removal) -> bool| removal.as_ref().is_some_and(part);
        let replaces_tables = replace || removes(|gone| gone.has_tables);
        let rows = rows_read as f64 + removal.as_ref().map_or(0.0, |gone| gone.records as f64);
        let is_complete = |table| replaces_tables || task.mirror().is_some_and(|mirror| mirror.tables.contains(&table));
        Ok(Self {
            is_first,
            is_outdated,
            is_bulk: replaces_tables || rebuilds || rows > BULK_SHARE * articles_before as f64,
            replace,
            replaces_tables,
            replaces_links: replace || removes(|gone| gone.has_links),
            reads_sources: matches!(task, Task::Load | Task::Mirror(_)),
            removes_world: matches!(task, Task::RemoveWorld) || removes(|gone| gone.has_world),
            is_mirror: task.mirror().is_some(),
            complete: Complete {
                articles: is_complete(Table::Article),
                authorships: is_complete(Table::Authorship),
                classifications: is_complete(Table::ArticleCategory),
                authors: is_complete(Table::Author),
                journals: is_complete(Table::Journal),
                categories: is_complete(Table::Category),
            },
            keep_figures,
            needs_figures: keep_figures && options.read.stored_figures,
            split_namesakes,
            was_split,
            regroups_all: starts_afresh || replaces_tables || split_namesakes != was_split,
            rebuilds,
            only_rebuilds: matches!(task, Task::Upgrade) && !is_outdated,
            articles_before,
            max_linking_byline,
            removal,
        })
    }

    /// What has changed before any stage has run.
    pub fn first_changes(&self) -> ChangeSet {
        let mut changes = if self.rebuilds { ChangeSet::everything() } else { ChangeSet::default() };
        changes.has_new_rules = self.split_namesakes != self.was_split || self.removal.is_some();
        changes.is_replacement = self.replaces_tables;
        changes
    }

    /// Stores the settings that outlast the load.
    pub async fn remember(&self, transaction: &Transaction<'_>, task: &Task) -> Result<()> {
        sql(include_str!("remember.sql"))
            .bind("max_linking_byline", self.max_linking_byline)
            .bind("split_namesakes", self.split_namesakes)
            .bind("author_stats", if self.keep_figures { "stored" } else { "computed" })
            .bind("replace", self.replace)
            .bind("fingerprint", task.mirror().map(|mirror| &mirror.fingerprint))
            .run(transaction)
            .await
            .map(drop)
    }
}
