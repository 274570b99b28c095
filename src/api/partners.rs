//! Whom an author, a team or an organisation might work with.

use axum::extract::State;
use axum::response::Response;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::app::App;
use super::author_ids::{AuthorId, about_known};
use super::authors::AuthorPath;
use super::paging::{List, Meta, PageParams, Paging};
use super::params::Params;
use super::problem::{Code, Problem};
use super::scope::{CountingParams, ScopeParams};
use super::units::{self, UnitPath, check_counting};
use crate::domain::field::Field;
use crate::domain::partner::{Partner, PartnerBasis};
use crate::domain::unit::UnitKind;
use crate::query::partners::{self, Partners, Subject};
use crate::query::selection::Selection;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(author_partners))
        .routes(units::of(Field::Organization, routes!(unit_partners)))
        .routes(units::of(Field::Team, routes!(unit_partners)))
}

/// Who is listed.
#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum PartnerUnit {
    Authors,
    Organizations,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct PartnerParams {
    /// Who is listed. By default organisations for an organisation, and otherwise authors.
    #[param(inline)]
    unit: Option<PartnerUnit>,
}

/// One page of potential partners.
#[derive(Serialize, ToSchema)]
struct PotentialPartners {
    /// The highest score first, and then by id.
    results: Vec<Partner>,
    /// The whole list's size, and what it rests on.
    meta: PartnersMeta,
}

/// The size of a list of potential partners, and what it rests on.
#[derive(Serialize, ToSchema)]
struct PartnersMeta {
    #[serde(flatten)]
    list: Meta,
    /// Who is listed.
    #[schema(inline)]
    unit: PartnerUnit,
    #[serde(flatten)]
    basis: PartnerBasis,
}

async fn list(
    app: &App,
    paging: Paging,
    selection: Selection,
    subject: Subject,
    unit: PartnerUnit,
) -> Result<Response, Problem> {
    let kind = match unit {
        PartnerUnit::Authors => UnitKind::Author,
        PartnerUnit::Organizations => check_counting(&selection).map(|()| UnitKind::Of(Field::Organization))?,
    };
    if !partners::are_known(&selection).await? {
        let detail = "Finding partners needs keywords or references, and this collection has neither. Load an export \
                      that has them, such as Web of Science's full records, or OpenCitations' CSV.";
        return Err(Problem::new(Code::NeedsLinks, detail));
    }
    let body =
        |List { results, meta }, basis| PotentialPartners { results, meta: PartnersMeta { list: meta, unit, basis } };
    paging.counting(&selection.scope).headed(&app.reader, Partners { selection, subject, kind }, body).await
}

/// Whom an author might work with
///
/// Those whose articles in scope have the author's keywords or references, and who have no article with the author in
/// the whole collection. Each comes with what they share, and with the shortest path to them.
#[utoipa::path(
    get, path = "/v1/authors/{id}/potential-partners", tag = "Authors",
    params(AuthorPath, PartnerParams, ScopeParams, CountingParams, PageParams),
    responses((status = OK, description = "A page of the best 1,000.", body = PotentialPartners)),
)]
async fn author_partners(
    State(app): State<App>,
    AuthorId(id): AuthorId,
    Params(PartnerParams { unit }): Params<PartnerParams>,
    paging: Paging,
    selection: Selection,
) -> Result<Response, Problem> {
    let found = app.reader.author_keys(std::slice::from_ref(&id)).await?.pop().flatten();
    let (key, _) = about_known(&app, &id, found).await?;
    list(&app, paging, selection, Subject::Author(key), unit.unwrap_or(PartnerUnit::Authors)).await
}

/// Potential partners of UNITS
///
/// Those whose articles in scope have its keywords or references, and who have no article with it in the whole
/// collection. Each comes with what they share, and with the shortest path to them.
#[utoipa::path(
    get, path = "/v1/UNITS/{id}/potential-partners", operation_id = "UNIT_partners", tag = "Units",
    params(UnitPath, PartnerParams, ScopeParams, CountingParams, PageParams),
    responses((status = OK, description = "A page of the best 1,000.", body = PotentialPartners)),
)]
async fn unit_partners(
    State(app): State<App>,
    Params(PartnerParams { unit }): Params<PartnerParams>,
    paging: Paging,
    units::Subject { field, id, selection }: units::Subject,
) -> Result<Response, Problem> {
    let usual = if field == Field::Organization { PartnerUnit::Organizations } else { PartnerUnit::Authors };
    list(&app, paging, selection, Subject::Unit(field, id), unit.unwrap_or(usual)).await
}
