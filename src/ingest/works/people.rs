//! Regroups into people every place on a byline that this load could bear on, one set of linked blocks at a time.

use std::collections::HashMap;

use anyhow::Result;
use petgraph::unionfind::UnionFind;
use tokio_postgres::{Row, Transaction};

use crate::identity::{self, Appearance, Known, Person};
use crate::ingest::bulk::{Batches, Table, Writer};
use crate::ingest::steps::Steps;
use crate::model::name::Name;
use crate::model::name_key::NameKey;
use crate::model::record::PersonName;
use crate::model::words::name_keys;

const BATCH: i32 = 20_000;

pub async fn resolve(steps: &mut Steps<'_>) -> Result<()> {
    steps.run("grouping authors", include_str!("sql/start_people.sql")).await?;
    choose_blocks(steps.transaction).await?;
    steps.run("grouping authors", include_str!("sql/pool_mentions.sql")).await?;
    regroup(steps.transaction).await?;
    steps.run("writing authors", include_str!("sql/write_people.sql")).await
}

fn key_of(row: &Row) -> NameKey {
    match row.get::<_, Option<&str>>("family").filter(|family| Some(*family) != row.get("classic_id")) {
        Some(family) => NameKey::of(&Name { family: family.to_owned(), given: row.get("given") }),
        None => NameKey::of_classic_id(row.get("classic_id")),
    }
}

/// Fills `author_blocks`, then `linked_blocks` with a number for each set of blocks that ids link.
async fn choose_blocks(transaction: &Transaction<'_>) -> Result<()> {
    let table = Table::open(transaction, "author_blocks").await?;
    let authors = "SELECT key, id AS classic_id, last_name AS family, concat_ws(' ', first_name, middle_name) AS given \
                   FROM lotka.authors";
    let batches = Batches::of(transaction, authors, BATCH).await?;
    while let Some(rows) = batches.next().await? {
        let mut writer = table.writer(transaction).await?;
        for row in &rows {
            writer.row(&[&row.get::<_, i32>("key"), &key_of(row).block()]).await?;
        }
        writer.finish().await?;
    }
    transaction.batch_execute("ANALYZE author_blocks").await?;

    let (mut numbers, mut sets) = (HashMap::<String, usize>::new(), UnionFind::<usize>::new_empty());
    for row in transaction.query(include_str!("sql/linked_blocks.sql"), &[]).await? {
        let blocks = row.get::<_, Vec<String>>(0).into_iter();
        let blocks: Vec<usize> = blocks.map(|block| *numbers.entry(block).or_insert_with(|| sets.new_set())).collect();
        blocks.windows(2).for_each(|pair| _ = sets.union(pair[0], pair[1]));
    }
    let mut writer = Writer::to(transaction, "linked_blocks").await?;
    for (block, &number) in &numbers {
        writer.row(&[block, &(sets.find_mut(number) as i32)]).await?;
    }
    writer.finish().await
}

/// The places and known authors of one set of linked blocks.
#[derive(Default)]
struct Set {
    number: i64,
    serials: Vec<i64>,
    appearances: Vec<Appearance>,
    known: Vec<Known>,
}

impl Set {
    fn add(&mut self, row: &Row) {
        let (key, orcid) = (key_of(row), row.get("orcid"));
        let Some(serial) = row.get("serial") else {
            return self.known.push(Known { author: row.get("author"), key, orcid, is_given: row.get("is_given") });
        };
        self.serials.push(serial);
        self.appearances.push(Appearance {
            article: row.get("article"),
            name: Name { family: row.get("family"), given: row.get("given") },
            key,
            orcid,
            source_ids: row.get::<_, Option<_>>("source_ids").unwrap_or_default(),
            given_author: row.get("given_author"),
            former_author: row.get("author"),
        });
    }

    /// Each with the serials of their places.
    fn into_people(self) -> impl Iterator<Item = (Person, Vec<i64>)> {
        identity::resolve(&self.appearances, &self.known).into_iter().map(move |person| {
            let serials = person.appearances.iter().map(|&at| self.serials[at]).collect();
            (person, serials)
        })
    }
}

/// Fills `people`.
async fn regroup(transaction: &Transaction<'_>) -> Result<()> {
    let table = Table::open(transaction, "people").await?;
    let batches = Batches::of(transaction, include_str!("sql/sets_of_names.sql"), BATCH).await?;
    let mut set = Set::default();
    loop {
        let (rows, mut people) = (batches.next().await?, Vec::new());
        for row in rows.iter().flatten() {
            if row.get::<_, i64>("set") != set.number {
                people.extend(
                    std::mem::replace(&mut set, Set { number: row.get("set"), ..Set::default() }).into_people(),
                );
            }
            set.add(row);
        }
        if rows.is_none() {
            people.extend(std::mem::take(&mut set).into_people());
        }
        let mut writer = table.writer(transaction).await?;
        for (person, serials) in people {
            write_person(&mut writer, &person, &serials).await?;
        }
        writer.finish().await?;
        if rows.is_none() {
            return Ok(());
        }
    }
}

async fn write_person(writer: &mut Writer, person: &Person, serials: &[i64]) -> Result<()> {
    let (first, middle) = person.name.given.split_once(' ').unwrap_or((&person.name.given, ""));
    let [first, middle, last] =
        [first, middle, &person.name.family].map(|part| (!part.is_empty()).then(|| part.to_owned()));
    let name = PersonName { first, middle, last };
    let (base, keys) = (identity::base_id(&person.name), name_keys(&name).join(" "));
    writer.row(&[&person.author, &base, &name.last, &name.first, &name.middle, &keys, &person.orcid, &serials]).await
}
