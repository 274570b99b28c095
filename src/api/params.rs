//! Reading parameters, so that every fault in one is a 400 that names it.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::Arc;

use axum::extract::{FromRequestParts, MatchedPath, Path, Request, State};
use axum::http::request::Parts;
use axum::http::{Uri, header};
use axum::middleware::Next;
use axum::response::Response;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use utoipa::openapi::path::{Parameter, ParameterBuilder, ParameterIn};
use utoipa::openapi::schema::SchemaType;
use utoipa::openapi::{ArrayBuilder, ObjectBuilder, OpenApi, RefOr, Required, Schema, Type};

use super::problem::{Code, Problem};
use crate::query::search::Terms;

/// One group of a route's query parameters. A handler may take several groups.
pub struct Params<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Params<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        let pairs = form_urlencoded::parse(parts.uri.query().unwrap_or_default().as_bytes());
        serde_path_to_error::deserialize(serde_urlencoded::Deserializer::new(pairs)).map(Self).map_err(|error| {
            let fault =
                error.inner().to_string().replace("unknown variant", "cannot be").replace(", expected", "; use");
            match fault.strip_prefix("missing field ") {
                Some(name) => Problem::invalid(name.trim_matches('`'), "is required"),
                None => Problem::invalid(&error.path().to_string(), fault),
            }
        })
    }
}

/// The `{id}` of a route.
pub struct Id(pub String);

impl<S: Send + Sync> FromRequestParts<S> for Id {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        match Path::<String>::from_request_parts(parts, state).await {
            Ok(Path(id)) if !id.contains('\0') => Ok(Self(id)),
            _ => Err(Problem::invalid("id", "must be percent-encoded UTF-8 text with no NUL character")),
        }
    }
}

/// A whole number within bounds.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub struct Within<const MIN: i32, const MAX: i32>(pub i32);

impl<const MIN: i32, const MAX: i32> TryFrom<String> for Within<MIN, MAX> {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let range = if MAX == i32::MAX { format!("{MIN} or more") } else { format!("from {MIN} to {MAX}") };
        let number = text.parse().ok().filter(|number| (MIN..=MAX).contains(number));
        number.map(Self).ok_or_else(|| format!("must be a whole number, {range}, not {text:?}"))
    }
}

/// Any number from 0 to a bound.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub struct Number<const MAX: i32>(pub f64);

impl<const MAX: i32> TryFrom<String> for Number<MAX> {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let number = text.parse().ok().filter(|number| (0.0..=MAX.into()).contains(number));
        number.map(Self).ok_or_else(|| format!("must be a number from 0 to {MAX}, such as 0.5, not {text:?}"))
    }
}

pub type Year = Within<0, 9999>;

/// True or false in any case, since Python sends `True` and R sends `TRUE`.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub struct Flag(pub bool);

impl TryFrom<String> for Flag {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.to_ascii_lowercase().parse().map(Self).map_err(|_| format!("must be true or false, not {text:?}"))
    }
}

/// A search box that is still empty limits nothing.
pub fn search_terms(q: Option<&str>, max_words: usize) -> Result<Option<Terms>, Problem> {
    let typed = q.filter(|text| !text.trim().is_empty());
    typed.map(|text| Terms::read(text, max_words).map_err(|fault| Problem::invalid("q", fault))).transpose()
}

/// Each route's query parameters, taken from the OpenAPI document, so that a route accepts exactly what is documented.
pub struct KnownParameters(HashMap<String, Vec<Known>>);

struct Known {
    name: String,
    is_repeatable: bool,
}

impl KnownParameters {
    pub fn of(document: &OpenApi) -> Self {
        let routes = document.paths.paths.iter().filter(|(path, _)| path.starts_with("/v1/")).map(|(path, item)| {
            let operations = [&item.get, &item.post, &item.delete].into_iter().flatten();
            let parameters = operations.flat_map(|operation| operation.parameters.iter().flatten());
            let names = parameters.filter_map(|parameter| match parameter {
                RefOr::T(parameter) if parameter.parameter_in == ParameterIn::Query => {
                    let is_repeatable = matches!(parameter.schema, Some(RefOr::T(Schema::Array(_))));
                    Some(Known { name: parameter.name.clone(), is_repeatable })
                }
                _ => None,
            });
            (path.clone(), names.collect())
        });
        Self(routes.collect())
    }
}

