//! What the commands show of why things are as they are, and of the decisions in force.

use anyhow::Result;
use axum::extract::State;
use axum::response::Response;
use serde::{Deserialize, Serialize};
use tokio::runtime::Handle;
use tokio_postgres::Transaction;
use tokio_postgres::error::SqlState;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::answer::Answer;
use super::app::App;
use super::author_ids::{AuthorId, about_known};
use super::paging::{List, PageParams, Paging};
use super::params::{Params, Within};
use super::problem::{Code, Problem};
use crate::domain::Versioned;
use crate::domain::correction::AnyDecision;
use crate::domain::explanation::Explanation;
use crate::domain::field::Field;
use crate::load::teams::listing::{self, Listed, UnknownTeam};
use crate::query::computed::Computed;
use crate::query::organizations::explanation::{self as addresses, AddressExplanation};
use crate::query::{decisions, explanation};
use crate::store::script::sql;
use crate::store::statement::Effort;
use crate::store::{snapshot_of, versions_read};

const BEGINNING: &str = "SELECT set_config('statement_timeout', $milliseconds, true);\n\
                         SELECT data_version FROM lotka.warehouse";

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(author_explanation))
        .routes(routes!(address_explanation))
        .routes(routes!(team_members))
        .routes(routes!(decisions_in_force))
}

/// Why an author's articles are together
///
/// Each article, with what it shares with the author's others. It is what `lotka authors explain --json` prints.
#[utoipa::path(
    get, path = "/v1/authors/{id}/explanation", tag = "Authors",
    params(("id" = String, Path, description = "The author's id or ORCID.", example = "VennO")),
    responses((status = OK, description = "The evidence.", body = Explanation)),
)]
async fn author_explanation(State(app): State<App>, AuthorId(id): AuthorId) -> Answer<Explanation> {
    about_known(&app, &id, app.reader.author_keys(std::slice::from_ref(&id)).await?.remove(0)).await?;
    as_a_command(&app, async move |data| explanation::of(data, &id).await).await
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct AddressParams {
    /// An organisation's id or whole name, or some or all of an address.
    #[param(example = "Univ", min_length = 1)]
    q: String,
    /// The most addresses to show.
    #[param(value_type = Option<i32>, minimum = 1, maximum = 1000, default = 20)]
    limit: Option<Within<1, 1000>>,
}

/// How addresses were read
///
/// An organisation's addresses, or those that hold a text, the most used first. It is what
/// `lotka organizations explain --json` prints.
#[utoipa::path(
    get, path = "/v1/addresses", tag = "Units", params(AddressParams),
    responses((status = OK, description = "The addresses.", body = AddressExplanation)),
)]
async fn address_explanation(
    State(app): State<App>,
    Params(AddressParams { q, limit }): Params<AddressParams>,
) -> Answer<AddressExplanation> {
    if q.trim().is_empty() {
        return Err(Problem::invalid("q", "is empty; give an organisation, or part of an address"));
    }
    let limit = limit.map_or(addresses::DEFAULT_LIMIT, |limit| limit.0.into());
    as_a_command(&app, async move |data| addresses::of(data, &q, limit).await).await
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct TeamParams {
    /// Only this team, by its id or name.
    team: Option<String>,
}

/// The lists of the teams
///
/// Each team's members as they were given, and those who are not yet found. It is what `lotka teams list --json` prints.
#[utoipa::path(
    get, path = "/v1/team-members", tag = "Units", params(TeamParams),
    responses(
        (status = OK, description = "The teams, by id.", body = Vec<Listed>),
        (status = NOT_FOUND, description = "There is no such team (`unknown_team`).", body = Problem, content_type = "application/problem+json"),
    ),
)]
async fn team_members(State(app): State<App>, Params(TeamParams { team }): Params<TeamParams>) -> Answer<Vec<Listed>> {
    as_a_command(&app, async move |data| listing::of(data, team.as_deref()).await).await
}

/// A correction that is in force.
#[derive(Clone, Serialize, ToSchema)]
struct DecisionInForce {
    /// By which it is undone.
    number: i32,
    /// `merge_authors`, `split_author`, `merge_organizations`, `assign_address`, `merge_articles` or `split_articles`.
    #[schema(example = "merge_authors")]
    action: String,
    /// In RFC 3339.
    decided_at: String,
    /// What was decided, in a sentence.
    summary: String,
}

impl DecisionInForce {
    fn of(number: i32, decision: &AnyDecision) -> Self {
        let (stored, summary) = (serde_json::json!(decision), decision.summary(number));
        let action = match stored["lotka_decision"].as_str().unwrap_or_default() {
            "merge" => "merge_authors",
            "split" => "split_author",
            other => other,
        };
        let (decided_at, sentence) = (summary.decided_at().to_owned(), summary.to_string());
        let summary = sentence.trim_start_matches(&format!("Decision {number}: ")).to_owned();
        Self { number, action: action.to_owned(), decided_at, summary }
    }
}

/// The decisions in force
///
/// The corrections of authors, organisations and duplicates, the newest first.
#[utoipa::path(
    get, path = "/v1/decisions", tag = "Authors", params(PageParams),
    responses((status = OK, description = "A page of decisions.", body = List<DecisionInForce>)),
)]
async fn decisions_in_force(State(app): State<App>, paging: Paging) -> Result<Response, Problem> {
    let listed = async |data: &Transaction<'_>| {
        let all = decisions::all(data).await?;
        Ok(all.iter().rev().map(|(&number, decision)| DecisionInForce::of(number, decision)).collect())
    };
    let Versioned { version, value: rows } = as_a_command(&app, listed).await?;
    paging.list(&app.reader, Computed::of(Versioned { version, value: () }, rows)).await
}

/// Runs what a command would, on its driver. That takes a connection outside the pool, so it takes a whole turn too.
async fn as_a_command<T: Send + 'static>(
    app: &App,
    work: impl AsyncFnOnce(&Transaction<'_>) -> Result<T> + Send + 'static,
) -> Answer<T> {
    let warehouse = app.warehouse.clone().ok_or_else(|| Problem::internal("this server has no warehouse address"))?;
    let milliseconds = app.reader.pool.deadline.as_millis().to_string();
    let read = async move || {
        let mut client = warehouse.connect_for_copy().await.map_err(|_| Problem::database_down())?;
        let data = snapshot_of(&mut client).await.map_err(|error| problem(error.into()))?;
        let version = sql(BEGINNING).bind("milliseconds", milliseconds).value(&data).await.map_err(problem)?;
        Ok::<_, Problem>(Versioned { version, value: work(&data).await.map_err(problem)? })
    };
    let (turn, span) = (app.reader.lane.take(Effort::Heavy).await?, tracing::Span::current());
    let answer = turn.compute(move || span.in_scope(|| Handle::current().block_on(read()))).await?;
    versions_read::note(&answer.version);
    Ok(answer)
}

fn problem(error: anyhow::Error) -> Problem {
    match error.downcast_ref::<tokio_postgres::Error>() {
        Some(cause) if cause.code() == Some(&SqlState::QUERY_CANCELED) => Problem::deadline(),
        Some(cause) if cause.is_closed() || cause.code() == Some(&SqlState::ADMIN_SHUTDOWN) => Problem::database_down(),
        _ if error.is::<UnknownTeam>() => Problem::new(Code::Unknown(Field::Team), error.to_string()),
        _ => Problem::internal(format!("{error:#}")),
    }
}
