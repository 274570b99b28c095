//! Serves the document, with examples that the collection has.

use axum::Json;
use axum::extract::{Request, State};
use axum::http::header;
use axum::response::IntoResponse;
use serde_json::Value;

use crate::api::app::App;
use crate::query::examples::Examples;

/// Enough to find someone by, and never more than a search takes.
const NAME_WORDS: usize = 3;

/// The document needs no key, so a client that lacks one gets the invented examples. So does everyone in an outage.
pub async fn document(State(app): State<App>, request: Request) -> impl IntoResponse {
    let mut document = app.document.clone();
    if app.access.may_read(&request)
        && let Ok(examples) = app.reader.examples().await
    {
        replace_examples(&mut document, &examples);
    }
    ([(header::CACHE_CONTROL, "private, no-cache")], Json(document))
}

fn replace_examples(document: &mut Value, examples: &Examples) {
    for (route, item) in document["paths"].as_object_mut().into_iter().flatten() {
        for parameter in item.pointer_mut("/get/parameters").and_then(Value::as_array_mut).into_iter().flatten() {
            if let Some(example) = parameter["name"].as_str().and_then(|name| example(examples, route, name)) {
                parameter["example"] = example.into();
            }
        }
    }
}

fn example(examples: &Examples, route: &str, parameter: &str) -> Option<String> {
    let Examples { author, name, coauthor, article, dataset, journal, category } = examples;
    match (route.split('/').nth(2)?, parameter) {
        ("authors", "id") | ("collaboration-path", "from") => author.clone(),
        ("authors", "q") => Some(name.as_ref()?.split_whitespace().take(NAME_WORDS).collect::<Vec<_>>().join(" ")),
        ("collaboration-path", "to") => coauthor.clone(),
        ("articles" | "citations", "id") => article.clone(),
        ("dataset-uses", "id") => dataset.clone().or_else(|| article.clone()),
        ("journals", "id") => journal.clone(),
        ("categories", "id") => category.clone(),
        _ => None,
    }
}
