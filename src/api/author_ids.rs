//! An author's id in a request, which may also be their ORCID or the id that a source gives them.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;

use super::app::App;
use super::params::Id;
use super::problem::{Code, Problem};
use super::redirects::unless_merged;
use crate::domain::article::AuthorName;
use crate::query::author_ids::as_stored;
use crate::query::redirects::Merged;

/// The `{id}` of a route, as Lotka's own id if it stands for one.
pub struct AuthorId(pub String);

impl FromRequestParts<App> for AuthorId {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        own_id(app, Id::from_request_parts(parts, app).await?.0).await.map(Self)
    }
}

/// An id that fits nobody stays as it is. One that fits several is never guessed at.
pub async fn own_id(app: &App, id: String) -> Result<String, Problem> {
    let Some(stored) = as_stored(&id) else { return Ok(id) };
    let mut authors = app.reader.authors_with_id(&id, &stored).await?;
    if authors.len() > 1 {
        let detail = format!("The articles with {id:?} belong to {} authors, so use the id of one.", authors.len());
        return Err(Problem::new(Code::UnknownAuthor, detail).suggesting(authors));
    }
    Ok(authors.pop().map_or(id, |author| author.id))
}

/// The answer, or a redirect, or a 404 with close matches.
pub async fn about_known<T>(app: &App, id: &str, found: Option<T>) -> Result<T, Problem> {
    match found {
        Some(answer) => Ok(answer),
        None => {
            unless_merged(app, Merged::Author, id).await?;
            Err(Problem::unknown_author(id, app.reader.authors_like(id).await?))
        }
    }
}

/// The key and name of each author whom a parameter names. An unknown one is a 404, for the caller to place.
pub async fn known(app: &App, ids: Vec<String>) -> Result<Vec<(u32, AuthorName)>, Problem> {
    let mut own_ids = Vec::new();
    for id in ids {
        own_ids.push(own_id(app, id).await?);
    }
    let mut authors = Vec::new();
    for (found, id) in app.reader.author_keys(&own_ids).await?.into_iter().zip(&own_ids) {
        let Some(found) = found else {
            let successor = app.reader.successor(Merged::Author, id).await?;
            return Err(Problem::unknown_author(
                id,
                app.reader.authors_like(successor.as_deref().unwrap_or(id)).await?,
            ));
        };
        authors.push(found);
    }
    Ok(authors)
}

/// Lotka's own id for one of them.
pub async fn known_id(app: &App, id: String) -> Result<String, Problem> {
    Ok(known(app, vec![id]).await?.remove(0).1.id)
}
