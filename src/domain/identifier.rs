//! Identifiers in their one stored spelling.

use std::borrow::Cow;
use std::collections::HashSet;

use super::limits::ID;

/// Every distinct DOI in a text, bare and lower-case, in order.
pub fn dois(text: &str) -> Vec<String> {
    let mut found: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        let word = if word.starts_with("http") {
            percent_encoding::percent_decode_str(word).decode_utf8_lossy().to_lowercase()
        } else {
            word.to_lowercase()
        };
        let mut rest = word.as_str();
        while let Some(start) = rest.match_indices("10.").map(|(at, _)| at).find(|&at| starts_a_doi(&rest[at..])) {
            rest = &rest[start..];
            // A DOI may itself hold these marks, so one ends it only where another DOI follows.
            let mut marks = rest.match_indices([';', ',', '|']).map(|(at, _)| at);
            let end = marks.find(|&at| starts_a_doi(&rest[at + 1..])).unwrap_or(rest.len());
            // A URL may have had an encoded space.
            let doi =
                rest[..end].split(char::is_whitespace).next().unwrap_or_default().trim_end_matches([';', ',', '|']);
            if doi.len() <= ID.most && starts_a_doi(doi) && !doi.contains(char::is_control) {
                found.push(doi.to_owned());
            }
            rest = &rest[end..];
        }
    }
    if found.len() > 1 {
        let mut seen = HashSet::new();
        found.retain(|doi| seen.insert(doi.clone()));
    }
    found
}

/// What the first DOI in a pasted text may be, the most literal first: it may be percent-encoded, and the marks at its
/// end may be the sentence's.
pub fn pasted_doi(text: &str) -> Vec<String> {
    const MOST_MARKS: usize = 4;
    let decoded = percent_encoding::percent_decode_str(text).decode_utf8_lossy();
    let shorter = |doi: &String| doi.strip_suffix(|mark| ".,;:)]}>\"'”’/".contains(mark)).map(str::to_owned);
    let spellings = |text| std::iter::successors(dois(text).into_iter().next(), shorter).take(1 + MOST_MARKS);
    spellings(text).chain(spellings(&decoded)).collect()
}

/// Undoes what typesetting does to the DOIs of a reference: other hyphens, and a space as in `10.5555/j. kelp.2001.4`.
pub fn mended_dois(text: &str) -> Cow<'_, str> {
    const HYPHENS: [char; 2] = ['\u{2010}', '\u{2011}'];
    let has_digit = |word: &str| word.contains(|symbol: char| symbol.is_ascii_digit());
    let is_cut = |word: &str| {
        let doi = word.ends_with('.').then(|| word.find("10.")).flatten().map(|at| &word[at..]);
        doi.filter(|doi| starts_a_doi(doi)).and_then(|doi| doi.split_once('/')).is_some_and(|(_, end)| !has_digit(end))
    };
    let text: Cow<str> = if text.is_ascii() { text.into() } else { text.replace(HYPHENS, "-").into() };
    if !text.contains(". ") || !text.split(' ').any(is_cut) {
        return text;
    }
    let (mut mended, mut last) = (String::new(), "");
    for word in text.split(' ') {
        let goes_on = is_cut(last) && has_digit(word) && word.trim_end_matches('.').contains('.');
        mended.extend([if goes_on { "" } else { " " }, word]);
        last = word;
    }
    mended.into()
}

/// What is left of a DOI that was cut short. Many publishers' DOIs start so, and it would make one work of them all.
pub fn is_stub(doi: &str) -> bool {
    doi.split_once('/').is_some_and(|(_, suffix)| ["j", "s", "978", "journal"].contains(&suffix))
}

pub fn starts_a_doi(text: &str) -> bool {
    let Some(rest) = text.strip_prefix("10.") else { return false };
    let registrant = rest.bytes().take(24).take_while(|byte| byte.is_ascii_digit() || *byte == b'.').count();
    registrant >= 4 && rest[registrant..].strip_prefix('/').is_some_and(|suffix| !suffix.is_empty())
}

/// The hyphenated form of an ISSN whose check digit is right.
pub fn issn(text: &str) -> Option<String> {
    let compact = text.replacen('-', "", 1).to_ascii_uppercase();
    if compact.len() != 8 {
        return None;
    }
    let mut sum = 0;
    for (symbol, weight) in compact.chars().zip((1..=8).rev()) {
        sum += weight * if (symbol, weight) == ('X', 1) { 10 } else { symbol.to_digit(10)? };
    }
    (sum % 11 == 0).then(|| format!("{}-{}", &compact[..4], &compact[4..]))
}

