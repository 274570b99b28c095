//! From an address to the organisations that it names.

use foldhash::HashSet;

use super::identifiers::{self, is_final};
use super::key;
use super::layout::{self, Section};
use super::matching::{self, Reasons};
use super::named::Named;
use super::names;
use super::rank::Rank;
use super::registry::{Record, Registry};
use super::text::{Span, Text, overlap};
use crate::domain::organization::Address;

pub struct Reading {
    pub organizations: Vec<Named>,
    /// A sentence for each match, and for each candidate that was passed over.
    pub reasons: Vec<String>,
}

/// Gives no `reasons` unless it is to `explain`.
pub fn read(address: &Address, registry: &Registry, explain: bool) -> Reading {
    let mut reasons = Reasons(explain.then(Vec::new));
    let text = Text::new(&address.text);
    let organizations = match address.stated.is_empty() {
        true => written(&text, address, registry, &mut reasons),
        false => stated(&text, address, registry, &mut reasons),
    };
    for one in organizations.iter().filter(|one| one.id.is_empty()) {
        reasons.add(|| format!("\"{}\" is taken for an organisation, and is grouped by its name.", one.spelling));
    }
    if organizations.is_empty() {
        reasons.add(|| "No part of it looks like the name of an organisation.".to_owned());
    }
    Reading { organizations, reasons: reasons.0.unwrap_or_default() }
}

fn stated(text: &Text, address: &Address, registry: &Registry, reasons: &mut Reasons) -> Vec<Named> {
    let Address { stated, country, .. } = address;
    let id = if is_final(stated) {
        reasons.add(|| format!("The source states the id {stated}."));
        stated.clone()
    } else if let Some(Record { id, name, .. }) = identified(stated, registry) {
        reasons.add(|| format!("The source states the id {stated}, which is that of {name} ({id})."));
        id.clone()
    } else {
        reasons.add(|| format!("The source states the id {stated}, which no loaded record of the registry has."));
        return written(text, address, registry, reasons);
    };
    // OpenAlex gives a name and a country, and other sources a whole address.
    let is_address = country.is_empty() || layout::sections(text).iter().any(|section| section.parts.len() > 2);
    let found = if is_address { written(text, address, &Registry::default(), &mut Reasons(None)) } else { Vec::new() };
    let one = match <[Named; 1]>::try_from(found) {
        Ok([only]) => only,
        Err(_) => Named {
            spelling: address.text.trim().to_owned(),
            key: key::of_name(text),
            country: country.clone(),
            ..Named::default()
        },
    };
    vec![Named { id, is_stated: true, ..one }]
}

fn identified<'a>(id: &str, registry: &'a Registry) -> Option<&'a Record> {
    registry.standing(registry.with_id(id)?)
}

fn written(text: &Text, address: &Address, registry: &Registry, reasons: &mut Reasons) -> Vec<Named> {
    let mut found: Vec<(Rank, Named)> = Vec::new();
    for section in layout::sections(text) {
        found.extend(in_section(text, &section, address, registry, reasons));
    }
    // A semicolon may part a department from its university.
    let has_sure = found.iter().any(|(rank, one)| *rank > Rank::Unknown || !one.id.is_empty());
    found.retain(|(rank, one)| !has_sure || *rank > Rank::Unknown || !one.id.is_empty());
    let mut found: Vec<Named> = found.into_iter().map(|(_, one)| one).collect();
    add_written_ids(&mut found, address, registry, reasons);
    if found.len() > 1 {
        let mut seen = HashSet::default();
        found.retain(|one| seen.insert(if one.id.is_empty() { one.name_id() } else { one.id.clone() }));
    }
    found
}

fn in_section(
    text: &Text,
    section: &Section,
    address: &Address,
    registry: &Registry,
    reasons: &mut Reasons,
) -> Vec<(Rank, Named)> {
    let is_unified = section.words.start == 0 && !address.unified.is_empty();
    let names = names::main_names(text, section, is_unified);
    let country = if section.country.is_empty() { &address.country } else { section.country };
    let named = |words: &Span, id: &str| {
        let (spelling, key) = key::in_address(text, words, section);
        Named { id: id.to_owned(), spelling, key, country: country.to_owned(), ..Named::default() }
    };
    let mut matches = match registry.is_empty() {
        true => Vec::new(),
        false => matching::matches(text, section, &names, &address.country, registry, reasons),
    };
    let has_match = !matches.is_empty();
    let mut found = Vec::new();
    for (number, name) in names.iter().enumerate() {
        let own = (0..matches.len()).filter(|&at| overlap(&matches[at].words, &name.words));
        let own = own
            .max_by_key(|&at| (matches[at].words == name.words, matches[at].words.len()))
            .map(|at| matches.remove(at));
        let mut one = named(&name.words, own.as_ref().map_or("", |own| &own.record.id));
        if is_unified && number == 0 && name.words.start < section.parts[0].words.end {
            unify(&mut one, section, address, registry, reasons);
        }
        if !one.id.is_empty() || !has_match || name.rank >= Rank::Institute {
            found.push((name.rank, one));
        }
    }
    found.extend(matches.iter().map(|one| (Rank::Institute, named(&one.words, &one.record.id))));
    found
}

/// Gives it the address's unified name, and tries that on the registry.
fn unify(one: &mut Named, section: &Section, address: &Address, registry: &Registry, reasons: &mut Reasons) {
    let unified = Text::new(&address.unified);
    (one.unified, one.unified_key) = (address.unified.clone(), key::of_name(&unified));
    reasons.add(|| format!("Web of Science calls \"{}\" \"{}\".", one.spelling, one.unified));
    if !one.id.is_empty() || registry.is_empty() {
        return;
    }
    if let [only] = &mut layout::sections(&unified)[..] {
        (only.country, only.has_own_country) = (section.country, section.has_own_country);
        let whole = key::without_brackets(&unified);
        let found = matching::matches(&unified, only, &[], "", registry, reasons);
        if let Some(found) = found.iter().find(|found| found.words == whole) {
            one.id = found.record.id.clone();
        }
    }
}

fn add_written_ids(found: &mut Vec<Named>, address: &Address, registry: &Registry, reasons: &mut Reasons) {
    let mut ids: Vec<(String, String)> = Vec::new();
    for written in identifiers::in_text(&address.text) {
        let id = match identified(&written, registry) {
            Some(record) => record.id.clone(),
            None if is_final(&written) => written.clone(),
            None => continue,
        };
        ids.push((id, written));
    }
    ids.sort_unstable();
    ids.dedup_by(|one, other| one.0 == other.0);
    let known: HashSet<String> =
        if ids.is_empty() { HashSet::default() } else { found.iter().map(|one| one.id.clone()).collect() };
    let is_only = ids.len() == 1;
    for (id, written) in ids {
        reasons.add(|| format!("The address has the id {written}, so it names {id}."));
        match &mut found[..] {
            _ if known.contains(&id) => {}
            [only] if is_only => only.id = id,
            _ => found.push(Named { id, ..Named::default() }),
        }
    }
}
