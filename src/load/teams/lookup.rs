//! Which authors an id stands for, as the API finds them, but for many at once and from the stored facts alone.

use std::collections::{BTreeSet, HashMap, HashSet};

use anyhow::Result;
use tokio_postgres::Transaction;

use crate::domain::decision::{Action, Authorship};
use crate::domain::identifier;
use crate::query::author_ids::as_stored;
use crate::query::decisions;
use crate::store::script::{Script, sql};

const BY_INDEX: &str = "SELECT id, author, article FROM unnest($ids) id, LATERAL (\
                            SELECT author, article FROM lotka.authorships \
                            WHERE (source_ids IS NOT NULL OR orcid IS NOT NULL) AND (source_ids || orcid) @> ARRAY[id] OFFSET 0\
                        ) found";
const BY_SCAN: &str = "SELECT id, author, article \
                       FROM (SELECT unnest(source_ids || orcid) AS id, author, article FROM lotka.authorships) borne \
                       WHERE id IN (SELECT unnest($ids))";
const WITH_ARTICLES: &str = "SELECT b.id, author, a.id AS article, a.dois[1] AS doi \
                             FROM ({bearers}) b JOIN lotka.articles a ON a.key = b.article";

/// The ORCID or source's id that was written, as `lotka.authorships` has it.
pub fn source_id(text: &str) -> Option<String> {
    as_stored(text).or_else(|| {
        // With spaces, dashes or nothing between its groups, and perhaps with a label.
        let signs: String = text.chars().filter(char::is_ascii_alphanumeric).collect::<String>().to_ascii_lowercase();
        let digits = signs.trim_start_matches("orcid").trim_start_matches("id");
        identifier::orcid(digits).filter(|_| digits.len() == 16)
    })
}

pub struct Lookup<'a> {
    pub tx: &'a Transaction<'a>,
    pub has_indexes: bool,
}

/// The keys of the authors that each text fits.
pub struct Found(HashMap<String, Vec<i32>>);

impl Found {
    pub fn all(&self, text: &str) -> &[i32] {
        self.0.get(text).map_or(&[], Vec::as_slice)
    }

    pub fn only(&self, text: &str) -> Option<i32> {
        if let [author] = *self.all(text) { Some(author) } else { None }
    }
}

impl Lookup<'_> {
    /// An author's own id goes before an id that others give.
    pub async fn authors(&self, texts: impl IntoIterator<Item = &str>) -> Result<Found> {
        let texts = Vec::from_iter(BTreeSet::from_iter(texts));
        let mut found = HashMap::new();
        if !texts.is_empty() {
            let rows = sql(include_str!("by_own_id.sql")).bind("ids", &texts).run(self.tx).await?;
            found.extend(rows.iter().map(|row| (row.get::<_, String>("asked"), vec![row.get("author")])));
        }
        let others = texts.into_iter().filter(|&text| !found.contains_key(text));
        let others: Vec<_> = others.filter_map(|text| Some((text, source_id(text)?))).collect();
        if !others.is_empty() {
            let bearers = self.bearers(BTreeSet::from_iter(others.iter().map(|(_, id)| id.clone()))).await?;
            found.extend(others.iter().filter_map(|(text, id)| Some((text.to_string(), bearers.get(id)?.clone()))));
        }
        Ok(Found(found))
    }

    fn authorships_with(&self, query: &'static str, ids: Vec<String>) -> Script<'static> {
        sql(query).fill("bearers", if self.has_indexes { BY_INDEX } else { BY_SCAN }).bind("ids", ids)
    }

    async fn bearers(&self, ids: BTreeSet<String>) -> Result<HashMap<String, Vec<i32>>> {
        let grouped = "SELECT id, array_agg(DISTINCT author) FROM ({bearers}) b GROUP BY id";
        let rows = self.authorships_with(grouped, Vec::from_iter(ids)).run(self.tx).await?;
        let mut bearers: HashMap<String, Vec<i32>> = rows.iter().map(|row| (row.get(0), row.get(1))).collect();
        let shared: Vec<String> = bearers.iter().filter(|(_, all)| all.len() > 1).map(|(id, _)| id.clone()).collect();
        if !shared.is_empty() {
            let split_off = self.split_off().await?;
            let mut rightful: HashMap<String, BTreeSet<i32>> = HashMap::new();
            for row in self.authorships_with(WITH_ARTICLES, shared).run(self.tx).await? {
                let id: String = row.get("id");
                let mut names = ["article", "doi"].into_iter().filter_map(|name| row.get::<_, Option<String>>(name));
                if !names.any(|article| split_off.contains(&(id.clone(), article))) {
                    rightful.entry(id).or_default().insert(row.get("author"));
                }
            }
            bearers.extend(rightful.into_iter().map(|(id, authors)| (id, Vec::from_iter(authors))));
        }
        Ok(bearers)
    }

    /// An id on both sides of a split stays with the author who was split. This pairs each such id with the id and the
    /// DOI of each article that left.
    async fn split_off(&self) -> Result<HashSet<(String, String)>> {
        let ids = |one: &Authorship| one.source_ids.iter().chain(&one.orcid).cloned().collect::<Vec<_>>();
        let mut pairs = HashSet::new();
        for split in
            decisions::about_authors(&decisions::all(self.tx).await?).values().filter(|one| one.action == Action::Split)
        {
            let kept: HashSet<String> = split.kept.iter().flat_map(ids).collect();
            for moved in &split.moved {
                for id in ids(moved).into_iter().filter(|id| kept.contains(id)) {
                    pairs.extend(moved.doi.iter().chain([&moved.article]).map(|article| (id.clone(), article.clone())));
                }
            }
        }
        Ok(pairs)
    }
}
