//! A row's authors, with the lists that run beside them.

use super::row::Row;
use crate::domain::identifier;
use crate::domain::markup::from_html;
use crate::domain::name::Name;
use crate::domain::work::Work;
use crate::sources::formats::field::Field::{Addresses, AuthorIds, Authors, Orcids};
use crate::sources::formats::text::{byline, parts};
use crate::sources::report::FileReport;

pub fn listed(work: &mut Work, row: &Row, report: &mut FileReport) {
    add(work, row, report, &row.in_step(Authors), Name::parse);
}

/// Ids and addresses go to the authors only if there is one for each name.
pub fn add(work: &mut Work, row: &Row, report: &mut FileReport, names: &[String], parse: fn(&str) -> Name) {
    let count = |list: &[String]| list.iter().rposition(|item| !item.is_empty()).map_or(0, |last| last + 1);
    let is_in_step = |list: &[String]| list.len() == names.len() || count(list) == count(names);
    let [ids, orcids, addresses] = [AuthorIds, Orcids, Addresses].map(|field| row.in_step(field));
    if [&ids, &orcids].iter().any(|list| count(list) > 0 && !is_in_step(list)) {
        report.note("has more or fewer author ids than names, so the ids were left out", Some(row.fields.line));
    }
    let [own_ids, own_orcids, own_addresses] =
        [&ids, &orcids, &addresses].map(|list| if is_in_step(list) { &list[..] } else { &[] });
    let (source, mut owners) = (work.source.name(), vec![None; addresses.len()]);
    for (at, name) in names.iter().enumerate() {
        if let Some(author) = byline::add_as(work, &from_html(name), parse) {
            let id = own_ids.get(at).filter(|id| !id.is_empty());
            author.source_ids.extend(id.map(|id| format!("{source}:{}", parts::label(id))));
            author.orcid = own_orcids.get(at).and_then(|text| identifier::orcid(text)).unwrap_or_default();
            if at < own_addresses.len() {
                owners[at] = Some(work.authors.len() - 1);
            }
        }
    }
    let sole = (work.authors.len() == 1 && names.len() == 1).then_some(0);
    for (address, owner) in addresses.iter().zip(owners).filter(|(address, _)| *address != "NA") {
        parts::add_address(work, owner.or(sole), address);
    }
}
