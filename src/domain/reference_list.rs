//! An article's references, as they are served.

use serde::Serialize;
use utoipa::ToSchema;

/// One of an article's references. A part that its text does not say is null.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct ListedReference {
    /// Its place in the list, from 1.
    pub position: i32,
    /// As the source gives it. Null if it gives only an identifier.
    #[schema(required)]
    pub text: Option<String>,
    /// The first author, or a body.
    #[schema(required)]
    pub author: Option<String>,
    /// That of the cited work.
    #[schema(required)]
    pub year: Option<i32>,
    /// The journal or book.
    #[schema(required)]
    pub source: Option<String>,
    /// The journal's volume.
    #[schema(required)]
    pub volume: Option<String>,
    /// The first page, or the article's number.
    #[schema(required)]
    pub page: Option<String>,
    /// That of the cited work. Web of Science gives none.
    #[schema(required)]
    pub title: Option<String>,
    /// Its own, or else that of the work that it was matched to.
    #[schema(required)]
    pub doi: Option<String>,
    /// The cited work's, which all its spellings share. Null if the text says nothing to know it by.
    #[schema(required)]
    pub id: Option<String>,
    /// The cited article's id, if it is in the collection.
    #[schema(required)]
    pub article_id: Option<String>,
    /// How it found the article: `identifier`, or by its text's `page`, `title` or `source`. For a work outside the
    /// collection it is null, unless the text found another spelling of that work.
    #[schema(required)]
    pub matched_by: Option<&'static str>,
}
