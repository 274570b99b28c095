//! The one way into and out of `lotka.authorships`.

use anyhow::Result;
use tokio_postgres::{Row, Transaction};

use crate::derive::change_set::ChangeSet;
use crate::store::script::{Script, sql};

const NOTED: &str = "SELECT coalesce(array_agg(DISTINCT article), '{}') AS articles, \
                            coalesce(array_agg(DISTINCT author), '{}') AS authors, \
                            array_remove(coalesce(array_agg(DISTINCT block), '{}'), NULL) AS blocks";

/// `rows` gives the `article` and `author` of each.
pub async fn remove(transaction: &Transaction<'_>, rows: Script<'_>, changes: &mut ChangeSet) -> Result<()> {
    let remove = "WITH gone AS (\
                      DELETE FROM lotka.authorships s USING ({rows}) old WHERE (s.article, s.author) = (old.article, old.author) \
                      RETURNING s.article, s.author, s.block\
                  ) {noted} FROM gone";
    let gone = sql(remove).include("rows", rows).fill("noted", NOTED).row(transaction).await?;
    note(&gone, changes);
    changes.name_blocks.add(gone.get::<_, Vec<String>>("blocks"));
    Ok(())
}

/// `rows` has these `columns` of the table, among which are `article` and `author`.
pub async fn insert(
    transaction: &Transaction<'_>,
    columns: &'static str,
    rows: Script<'_>,
    changes: &mut ChangeSet,
) -> Result<()> {
    let insert = match changes.is_everything() {
        true => sql("{insert}"),
        false => {
            sql("WITH added AS ({insert} RETURNING article, author, block) {noted} FROM added").fill("noted", NOTED)
        }
    };
    let insert = insert.fill(
        "insert",
        "INSERT INTO lotka.authorships ({columns}) SELECT {columns} FROM ({rows}) new ORDER BY article, author",
    );
    insert
        .fill("columns", columns)
        .include("rows", rows)
        .run(transaction)
        .await?
        .iter()
        .for_each(|added| note(added, changes));
    Ok(())
}

fn note(row: &Row, changes: &mut ChangeSet) {
    changes.bylines.add(row.get::<_, Vec<i32>>("articles"));
    changes.authors.add(row.get::<_, Vec<i32>>("authors"));
}