/// A bare ORCID whose check digit is right, from a text that ends with one.
pub fn orcid(text: &str) -> Option<String> {
    let compact: Vec<char> =
        text.trim().trim_end_matches('/').to_uppercase().chars().filter(|&symbol| symbol != '-').collect();
    let (check, digits) = compact.last_chunk::<16>()?.split_last()?;
    let total = digits.iter().try_fold(0, |total, digit| Some((total + digit.to_digit(10)?) * 2))?;
    let expected = char::from_digit((12 - total % 11) % 11, 10).unwrap_or('X');
    let groups = compact[compact.len() - 16..].chunks(4).map(String::from_iter);
    (*check == expected).then(|| groups.collect::<Vec<_>>().join("-"))
}

/// Without its prefix, URL and version.
pub fn arxiv_id(text: &str) -> Option<String> {
    let text = text.trim().to_lowercase();
    let id = text.rsplit("/abs/").next()?.trim_start_matches("arxiv:").trim_start();
    let id = id.rsplit_once('v').filter(|(_, version)| version.parse::<u16>().is_ok()).map_or(id, |(id, _)| id);
    let is_archive = |name: &str| name.bytes().all(|byte| byte.is_ascii_alphabetic() || b"-.".contains(&byte));
    let is_old = id
        .split_once('/')
        .is_some_and(|(name, number)| is_archive(name) && number.len() == 7 && number.parse::<u32>().is_ok());
    (is_old || is_numbered_arxiv_id(id)).then(|| id.to_owned())
}

/// The ids that a classic table may have given the work with this arXiv id. Those tables were made from arXiv, and
/// reading its ids as numbers cost them their outer zeros.
pub fn classic_spellings(arxiv_id: &str) -> Vec<String> {
    let as_number = is_numbered_arxiv_id(arxiv_id).then(|| arxiv_id.trim_matches('0'));
    std::iter::once(arxiv_id).chain(as_number).map(str::to_owned).collect()
}

/// Year and month, then a number of four digits, or of five since 2015.
fn is_numbered_arxiv_id(id: &str) -> bool {
    id.split_once('.').is_some_and(|(month, number)| {
        let digits = if month < "1501" { 4 } else { 5 };
        (month.len(), number.len()) == (4, digits)
            && month.bytes().chain(number.bytes()).all(|byte| byte.is_ascii_digit())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dois_are_bare_lower_case_and_distinct() {
        assert_eq!(dois("https://doi.org/10.5555/AB%2F1"), ["10.5555/ab/1"]);
        assert_eq!(dois("https://doi.org/10.5555/a%20%0A"), ["10.5555/a"]);
        assert_eq!(dois("doi:10.5555/a 10.5555/A\n  10.5555/b"), ["10.5555/a", "10.5555/b"]);
        assert_eq!(dois("10.5555/a; 10.5555/b,10.5555/c"), ["10.5555/a", "10.5555/b", "10.5555/c"]);
        assert_eq!(dois("10.5555/7(2004)1[2:ab]2.0.CO;2"), ["10.5555/7(2004)1[2:ab]2.0.co;2"]);
    }

    #[test]
    fn other_text_holds_no_doi() {
        for text in ["", "in press", "10.73/0941", "10.5555/", "10.5555/;", "10.5555/a\u{1}b", "10.é"] {
            assert!(dois(text).is_empty(), "{text}");
        }
    }

    #[test]
    fn an_arxiv_id_loses_its_prefix_and_version() {
        assert_eq!(arxiv_id("arXiv: 0704.0001v2").as_deref(), Some("0704.0001"));
        assert_eq!(arxiv_id("https://arxiv.org/abs/solv-int/9901001v1").as_deref(), Some("solv-int/9901001"));
        assert_eq!(arxiv_id("10.5555/9901001"), None);
    }

    #[test]
    fn an_orcid_needs_its_check_digit() {
        assert_eq!(orcid("http://orcid.org/0000-0000-0000-001x/").as_deref(), Some("0000-0000-0000-001X"));
        assert_eq!(orcid("Venn, O/0000000000000028").as_deref(), Some("0000-0000-0000-0028"));
        for text in ["0000-0000-0000-0029", "0028", "None", ""] {
            assert_eq!(orcid(text), None, "{text}");
        }
    }

    #[test]
    fn an_issn_needs_its_check_digit() {
        assert_eq!(issn("12345679").as_deref(), Some("1234-5679"));
        assert_eq!(issn("1000-002x").as_deref(), Some("1000-002X"));
        for text in ["1234-5678", "journal1", "1234-567é", "123"] {
            assert_eq!(issn(text), None, "{text}");
        }
    }
}
