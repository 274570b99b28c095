//! The parameters that limit an answer to some of the articles.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa::openapi::path::{Parameter, ParameterIn};

use super::app::App;
use super::impact;
use super::names::ids_named;
use super::params::{Flag, Params, Year, each_parameter, in_query, repeatable};
use super::prerequisites;
use super::problem::Problem;
use crate::domain::field::Field;
use crate::domain::impact::{Baseline, Method};
use crate::domain::scope::{Scope, SelfCitations};
use crate::query::selection::Selection;
use crate::query::text::fault_in;

const EXCLUDE: &str = "exclude";
/// Each is a search of its own.
const MAX_TEXTS: usize = 20;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct YearParams {
    /// Only articles of this year or later. An article with no year is in no range of years.
    #[param(value_type = Option<i32>, minimum = 0, maximum = 9999)]
    from_year: Option<Year>,
    /// Only articles of this year or earlier.
    #[param(value_type = Option<i32>, minimum = 0, maximum = 9999)]
    to_year: Option<Year>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct HierarchyParams {
    /// True credits an organisation with the articles of its parts in the registry too, each article once.
    #[param(value_type = Option<bool>, default = false)]
    descendants: Option<Flag>,
}

/// The years, every declared filter, `exclude` and `descendants`.
pub struct ScopeParams;

impl IntoParams for ScopeParams {
    fn into_params(_: impl Fn() -> Option<ParameterIn>) -> Vec<Parameter> {
        scope_parameters()
    }
}

fn scope_parameters() -> Vec<Parameter> {
    let filters = Field::filters().map(|(_, filter)| {
        repeatable(filter.parameter, format!("Only articles {}. Repeat it for any of several.", filter.meaning))
    });
    let exclude = "Takes out the articles that a filter would keep, as in `genre:editorial`. It may be repeated.";
    YearParams::into_params(in_query)
        .into_iter()
        .chain(filters)
        .chain([repeatable(EXCLUDE, exclude.to_owned())])
        .chain(HierarchyParams::into_params(in_query))
        .collect()
}

/// Those that narrow a ranking of authors to the people of some unit.
pub struct MemberParams;

impl IntoParams for MemberParams {
    fn into_params(_: impl Fn() -> Option<ParameterIn>) -> Vec<Parameter> {
        let described = |(_, name, meaning)| {
            repeatable(
                name,
                format!("Ranks only authors {meaning}, on all their articles in scope. Repeat it for any of several."),
            )
        };
        Field::with_members().map(described).collect()
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct CountingParams {
    /// Counts stored links in place of reported citations: `all` of them, all but those from the author's own works
    /// (`exclude_own`), or all but those from a work by any author of the cited article (`exclude_any`).
    #[param(inline)]
    self_citations: Option<SelfCitations>,
}

/// A scope as it was typed.
struct Asked {
    /// With no conditions yet.
    scope: Scope,
    conditions: Vec<Condition>,
}

struct Condition {
    field: Field,
    text: String,
    /// The one that gave it, which says what is asked of it.
    parameter: &'static str,
}

impl Asked {
    async fn of(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        let Params(YearParams { from_year, to_year }) = Params::from_request_parts(parts, app).await?;
        let Params(CountingParams { self_citations }) = Params::from_request_parts(parts, app).await?;
        let Params(HierarchyParams { descendants }) = Params::from_request_parts(parts, app).await?;
        let descendants = descendants.is_some_and(|flag| flag.0);
        let [from_year, to_year] = [from_year, to_year].map(|year| year.map(|year| year.0));
        if let Some((from, to)) = from_year.zip(to_year).filter(|(from, to)| from > to) {
            return Err(Problem::invalid("from_year", format!("is {from}, which is after `to_year`, {to}")));
        }
        let mut conditions = Vec::new();
        let members = Field::with_members().map(|(field, parameter, _)| (field, parameter));
        for (field, parameter) in Field::filters().map(|(field, filter)| (field, filter.parameter)).chain(members) {
            let given = each_parameter(&parts.uri, parameter);
            conditions.extend(given.map(|text| Condition { field, text: text.into_owned(), parameter }));
        }
        for given in each_parameter(&parts.uri, EXCLUDE) {
            conditions.push(Condition::excluding(&given)?);
        }
        if let Some(extra) = conditions.iter().filter(|condition| condition.field == Field::Text).nth(MAX_TEXTS) {
            return Err(Problem::invalid(extra.parameter, format!("asks for more than {MAX_TEXTS} texts")));
        }
        let impact = impact::method(parts).await?;
        if impact.baseline == Baseline::World {
            if self_citations.is_some() {
                let fault = "cannot be given with `baseline=world`, since it counts only the links in this collection";
                return Err(Problem::invalid("self_citations", fault));
            }
            prerequisites::world(app, "baseline").await?;
        }
        if self_citations.is_some() {
            prerequisites::links(app, "`self_citations`").await.map_err(|problem| problem.about("self_citations"))?;
        }
        Ok(Self {
            scope: Scope { from_year, to_year, descendants, self_citations, impact, ..Scope::default() },
            conditions,
        })
    }

    fn needs_columns(&self) -> bool {
        self.scope.limits_articles() || !self.conditions.is_empty()
    }

    async fn select(self, app: &App) -> Result<Selection, Problem> {
        let (mut everything, Self { mut scope, conditions }) = (Selection::of_everything(&app.engine).await?, self);
        if scope.descendants {
            everything = everything.with_descendants().await?;
        }
        for condition in conditions {
            let side = match condition.parameter {
                EXCLUDE => &mut scope.excluded,
                name if name == condition.field.filter().parameter => &mut scope.required,
                _ => &mut scope.members,
            };
            side.entry(condition.field).or_default().extend(condition.ids(app, &everything).await?);
        }
        Ok(everything.within(scope).await?)
    }
}

impl Condition {
    fn excluding(given: &str) -> Result<Self, Problem> {
        let named = given.split_once(':').and_then(|(name, text)| {
            let (field, _) = Field::filters().find(|(_, filter)| filter.parameter == name.trim())?;
            Some(Self { field, text: text.to_owned(), parameter: EXCLUDE })
        });
        named.ok_or_else(|| {
            let names = Field::filters().map(|(_, filter)| filter.parameter).collect::<Vec<_>>().join(", ");
            let fault = format!(
                "is {given:?}; give a filter, a colon and a value, as in genre:editorial. The filters are {names}"
            );
            Problem::invalid(EXCLUDE, fault)
        })
    }

    async fn ids(&self, app: &App, everything: &Selection) -> Result<Vec<String>, Problem> {
        let &Self { field, ref text, parameter } = self;
        if field == Field::Text {
            let refused = |fault| Err(Problem::invalid(parameter, fault));
            return fault_in(text).map_or_else(|| Ok(vec![text.trim().to_owned()]), refused);
        }
        ids_named(app, everything, field, text).await.map_err(|problem| problem.in_filter(parameter))
    }
}

/// For a question that is answered from the columns.
impl FromRequestParts<App> for Selection {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        Asked::of(parts, app).await?.select(app).await
    }
}

/// For a question whose unscoped answer is stored, and need not wait for the columns. It is `None` with no scope.
pub struct IfScoped(pub Option<Selection>, Method);

impl IfScoped {
    pub fn scope(&self) -> Scope {
        self.0
            .as_ref()
            .map(|selection| Scope::clone(&selection.scope))
            .unwrap_or(Scope { impact: self.1, ..Scope::default() })
    }

    /// For a question that only the columns can answer after all.
    pub async fn select(self, app: &App) -> sqlx::Result<Selection> {
        match self.0 {
            Some(selection) => Ok(selection),
            None => Selection::of_everything(&app.engine).await?.within(self.scope()).await,
        }
    }
}

impl FromRequestParts<App> for IfScoped {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        let asked = Asked::of(parts, app).await?;
        let is_scoped = asked.needs_columns() || asked.scope.self_citations.is_some();
        let method = asked.scope.impact;
        Ok(Self(if is_scoped { Some(asked.select(app).await?) } else { None }, method))
    }
}

/// For a question that PostgreSQL answers.
impl FromRequestParts<App> for Scope {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        let asked = Asked::of(parts, app).await?;
        Ok(if asked.needs_columns() { Self::clone(&asked.select(app).await?.scope) } else { asked.scope })
    }
}
