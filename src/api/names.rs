//! The ids that a user's text stands for, in a path or in a filter.

use super::app::App;
use super::problem::{Code, Problem};
use crate::domain::article::AuthorName;
use crate::domain::field::{Field, Names};
use crate::domain::source;
use crate::query::collection::SUGGESTIONS;
use crate::query::redirects::Merged;
use crate::query::selection::Selection;
use crate::query::source_rows;
use crate::store::versions_read;

/// A longer vocabulary is not worth listing in a refusal.
const SHORT_VOCABULARY: usize = 40;

/// A name that fits nothing is a 404, since an empty answer would pass for a fact. An id that was merged away stands for
/// its successor.
pub async fn ids_named(app: &App, selection: &Selection, field: Field, text: &str) -> Result<Vec<String>, Problem> {
    if field == Field::Source {
        return sources_named(app, text).await;
    }
    let find = async |text: &str| selection.compute(0, |selection| selection.collection.ids_named(field, text)).await;
    let mut ids = find(text).await?;
    if let Some(kind) = Merged::of(field).filter(|_| ids.is_empty())
        && let Some(successor) = app.reader.successor(kind, text).await?
    {
        ids = find(&successor).await?;
    }
    match (ids.len(), &field.filter().names) {
        (0, _) => Err(selection.compute(0, |selection| unknown(selection, field, text)).await?),
        (2.., Names::Listed { joins_namesakes: false, .. }) => Err(ambiguous(selection, field, text, ids)),
        _ => Ok(ids),
    }
}

/// A name stands for every source that has it.
pub async fn sources_named(app: &App, text: &str) -> Result<Vec<String>, Problem> {
    let mut all = source_rows::all(&app.reader).await?;
    let ids = source::named(text, all.iter().map(|one| (&*one.id, &*one.name)));
    if ids != [text.trim()] {
        // Another may take that name while the data version stays.
        versions_read::note_incomplete();
    }
    if !ids.is_empty() {
        return Ok(ids.into_iter().map(str::to_owned).collect());
    }
    let distance = |name: &str| 1.0 - strsim::jaro_winkler(&name.to_lowercase(), &text.to_lowercase());
    all.sort_by(|a, b| distance(&a.name).total_cmp(&distance(&b.name)));
    let nearest = all.into_iter().take(SUGGESTIONS).map(|one| AuthorName { id: one.id, name: one.name });
    let detail = format!("There is no source {text:?}; /v1/sources lists them.");
    Err(Problem::new(Code::UnknownSource, detail).suggesting(nearest.collect()))
}

pub async fn only_id(app: &App, selection: &Selection, field: Field, text: &str) -> Result<String, Problem> {
    let mut ids = ids_named(app, selection, field, text).await?;
    if ids.len() > 1 { Err(ambiguous(selection, field, text, ids)) } else { Ok(ids.remove(0)) }
}

fn with_names(selection: &Selection, field: Field, ids: Vec<String>) -> Vec<AuthorName> {
    let named = |id: String| AuthorName { name: selection.collection.name(field, &id).to_owned(), id };
    ids.into_iter().take(SUGGESTIONS).map(named).collect()
}

fn ambiguous(selection: &Selection, field: Field, text: &str, ids: Vec<String>) -> Problem {
    let detail = format!("{text:?} fits several, so use one of their ids: {}.", ids.join(", "));
    Problem::new(Code::Unknown(field), detail).with_suggestions(with_names(selection, field, ids))
}

/// The 404 for a text that names no value of a field.
fn unknown(selection: &Selection, field: Field, text: &str) -> Problem {
    let (collection, filter) = (&selection.collection, field.filter());
    let (name, mut valid) = (filter.parameter, filter.names.vocabulary());
    let detail = match (&field.declaration().unit, &filter.names) {
        (Some(_), Names::Fixed { .. }) => format!("There is no {name} {text:?}; give its code or its English name."),
        _ if field == Field::Organization && collection.hierarchy().children(text).next().is_some() => {
            format!("{text:?} has no article of its own. Add `descendants=true` to count those of its parts.")
        }
        _ if collection.replaced(field, text).is_none() => {
            format!("The thesaurus drops the {name} {text:?}. `lotka thesaurus remove` takes that back.")
        }
        _ if field == Field::Team => {
            format!("There is no team {text:?}. /v1/teams lists them, and `lotka teams add` makes one.")
        }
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
    let detail = if text.contains(',') && field != Field::Organization {
        detail + " For several, repeat the parameter."
    } else {
        detail
    };
    Problem::new(Code::Unknown(field), detail).suggesting(with_names(
        selection,
        field,
        collection.ids_like(field, text),
    ))
}
