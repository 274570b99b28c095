//! Merges sorted links into `lotka.nodes`, and writes the rows that differ.

use std::collections::{BTreeMap, HashSet};

use anyhow::Result;
use tokio::sync::mpsc;
use tokio_postgres::{Row, Transaction};

use super::keys::KeyChanges;
use super::sorter::{Edge, List, Named, Range, Sorter};
use super::spellings::{Spellings, Spelt};
use crate::domain::link::key_of;
use crate::domain::matching::Holding;
use crate::load::report::Report;
use crate::sources::report::FileReport;
use crate::store::copy::{Rows, cells, send_all, unless_empty};
use crate::store::script::sql;

const STORED: &str = "SELECT key, year, name, cites, cited_by, self_citers, unidentified, spellings, spelt_by FROM lotka.nodes WHERE {wanted}";
const DELETE: &str = "WITH nodes AS (DELETE FROM lotka.nodes WHERE key = ANY ($outdated)) \
                      DELETE FROM lotka.node_names WHERE node = ANY ($gone) RETURNING key";
const COUNT: &str = "UPDATE lotka.warehouse SET named_nodes = named_nodes + $more WHERE $more <> 0";

/// The keys of the nodes that a load changed.
#[derive(Default)]
pub struct Written {
    pub changed: Vec<i64>,
    /// With the other names of those that went.
    pub came_or_went: Vec<i64>,
}

#[derive(Default, PartialEq)]
struct Node {
    year: Option<i32>,
    name: Option<String>,
    /// By `List`.
    lists: [Vec<i64>; 4],
    spellings: Spellings,
}

/// What a load says of one node.
#[derive(Default)]
struct Said<'a> {
    named: Option<Named>,
    edges: &'a [Edge],
    spellings: Vec<Spelt>,
}

#[derive(Default)]
struct Changes {
    /// The keys of stored rows that go, or are written again.
    outdated: Vec<i64>,
    /// Each with whether it is new.
    written: Vec<(i64, Node, bool)>,
    /// The keys of the nodes that no link has any more.
    gone: Vec<i64>,
    /// All the names of each new node that has several.
    names: Vec<(i64, String)>,
    /// The citing and the cited node of each link by identifier that goes.
    dropped: Vec<[i64; 2]>,
    /// The keys of texts that works lost, and those that they gained.
    holdings: [Vec<Holding>; 2],
    more_named: i64,
}

/// With `replace`, the only links that stay unless added again are those that articles state.
pub async fn write(
    transaction: &Transaction<'_>,
    sorter: Sorter,
    keys: &mut KeyChanges,
    has_nodes: bool,
    replace: bool,
    merged_away: &HashSet<i64>,
    report: &mut Report,
) -> Result<Written> {
    let tables = [Rows::of(transaction, "lotka.nodes").await?, Rows::of(transaction, "lotka.node_names").await?];
    let (mut written, mut more_named) = (Written::default(), 0);
    // The next range is sorted while PostgreSQL takes this one.
    let (sender, mut ranges) = mpsc::channel(1);
    let sorting = tokio::task::spawn_blocking(move || {
        sorter.into_ranges().try_for_each(|range| sender.blocking_send(range)).ok()
    });
    while let Some(range) = ranges.recv().await {
        let range = range?;
        let replace = replace && *range.keys.start() < 0;
        let stored = if has_nodes { stored(transaction, &range, replace).await? } else { BTreeMap::new() };
        let changes = merge(range, stored, replace, &mut report.files);
        report.deleted_links +=
            changes.dropped.iter().filter(|ends| !ends.iter().any(|end| merged_away.contains(end))).count() as u64;
        written.changed.extend(changes.written.iter().map(|node| node.0).chain(changes.gone.iter().copied()));
        written.came_or_went.extend(
            changes.written.iter().filter(|node| node.2).map(|node| node.0).chain(changes.gone.iter().copied()),
        );
        let [lost, gained] = &changes.holdings;
        lost.iter().try_for_each(|holding| keys.change(holding, true))?;
        gained.iter().try_for_each(|holding| keys.change(holding, false))?;
        more_named += changes.more_named;
        written.came_or_went.extend(changes.store(transaction, tables.clone()).await?);
    }
    sorting.await?;
    sql(COUNT).bind("more", more_named).run(transaction).await?;
    Ok(written)
}

async fn stored(transaction: &Transaction<'_>, range: &Range, whole: bool) -> Result<BTreeMap<i64, Node>> {
    let keys: Vec<i64> = range.edges.chunk_by(|a, b| a.node == b.node).map(|edges| edges[0].node).collect();
    let rows = if whole {
        let between = sql(STORED).fill("wanted", "key BETWEEN $first AND $last");
        between.bind("first", range.keys.start()).bind("last", range.keys.end()).run(transaction).await?
    } else if keys.is_empty() {
        Vec::new()
    } else {
        sql(STORED).fill("wanted", "key = ANY ($keys)").bind("keys", keys).run(transaction).await?
    };
    let node = |row: Row| {
        let lists = [3, 4, 5, 6].map(|column| row.get::<_, Option<_>>(column).unwrap_or_default());
        let spellings = Spellings::unpack(row.get("spellings"), row.get("spelt_by"))?;
        Ok((row.get(0), Node { year: row.get(1), name: row.get(2), lists, spellings }))
    };
    rows.into_iter().map(node).collect()
}

