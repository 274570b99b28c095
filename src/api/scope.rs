//! The parameters that limit an answer to some of the articles.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use serde::Deserialize;
use utoipa::IntoParams;

use super::app::App;
use super::params::{Params, Year};
use super::prerequisites;
use super::problem::Problem;
use crate::domain::article;
use crate::domain::journal_or_category::JournalOrCategory;
use crate::domain::scope::{Scope, SelfCitations};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct YearParams {
    /// Only articles of this year or later. An article with no year is in no range of years.
    #[param(value_type = Option<i32>, minimum = 0, maximum = 9999)]
    from_year: Option<Year>,
    /// Only articles of this year or earlier.
    #[param(value_type = Option<i32>, minimum = 0, maximum = 9999)]
    to_year: Option<Year>,
}

impl YearParams {
    pub fn into_scope(self) -> Result<Scope, Problem> {
        match [self.from_year, self.to_year].map(|year| year.map(|year| year.0)) {
            [Some(from), Some(to)] if from > to => {
                Err(Problem::invalid("from_year", format!("is {from}, which is after `to_year`, {to}")))
            }
            [from_year, to_year] => Ok(Scope { from_year, to_year, ..Scope::default() }),
        }
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct FilterParams {
    /// Only articles in this category (`cs.DS`), or in any of this superdomain (`cs`).
    category: Option<String>,
    /// Only articles in this journal, by its id or its title.
    journal: Option<String>,
    /// Only works of this kind, such as `journal-article` or `dataset`.
    #[serde(rename = "type")]
    kind: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct CountingParams {
    /// Counts stored links in place of reported citations: `all` of them, all but those from the author's own works
    /// (`exclude_own`), or all but those from a work by any author of the cited article (`exclude_any`).
    #[param(inline)]
    self_citations: Option<SelfCitations>,
}

impl FromRequestParts<App> for Scope {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        let Params::<YearParams>(years) = Params::from_request_parts(parts, app).await?;
        let Params::<FilterParams>(named) = Params::from_request_parts(parts, app).await?;
        let Params(CountingParams { self_citations }) = Params::from_request_parts(parts, app).await?;
        let Scope { from_year, to_year, .. } = years.into_scope()?;
        if self_citations.is_some() {
            prerequisites::links(app, "`self_citations`").await.map_err(|problem| problem.about("self_citations"))?;
        }
        let journals = resolve(app, JournalOrCategory::Journal, named.journal).await?;
        let categories = resolve(app, JournalOrCategory::Category, named.category).await?;
        Ok(Self { journals, categories, kind: known_type(app, named.kind).await?, self_citations, from_year, to_year })
    }
}

/// A name that fits nothing is refused, since an empty answer would pass for a fact.
async fn resolve(app: &App, kind: JournalOrCategory, text: Option<String>) -> Result<Option<Vec<String>>, Problem> {
    let Some(text) = text else { return Ok(None) };
    let ids = app.reader.ids_named(kind, &text).await?;
    if ids.is_empty() {
        let fault = format!(
            "is {text:?}, which no article is in; {} lists them",
            super::journals_and_categories::list_route(kind)
        );
        return Err(Problem::invalid(kind.name(), fault));
    }
    Ok(Some(ids))
}

/// One of Crossref's, or any other that a source has used.
async fn known_type(app: &App, typed: Option<String>) -> Result<Option<String>, Problem> {
    let Some(typed) = typed else { return Ok(None) };
    let kind = article::type_as_stored(&typed);
    if !article::CROSSREF_TYPES.contains(&kind.as_str()) {
        let present = app.reader.article_types().await?;
        if !present.contains(&kind) {
            let fault = format!("is {typed:?}, which is no type; the articles here have {present:?}");
            return Err(Problem::invalid("type", fault));
        }
    }
    Ok(Some(kind))
}
