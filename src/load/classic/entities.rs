//! Articles, authors, journals and categories are all matched by id in the same way.

use anyhow::Result;
use tokio_postgres::Transaction;

use super::names;
use crate::derive::change_set::ChangeSet;
use crate::load::plan::Plan;
use crate::load::report::Report;
use crate::store::script::{Script, sql};
use crate::store::template::Template;

const FILL_FROM_EARLIER_FILE: &str = include_str!("fill_from_earlier_file.sql");
const KEPT_COLUMN: &str = "{name} = CASE WHEN '{name}' = ANY (new.absent) THEN old.{name} ELSE new.{name} END";

pub struct Entity {
    /// `staged_` or `lotka.` goes before it.
    table: &'static str,
    /// The columns that its own table may have.
    pub described: &'static [&'static str],
}

/// Those of an article's own table, and the three that its authorships and categories give it.
pub const ARTICLE_COLUMNS: &[&str] = &[
    "source",
    "title",
    "words",
    "dois",
    "stated_authors",
    "journal",
    "type",
    "reported_citations",
    "year",
    "genre",
    "retracted",
    "language",
    "open_access",
    "container",
    "stated_references",
    "listed_authors",
    "byline_ordered",
    "categories",
];
pub const ARTICLES: Entity =
    Entity { table: "articles", described: ARTICLE_COLUMNS.split_at(ARTICLE_COLUMNS.len() - 3).0 };
pub const AUTHORS: Entity =
    Entity { table: "authors", described: &["last_name", "first_name", "middle_name", "words", "block", "gender"] };
pub const JOURNALS: Entity = Entity { table: "journals", described: &["stated_title", "stated_snip"] };
pub const CATEGORIES: Entity = Entity { table: "categories", described: &["superdomain", "subdomain", "stated_name"] };

impl Entity {
    fn script(&self, text: impl Into<Template>) -> Script<'static> {
        sql(text).fill("table", self.table)
    }

    fn each(&self, fragment: &'static str) -> Template {
        Template::each(fragment, self.described.iter().copied())
    }

    /// Leaves one staged row for each id.
    pub async fn deduplicate(&self, transaction: &Transaction<'_>, report: &mut Report) -> Result<()> {
        let repeated: Vec<String> = self.script(include_str!("find_repeated.sql")).value(transaction).await?;
        if repeated.is_empty() {
            return Ok(());
        }
        let fills = self.described.iter().map(|&column| Template::new(FILL_FROM_EARLIER_FILE).fill("column", column));
        let script = self.script(Template::join(fills, "").append(include_str!("keep_last_rows.sql")));
        report.tally(transaction, script.fill("compared", self.each("{name}")).bind("repeated", repeated)).await
    }

    /// Unless the table is complete, a column that a row lacks keeps the value that it has in the warehouse.
    async fn complete(&self, transaction: &Transaction<'_>, is_complete: bool) -> Result<()> {
        let keep = "UPDATE staged_{table} new SET {kept} FROM lotka.{table} old \
                    WHERE old.id = new.id AND new.absent IS NOT NULL AND NOT $is_complete";
        self.script(keep)
            .fill("kept", self.each(KEPT_COLUMN))
            .bind("is_complete", is_complete)
            .run(transaction)
            .await
            .map(drop)
    }

    /// Adds and updates, and gives the ids of those that it did, unless that is everything.
    async fn upsert(&self, transaction: &Transaction<'_>, plan: &Plan, report: &mut Report) -> Result<Vec<String>> {
        let upsert = self.script(include_str!("upsert.sql")).fill("columns", self.each("{name}"));
        let upsert = upsert.fill("old", self.each("old.{name}")).fill("new", self.each("new.{name}"));
        report.tally(transaction, upsert.bind("is_noted", !plan.rebuilds)).await?;
        sql("SELECT ARRAY(TABLE upserted);\nDROP TABLE upserted").value(transaction).await
    }

    async fn delete_missing(&self, transaction: &Transaction<'_>) -> Result<Vec<tokio_postgres::Row>> {
        let delete = "DELETE FROM lotka.{table} old \
                      WHERE NOT resolved AND NOT EXISTS (SELECT FROM staged_{table} WHERE id = old.id) RETURNING {key}";
        self.script(delete).fill("key", if self.table == AUTHORS.table { "key" } else { "id" }).run(transaction).await
    }
}

/// Writes the authors, journals and categories.
pub async fn write(tx: &Transaction<'_>, plan: &Plan, changes: &mut ChangeSet, report: &mut Report) -> Result<()> {
    AUTHORS.complete(tx, plan.complete.authors).await?;
    JOURNALS.complete(tx, plan.complete.journals).await?;
    CATEGORIES.complete(tx, plan.complete.categories).await?;
    names::rekey(tx, "staged_authors", names::COMPLETED).await?;

    let taken = sql(include_str!("take_over_ids.sql")).row(tx).await?;
    changes.authors.add(taken.get::<_, Vec<i32>>("authors"));
    changes.journals.add(taken.get::<_, Vec<String>>("journals"));
    let authors = AUTHORS.upsert(tx, plan, report).await?;
    let keys = sql("SELECT ARRAY(SELECT key FROM lotka.authors WHERE id = ANY ($ids))").bind("ids", authors);
    changes.authors.add(keys.value::<Vec<i32>>(tx).await?);
    changes.journals.add(JOURNALS.upsert(tx, plan, report).await?);
    changes.categories.add(CATEGORIES.upsert(tx, plan, report).await?);
    Ok(())
}

pub async fn delete_missing(tx: &Transaction<'_>, changes: &mut ChangeSet) -> Result<()> {
    let authors = AUTHORS.delete_missing(tx).await?;
    // Other sources' names may have been grouped under them. Otherwise only their authorships make a difference.
    if sql("SELECT FROM lotka.records UNION ALL SELECT FROM lotka.decisions").exists(tx).await? {
        changes.authors.add(authors.iter().map(|row| row.get(0)));
    }
    changes.journals.add(JOURNALS.delete_missing(tx).await?.iter().map(|row| row.get(0)));
    changes.categories.add(CATEGORIES.delete_missing(tx).await?.iter().map(|row| row.get(0)));
    Ok(())
}
