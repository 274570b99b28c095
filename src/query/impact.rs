//! Gives their impact to the authors and articles that PostgreSQL lists. Only the columns can, since it is not stored.

use std::sync::Arc;

use super::authors::RankedAuthor;
use super::collection::Collection;
use super::download::Download;
use super::engine::Engine;
use super::listing::{Listed, Page, Position};
use super::search::FoundAuthor;
use crate::domain::Versioned;
use crate::domain::article::{Article, LinkedWork};
use crate::domain::impact::{ArticleImpact, Impact, Unscored};
use crate::domain::scope::Scope;
use crate::domain::unit::UnitKind;
use crate::figures::{Author, Scoring};
use crate::store::lane::aside;
use crate::store::statement::Effort;
use crate::store::{Reader, versions_read};

/// What has an `impact`.
pub trait Scored: Send + 'static {
    fn score(&mut self, scorer: &Scorer);
}

pub struct Scorer {
    /// `None` if it is not ready, or is of another version than what is to be scored.
    collection: Option<Arc<Collection>>,
    scope: Scope,
}

impl Scorer {
    /// For a look-up, which would rather go without impact than wait long for the columns.
    pub async fn at(engine: &Arc<Engine>, version: &str, scope: &Scope) -> sqlx::Result<Self> {
        let collection = engine.collection_soon(version).await?;
        if collection.is_none() {
            versions_read::note_incomplete();
        }
        Ok(Self::of(collection, version, scope))
    }

    fn of(collection: Option<Arc<Collection>>, version: &str, scope: &Scope) -> Self {
        // With two versions the request is run again.
        Self { collection: collection.filter(|collection| collection.version() == version), scope: scope.clone() }
    }

    fn scoring(&self) -> Option<Scoring<'_>> {
        Some(self.collection.as_ref()?.scoring(&self.scope))
    }

    fn not_ready(&self) -> Impact {
        Impact::unscored(Unscored::NotReady, self.scope.impact)
    }

    pub fn of_collection(&self) -> Impact {
        let Some(scoring) = self.scoring() else { return self.not_ready() };
        let articles = &scoring.columns.all;
        aside(articles.0.len() / 100, || scoring.of_articles(articles))
    }

    pub fn score_all(&self, items: &mut [impl Scored]) {
        aside(items.len(), || items.iter_mut().for_each(|item| item.score(self)));
    }
}

impl Scored for Author {
    fn score(&mut self, scorer: &Scorer) {
        let of_author = |collection: &Collection| {
            let (scoring, careers) =
                (collection.scoring(&scorer.scope), collection.careers(UnitKind::Author, &scorer.scope));
            let work = || careers.with(self.key, |career| scoring.of_career(career));
            aside(if scoring.method.intervals { self.publications as usize } else { 0 }, work)
                .unwrap_or_else(|| scoring.of_nothing())
        };
        self.impact = scorer.collection.as_deref().map_or_else(|| scorer.not_ready(), of_author);
        self.world = scorer.collection.as_ref().and_then(|collection| collection.in_world(self.key));
    }
}

impl Scored for RankedAuthor {
    fn score(&mut self, scorer: &Scorer) {
        self.author.score(scorer);
    }
}

impl Scored for FoundAuthor {
    fn score(&mut self, scorer: &Scorer) {
        self.author.score(scorer);
    }
}

impl Scored for Article {
    fn score(&mut self, scorer: &Scorer) {
        self.impact = match scorer.scoring() {
            Some(scoring) => scoring.of_article(self.article_key as u32, self.citations),
            None => ArticleImpact::unscored(Unscored::NotReady, scorer.scope.impact),
        };
    }
}

impl Scored for LinkedWork {
    fn score(&mut self, scorer: &Scorer) {
        if let Self::Article(article) = self {
            article.score(scorer);
        }
    }
}

/// A list whose items are given their impact.
pub struct WithImpact<'a, L> {
    engine: &'a Arc<Engine>,
    scope: &'a Scope,
    list: L,
}

impl Engine {
    pub fn with_impact<'a, L>(self: &'a Arc<Self>, scope: &'a Scope, list: L) -> WithImpact<'a, L> {
        WithImpact { engine: self, scope, list }
    }

    pub async fn scored<T: Scored>(
        self: &Arc<Self>,
        scope: &Scope,
        mut one: Versioned<T>,
    ) -> sqlx::Result<Versioned<T>> {
        one.value.score(&Scorer::at(self, &one.version, scope).await?);
        Ok(one)
    }
}

impl<L: Listed<Item: Scored>> Listed for WithImpact<'_, L> {
    type Item = L::Item;
    type Head = L::Head;

    async fn page(
        &self,
        reader: &Reader,
        after: Option<Position>,
        limit: usize,
    ) -> sqlx::Result<Versioned<Option<Page<L::Item, L::Head>>>> {
        let mut found = self.list.page(reader, after, limit).await?;
        if let Some(page) = found.value.as_mut().filter(|page| !page.items.is_empty()) {
            let scorer = Scorer::at(self.engine, &found.version, self.scope).await?;
            let _turn = if self.scope.impact.intervals { Some(reader.lane.take(Effort::Indexed).await?) } else { None };
            scorer.score_all(&mut page.items);
        }
        Ok(found)
    }

    async fn download(
        &self,
        reader: &Reader,
        after: Option<Position>,
    ) -> sqlx::Result<Option<Versioned<Download<L::Item>>>> {
        // First, so that no connection is held during a wait for it.
        let collection = self.engine.collection().await?;
        let Some(download) = self.list.download(reader, after).await? else { return Ok(None) };
        let scorer = Scorer::of(Some(collection), &download.version, self.scope);
        Ok(Some(download.map(|download| download.each_batch(move |items| scorer.score_all(items)))))
    }
}
