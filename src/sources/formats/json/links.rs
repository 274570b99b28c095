//! The other works that a record names as citing it, or as cited by it.

use std::collections::HashSet;

use crate::domain::work::{Identifier, Reference, Scheme, Work};

const UNUSABLE_CITER: &str = "a citing work has no identifier that can be used, and is left out";

#[derive(Default)]
pub struct Links {
    references: Vec<Reference>,
    cited_by: Vec<Identifier>,
    has_unusable_citer: bool,
}

impl Links {
    /// `text` is kept where it gave no identifier.
    pub fn cites(&mut self, other: Option<Identifier>, text: &str) {
        let text = if other.is_some() { "" } else { text };
        self.references.push(Reference { text: text.to_owned(), identifiers: other.into_iter().collect() });
    }

    pub fn is_cited_by(&mut self, other: Option<Identifier>, text: &str) {
        self.has_unusable_citer |= other.is_none() && !text.trim().is_empty();
        self.cited_by.extend(other);
    }

    /// Gives the work each link once, and none to itself. Returns a note for the report.
    pub fn add_to(mut self, work: &mut Work) -> Option<&'static str> {
        let mut seen: HashSet<Identifier> = work.identifiers.iter().cloned().collect();
        let mut seen_citing = seen.clone();
        self.references.retain(|cited| cited.identifiers.iter().all(|id| seen.insert(id.clone())));
        self.cited_by.retain(|id| seen_citing.insert(id.clone()));
        (work.references, work.cited_by) = (self.references, self.cited_by);
        self.has_unusable_citer.then_some(UNUSABLE_CITER)
    }
}

/// `kind` is one of DataCite's types of identifier. Depositors often choose the wrong one, so the text counts first.
pub fn typed_identifier(kind: &str, text: &str) -> Option<Identifier> {
    let (kind, text) = (kind.trim().to_lowercase(), text.trim());
    let lower = text.to_lowercase();
    let shows = |scheme: &str, host: &str| kind == scheme || lower.starts_with(scheme) || lower.contains(host);
    let named = [
        (Scheme::Doi, shows("doi", "doi.org/") || (lower.starts_with("10.") && kind != "handle")),
        (Scheme::Arxiv, shows("arxiv", "arxiv.org/abs/")),
        (Scheme::Pmid, shows("pmid", "pubmed.ncbi.nlm.nih.gov/") || shows("pubmed", "nih.gov/pubmed/")),
        (Scheme::Url, true),
    ];
    let found = named.into_iter().filter(|(_, fits)| *fits).find_map(|(scheme, _)| Identifier::read(scheme, text));
    found.or_else(|| {
        let handle = (kind == "handle" && text.contains('/')).then(|| text.trim_start_matches("hdl:"))?;
        Identifier::read(Scheme::Url, &format!("https://hdl.handle.net/{handle}"))
    })
}

/// The ids of what a work cites and of what cites it, each joined by spaces.
#[cfg(test)]
pub fn listed(work: &Work) -> [String; 2] {
    let cited = work.references.iter().map(|one| one.identifiers.first().map_or(one.text.clone(), ToString::to_string));
    [cited.collect(), work.cited_by.iter().map(ToString::to_string).collect()].map(|ids: Vec<_>| ids.join(" "))
}
