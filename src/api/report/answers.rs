//! The answers of the other routes, asked for within the report's own request. So its figures are theirs, and all are
//! of one version of the data.

use std::sync::LazyLock;

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::http::{Request, StatusCode};
use serde_json::Value;
use tower::ServiceExt;

use crate::api::app::App;
use crate::api::problem::{Code, Problem};
use crate::api::{explanations, organizations_and_teams, rankings, sources, stats, unit_rankings};

static ROUTES: LazyLock<Router<App>> = LazyLock::new(|| {
    let units = unit_rankings::routes(&organizations_and_teams::FIELDS).merge(organizations_and_teams::routes());
    stats::routes().merge(rankings::routes()).merge(units).merge(sources::routes()).merge(explanations::routes()).into()
});

pub struct Answers(Router);

impl Answers {
    pub fn new(app: &App) -> Self {
        Self(ROUTES.clone().with_state(app.clone()))
    }

    /// `path` comes after `/v1/`, and has a query, if only an empty one.
    pub async fn get(&self, path: &str) -> Result<Value, Problem> {
        let request = Request::get(format!("/v1/{path}")).body(Body::empty()).map_err(Problem::internal)?;
        let Ok(response) = self.0.clone().oneshot(request).await;
        let status = response.status();
        let body = to_bytes(response.into_body(), usize::MAX).await.map_err(Problem::internal)?;
        let answer: Value = serde_json::from_slice(&body).unwrap_or_default();
        match status {
            StatusCode::OK => Ok(answer),
            StatusCode::GATEWAY_TIMEOUT => Err(Problem::deadline()),
            StatusCode::SERVICE_UNAVAILABLE if answer["code"] == serde_json::json!(Code::Overloaded) => {
                Err(Problem::overloaded())
            }
            StatusCode::SERVICE_UNAVAILABLE => Err(Problem::database_down()),
            _ => Err(Problem::internal(format_args!("a report's /v1/{path} gave {status}: {answer}"))),
        }
    }

    /// A whole list.
    pub async fn rows(&self, path: &str) -> Result<Vec<Value>, Problem> {
        let (mut rows, mut cursor) = (Vec::new(), String::new());
        loop {
            let page = self.get(&format!("{path}&limit=1000{cursor}")).await?;
            rows.extend_from_slice(items(&page["results"]));
            let Some(next) = page["meta"]["next_cursor"].as_str() else { return Ok(rows) };
            cursor = format!("&cursor={next}");
        }
    }
}

/// None, for a null.
pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// Empty, for a null.
pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// 0, for a null.
pub fn count(value: &Value) -> i64 {
    value.as_i64().unwrap_or_default()
}