fn check_names(known: &[Known], query: &str) -> Result<(), Problem> {
    let mut seen = Vec::new();
    for (name, value) in form_urlencoded::parse(query.as_bytes()) {
        let Some(parameter) = known.iter().find(|known| known.name == name) else {
            let names: Vec<&str> = known.iter().map(|known| &*known.name).collect();
            let taken = if names.is_empty() { "none".to_owned() } else { names.join(", ") };
            let is_meant =
                ["institution", "organisation", "affiliation"].contains(&&*name) && names.contains(&"organization");
            let hint = if is_meant { " For a university or another organisation, use `organization`." } else { "" };
            let detail = format!("`{name}` is not a parameter of this route, which takes {taken}.{hint}");
            return Err(Problem::new(Code::UnknownParameter, detail).about(&name));
        };
        if !parameter.is_repeatable && seen.contains(&name) {
            return Err(Problem::invalid(&name, "is given more than once"));
        }
        if value.contains(['\0', char::REPLACEMENT_CHARACTER]) {
            return Err(Problem::invalid(&name, "must be percent-encoded UTF-8 text with no NUL character"));
        }
        seen.push(name);
    }
    Ok(())
}

/// Refuses unknown parameters. On a list, it also turns `Accept: text/csv` into `format=csv`, so that the cache and
/// the handler need look only at the URI.
pub async fn admit(
    State(known): State<Arc<KnownParameters>>,
    route: MatchedPath,
    mut request: Request,
    next: Next,
) -> Result<Response, Problem> {
    let Some(names) = known.0.get(route.as_str()) else { return Ok(next.run(request).await) };
    let query = request.uri().query().unwrap_or_default();
    check_names(names, query)?;
    tracing::Span::current().record("query", query);
    let is_list = names.iter().any(|known| known.name == "cursor");
    if is_list && prefers_csv(&request) && parameter(request.uri(), "format").is_none() {
        let uri = format!("{}?format=csv&{query}", request.uri().path());
        *request.uri_mut() = uri.parse().map_err(|_| Problem::invalid("format", "does not fit in so long a URL"))?;
    }
    Ok(next.run(request).await)
}

pub fn prefers_csv(request: &Request) -> bool {
    let accepted = request.headers().get(header::ACCEPT).and_then(|list| list.to_str().ok()).unwrap_or_default();
    let weight = |wanted: &str| {
        let range = accepted.split(',').find(|range| range.trim_start().to_ascii_lowercase().starts_with(wanted));
        range.map_or(0.0, |range| range.split_once("q=").and_then(|(_, q)| q.trim().parse().ok()).unwrap_or(1.0))
    };
    weight("text/csv") > weight("application/json")
}

pub fn parameter<'a>(uri: &'a Uri, name: &'a str) -> Option<Cow<'a, str>> {
    each_parameter(uri, name).next()
}

pub fn each_parameter<'a>(uri: &'a Uri, name: &'a str) -> impl Iterator<Item = Cow<'a, str>> {
    let pairs = form_urlencoded::parse(uri.query().unwrap_or_default().as_bytes());
    pairs.filter_map(move |(given, value)| (given == name).then_some(value))
}

/// Each `id` of the query, in order.
pub fn ids(uri: &Uri, most: usize) -> Result<Vec<String>, Problem> {
    let ids: Vec<String> = each_parameter(uri, "id").map(Cow::into_owned).collect();
    if ids.len() > most {
        return Err(Problem::invalid("id", format!("is given {} times, and may be given {most}", ids.len())));
    }
    Ok(ids)
}

/// Where a group of parameters is. utoipa would give each route a closure, and the group would be compiled for each.
pub fn in_query() -> Option<ParameterIn> {
    Some(ParameterIn::Query)
}

/// Some were released as one text, which still does.
pub fn repeatable(name: &str, description: String) -> Parameter {
    let parameter = ParameterBuilder::new().name(name).parameter_in(ParameterIn::Query).required(Required::False);
    let texts = ArrayBuilder::new().items(ObjectBuilder::new().schema_type(Type::String));
    let texts = texts.schema_type(SchemaType::from_iter([Type::Array, Type::String])).build();
    parameter.description(Some(description)).schema(Some(texts)).build()
}

/// A request's path and parameters in one spelling, whatever their order and escaping. The values of one parameter keep
/// their order, which may be that of the answer.
pub fn normalised(uri: &Uri, leave_out: &[&str]) -> String {
    let mut pairs: Vec<_> = form_urlencoded::parse(uri.query().unwrap_or_default().as_bytes()).collect();
    pairs.retain(|(name, _)| !leave_out.contains(&name.as_ref()));
    pairs.sort_by(|a, b| a.0.cmp(&b.0));
    let path = format!("{}?", uri.path());
    let start = path.len();
    form_urlencoded::Serializer::for_suffix(path, start).extend_pairs(pairs).finish()
}
