//! The shortest chain of co-authors between two people.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::domain::article::AuthorName;
use crate::domain::scope::Scope;

#[derive(Debug)]
pub struct PathQuestion {
    pub from: String,
    pub to: String,
    pub max_hops: i32,
    pub scope: Scope,
}

/// What a store found.
#[derive(Debug, Default, Deserialize)]
pub struct Chain {
    /// Empty if no path is short enough.
    pub authors: Vec<AuthorName>,
    /// Those that link each author to the next, in any order.
    pub articles: Vec<Vec<SharedArticle>>,
    /// The length of the shortest path, however long. `None` if there is no path at all.
    pub distance: Option<i32>,
}

/// The shortest path; of equal ones, that whose author ids sort first by bytes.
#[derive(Debug, Serialize, ToSchema)]
pub struct CollaborationPath {
    /// The number of hops. Null if there is no path within `max_hops`.
    #[schema(required)]
    length: Option<usize>,
    /// The longest path that was looked for.
    max_hops: i32,
    /// Everyone on the path, both ends included. Empty if there is none.
    authors: Vec<AuthorName>,
    /// Each step from one of them to the next.
    hops: Vec<Hop>,
    /// Whether any chain of co-authors joins the two, however long.
    connected: bool,
    /// The number of hops in the shortest path, even if that is over `max_hops`. Null if they are not connected.
    #[schema(required)]
    distance: Option<i32>,
    /// The scope, if one was given.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    scope: Option<Scope>,
}

/// One step of a path.
#[derive(Debug, Serialize, ToSchema)]
struct Hop {
    /// The id of the author nearer the start.
    from: String,
    /// The id of the next.
    to: String,
    /// The number of articles that they share, as on their edge in an ego network.
    weight: usize,
    /// All of those articles: most cited first, then by id.
    articles: Vec<SharedArticle>,
}

/// An article that links two authors.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct SharedArticle {
    /// The article's id.
    id: String,
    /// Its title.
    #[schema(required)]
    title: Option<String>,
    /// Its year.
    #[schema(required)]
    year: Option<i32>,
    /// Its citation count.
    citations: i32,
    /// Whether a source says that it has been retracted.
    retracted: bool,
}

impl Chain {
    pub fn into_path(self, question: &PathQuestion) -> CollaborationPath {
        let hop = |(pair, mut articles): (&[AuthorName], Vec<SharedArticle>)| {
            articles.sort_unstable_by(|a, b| b.citations.cmp(&a.citations).then_with(|| a.id.cmp(&b.id)));
            Hop { from: pair[0].id.clone(), to: pair[1].id.clone(), weight: articles.len(), articles }
        };
        CollaborationPath {
            length: self.authors.len().checked_sub(1),
            max_hops: question.max_hops,
            hops: self.authors.windows(2).zip(self.articles).map(hop).collect(),
            authors: self.authors,
            connected: self.distance.is_some(),
            distance: self.distance,
            scope: question.scope.if_given(),
        }
    }
}
