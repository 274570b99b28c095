//! The parameters that limit an answer to some of the articles.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa::openapi::path::{Parameter, ParameterIn};

use super::app::App;
use super::params::{Params, Year, each_parameter, repeatable};
use super::prerequisites;
use super::problem::{Code, Problem};
use crate::domain::article::AuthorName;
use crate::domain::field::{Field, Names, Source};
use crate::domain::scope::{Scope, SelfCitations};
use crate::query::selection::Selection;
use crate::query::text::fault_in;

const EXCLUDE: &str = "exclude";
/// Each is a search of its own.
const MAX_TEXTS: usize = 20;
/// A longer vocabulary is not worth listing in a refusal.
const SHORT_VOCABULARY: usize = 40;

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

/// The years, every declared filter, and `exclude`.
pub struct ScopeParams;

impl IntoParams for ScopeParams {
    fn into_params(place: impl Fn() -> Option<ParameterIn>) -> Vec<Parameter> {
        let filters = Field::filters().map(|(_, filter)| {
            repeatable(filter.parameter, format!("Only articles {}. Repeat it for any of several.", filter.meaning))
        });
        let exclude = "Takes out the articles that a filter would keep, as in `genre:editorial`. It may be repeated.";
        YearParams::into_params(place)
            .into_iter()
            .chain(filters)
            .chain([repeatable(EXCLUDE, exclude.to_owned())])
            .collect()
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
    is_excluded: bool,
}

impl Asked {
    async fn of(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        let Params(YearParams { from_year, to_year }) = Params::from_request_parts(parts, app).await?;
        let Params(CountingParams { self_citations }) = Params::from_request_parts(parts, app).await?;
        let [from_year, to_year] = [from_year, to_year].map(|year| year.map(|year| year.0));
        if let Some((from, to)) = from_year.zip(to_year).filter(|(from, to)| from > to) {
            return Err(Problem::invalid("from_year", format!("is {from}, which is after `to_year`, {to}")));
        }
        let mut conditions = Vec::new();
        for (field, filter) in Field::filters() {
            let given = each_parameter(&parts.uri, filter.parameter);
            conditions.extend(given.map(|text| Condition { field, text: text.into_owned(), is_excluded: false }));
        }
        for given in each_parameter(&parts.uri, EXCLUDE) {
            conditions.push(Condition::excluding(&given)?);
        }
        if let Some(extra) = conditions.iter().filter(|condition| condition.is_searched()).nth(MAX_TEXTS) {
            return Err(Problem::invalid(extra.parameter(), format!("asks for more than {MAX_TEXTS} texts")));
        }
        if self_citations.is_some() {
            prerequisites::links(app, "`self_citations`").await.map_err(|problem| problem.about("self_citations"))?;
        }
        Ok(Self { scope: Scope { from_year, to_year, self_citations, ..Scope::default() }, conditions })
    }

    fn limits_articles(&self) -> bool {
        self.scope.limits_articles() || !self.conditions.is_empty()
    }

    async fn select(self, app: &App) -> Result<Selection, Problem> {
        let (everything, Self { mut scope, conditions }) = (Selection::of_everything(&app.engine).await?, self);
        if !conditions.is_empty() {
            let resolve = move |everything: &Selection| {
                for condition in conditions {
                    let ids = condition.ids(everything)?;
                    let side = if condition.is_excluded { &mut scope.excluded } else { &mut scope.required };
                    side.entry(condition.field).or_default().extend(ids);
                }
                Ok::<_, Problem>(scope)
            };
            scope = everything.compute(0, resolve).await??;
        }
        Ok(everything.within(scope).await?)
    }
}

impl Condition {
    fn excluding(given: &str) -> Result<Self, Problem> {
        let named = given.split_once(':').and_then(|(name, text)| {
            let (field, _) = Field::filters().find(|(_, filter)| filter.parameter == name.trim())?;
            Some(Self { field, text: text.to_owned(), is_excluded: true })
        });
        named.ok_or_else(|| {
            let names = Field::filters().map(|(_, filter)| filter.parameter).collect::<Vec<_>>().join(", ");
            let fault = format!(
                "is {given:?}; give a filter, a colon and a value, as in genre:editorial. The filters are {names}"
            );
            Problem::invalid(EXCLUDE, fault)
        })
    }

    fn parameter(&self) -> &'static str {
        if self.is_excluded { EXCLUDE } else { self.field.filter().parameter }
    }

    fn is_searched(&self) -> bool {
        matches!(self.field.declaration().source, Source::Texts)
    }

    /// A name that fits nothing is refused, since an empty answer would pass for a fact.
    fn ids(&self, everything: &Selection) -> Result<Vec<String>, Problem> {
        let Self { field, text, .. } = self;
        if self.is_searched() {
            let refused = |fault| Err(Problem::invalid(self.parameter(), fault));
            return fault_in(text).map_or_else(|| Ok(vec![text.trim().to_owned()]), refused);
        }
        let ids = everything.collection.ids_named(*field, text);
        if ids.is_empty() { Err(unknown(everything, *field, text).in_filter(self.parameter())) } else { Ok(ids) }
    }
}

/// The 404 for a text that names no value of a field.
pub fn unknown(selection: &Selection, field: Field, text: &str) -> Problem {
    let (collection, filter) = (&selection.collection, field.filter());
    let (name, mut valid) = (filter.parameter, filter.names.vocabulary());
    let detail = match (&field.declaration().unit, &filter.names) {
        (Some(_), Names::Fixed { .. }) => format!("There is no {name} {text:?}; give its code or its English name."),
        (Some(unit), _) => format!("No article has the {name} {text:?}; /v1/{} lists them.", unit.plural),
        (None, _) if valid.len() > SHORT_VOCABULARY => {
            format!("There is no {name} {text:?}; give its code or its English name.")
        }
        (None, _) => {
            valid.extend(collection.present(field).map(|number| collection.id(field, number)));
            valid.sort_unstable();
            valid.dedup();
            format!("{text:?} is none of its values, which are {}.", valid.join(", "))
        }
    };
    let detail = if text.contains(',') { detail + " For several, repeat the parameter." } else { detail };
    let named = |id: String| AuthorName { name: collection.name(field, &id).to_owned(), id };
    Problem::new(Code::Unknown(field), detail)
        .suggesting(collection.ids_like(field, text).into_iter().map(named).collect())
}

/// For a question that is answered from the columns.
impl FromRequestParts<App> for Selection {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        Asked::of(parts, app).await?.select(app).await
    }
}

/// For a question whose unscoped answer is stored, and need not wait for the columns. It is `None` with no scope.
pub struct IfScoped(pub Option<Selection>);

impl IfScoped {
    pub fn scope(&self) -> Scope {
        self.0.as_ref().map(|selection| Scope::clone(&selection.scope)).unwrap_or_default()
    }
}

impl FromRequestParts<App> for IfScoped {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        let asked = Asked::of(parts, app).await?;
        let is_scoped = asked.limits_articles() || asked.scope.self_citations.is_some();
        Ok(Self(if is_scoped { Some(asked.select(app).await?) } else { None }))
    }
}

/// For a question that PostgreSQL answers.
impl FromRequestParts<App> for Scope {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        let asked = Asked::of(parts, app).await?;
        Ok(if asked.limits_articles() { Self::clone(&asked.select(app).await?.scope) } else { asked.scope })
    }
}
