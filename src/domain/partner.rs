//! Someone to work with: they publish on what a subject does, and have no article with it.

use serde::Serialize;
use utoipa::ToSchema;

use super::organization::OrganizationName;

/// An author or organisation that shares keywords or references with the subject, but no article.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct Partner {
    /// 1 plus the number of candidates with a higher score.
    pub rank: i64,
    /// Their id.
    #[schema(example = "OkoroT")]
    pub id: String,
    /// Their name, or their id where no source gives one.
    #[schema(example = "Tam Okoro")]
    pub name: String,
    /// Their articles in scope.
    pub publications: i32,
    /// The sum of those articles' citations.
    pub citations: i64,
    /// The sum, over the shared keywords and references, of each one's rarity times the geometric mean of the shares of
    /// the two sides' articles that have it.
    pub score: f64,
    /// Up to five shared keywords, those that add most to the score first.
    pub keywords: Vec<SharedKeyword>,
    /// How many keywords both have.
    pub shared_keywords: i64,
    /// Up to five works that both cite, those that add most to the score first.
    pub references: Vec<SharedReference>,
    /// How many works both cite.
    pub shared_references: i64,
    /// The steps of `path`; null if nothing joins them.
    #[schema(required)]
    pub distance: Option<i32>,
    /// A shortest chain of shared articles in the whole collection, from the subject or its nearest member to this one,
    /// with both ends. Empty if there is none.
    pub path: Vec<PartnerName>,
    /// An author's commonest organisation on their articles in scope; otherwise null.
    #[schema(required)]
    pub organization: Option<OrganizationName>,
}

/// An author or an organisation on a path.
#[derive(Debug, Clone, Default, Serialize, ToSchema, sqlx::FromRow)]
pub struct PartnerName {
    /// Their id.
    #[schema(example = "OkoroT")]
    pub id: String,
    /// Their name, or their id where no source gives one.
    #[schema(example = "Tam Okoro")]
    pub name: String,
}

/// A keyword of both the subject and a potential partner.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct SharedKeyword {
    /// Its text in lower case.
    #[schema(example = "kelp forests")]
    pub id: String,
    /// Its commonest spelling.
    #[schema(example = "Kelp forests")]
    pub name: String,
    /// The partner's articles in scope that have it.
    pub articles: i64,
}

/// A work that both the subject and a potential partner cite.
#[derive(Debug, Clone, Default, Serialize, ToSchema, sqlx::FromRow)]
pub struct SharedReference {
    /// An article's id, or the identifier of a work outside the collection.
    #[schema(example = "doi:10.5555/kelp")]
    pub id: String,
    /// Null for a work outside the collection.
    #[schema(required, example = "Kelp forests in cold water")]
    pub title: Option<String>,
}

/// What a list of potential partners rests on.
#[derive(Debug, Clone, Copy, Default, Serialize, ToSchema)]
pub struct PartnerBasis {
    /// All who share a keyword or a reference. The list has the best 1,000.
    pub candidates: i64,
    /// The subject's articles in scope.
    pub subject_articles: i64,
    /// Those that were compared with others': the latest 1,000.
    pub compared_articles: i64,
    /// Their keywords and references that were passed over, since together they lead to too many articles.
    pub terms_left_out: i64,
}
