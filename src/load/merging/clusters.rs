//! Which records are one work: by identifiers first, then cautiously by title, year and first author, where
//! nothing else that they state differs. A user's decision goes before both.

use std::collections::HashMap;

use anyhow::Result;
use foldhash::HashSet;
use petgraph::unionfind::UnionFind;
use tokio_postgres::Transaction;
use xxhash_rust::xxh3::xxh3_64;

use crate::derive::change_set::Keys;
use crate::domain::publication::Publication;
use crate::load::plan::Plan;
use crate::load::records::Changed;
use crate::load::records::decided::Decided;
use crate::load::records::row::{Kind, MAX_SAME_KEY};
use crate::store::batches::Batches;
use crate::store::copy::{Rows, cells};
use crate::store::script::sql;

const BATCH: i32 = 10_000;

/// Text is hashed, since there may be millions of these.
struct Candidate {
    record: i32,
    /// One bit. Namespaces past the last bit share it, which can only keep records apart.
    namespace: u64,
    year: Option<i32>,
    leads: Box<[u64]>,
    keys: Box<[i64]>,
}

/// Gives every record that this load could have regrouped, and fills `matched` with those that meet another source's.
/// Also gives the pairs of records that it joined by title.
pub async fn find(transaction: &Transaction<'_>, plan: &Plan, changed: &Changed) -> Result<(Keys, Vec<(i32, i32)>)> {
    let (affected, common) = match plan.is_first || plan.is_outdated {
        true => (Keys::All, Vec::new()),
        false => widen(transaction, changed).await?,
    };
    let (mut candidates, mut namespaces) = (Vec::new(), HashMap::new());
    let Decided { joined, parted, .. } = &changed.decided;
    let query = sql(include_str!("candidates.sql")).bind("records", affected.listed()).bind("common", &common);
    let query = query.bind("joined", joined.iter().flat_map(|&pair| <[i32; 2]>::from(pair)).collect::<Vec<_>>());
    let take = |row: &tokio_postgres::Row| {
        let next_bit = 1 << namespaces.len().min(u64::BITS as usize - 1);
        candidates.push(Candidate {
            record: row.get("key"),
            namespace: *namespaces.entry(row.get::<_, String>("namespace")).or_insert(next_bit),
            year: row.get("year"),
            leads: row.get::<_, Vec<&str>>("leads").into_iter().map(|name| xxh3_64(name.as_bytes())).collect(),
            keys: row.get::<_, Vec<i64>>("keys").into(),
        });
        Ok(())
    };
    Batches::of(transaction, query, BATCH).await?.for_each(take).await?;

    let mut clusters = Clusters::of(&candidates, parted);
    let same_titles = clusters.join_by_identifiers(&common.into_iter().collect());
    let undecided: Vec<i32> =
        same_titles.iter().flatten().flat_map(|&at| clusters.records(at)).map(|one| one.record).collect();
    clusters.publications = publications(transaction, undecided).await?;
    // A preprint or an early view may be a year before its issue, but the same year goes first.
    for holders in &same_titles {
        (0..=1).for_each(|years_apart| clusters.join_by_title(holders, years_apart));
    }
    // Last, so that neither article loses a record which differs from the other's.
    clusters.join_as_decided(joined);

    sql("CREATE TEMP TABLE matched (record integer, cluster integer)").run(transaction).await?;
    let mut rows = Rows::of(transaction, "matched").await?;
    for (at, Candidate { record, .. }) in candidates.iter().enumerate() {
        rows.push(cells![record, cluster = candidates[clusters.sets.find_mut(at)].record])?;
    }
    rows.send(transaction).await.map(|()| (affected, clusters.by_title))
}

/// Only the records that no identifier has placed are read whole.
async fn publications(transaction: &Transaction<'_>, records: Vec<i32>) -> Result<HashMap<i32, Publication>> {
    let mut publications = HashMap::new();
    let bodies =
        sql("SELECT record, body FROM lotka.record_bodies WHERE record = ANY ($records)").bind("records", records);
    let take = |row: &tokio_postgres::Row| {
        publications.insert(row.get(0), Publication::of(&serde_json::from_str(row.get(1))?));
        Ok(())
    };
    Batches::of_works(transaction, bodies, BATCH).await?.for_each(take).await?;
    Ok(publications)
}