fn merge(range: Range, mut stored: BTreeMap<i64, Node>, replace: bool, files: &mut [FileReport]) -> Changes {
    let (mut changes, mut names) = (Changes::default(), range.names.into_iter().peekable());
    let mut spellings = range.spellings.into_iter().peekable();
    for edges in range.edges.chunk_by(|a, b| a.node == b.node) {
        let key = edges[0].node;
        let named = names.next_if(|named| named.key == key);
        let spellings = std::iter::from_fn(|| spellings.next_if(|one| one.0 == key)).map(|one| one.1).collect();
        changes.update(key, stored.remove(&key), Said { named, edges, spellings }, replace, files);
    }
    for (key, unmentioned) in stored {
        changes.update(key, Some(unmentioned), Said::default(), replace, files);
    }
    changes
}

/// Counts each link that a file gave as added, or as merged if it repeats one of this load.
fn merged_list(stored: &[i64], edges: &[Edge], replace: bool, files: &mut [FileReport]) -> Vec<i64> {
    let is_mentioned = |other: &i64| edges.binary_search_by_key(other, |edge| edge.other).is_ok();
    let mut list: Vec<i64> =
        stored.iter().copied().filter(|other| (!replace || *other >= 0) && !is_mentioned(other)).collect();
    for same in edges.chunk_by(|a, b| a.other == b.other).filter(|same| !same[0].removes) {
        list.push(same[0].other);
        if let Some(file) = same[0].file() {
            files[file].added += u64::from(stored.binary_search(&same[0].other).is_err());
        }
        same[1..].iter().filter_map(Edge::file).for_each(|file| files[file].merged += 1);
    }
    list.sort();
    list
}

impl Changes {
    fn update(
        &mut self,
        key: i64,
        stored: Option<Node>,
        Said { named, mut edges, spellings }: Said,
        replace: bool,
        files: &mut [FileReport],
    ) {
        let (is_new, old) = (stored.is_none(), stored.unwrap_or_default());
        let by_list: [&[Edge]; 4] = std::array::from_fn(|list| {
            let own;
            (own, edges) = edges.split_at(edges.partition_point(|edge| usize::from(edge.list) == list));
            own
        });
        let mut lists: [Vec<i64>; 4] =
            std::array::from_fn(|list| merged_list(&old.lists[list], by_list[list], replace, files));
        let [cites, .., unidentified] = &mut lists;
        unidentified.retain(|cited| cites.binary_search(cited).is_ok());
        let citers = by_list[List::CitedBy as usize];
        let is_mentioned = |citer: i32| citers.binary_search_by_key(&citer.into(), |edge| edge.other).is_ok();
        let best_name = named.as_ref().and_then(|named| named.names.lines().next()).map(str::to_owned);
        let node = Node {
            year: named.as_ref().and_then(|named| named.year).or(old.year.filter(|_| !replace)),
            name: best_name.or_else(|| old.name.clone()),
            lists,
            spellings: old.spellings.updated(is_mentioned, spellings),
        };
        if node == old {
            return;
        }
        let stays_or_is_text = [&node.lists[List::Cites as usize], &old.lists[List::Unidentified as usize]];
        let is_dropped = |cited: &&i64| stays_or_is_text.iter().all(|list| list.binary_search(cited).is_err());
        let dropped = old.lists[List::Cites as usize].iter().filter(is_dropped);
        self.dropped.extend(dropped.map(|&cited| [key, cited]));
        self.outdated.extend((!is_new).then_some(key));
        self.names.extend(named.filter(|named| is_new && named.names.contains('\n')).map(|named| (key, named.names)));
        let (had, has) = (old.spellings.holdings(), node.spellings.holdings());
        if had != has {
            self.holdings[0].extend(had);
            self.holdings[1].extend(has);
        }
        let is_gone = node.lists.iter().all(Vec::is_empty);
        self.more_named += i64::from(node.name.is_some() && !is_gone) - i64::from(old.name.is_some());
        if is_gone { self.gone.push(key) } else { self.written.push((key, node, is_new)) }
    }

    /// Gives the keys of the names that went.
    async fn store(self, transaction: &Transaction<'_>, [mut nodes, mut names]: [Rows; 2]) -> Result<Vec<i64>> {
        let mut gone_names = Vec::new();
        if !self.outdated.is_empty() {
            gone_names =
                sql(DELETE).bind("gone", self.gone).bind("outdated", self.outdated).column(transaction).await?;
        }
        for (key, Node { year, name, lists, spellings }, _) in &self.written {
            let [cites, cited_by, self_citers, unidentified] = lists.each_ref().map(unless_empty);
            let (spellings, spelt_by) = spellings.pack()?.unzip();
            nodes.push(cells![key, year, name, cites, cited_by, self_citers, unidentified, spellings, spelt_by])?;
        }
        for (node, all) in &self.names {
            (0_i32..)
                .zip(all.lines())
                .try_for_each(|(place, name)| names.push(cells![node, place, name, key = key_of(name)]))?;
        }
        send_all(transaction, [nodes, names]).await.map(|()| gone_names)
    }
}
