//! All that one source says about one work.
//!
//! The warehouse stores these as JSON, so a field or variant may be added but never renamed or removed.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::genre::Genre;
use super::identifier;
use super::impact::OpenalexImpact;
use super::name::Name;
use super::organization::StatedOrganization;
pub use super::scheme::{ARXIV_DOI, Identifier, Scheme};
use super::sparse::sparse;
use super::words;

/// Who says it. Where sources differ, the one listed first is believed.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Crossref,
    Datacite,
    Emdb,
    Pubmed,
    Scopus,
    Wos,
    Ieee,
    Dimensions,
    Openalex,
    Lens,
    Cochrane,
    Inspire,
    /// A dataset's record, cut down from DataCite's or EMDB's.
    Slim,
    /// A library's Solr index.
    Catalogue,
    Bibliometrix,
    /// A reference manager.
    #[default]
    Library,
    /// A table whose columns the user named.
    Table,
    /// Mostly Google Scholar, which shortens titles and bylines.
    PublishOrPerish,
    Classic,
    Arxiv,
}

impl Source {
    pub fn name(self) -> &'static str {
        match self {
            Self::Crossref => "crossref",
            Self::Datacite => "datacite",
            Self::Emdb => "emdb",
            Self::Pubmed => "pubmed",
            Self::Scopus => "scopus",
            Self::Wos => "wos",
            Self::Ieee => "ieee",
            Self::Dimensions => "dimensions",
            Self::Openalex => "openalex",
            Self::Lens => "lens",
            Self::Cochrane => "cochrane",
            Self::Inspire => "inspire",
            Self::Slim => "slim",
            Self::Catalogue => "catalogue",
            Self::Bibliometrix => "bibliometrix",
            Self::Library => "library",
            Self::Table => "table",
            Self::PublishOrPerish => "publish_or_perish",
            Self::Classic => "classic",
            Self::Arxiv => "arxiv",
        }
    }

    /// That of its own ids.
    fn scheme(self) -> Option<Scheme> {
        match self {
            Self::Crossref | Self::Datacite => Some(Scheme::Doi),
            Self::Emdb => Some(Scheme::Emdb),
            Self::Inspire => Some(Scheme::Inspire),
            Self::Pubmed => Some(Scheme::Pmid),
            Self::Scopus => Some(Scheme::Scopus),
            Self::Wos => Some(Scheme::Wos),
            Self::Dimensions => Some(Scheme::Dimensions),
            Self::Openalex => Some(Scheme::Openalex),
            Self::Arxiv => Some(Scheme::Arxiv),
            Self::Bibliometrix | Self::Catalogue | Self::Classic => Some(Scheme::Local),
            Self::Lens => Some(Scheme::Lens),
            Self::Cochrane | Self::Table => Some(Scheme::Local),
            Self::Library | Self::Slim | Self::Ieee | Self::PublishOrPerish => None,
        }
    }
}

sparse! {
    /// Text is plain, with no markup or TeX. Empty text means that the source does not say.
    Work {
        source: Source,
        /// Invented by `lotka generate`.
        synthetic: bool,
        /// The first in the source's own scheme is its id, and the first DOI is its own.
        identifiers: Vec<Identifier>,
        title: String,
        #[serde(rename = "abstract")]
        summary: String,
        year: Option<i32>,
        /// The year is not one of publication, but of early access or of a preprint.
        year_is_derived: bool,
        /// In Crossref's vocabulary.
        kind: String,
        /// Where it is `None`, that of `kind` is taken.
        genre: Option<Genre>,
        retracted: bool,
        open_access: Option<bool>,
        /// `None` where the source reports no count, which differs from 0.
        citations: Option<i32>,
        openalex_impact: Option<OpenalexImpact>,
        venue: Venue,
        /// The book or proceedings volume, where `venue` is its series.
        container: String,
        volume: String,
        issue: String,
        first_page: String,
        last_page: String,
        /// A name or a code, as the source gives it.
        language: String,
        /// People, in byline order. Editors and investigators are not among them.
        authors: Vec<Mention>,
        groups: Vec<Group>,
        /// The number of people on the byline, where the source lists only some.
        stated_authors: Option<i32>,
        byline_is_unordered: bool,
        /// Every address, whether or not it is known whose it is.
        affiliations: Vec<String>,
        /// Web of Science's own names for the organisations of those, with their parents, in no order.
        unified_organizations: Vec<String>,
        corresponding_address: String,
        /// ISO 3166-1 alpha-2, of every address.
        countries: Vec<String>,
        /// The authors' own.
        keywords: Vec<String>,
        /// The source's index terms are among `keywords`, and cannot be told from them.
        keywords_are_mixed: bool,
        /// Keywords that the source assigned, such as MeSH terms.
        index_terms: Vec<String>,
        /// Ids such as `cs.DS`.
        categories: Vec<String>,
        /// Of those categories that have one, by id.
        category_names: BTreeMap<String, String>,
        references: Vec<Reference>,
        /// How many references the source says it has, whether or not it lists them.
        stated_references: Option<i32>,
        /// Works that the source says cite this one.
        cited_by: Vec<Identifier>,
        /// The repository or publisher of a dataset, and the source's id for it.
        publisher: String,
        publisher_id: String,
        /// The libraries that hold it, by ISIL.
        institutions: Vec<String>,
    }
}

sparse! {
    /// A journal, proceedings or book.
    Venue {
        title: String,
        abbreviation: String,
        /// Hyphenated; the print or linking one first.
        issns: Vec<String>,
        /// Its id in the classic tables.
        classic_id: String,
        /// The title is made from that of one volume, for want of the series' own.
        is_volume: bool,
    }
}

