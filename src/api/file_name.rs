//! Names a file for the request that gave it, so that a folder of downloads says what each one holds.

use axum::extract::{FromRequestParts, MatchedPath};
use axum::http::request::Parts;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::params::Id;
use super::problem::Problem;

/// They change how the file is written, or where it starts, and not what it is about.
const UNNAMED: [&str; 4] = ["format", "bom", "cursor", "analyze"];
/// File systems allow 255, and a browser adds to a name that is taken.
const LONGEST_BYTES: usize = 180;
/// So that a long title leaves room for the rest.
const LONGEST_PART_BYTES: usize = 60;
const ENCODED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_');

/// The path's id, the route's last word and the parameters, as in `VennO_articles_from-year-2010`.
pub struct FileName(String);

impl<S: Send + Sync> FromRequestParts<S> for FileName {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        let id = Id::from_request_parts(parts, state).await.map(|id| id.0).unwrap_or_default();
        let route = parts.extensions.get::<MatchedPath>().map_or("", MatchedPath::as_str);
        let word = route.rsplit('/').find(|part| !part.starts_with('{')).unwrap_or_default();
        Ok(Self::new(&id, word, parts.uri.query().unwrap_or_default()))
    }
}

impl FileName {
    fn new(id: &str, word: &str, query: &str) -> Self {
        let given = form_urlencoded::parse(query.as_bytes()).filter(|(name, _)| !UNNAMED.contains(&name.as_ref()));
        let mut parameters: Vec<String> = given.map(|(name, value)| format!("{name}-{value}")).collect();
        // Requests that differ only in this order share one cached answer.
        parameters.sort_unstable();
        let parts = [id, word].into_iter().chain(parameters.iter().map(String::as_str));
        let parts = parts.map(|part| cut(&plain(part), LONGEST_PART_BYTES).to_owned()).filter(|part| !part.is_empty());
        Self(cut(&parts.collect::<Vec<_>>().join("_"), LONGEST_BYTES).to_owned())
    }

    /// The value of `Content-Disposition`, in which `manner` is `attachment` or `inline`.
    pub fn disposition(&self, manner: &str, extension: &str) -> String {
        let in_ascii: Vec<String> = self.0.split('_').map(|part| plain(&deunicode::deunicode(part))).collect();
        let header = format!("{manner}; filename=\"{}.{extension}\"", cut(&in_ascii.join("_"), LONGEST_BYTES));
        if self.0.is_ascii() {
            return header;
        }
        format!("{header}; filename*=UTF-8''{}.{extension}", utf8_percent_encode(&self.0, ENCODED))
    }
}

/// Letters, digits and inner full stops, with one hyphen for any run of other characters.
fn plain(text: &str) -> String {
    let words = text.split(|letter: char| !letter.is_alphanumeric() && letter != '.');
    words.map(|word| word.trim_matches('.')).filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
}

fn cut(text: &str, bytes: usize) -> &str {
    &text[..text.floor_char_boundary(bytes)]
}
