//! What a load changed among the stored facts. All that is derived follows from this.

use foldhash::HashMap;

/// Some keys, sorted and each once, or all that there are. Those of deleted rows are among them.
#[derive(Debug, Clone)]
pub enum Keys<T = i32> {
    All,
    Only(Vec<T>),
}

impl<T> Default for Keys<T> {
    fn default() -> Self {
        Self::Only(Vec::new())
    }
}

impl<T: Ord + Clone> Keys<T> {
    pub fn add(&mut self, more: impl IntoIterator<Item = T>) {
        if let Self::Only(keys) = self {
            keys.extend(more);
            keys.sort();
            keys.dedup();
        }
    }

    pub fn union(&self, other: &Self) -> Self {
        let (mut both, Self::Only(more)) = (self.clone(), other) else { return Self::All };
        both.add(more.iter().cloned());
        both
    }

    /// To bind: `$keys IS NULL OR key = ANY ($keys)`.
    pub fn listed(&self) -> Option<&[T]> {
        if let Self::Only(keys) = self { Some(keys) } else { None }
    }

    pub fn is_all(&self) -> bool {
        matches!(self, Self::All)
    }

    pub fn is_empty(&self) -> bool {
        self.listed().is_some_and(<[T]>::is_empty)
    }

    /// The number of keys, which for all of them is more than any collection has.
    pub fn count(&self) -> i64 {
        self.listed().map_or(i32::MAX.into(), |keys| keys.len() as i64)
    }
}

impl<T: Ord + Clone> FromIterator<T> for Keys<T> {
    fn from_iter<I: IntoIterator<Item = T>>(keys: I) -> Self {
        let mut all = Self::default();
        all.add(keys);
        all
    }
}

#[derive(Debug, Default)]
pub struct ChangeSet {
    /// Added, altered or deleted.
    pub articles: Keys,
    /// Articles whose rows were taken out, for good or to be written again, with the ids that they had.
    pub removed_articles: Vec<(i32, String)>,
    /// Articles whose rows were put in, for the first time or again.
    pub inserted_articles: Vec<i32>,
    /// Articles that gained, lost or altered an authorship, or whose organisations or teams are now others.
    pub bylines: Keys,
    /// Those of these authorships, and those whose row or stored figures changed.
    pub authors: Keys,
    /// The blocks of names that lost an authorship which came from a record.
    pub name_blocks: Keys<String>,
    pub journals: Keys<String>,
    pub categories: Keys<String>,
    pub organizations: Keys<String>,
    /// Those of `removed_articles`, which other articles may still have.
    pub removed_addresses: Vec<i64>,
    /// The packed keys by which references found `removed_articles`.
    pub removed_reference_keys: Vec<Vec<u8>>,
    /// Link nodes whose lists or matches changed.
    pub nodes: Keys<i64>,
    /// Link nodes that stand for another work, each with the one that it stood for or now does.
    pub reattached: Vec<(i64, i64)>,
    /// Articles whose uses, topic, FAIR score or divisors may have changed.
    pub enriched: Keys,
    /// The table of genders, or of journal indicators, was written. That may well change nothing.
    pub has_new_genders: bool,
    pub has_new_indicators: bool,
    /// A decision was made or undone, a source removed or a setting changed, which makes a new version even if nothing else moves.
    pub has_new_rules: bool,
    /// The result of `lotka world` is another, or is gone.
    pub has_new_world: bool,
    /// The load replaces the collection, which is the time to clear out what has fallen into disuse.
    pub is_replacement: bool,
}

impl ChangeSet {
    /// Deriving from this is rebuilding.
    pub fn everything() -> Self {
        Self {
            articles: Keys::All,
            bylines: Keys::All,
            authors: Keys::All,
            journals: Keys::All,
            categories: Keys::All,
            organizations: Keys::All,
            nodes: Keys::All,
            ..Self::default()
        }
    }

    pub fn is_everything(&self) -> bool {
        self.articles.is_all()
    }

    /// Those that the collection did not have before. One that is new and then merged is put in twice.
    pub fn added_articles(&self) -> impl Iterator<Item = i32> {
        let mut balance: HashMap<i32, i32> = HashMap::default();
        self.inserted_articles.iter().for_each(|&key| *balance.entry(key).or_default() += 1);
        self.removed_articles.iter().for_each(|&(key, _)| *balance.entry(key).or_default() -= 1);
        balance.into_iter().filter(|&(_, times)| times > 0).map(|(key, _)| key)
    }

    pub fn articles_and_bylines(&self) -> Keys {
        self.articles.union(&self.bylines)
    }

    pub fn is_empty(&self) -> bool {
        self.is_only_enrichment() && self.enriched.is_empty() && !self.has_new_world
    }

    pub fn is_only_enrichment(&self) -> bool {
        [&self.articles, &self.bylines, &self.authors].iter().all(|keys| keys.is_empty())
            && [&self.journals, &self.categories, &self.organizations].iter().all(|ids| ids.is_empty())
            && self.nodes.is_empty()
            && !self.has_new_rules
    }

    /// Whether so many links and articles changed that going through all links is quicker than following these.
    pub fn touches_most_links(&self, articles_before: i64) -> bool {
        4 * (self.nodes.count() + self.articles_and_bylines().count()) > articles_before
    }
}
