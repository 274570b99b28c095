//! Which blocks of names are regrouped, and which of them go together.

use std::collections::{BTreeSet, HashMap};

use anyhow::Result;
use petgraph::unionfind::UnionFind;
use tokio_postgres::Transaction;

use crate::derive::change_set::{ChangeSet, Keys};
use crate::store::copy::{Rows, cells};
use crate::store::script::sql;

const CHANGED: &str =
    "SELECT ARRAY(SELECT block FROM mentions UNION SELECT block FROM decided_authorships WHERE is_new)";
const OF_AUTHORS: &str = "SELECT ARRAY(SELECT DISTINCT block FROM lotka.authors WHERE key = ANY ($authors))";

/// What `block_sets` holds.
pub struct Sets {
    /// All of them stands for all that have more to go by than a classic table's word.
    pub blocks: Keys<String>,
    /// The classic authors in those blocks.
    pub classic_authors: Keys,
    pub is_empty: bool,
    /// Some authorship in them comes from a record.
    pub have_records: bool,
}

/// Blocks, each with a number in the sets that ids and decisions make of them.
#[derive(Default)]
struct Links {
    numbers: HashMap<String, usize>,
    sets: UnionFind<usize>,
}

impl Links {
    fn number(&mut self, block: &str) -> usize {
        self.numbers
            .get(block)
            .copied()
            .unwrap_or_else(|| *self.numbers.entry(block.to_owned()).or_insert(self.sets.new_set()))
    }

    /// Adds at least every link that one of these blocks has.
    async fn read(&mut self, transaction: &Transaction<'_>, blocks: Option<&[String]>) -> Result<()> {
        let linked: Vec<Vec<String>> =
            sql(include_str!("linked_blocks.sql")).bind("blocks", blocks).column(transaction).await?;
        for pair in linked.iter().flat_map(|blocks| blocks.windows(2)) {
            let (one, other) = (self.number(&pair[0]), self.number(&pair[1]));
            self.sets.union(one, other);
        }
        Ok(())
    }

    /// These blocks and all that are linked to them, each with the number of its set.
    fn reach<'a>(&mut self, blocks: impl IntoIterator<Item = &'a String>) -> Vec<(String, usize)> {
        let numbers: Vec<usize> = blocks.into_iter().map(|block| self.number(block)).collect();
        let sets: BTreeSet<usize> = numbers.into_iter().map(|number| self.sets.find_mut(number)).collect();
        let all = self.numbers.iter().map(|(block, &number)| (block, self.sets.find(number)));
        all.filter(|(_, set)| sets.contains(set)).map(|(block, set)| (block.clone(), set)).collect()
    }
}

/// Fills `block_sets`. The pair says whether classic ids were open to splitting before this load, and are now.
pub async fn choose(
    transaction: &Transaction<'_>,
    [was_split, is_split]: [bool; 2],
    is_whole: bool,
    changes: &ChangeSet,
) -> Result<Sets> {
    let mut changed = changes.name_blocks.clone();
    changed.add(sql(CHANGED).value::<Vec<String>>(transaction).await?);
    let mut links = Links::default();
    // A classic author who is new, renamed or on other bylines may draw authorships, or let them go.
    let candidates = if is_whole {
        links.read(transaction, None).await?;
        Keys::All
    } else {
        let of_authors: Vec<String> =
            sql(OF_AUTHORS).bind("authors", changes.authors.listed()).value(transaction).await?;
        let candidates: Keys<String> = of_authors.into_iter().collect();
        follow_links(transaction, &mut links, &changed.union(&candidates)).await?;
        candidates
    };
    let is_candidate = |block: &&String| candidates.listed().is_none_or(|listed| listed.binary_search(block).is_ok());
    let mut sizes = HashMap::new();
    links.numbers.values().for_each(|&number| *sizes.entry(links.sets.find(number)).or_insert(0) += 1);
    let linked =
        links.numbers.iter().filter(|(_, number)| sizes[&links.sets.find(**number)] > 1).map(|(block, _)| block);
    changed.add(linked.filter(is_candidate).cloned());
    let open = sql(include_str!("open_blocks.sql")).bind("blocks", candidates.listed());
    changed.add(open.bind("is_splitting", is_split || was_split).value::<Vec<String>>(transaction).await?);

    let chosen = links.reach(changed.listed().unwrap_or_default());
    let mut rows = Rows::of(transaction, "block_sets").await?;
    chosen.iter().try_for_each(|(block, set)| rows.push(cells![block, set = *set as i32]))?;
    rows.send(transaction).await?;

    let is_empty = chosen.is_empty();
    let blocks = if is_whole { Keys::All } else { chosen.into_iter().map(|(block, _)| block).collect() };
    let everyone = is_whole && is_split;
    let about = sql(include_str!("describe_sets.sql"))
        .bind("blocks", blocks.listed())
        .bind("everyone", everyone)
        .row(transaction)
        .await?;
    let classic_authors =
        if everyone { Keys::All } else { about.get::<_, Vec<i32>>("classic_authors").into_iter().collect() };
    Ok(Sets { blocks, classic_authors, is_empty, have_records: about.get("have_records") })
}

/// Reads the links of these blocks, then those of the blocks that they lead to, until there are no more.
async fn follow_links(transaction: &Transaction<'_>, links: &mut Links, start: &Keys<String>) -> Result<()> {
    let start = start.listed().unwrap_or_default();
    let (mut unread, mut read) = (start.to_vec(), BTreeSet::new());
    while !unread.is_empty() {
        links.read(transaction, Some(&unread)).await?;
        read.extend(unread);
        unread = links.reach(start).into_iter().map(|(block, _)| block).filter(|block| !read.contains(block)).collect();
    }
    Ok(())
}
