//! Which venues are one journal: those that share an ISSN, or else a title that no other journal has.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use anyhow::Result;
use petgraph::unionfind::UnionFind;
use tokio_postgres::Transaction;

use crate::derive::change_set::ChangeSet;
use crate::domain::venue::names_agree;
use crate::domain::work::Venue;
use crate::domain::{identifier, words};
use crate::store::copy::{Rows, cells, send_all};
use crate::store::script::sql;

const MAX_SLUG_BYTES: usize = 200;
/// A print and an electronic one.
const ISSNS_OF_A_JOURNAL: usize = 2;
/// A series is named after its volumes only if this share of its articles are in volumes of such a name.
const LEAST_SHARE_OF_A_NAME: f64 = 0.9;

/// A description that some articles have, or a journal of the classic tables.
struct Described {
    json: Option<String>,
    venue: Venue,
    articles: i64,
}

/// Finds the journal of every venue in use, and moves the articles of those whose journal is now another.
/// It goes through the distinct venues, and not through their articles.
pub async fn resolve(transaction: &Transaction<'_>, changes: &mut ChangeSet) -> Result<()> {
    let venues = sql(include_str!("count_venues.sql")).run(transaction).await?;
    let (mut described, mut issued) = (Vec::new(), BTreeSet::new());
    for row in sql("SELECT id, stated_title, resolved FROM lotka.journals ORDER BY id").run(transaction).await? {
        let (id, title): (String, Option<String>) = (row.get(0), row.get(1));
        if row.get("resolved") {
            issued.insert(id);
        } else {
            let issns = identifier::issn(&id).into_iter().collect();
            let venue = Venue { title: title.unwrap_or_default(), issns, classic_id: id, ..Venue::default() };
            described.push(Described { json: None, venue, articles: 0 });
        }
    }
    for row in venues {
        let json: String = row.get("venue");
        described.push(Described {
            venue: serde_json::from_str(&json)?,
            json: Some(json),
            articles: row.get("articles"),
        });
    }

    let ids = journal_ids(&described, &issued);
    let mut journals: BTreeMap<&str, Vec<&Described>> = BTreeMap::new();
    let mut by_venue = Rows::of(transaction, "venue_journals").await?;
    for (one, journal) in described.iter().zip(&ids).filter(|(one, id)| one.json.is_some() && !id.is_empty()) {
        journals.entry(journal).or_default().push(one);
        by_venue.push(cells![venue = one.json, journal])?;
    }
    let mut found = Rows::of(transaction, "found_journals").await?;
    for (id, venues) in journals {
        let others: BTreeSet<&String> =
            venues.iter().flat_map(|one| &one.venue.issns).filter(|issn| *issn != id).collect();
        found.push(cells![id, title = best_title(&venues), other_issns = Vec::from_iter(others)])?;
    }
    send_all(transaction, [by_venue, found]).await?;
    let written = sql(include_str!("write_journals.sql")).row(transaction).await?;
    changes.articles.add(written.get::<_, Vec<i32>>("articles"));
    changes.journals.add(written.get::<_, Vec<String>>("journals"));
    Ok(())
}

