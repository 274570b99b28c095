//! Countries as ISO 3166-1 alpha-2 codes.

/// Its name in English.
pub fn name(code: &str) -> &str {
    rust_iso3166::from_alpha2(code).map_or(code, |country| country.name)
}
