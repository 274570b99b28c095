//! The one shape of every list, and the cursor that continues it.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::params::{Params, Within, normalised};
use super::problem::{Code, Problem};
use crate::model::Seen;
use crate::warehouse::Reader;
use crate::warehouse::listing::{FromPgRow, Listing, Position};

const DEFAULT_LIMIT: usize = 50;

/// One page of a list.
#[derive(Serialize, ToSchema)]
pub struct List<T> {
    /// The items of this page.
    pub results: Vec<T>,
    /// The whole list's size, and the way to its next page.
    pub meta: Meta,
}

/// The whole list's size, and the way to its next page.
#[derive(Serialize, ToSchema)]
pub struct Meta {
    /// The number of items in the whole list.
    count: i64,
    /// Send this as `cursor`, with the same other parameters, for the next page. Null on the last.
    #[schema(required)]
    next_cursor: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct PageParams {
    /// The most items on a page.
    #[param(value_type = Option<i32>, minimum = 1, maximum = 1000, default = 50)]
    limit: Option<Within<1, 1000>>,
    /// The `next_cursor` of the page before. It is good until the data changes.
    cursor: Option<String>,
}

/// The version of the data, a hash of the question, and the last item given.
#[derive(Serialize, Deserialize)]
struct Cursor(String, u32, Position);

pub struct Paging {
    limit: usize,
    question: u32,
    cursor: Option<Cursor>,
}

impl<S: Sync> FromRequestParts<S> for Paging {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        let Params(PageParams { limit, cursor }) = Params::from_request_parts(parts, state).await?;
        let question = xxhash_rust::xxh3::xxh3_64(normalised(&parts.uri, &["cursor", "limit"]).as_bytes()) as u32;
        let cursor = cursor.map(|text| Cursor::decode(&text, question)).transpose()?;
        Ok(Self { limit: limit.map_or(DEFAULT_LIMIT, |limit| limit.0 as usize), question, cursor })
    }
}

impl Paging {
    /// `None` if the list's subject is unknown.
    pub async fn fetch<T: FromPgRow, H: FromPgRow>(
        self,
        reader: &Reader,
        listing: Listing<T, H>,
    ) -> Result<Seen<Option<(List<T>, H)>>, Problem> {
        let (issued_for, after) = self.cursor.map(|Cursor(version, _, after)| (version, after)).unzip();
        let Seen { version, value: page } = reader.page(listing, after, self.limit).await?;
        if issued_for.is_some_and(|issued_for| issued_for != version) {
            let detail = "The data has changed since this cursor was issued. Start the list again, with no cursor.";
            return Err(Problem::new(Code::StaleCursor, detail));
        }
        let value = page.map(|page| {
            let next_cursor = page.continues_after.map(|after| Cursor(version.clone(), self.question, after).encode());
            (List { results: page.items, meta: Meta { count: page.count, next_cursor } }, page.head)
        });
        Ok(Seen { version, value })
    }
}

impl Cursor {
    fn encode(&self) -> String {
        BASE64_URL_SAFE_NO_PAD.encode(serde_json::json!(self).to_string())
    }

    fn decode(text: &str, question: u32) -> Result<Self, Problem> {
        let bytes = BASE64_URL_SAFE_NO_PAD.decode(text).unwrap_or_default();
        match serde_json::from_slice::<Self>(&bytes).ok().filter(|cursor| cursor.2.is_well_formed()) {
            Some(cursor) if cursor.1 == question => Ok(cursor),
            Some(_) => {
                Err(Problem::invalid("cursor", "belongs to another list; send it with the parameters that gave it"))
            }
            None => {
                Err(Problem::invalid("cursor", "is not one that Lotka issued; send a page's `next_cursor` unchanged"))
            }
        }
    }
}