/// The changed records and all that they reach through shared keys and articles, with the keys that were not followed
/// because they are too common to join anything, before this load and after it.
async fn widen(transaction: &Transaction<'_>, changed: &Changed) -> Result<(Keys, Vec<i64>)> {
    let mut newest = [&changed.written[..], &changed.unsettled].concat();
    let (mut reached, mut common): (HashSet<i32>, Vec<i64>) = (newest.iter().copied().collect(), Vec::new());
    let partners = Decided::partners(&changed.decided.joined);
    let (mut keys, mut articles) = (&changed.freed_keys[..], &changed.articles[..]);
    while !(newest.is_empty() && keys.is_empty() && articles.is_empty()) {
        let decided: Vec<i32> = newest.iter().filter_map(|record| partners.get(record)).flatten().copied().collect();
        let step = sql(include_str!("widen.sql")).bind("records", newest).bind("keys", keys).bind("articles", articles);
        let step = step.bind("written", &changed.written).bind("most", MAX_SAME_KEY as i64).row(transaction).await?;
        common.extend(step.get::<_, Vec<i64>>("common"));
        newest = step
            .get::<_, Vec<i32>>("records")
            .into_iter()
            .chain(decided)
            .filter(|&record| reached.insert(record))
            .collect();
        (keys, articles) = (&[], &[]);
    }
    Ok((reached.into_iter().collect(), common))
}

struct Clusters<'a> {
    candidates: &'a [Candidate],
    sets: UnionFind<usize>,
    /// For each set's representative.
    members: Vec<Vec<usize>>,
    /// By record.
    publications: HashMap<i32, Publication>,
    by_title: Vec<(i32, i32)>,
    /// By record, those that a user has said it is not.
    parted: foldhash::HashMap<i32, Vec<i32>>,
}

/// The outcome depends on the order of the candidates only where they conflict.
impl<'a> Clusters<'a> {
    fn of(candidates: &'a [Candidate], parted: &[(i32, i32)]) -> Self {
        let (sets, members) = (UnionFind::new(candidates.len()), (0..candidates.len()).map(|at| vec![at]).collect());
        Self {
            candidates,
            sets,
            members,
            publications: HashMap::new(),
            by_title: Vec::new(),
            parted: Decided::partners(parted),
        }
    }

    /// Gives the holders of each title that are not yet one work.
    fn join_by_identifiers(&mut self, common: &HashSet<i64>) -> Vec<Vec<usize>> {
        let mut holdings: Vec<(i64, usize)> = self
            .candidates
            .iter()
            .enumerate()
            .flat_map(|(at, one)| one.keys.iter().map(move |&key| (key, at)))
            .collect();
        holdings.retain(|(key, _)| !common.contains(key));
        // Titles sort last.
        holdings.sort_unstable();
        let mut same_titles = Vec::new();
        for same_key in holdings.chunk_by(|a, b| a.0 == b.0).filter(|holders| holders.len() > 1) {
            let holders: Vec<usize> = same_key.iter().map(|holding| holding.1).collect();
            if !Kind::Title.is_that_of(same_key[0].0) {
                self.join_by_identifier(&holders);
            } else if holders.len() <= MAX_SAME_KEY && holders.iter().any(|&at| !self.sets.equiv(at, holders[0])) {
                same_titles.push(holders);
            }
        }
        same_titles
    }

