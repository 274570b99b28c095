//! Every error, as RFC 9457 problem details.

use std::num::NonZeroU32;

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{AppendHeaders, IntoResponse, Response};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Serialize;
use utoipa::ToSchema;

use crate::domain::article::AuthorName;
use crate::domain::field::Field;
use crate::domain::schema::schema_of_words;

pub const MEDIA_TYPE: &str = "application/problem+json";
const IN_SEGMENT: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b':');

macro_rules! codes {
    ($($code:ident $name:literal $status:ident,)*) => {
        #[derive(Debug, Clone, Copy, PartialEq)]
        pub enum Code {
            $($code,)*
            /// As `unknown_journal`.
            Unknown(Field),
        }

        impl Code {
            fn all() -> impl Iterator<Item = Self> {
                [$(Self::$code,)*].into_iter().chain(Field::units().map(|(field, _)| Self::Unknown(field)))
            }

            fn name(self) -> String {
                match self {
                    $(Self::$code => $name.to_owned(),)*
                    Self::Unknown(field) => format!("unknown_{}", field.filter().parameter),
                }
            }

            pub fn status(self) -> StatusCode {
                match self {
                    $(Self::$code => StatusCode::$status,)*
                    Self::Unknown(_) => StatusCode::NOT_FOUND,
                }
            }
        }
    };
}

codes! {
    Merged "merged" PERMANENT_REDIRECT,
    UnknownParameter "unknown_parameter" BAD_REQUEST,
    InvalidParameter "invalid_parameter" BAD_REQUEST,
    InvalidBody "invalid_body" BAD_REQUEST,
    Unauthorized "unauthorized" UNAUTHORIZED,
    NeedsToken "needs_token" UNAUTHORIZED,
    ForeignHost "foreign_host" FORBIDDEN,
    ForeignOrigin "foreign_origin" FORBIDDEN,
    ReadOnly "read_only" FORBIDDEN,
    ReadOnlyKey "read_only_key" FORBIDDEN,
    UnknownRoute "unknown_route" NOT_FOUND,
    UnknownAuthor "unknown_author" NOT_FOUND,
    UnknownArticle "unknown_article" NOT_FOUND,
    UnknownSource "unknown_source" NOT_FOUND,
    UnknownJob "unknown_job" NOT_FOUND,
    MethodNotAllowed "method_not_allowed" METHOD_NOT_ALLOWED,
    StaleCursor "stale_cursor" GONE,
    LengthRequired "length_required" LENGTH_REQUIRED,
    TooLarge "too_large" PAYLOAD_TOO_LARGE,
    UrlTooLong "url_too_long" URI_TOO_LONG,
    NeedsLinks "needs_links" UNPROCESSABLE_ENTITY,
    NeedsBylineOrder "needs_byline_order" UNPROCESSABLE_ENTITY,
    NeedsDatasets "needs_datasets" UNPROCESSABLE_ENTITY,
    NeedsWorld "needs_world" UNPROCESSABLE_ENTITY,
    RateLimited "rate_limited" TOO_MANY_REQUESTS,
    InternalError "internal_error" INTERNAL_SERVER_ERROR,
    DatabaseUnavailable "database_unavailable" SERVICE_UNAVAILABLE,
    Overloaded "overloaded" SERVICE_UNAVAILABLE,
    Loading "loading" SERVICE_UNAVAILABLE,
    DeadlineExceeded "deadline_exceeded" GATEWAY_TIMEOUT,
}

impl Serialize for Code {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.name())
    }
}

schema_of_words!(Code, "What went wrong, as a word that never changes.", Self::all().map(Self::name));

/// An error, as RFC 9457 problem details.
#[derive(Debug, Serialize, ToSchema)]
pub struct Problem {
    /// The HTTP status.
    status: u16,
    /// The status in words.
    title: &'static str,
    /// What went wrong and what to do, for a person to read.
    detail: String,
    /// What went wrong, for a program to test.
    code: Code,
    /// The parameter at fault, if it is one of the query.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    parameter: Option<String>,
    /// Up to five close matches, when an author, a unit or the value of a filter is unknown.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    suggestions: Option<Vec<AuthorName>>,
    /// In a 308, the id to use instead.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    merged_into: Option<String>,
    #[serde(skip)]
    retry_after_seconds: Option<NonZeroU32>,
}

impl Problem {
    pub fn new(code: Code, detail: impl Into<String>) -> Self {
        let status = code.status();
        let title = status.canonical_reason().unwrap_or_default();
        Self {
            status: status.as_u16(),
            title,
            detail: detail.into(),
            code,
            parameter: None,
            suggestions: None,
            merged_into: None,
            retry_after_seconds: (status == StatusCode::SERVICE_UNAVAILABLE).then_some(NonZeroU32::MIN),
        }
    }

