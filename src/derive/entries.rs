//! Reads articles from their tables as the entries of the article columns.

use anyhow::Result;
use foldhash::HashMap;
use tokio_postgres::{Row, Transaction};

use crate::columns::{Authorship, Entry, Part, Value};
use crate::domain::field::{Field, Source};
use crate::domain::late_years::is_late;
use crate::domain::words::lower;
use crate::query::organizations::Addresses;
use crate::store::script::{Script, sql};
use crate::store::template::Template;

/// Places among the columns of entries.sql.
const AUTHORS: usize = 9;
const ADDRESSES: usize = 12;
const HAS_COUNT: usize = 14;
const DOI: usize = 15;
const IN_OPENALEX: usize = 17;
const FIRST_VALUES: usize = 18;
/// Arrays of differing lengths cannot be gathered into one, so each person's values are joined.
const EACH_AUTHORS_VALUES: &str =
    "array_agg(array_to_string({own}, chr(31))) FILTER (WHERE d.article IS NOT NULL) AS {name}";
const JOINT: char = '\u{1f}';

/// With the values of these fields.
pub fn query(fields: &[Field], condition: &'static str) -> Template {
    let of_each_author = |own, name| Template::new(EACH_AUTHORS_VALUES).fill("own", own).fill("name", name);
    let (mut columns, mut of_authors) = (Vec::new(), vec![of_each_author("s.addresses", "addresses")]);
    for field in fields {
        let Source::Stored { values, each_author, .. } = field.declaration().source else { continue };
        columns.push(Template::new(values));
        if let Some(own) = each_author {
            of_authors.push(of_each_author(own, field.filter().echo));
            columns.push(Template::new("byline.").append(field.filter().echo));
        }
    }
    Template::new(include_str!("entries.sql"))
        .fill("values", Template::join(columns, ", "))
        .fill("of_each_author", Template::join(of_authors, ", "))
        .append(" WHERE ")
        .append(condition)
}

/// The rows of a `query`, with what their addresses and authors stand for.
pub struct Read {
    rows: Vec<Row>,
    fields: &'static [Field],
    addresses: Addresses,
    /// By author.
    teams: HashMap<i32, Vec<Row>>,
}

impl Read {
    pub async fn of(transaction: &Transaction<'_>, query: Script<'_>, fields: &'static [Field]) -> Result<Self> {
        let rows = query.run(transaction).await?;
        let keys = rows.iter().filter_map(|row| row.get::<_, Option<Vec<i64>>>(ADDRESSES)).flatten().collect();
        let (addresses, mut teams) = (Addresses::of(transaction, keys).await?, HashMap::<_, Vec<_>>::default());
        if fields.contains(&Field::Team) {
            for member in sql("TABLE lotka.team_authors").run(transaction).await? {
                teams.entry(member.get("author")).or_default().push(member);
            }
        }
        Ok(Self { rows, fields, addresses, teams })
    }

