//! A work as a row of `staged_records`.

use anyhow::Result;

use crate::domain::article::DATASET;
use crate::domain::name_key::NameKey;
use crate::domain::words;
use crate::domain::work::{ARXIV_DOI, Identifier, Scheme, Work};
use crate::store::copy::{Rows, cells, unless_empty};

/// A key that more records have, such as the title "Editorial", tells nothing.
pub const MAX_SAME_KEY: usize = 200;
/// Some sources drop these from a title, so a title has a second key without them.
const ARTICLES: [&str; 3] = ["a", "an", "the"];
/// More authors than this say nothing more about whether two records are one work.
const MAX_LEADS: usize = 50;

/// What a key is of, in the order in which keys are trusted. The SQL beside this file has these numbers too.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Kind {
    /// The id that the record would give an article, which two articles cannot share.
    Id = 0,
    Pmid = 1,
    Arxiv = 2,
    Other = 3,
    Doi = 4,
    Title = 5,
}

impl Kind {
    pub fn is_that_of(self, hashed_key: i64) -> bool {
        hashed_key >> 60 == self as i64
    }
}

fn keys(work: &Work, id: &str) -> Vec<String> {
    let of_identifier = |identifier: &Identifier| {
        let kind = match identifier {
            Identifier(Scheme::Local, _) => return None,
            Identifier(Scheme::Doi, doi) if doi.starts_with(ARXIV_DOI) => return None,
            Identifier(Scheme::Doi, _) => Kind::Doi,
            Identifier(Scheme::Pmid, _) => Kind::Pmid,
            Identifier(Scheme::Arxiv, _) => Kind::Arxiv,
            _ => Kind::Other,
        };
        Some(format!("{}{identifier}", kind as u8))
    };
    // A dataset often has the title, year and first author of the paper that describes it.
    let title = if work.kind == DATASET { Vec::new() } else { words::title_set(&work.title) };
    let bare: Vec<String> = title.iter().filter(|word| !ARTICLES.contains(&word.as_str())).cloned().collect();
    let titles =
        [Some(&title), (bare != title).then_some(&bare)].into_iter().flatten().filter(|words| !words.is_empty());
    let titles = titles.map(|words| format!("{}{}", Kind::Title as u8, words.join(" ")));
    work.identifiers.iter().filter_map(of_identifier).chain(titles).chain([format!("{}{id}", Kind::Id as u8)]).collect()
}

/// `serial` is the record's number in the load.
pub fn push(rows: &mut Rows, (file, line, serial): (Option<i32>, i64, i64), id: &str, work: &Work) -> Result<()> {
    // A record with no id from its source may well be one that has, or one that goes by another kind of id.
    let namespace = match work.own_identifier() {
        Some(_) => work.source.name().to_owned(),
        None => format!("{}?{}", work.source.name(), id.split(':').next().unwrap_or_default()),
    };
    let leading = work.authors.iter().take(if work.byline_is_unordered { MAX_LEADS } else { 1 });
    let leads: Vec<String> = leading.map(|author| NameKey::of_mention(author).family).collect();
    let body = serde_json::to_string(work)?;
    let keys = keys(work, id);
    // A record that was stored without its second title key must differ, so that it gains that.
    let second_titles = keys.iter().filter(|key| key.as_bytes()[0] == b'0' + Kind::Title as u8).skip(1).count();
    let digest = xxhash_rust::xxh3::xxh3_64_with_seed(body.as_bytes(), second_titles as u64) as i64;
    rows.push(cells![
        file, line, serial, namespace, id, digest, leads, keys, body,
        doi = work.values(Scheme::Doi).next(),
        year = work.year,
        type = unless_empty(&work.kind),
        categories = work.categories,
    ])
}
