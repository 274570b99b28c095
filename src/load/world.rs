//! Stores the result of `lotka world` in place of any other.

use anyhow::{Result, ensure};
use indicatif::HumanCount;
use tokio_postgres::Transaction;

use super::plan::Plan;
use super::report::Report;
use crate::derive::change_set::ChangeSet;
use crate::domain::identifier;
use crate::domain::impact::NormalizeBy;
use crate::domain::markup::from_html;
use crate::domain::world::rows::{KeptAuthor, WorldCell, WorldRow};
use crate::domain::world::snapshot::{World, WorldCitations};
use crate::figures::WorldAuthors;
use crate::store::copy::{Rows, cells, send_all};
use crate::store::script::sql;

const CLEAR: &str =
    "DELETE FROM lotka.world_cells;\nDELETE FROM lotka.world_distributions;\nDELETE FROM lotka.world_authors";
const REMEMBER: &str = "UPDATE lotka.warehouse SET world = $world::json, world_digest = $digest";

/// Each of the `rows` has the number of its file.
pub(super) async fn update(
    tx: &Transaction<'_>,
    plan: &Plan,
    rows: Vec<(usize, WorldRow)>,
    changes: &mut ChangeSet,
    report: &mut Report,
) -> Result<()> {
    if rows.is_empty() && !plan.replace && !plan.removes_world {
        return Ok(());
    }
    let stored = sql("SELECT world::text, world_digest FROM lotka.warehouse").row(tx).await?;
    let held: Option<World> = stored.get::<_, Option<&str>>(0).map(serde_json::from_str).transpose()?;
    let held = held.zip(stored.get::<_, Option<String>>(1));
    ensure!(held.is_some() || !plan.removes_world, "this warehouse holds no result of `lotka world`");

    let given = rows.iter().find_map(|(_, row)| match row {
        WorldRow::Summary(world, digest) => Some((world.clone(), digest.clone())),
        _ => None,
    });
    let loses_works = plan.replace || plan.removes_world && plan.removal.is_some();
    let keeps_works = !loses_works && held.as_ref().is_some_and(|held| held.0.works_loaded);
    let has_works = keeps_works || given.as_ref().is_some_and(|given| given.0.works_loaded);
    let now = given.or(held.clone()).filter(|_| !plan.removes_world);
    let now = now.map(|(world, digest)| (World { works_loaded: has_works, ..world }, digest));
    if now == held {
        return Ok(());
    }
    let [digest, held_digest] = [&now, &held].map(|one| one.as_ref().map(|one| one.1.as_str()));
    if digest != held_digest {
        sql(CLEAR).run(tx).await?;
        write(tx, rows, report).await?;
        report.notes.extend(notes(held.as_ref().map(|one| &one.0), now.as_ref().map(|one| &one.0), keeps_works));
    }
    changes.has_new_world = true;
    let world = now.as_ref().map(|now| serde_json::to_string(&now.0)).transpose()?;
    sql(REMEMBER).bind("world", world).bind("digest", digest).run(tx).await.map(drop)
}

/// That of the result among a load's rows.
pub(super) fn digest(rows: &[(usize, WorldRow)]) -> Option<&str> {
    rows.iter().find_map(|(_, row)| if let WorldRow::Summary(_, digest) = row { Some(digest.as_str()) } else { None })
}

async fn write(tx: &Transaction<'_>, rows: Vec<(usize, WorldRow)>, report: &mut Report) -> Result<()> {
    let mut cell_rows = Rows::of(tx, "lotka.world_cells").await?;
    let mut distributions = Rows::of(tx, "lotka.world_distributions").await?;
    let mut author_rows = Rows::of(tx, "lotka.world_authors").await?;
    let (mut ranked, mut kept) = (WorldAuthors::default(), Vec::new());
    for (file, row) in rows {
        report.files[file].added += 1;
        match row {
            WorldRow::Summary(..) => {}
            WorldRow::Cell(WorldCell { by, category, year, genre, citations, weights }) => {
                let is_by_field = by == NormalizeBy::Field;
                cell_rows.push(cells![is_by_field, category, year, genre, citations, weights])?;
            }
            WorldRow::Distribution(one) => {
                let (metric, field, name) = (one.metric.name(), &one.field, &one.name);
                distributions.push(cells![metric, field, name, values = one.values, authors = one.authors])?;
                ranked.add(&one);
            }
            WorldRow::Author(author) => kept.push(as_served(author)),
        }
    }
    for author in kept {
        let ([publications, citations, h_index], source_id) = (author.values(), &author.source_id);
        let [publications_rank, citations_rank, h_index_rank] = ranked.all.ranks(author.values());
        let details = serde_json::to_string(&author)?;
        let figures = cells![source_id, publications, citations, h_index, details];
        author_rows.push(figures.into_iter().chain(cells![publications_rank, citations_rank, h_index_rank]))?;
    }
    send_all(tx, [cell_rows, distributions, author_rows]).await
}

/// The job copies texts as the snapshot has them.
fn as_served(mut author: KeptAuthor) -> KeptAuthor {
    author.name = from_html(&author.name).replace('\u{2010}', "-");
    author.orcid = author.orcid.as_deref().and_then(identifier::orcid);
    for (_, title) in author.top_journals.iter_mut().flat_map(|journals| &mut journals.tied) {
        *title = from_html(title);
    }
    author
}

fn notes(held: Option<&World>, now: Option<&World>, keeps_works: bool) -> impl Iterator<Item = String> {
    let loaded = now.map(|world| {
        let [works, authors] = [world.works, world.authors].map(|count| HumanCount(count as u64));
        format!("The world is now the snapshot of {}: {works} works by {authors} authors.", world.date)
    });
    let works =
        if keeps_works { " The works that came with it stay, and their co-authors' figures stay partial." } else { "" };
    let gone = held.map(|world| format!("The snapshot of {} is no longer the world.{works}", world.date));
    let recounted = now.filter(|world| world.citations != WorldCitations::Reported).map(|_| {
        "Its citations are counted from its references. An article of your own keeps its reported count, which is \
         usually higher, and so scores too well against this world."
            .to_owned()
    });
    loaded.into_iter().chain(recounted).chain(gone)
}
