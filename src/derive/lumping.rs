//! Reads what a lumping risk needs beside the article columns, and gives `identity::risk` each author.

use std::ops::Range;

use anyhow::Result;
use foldhash::HashMap;
use tokio_postgres::{Row, Transaction};

use super::change_set::Keys;
use super::family_names::family_of;
use crate::domain::field::Field;
use crate::domain::identity::Basis;
use crate::domain::name::Name;
use crate::domain::name_key::NameKey;
use crate::figures::Career;
use crate::identity::risk::{Marks, NameFacts, Paper, Subject, title_tokens};
use crate::store::batches::Batches;
use crate::store::script::sql;

const BATCH: i32 = 20_000;
/// An article's key and id depend on the order of loading, and its title does not.
const TITLES: &str = "SELECT key, hashtextextended(coalesce(title, id), coalesce(year, 0)), tsvector_to_array(words) \
                      FROM lotka.articles WHERE $articles IS NULL OR key = ANY ($articles)";
const FAMILIES: &str = "SELECT family, initials FROM lotka.family_names WHERE $authors IS NULL \
                        OR family = ANY (ARRAY(SELECT rtrim(left(block, -1)) FROM lotka.authors WHERE key = ANY ($authors)))";

#[derive(Default)]
pub struct Lumping {
    /// By an article's number in the columns: its `Paper::order`, and where its title is in `words`.
    titles: Vec<(i64, Range<u32>)>,
    words: Vec<u32>,
    /// By key, where the columns do not go by keys.
    numbers: HashMap<i32, usize>,
    marks: HashMap<i32, Marks>,
    unmarked: Marks,
    initials: HashMap<String, i32>,
    is_split: bool,
}

impl Lumping {
    /// `renumbered` are the keys of the articles in the columns, unless those are all and have their own.
    pub async fn read(transaction: &Transaction<'_>, authors: &Keys, renumbered: Option<&[i32]>) -> Result<Self> {
        let is_split = sql("SELECT split_namesakes FROM lotka.warehouse").value(transaction).await?;
        let numbers = renumbered.into_iter().flatten().copied().zip(0..).collect();
        let rows = async |query| {
            let query = sql(query).bind("articles", renumbered).bind("authors", authors.listed());
            Batches::of(transaction, query, BATCH).await
        };
        let mut lumping = Self { is_split, numbers, ..Self::default() };
        lumping = rows(TITLES).await?.fold(lumping, Self::add_title).await?;
        lumping = rows(include_str!("marks.sql")).await?.fold(lumping, Self::add_marks).await?;
        rows(FAMILIES).await?.fold(lumping, |all, row| _ = all.initials.insert(row.get(0), row.get(1))).await
    }

    fn add_title(&mut self, row: &Row) {
        let (key, start): (i32, _) = (row.get(0), self.words.len() as u32);
        let number = self.numbers.get(&key).copied().unwrap_or(key as usize);
        self.words.extend(title_tokens(row.get::<_, Option<Vec<&str>>>(2).unwrap_or_default()));
        self.titles.resize(self.titles.len().max(number + 1), (0, 0..0));
        self.titles[number] = (row.get(1), start..self.words.len() as u32);
    }

    fn add_marks(&mut self, row: &Row) {
        let list = |column| row.get::<_, Option<Vec<&str>>>(column).unwrap_or_default();
        self.marks.insert(row.get("author"), Marks::of(list("orcids"), list("source_ids"), list("given_names")));
    }

    /// The risk, and the packed facts behind one that is high. `author` is a row of profile_names.sql.
    pub fn of(&self, author: &Row, career: Career<'_>) -> Result<(f64, Option<Vec<u8>>)> {
        if career.publications() == 1 {
            return Ok((0.0, None));
        }
        let (id, block, columns, key) = (author.get("id"), author.get("block"), career.columns, career.unit());
        let paper = |article: u32| {
            let (order, title) = &self.titles[article as usize];
            Paper {
                order: *order,
                year: columns.year(article),
                journal: columns.journal(article),
                byline: columns.linking_byline(article),
                organizations: columns.own_values(Field::Organization, article, key).collect(),
                title: &self.words[title.start as usize..title.end as usize],
            }
        };
        // Such an id may be anyone with the initial, whichever of them its table names.
        let is_from_name = !author.get::<_, bool>("resolved") && NameKey::of_classic_id(id).block() == block;
        let given = author.get::<_, Option<String>>("first_name").unwrap_or_default();
        let has_given_name = !is_from_name && NameKey::of(&Name { given, ..Name::default() }).has_given_name();
        let family = family_of(block);
        let subject = Subject {
            id,
            key,
            name: NameFacts::new(family, self.initials.get(family).copied().unwrap_or(1), has_given_name),
            is_classic_id: is_from_name && !self.is_split,
            is_curated: author.get::<_, Option<&str>>("basis") == Some(Basis::Curated.name()),
            marks: self.marks.get(&(key as i32)).unwrap_or(&self.unmarked),
            papers: career.articles().map(paper).collect(),
        };
        let (risk, facts) = subject.risk();
        Ok((risk, facts.as_ref().map(postcard::to_stdvec).transpose()?))
    }
}
