//! The graph questions in SQL.

use std::collections::HashMap;

use sqlx::postgres::PgRow;
use sqlx::types::Json;
use sqlx::{FromRow, Row};

use super::path_search;
use super::questions::GraphStore;
use crate::domain::Versioned;
use crate::domain::journal_or_category::JournalOrCategory;
use crate::network::ego::{EgoQuestion, Neighbourhood};
use crate::network::hub::{HubQuestion, Surroundings};
use crate::network::path::{Chain, PathQuestion};
use crate::network::{MAX_EDGES, MAX_NODES, Node};
use crate::store::lane::aside;
use crate::store::statement::{Effort, Statement};
use crate::store::{Reader, required};

const STORED_TIES: &str = "SELECT tie.* FROM lotka.profiles p, unnest(p.coauthor_keys, p.coauthor_weights) \
                           tie (coauthor, weight) WHERE p.author = one.author OFFSET 0";
const STORED_FIGURES: &str = "SELECT publications, citations, h_index, coauthor_keys, coauthor_weights, \
                              unlinked_articles FROM lotka.profiles WHERE author = one.author OFFSET 0";

#[derive(FromRow)]
struct Shown {
    author: i32,
    id: String,
    name: String,
    depth: i32,
    publications: i32,
    citations: i64,
    h_index: i32,
    organization: Option<String>,
    organization_id: Option<String>,
    coauthor_keys: Vec<i32>,
    coauthor_weights: Vec<i32>,
}

impl Shown {
    fn into_node(self) -> Node {
        Node {
            id: self.id,
            label: self.name,
            depth: Some(self.depth),
            publications: Some(self.publications),
            citations: Some(self.citations),
            h_index: Some(self.h_index),
            organization: self.organization,
            organization_id: self.organization_id,
            ..Node::default()
        }
    }
}

fn bounded(sql: &'static str) -> Statement {
    Statement::new(sql).bind("max_nodes", MAX_NODES).bind("max_edges", MAX_EDGES)
}

/// Each pair once.
fn ties_among(shown: &[Shown], min_weight: i32) -> Vec<(String, String, i32)> {
    let ids: HashMap<i32, &String> = shown.iter().map(|one| (one.author, &one.id)).collect();
    let mut ties = Vec::new();
    for one in shown {
        for (&key, &weight) in one.coauthor_keys.iter().zip(&one.coauthor_weights) {
            if key > one.author
                && weight >= min_weight
                && let Some(&other) = ids.get(&key)
            {
                ties.push((one.id.clone(), other.clone(), weight));
            }
        }
    }
    ties
}

fn neighbourhood_in(
    Versioned { version, value: rows }: Versioned<Vec<PgRow>>,
    question: &EgoQuestion,
) -> sqlx::Result<Versioned<Option<Neighbourhood>>> {
    let Some(ego) = required(&rows[0], "id")? else { return Ok(Versioned { version, value: None }) };

    let size = rows.len() + ego.try_get::<i64, _>("total_articles")? as usize;
    aside(size, || {
        let shown = rows.iter().map(Shown::from_row).collect::<sqlx::Result<Vec<_>>>()?;
        let neighbourhood = Neighbourhood {
            ties: ties_among(&shown, question.min_weight),
            author_keys: shown.iter().map(|one| one.author as u32).collect(),
            authors: shown.into_iter().map(Shown::into_node).collect(),
            articles: ego.try_get::<Option<Json<_>>, _>("articles")?.map(|articles| articles.0).unwrap_or_default(),
            total_coauthors: ego.try_get("total_coauthors")?,
            total_articles: ego.try_get("total_articles")?,
            skipped_articles: ego.try_get("unlinked_articles")?,
            unordered_articles: ego.try_get("unordered_articles")?,
        };
        Ok(Versioned { version, value: Some(neighbourhood) })
    })
}

impl GraphStore for Reader {
    type Error = sqlx::Error;

    async fn neighbourhood(&self, question: &EgoQuestion) -> sqlx::Result<Versioned<Option<Neighbourhood>>> {
        if let Some(most) = question.largest_uncut_ring() {
            let ring = Statement::new(include_str!("queries/ring.sql")).bind("ego", &question.ego).bind("most", most);
            let ring = neighbourhood_in(self.fetch(ring).await?, question)?;
            if ring.value.is_some() {
                return Ok(ring);
            }
        }
        let (figures, ties, effort) = if question.counts_everything() {
            (STORED_FIGURES, STORED_TIES, Effort::Indexed)
        } else {
            (include_str!("queries/figures_in_scope.sql"), include_str!("queries/ties_in_scope.sql"), Effort::Planned)
        };
        let statement = bounded(include_str!("queries/neighbourhood.sql"))
            .fill("figures_of", figures)
            .fill("ties_of", ties)
            .within(&question.scope)
            .bind("ego", &question.ego)
            .bind("depth", question.depth)
            .bind("first_author_only", question.first_author_only)
            .bind("min_weight", question.min_weight)
            .bind("max_coauthors", question.max_coauthors())
            .bind("include_articles", question.include_articles);
        neighbourhood_in(self.fetch(statement.needing(effort)).await?, question)
    }

    async fn surroundings(&self, question: &HubQuestion) -> sqlx::Result<Versioned<Option<Surroundings>>> {
        let (hubs, filed_under, is_filed) = match question.kind {
            JournalOrCategory::Journal => (
                "SELECT id, coalesce(title, id) AS label, snip FROM lotka.journals WHERE id = ANY ($ids) AND articles > 0",
                "ARRAY[journal]",
                "journal = ANY ($ids)",
            ),
            JournalOrCategory::Category => (
                "SELECT id, coalesce(name, id) AS label FROM lotka.categories WHERE id = ANY ($ids) AND articles > 0",
                "categories",
                "categories && $ids",
            ),
        };
        let statement = bounded(include_str!("queries/surroundings.sql"))
            .fill("hubs", hubs)
            .fill("filed_under", filed_under)
            .fill("is_filed", is_filed)
            .within(&question.scope)
            .bind("ids", &question.ids)
            .bind("min_citations", question.min_citations)
            .bind("max_articles", question.max_articles)
            .bind("include_authors", question.include_authors);
        let Versioned { version, value: rows } = self.fetch(statement.needing(Effort::Planned)).await?;
        let found = aside(question.max_articles as usize, || rows[0].try_get::<Option<Json<_>>, _>("found"))?;
        Ok(Versioned { version, value: found.map(|found| found.0) })
    }

    async fn chain(&self, question: &PathQuestion) -> sqlx::Result<Versioned<Option<Chain>>> {
        self.in_snapshot(Effort::Planned, |snapshot| path_search::chain(snapshot, question, None)).await
    }
}
