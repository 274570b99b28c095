//! OpenAlex's "Text" export, which has Web of Science's tags but fills several in its own way.

use anyhow::Result;

use super::record::described;
use crate::domain::country;
use crate::domain::work::{Source, Work};
use crate::sources::formats::text::fields::Fields;

pub const TITLE: &str = "OpenAlex text";
const SITE: &str = "https://openalex.org/";

pub fn is_record(fields: &Fields) -> bool {
    !fields.has("UT") && (fields.get("FN").starts_with("OpenAlex") || fields.get("RI").contains(SITE))
}

pub fn work(mut fields: Fields) -> Result<Work> {
    // Before the export had CT, it gave the citations in NR.
    let count = if fields.has("CT") { "CT" } else { "NR" };
    fields.entries.iter_mut().filter(|(tag, _)| tag == count).for_each(|(tag, _)| *tag = "TC".into());
    fields.rewrite(&["OI", "RI"], |list| by_semicolons(&list.replace(SITE, "")));
    fields.rewrite(&["C1", "RP"], |list| list.lines().map(with_country_name).collect::<Vec<_>>().join("\n"));
    described(&fields, Source::Openalex)
}

/// Each `Name/id` ends at the first comma after its slash, since the name may have one too.
fn by_semicolons(list: &str) -> String {
    let ended = |piece: &str| if piece.contains('/') { piece.replace(',', ";") } else { piece.to_owned() };
    list.split_inclusive(',').map(ended).collect()
}

/// An address ends in its country's code, and `CA` would otherwise be California.
fn with_country_name(address: &str) -> String {
    let address = address.trim_end_matches(", None");
    match address.rsplit_once(", ") {
        Some((place, code)) if code.len() == 2 => format!("{place}, {}", country::name(code)),
        _ => address.to_owned(),
    }
}
