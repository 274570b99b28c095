//! A unit is anything that articles are credited to: an author, a journal, a country.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::author::{AuthorYear, BestYear, TopJournal};
use super::field::Field;
use super::impact::Impact;
use super::organization::OrganizationFacts;

/// What articles are credited to.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum UnitKind {
    Author,
    Of(Field),
}

impl UnitKind {
    pub fn all() -> impl Iterator<Item = Self> {
        std::iter::once(Self::Author).chain(Field::units().map(|(field, _)| Self::Of(field)))
    }

    pub fn plural(self) -> &'static str {
        if let Self::Of(field) = self { field.unit().plural } else { "authors" }
    }
}

/// Any unit but an author, and its figures.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct Unit {
    // Both are flattened, since a struct's own fields would come last in a CSV.
    #[serde(flatten)]
    pub named: NamedUnit,
    #[serde(flatten)]
    pub figures: UnitFigures,
}

/// Which unit it is, and how large.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct NamedUnit {
    /// A country's is its code, and a keyword's its text in lower case.
    #[schema(example = "NO")]
    pub id: String,
    /// Its name, or its id where no source gives one. No scope changes it.
    #[schema(example = "Norway")]
    pub name: String,
    /// Its articles in scope. Each counts once, however many of its authors belong there.
    pub publications: i32,
}

/// The figures of a unit's articles.
#[derive(Debug, Clone, Default, Serialize, ToSchema)]
pub struct UnitFigures {
    /// The sum of those articles' citations.
    pub citations: i64,
    /// Citations per article, not rounded.
    pub avg_citations: f64,
    /// The largest h such that h of its articles have at least h citations each.
    pub h_index: i32,
    /// The largest g, at most its number of articles, such that the top g together have at least g² citations.
    pub g_index: i32,
    /// Its articles with at least 10 citations.
    pub i10_index: i32,
    /// The sum of its shares of articles. An article is divided equally among its categories or keywords, and among
    /// its authors, whose shares are divided among their countries or organisations, and go whole to each of their teams.
    pub fractional_publications: f64,
    /// The journal with most of its articles; null if none has a journal.
    #[schema(required)]
    pub top_journal: Option<TopJournal>,
    /// The year with most articles, then most citations, then the earliest; null if no article has a year.
    #[schema(required)]
    pub most_productive_year: Option<BestYear>,
    /// The year with most citations per article, then most articles, then the earliest; null if no article has a year.
    #[schema(required)]
    pub most_influential_year: Option<BestYear>,
    /// Its articles' citations, set against those of like articles.
    pub impact: Impact,
}

/// A unit in a ranking.
#[derive(Debug, Serialize, ToSchema)]
pub struct Ranked<T> {
    /// 1 plus the number of its kind that are strictly better by the figure asked for.
    pub rank: i64,
    #[serde(flatten)]
    #[schema(inline)]
    pub unit: T,
}

/// An organisation and its figures.
#[derive(Debug, Serialize, ToSchema)]
pub struct Organization {
    #[serde(flatten)]
    pub unit: Unit,
    #[serde(flatten)]
    pub facts: OrganizationFacts,
}

/// A team and its figures.
#[derive(Debug, Serialize, ToSchema)]
pub struct Team {
    #[serde(flatten)]
    pub unit: Unit,
    #[serde(flatten)]
    pub facts: TeamFacts,
}

/// Who is in a team.
#[derive(Debug, Default, Serialize, Deserialize, ToSchema)]
pub struct TeamFacts {
    /// Those who have been found in the collection, by id, once for each period. No scope changes them.
    members: Vec<TeamMember>,
}

/// An author's time in a team.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct TeamMember {
    /// The author's id.
    #[schema(example = "VennO")]
    id: String,
    /// Their name, or their id where no source gives one.
    #[schema(example = "Orla Venn")]
    name: String,
    /// The first year whose articles count for the team; null for no limit.
    #[schema(required)]
    from_year: Option<i32>,
    /// The last, likewise.
    #[schema(required)]
    to_year: Option<i32>,
}

/// A unit beside others.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct ComparedUnit {
    #[serde(flatten)]
    pub unit: Unit,
    /// Each year in which it has an article, earliest first.
    pub years: Vec<AuthorYear>,
    /// What it has in common with each of the others, in their order.
    pub shared: Vec<SharedArticles>,
}

/// The articles that two units have in common.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct SharedArticles {
    /// The other one's id.
    #[schema(example = "PE")]
    pub id: String,
    /// The articles in scope that are credited to both.
    pub articles: i64,
}