/// One for each description; empty if it has nothing to go by. The first descriptions were seen first.
fn journal_ids(described: &[Described], issued: &BTreeSet<String>) -> Vec<String> {
    let (mut sets, mut first_with) = (UnionFind::new(described.len()), HashMap::new());
    for (at, one) in described.iter().enumerate() {
        one.venue.ids().for_each(|mark| _ = sets.union(at, *first_with.entry(mark).or_insert(at)));
    }
    let slugs: Vec<String> = described.iter().map(|one| slug(&one.venue.title)).collect();
    join_by_title(described, &slugs, &mut sets);
    // A classic table's id comes first, then one that was given out, then the first ISSN seen.
    let mut best: HashMap<usize, (u8, usize, &String)> = HashMap::new();
    for (at, one) in described.iter().enumerate() {
        for (order, mark) in one.venue.ids().enumerate() {
            let standing = if *mark == one.venue.classic_id { 0 } else { 2 - u8::from(issued.contains(mark)) };
            let claim = (standing, at * 16 + order, mark);
            best.entry(sets.find(at)).and_modify(|held| *held = claim.min(*held)).or_insert(claim);
        }
    }
    let by_marks = |at: usize| match &described[at].venue.classic_id {
        id if id.is_empty() => best.get(&sets.find(at)).map(|claim| claim.2),
        id => Some(id),
    };
    let mut by_title: HashMap<&String, BTreeSet<&String>> = HashMap::new();
    for (at, slug) in slugs.iter().enumerate() {
        by_title.entry(slug).or_default().extend(by_marks(at));
    }
    let id = |(at, slug): (usize, &String)| {
        let sole = by_title.get(slug).filter(|ids| ids.len() == 1 && !slug.is_empty()).and_then(BTreeSet::first);
        by_marks(at).or(sole.copied()).unwrap_or(slug).clone()
    };
    slugs.iter().enumerate().map(id).collect()
}

/// One record may give a journal's print ISSN and another its electronic one. Journals of one title stay apart if
/// they have more ISSNs than that between them, or if the classic tables have two of them.
fn join_by_title(described: &[Described], slugs: &[String], sets: &mut UnionFind<usize>) {
    let mut by_title = sets.clone();
    let mut first_with = HashMap::new();
    let marked =
        || described.iter().map(|one| &one.venue).enumerate().filter(|(_, venue)| venue.ids().next().is_some());
    for (at, _) in marked().filter(|&(at, _)| !slugs[at].is_empty()) {
        by_title.union(at, *first_with.entry(&slugs[at]).or_insert(at));
    }
    let mut held: HashMap<usize, [BTreeSet<&String>; 2]> = HashMap::new();
    for (at, venue) in marked() {
        let [issns, classic_ids] = held.entry(by_title.find_mut(at)).or_default();
        issns.extend(&venue.issns);
        classic_ids.extend(Some(&venue.classic_id).filter(|id| !id.is_empty()));
    }
    for (at, _) in marked() {
        let [issns, classic_ids] = &held[&by_title.find(at)];
        if issns.len() <= ISSNS_OF_A_JOURNAL && classic_ids.len() <= 1 {
            sets.union(at, by_title.find(at));
        }
    }
}

fn slug(title: &str) -> String {
    let words = words::fold(&title.replace('&', " and "));
    let mut slug = words.strip_prefix(&["the".to_owned()]).filter(|rest| !rest.is_empty()).unwrap_or(&words).join("-");
    slug.truncate(MAX_SLUG_BYTES);
    slug
}

/// The one that most articles have, unless it is in capitals and another is not. A series with unrelated volumes has
/// none, since any of theirs would put authors in a book that they have no part in.
fn best_title<'a>(venues: &[&'a Described]) -> Option<&'a str> {
    let titled = || venues.iter().filter(|one| !one.venue.title.is_empty());
    let are_volumes = titled().any(|one| one.venue.is_volume)
        && titled().all(|one| one.venue.is_volume || one.venue.issns.is_empty());
    let mut uses: BTreeMap<&str, i64> = BTreeMap::new();
    for one in titled().filter(|one| one.venue.is_volume == are_volumes) {
        *uses.entry(&one.venue.title).or_default() += one.articles;
    }
    let (&best, _) =
        uses.iter().min_by_key(|&(title, articles)| (!title.contains(char::is_lowercase), Reverse(articles)))?;
    let agreeing =
        || uses.iter().filter(|(title, _)| names_agree(title, best)).map(|(_, articles)| articles).sum::<i64>();
    (!are_volumes || agreeing() as f64 >= LEAST_SHARE_OF_A_NAME * uses.values().sum::<i64>() as f64).then_some(best)
}
