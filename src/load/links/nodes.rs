//! Merges sorted links into `lotka.nodes`, and writes the rows that differ.

use std::collections::BTreeMap;

use anyhow::Result;
use tokio::sync::mpsc;
use tokio_postgres::{Row, Transaction};

use super::sorter::{Edge, Named, Range, Sorter};
use crate::domain::link::key_of;
use crate::load::bulk::Table;
use crate::load::steps::Steps;
use crate::sources::report::FileReport;

const STORED: &str = "SELECT key, year, name, cites, cited_by, self_citers FROM lotka.nodes WHERE";

#[derive(Clone, Default, PartialEq)]
struct Node {
    year: Option<i32>,
    name: Option<String>,
    /// By `List`.
    lists: [Vec<i64>; 3],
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
    /// The number of links that go.
    dropped: u64,
}

/// With `replace`, the only links that stay unless added again are those that articles state. Each node that
/// changed is noted in `stirred_nodes`.
pub async fn write(steps: &mut Steps<'_>, sorter: Sorter, replace: bool) -> Result<()> {
    steps.progress.set_message("writing links");
    let transaction = steps.transaction;
    let has_nodes = steps.exists("SELECT FROM lotka.nodes").await?;
    let tables = [
        Table::open(transaction, "lotka.nodes").await?,
        Table::open(transaction, "stirred_nodes").await?,
        Table::open(transaction, "lotka.node_names").await?,
    ];
    // The next range is sorted while PostgreSQL takes this one.
    let (sender, mut ranges) = mpsc::channel(1);
    let sorting = tokio::task::spawn_blocking(move || {
        sorter.into_ranges().try_for_each(|range| sender.blocking_send(range)).ok()
    });
    while let Some(range) = ranges.recv().await {
        let range = range?;
        let replace = replace && *range.keys.start() < 0;
        let stored = if has_nodes { stored(transaction, &range, replace).await? } else { BTreeMap::new() };
        let changes = merge(range, stored, replace, &mut steps.report.files);
        steps.report.deleted_links += changes.dropped;
        changes.store(transaction, &tables).await?;
    }
    sorting.await?;
    Ok(())
}

async fn stored(transaction: &Transaction<'_>, range: &Range, whole: bool) -> Result<BTreeMap<i64, Node>> {
    let keys: Vec<i64> = range.edges.chunk_by(|a, b| a.node == b.node).map(|edges| edges[0].node).collect();
    let rows = if whole {
        transaction.query(&format!("{STORED} key BETWEEN $1 AND $2"), &[range.keys.start(), range.keys.end()]).await?
    } else if keys.is_empty() {
        Vec::new()
    } else {
        transaction.query(&format!("{STORED} key = ANY ($1)"), &[&keys]).await?
    };
    let node = |row: Row| {
        let lists = [3, 4, 5].map(|column| row.get::<_, Option<_>>(column).unwrap_or_default());
        (row.get(0), Node { year: row.get(1), name: row.get(2), lists })
    };
    Ok(rows.into_iter().map(node).collect())
}

fn merge(range: Range, mut stored: BTreeMap<i64, Node>, replace: bool, files: &mut [FileReport]) -> Changes {
    let (mut changes, mut names) = (Changes::default(), range.names.into_iter().peekable());
    for edges in range.edges.chunk_by(|a, b| a.node == b.node) {
        let key = edges[0].node;
        let named = names.next_if(|named| named.key == key);
        changes.update(key, stored.remove(&key), named, edges, replace, files);
    }
    for (key, unmentioned) in stored {
        changes.update(key, Some(unmentioned), None, &[], replace, files);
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
        named: Option<Named>,
        mut edges: &[Edge],
        replace: bool,
        files: &mut [FileReport],
    ) {
        let (is_new, old) = (stored.is_none(), stored.unwrap_or_default());
        let lists = std::array::from_fn(|list| {
            let own;
            (own, edges) = edges.split_at(edges.partition_point(|edge| usize::from(edge.list) == list));
            merged_list(&old.lists[list], own, replace, files)
        });
        let best_name = named.as_ref().and_then(|named| named.names.lines().next()).map(str::to_owned);
        let node = Node {
            year: named.as_ref().and_then(|named| named.year).or(old.year.filter(|_| !replace)),
            name: best_name.or_else(|| old.name.clone()),
            lists,
        };
        if node == old {
            return;
        }
        self.dropped += old.lists[0].iter().filter(|cited| node.lists[0].binary_search(cited).is_err()).count() as u64;
        self.outdated.extend((!is_new).then_some(key));
        self.names.extend(named.filter(|named| is_new && named.names.contains('\n')).map(|named| (key, named.names)));
        if node.lists.iter().all(Vec::is_empty) { self.gone.push(key) } else { self.written.push((key, node, is_new)) }
    }

    async fn store(self, transaction: &Transaction<'_>, [nodes, stirred, names]: &[Table; 3]) -> Result<()> {
        if self.written.is_empty() && self.gone.is_empty() {
            return Ok(());
        }
        if !self.outdated.is_empty() {
            transaction.execute("DELETE FROM lotka.nodes WHERE key = ANY ($1)", &[&self.outdated]).await?;
            transaction.execute("DELETE FROM lotka.node_names WHERE node = ANY ($1)", &[&self.gone]).await?;
        }
        let mut writer = nodes.writer(transaction).await?;
        for (key, Node { year, name, lists }, _) in &self.written {
            let [cites, cited_by, self_citers] = lists.each_ref().map(|list| (!list.is_empty()).then_some(list));
            writer.row(&[key, year, name, &cites, &cited_by, &self_citers]).await?;
        }
        writer.finish().await?;

        let mut writer = stirred.writer(transaction).await?;
        let written = self.written.iter().map(|(key, _, is_new)| (key, *is_new));
        for (key, came_or_went) in written.chain(self.gone.iter().map(|key| (key, true))) {
            writer.row(&[key, &came_or_went]).await?;
        }
        writer.finish().await?;

        if !self.names.is_empty() {
            let mut writer = names.writer(transaction).await?;
            for (node, all) in &self.names {
                for (place, name) in (0_i32..).zip(all.lines()) {
                    writer.row(&[node, &key_of(name), &place, &name]).await?;
                }
            }
            writer.finish().await?;
        }
        Ok(())
    }
}
