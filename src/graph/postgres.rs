use std::collections::HashMap;

use sqlx::types::Json;
use sqlx::{FromRow, Row};

use super::GraphStore;
use crate::model::Seen;
use crate::network::AuthorNode;
use crate::network::ego::{EgoQuestion, Neighbourhood};
use crate::warehouse::statement::Statement;
use crate::warehouse::{Reader, required};

#[derive(FromRow)]
struct Shown {
    author: i32,
    #[sqlx(flatten)]
    node: AuthorNode,
    coauthor_keys: Vec<i32>,
    coauthor_weights: Vec<i32>,
}

impl GraphStore for Reader {
    type Error = sqlx::Error;

    async fn neighbourhood(&self, question: &EgoQuestion) -> sqlx::Result<Seen<Option<Neighbourhood>>> {
        let statement = Statement::new(include_str!("queries/neighbourhood.sql"))
            .bind("ego", &question.ego)
            .bind("min_weight", question.min_weight)
            .bind("max_coauthors", question.max_coauthors())
            .bind("include_articles", question.include_articles);
        let Seen { version, value: rows } = self.fetch(statement).await?;
        let Some(ego) = required(&rows[0], "id")? else { return Ok(Seen { version, value: None }) };

        let shown = rows.iter().map(Shown::from_row).collect::<sqlx::Result<Vec<_>>>()?;
        let ids: HashMap<i32, &String> = shown.iter().map(|one| (one.author, &one.node.id)).collect();
        let mut ties = Vec::new();
        for one in &shown {
            for (&key, &weight) in one.coauthor_keys.iter().zip(&one.coauthor_weights) {
                if key > one.author
                    && weight >= question.min_weight
                    && let Some(&other) = ids.get(&key)
                {
                    ties.push((one.node.id.clone(), other.clone(), weight));
                }
            }
        }
        let neighbourhood = Neighbourhood {
            authors: shown.into_iter().map(|one| one.node).collect(),
            ties,
            articles: ego.try_get::<Json<_>, _>("articles")?.0,
            total_coauthors: ego.try_get("total_coauthors")?,
            skipped_articles: ego.try_get("unlinked_articles")?,
        };
        Ok(Seen { version, value: Some(neighbourhood) })
    }
}