    pub fn entries(&self) -> Vec<Entry<'_>> {
        self.rows.iter().map(|row| self.entry(row)).collect()
    }

    fn entry<'a>(&'a self, row: &'a Row) -> Entry<'a> {
        let mut entry = without_values(row);
        let list = |column| row.get::<_, Option<Vec<Option<&str>>>>(column).unwrap_or_default();
        let of_each = |column, values: &dyn Fn(&'a str) -> Vec<&'a str>| -> Vec<Vec<&str>> {
            list(column).into_iter().map(|joined| joined.map(values).unwrap_or_default()).collect()
        };
        let mut columns = FIRST_VALUES..;
        let mut next_column = || columns.next().unwrap_or_default();
        for &field in self.fields {
            // The article's values, and those of each author.
            let (texts, own) = match field.declaration().source {
                Source::Stored { stored_as, each_author, .. } => {
                    let texts = distinct(list(next_column()).into_iter().flatten().filter_map(stored_as));
                    (texts, each_author.map(|_| of_each(next_column(), &|own| distinct(own.split(JOINT)))))
                }
                Source::Addresses => {
                    let (at, keys) =
                        (|key| self.addresses.organizations(key), row.get::<_, Option<Vec<i64>>>(ADDRESSES));
                    let own = |own: &str| distinct(own.split(JOINT).filter_map(|key| key.parse().ok()).flat_map(at));
                    (distinct(keys.into_iter().flatten().flat_map(at)), Some(of_each(ADDRESSES + 1, &own)))
                }
                Source::Teams if !self.teams.is_empty() => {
                    let own: Vec<_> =
                        entry.authorships.iter().map(|one| self.teams_of(one.author, entry.year)).collect();
                    (distinct(own.iter().flatten().copied()), Some(own))
                }
                Source::Teams | Source::Folded(_) | Source::Texts | Source::Loads => continue,
            };
            add_values(&mut entry, field, texts, own);
        }
        entry
    }

    /// An article with no year is in no range of years.
    fn teams_of(&self, author: i32, year: Option<i32>) -> Vec<&str> {
        let was_member = |member: &&Row| {
            let [from, to] = ["from_year", "to_year"].map(|column| member.get::<_, Option<i32>>(column));
            from.or(to).is_none()
                || year.is_some_and(|year| (from.unwrap_or(year)..=to.unwrap_or(year)).contains(&year))
        };
        distinct(self.teams.get(&author).into_iter().flatten().filter(was_member).map(|member| member.get("team")))
    }
}

fn without_values<'a>(row: &Row) -> Entry<'a> {
    // The last two are null where they would say nothing.
    let (authors, positions, own): (Vec<i32>, _, _) = (row.get(AUTHORS), row.get(AUTHORS + 1), row.get(AUTHORS + 2));
    let at = |values: &Option<Vec<Option<i32>>>, index: usize| values.as_ref().and_then(|values| values[index]);
    let authorship =
        |(index, author)| Authorship { author, position: at(&positions, index), own: at(&own, index).unwrap_or(0) };
    let year: Option<i32> = row.get(1);
    Entry {
        key: row.get(0),
        year,
        citations: row.get(2),
        links: row.get(3),
        self_cited: row.get(4),
        stated_authors: row.get(5),
        listed_authors: row.get(6),
        d_index: row.get(7),
        is_synthetic: row.get(8),
        authorships: authors.into_iter().enumerate().map(authorship).collect(),
        has_reported_count: row.get(HAS_COUNT),
        has_openalex_id: row.get(IN_OPENALEX),
        is_year_late: year.and_then(|year| is_late(year, row.get(DOI), row.get(DOI + 1))),
        ..Entry::default()
    }
}

/// `own` has a list for each of its authorships, in a field that authors have values of.
fn add_values<'a>(entry: &mut Entry<'a>, field: Field, mut texts: Vec<&'a str>, own: Option<Vec<Vec<&str>>>) {
    if texts.len() > 1 && field.folded().is_some() {
        // One spelling of each.
        texts.sort_by_cached_key(|text| lower(text));
        texts.dedup_by_key(|text| lower(text));
    }
    let mut parts = Vec::new().into_iter();
    if let Some(own) = own {
        let people = entry.authorships.iter().map(|one| one.author).zip(own).filter(|(_, own)| !own.is_empty());
        let mut people: Vec<_> = people.collect();
        people.sort_unstable_by_key(|&(author, _)| author);
        // Making another team must not change this one's figures.
        parts = Part::of_each(&texts, &people, entry.last_position(), field != Field::Team).into_iter();
        if field == Field::Country {
            entry.located_authors = people.len() as i32;
        }
    }
    entry.values.extend(texts.into_iter().map(|text| Value { field, text, part: parts.next() }));
}

fn distinct<'a>(texts: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut texts: Vec<&str> = texts.collect();
    texts.sort_unstable();
    texts.dedup();
    texts
}
