//! Ovid's RIS, which uses several tags in its own way.

use super::keep_id;
use crate::domain::markup::from_html;
use crate::domain::work::{Scheme, Venue, Work};
use crate::sources::formats::text::fields::Fields;

/// How the codes of MEDLINE's segments start. The accession numbers of Ovid's other databases are not PMIDs.
const MEDLINE: [&str; 5] = ["med", "prem", "pmnm", "mesx", "ppez"];

/// The link to the record on Ovid's site, which may be behind a library's proxy.
pub fn link(fields: &Fields) -> Option<&str> {
    fields.all("L2").chain(fields.all("UR")).find(|link| link.contains("/ovidweb.cgi?"))
}

pub fn complete(work: &mut Work, fields: &Fields, link: &str) {
    // T2 is an article's title in its own language, and a trial has its web address for a journal.
    let journal = from_html(fields.first(&["JF", "JO", "JA"]));
    if journal.to_lowercase().starts_with("http") {
        keep_id(work);
        work.venue = Venue::default();
    } else if !journal.is_empty() && journal != work.venue.title && !work.kind.starts_with("book") {
        keep_id(work);
        work.venue.title = journal;
    }
    let parameter = |name| link.split(['?', '&']).find_map(|pair| pair.strip_prefix(name)).unwrap_or_default();
    if MEDLINE.iter().any(|start| parameter("D=").starts_with(start)) {
        keep_id(work);
        work.identify(Scheme::Pmid, parameter("AN="));
    }
}
