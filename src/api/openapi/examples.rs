//! Serves the document, with examples that the collection has.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::time::Duration;

use axum::Json;
use axum::extract::{Request, State};
use axum::http::header;
use axum::response::IntoResponse;
use serde_json::{Value, json};
use tokio::task::block_in_place;

use crate::api::app::App;
use crate::domain::field::{Field, Unit};
use crate::query::collection::Collection;
use crate::query::examples::Examples;

/// Enough to find someone by, and never more than a search takes.
const NAME_WORDS: usize = 3;
/// After that, units keep their invented examples.
const WAIT_FOR_COLUMNS: Duration = Duration::from_secs(1);

/// The document needs no key, so a client that lacks one gets the invented examples. So does everyone in an outage.
pub async fn document(State(app): State<App>, request: Request) -> impl IntoResponse {
    let mut document = app.document.clone();
    if app.access.may_read(&request)
        && let Ok(examples) = app.reader.examples().await
    {
        let collection = tokio::time::timeout(WAIT_FOR_COLUMNS, app.engine.collection()).await;
        let units = block_in_place(|| Some(largest_units(&*collection.ok()?.ok()?)));
        replace_examples(&mut document, &examples, &units.unwrap_or_default());
    }
    ([(header::CACHE_CONTROL, "private, no-cache")], Json(document))
}

/// Each kind's word in routes, with the id of the one that has most articles.
fn largest_units(collection: &Collection) -> HashMap<&'static str, String> {
    let largest = |(field, unit): (Field, &Unit)| {
        let size = |&number: &u32| (Reverse(collection.counts(field)[number as usize]), collection.id(field, number));
        Some((unit.plural, collection.id(field, collection.present(field).min_by_key(size)?).to_owned()))
    };
    Field::units().filter_map(largest).collect()
}

fn replace_examples(document: &mut Value, examples: &Examples, units: &HashMap<&str, String>) {
    for (route, item) in document["paths"].as_object_mut().into_iter().flatten() {
        let resource = route.split('/').nth(2).unwrap_or_default();
        for parameter in item.pointer_mut("/get/parameters").and_then(Value::as_array_mut).into_iter().flatten() {
            let Examples { author, name, coauthor, article, dataset } = examples;
            let example: Value = match (resource, parameter["name"].as_str().unwrap_or_default()) {
                ("compare", "id") => json!(author.as_ref().zip(coauthor.as_ref())),
                (_, "id") if parameter["in"] == "query" => Value::Null,
                ("authors", "id") | ("collaboration-path", "from") => json!(author),
                ("authors", "q") => json!(
                    name.as_ref().map(|name| name.split_whitespace().take(NAME_WORDS).collect::<Vec<_>>().join(" "))
                ),
                ("collaboration-path", "to") => json!(coauthor),
                ("articles" | "article-records" | "citations" | "reference-lists", "id") => json!(article),
                ("dataset-uses", "id") => json!(dataset.as_ref().or(article.as_ref())),
                (_, "id") => json!(units.get(resource)),
                _ => Value::Null,
            };
            if !example.is_null() {
                parameter["example"] = example;
            }
        }
    }
}
