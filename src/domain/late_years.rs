//! Years that an article's own DOI or arXiv id contradicts, as when they are those of a record's last update.

use std::sync::LazyLock;

use regex_lite::Regex;
use serde::Serialize;
use utoipa::ToSchema;

/// An article is seldom published so many years after its DOI was made, or after it was first on arXiv.
const LATE_FOR_A_DOI: i32 = 3;
const LATE_FOR_ARXIV: i32 = 4;
/// A few are late in any collection: up to 3% in real exports.
const FEWEST_LATE: i64 = 20;
const ONE_LATE_IN: i64 = 20;

/// Many articles have a year long after that in their own DOI or arXiv id, so the years may not be those of publication.
/// `lotka enrich crossref` corrects those with a DOI.
#[derive(Debug, Serialize, ToSchema)]
pub struct LateYears {
    /// The articles whose DOI or arXiv id holds a year.
    pub checked: i64,
    /// Those of them whose `year` is at least three years after the DOI's, or four after the arXiv id's.
    pub late: i64,
}

impl LateYears {
    pub fn if_many(checked: i64, late: i64) -> Option<Self> {
        (late >= FEWEST_LATE && late * ONE_LATE_IN >= checked).then_some(Self { checked, late })
    }
}

/// `None` where neither holds a year. A year that is earlier is no fault: old articles are given DOIs, and put on arXiv.
pub fn is_late(year: i32, doi: Option<&str>, id: &str) -> Option<bool> {
    let by_doi = doi.and_then(year_in_doi).map(|made| year - made >= LATE_FOR_A_DOI);
    by_doi.or_else(|| Some(year - year_in_arxiv_id(id)? >= LATE_FOR_ARXIV))
}

fn year_in_doi(doi: &str) -> Option<i32> {
    let suffix = doi.split_once('/')?.1;
    // Springer's: the journal, and then the year's last three digits.
    if let [b's', b'0'..=b'9', _, _, _, _, b'-', b'0', _, _, b'-', ..] = suffix.as_bytes() {
        return Some(2000 + suffix[8..10].parse::<i32>().ok()?);
    }
    // The last part is a number of the article's own, and a part with a hyphen may be an ISSN.
    let parts = suffix.split(['.', '/']).rev().skip(1).filter(|part| part.len() == 4);
    parts.filter_map(|part| part.parse().ok()).filter(|year| (1990..2100).contains(year)).last()
}

/// A classic table may have lost the id's outer zeros.
fn year_in_arxiv_id(id: &str) -> Option<i32> {
    static ID: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^(?:(0?[7-9]|[1-9]\d)(?:0[1-9]|1[0-2])\.\d{1,5}|[a-zA-Z.-]+/(\d\d)\d{5})$")
            .expect("it is a pattern")
    });
    let id = id.strip_prefix("arxiv:").unwrap_or(id);
    // Most ids are ruled out sooner than the pattern would.
    let found =
        (id.starts_with(|first: char| first.is_ascii_digit()) || id.contains('/')).then(|| ID.captures(id))??;
    let year: i32 = found.get(1).or(found.get(2))?.as_str().parse().ok()?;
    Some(year + if year > 90 { 1900 } else { 2000 })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_year_is_read_only_where_an_identifier_holds_one() {
        for (doi, year) in [
            ("10.5555/j.kelp.2011.07.002", Some(2011)),
            ("10.5555/tide.2019.2001", Some(2019)),
            ("10.5555/1742-5468/2008/10/p10008", Some(2008)),
            ("10.5555/s11192-011-0459-x", Some(2011)),
            ("10.5555/2041-1723/3/a1", None),
            ("10.5555/syn.2019", None),
            ("10.5555/reef.1234.5", None),
            ("10.5555/s1éé-0é-1", None),
        ] {
            assert_eq!(year_in_doi(doi), year, "{doi}");
        }
        for (id, year) in [
            ("1810.12345", Some(2018)),
            ("704.0046", Some(2007)),
            ("arxiv:0704.0046", Some(2007)),
            ("cs/9901001", Some(1999)),
            ("1813.12345", None),
            ("6.0", None),
            ("doi:10.5555/1810001", None),
        ] {
            assert_eq!(year_in_arxiv_id(id), year, "{id}");
        }
    }

    #[test]
    fn the_doi_decides_and_only_a_later_year_is_a_fault() {
        let doi = Some("10.5555/j.kelp.2011.07.002");
        assert_eq!([2005, 2013, 2014].map(|year| is_late(year, doi, "1810.12345")), [false, false, true].map(Some));
        assert_eq!([2011, 2021, 2022].map(|year| is_late(year, None, "1810.12345")), [false, false, true].map(Some));
        assert_eq!(is_late(2022, Some("10.5555/a"), "a"), None);
        let warns = |checked, late| LateYears::if_many(checked, late).is_some();
        assert_eq!([warns(400, 20), warns(401, 20), warns(19, 19)], [true, false, false]);
    }
}
