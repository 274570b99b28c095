//! The lists and profiles of journals and categories, which have fields that other units lack.

use axum::response::Response;
use serde_json::Value;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::answer::Answer;
use super::app::App;
use super::impact::ImpactParams;
use super::paging::{List, PageParams};
use super::problem::Problem;
use super::scope::{CountingParams, ScopeParams};
use super::units::{self, ListParams, ListRequest, Profiled, Subject, UnitPath};
use crate::domain::field::Field;
use crate::domain::journal_or_category::{Category, CategoryFacts, Journal, JournalFacts};
use crate::domain::unit::{NamedUnit, Unit};
use crate::query::collection::Collection;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(units::of(Field::Journal, routes!(journals)))
        .routes(units::of(Field::Journal, routes!(journal)))
        .routes(units::of(Field::Category, routes!(categories)))
        .routes(units::of(Field::Category, routes!(category)))
}

fn as_journal(Unit { named: NamedUnit { id, name, publications }, figures }: Unit, collection: &Collection) -> Journal {
    let snip = collection.description(Field::Journal, &id).and_then(|one| one.details::<Value>()["snip"].as_f64());
    Journal {
        facts: JournalFacts { id, title: name.clone(), snip, articles: publications.into() },
        figures,
        name,
        publications,
    }
}

fn as_category(Unit { named: NamedUnit { id, publications, .. }, figures }: Unit, collection: &Collection) -> Category {
    let (name, details): (_, Value) =
        collection.description(Field::Category, &id).map(|one| (one.name.clone(), one.details())).unwrap_or_default();
    let [superdomain, subdomain] = ["superdomain", "subdomain"].map(|name| details[name].as_str().map(str::to_owned));
    Category {
        facts: CategoryFacts { id, superdomain, subdomain, articles: publications.into() },
        figures,
        name,
        publications,
    }
}

/// Find journals
///
/// Those that have an article in scope, each with its figures.
#[utoipa::path(
    get, path = "/v1/journals", tag = "Articles", params(ListParams, ScopeParams, ImpactParams, PageParams),
    responses((status = OK, description = "A page of journals.", body = List<Journal>)),
)]
async fn journals(request: ListRequest) -> Result<Response, Problem> {
    units::listed(request, as_journal).await
}

/// A journal's figures
///
/// With its ranks among the journals and its two best years. `/v1/top-authors?journal=` ranks its authors.
#[utoipa::path(
    get, path = "/v1/journals/{id}", tag = "Articles", params(UnitPath, ScopeParams, CountingParams, ImpactParams),
    responses((status = OK, description = "The journal.", body = Profiled<Journal>)),
)]
async fn journal(subject: Subject) -> Answer<Profiled<Journal>> {
    units::profile(subject, as_journal).await
}

/// Find categories
///
/// Those that have an article in scope, each with its figures.
#[utoipa::path(
    get, path = "/v1/categories", tag = "Articles", params(ListParams, ScopeParams, ImpactParams, PageParams),
    responses((status = OK, description = "A page of categories.", body = List<Category>)),
)]
async fn categories(request: ListRequest) -> Result<Response, Problem> {
    units::listed(request, as_category).await
}

/// A category's figures
///
/// With its ranks among the categories, its top journal and its two best years. `/v1/top-authors?category=` ranks its authors.
#[utoipa::path(
    get, path = "/v1/categories/{id}", tag = "Articles", params(UnitPath, ScopeParams, CountingParams, ImpactParams),
    responses((status = OK, description = "The category.", body = Profiled<Category>)),
)]
async fn category(subject: Subject) -> Answer<Profiled<Category>> {
    units::profile(subject, as_category).await
}
