//! The changes other than uploads. Each becomes the request that its command makes.

use std::num::NonZeroU64;

use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::asking::{Accepted, Asking, Body, DryRun, invalid_body};
use crate::api::app::App;
use crate::api::params::Id;
use crate::api::problem::Problem;
use crate::domain::team::Period;
use crate::domain::thesaurus::{Replacement, Vocabulary};
use crate::load::curation::Request;
use crate::load::teams::{self, YEARS};
use crate::sources::services::{Search, Service};
use crate::workbench::change::Change;
use crate::workbench::jobs::Job;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(fetch))
        .routes(routes!(remove_source))
        .routes(routes!(decide))
        .routes(routes!(undo))
        .routes(routes!(change_thesaurus))
        .routes(routes!(change_team))
}

/// A search. It needs a `query` or a `filter`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct FetchRequest {
    /// Its address and key are the server's own settings.
    service: Service,
    /// What to search for.
    query: Option<String>,
    /// In the service's own syntax, such as `publication_year:2020` for OpenAlex.
    filter: Option<String>,
    /// Takes only the first so many works; by default all.
    #[schema(value_type = Option<u64>, minimum = 1)]
    max: Option<NonZeroU64>,
}

/// Search a service, and load what is found
///
/// As `lotka fetch` does, except that a download which fails is not kept. A search that finds nothing fails.
#[utoipa::path(
    post, path = "/v1/workbench/fetches", tag = "Workbench", params(DryRun),
    request_body(content = FetchRequest, example = json!({"service": "openalex", "query": "kelp forests", "max": 200})),
    responses((status = ACCEPTED, description = "The job.", body = Job)),
)]
async fn fetch(asking: Asking, Body(FetchRequest { service, query, filter, max }): Body<FetchRequest>) -> Accepted {
    let [query, filter] = [query, filter].map(|text| text.filter(|text| !text.trim().is_empty()));
    if query.is_none() && filter.is_none() {
        return Err(invalid_body("it needs a `query` or a `filter`"));
    }
    asking.submit(Change::Fetch(Search { service, query, filter, max: max.map(NonZeroU64::get) })).await
}

/// Remove a source
///
/// As `lotka sources remove` does. The collection becomes what the other sources give, and keeps its decisions.
#[utoipa::path(
    delete, path = "/v1/workbench/sources/{id}", tag = "Workbench",
    params(("id" = String, Path, description = "The source's id or name.", example = "2"), DryRun),
    responses((status = ACCEPTED, description = "The job, which fails if there is no such source.", body = Job)),
)]
async fn remove_source(asking: Asking, Id(id): Id) -> Accepted {
    asking.submit(Change::RemoveSource(id)).await
}

/// A correction.
#[derive(Deserialize, ToSchema)]
#[serde(tag = "action", rename_all = "snake_case", deny_unknown_fields)]
enum DecisionRequest {
    /// Two authors are one person.
    MergeAuthors {
        /// The id that stays.
        author: String,
        /// The id that is merged away.
        other: String,
    },
    /// Some of an author's articles are someone else's.
    SplitAuthor {
        /// The author's id.
        author: String,
        /// Those that go to a new author, by id or DOI.
        articles: Vec<String>,
    },
    /// Two organisations are one.
    MergeOrganizations {
        /// The one that stays, by its id or whole name.
        organization: String,
        /// The one that is merged away.
        other: String,
    },
    /// Which organisations an address is of.
    AssignAddress {
        /// The whole address, as `/v1/addresses` shows it.
        address: String,
        /// Each by its id or whole name. An empty list says that it is of none.
        organizations: Vec<String>,
    },
    /// Two records are one work.
    MergeArticles {
        /// The id of a record or an article.
        article: String,
        /// That of the other.
        other: String,
    },
    /// Two records are different works.
    SplitArticles {
        /// The id of a record or an article.
        article: String,
        /// That of the other.
        other: String,
    },
}

/// Correct authors, organisations or duplicates
///
/// As `lotka authors`, `lotka organizations` and `lotka articles` do. The job's report has the decision's `number`.
#[utoipa::path(
    post, path = "/v1/workbench/decisions", tag = "Workbench", params(DryRun),
    request_body(content = DecisionRequest, example = json!({"action": "merge_authors", "author": "VennO", "other": "MarskO"})),
    responses((status = ACCEPTED, description = "The job, which fails if an id is unknown.", body = Job)),
)]
async fn decide(asking: Asking, Body(decision): Body<DecisionRequest>) -> Accepted {
    use DecisionRequest::{AssignAddress, MergeArticles, MergeAuthors, MergeOrganizations, SplitArticles, SplitAuthor};
    let request = match decision {
        MergeAuthors { author, other } => Request::Merge { author, other },
        SplitAuthor { articles, .. } if articles.is_empty() => return Err(invalid_body("`articles` is empty")),
        SplitAuthor { author, articles } => Request::Split { author, articles },
        MergeOrganizations { organization, other } => Request::MergeOrganizations { organization, other },
        AssignAddress { address, organizations } => Request::AssignAddress { address, organizations },
        MergeArticles { article, other } => Request::MergeArticles { article, other },
        SplitArticles { article, other } => Request::SplitArticles { article, other },
    };
    asking.submit(Change::Decide(request)).await
}

