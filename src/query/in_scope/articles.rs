//! Reads the articles in a scope.

use foldhash::HashSet;
use sqlx::Row;
use sqlx::postgres::PgRow;

use crate::domain::scope::Scope;
use crate::figures::{Collection, CollectionBuilder, Entry};
use crate::query::entry::entry_of;
use crate::store::Snapshot;
use crate::store::statement::Statement;

const ARTICLES: &str = "{entries} WHERE {in_scope} \
                        AND ($author IS NULL OR a.key = ANY (ARRAY(SELECT article FROM lotka.authorships WHERE author = $author)))";

pub struct ScopedArticles {
    max_linking_byline: i32,
    only_author: Option<i32>,
    /// Or else each is an article.
    are_packed: bool,
    rows: Vec<PgRow>,
}

impl ScopedArticles {
    pub async fn read(snapshot: &mut Snapshot, scope: &Scope, only_author: Option<i32>) -> sqlx::Result<Self> {
        let sql = "SELECT max_linking_byline FROM lotka.warehouse";
        let warehouse = snapshot.rows(Statement::new(sql)).await?.remove(0);
        // Every filter is named, so that a new one cannot be overlooked: packed rows must apply it, or go unused.
        let Scope { journals, categories, from_year: _, to_year: _, kind: _, self_citations: _ } = scope;
        // A packed row says nothing of the categories of a journal's articles.
        let needs_articles = journals.is_some() && categories.is_some();
        let are_packed = !needs_articles && only_author.is_none();
        let statement = Statement::new(if are_packed { include_str!("article_columns.sql") } else { ARTICLES });
        Ok(Self {
            max_linking_byline: warehouse.try_get("max_linking_byline")?,
            only_author,
            are_packed,
            rows: snapshot.rows(statement.within(scope).bind("author", only_author)).await?,
        })
    }

    pub fn into_collection(self, scope: &Scope) -> sqlx::Result<Collection> {
        let mut builder = CollectionBuilder::new(self.max_linking_byline, scope.self_citations);
        let may_repeat = scope.categories.as_ref().is_some_and(|categories| categories.len() > 1);
        let mut seen = HashSet::default();
        let mut take = |entry: &Entry| {
            if scope.admits_year(entry.year) && (!may_repeat || seen.insert(entry.key)) {
                builder.add(entry, |author| self.only_author.is_none_or(|only| only == author));
            }
        };
        for row in self.rows {
            if self.are_packed {
                Entry::unpack(row.try_get(0)?, &mut take).map_err(|error| sqlx::Error::Decode(error.into()))?;
            } else {
                take(&entry_of!(row));
            }
        }
        Ok(builder.finish())
    }
}
