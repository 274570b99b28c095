//! The ids of organisations, from the ways in which people write them: bare, after the scheme's name, or as a URL.
//! Each function gives the stored spelling, which starts with the scheme.

/// In any of the schemes.
pub fn read(text: &str) -> Option<String> {
    [ror, openalex, grid, isni].iter().find_map(|scheme| scheme(text))
}

/// `ror:0abcdef12`. Real ones start with 0, but those of `lotka generate` must not, so only a bare id is held to that.
pub fn ror(text: &str) -> Option<String> {
    let id = bare(text, "ror", "ror.org");
    let is_marked = id.starts_with('0') || id.len() < text.trim().trim_end_matches('/').len();
    let has_form = id.len() == 9 && id.bytes().all(|byte| byte.is_ascii_alphanumeric());
    (is_marked && has_form).then(|| format!("ror:{id}"))
}

/// `openalex:I123`.
pub fn openalex(text: &str) -> Option<String> {
    let id = bare(text, "openalex", "openalex.org");
    id.strip_prefix('i').filter(|number| is_number(number)).map(|number| format!("openalex:I{number}"))
}

/// `grid:grid.123.4a`.
pub fn grid(text: &str) -> Option<String> {
    let id = bare(text, "grid", "grid.ac");
    let (number, check) = id.strip_prefix("grid.")?.split_once('.')?;
    let is_check = (1..=2).contains(&check.len()) && check.bytes().all(|byte| byte.is_ascii_hexdigit());
    (is_number(number) && is_check).then(|| format!("grid:{id}"))
}

/// `isni:000000012345678X`.
pub fn isni(text: &str) -> Option<String> {
    let id = bare(text, "isni", "isni.org").replace("%20", "").replace(' ', "").to_ascii_uppercase();
    (id.len() == 16 && is_number(id.strip_suffix('X').unwrap_or(&id))).then(|| format!("isni:{id}"))
}

/// In lower case, without the scheme's name or the URL of its site.
fn bare(text: &str, scheme: &str, site: &str) -> String {
    let text = text.trim().trim_end_matches('/').to_ascii_lowercase();
    let rest = text.strip_prefix(scheme).and_then(|rest| rest.strip_prefix([':', ' '])).unwrap_or(&text);
    let path = rest.split_once(site).and_then(|(_, path)| path.rsplit_once('/'));
    path.map_or(rest, |(_, last)| last).trim().to_owned()
}

fn is_number(text: &str) -> bool {
    (1..=16).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::read;

    #[test]
    fn an_id_is_the_same_however_it_is_written() {
        let cases = [
            ("ror:0kepbay00", "0kepbay00|ROR: 0KEPBAY00|https://ror.org/0kepbay00/|ror:ror.org/0kepbay00"),
            ("ror:0kepbay00", "https://api.ror.org/v2/organizations/0kepbay00"),
            ("ror:syn000002", "https://ror.org/syn000002"),
            ("openalex:I71", "i71|https://openalex.org/I71|https://openalex.org/institutions/i71"),
            ("grid:grid.0.4a", "grid.0.4A|GRID: grid.0.4a|https://www.grid.ac/institutes/grid.0.4a"),
            ("isni:000000000000001X", "0000 0000 0000 001x|ISNI 0000 0000 0000 001X"),
            ("isni:000000000000001X", "https://isni.org/isni/000000000000001X"),
        ];
        for (id, spellings) in cases {
            for text in spellings.split('|').chain([id]) {
                assert_eq!(read(text).as_deref(), Some(id), "{text}");
            }
        }
        let others = "|I|Institute|176759|0kepbay0|1kepbay00|0kepbéy00|https://openalex.org/W71|grid.12|name:kelp-no|\
                      0000-0000-0000-001X|https://example.org/0kepbay00";
        for text in others.split('|') {
            assert_eq!(read(text), None, "{text}");
        }
    }
}
