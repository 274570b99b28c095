//! What each cited work is called, in memory.

use foldhash::HashMap;
use sqlx::postgres::PgRow;
use sqlx::{FromRow, Row};
use string_interner::{DefaultStringInterner, DefaultSymbol, Symbol};

use super::citable::Citable;
use super::lists::ReferenceLists;
use crate::domain::thesaurus::Thesaurus;
use crate::store::Snapshot;
use crate::store::statement::Statement;

const OUTSIDE: &str = "SELECT work, id, label, doi, year, author, source FROM ({cited_works}) works";

/// By the numbers of `ReferenceLists`.
#[derive(Default)]
pub struct CitedWorks {
    works: Vec<Entry>,
    /// Each work's id, label and DOI, one after another.
    texts: String,
    /// Authors and sources, which repeat.
    spellings: DefaultStringInterner,
    keys: u32,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    start: usize,
    lengths: [u32; 3],
    year: Option<i16>,
    author: Option<DefaultSymbol>,
    source: Option<DefaultSymbol>,
}

pub struct Described<'a> {
    pub id: &'a str,
    pub label: &'a str,
    pub doi: Option<&'a str>,
    pub year: Option<i32>,
    pub article_id: Option<&'a str>,
}

/// What cited works are counted by, beside themselves.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Author,
    Source,
}

/// The authors or the sources of cited works. Spellings with one key are one, and the commonest is its name.
pub struct Grouped {
    /// The key and the name of each.
    pub names: Vec<(String, String)>,
    of_spelling: Vec<Option<u32>>,
    pub part: Part,
}

impl CitedWorks {
    pub(super) async fn read(snapshot: &mut Snapshot, lists: &ReferenceLists) -> sqlx::Result<Self> {
        let mut found = Self { works: vec![Entry::default(); lists.size()], keys: lists.keys, ..Self::default() };
        let add_outside = |row: &PgRow| {
            let text = |column: usize| row.try_get::<Option<&str>, _>(column).map(Option::unwrap_or_default);
            if let Some(at) = lists.outside.get_index_of(&row.try_get::<i64, _>(0)?) {
                let (texts, parts) = ([text(1)?, text(2)?, text(3)?], [text(5)?, text(6)?]);
                found.set(lists.keys as usize + at, texts, row.try_get(4)?, parts);
            }
            Ok(())
        };
        snapshot.for_each(Statement::new(OUTSIDE), add_outside).await?;
        let add_article = |row: &PgRow| {
            let article = Citable::from_row(row)?;
            let (parsed, doi) = (article.parsed(), article.doi.as_deref().unwrap_or_default());
            let (texts, parts) = ([&*article.id, &parsed.label(), doi], [&*parsed.author, &parsed.source]);
            found.set(article.key as usize, texts, article.year, parts);
            Ok(())
        };
        snapshot.for_each(Citable::statement(lists.cited_articles()), add_article).await?;
        found.texts.shrink_to_fit();
        Ok(found)
    }

    fn set(&mut self, work: usize, [id, label, doi]: [&str; 3], year: Option<i32>, parts: [&str; 2]) {
        // What the id says is not held twice.
        let texts =
            [id, if label == id { "" } else { label }, if id.strip_prefix("doi:") == Some(doi) { "" } else { doi }];
        let [author, source] = parts.map(|part| (!part.is_empty()).then(|| self.spellings.get_or_intern(part)));
        let (start, lengths) = (self.texts.len(), texts.map(|text| text.len() as u32));
        self.works[work] = Entry { start, lengths, year: year.and_then(|year| year.try_into().ok()), author, source };
        self.texts.extend(texts);
    }

    fn entry(&self, work: u32) -> Entry {
        self.works.get(work as usize).copied().unwrap_or_default()
    }

    pub fn get(&self, work: u32) -> Described<'_> {
        let Entry { mut start, lengths, year, .. } = self.entry(work);
        let [id, label, doi] = lengths.map(|length| {
            start += length as usize;
            Some(&self.texts[start - length as usize..start]).filter(|text| !text.is_empty())
        });
        let id = id.unwrap_or_default();
        let (doi, article_id) = (doi.or(id.strip_prefix("doi:")), (work < self.keys).then_some(id));
        Described { id, label: label.unwrap_or(id), doi, year: year.map(i32::from), article_id }
    }

    fn spelling(&self, work: u32, part: Part) -> Option<DefaultSymbol> {
        let entry = self.entry(work);
        if part == Part::Author { entry.author } else { entry.source }
    }

    /// A rule of the thesaurus holds for every spelling with its label's key, since a map shows only one of them.
    pub fn grouped(&self, part: Part, key: fn(&str) -> String, thesaurus: &Thesaurus) -> Grouped {
        let rules = || thesaurus.rules().values();
        let labels = rules().flat_map(|rule| &rule.replace_by).chain(rules().map(|rule| &rule.label));
        let labels: HashMap<String, &str> = labels.map(|label| (key(label), label.as_str())).collect();
        let named = |spelling| {
            let own = key(spelling);
            let Some(label) = labels.get(&own) else { return Some((own, spelling)) };
            thesaurus.apply(label).map(|name| (key(name), name))
        };
        let mut uses = vec![0_u32; self.spellings.len()];
        let spelt = (0..self.works.len() as u32).filter_map(|work| self.spelling(work, part));
        spelt.for_each(|spelling| uses[spelling.to_usize()] += 1);
        let mut used: Vec<_> = self.spellings.iter().filter(|(spelling, _)| uses[spelling.to_usize()] > 0).collect();
        used.sort_unstable_by_key(|&(spelling, text)| (std::cmp::Reverse(uses[spelling.to_usize()]), text));

        let mut grouped = Grouped { names: Vec::new(), of_spelling: vec![None; uses.len()], part };
        let mut numbers: HashMap<String, u32> = HashMap::default();
        for (spelling, (key, name)) in used
            .into_iter()
            .filter_map(|(spelling, text)| Some((spelling, named(text).filter(|(key, _)| !key.is_empty())?)))
        {
            let number = numbers.entry(key).or_insert_with_key(|key| {
                grouped.names.push((key.clone(), name.to_owned()));
                grouped.names.len() as u32 - 1
            });
            grouped.of_spelling[spelling.to_usize()] = Some(*number);
        }
        grouped
    }

    pub fn bytes(&self) -> usize {
        const FOR_EACH_SPELLING: usize = 40;
        size_of_val(&*self.works) + self.texts.len() + FOR_EACH_SPELLING * self.spellings.len()
    }
}

impl Grouped {
    pub fn of(&self, works: &CitedWorks, work: u32) -> Option<u32> {
        self.of_spelling[works.spelling(work, self.part)?.to_usize()]
    }
}
