//! What every reader yields.

use super::correction::AnyDecision;
use super::dataset::Fact;
pub use super::name::PersonName;
use super::organization::Registered;
use super::team::Membership;
use super::thesaurus::Replacement;
use super::work::Work;
use super::world::rows::WorldRow;

/// One fact from a source. Facts refer to each other by public id, and may come in any order.
#[derive(Debug, PartialEq)]
pub enum Record {
    Article(ArticleRecord),
    Author(AuthorRecord),
    Journal(JournalRecord),
    Category(CategoryRecord),
    Authorship {
        article: String,
        author: String,
        position: Option<i32>,
    },
    Classification {
        article: String,
        category: String,
    },
    /// From any source but the classic tables.
    Work(Box<Work>),
    Fact(Box<Fact>),
    Decision(Box<AnyDecision>),
    Registered(Box<Registered>),
    Membership(Box<Membership>),
    Replacement(Box<Replacement>),
    World(Box<WorldRow>),
}

/// A field that a source may not have at all, which differs from having it and leaving it empty.
#[derive(Debug, Clone, PartialEq)]
pub enum Field<T> {
    /// What the warehouse holds stays.
    Absent,
    Given(Option<T>),
}

impl<T> Field<T> {
    pub fn value(&self) -> Option<&T> {
        match self {
            Self::Absent => None,
            Self::Given(value) => value.as_ref(),
        }
    }

    pub fn into_value(self) -> Option<T> {
        match self {
            Self::Absent => None,
            Self::Given(value) => value,
        }
    }

    pub fn is_absent(&self) -> bool {
        matches!(self, Self::Absent)
    }

    pub fn and_then<U>(self, change: impl FnOnce(T) -> Option<U>) -> Field<U> {
        match self {
            Self::Absent => Field::Absent,
            Self::Given(value) => Field::Given(value.and_then(change)),
        }
    }
}

/// Who vouches for an article.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Origin {
    Classic,
    /// Written by `lotka generate`.
    Synthetic,
    Demo,
}

impl Origin {
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Synthetic => "synthetic",
            Self::Demo => "demo",
        }
    }
}

#[derive(Debug, PartialEq)]
pub struct ArticleRecord {
    pub id: String,
    pub origin: Origin,
    pub title: Field<String>,
    /// The first is the article's own; all find it.
    pub dois: Field<Vec<String>>,
    pub stated_authors: Field<i32>,
    pub journal: Field<String>,
    pub kind: Field<String>,
    pub citations: Field<i32>,
    pub year: Field<i32>,
    pub facts: ArticleFacts,
}

/// What the classic tables as first published do not have.
#[derive(Debug, PartialEq)]
pub struct ArticleFacts {
    /// The name of a `Genre`.
    pub genre: Field<&'static str>,
    pub retracted: Field<bool>,
    pub language: Field<&'static str>,
    pub open_access: Field<bool>,
    pub container: Field<String>,
    pub stated_references: Field<i32>,
}

#[derive(Debug, PartialEq)]
pub struct AuthorRecord {
    pub id: String,
    pub name: Field<PersonName>,
    pub gender: Field<String>,
    pub figures: StoredFigures,
}

/// The classic columns of a `PersonName`.
pub const NAME_PARTS: [&str; 3] = ["first_name", "middle_name", "last_name"];

/// An author's figures as the source computed them.
#[derive(Debug, PartialEq, Default)]
pub struct StoredFigures {
    pub publications: Option<i32>,
    pub citations: Option<i64>,
    pub avg_citations: Option<f64>,
    pub h_index: Option<i32>,
    pub coauthors: Option<i32>,
    pub median_coauthors: Option<f64>,
}

#[derive(Debug, PartialEq)]
pub struct JournalRecord {
    pub id: String,
    pub title: Field<String>,
    pub snip: Field<f64>,
}

#[derive(Debug, PartialEq)]
pub struct CategoryRecord {
    pub id: String,
    pub superdomain: Field<String>,
    pub subdomain: Field<String>,
    pub name: Field<String>,
}
