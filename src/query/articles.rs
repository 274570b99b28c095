//! Questions about articles.

use serde::Deserialize;
use sqlx::Row;
use utoipa::ToSchema;

use super::listing::Listing;
use super::search::Terms;
use crate::domain::Versioned;
use crate::domain::article::{Article, Details};
use crate::domain::identifier::{classic_spellings, pasted_doi};
use crate::domain::link::key_of;
use crate::domain::scope::Scope;
use crate::domain::work::{Identifier, Scheme};
use crate::store::Reader;
use crate::store::statement::{Effort, Statement};
use crate::store::template::Template;

/// For a row of `article_details`.
pub(super) const IS_HELD: &str = "institutions IS NOT NULL AND EXISTS (SELECT FROM unnest(institutions) isil WHERE lower(isil) = lower($institution))";
/// The citations of an article in a list that is sorted by them, so that the list adds up to the figures.
pub(super) const AS_SORTED: &str = "(-page.sort_value)::integer";
/// Shorter beginnings fit too large a part of all titles.
const SHORTEST_PREFIX: usize = 3;
/// The articles of a larger scope are met soon enough by reading all in order.
const MOST_KEYS_LOOKED_UP: usize = 10_000;

#[derive(Debug, Clone, Copy, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ArticleOrder {
    Relevance,
    Citations,
    Year,
    Oldest,
    Title,
    Id,
}

#[derive(Default)]
pub struct ArticleFilter {
    pub scope: Scope,
    pub title: Option<Terms>,
    pub doi: Option<String>,
    pub author: Option<String>,
    pub coauthor: Option<String>,
    pub first_author: Option<String>,
    /// Ids of the categories with the subdomain asked for.
    pub subdomains: Option<Vec<String>>,
    pub min_citations: Option<i32>,
    pub institution: Option<String>,
}

impl ArticleFilter {
    fn is_by_someone(&self) -> bool {
        self.author.is_some() || self.coauthor.is_some() || self.first_author.is_some()
    }

    /// A year is all that may be known of a work outside the collection.
    pub(super) fn asks_only_for_years(&self) -> bool {
        self.is_only_a_scope() && !self.scope.has_conditions()
    }

    fn is_only_a_scope(&self) -> bool {
        let Self { title, doi, subdomains, min_citations, institution, .. } = self;
        let others =
            [title.is_some(), doi.is_some(), subdomains.is_some(), min_citations.is_some(), institution.is_some()];
        !others.contains(&true) && !self.is_by_someone()
    }
}

pub fn list(filter: &ArticleFilter, order: ArticleOrder) -> Listing<Article> {
    // What an index finds is read once, to be both counted and sorted.
    let materialized =
        if filter.is_by_someone() || filter.title.is_some() { "MATERIALIZED" } else { "NOT MATERIALIZED" };
    // One person's titles are quicker to read than to look up.
    let indexed = filter.title.as_ref().filter(|_| !filter.is_by_someone()).map(|terms| terms.indexed(SHORTEST_PREFIX));
    let in_scope = filter.scope.articles.as_ref().map(|articles| (articles, articles.count()));
    let keys = in_scope
        .filter(|&(_, count)| count <= MOST_KEYS_LOOKED_UP)
        .map(|(articles, _)| articles.keys().collect::<Vec<_>>());
    let statement = Statement::new(include_str!("sql/articles.sql"))
        .bind("keys", keys)
        .bind("count", in_scope.filter(|_| filter.is_only_a_scope()).map(|(_, count)| count as i64))
        .fill("materialized", materialized)
        .bind("indexed", indexed.unwrap_or_default());
    let citations = if filter.scope.self_citations.is_some() { AS_SORTED } else { "a.citations" };
    detailed(filtered(statement, filter, order).needing(Effort::Planned), citations)
}

