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
use crate::sources::formats::classic::Table;
use crate::store::template::Template;

fn order_of(table: Table) -> &'static str {
    match table {
        Table::Authorship => "article_id, position, author_id",
        Table::ArticleCategory => "article_id, category_id",
        other => other.keys()[0],
    }
}

fn added_to(table: Table) -> &'static str {
    match table {
        Table::Article => {
            "JOIN (SELECT a.id AS article_id, a.reported_citations, {served_facts} FROM lotka.articles a \
             LEFT JOIN lotka.article_details d ON d.article = a.key) added USING (article_id)"
        }
        Table::Category => "JOIN (SELECT id AS category_id, name FROM lotka.categories) added USING (category_id)",
        _ => "",
    }
}

pub async fn write(source: &Source<'_>, folder: &Path, synthetic: bool) -> Result<Vec<CsvFile>> {
    let mut tables = Vec::new();
    for classic in Table::ALL {
        let (view, columns): (_, Vec<&str>) = (classic.name(), classic.columns().copied().collect());
        let mut table = CsvFile::start(&folder.join(format!("{view}.csv")), &columns)?;
        let cell = |&column: &&'static str| match column {
            // The classic tables cannot mark a gender as inferred.
            "gender" => Template::new("CASE WHEN NOT gender_inferred THEN gender END"),
            // No count is not a count of 0.
            "n_cites" => {
                Template::new("CASE WHEN reported_citations IS NOT NULL OR n_cites > 0 THEN n_cites::text END")
            }
            column => Template::each("{name}::text COLLATE \"C\"", [column]),
        };
        let query = Template::new("SELECT ARRAY[{cells}] FROM lotka_classic.{view} {added} ORDER BY {order}");
        let query = query.fill("added", added_to(classic));
        let query = query
            .fill("cells", Template::join(columns.iter().map(cell), ", "))
            .fill("view", view)
            .fill("order", order_of(classic));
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
