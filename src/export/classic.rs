//! The six classic tables, as the views of `lotka_classic` have them, and then the columns that Lotka adds.

use std::path::Path;
use std::pin::pin;

use anyhow::Result;
use futures_util::TryStreamExt;

use super::files::CsvFile;
use super::source::Source;
use crate::domain::genre::Genre;
use crate::domain::spreadsheet::guarded;
use crate::generate::MARKER_FILE;
use crate::store::template::Template;

/// Each view, its columns and its order.
const TABLES: [(&str, &str, &str); 6] = [
    (
        "article",
        "article_id title doi n_authors journal_issn type n_cites year genre retracted language open_access container reference_count",
        "article_id",
    ),
    ("authorship", "article_id author_id position", "article_id, position, author_id"),
    (
        "author",
        "author_id last_name first_name middle_name gender total_pubs total_cites avg_cites med_coauthors \
         n_unique_coauthors hindex rank_total_pubs rank_total_cites rank_avg_cites rank_hindex",
        "author_id",
    ),
    ("journal", "journal_issn journal_title snip_latest", "journal_issn"),
    ("category", "category_id superdom subdom name", "category_id"),
    ("article_category", "article_id category_id", "article_id, category_id"),
];

fn added_to(view: &str) -> &'static str {
    match view {
        "article" => {
            "JOIN (SELECT a.id AS article_id, {served_facts} FROM lotka.articles a \
             LEFT JOIN lotka.article_details d ON d.article = a.key) added USING (article_id)"
        }
        "category" => "JOIN (SELECT id AS category_id, name FROM lotka.categories) added USING (category_id)",
        _ => "",
    }
}

pub async fn write(source: &Source<'_>, folder: &Path, synthetic: bool) -> Result<Vec<CsvFile>> {
    let mut tables = Vec::new();
    for (view, columns, order) in TABLES {
        let columns: Vec<&str> = columns.split(' ').collect();
        let mut table = CsvFile::start(&folder.join(format!("{view}.csv")), &columns)?;
        let cell = |&column: &&'static str| match column {
            // The classic tables cannot mark a gender as inferred.
            "gender" => Template::new("CASE WHEN NOT gender_inferred THEN gender END"),
            column => Template::each("{name}::text COLLATE \"C\"", [column]),
        };
        let query = Template::new("SELECT ARRAY[{cells}] FROM lotka_classic.{view} {added} ORDER BY {order}");
        let query = query.fill("added", added_to(view));
        let query =
            query.fill("cells", Template::join(columns.iter().map(cell), ", ")).fill("view", view).fill("order", order);
        let mut rows = pin!(source.rows(query).await?);
        while let Some(row) = rows.try_next().await? {
            let cells =
                row.get::<_, Vec<Option<&str>>>(0).into_iter().zip(&columns).map(|(cell, &column)| match column {
                    "genre" => cell.map(|stored| Genre::from(stored.to_owned()).name()),
                    _ => cell,
                });
            let is_negative_number = |cell: &str| cell.starts_with('-') && cell.parse::<f64>().is_ok();
            let cells = cells
                .map(Option::unwrap_or_default)
                .map(|cell| if is_negative_number(cell) { cell.into() } else { guarded(cell) });
            table.writer.write_record(cells.map(|cell| cell.into_owned()))?;
        }
        tables.push(table);
    }
    if synthetic {
        std::fs::write(folder.join(MARKER_FILE), "Some or all of these people, journals and articles are invented.\n")?;
    }
    Ok(tables)
}