/// Fills `{article_filters}`, `{is_held}`, `{sort_value}` and `{sort_id}`.
pub(super) fn filtered(statement: Statement, filter: &ArticleFilter, order: ArticleOrder) -> Statement {
    let title = filter.title.as_ref();
    let (sort_value, sort_id) = match order {
        // A unit's articles, as they were counted.
        _ if filter.scope.self_citations.is_some() => (
            "-coalesce((SELECT links - self_cited * ($self_citations = 'exclude_any')::integer \
                        FROM lotka.link_counts WHERE article = a.key), 0)",
            "a.id",
        ),
        ArticleOrder::Relevance if title.is_some() => (
            "CASE WHEN NOT ts_match_vq(a.words, (SELECT $whole::tsquery)) THEN 2e10::float8 \
                  WHEN length(a.words) > $word_count THEN 1e10 ELSE 0 END - a.citations",
            "a.id",
        ),
        ArticleOrder::Relevance | ArticleOrder::Citations => ("-a.citations", "a.id"),
        ArticleOrder::Year => ("coalesce(-a.year, 1e5::float8) * 1e10 - a.citations", "a.id"),
        ArticleOrder::Oldest => ("coalesce(a.year, 1e5::float8) * 1e10 - a.citations", "a.id"),
        // The beginning is enough to sort by, and keeps cursors short.
        ArticleOrder::Title => ("num_nulls(a.title)", "concat(left(lower(a.title), 100), chr(1), a.id) COLLATE \"C\""),
        ArticleOrder::Id => ("0", "a.id"),
    };
    statement
        .fill("article_filters", include_str!("sql/article_filters.sql"))
        .fill("is_held", IS_HELD)
        .fill("sort_value", sort_value)
        .fill("sort_id", sort_id)
        .within(&filter.scope)
        .bind("begins", title.map(|terms| terms.begins(SHORTEST_PREFIX)))
        .bind("whole", title.map(Terms::whole))
        .bind("word_count", title.map(Terms::count))
        .bind("doi", &filter.doi)
        .bind("author", &filter.author)
        .bind("coauthor", &filter.coauthor)
        .bind("first_author", &filter.first_author)
        .bind("subdomains", &filter.subdomains)
        .bind("min_citations", filter.min_citations)
        .bind("institution", &filter.institution)
}

/// For a list whose items have an article's `key`.
pub(super) fn detailed<T, H>(statement: Statement, citations: &'static str) -> Listing<T, H> {
    let details = Template::new(include_str!("sql/article_details.sql"));
    Listing::detailed(statement, details.fill("article_fields", fields(citations)))
}

/// For a statement about one article.
pub(super) fn described(statement: Statement) -> Statement {
    statement.fill("article_fields", fields("a.citations"))
}

fn fields(citations: &'static str) -> Template {
    let detail = |&(name, default): &(&'static str, &'static str)| {
        Template::new("coalesce(d.{name}, {default}) AS {name}").fill("name", name).fill("default", default)
    };
    let details = Template::join(Details::SERVED.iter().map(detail), ", ");
    Template::new(include_str!("sql/article_fields.sql")).fill("citations", citations).fill("detail_columns", details)
}

/// Fills `{article_key}` with the key of the article that an id or identifier names, and binds its `$node`.
pub(super) fn naming(statement: Statement, id: &str) -> Statement {
    // `url:` names a page, whatever its address holds.
    let identifier = Identifier::of_work(id).filter(|_| !id.starts_with("url:")).or_else(|| Identifier::recognise(id));
    let local_ids = match &identifier {
        Some(Identifier(Scheme::Local, id)) => vec![id.clone()],
        Some(Identifier(Scheme::Arxiv, id)) => classic_spellings(id),
        _ => Vec::new(),
    };
    statement
        .fill("article_key", include_str!("sql/article_key.sql"))
        .bind("id", id)
        .bind("scheme", identifier.as_ref().map(|identifier| identifier.0.name()))
        .bind("value", identifier.as_ref().map(|identifier| &identifier.1))
        .bind("node", identifier.as_ref().map(|identifier| key_of(&identifier.to_string())))
        .bind("dois", if id.starts_with("url:") { Vec::new() } else { pasted_doi(id) })
        .bind("local_ids", local_ids)
}

impl Reader {
    pub async fn article(&self, id: &str) -> sqlx::Result<Versioned<Option<Article>>> {
        self.find(described(naming(Statement::new(include_str!("sql/article.sql")), id))).await
    }

    /// The DOI in a pasted text, if an article has it.
    pub async fn doi_in(&self, text: &str) -> sqlx::Result<Option<String>> {
        let dois = pasted_doi(text);
        if dois.is_empty() {
            return Ok(None);
        }
        let sql = "SELECT data_version, (SELECT value FROM lotka.identifiers WHERE scheme = 'doi' AND value = ANY ($dois) \
                   ORDER BY array_position($dois, value) LIMIT 1) AS doi FROM lotka.warehouse";
        self.fetch(Statement::new(sql).bind("dois", dois)).await?.value[0].try_get("doi")
    }

    pub async fn categories_in_subdomain(&self, subdomain: &str) -> sqlx::Result<Vec<String>> {
        let sql = "SELECT data_version, ARRAY(SELECT id FROM lotka.categories WHERE articles > 0 AND lower(subdomain) = lower($text)) \
                   AS ids FROM lotka.warehouse";
        self.fetch(Statement::new(sql).bind("text", subdomain.trim())).await?.value[0].try_get("ids")
    }
}
