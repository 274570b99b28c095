//! Repairs invalid JSON that real files contain, and words the errors that remain.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use crate::domain::limits::NESTING;
use crate::sources::formats::messages::{FAULT_SHOWN_CHARS, shortened};

/// Without serde's line and column, which count from the record and not from the file.
pub fn fault_of(error: &serde_json::Error) -> String {
    let fault = error.to_string();
    match fault.rsplit_once(" at line ").map_or(&*fault, |(fault, _)| fault) {
        "recursion limit exceeded" => format!("the nesting is past the limit of {NESTING}"),
        fault => shortened(fault, FAULT_SHOWN_CHARS),
    }
}

/// Python writes a missing number as `NaN`, which is not JSON.
pub fn parse_despite_nan<T>(text: &str, parse: impl Fn(&str) -> serde_json::Result<T> + Copy) -> serde_json::Result<T> {
    static STRING_OR_NAN: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#"("(?:[^"\\]|\\.)*"?)|NaN|-?Infinity"#).expect("the pattern is valid"));
    parse_despite_lone_surrogates(text, parse).or_else(|error| {
        if !error.is_syntax() || !(text.contains("NaN") || text.contains("Infinity")) {
            return Err(error);
        }
        let mended = |found: &Captures| found.get(1).map_or("null", |string| string.as_str()).to_owned();
        parse_despite_lone_surrogates(&STRING_OR_NAN.replace_all(text, mended), parse)
    })
}

/// A source that shortens an abstract may leave half of a surrogate pair, which serde refuses.
pub fn parse_despite_lone_surrogates<T>(
    text: &str,
    parse: impl Fn(&str) -> serde_json::Result<T>,
) -> serde_json::Result<T> {
    static ESCAPES: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?i)\\\\|\\ud[89ab]\w\w\\ud[c-f]\w\w|(\\ud[89a-f]\w\w)").expect("the pattern is valid")
    });
    parse(text).or_else(|error| {
        if !text.contains("\\ud") && !text.contains("\\uD") {
            return Err(error);
        }
        let mended = |found: &Captures| found.get(1).map_or(&found[0], |_| r"\ufffd").to_owned();
        parse(&ESCAPES.replace_all(text, mended))
    })
}