sparse! {
    /// A person as a byline lists them.
    Mention {
        name: Name,
        /// Bare, as `identifier::orcid` gives it.
        orcid: String,
        /// Each is the source's name, a colon and its id for this person: `scopus:57193912670`.
        source_ids: Vec<String>,
        /// Their id in the classic tables.
        classic_id: String,
        affiliations: Vec<String>,
        countries: Vec<String>,
        /// Where there are any, they stand for all of `affiliations` but `unidentified`.
        organizations: Vec<StatedOrganization>,
        unidentified: Vec<String>,
        /// Hashes of their e-mail addresses, which are never served or exported.
        emails: Vec<i32>,
    }
}

sparse! {
    /// A consortium or team on a byline.
    Group {
        name: String,
        /// The number of people before it.
        after: i32,
    }
}

sparse! {
    /// A work that this one cites.
    Reference {
        text: String,
        identifiers: Vec<Identifier>,
    }
}

impl Venue {
    /// Its ISSNs, and its id in the classic tables.
    pub fn ids(&self) -> impl Iterator<Item = &String> {
        self.issns.iter().chain([&self.classic_id]).filter(|id| !id.is_empty())
    }
}

impl Mention {
    pub fn has_address(&self) -> bool {
        !self.affiliations.is_empty() || !self.organizations.is_empty()
    }

    /// Those for which the source gives no id.
    pub fn addresses_to_match(&self) -> &[String] {
        if self.organizations.is_empty() { &self.affiliations } else { &self.unidentified }
    }
}

impl From<Name> for Mention {
    fn from(name: Name) -> Self {
        Self { name, ..Self::default() }
    }
}

impl Work {
    pub fn of(source: Source) -> Self {
        Self { source, ..Self::default() }
    }

    /// Adds what identifiers of this scheme the text holds.
    pub fn identify(&mut self, scheme: Scheme, text: &str) {
        match scheme {
            Scheme::Doi => {
                self.identifiers.extend(identifier::dois(text).into_iter().map(|doi| Identifier(scheme, doi)))
            }
            _ => self.identifiers.extend(Identifier::read(scheme, text)),
        }
    }

    /// Adds a group after the people so far.
    pub fn add_group(&mut self, name: &str) {
        self.groups.push(Group { name: name.to_owned(), after: self.authors.len() as i32 });
    }

    /// Makes the venue a volume of this series, whose ISSN it has. Call it once the venue is set.
    pub fn set_series(&mut self, series: &str) {
        let name = words::fold(series);
        if !name.is_empty() && name != words::fold(&self.venue.title) {
            self.container = std::mem::replace(&mut self.venue.title, series.to_owned());
        }
    }

    /// Adds a category with an id such as `openalex.1702`.
    pub fn add_category(&mut self, id: String, name: &str) {
        self.category_names.insert(id.clone(), name.to_owned());
        self.categories.push(id);
    }

    pub fn known_genre(&self) -> Option<Genre> {
        self.genre.or_else(|| Genre::of_types(&self.kind))
    }

    pub fn values(&self, scheme: Scheme) -> impl Iterator<Item = &str> {
        self.identifiers.iter().filter(move |one| one.0 == scheme).map(|one| one.1.as_str())
    }

    /// The id that its source gave it.
    pub fn own_identifier(&self) -> Option<&Identifier> {
        self.identifiers.iter().find(|one| self.source == Source::Slim || Some(one.0) == self.source.scheme())
    }

    /// The id that an article of this record alone has. With none from its source, it goes by what it says.
    pub fn id(&self) -> String {
        match self.own_identifier().or(self.identifiers.iter().min_by_key(|one| (one.0 != Scheme::Local, one.0))) {
            Some(Identifier(_, id)) if self.source == Source::Classic => id.clone(),
            Some(identifier) => identifier.to_string(),
            None => {
                let lead = self.authors.first().map_or("", |first| &first.name.family);
                let host = if self.container.is_empty() { &self.venue.title } else { &self.container };
                let said = [&self.title, lead, host, &self.volume, &self.first_page].map(words::fold);
                format!("local:{:016x}", xxhash_rust::xxh3::xxh3_64(format!("{said:?}{:?}", self.year).as_bytes()))
            }
        }
    }

    /// Whether there is nothing to know it by.
    pub fn is_blank(&self) -> bool {
        self.identifiers.is_empty() && self.title.is_empty()
    }

    /// The texts that the limit on a field applies to, each with what an error calls it.
    pub fn texts(&self) -> impl Iterator<Item = (&'static str, &String)> {
        fn called<'a>(
            what: &'static str,
            texts: impl IntoIterator<Item = &'a String>,
        ) -> impl Iterator<Item = (&'static str, &'a String)> {
            texts.into_iter().map(move |text| (what, text))
        }
        let Self { venue, affiliations, institutions, .. } = self;
        called("the title", [&self.title])
            .chain(called("the abstract", [&self.summary]))
            .chain(called(
                "the journal or publisher",
                [&venue.title, &venue.abbreviation, &self.container, &self.publisher, &self.publisher_id],
            ))
            .chain(called("the volume, issue or page", [&self.volume, &self.issue, &self.first_page, &self.last_page]))
            .chain(called("the type or language", [&self.kind, &self.language]))
            .chain(called("an address", affiliations.iter().chain(institutions).chain([&self.corresponding_address])))
            .chain(called("an organisation's name", &self.unified_organizations))
            .chain(called("a keyword", self.keywords.iter().chain(&self.index_terms)))
            .chain(called("a category", self.category_names.values()))
    }
}