    fn records(&self, set: usize) -> impl Iterator<Item = &'a Candidate> + Clone {
        self.members[self.sets.find(set)].iter().map(|&at| &self.candidates[at])
    }

    fn namespaces(&self, set: usize) -> u64 {
        self.records(set).fold(0, |all, one| all | one.namespace)
    }

    /// Not if one source holds that they are two works.
    fn join(&mut self, a: usize, b: usize) -> bool {
        self.namespaces(a) & self.namespaces(b) == 0 && self.join_unless_parted(a, b)
    }

    fn join_unless_parted(&mut self, a: usize, b: usize) -> bool {
        let can_join = !self.sets.equiv(a, b) && !self.are_parted(a, b);
        if can_join {
            let members = [a, b].map(|one| std::mem::take(&mut self.members[self.sets.find(one)])).concat();
            self.sets.union(a, b);
            self.members[self.sets.find(a)] = members;
        }
        can_join
    }

    fn are_parted(&self, a: usize, b: usize) -> bool {
        let mut others = self.records(a).filter_map(|one| self.parted.get(&one.record)).flatten();
        others.any(|&other| self.records(b).any(|one| one.record == other))
    }

    fn join_as_decided(&mut self, pairs: &[(i32, i32)]) {
        let wanted = Decided::partners(pairs);
        let places = self.candidates.iter().enumerate().filter(|(_, one)| wanted.contains_key(&one.record));
        let places: HashMap<i32, usize> = places.map(|(at, one)| (one.record, at)).collect();
        for (&a, &b) in pairs.iter().filter_map(|(one, other)| places.get(one).zip(places.get(other))) {
            self.join_unless_parted(a, b);
        }
    }

    /// An identifier that one source gives to several works merges nothing.
    fn join_by_identifier(&mut self, holders: &[usize]) {
        let namespaces = holders.iter().fold(0_u64, |all, &at| all | self.candidates[at].namespace);
        if namespaces.count_ones() as usize == holders.len() {
            // The others are one work even if a user has said that the first is not.
            let has_parted = holders.iter().any(|&at| self.parted.contains_key(&self.candidates[at].record));
            for first in 0..if has_parted { holders.len() } else { 1 } {
                holders[first + 1..].iter().for_each(|&other| _ = self.join(holders[first], other));
            }
        }
    }

    /// Only where neither could as well be another work from the same source as the other.
    fn join_by_title(&mut self, holders: &[usize], years_apart: i32) {
        let mut sets: Vec<usize> = holders.iter().map(|&at| self.sets.find(at)).collect();
        sets.sort_unstable_by_key(|&set| self.members[set].iter().min());
        sets.dedup();
        let partners = |&a: &usize| sets.iter().copied().filter(|&b| self.could_be_one(a, b, years_apart)).collect();
        let partners: HashMap<usize, Vec<usize>> = sets.iter().map(|set| (*set, partners(set))).collect();
        let is_sole = |a: usize, b: usize| {
            partners[&a].iter().all(|&rival| rival == b || self.could_be_one(rival, b, 2 * years_apart))
        };
        let pairs = sets.iter().flat_map(|a| partners[a].iter().map(move |&b| (*a, b)));
        for (a, b) in pairs.filter(|&(a, b)| is_sole(a, b) && is_sole(b, a)).collect::<Vec<_>>() {
            if let Some(pair) = self.alike(a, b, years_apart)
                && self.could_be_one(a, b, years_apart)
                && self.join(a, b)
            {
                self.by_title.push(pair);
            }
        }
    }

    fn could_be_one(&self, a: usize, b: usize, years_apart: i32) -> bool {
        let keys =
            |set, kind: Kind| self.records(set).flat_map(|one| &one.keys).filter(move |&&key| kind.is_that_of(key));
        let differ_in = |kind| {
            let both_have = keys(a, kind).next().is_some() && keys(b, kind).next().is_some();
            both_have && keys(a, kind).all(|key| keys(b, kind).all(|other| other != key))
        };
        let differ =
            |(one, other): (&Candidate, &Candidate)| self.publication(one).differs_from(self.publication(other));
        self.namespaces(a) & self.namespaces(b) == 0
            && self.alike(a, b, years_apart).is_some()
            && ![Kind::Doi, Kind::Pmid, Kind::Arxiv].into_iter().any(differ_in)
            && !self.pairs(a, b).any(differ)
    }

    /// A record of each that agree in year, first author and title.
    fn alike(&self, a: usize, b: usize, years_apart: i32) -> Option<(i32, i32)> {
        let agree = |&(one, other): &(&Candidate, &Candidate)| {
            one.year.zip(other.year).is_some_and(|(one, other)| (one - other).abs() <= years_apart)
                && one.leads.iter().any(|lead| other.leads.contains(lead))
                && one.keys.iter().any(|key| Kind::Title.is_that_of(*key) && other.keys.contains(key))
                && self.publication(one).has_title_of(self.publication(other))
        };
        self.pairs(a, b).find(agree).map(|(one, other)| (one.record, other.record))
    }

    fn pairs(&self, a: usize, b: usize) -> impl Iterator<Item = (&'a Candidate, &'a Candidate)> {
        self.records(a).flat_map(move |one| self.records(b).map(move |other| (one, other)))
    }

    fn publication(&self, candidate: &Candidate) -> &Publication {
        &self.publications[&candidate.record]
    }
}
