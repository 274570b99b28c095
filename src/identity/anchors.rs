//! Finds on today's bylines the authorships that decisions name.

use foldhash::HashMap;

use super::appearance::{Appearance, Known};
use crate::domain::decision::{Authorship, Decision};
use crate::domain::name_key::NameKey;

/// A decision, as it meets the collection.
pub struct Decided {
    pub decision: Decision,
    /// For each of its authorships, the article's key if it is present.
    pub articles: Vec<Option<i32>>,
    /// One that is being undone joins nothing, and only gives people back their ids.
    pub is_undone: bool,
}

/// What names one person. The kinds are in order of trust.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark<'a> {
    Classic(i32),
    Orcid(&'a str),
    Source(&'a str),
}

/// It is the same in each decision that names the authorship.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Site<'a> {
    /// Among the appearances.
    Present(usize),
    Absent {
        article: &'a str,
        block: String,
        is_article_present: bool,
    },
}

impl Site<'_> {
    pub fn authorship(&self) -> Option<usize> {
        if let Self::Present(authorship) = self { Some(*authorship) } else { None }
    }

    pub fn is_lost(&self) -> bool {
        matches!(self, Self::Absent { is_article_present: true, .. })
    }
}

pub struct Anchor<'a> {
    pub site: Site<'a>,
    pub key: NameKey,
    /// Those that draw other authorships to whoever has this one.
    pub marks: Vec<Mark<'a>>,
}

/// Each decision with its authorships, in order.
pub fn of<'a>(Namesakes { appearances, known, decisions }: &'a Namesakes) -> Vec<(&'a Decided, Vec<Anchor<'a>>)> {
    if decisions.is_empty() {
        return Vec::new();
    }
    let mut bylines: HashMap<i32, Vec<usize>> = HashMap::default();
    appearances.iter().enumerate().for_each(|(at, authorship)| bylines.entry(authorship.article).or_default().push(at));
    let classic: HashMap<&str, i32> =
        known.iter().filter(|one| one.is_given).map(|one| (&*one.id, one.author)).collect();

    let anchor = |decision: &'a Decision, at: usize, authorship: &'a Authorship, article: Option<i32>| {
        let key = authorship.key();
        let found = article.and_then(|article| find(authorship, &key, bylines.get(&article)?, appearances));
        let side = if at < decision.kept.len() { &decision.author } else { &decision.other };
        // A decision about a part of a classic id says nothing of its other parts.
        let author = match &authorship.classic_id {
            Some(_) => classic.get(&**side).copied(),
            None => found.and_then(|found| Some(appearances[found].classic.as_ref()?.0)),
        };
        let marks = author.map(Mark::Classic).into_iter().chain(authorship.orcid.as_deref().map(Mark::Orcid));
        let absent =
            || Site::Absent { article: &authorship.article, block: key.block(), is_article_present: article.is_some() };
        let site = found.map_or_else(absent, Site::Present);
        Anchor { site, marks: marks.chain(authorship.source_ids.iter().map(|id| Mark::Source(id))).collect(), key }
    };
    let with_anchors = |&decided: &&'a Decided| {
        let authorships = decided.decision.authorships().zip(&decided.articles).enumerate();
        (
            decided,
            authorships
                .map(|(at, (authorship, &article))| anchor(&decided.decision, at, authorship, article))
                .collect(),
        )
    };
    decisions.iter().map(with_anchors).collect()
}

/// Of those with the name on that byline, the one with the classic id, then the very name, then the position.
fn find(wanted: &Authorship, key: &NameKey, byline: &[usize], appearances: &[Appearance]) -> Option<usize> {
    let likeness = |authorship: &Appearance| {
        let same_id = authorship.classic.as_ref().is_some_and(|classic| Some(&classic.1) == wanted.classic_id.as_ref());
        (same_id, authorship.key == *key, authorship.key.agrees(key), authorship.position == wanted.position)
    };
    let fitting = byline.iter().map(|&at| (likeness(&appearances[at]), at));
    fitting.filter(|((same_id, _, agrees, _), _)| *same_id || *agrees).max().map(|found| found.1)
}

/// Blocks of names that are linked to each other, and to no others.
#[derive(Default)]
pub struct Namesakes<'a> {
    /// Their order decides only between those that nothing else tells apart.
    pub appearances: Vec<Appearance>,
    pub known: Vec<Known>,
    /// The earliest first.
    pub decisions: Vec<&'a Decided>,
}
