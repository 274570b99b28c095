//! Cuts DOIs out of a catalogue's links, notes and MARC records, where nothing says how far one reaches.

use crate::domain::identifier;

/// Each is followed by a subfield's code. Solr cannot hold MARC's own mark, and may have `#31;` for it.
const SUBFIELD_MARKS: [&str; 6] = ["\u{1f}", "#31;", "$$", "$", "‡", "ǂ"];
const BREAKS: [&str; 7] = ["#30;", "#29;", "</", "<br", "\"", "\\", "|"];
/// What publishers' sites put after a DOI.
const PAGE_ENDINGS: [&str; 12] =
    [".pdf", ".epub", ".html", "/pdf", "/epdf", "/epub", "/html", "/full", "/fulltext", "/abstract", "/meta", "/xml"];

pub struct DoiMatch {
    pub doi: String,
    /// It follows `doi:` or the resolver's address.
    pub is_labelled: bool,
}

pub fn find_dois(text: &str) -> Vec<DoiMatch> {
    if !text.contains("10.") {
        return Vec::new();
    }
    let (mut found, mut previous) = (Vec::new(), "");
    let text = without_marks(text).to_lowercase();
    for word in text.split(|symbol: char| symbol.is_whitespace() || symbol.is_control()).filter(|word| !word.is_empty())
    {
        let is_link = word.contains("://");
        let decoded =
            if is_link { percent_encoding::percent_decode_str(word).decode_utf8_lossy() } else { word.into() };
        let mut from = 0;
        for doi in identifier::dois(&decoded) {
            // They come in order, so each search goes on from the last.
            let at = decoded[from..].find(&doi).map(|at| from + at);
            from = at.unwrap_or(decoded.len());
            let before = at.map_or("", |at| &decoded[..at]);
            // The end of a longer number, such as the Dewey class 510.7309/41.
            if before.ends_with(|symbol: char| symbol.is_ascii_digit()) {
                continue;
            }
            let label = if before.is_empty() { previous } else { before };
            let is_labelled = label.ends_with("doi.org/") || label.trim_end_matches(':').ends_with("doi");
            let doi = if is_link { doi.split(['?', '#', '&']).next().unwrap_or_default() } else { &doi };
            found.extend(identifier::dois(trimmed(doi)).into_iter().map(|doi| DoiMatch { doi, is_labelled }));
        }
        previous = word;
    }
    found
}

fn without_marks(text: &str) -> String {
    let mut text = BREAKS.iter().fold(text.to_owned(), |text, mark| text.replace(mark, " "));
    for mark in SUBFIELD_MARKS {
        let mut subfields = text.split(mark);
        let first = subfields.next().into_iter();
        let values = subfields.map(|one| one.strip_prefix(|code: char| code.is_ascii_alphanumeric()).unwrap_or(one));
        text = first.chain(values).collect::<Vec<_>>().join(" ");
    }
    text
}

fn trimmed(mut doi: &str) -> &str {
    loop {
        let mut rest = doi.trim_end_matches(['*', '.', ',', ';', ':', '!', '?', '/', '\'', '”', '“', '’', '»', '«']);
        for (opener, closer) in [('(', ')'), ('[', ']'), ('<', '>'), ('{', '}')] {
            if rest.matches(closer).count() > rest.matches(opener).count() {
                rest = rest.strip_suffix(closer).unwrap_or(rest);
            }
        }
        rest = PAGE_ENDINGS.iter().find_map(|ending| rest.strip_suffix(ending)).unwrap_or(rest);
        if rest == doi {
            return doi;
        }
        doi = rest;
    }
}

#[cfg(test)]
mod tests {
    fn first(text: &str) -> Option<String> {
        super::find_dois(text).into_iter().next().map(|doi_match| doi_match.doi)
    }

    #[test]
    fn what_surrounds_a_doi_is_cut_off() {
        for text in [
            "10.5555/Kelp.7*",
            "https://example.org/content/10.5555%2Fkelp.7.pdf?download=1",
            "https://example.org/doi/10.5555/kelp.7/epub",
            "Also online (doi:10.5555/kelp.7).",
            "7 \u{1f}a10.5555/kelp.7\u{1f}2doi\u{1e}",
            "#31;a10.5555/kelp.7#30;",
            "024 7_$a10.5555/kelp.7$2doi",
            "<subfield code=\"a\">10.5555/kelp.7</subfield>",
        ] {
            assert_eq!(first(text).as_deref(), Some("10.5555/kelp.7"), "{text}");
        }
    }

    #[test]
    fn a_doi_keeps_its_own_marks_and_a_class_number_is_none() {
        for doi in ["10.5555/(sici)0000-0019(199401)45:1<12::aid-k2>3.0.co;2-#", "10.5555/kelp.2019.4(2)"] {
            assert_eq!(first(doi).as_deref(), Some(doi));
        }
        for text in ["10.73/0941", "510.7309/41", "10.5555/*"] {
            assert_eq!(first(text), None, "{text}");
        }
    }
}
