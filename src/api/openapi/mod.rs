//! The parts of the OpenAPI document that no one route owns.

pub mod examples;
mod repairs;

use utoipa::OpenApi;
use utoipa::openapi::header::{Header, HeaderBuilder};
use utoipa::openapi::path::Operation;
use utoipa::openapi::security::{HttpAuthScheme, HttpBuilder, SecurityRequirement, SecurityScheme};
use utoipa::openapi::{
    Content, ContentBuilder, ObjectBuilder, OneOfBuilder, Ref, RefOr, Response, ResponseBuilder, Type,
};

use super::access::{WORKBENCH, is_open};
use super::layers::MAX_URL_BYTES;
use super::problem::{MEDIA_TYPE, Problem};
use crate::figures::RankedBy;
use crate::network::formats::Format;
use crate::network::map::{Occurrence, WorkIds};
use crate::network::measures::Place;

const KEY_SCHEME: &str = "api_key";
const TOKEN_SCHEME: &str = "workbench_token";

/// They name the sources, which may change while the data version stays.
const UNCACHED: [&str; 2] = ["/v1/sources", "/v1/report"];

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Lotka",
        description = "Who the top authors of a collection are, where and when they publish, and whom they work with.\n\n\
            Only the workbench, which needs a token of its own, changes anything. \
            Lists are paged by `limit` and `cursor`, or come whole as CSV; errors are RFC 9457 problem details, \
            and every answer that can be cached has an `ETag`. A server takes the examples of parameters from its own collection, \
            unless it needs an API key and this document was fetched without one.",
        license(name = "MIT", identifier = "MIT"),
    ),
    tags(
        (name = "Authors", description = "Rankings, each author's figures, and the lists that the figures add up from."),
        (name = "Articles", description = "Articles, and the journals and categories that they are in."),
        (name = "Units", description = "Rankings and figures of journals, categories, countries and keywords, and comparisons."),
        (name = "Citations", description = "Who cites what, and when."),
        (name = "Networks", description = "Who works with whom."),
        (name = "Maps", description = "Science maps, and what a review reports beside them."),
        (name = "Statistics", description = "The collection as a whole."),
        (name = "Workbench", description = "Changes to the collection. Each is a job, which is followed by its id."),
        (name = "Operations", description = "The state of this server."),
    ),
    components(schemas(Problem, RankedBy, Place, Occurrence, WorkIds)),
)]
struct Outline;

pub fn outline() -> utoipa::openapi::OpenApi {
    Outline::openapi()
}

/// Adds the headers and errors that follow from what kind of route each one is.
pub fn add_conventions(document: &mut utoipa::openapi::OpenApi) {
    for (name, meaning) in [
        (KEY_SCHEME, "Only if the server has `--api-key`."),
        (TOKEN_SCHEME, "For the workbench: what follows `token=` in the link that the server printed."),
    ] {
        let scheme = HttpBuilder::new().scheme(HttpAuthScheme::Bearer).description(Some(meaning)).build();
        document.components.get_or_insert_default().add_security_scheme(name, SecurityScheme::Http(scheme));
    }
    for (path, item) in document.paths.paths.iter_mut().filter(|(path, _)| !is_open(path)) {
        for operation in [&mut item.get, &mut item.post, &mut item.delete].into_iter().flatten() {
            if path.starts_with(WORKBENCH) {
                add_to_workbench_route(operation, path);
            }
            add_refusals(operation);
            if path.starts_with("/v1/") {
                let fault = "A parameter is unknown (`unknown_parameter`) or malformed (`invalid_parameter`).";
                add(operation, "400", problem(fault));
            }
            if operation.tags.iter().flatten().all(|tag| tag != "Operations" && tag != "Workbench") {
                add_to_data_route(operation, path);
            }
        }
    }
}

/// The document as clients get it.
pub fn published(mut document: utoipa::openapi::OpenApi) -> serde_json::Value {
    // OpenAPI has no wildcard, so `{*id}` is documented as `{id}`, which clients send with its slashes encoded.
    let paths = std::mem::take(&mut document.paths.paths).into_iter();
    document.paths.paths = paths.map(|(path, item)| (path.replace("{*", "{"), item)).collect();
    repairs::repaired(serde_json::json!(document))
}

fn add_refusals(operation: &mut Operation) {
    // The empty requirement says that a server may need no key.
    let key_or_none = vec![SecurityRequirement::new(KEY_SCHEME, [""; 0]), SecurityRequirement::default()];
    operation.security.get_or_insert(key_or_none);
    add(operation, "401", problem("The server needs an API key, and this is none of its own (`unauthorized`)."));
    add(
        operation,
        "403",
        problem("A browser asked under a host name that the server does not allow (`foreign_host`)."),
    );
    add(operation, "414", problem(&format!("The URL has more than {MAX_URL_BYTES} bytes (`url_too_long`).")));
    add(
        operation,
        "429",
        passing_problem("The client has passed the server's rate limit, or sent too many wrong keys (`rate_limited`)."),
    );
}

fn add_to_workbench_route(operation: &mut Operation, path: &str) {
    operation.security = Some(vec![SecurityRequirement::new(TOKEN_SCHEME, [""; 0])]);
    if operation.request_body.is_some() {
        let fault =
            "The body (`invalid_body`) or a parameter (`invalid_parameter`, `unknown_parameter`) cannot be used.";
        add(operation, "400", problem(fault));
        add(operation, "413", problem("The body is larger than the server takes (`too_large`)."));
    }
    add(
        operation,
        "401",
        problem("The token is missing or wrong (`needs_token`, or `unauthorized` where keys are set)."),
    );
    let forbidden = "The server has no workbench (`read_only`), this is an API key (`read_only_key`), or the request is \
                     from another origin (`foreign_origin`) or under an unknown name (`foreign_host`).";
    add(operation, "403", problem(forbidden));
    if path.contains("/jobs/") {
        add(operation, "404", problem("There is no such job, or it is too old (`unknown_job`)."));
    }
    let too_many = "Too many requests, uploads, unfinished jobs or wrong tokens (`rate_limited`).";
    add(operation, "429", passing_problem(too_many));
    add_paging(operation);
    add_failures(operation);
}

