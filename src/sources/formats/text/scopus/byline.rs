//! Scopus's authors, with their ids and addresses.

use std::collections::HashSet;

use crate::domain::country;
use crate::domain::limits::Excess;
use crate::domain::name::{Name, is_initials};
use crate::domain::work::Work;
use crate::sources::formats::text::byline;
use crate::sources::formats::text::fields::Fields;
use crate::sources::formats::text::name_matcher::NameMatcher;
use crate::sources::formats::text::parts::{self, split_list};

const MAX_ADDRESS_PARTS: usize = 50;

/// The work already has its addresses.
pub fn add(work: &mut Work, fields: &Fields) -> Result<(), Excess> {
    let mut names: Vec<&str> = fields.all("Authors").flat_map(split_names).collect();
    let mut ids: Vec<&str> = fields.items("Author(s) ID", ';').collect();
    let full: Vec<(&str, &str)> = fields.items("Author full names", ';').map(split_id).collect();
    if ids.len() == 1 && names.len() == 2 && !names.iter().copied().any(has_initials) {
        // One person with a given name in full, whose comma is not one between authors.
        names = vec![fields.get("Authors")];
    }
    let has_full = full.len() >= names.len() && !full.is_empty();
    if has_full {
        let own_ids: Vec<&str>;
        (names, own_ids) = full.into_iter().unzip();
        if own_ids.iter().any(|id| !id.is_empty()) {
            ids = own_ids;
        }
    }

    let all_have_ids = ids.len() == names.len();
    for (at, text) in names.iter().enumerate() {
        // A person has initials, a comma or a name of one word.
        let has_no_form = !text.contains(',') && !has_initials(text) && text.split(' ').count() > 2;
        if has_no_form && !all_have_ids && !text.starts_with('[') {
            work.add_group(text);
        } else if let Some(author) = byline::add_as(work, text, parse).filter(|_| all_have_ids) {
            author.source_ids.extend(source_id(ids[at]));
        }
    }
    if !all_have_ids && ids.len() == work.authors.len() {
        work.authors.iter_mut().zip(ids).for_each(|(author, id)| author.source_ids.extend(source_id(id)));
    }
    add_addresses(work, fields.get("Authors with affiliations"));
    parts::share_addresses(work)
}

/// The family name always comes first, so a name with no comma and no initials is all family name.
fn parse(text: &str) -> Name {
    if text.contains(',') || text.split(' ').any(is_initials) { Name::parse(text) } else { Name::new(text, "") }
}

fn source_id(id: &str) -> Option<String> {
    let id = parts::label(id);
    id.parse::<u64>().is_ok_and(|number| number > 0).then(|| format!("scopus:{id}"))
}

/// `Venn, Orla (57190000001)`.
pub fn split_id(text: &str) -> (&str, &str) {
    let parts = text.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    parts.filter(|(_, id)| id.parse::<u64>().is_ok()).map_or((text, ""), |(name, id)| (name.trim(), id))
}

fn has_initials(name: &str) -> bool {
    name.split([' ', ',']).skip(1).any(|word| word.ends_with('.') && is_initials(word))
}

fn is_only_initials(piece: &str) -> bool {
    piece.split_whitespace().all(|word| is_initials(word) || ["Jr", "Sr", "2nd", "3rd"].contains(&word))
}

/// With no semicolon, a comma starts a name unless only initials or a suffix follow it.
fn split_names(list: &str) -> Vec<&str> {
    let (mut names, mut rest) = (Vec::new(), list);
    if list.contains(';') {
        names.extend(list.split(';'));
    } else {
        while !rest.is_empty() {
            let (name, after) = leading_name(rest);
            names.push(name);
            rest = after;
        }
    }
    names.into_iter().map(str::trim).filter(|name| !name.is_empty()).collect()
}

/// The name that a text starts with, and what follows its comma.
fn leading_name(text: &str) -> (&str, &str) {
    let (mut checked, mut initialled) = (0, false);
    let ends_name = |&at: &usize| {
        initialled |= has_initials(&text[std::mem::replace(&mut checked, at)..at]);
        let next = text[at + 1..].split(',').next().unwrap_or_default();
        // After initials, capitals with no full stop are an institution's.
        let is_acronym = initialled && !next.contains('.') && !["II", "III", "IV"].contains(&next.trim());
        !is_only_initials(next) || is_acronym && !next.contains(char::is_lowercase)
    };
    let end = text.match_indices(',').map(|(at, _)| at).find(ends_name);
    end.map_or((text, ""), |at| (&text[..at], text[at + 1..].trim_start()))
}

/// Each item is a name and then that person's addresses, with only commas between them all.
fn add_addresses(work: &mut Work, list: &str) {
    let items = split_list(list);
    let matcher = (items.len() != work.authors.len()).then(|| NameMatcher::new(&work.authors, &[]));
    let known: HashSet<String> = work.affiliations.iter().cloned().collect();
    for (place, item) in items.iter().enumerate() {
        let (name, mut rest) = leading_name(item);
        let Some(at) = matcher.as_ref().map_or(Some(place), |matcher| matcher.find(name)) else { continue };
        rest = rest.strip_prefix(&format!("{}, ", work.authors[at].name.given)).unwrap_or(rest);
        while !rest.is_empty() {
            let ends = rest.match_indices(',').map(|(end, _)| end).chain([rest.len()]).take(MAX_ADDRESS_PARTS);
            let longest_known = ends.filter(|&end| known.contains(&rest[..end])).last();
            let end = longest_known.unwrap_or_else(|| end_of_address(rest));
            parts::add_address(work, Some(at), &rest[..end]);
            rest = rest[end..].trim_start_matches([',', ' ']);
        }
    }
}

/// After the first country that is not followed by another, as it is in `Hong Kong, China`.
fn end_of_address(text: &str) -> usize {
    let is_country = |part: Option<&str>| part.and_then(country::named).is_some();
    let ends = |&at: &usize| {
        is_country(text[..at].rsplit(',').next())
            && !text[at + 1..].split(',').take(2).any(|part| is_country(Some(part)))
    };
    text.match_indices(',').map(|(at, _)| at).find(ends).unwrap_or(text.len())
}