    /// `fault` completes a sentence that starts with the parameter's name.
    pub fn invalid(parameter: &str, fault: impl std::fmt::Display) -> Self {
        Self::new(Code::InvalidParameter, format!("`{parameter}` {fault}.")).about(parameter)
    }

    pub fn about(self, parameter: &str) -> Self {
        Self { parameter: Some(parameter.to_owned()), ..self }
    }

    pub fn retry_after(self, seconds: u32) -> Self {
        Self { retry_after_seconds: NonZeroU32::new(seconds), ..self }
    }

    pub fn unknown_author(id: &str, suggestions: Vec<AuthorName>) -> Self {
        Self::new(Code::UnknownAuthor, format!("No author with an article has the id {id:?}.")).suggesting(suggestions)
    }

    pub fn suggesting(self, suggestions: Vec<AuthorName>) -> Self {
        let described =
            |AuthorName { id, name }: &AuthorName| if id == name { id.clone() } else { format!("{id} ({name})") };
        let close: Vec<String> = suggestions.iter().map(described).collect();
        let hint = if close.is_empty() { String::new() } else { format!(" Close matches: {}.", close.join(", ")) };
        Self { detail: self.detail + &hint, ..self }.with_suggestions(suggestions)
    }

    /// For a `detail` that names them already.
    pub fn with_suggestions(self, suggestions: Vec<AuthorName>) -> Self {
        Self { suggestions: Some(suggestions), ..self }
    }

    pub fn merged(id: &str, successor: String) -> Self {
        let problem = Self::new(Code::Merged, format!("{id:?} has been merged into {successor:?}."));
        Self { merged_into: Some(successor), ..problem }
    }

    /// Something unknown, found in a filter and not in what the route is about. Any other fault stays as it is.
    pub fn in_filter(self, parameter: &str) -> Self {
        if self.code.status() != StatusCode::NOT_FOUND {
            return self;
        }
        let invalid = Self::new(Code::InvalidParameter, format!("`{parameter}` cannot be used. {}", self.detail));
        Self { suggestions: self.suggestions, ..invalid.about(parameter) }
    }

    pub fn deadline() -> Self {
        Self::new(
            Code::DeadlineExceeded,
            "The query passed its deadline. Ask for less, or raise the server's --timeout.",
        )
    }

    pub fn overloaded() -> Self {
        Self::new(Code::Overloaded, "The server has more work than it can take. Try again shortly.")
    }

    pub fn database_down() -> Self {
        Self::new(Code::DatabaseUnavailable, "PostgreSQL does not answer. Try again shortly; /readyz shows its state.")
    }

    /// The cause goes to the log, beside the request's id, and never to the client.
    pub fn internal(cause: impl std::fmt::Display) -> Self {
        tracing::error!("{cause}");
        Self::new(
            Code::InternalError,
            "Lotka failed. The server's log has the cause, under this answer's X-Request-Id.",
        )
    }
}

impl From<sqlx::Error> for Problem {
    fn from(error: sqlx::Error) -> Self {
        const QUERY_CANCELLED: &str = "57014";
        const LOCK_TIMEOUT: &str = "55P03";
        // Connection faults, lack of resources, shutdown, and a standby's conflict with recovery.
        const UNAVAILABLE_CLASSES: [&str; 4] = ["08", "53", "57", "40"];
        let state = error.as_database_error().and_then(|error| error.code()).unwrap_or_default();
        match &error {
            _ if [QUERY_CANCELLED, LOCK_TIMEOUT].contains(&&*state) => Self::deadline(),
            _ if UNAVAILABLE_CLASSES.iter().any(|class| state.starts_with(class)) => Self::database_down(),
            sqlx::Error::Io(_) | sqlx::Error::Tls(_) | sqlx::Error::PoolClosed => Self::database_down(),
            sqlx::Error::PoolTimedOut => Self::overloaded(),
            _ => Self::internal(&error),
        }
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let status = self.code.status();
        let successor = self.merged_into.as_ref().map(|id| utf8_percent_encode(id, IN_SEGMENT).to_string());
        let headers = [
            successor.map(|id| (header::LOCATION, id)),
            self.retry_after_seconds.map(|seconds| (header::RETRY_AFTER, seconds.to_string())),
            (status == StatusCode::UNAUTHORIZED).then(|| (header::WWW_AUTHENTICATE, "Bearer".to_owned())),
        ];
        let headers = AppendHeaders(headers.into_iter().flatten());
        (status, [(header::CONTENT_TYPE, MEDIA_TYPE)], headers, Json(self)).into_response()
    }
}
