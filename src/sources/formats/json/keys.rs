//! The keys of the records at the start of a file, by which its format is recognised. Serde cannot list them,
//! since the start may end in the middle of the first record.

use std::collections::HashSet;

use super::splitter::WrapperKeys;
use crate::domain::limits::NESTING;

const MAX_PATH_KEYS: usize = 3;
/// Lines that enrich a dataset have this key, and may repeat any of the dataset's fields.
const ENRICHMENT_KEY: &str = "dataset_id";

/// Paths from a record down, such as `creators.name`. A list of plain values is also there as `author[]`.
#[derive(Default)]
pub struct Keys {
    paths: HashSet<String>,
    /// No record ends within the start, so more keys may follow.
    pub are_partial: bool,
}

enum Open<'a> {
    List,
    /// With the key last passed.
    Object(&'a str),
}

impl Keys {
    /// None, if the text is not JSON or holds no works.
    pub fn of(head: &str, wrappers: WrapperKeys) -> Self {
        let (mut keys, mut open) = (Self { are_partial: true, ..Self::default() }, Vec::new());
        let mut rest = head.trim_start();
        if !rest.starts_with(['{', '[']) {
            return Self::default();
        }
        while let Some(mark) = rest.chars().next() {
            rest = &rest[mark.len_utf8()..];
            match mark {
                '{' | '[' if open.len() > NESTING.most => break,
                '{' => open.push(Open::Object("")),
                '[' => open.push(Open::List),
                '}' | ']' => {
                    open.pop();
                    keys.are_partial &= mark == ']' || path(&open, wrappers).is_none_or(|path| !path.is_empty());
                }
                '"' => {
                    let Some((text, after)) = string(rest) else { break };
                    rest = after.trim_start();
                    match open.last_mut() {
                        Some(Open::Object(key)) if rest.starts_with(':') => {
                            *key = text;
                            keys.paths.extend(path(&open, wrappers));
                        }
                        _ => keys.pass_value(&open, wrappers),
                    }
                }
                '0'..='9' => {
                    rest = rest.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
                    keys.pass_value(&open, wrappers);
                }
                _ => {}
            }
        }
        if keys.has(ENRICHMENT_KEY) { Self::default() } else { keys }
    }

    fn pass_value(&mut self, open: &[Open], wrappers: WrapperKeys) {
        if let Some(Open::List) = open.last() {
            self.paths.extend(path(open, wrappers).map(|path| path + "[]"));
        }
    }

    pub fn has(&self, path: &str) -> bool {
        self.paths.contains(path)
    }

    /// The paths are separated by spaces.
    pub fn has_any(&self, paths: &str) -> bool {
        paths.split(' ').any(|path| self.has(path))
    }
}

/// `None` if it lies too deep to tell anything.
fn path(open: &[Open], wrappers: WrapperKeys) -> Option<String> {
    let keys = open.iter().filter_map(|one| if let Open::Object(key) = one { Some(*key) } else { None });
    let keys: Vec<&str> = keys.skip_while(|key| wrappers.contains(key)).take(MAX_PATH_KEYS + 1).collect();
    (keys.len() <= MAX_PATH_KEYS).then(|| keys.join("."))
}

/// The text up to the closing quote, and what follows that.
fn string(text: &str) -> Option<(&str, &str)> {
    let mut is_escaped = false;
    let end = text.bytes().position(|byte| {
        let closes = byte == b'"' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        closes
    })?;
    Some((&text[..end], &text[end + 1..]))
}

/// Whether the start of a file is JSON, and has this pattern in it.
pub fn is_json_with(head: &str, pattern: &str) -> bool {
    head.trim_start().starts_with(['{', '['])
        && regex_lite::Regex::new(pattern).expect("our patterns are valid").is_match(head)
}

#[cfg(test)]
mod tests {
    use super::Keys;

    #[test]
    fn paths_start_below_the_wrapper_and_text_is_no_key() {
        let keys =
            Keys::of(r#"{"data": [{"a": {"data": 1}, "b": ["c"], "d": "\"e\": \\", "f": [{"g": "bro"#, &["data"]);
        assert!(["a.data", "b[]", "d", "f.g"].iter().all(|path| keys.has(path)));
        assert!(!keys.has_any("data c b.c e f[] g"));
        assert!(keys.are_partial);
        assert!(!Keys::of(r#"[{"a": 1}, {"b"#, &[]).are_partial);
    }
}