/// Undo a decision
///
/// `/v1/decisions` lists those that are in force.
#[utoipa::path(
    delete, path = "/v1/workbench/decisions/{number}", tag = "Workbench",
    params(("number" = i32, Path, description = "The decision's number.", example = 1), DryRun),
    responses((status = ACCEPTED, description = "The job, which fails if no such decision is in force.", body = Job)),
)]
async fn undo(asking: Asking, Id(number): Id) -> Accepted {
    let number = number.parse().map_err(|_| Problem::invalid("number", format!("must be a number, not {number:?}")))?;
    asking.submit(Change::Decide(Request::Undo(number))).await
}

/// Labels to replace, and labels to count as themselves again.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct ThesaurusRequest {
    /// Each takes the place of any rule that its label has.
    #[serde(default)]
    add: Vec<LabelRule>,
    /// The labels whose rules are removed, before any is added.
    #[serde(default)]
    remove: Vec<String>,
    /// What the thesaurus is for; by default `keywords`.
    #[serde(default)]
    #[schema(inline)]
    vocabulary: Vocabulary,
}

/// What a label counts as.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct LabelRule {
    /// It is matched in any case.
    label: String,
    /// Null or an empty text drops the label.
    #[schema(required)]
    // Given, even if null, so that a forgotten field does not drop a label.
    #[serde(deserialize_with = "Option::deserialize")]
    replace_by: Option<String>,
}

/// Change the thesaurus
///
/// As `lotka thesaurus add` and `remove` do, for any number of labels at once.
#[utoipa::path(
    post, path = "/v1/workbench/thesaurus", tag = "Workbench", params(DryRun),
    request_body(content = ThesaurusRequest, example = json!({"add": [{"label": "kelp forest", "replace_by": "kelp forests"}]})),
    responses((status = ACCEPTED, description = "The job.", body = Job)),
)]
async fn change_thesaurus(asking: Asking, Body(request): Body<ThesaurusRequest>) -> Accepted {
    let ThesaurusRequest { add, remove, vocabulary } = request;
    if add.is_empty() && remove.is_empty() {
        return Err(invalid_body("it needs a label in `add` or in `remove`"));
    }
    let rule = |(at, LabelRule { label, replace_by })| {
        let rule = Replacement::new(None, &label, &replace_by.unwrap_or_default());
        rule.map_err(|fault| invalid_body(format!("add[{at}]: {fault}")))
    };
    let add = add.into_iter().enumerate().map(rule).collect::<Result<_, _>>()?;
    asking.submit(Change::Thesaurus { add, remove, vocabulary }).await
}

/// A change to a team's list.
#[derive(Deserialize, ToSchema)]
#[serde(tag = "action", rename_all = "snake_case", deny_unknown_fields)]
enum TeamRequest {
    /// Puts authors in a team, which is made if it is new, or changes their years.
    Add {
        /// Its name or id.
        team: String,
        /// Each by an id or an ORCID.
        authors: Vec<String>,
        /// The first year whose articles count for the team.
        from_year: Option<i32>,
        /// The last such year.
        to_year: Option<i32>,
    },
    /// Takes authors out of a team.
    Remove {
        /// Its name or id.
        team: String,
        /// With none, the team is removed.
        #[serde(default)]
        authors: Vec<String>,
    },
}

/// Change a team
///
/// As `lotka teams add` and `remove` do.
#[utoipa::path(
    post, path = "/v1/workbench/teams", tag = "Workbench", params(DryRun),
    request_body(content = TeamRequest, example = json!({"action": "add", "team": "Kelp Group", "authors": ["VennO"]})),
    responses((status = ACCEPTED, description = "The job, which fails if an author is unknown.", body = Job)),
)]
async fn change_team(asking: Asking, Body(request): Body<TeamRequest>) -> Accepted {
    let request = match request {
        TeamRequest::Add { authors, .. } if authors.is_empty() => return Err(invalid_body("`authors` is empty")),
        TeamRequest::Add { team, authors, from_year, to_year } => {
            if let Some(year) = [from_year, to_year].into_iter().flatten().find(|&year| !YEARS.contains(&year.into())) {
                return Err(invalid_body(format!("{year} is no year from {} to {}", YEARS.start(), YEARS.end())));
            }
            teams::Request::Add { team, authors, period: Period { from_year, to_year } }
        }
        TeamRequest::Remove { team, authors } => teams::Request::Remove { team, authors },
    };
    asking.submit(Change::Team(request)).await
}
