//! Bylines of repositories and catalogues, where people, organisations and placeholders are listed alike.

use crate::domain::identifier;
use crate::domain::markup::from_html;
use crate::domain::name::{Name, is_group, names_a_body};
use crate::domain::work::{Mention, Work};
use crate::sources::formats::affiliation::Affiliation;

pub const PLACEHOLDERS: [&str; 5] = ["anonymous", "unknown", "n/a", "n.n.", "et al."];

/// One name on a byline. Empty text means that the source does not say.
#[derive(Default)]
pub struct BylineName<'a> {
    pub whole: &'a str,
    pub family: &'a str,
    pub given: &'a str,
    /// `Personal` or `Organizational`.
    pub name_type: &'a str,
    pub orcid: Option<String>,
    pub affiliations: Vec<Affiliation>,
}

impl<'a> BylineName<'a> {
    pub fn named(whole: &'a str) -> Self {
        Self { whole, ..Self::default() }
    }

    pub fn add_to(self, work: &mut Work) {
        let [whole, family, given] = [self.whole, self.family, self.given].map(from_html);
        let [whole, family, given] = [&whole, &family, &given].map(|part| part.trim());
        let name = if family.is_empty() || given.is_empty() {
            let whole = [whole, family, given].into_iter().find(|part| !part.is_empty()).unwrap_or_default();
            if is_placeholder(whole) {
                return;
            }
            // Repositories mark teams as `Personal` by default, so that mark is not believed.
            if self.name_type.trim().to_lowercase().starts_with("organi") || is_organisation(whole) {
                work.affiliations.extend(self.affiliations.into_iter().map(|one| one.text));
                return work.add_group(whole);
            }
            match whole.strip_suffix(family).filter(|given| given.ends_with(' ') && !given.contains(',')) {
                Some(given) => Name::new(family, given),
                None => Name::parse(whole),
            }
        } else {
            Name::new(family, given)
        };
        work.authors.push(Mention { orcid: self.orcid.unwrap_or_default(), ..with_addresses(name, self.affiliations) });
    }
}

/// An ISNI has the same check digit, so the id must be labelled as an ORCID, or have no label and no prefix.
pub fn orcid(scheme: &str, id: &str) -> Option<String> {
    let says_so = |text: &str| text.to_lowercase().contains("orcid");
    let is_bare = scheme.trim().is_empty() && !id.contains(['/', ':']);
    identifier::orcid(id).filter(|_| is_bare || says_so(scheme) || says_so(id))
}

/// DataCite's codes for a missing value, such as `(:unav)`.
pub fn is_unknown_code(text: &str) -> bool {
    let code = text.trim().trim_start_matches('(').strip_prefix(':');
    code.is_some_and(|code| ["un", "none", "null", "tba", "etal"].iter().any(|start| code.starts_with(start)))
}

fn is_placeholder(name: &str) -> bool {
    is_unknown_code(name) || name == "NA" || PLACEHOLDERS.iter().any(|word| name.eq_ignore_ascii_case(word))
}

fn is_organisation(name: &str) -> bool {
    let is_collaboration = name.split([' ', ',']).any(|word| word.eq_ignore_ascii_case("collaboration"));
    // `Center, Ida May` and `Center IM` are people, but `Collaboration, KELP` is not.
    let is_long = !name.contains(',') && name.split(' ').filter(|word| word.len() > 2).count() > 2;
    is_group(name) || is_collaboration || (is_long && names_a_body(name))
}

/// For a source that gives addresses, but no countries.
pub fn with_addresses(name: Name, affiliations: Vec<Affiliation>) -> Mention {
    let mut author = name.into();
    affiliations.into_iter().for_each(|one| one.add_to(&mut author));
    author
}
