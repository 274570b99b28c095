//! The rankings, lists and profiles of organisations and teams, which have fields that other units lack.

use axum::response::Response;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::answer::Answer;
use super::app::App;
use super::impact::ImpactParams;
use super::paging::{List, PageParams};
use super::problem::Problem;
use super::scope::{CountingParams, ScopeParams};
use super::unit_rankings::{self, RankingRequest, UnitRanking, UnitRankingParams};
use super::units::{self, ListParams, ListRequest, Profiled, Subject, UnitPath};
use crate::domain::field::Field;
use crate::domain::organization::{OrganizationFacts, OrganizationName};
use crate::domain::unit::{Organization, Team, Unit};
use crate::query::collection::Collection;
use crate::query::descriptions::Description;

pub const FIELDS: [Field; 2] = [Field::Organization, Field::Team];

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(units::of(Field::Organization, routes!(top_organizations)))
        .routes(units::of(Field::Organization, routes!(organizations)))
        .routes(units::of(Field::Organization, routes!(organization)))
        .routes(units::of(Field::Team, routes!(top_teams)))
        .routes(units::of(Field::Team, routes!(teams)))
        .routes(units::of(Field::Team, routes!(team)))
}

fn as_organization(unit: Unit, collection: &Collection) -> Organization {
    let named =
        |id: &str| OrganizationName { id: id.to_owned(), name: collection.name(Field::Organization, id).to_owned() };
    let facts = |one: &Description| OrganizationFacts {
        other_names: one.other_names.clone(),
        parents: one.parents.iter().map(|id| named(id)).collect(),
        children: collection.hierarchy().children(&one.id).map(named).collect(),
        ..one.details()
    };
    Organization {
        facts: collection.description(Field::Organization, &unit.named.id).map(facts).unwrap_or_default(),
        unit,
    }
}

fn as_team(unit: Unit, collection: &Collection) -> Team {
    Team {
        facts: collection.description(Field::Team, &unit.named.id).map(Description::details).unwrap_or_default(),
        unit,
    }
}

/// The top organisations
///
/// Every organisation whose rank is at most the cutoff. An article counts once for each organisation among its
/// addresses, and with `descendants=true` for their parents too.
#[utoipa::path(
    get, path = "/v1/top-organizations", tag = "Units", params(UnitRankingParams, ScopeParams, CountingParams, ImpactParams, PageParams),
    responses((status = OK, description = "A page of the ranking.", body = UnitRanking<Organization>)),
)]
async fn top_organizations(request: RankingRequest) -> Result<Response, Problem> {
    unit_rankings::ranked(request, as_organization).await
}

/// Find organisations
///
/// Those that have an article in scope, each with its figures. `q` looks at all their names and acronyms.
#[utoipa::path(
    get, path = "/v1/organizations", tag = "Units", params(ListParams, ScopeParams, ImpactParams, PageParams),
    responses((status = OK, description = "A page of organisations.", body = List<Organization>)),
)]
async fn organizations(request: ListRequest) -> Result<Response, Problem> {
    units::listed(request, as_organization).await
}

/// An organisation's figures
///
/// With its ranks, place, parents and parts. `/v1/top-authors?affiliated_with=` ranks its people.
#[utoipa::path(
    get, path = "/v1/organizations/{id}", tag = "Units", params(UnitPath, ScopeParams, CountingParams, ImpactParams),
    responses((status = OK, description = "The organisation.", body = Profiled<Organization>)),
)]
async fn organization(subject: Subject) -> Answer<Profiled<Organization>> {
    units::profile(subject, as_organization).await
}

/// The top teams
///
/// Every team whose rank is at most the cutoff. An article counts once, however many members wrote it.
#[utoipa::path(
    get, path = "/v1/top-teams", tag = "Units", params(UnitRankingParams, ScopeParams, CountingParams, ImpactParams, PageParams),
    responses((status = OK, description = "A page of the ranking.", body = UnitRanking<Team>)),
)]
async fn top_teams(request: RankingRequest) -> Result<Response, Problem> {
    unit_rankings::ranked(request, as_team).await
}

/// Find teams
///
/// Those that have an article in scope, each with its figures and members.
#[utoipa::path(
    get, path = "/v1/teams", tag = "Units", params(ListParams, ScopeParams, ImpactParams, PageParams),
    responses((status = OK, description = "A page of teams.", body = List<Team>)),
)]
async fn teams(request: ListRequest) -> Result<Response, Problem> {
    units::listed(request, as_team).await
}

/// A team's figures
///
/// Those of its members' articles from their years in it. `/v1/top-authors?member_of=` ranks the members.
#[utoipa::path(
    get, path = "/v1/teams/{id}", tag = "Units", params(UnitPath, ScopeParams, CountingParams, ImpactParams),
    responses((status = OK, description = "The team.", body = Profiled<Team>)),
)]
async fn team(subject: Subject) -> Answer<Profiled<Team>> {
    units::profile(subject, as_team).await
}
