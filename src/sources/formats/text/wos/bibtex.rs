//! Web of Science's BibTeX, converted to its two-letter tags.

use std::collections::HashSet;

use anyhow::Result;

use super::record::{self, NAMES};
use crate::domain::name;
use crate::domain::work::Work;
use crate::sources::formats::text::fields::Fields;
use crate::sources::formats::text::parts::one_line;
use crate::sources::formats::text::syntax::bibtex::{self, split_outside_braces, unescaped};
use crate::sources::report::FileReport;

pub fn is_bibtex(head: &str) -> bool {
    bibtex::recognises(head) && ["{ ISI:", "{ WOS:", "Unique-ID"].iter().any(|mark| head.contains(mark))
}

pub fn is_entry(fields: &Fields) -> bool {
    let id = fields.get("unique-id");
    ["WOS:", "ISI:"].iter().any(|mark| id.contains(mark)) || !id.is_empty() && fields.has("times-cited")
}

pub fn from_bibtex(fields: Fields, report: &mut FileReport) -> Result<Work> {
    let mut fields = fields.renamed(NAMES);
    fields.rewrite(&["AF", "CA"], |list| split_outside_braces(&one_line(list), " and ").join("\n"));
    fields.entries.iter_mut().for_each(|(_, value)| *value = unescaped(value));
    fields.rewrite(&["TI", "AB"], |text| text.replace("``", "\"").replace("''", "\""));
    fields.rewrite(&["OI", "RI"], |list| list.replace('\n', ";"));
    fields.rewrite(&["CR"], |list| {
        list.lines().map(|line| line.trim().trim_end_matches('.')).collect::<Vec<_>>().join("\n")
    });

    let names: HashSet<&str> = fields.items("AF", '\n').collect();
    let (corresponding, others): (Vec<_>, Vec<_>) =
        fields.items("C1", '\n').partition(|line| record::corresponding(line).is_some());
    let addresses = others.into_iter().map(|line| bracketed(line, &names)).collect::<Vec<_>>().join("\n");
    let corresponding = corresponding.join("; ");
    let short = fields.items("AF", '\n').map(family_first).collect::<Vec<_>>().join("\n");
    fields.entries.retain(|(name, _)| name != "C1");
    fields.push("C1", addresses);
    fields.push("RP", corresponding);
    fields.push("AU", short);
    record::work(&fields, report)
}

/// A name with no comma, such as `Wu Lina`, starts with the family name.
fn family_first(text: &str) -> String {
    let is_clear = text.contains(',') || name::is_group(text) || text.split(' ').count() != 2;
    if is_clear { text.to_owned() } else { text.replacen(' ', ", ", 1) }
}

/// `Venn, Orla; Okoro, T., Lake Univ` becomes `[Venn, Orla; Okoro, T.] Lake Univ`. Only the byline can tell where
/// the last name ends.
fn bracketed(line: &str, names: &HashSet<&str>) -> String {
    let starts = std::iter::once(0).chain(line.match_indices("; ").map(|(at, _)| at + 2));
    let ends = starts.filter_map(|start| {
        let item = line[start..].split("; ").next().unwrap_or_default();
        let commas = item.match_indices(", ").take(3).map(|(at, _)| start + at);
        commas.filter(|&end| names.contains(&line[start..end])).last()
    });
    match ends.last() {
        Some(end) => format!("[{}]{}", &line[..end], &line[end + 1..]),
        None => line.to_owned(),
    }
}