fn takes(operation: &Operation, name: &str) -> bool {
    operation.parameters.iter().flatten().any(|one| matches!(one, RefOr::T(one) if one.name == name))
}

fn add_paging(operation: &mut Operation) {
    if !takes(operation, "cursor") {
        return;
    }
    if let Some(RefOr::T(success)) = operation.responses.responses.get_mut("200") {
        success.content.extend(["text/csv", super::xlsx::MEDIA_TYPE].map(text_content));
        success.headers.extend([
            header("X-Total-Count", "In a file, the number of items in the whole list."),
            header("X-Next-Cursor", "In a file with a `limit`, the `cursor` of the next page."),
        ]);
    }
    add(operation, "410", problem("The data has changed since the cursor was issued (`stale_cursor`)."));
}

fn add_to_data_route(operation: &mut Operation, path: &str) {
    add_paging(operation);
    let takes = |name: &str| takes(operation, name);
    let (takes_id, takes_cursor) = (path.contains('{') || takes("from"), takes("cursor"));
    let is_network = takes("format") && !takes_cursor;
    let (redirects, may_lack_data) = (path.contains("id}"), takes("self_citations") || takes("baseline"));
    let is_cached = !UNCACHED.iter().any(|start| path.starts_with(start));
    if let Some(RefOr::T(success)) = operation.responses.responses.get_mut("200") {
        if is_cached {
            success.headers.extend([
                header("ETag", "Send it back as `If-None-Match` to get a 304 while the answer is the same."),
                header("X-Cache", "`HIT` if no query was run for this request, else `MISS`."),
            ]);
        }
        success.headers.extend([
            header("X-Data-Version", "The version of the data that this answer is from."),
            header("X-Request-Id", "Finds this request in the server's log."),
        ]);
        if takes_cursor || is_network {
            success
                .headers
                .extend([header("Content-Disposition", "For tables and graphs, a file name that says what it holds.")]);
        }
        if operation.tags.iter().flatten().any(|tag| tag == "Networks") {
            success.headers.extend([header("X-Graph-Store", "`neo4j` or `postgres`. Both give the same body.")]);
        }
        if is_network {
            success.content.extend([("application/json".to_owned(), network_in_json().into())]);
            success.content.extend(
                [Format::Graphml, Format::Gexf, Format::Svg, Format::VosviewerMap]
                    .map(|one| text_content(one.media_type())),
            );
        }
    }
    if is_cached {
        add(
            operation,
            "304",
            ResponseBuilder::new().description("The `ETag` in `If-None-Match` is still good.").build(),
        );
    }
    if redirects {
        add(operation, "308", problem("The id has been merged into another, which `Location` has (`merged`)."));
    }
    if takes_id {
        add(
            operation,
            "404",
            problem("Nothing has this id. For an author or a unit, `suggestions` lists close matches."),
        );
    }
    if may_lack_data {
        let lacks = "The collection lacks what the figure needs (`needs_links`, `needs_byline_order`, `needs_datasets`, `needs_world`).";
        add(operation, "422", problem(lacks));
    }
    add_failures(operation);
}

fn add_failures(operation: &mut Operation) {
    add(operation, "500", problem("A fault in Lotka (`internal_error`)."));
    let unavailable = "PostgreSQL is down (`database_unavailable`), or the server is full (`overloaded`) or still starting (`loading`).";
    add(operation, "503", passing_problem(unavailable));
    add(operation, "504", problem("The query passed the server's deadline (`deadline_exceeded`)."));
}

/// The other programs define their own forms, so each is only named, by a field that tells it apart.
fn network_in_json() -> Content {
    let others = [("d3", "links"), ("cytoscape", "elements"), ("graphology", "options"), ("vosviewer", "network")];
    let forms = others.into_iter().fold(OneOfBuilder::new().item(Ref::from_schema_name("Network")), |forms, other| {
        let (format, field) = other;
        forms.item(ObjectBuilder::new().title(Some(format!("With format={format}"))).required(field))
    });
    Content::new(Some(forms))
}

fn add(operation: &mut Operation, status: &str, response: Response) {
    operation.responses.responses.entry(status.to_owned()).or_insert(response.into());
}

fn problem(description: &str) -> Response {
    let content = ContentBuilder::new().schema(Some(Ref::from_schema_name("Problem"))).build();
    ResponseBuilder::new().description(description).content(MEDIA_TYPE, content).build()
}

fn passing_problem(description: &str) -> Response {
    let mut response = problem(description);
    response.headers.extend([header("Retry-After", "Seconds to wait before trying again.")]);
    response
}

fn text_content(media_type: &str) -> (String, RefOr<Content>) {
    let text = ObjectBuilder::new().schema_type(Type::String);
    (media_type.to_owned(), ContentBuilder::new().schema(Some(text)).build().into())
}

fn header(name: &str, description: &str) -> (String, RefOr<Header>) {
    let text = ObjectBuilder::new().schema_type(Type::String);
    (name.to_owned(), HeaderBuilder::new().schema(Some(text)).description(Some(description)).build().into())
}
