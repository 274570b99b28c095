//! Reads articles from their tables as the entries of the article columns.

use tokio_postgres::Row;

use crate::columns::{Authorship, Entry, Part, Value};
use crate::domain::field::{Field, Source};
use crate::domain::words::lower;
use crate::store::template::Template;

/// The place of `{values}` among the columns of entries.sql.
const FIRST_VALUES: usize = 12;
/// Arrays of differing lengths cannot be gathered into one, so each person's values are joined.
const EACH_AUTHORS_VALUES: &str = "{values}, CASE WHEN {values} <> '{}' THEN ARRAY(\
    SELECT array_to_string({own}, chr(31)) FROM lotka.authorships s WHERE s.article = a.key AND {own} <> '{}') END";

/// With the values of these fields.
pub fn query(fields: &[Field], condition: &'static str) -> Template {
    let columns = fields.iter().filter_map(|field| match field.declaration().source {
        Source::Stored { values, each_author: None, .. } => Some(Template::new(values)),
        Source::Stored { values, each_author: Some(own), .. } => {
            Some(Template::new(EACH_AUTHORS_VALUES).fill("values", values).fill("own", own))
        }
        Source::Folded(_) | Source::Texts => None,
    });
    Template::new(include_str!("entries.sql"))
        .fill("values", Template::join(columns, ", "))
        .append(" WHERE ")
        .append(condition)
}

/// `fields` are those of the query.
pub fn read<'a>(row: &'a Row, fields: &[Field]) -> Entry<'a> {
    // The last two are null where they would say nothing.
    let (authors, positions, own): (Vec<i32>, _, _) = (row.get(9), row.get(10), row.get(11));
    let at = |values: &Option<Vec<Option<i32>>>, index: usize| values.as_ref().and_then(|values| values[index]);
    let authorship =
        |(index, author)| Authorship { author, position: at(&positions, index), own: at(&own, index).unwrap_or(0) };
    let mut entry = Entry {
        key: row.get(0),
        year: row.get(1),
        citations: row.get(2),
        links: row.get(3),
        self_cited: row.get(4),
        stated_authors: row.get(5),
        listed_authors: row.get(6),
        d_index: row.get(7),
        is_synthetic: row.get(8),
        authorships: authors.into_iter().enumerate().map(authorship).collect(),
        ..Entry::default()
    };

    let mut columns = (FIRST_VALUES..row.len()).map(|column| row.get::<_, Option<Vec<Option<&str>>>>(column));
    let mut next_list = || columns.next().flatten().into_iter().flatten().flatten();
    for &field in fields {
        let Source::Stored { stored_as, each_author, .. } = field.declaration().source else { continue };
        let mut texts = distinct(next_list().filter_map(stored_as));
        if texts.len() > 1 && field.folded().is_some() {
            // One spelling of each.
            texts.sort_by_cached_key(|text| lower(text));
            texts.dedup_by_key(|text| lower(text));
        }
        let mut parts = Vec::new();
        if each_author.is_some() {
            let people: Vec<Vec<&str>> = next_list().map(|own| distinct(own.split('\u{1f}'))).collect();
            parts = Part::of_each(&texts, &people, entry.last_position());
            if field == Field::Country {
                entry.located_authors = people.len() as i32;
            }
        }
        let value = |(at, text)| Value { field, text, part: parts.get::<usize>(at).copied() };
        entry.values.extend(texts.into_iter().enumerate().map(value));
    }
    entry
}

fn distinct<'a>(texts: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut texts: Vec<&str> = texts.collect();
    texts.sort_unstable();
    texts.dedup();
    texts
}
