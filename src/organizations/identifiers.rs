//! The ids of organisations that are written in an address.

use std::sync::LazyLock;

use regex_lite::Regex;

/// Spelt as in `StatedOrganization`.
pub fn in_text(text: &str) -> Vec<String> {
    static ID: LazyLock<Regex> = LazyLock::new(|| {
        let pattern =
            r"(?i)\bror(?:\.org/|:\s*)(0[a-z0-9]{6}\d\d)|(grid\.\d+\.[0-9a-f]{1,2})|\b(0000 ?000\d ?\d{4} ?\d{3}[\dx])";
        Regex::new(pattern).expect("it is valid")
    });
    if !["ror.org", "ror:", "ROR:", "grid.", "0000 000", "0000000"].iter().any(|mark| text.contains(mark)) {
        return Vec::new();
    }
    let each = ID.captures_iter(text).filter_map(|found| {
        let mut schemes = ["ror", "grid", "isni"].into_iter().zip(found.iter().skip(1));
        schemes
            .find_map(|(scheme, id)| Some(format!("{scheme}:{}", id?.as_str().replace(' ', "").to_ascii_lowercase())))
    });
    each.collect()
}

/// Whether an id is served as it is. Others stand for the registry's.
pub fn is_final(id: &str) -> bool {
    id.starts_with("ror:") || id.starts_with("openalex:")
}
