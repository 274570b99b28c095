//! Takes a source out. Its records are withdrawn one by one. If it had classic rows or links, those of all the other
//! sources are staged again, and take the place of the warehouse's.

use anyhow::Result;
use tokio_postgres::Transaction;

use super::parts;
use crate::domain::source;
use crate::load::links::Links;
use crate::load::plan::Removal;
use crate::load::report::{Report, SourceNote};
use crate::store::script::sql;

/// `text` is its id or its name.
pub async fn begin(tx: &Transaction<'_>, text: &str, links: &mut Links, report: &mut Report) -> Result<Removal> {
    let all = sql("SELECT id::text, name, id AS number FROM lotka.sources ORDER BY first_file").run(tx).await?;
    let id = source::only_one(text, all.iter().map(|row| (row.get(0), row.get(1)))).map_err(anyhow::Error::msg)?;
    let source: i32 = id.parse()?;
    let gone = sql(include_str!("remove.sql")).bind("source", source).row(tx).await?;
    let removal = Removal {
        source,
        records: gone.get("records"),
        files: gone.get("files"),
        has_tables: gone.get("has_tables"),
        was_copied: gone.get("was_copied"),
        has_links: gone.get("has_links"),
        has_registry: gone.get("is_last_registry"),
        has_world: gone.get("is_last_world"),
    };
    for other in all.iter().map(|row| row.get("number")).filter(|&other| other != source) {
        if removal.has_tables {
            parts::stage_tables(tx, other).await?;
        }
        if removal.has_links {
            parts::each_link(tx, other, |link| links.sorter.add_again(link)).await?;
        }
    }

    let notes = [
        (gone.get("is_mirror"), "Its tables are in the warehouse's own database, and come in again when they change."),
        (removal.has_registry, "The registry of organisations goes with it."),
        (
            gone.get::<_, bool>("has_registry") && !removal.has_registry,
            "Another source has a registry too, so all of the registry's records stay.",
        ),
        (gone.get("has_curation"), "Decisions, teams and the thesaurus stay, even those that it brought."),
    ];
    report.notes.extend(notes.into_iter().filter(|note| note.0).map(|note| note.1.to_owned()));
    report.source = Some(SourceNote { id: id.to_owned(), name: gone.get("name"), removed: true, places: Vec::new() });
    Ok(removal)
}
