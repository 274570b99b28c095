//! Why an author's articles are together, for people and for programs.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::decision::Summary;
use super::identity::{Basis, HIGH_LUMPING_RISK, Identity};

/// Of each kind, in text. JSON has them all.
const CLUES_SHOWN: usize = 6;

/// Why an author's articles are together.
#[derive(Serialize, ToSchema)]
#[schema(as = AuthorExplanation)]
pub struct Explanation {
    /// The author's id.
    pub id: String,
    /// Their name.
    pub name: String,
    /// Their ORCID, if an article gives one.
    #[schema(required)]
    pub orcid: Option<String>,
    /// The spellings of their name.
    pub name_variants: Vec<String>,
    /// What the grouping rests on.
    pub identity: Identity,
    /// The merges and splits that bear on them. Each has `number`, `action`, `author`, `other`, `decided_at` and `articles`.
    #[schema(value_type = Vec<Object>)]
    pub decisions: Vec<Summary>,
    /// All their articles.
    pub articles: Vec<ExplainedArticle>,
}

/// One of an author's articles, and what ties it to the others.
#[derive(Serialize, ToSchema)]
pub struct ExplainedArticle {
    /// The article's id.
    pub id: String,
    /// Its title.
    #[schema(required)]
    pub title: Option<String>,
    /// Its year.
    #[schema(required)]
    pub year: Option<i32>,
    /// The author's name on its byline.
    pub listed_as: String,
    /// What it has in common with the author's other articles, by kind, such as `coauthor`. The most telling come first.
    #[schema(value_type = BTreeMap<String, Vec<String>>)]
    pub shares: BTreeMap<Clue, Vec<String>>,
}

/// The most telling first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Clue {
    Orcid,
    SourceId,
    ClassicId,
    Email,
    Coauthor,
    Cites,
    CitedBy,
    Reference,
    Organization,
    AffiliationWord,
    Journal,
    Keyword,
    TitleWord,
    AbstractWord,
}

impl Clue {
    fn heading(self) -> &'static str {
        match self {
            Self::Orcid => "ORCID",
            Self::SourceId => "source's author id",
            Self::ClassicId => "id in the classic tables",
            Self::Email => "e-mail address",
            Self::Coauthor => "co-authors",
            Self::Cites => "cites",
            Self::CitedBy => "cited by",
            Self::Reference => "references",
            Self::Organization => "organisations",
            Self::AffiliationWord => "affiliation words",
            Self::Journal => "journal",
            Self::Keyword => "keywords",
            Self::TitleWord => "title words",
            Self::AbstractWord => "abstract words",
        }
    }
}

fn in_words(basis: Basis) -> &'static str {
    match basis {
        Basis::Curated => "A decision holds these articles together.",
        Basis::Orcid => "At least half of these articles give one ORCID.",
        Basis::SourceId => "A source gives one author id on at least half of these articles.",
        Basis::Evidence => "At least half of these articles were joined by what they have in common.",
        Basis::Name => "These articles are held together by the name alone.",
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { orcid, name_variants, identity, .. } = self;
        writeln!(out, "{}: {}", self.id, self.name)?;
        write!(out, "Basis: {}.", identity.basis.name())?;
        if self.articles.len() > 1 {
            write!(out, " {}", in_words(identity.basis))?;
            write!(out, "\nLumping risk: {}.", identity.lumping_risk)?;
        }
        if identity.lumping_risk >= HIGH_LUMPING_RISK {
            write!(out, " This may be several people.")?;
        }
        identity.split.iter().try_for_each(|split| write!(out, " {split}"))?;
        orcid.iter().try_for_each(|orcid| write!(out, "\nORCID: {orcid}"))?;
        write!(out, "\nSpellings: {}", name_variants.join("; "))?;
        write!(out, "\nOther authors with this family name and initial: {}", identity.namesakes)?;
        self.decisions.iter().try_for_each(|decision| write!(out, "\n{decision}"))?;
        match &self.articles[..] {
            [only] => write!(out, "\n\nTheir only article:\n\n{only}"),
            articles => {
                write!(out, "\n\nTheir {} articles, each with what it shares with the others:", articles.len())?;
                let nothing =
                    |one: &ExplainedArticle| if one.shares.is_empty() { "\n  nothing but the name" } else { "" };
                articles.iter().try_for_each(|one| write!(out, "\n\n{one}{}", nothing(one)))
            }
        }
    }
}

impl fmt::Display for ExplainedArticle {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let year = self.year.map(|year| format!(" ({year})")).unwrap_or_default();
        write!(out, "{}  {}{year}, as {}", self.id, self.title.as_deref().unwrap_or("[no title]"), self.listed_as)?;
        for (clue, values) in &self.shares {
            write!(out, "\n  {}: {}", clue.heading(), values[..values.len().min(CLUES_SHOWN)].join(", "))?;
            if values.len() > CLUES_SHOWN {
                write!(out, " and {} more", values.len() - CLUES_SHOWN)?;
            }
        }
        Ok(())
    }
}
