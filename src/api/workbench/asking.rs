//! What every request for a change has: room among the jobs, `dry_run`, and perhaps a JSON body.

use std::sync::Arc;

use axum::Json;
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};
use bytesize::ByteSize;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use utoipa::IntoParams;

use crate::api::app::{App, Writing};
use crate::api::params::{Flag, Params};
use crate::api::problem::{Code, Problem};
use crate::workbench::change::Change;
use crate::workbench::jobs::Job;
use crate::workbench::{MOST_UNFINISHED, Place};

const LARGEST_JSON: ByteSize = ByteSize::mb(1);

pub type Accepted = Result<(StatusCode, Json<Job>), Problem>;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct DryRun {
    /// True reports what would happen, and stores nothing.
    #[param(value_type = Option<bool>, default = false)]
    dry_run: Option<Flag>,
}

pub struct Asking {
    pub writing: Arc<Writing>,
    dry_run: bool,
    who: String,
    place: Place,
}

impl FromRequestParts<App> for Asking {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        let Params(DryRun { dry_run }) = Params::from_request_parts(parts, app).await?;
        let writing: Option<Arc<Writing>> = parts.extensions.remove();
        let writing = writing.ok_or_else(|| Problem::internal("a change has not passed the workbench's guard"))?;
        let place = writing.workbench.free_place().ok_or_else(|| {
            let detail = format!("{MOST_UNFINISHED} jobs have not ended yet. Wait for one, or cancel one.");
            Problem::new(Code::RateLimited, detail).retry_after(5)
        })?;
        let who = app.access.client_address(&parts.headers, &parts.extensions).to_string();
        Ok(Self { writing, dry_run: dry_run.is_some_and(|flag| flag.0), who, place })
    }
}

impl Asking {
    pub async fn submit(self, change: Change) -> Accepted {
        let job = self.writing.workbench.submit(change, self.dry_run, self.who, self.place).await.map_err(|error| {
            tracing::warn!("cannot store a job: {error:#}");
            Problem::database_down()
        })?;
        Ok((StatusCode::ACCEPTED, Json(job)))
    }
}

pub fn invalid_body(fault: impl std::fmt::Display) -> Problem {
    Problem::new(Code::InvalidBody, format!("The body cannot be used: {fault}."))
}

pub fn too_large(most: ByteSize, advice: &str) -> Problem {
    Problem::new(Code::TooLarge, format!("The body is larger than {}. {advice}", most.display().si()))
}

pub fn stated_length(headers: &HeaderMap) -> Option<u64> {
    headers.get(header::CONTENT_LENGTH)?.to_str().ok()?.parse().ok()
}

/// A JSON body. A fault in it is named with its place.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequest<S> for Body<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, _: &S) -> Result<Self, Problem> {
        let too_large = || too_large(LARGEST_JSON, "Send it in several requests.");
        if stated_length(request.headers()).is_some_and(|length| length > LARGEST_JSON.as_u64()) {
            return Err(too_large());
        }
        let bytes = axum::body::to_bytes(request.into_body(), LARGEST_JSON.as_u64() as usize).await;
        let json: Value = serde_json::from_slice(&bytes.map_err(|_| too_large())?)
            .map_err(|error| invalid_body(format!("it is not JSON ({error})")))?;
        if !json.is_object() {
            return Err(invalid_body("it must be a JSON object"));
        }
        if has_nul(&json) {
            return Err(invalid_body("a text in it has a NUL character"));
        }
        serde_path_to_error::deserialize(json).map(Self).map_err(invalid_body)
    }
}

/// PostgreSQL's text cannot hold one.
fn has_nul(json: &Value) -> bool {
    match json {
        Value::String(text) => text.contains('\0'),
        Value::Array(items) => items.iter().any(has_nul),
        Value::Object(fields) => fields.values().any(has_nul),
        _ => false,
    }
}
