//! The kinds of identifier that a work may have. They are stored, so one may be added but never renamed or removed.

use serde::{Deserialize, Serialize};

use super::identifier;
use super::limits::ID;

pub const ARXIV_DOI: &str = "10.48550/arxiv.";

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scheme {
    Doi,
    Pmid,
    Arxiv,
    Openalex,
    Scopus,
    Wos,
    Dimensions,
    Inspire,
    Emdb,
    /// An id that means something only in the user's own tables.
    Local,
    /// A page on the web, for a work that has no other name.
    Url,
    Lens,
}

impl Scheme {
    pub const ALL: [Self; 12] = [
        Self::Doi,
        Self::Pmid,
        Self::Arxiv,
        Self::Openalex,
        Self::Scopus,
        Self::Wos,
        Self::Dimensions,
        Self::Inspire,
        Self::Emdb,
        Self::Local,
        Self::Url,
        Self::Lens,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Doi => "doi",
            Self::Pmid => "pmid",
            Self::Arxiv => "arxiv",
            Self::Openalex => "openalex",
            Self::Scopus => "scopus",
            Self::Wos => "wos",
            Self::Dimensions => "dimensions",
            Self::Inspire => "inspire",
            Self::Emdb => "emdb",
            Self::Local => "local",
            Self::Url => "url",
            Self::Lens => "lens",
        }
    }
}

/// A value in its one stored spelling.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Identifier(pub Scheme, pub String);

impl Identifier {
    /// For a text that must itself show its scheme: by a prefix, by its site, or by being a DOI or an EMDB id.
    pub fn recognise(text: &str) -> Option<Self> {
        const SITES: [(&str, Scheme); 7] = [
            ("doi.org/", Scheme::Doi),
            ("openalex.org/", Scheme::Openalex),
            ("pubmed.ncbi.nlm.nih.gov/", Scheme::Pmid),
            ("ncbi.nlm.nih.gov/pubmed/", Scheme::Pmid),
            ("arxiv.org/", Scheme::Arxiv),
            ("inspirehep.net/literature/", Scheme::Inspire),
            ("ebi.ac.uk/emdb/", Scheme::Emdb),
        ];
        // What follows its prefix is free, and may look like anything else.
        if identifier::starts_a_doi(text) {
            return Self::read(Scheme::Doi, text);
        }
        let (prefix, rest) = text.split_once(':').unwrap_or_default();
        if let Some(scheme) = Scheme::ALL.into_iter().find(|scheme| prefix.eq_ignore_ascii_case(scheme.name())) {
            return Self::read(scheme, rest);
        }
        let on_site = SITES.iter().find(|(site, _)| text.contains(site)).and_then(|site| Self::read(site.1, text));
        on_site.or_else(|| Self::read(Scheme::Url, text)).or_else(|| {
            let is_emdb = text.get(..3).is_some_and(|start| start.eq_ignore_ascii_case("emd"));
            Self::read(if is_emdb { Scheme::Emdb } else { Scheme::Doi }, text)
        })
    }

    /// As `recognise`, but a URL counts only for a DOI in it, as a publisher's often has.
    pub fn of_work(text: &str) -> Option<Self> {
        Self::recognise(text).filter(|one| one.0 != Scheme::Url).or_else(|| Self::read(Scheme::Doi, text))
    }

    /// The arXiv id that one of arXiv's own DOIs stands for.
    pub fn preprint(&self) -> Option<Self> {
        Self::read(Scheme::Arxiv, self.1.strip_prefix(ARXIV_DOI).filter(|_| self.0 == Scheme::Doi)?)
    }

    /// Takes it bare, with its prefix or as a URL. `None` if the text holds none.
    pub fn read(scheme: Scheme, text: &str) -> Option<Self> {
        let text = text.trim();
        let last_segment = text.trim_end_matches('/').rsplit(['/', ':']).next().unwrap_or_default().trim();
        let is_number = |digits: &str| !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        let value = match scheme {
            Scheme::Doi => identifier::dois(text).into_iter().next(),
            // A spreadsheet may have made it a float.
            Scheme::Pmid | Scheme::Inspire => {
                Some(last_segment.trim_end_matches(".0")).filter(|id| is_number(id)).map(str::to_owned)
            }
            Scheme::Arxiv => identifier::arxiv_id(text),
            Scheme::Openalex => {
                Some(last_segment.to_uppercase()).filter(|id| id.strip_prefix('W').is_some_and(is_number))
            }
            Scheme::Scopus => text.split_once("2-s2.0-").and_then(|(_, rest)| {
                let number = rest.split(|symbol: char| !symbol.is_ascii_digit()).next()?;
                is_number(number).then(|| format!("2-s2.0-{number}"))
            }),
            // The core collection's prefix changed from ISI to WOS. Its other databases keep theirs.
            Scheme::Wos => {
                let text = text.to_uppercase();
                let mut id = text.as_str();
                while let Some(rest) = id.strip_prefix("WOS:").or(id.strip_prefix("ISI:")) {
                    id = rest.trim_start();
                }
                Some(id.to_owned())
            }
            Scheme::Dimensions => Some(last_segment.to_owned()).filter(|id| id.starts_with("pub.")),
            Scheme::Emdb => {
                let number = last_segment.to_uppercase();
                let number = number.trim_start_matches("EMD").trim_start_matches(['-', '_']);
                is_number(number).then(|| format!("EMD-{number}"))
            }
            // Five groups of three digits, of which the last may be X.
            Scheme::Lens => Some(last_segment.to_uppercase()).filter(|id| {
                id.len() == 19 && id.trim_end_matches('X').split('-').all(|group| group.len() <= 3 && is_number(group))
            }),
            Scheme::Local => Some(text.to_owned()),
            Scheme::Url => {
                let url = text.trim_end_matches(|symbol: char| symbol == '/' || symbol.is_whitespace());
                url.contains("://")
                    .then(|| url.strip_prefix("http://").map_or(url.to_owned(), |rest| format!("https://{rest}")))
            }
        };
        let usable = |value: &String| (1..=ID.most).contains(&value.len()) && !value.contains(char::is_control);
        value.filter(usable).map(|value| Self(scheme, value))
    }
}

impl std::fmt::Display for Identifier {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{}:{}", self.0.name(), self.1)
    }
}
