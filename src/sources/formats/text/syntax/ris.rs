//! The tagged lines of RIS.

use super::opens_with;
use super::tagged::{Dialect, is_tag};

pub const RIS: Dialect = Dialect { split: split_line, opener: "TY", closer: Some("ER"), frame: &[] };

/// Only these tags are accepted when loosely typed. Any other could be a word of an abstract.
const COMMON_TAGS: [&str; 18] =
    ["TY", "ER", "AU", "A1", "TI", "T1", "PY", "Y1", "DO", "JO", "JF", "T2", "AB", "KW", "VL", "SP", "EP", "SN"];

/// The standard has two spaces before the hyphen. People type one, none or a tab, and a word processor makes it a dash.
fn split_line(line: &str) -> Option<(&str, &str)> {
    let (tag, rest) = line.trim_start().split_at_checked(2).filter(|(tag, _)| is_tag(&tag.to_ascii_uppercase()))?;
    if tag == "ER" && rest.is_empty() {
        return Some((tag, ""));
    }
    let (gap, rest) = rest.split_at(rest.len() - rest.trim_start().len());
    let value = rest.strip_prefix(['-', '–'])?;
    let is_common = COMMON_TAGS.iter().any(|common| common.eq_ignore_ascii_case(tag))
        && value.chars().next().is_none_or(char::is_whitespace);
    let is_clear = match gap {
        "" => line.starts_with(tag) && is_tag(tag) && is_common,
        " " => line.starts_with(tag) && (is_tag(tag) || is_common),
        _ => true,
    };
    is_clear.then_some((tag, value))
}

pub fn recognises(head: &str) -> bool {
    let opens = |(tag, kind): (&str, &str)| tag.eq_ignore_ascii_case("TY") && !kind.trim().contains([',', ';', '\t']);
    opens_with(head, |line| split_line(line).is_some_and(opens))
}
