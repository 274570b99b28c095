//! A name is three columns, and a source may give only some of them.

use anyhow::Result;
use tokio_postgres::{Row, Transaction};

use crate::domain::name::Name;
use crate::domain::name_key::NameKey;
use crate::domain::record::PersonName;
use crate::domain::words::author_keys;
use crate::store::batches::Batches;
use crate::store::copy::{Rows, cells};
use crate::store::script::sql;

/// The staged names that have gained a part from an earlier file or from the warehouse, and those that have no row.
pub const COMPLETED: &str = "block IS NULL OR \
    num_nonnulls(first_name, middle_name, last_name) > keyed_parts AND ('words' = ANY (absent)) IS NOT TRUE";
const BATCH: i32 = 20_000;

/// As store/definitions/named_authors.sql names a classic author.
pub fn block_of(id: &str, name: &PersonName) -> String {
    let given = [&name.first, &name.middle].into_iter().flatten().map(String::as_str).collect::<Vec<_>>().join(" ");
    NameKey::of_listed(&Name { family: name.last.as_deref().unwrap_or(id).to_owned(), given }, Some(id)).block()
}

/// Works out the search keys and block again, for the rows of a table of authors that meet a condition.
pub async fn rekey(transaction: &Transaction<'_>, authors: &'static str, condition: &'static str) -> Result<()> {
    sql("CREATE TEMP TABLE rekeyed (id text COLLATE \"C\", words text, block text)").run(transaction).await?;
    let blank = Rows::of(transaction, "rekeyed").await?;
    let keyed = move |names: &[Row]| {
        let mut rows = blank.clone();
        for row in names {
            let (id, name) = (row.get(0), PersonName { first: row.get(1), middle: row.get(2), last: row.get(3) });
            rows.push(cells![id, words = author_keys(id, Some(&name)), block = block_of(id, &name)])?;
        }
        Ok(rows)
    };
    let names = sql("SELECT id, first_name, middle_name, last_name FROM {authors} WHERE {condition}");
    let names = Batches::of(transaction, names.fill("authors", authors).fill("condition", condition), BATCH).await?;
    names.map(|_, _| false, keyed, async |mut rows| rows.send(transaction).await).await?;
    let update = "ANALYZE rekeyed (id);\n\
                  UPDATE {authors} a SET words = new.words, block = new.block FROM rekeyed new WHERE a.id = new.id;\n\
                  DROP TABLE rekeyed";
    sql(update).fill("authors", authors).run(transaction).await.map(drop)
}
