//! All that comes before a load writes its facts: reading, planning, filtering, and noting the source.

use anyhow::{Result, bail, ensure};

use super::job::{Job, LoadOptions, Task};
use super::plan::Plan;
use super::reading::{self, Staged};
use super::report::Report;
use super::sources::files::Hashing;
use super::{filter, pack, sources, world};
use crate::sources::discovery::Sources;
use crate::store::script::sql;
use crate::store::stages::Stages;

pub struct Prepared {
    /// Once a pack is opened, what is left to do is an upgrade.
    pub task: Task,
    pub plan: Plan,
    pub staged: Staged,
    /// The id that the load is remembered by, if it is one in the user's sense.
    pub source: Option<i32>,
    pub is_pack: bool,
}

pub async fn prepare(stages: Stages<'_>, job: Job, options: &LoadOptions, report: &mut Report) -> Result<Prepared> {
    let Job { sources: Sources { inputs, skipped, is_demo, pack, name, provenance }, mut task } = job;
    let tx = stages.transaction;
    if is_demo && sql("SELECT FROM lotka.articles WHERE source <> 'demo'").exists(tx).await? {
        bail!("this warehouse holds other data, which the demo's invented people must not mix with; use an empty one");
    }
    let mut files = Hashing::start(provenance);
    let mut staged;
    (report.files, staged) = reading::stage(tx, inputs, options, stages.progress).await?;
    report.skipped_files = skipped;
    let (is_pack, no_options, mut options) = (pack.is_some(), LoadOptions::default(), options);
    if let Some(pack) = pack {
        ensure!(report.files.is_empty(), "{} is a whole collection; load it first, and alone", pack.name.display());
        pack::open(stages, pack, options, report).await?;
        (task, options) = (Task::Upgrade, &no_options);
    }

    sources::upgrade::keep_parts(tx).await?;
    let mut removal = None;
    if let Task::RemoveSource(text) = &task {
        let beginning = sources::removal::begin(tx, text, &mut staged.links, report);
        removal = Some(stages.run("reading the other sources", beginning).await?);
    }
    let plan = Plan::make(tx, &task, options, report.files.iter().map(|file| file.read).sum(), removal).await?;
    if plan.is_bulk {
        sql("SET LOCAL enable_nestloop = off").run(tx).await?;
    }
    if !options.filter.takes_all() {
        files.note_works(tx, report).await?;
        stages.run("filtering", staged.classic.filter(tx, &options.filter, report)).await?;
        stages.run("filtering", staged.records.filter(tx, &options.filter, report)).await?;
    }
    if plan.reads_sources {
        report.check_something_was_taken().map_err(|error| filter::with_advice(error, &options.filter, report))?;
    }
    if plan.complete.articles && plan.removal.is_none() {
        let has_articles = staged.classic.has_articles(tx).await? || staged.records.has_any(tx).await?;
        ensure!(has_articles, "found no article, so replacing the collection with this would empty it");
    }
    let mut source = None;
    if plan.reads_sources {
        let files = files.finish(tx, options, report).await?;
        let parts = (std::mem::take(&mut staged.link_part), world::digest(&staged.world));
        let remembering = sources::remember(tx, &plan, (files, &name), parts, report);
        source = Some(stages.run("remembering the source", remembering).await?);
    }
    Ok(Prepared { task, plan, staged, source, is_pack })
}
