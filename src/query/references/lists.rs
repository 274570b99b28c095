//! The works that each article cites, in memory.

use foldhash::HashMap;
use indexmap::IndexSet;
use sqlx::Row;
use tokio::task::block_in_place;

use crate::columns::Lists;
use crate::domain::article_set::ArticleSet;
use crate::store::Snapshot;
use crate::store::statement::Statement;

const CITING: &str = "SELECT key, cites FROM lotka.nodes WHERE cites IS NOT NULL \
                      AND (key >= 0 OR key IN (SELECT node FROM lotka.attachments WHERE work >= 0))";
const UNREAD: &str = "SELECT count(*) FROM lotka.article_details WHERE reference_keys IS NULL";

/// Works have numbers. An article's is its key, and those of the others follow the last key.
#[derive(Default)]
pub struct ReferenceLists {
    lists: Lists,
    /// The articles whose references no load has read from their text yet.
    pub unread: i64,
    /// Above every article's key.
    pub(super) keys: u32,
    /// What PostgreSQL calls each of the others.
    pub(super) outside: IndexSet<i64, foldhash::fast::RandomState>,
}

impl ReferenceLists {
    pub(super) async fn read(snapshot: &mut Snapshot, keys: u32) -> sqlx::Result<Self> {
        let mut attached: HashMap<i64, i64> = HashMap::default();
        let attachments = Statement::new("SELECT node, work FROM lotka.attachments");
        snapshot.for_each(attachments, |row| Ok(_ = attached.insert(row.try_get(0)?, row.try_get(1)?))).await?;

        let unread = snapshot.rows(Statement::new(UNREAD)).await?[0].try_get(0)?;
        let (mut found, mut pairs) = (Self { keys, unread, ..Self::default() }, Vec::new());
        let work = |node: i64| attached.get(&node).copied().unwrap_or(node);
        let add = |row: &sqlx::postgres::PgRow| {
            let citing = work(row.try_get(0)?);
            for cited in row.try_get::<Vec<i64>, _>(1)?.into_iter().map(work).filter(|&cited| cited != citing) {
                let outside = || keys + found.outside.insert_full(cited).0 as u32;
                pairs.push((citing as u32, u32::try_from(cited).ok().unwrap_or_else(outside)));
            }
            Ok(())
        };
        snapshot.for_each(Statement::new(CITING), add).await?;
        Ok(Self { lists: block_in_place(|| Lists::of_pairs(pairs, keys as usize)), ..found })
    }

    /// Sorted, each once.
    pub fn of(&self, article: u32) -> &[u32] {
        self.lists.of(article)
    }

    /// Those of them that are among these articles.
    pub fn among(&self, article: u32, articles: &ArticleSet) -> impl Iterator<Item = u32> {
        let inside = self.of(article).iter().copied().take_while(|&work| work < self.keys);
        inside.filter(|&work| articles.0.contains(work as usize))
    }

    /// Above every work's number.
    pub fn size(&self) -> usize {
        self.keys as usize + self.outside.len()
    }

    /// How many of the articles cite each work.
    pub fn counts(&self, articles: &ArticleSet) -> Vec<u32> {
        let mut counts = vec![0; self.size()];
        articles.0.ones().flat_map(|key| self.of(key as u32)).for_each(|&work| counts[work as usize] += 1);
        counts
    }

    pub(super) fn cited_articles(&self) -> Vec<i32> {
        let mut cited = fixedbitset::FixedBitSet::with_capacity(self.keys as usize);
        cited.extend(self.lists.iter().flatten().filter(|&&work| work < self.keys).map(|&work| work as usize));
        cited.ones().map(|key| key as i32).collect()
    }

    pub fn bytes(&self) -> usize {
        const FOR_EACH_WORK: usize = 26;
        self.lists.bytes() + FOR_EACH_WORK * self.outside.len()
    }
}
