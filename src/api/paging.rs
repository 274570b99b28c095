//! The one shape of every list, and the cursor that continues it.

use axum::body::Body;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderName, Uri, Version, header};
use axum::response::{AppendHeaders, IntoResponse, Response};
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use futures_util::{StreamExt, TryStreamExt, stream};
use serde::{Deserialize, Serialize};
use utoipa::openapi::path::{Parameter, ParameterIn};
use utoipa::{IntoParams, ToSchema};

use super::answer::DATA_VERSION;
use super::file_name::FileName;
use super::params::{Flag, Params, Within, in_query, normalised, parameter};
use super::problem::{Code, Problem};
use super::table::Columns;
use super::{csv, xlsx};
use crate::domain::Versioned;
use crate::domain::scope::{CitationBasis, Scope};
use crate::query::listing::{Listed, Position};
use crate::store::Reader;
use crate::store::lane::aside;

pub const TOTAL_COUNT: HeaderName = HeaderName::from_static("x-total-count");
pub const NEXT_CURSOR: HeaderName = HeaderName::from_static("x-next-cursor");
/// `Accept` chooses between JSON and CSV.
const NEGOTIATED: [(HeaderName, &str); 1] = [(header::VARY, "accept")];
const DEFAULT_LIMIT: usize = 50;
/// A list of at most this many rows can be held in memory, and so need not wait for a place among the downloads.
const SHORT_LIST: usize = 5000;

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
    /// The scope, if one was given.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    scope: Option<Scope>,
    /// What the figures count, in a list of authors' figures.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    citation_basis: Option<CitationBasis>,
    /// In a list of links, the works that are not in the collection. `count` includes them.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub unmatched_count: Option<i64>,
}

#[derive(Clone, Copy, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum ListFormat {
    Json,
    Csv,
    Xlsx,
}

/// Those of every list.
pub struct PageParams;

impl IntoParams for PageParams {
    fn into_params(_: impl Fn() -> Option<ParameterIn>) -> Vec<Parameter> {
        AskedPage::into_params(in_query)
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct AskedPage {
    /// The most items on a page; 50 by default.
    #[param(value_type = Option<i32>, minimum = 1, maximum = 1000)]
    limit: Option<Within<1, 1000>>,
    /// The `next_cursor` of the page before. It is good until the data changes.
    cursor: Option<String>,
    /// `csv`, or the header `Accept: text/csv`, gives the whole list unless there is a `limit`. So does `xlsx`, for Excel.
    #[param(inline, default = "json")]
    format: Option<ListFormat>,
    /// True starts a CSV with a byte-order mark, without which Excel misreads accents.
    #[param(value_type = Option<bool>, default = false)]
    bom: Option<Flag>,
}

/// Whether the answer is a stream of any length.
pub fn is_download(uri: &Uri) -> bool {
    parameter(uri, "format").is_some_and(|format| ["csv", "xlsx"].contains(&&*format))
        && parameter(uri, "limit").is_none()
}

/// The version of the data, a hash of the question, and the last item given.
#[derive(Serialize, Deserialize)]
struct Cursor(String, u32, Position);

fn question(uri: &Uri) -> u32 {
    xxhash_rust::xxh3::xxh3_64(normalised(uri, &["cursor", "limit", "format", "bom"]).as_bytes()) as u32
}

/// The path and query that go on with a list whose start another answer holds.
pub fn continuation(route: &str, query: &[(String, String)], version: &str, after: Position) -> String {
    let list = format!("{route}?{}", form_urlencoded::Serializer::new(String::new()).extend_pairs(query).finish());
    let question = question(&list.parse().unwrap_or_default());
    format!("{list}&cursor={}", Cursor(version.to_owned(), question, after).encode())
}

pub struct Paging {
    limit: Option<usize>,
    question: u32,
    cursor: Option<Cursor>,
    file: Option<File>,
    scope: Option<Scope>,
    citation_basis: Option<CitationBasis>,
}

struct File {
    format: ListFormat,
    name: FileName,
    byte_order_mark: bool,
}

impl<S: Send + Sync> FromRequestParts<S> for Paging {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        let Params(AskedPage { limit, cursor, format, bom }) = Params::from_request_parts(parts, state).await?;
        if parts.version < Version::HTTP_11 && is_download(&parts.uri) {
            let fault = "gives a whole list only over HTTP/1.1, since in HTTP/1.0 one that broke off would look whole. \
                         Give a `limit`, or have the proxy use HTTP/1.1";
            return Err(Problem::invalid("format", fault));
        }
        let question = question(&parts.uri);
        let file = match format {
            Some(format @ (ListFormat::Csv | ListFormat::Xlsx)) => Some(File {
                format,
                name: FileName::from_request_parts(parts, state).await?,
                byte_order_mark: bom.is_some_and(|flag| flag.0),
            }),
            _ => None,
        };
        let cursor = cursor.map(|text| Cursor::decode(&text, question)).transpose()?;
        Ok(Self {
            limit: limit.map(|limit| limit.0 as usize),
            question,
            cursor,
            file,
            scope: None,
            citation_basis: None,
        })
    }
}

impl Paging {
    pub fn echoing(self, scope: &Scope) -> Self {
        Self { scope: scope.if_given(), ..self }
    }

    /// Echoes what citations are counted from, too.
    pub fn counting(self, scope: &Scope) -> Self {
        Self { citation_basis: Some(scope.citation_basis()), ..self.echoing(scope) }
    }

    /// For a list that is short enough to come whole, unless the client asks for less.
    pub fn whole_by_default(self, length: usize) -> Self {
        Self { limit: self.limit.or(Some(length)), ..self }
    }

    /// For a list that always exists.
    pub async fn list(
        self,
        reader: &Reader,
        listing: impl Listed<Item: Serialize + ToSchema, Head = ()>,
    ) -> Result<Response, Problem> {
        self.headed(reader, listing, |list, ()| list).await
    }

    /// For one whose head is part of the answer.
    pub async fn headed<L: Listed<Item: Serialize + ToSchema>, B: Serialize>(
        self,
        reader: &Reader,
        listing: L,
        body: impl FnOnce(List<L::Item>, L::Head) -> B,
    ) -> Result<Response, Problem> {
        self.answer(reader, listing, body).await?.ok_or_else(|| Problem::internal("a list has no head"))
    }

    /// `None` if the list's subject is unknown.
    pub async fn list_if_known(
        self,
        reader: &Reader,
        listing: impl Listed<Item: Serialize + ToSchema, Head = ()>,
    ) -> Result<Option<Response>, Problem> {
        self.answer(reader, listing, |list, ()| list).await
    }

    /// `None` if the list's subject is unknown. `body` makes the JSON of a page and the list's head.
    pub async fn answer<L: Listed<Item: Serialize + ToSchema>, B: Serialize>(
        mut self,
        reader: &Reader,
        listing: L,
        body: impl FnOnce(List<L::Item>, L::Head) -> B,
    ) -> Result<Option<Response>, Problem> {
        let (issued_for, after) = self.cursor.take().map(|Cursor(version, _, after)| (version, after)).unzip();
        let still_good = |version: &str| {
            let detail = "The data has changed since this cursor was issued. Start the list again, with no cursor.";
            let stale = issued_for.as_ref().is_some_and(|issued_for| issued_for != version);
            if stale { Err(Problem::new(Code::StaleCursor, detail)) } else { Ok(()) }
        };
        let (mut whole, mut place) = (None, None);
        if self.file.is_some() && self.limit.is_none() {
            place = reader.lane.free_download_place();
            if place.is_none() {
                let start = listing.page(reader, after.clone(), SHORT_LIST).await?;
                whole =
                    Some(start).filter(|start| start.value.as_ref().is_none_or(|page| page.continues_after.is_none()));
                if whole.is_none() {
                    place = Some(reader.lane.wait_for_download_place().await.map_err(|_| too_many_downloads())?);
                }
            }
        }
        if let (Some(file), Some(place)) = (&self.file, place)
            && let Some(Versioned { version, value: download }) = listing.download(reader, after.clone()).await?
        {
            still_good(&version)?;
            let (columns, count) = (Columns::of::<L::Item>(), download.count);
            file.check_length(count)?;
            let (lane, names) = (reader.lane.clone(), columns.names());
            let body = if file.format == ListFormat::Xlsx {
                xlsx::body(names, download.written(lane, place, move |batch| xlsx::rows(&columns, batch)))
            } else {
                let header = stream::iter([Ok(csv::header(&columns, file.byte_order_mark))]);
                // An error here ends the response without its last chunk, which every client reports.
                let rows = download.written(lane, place, move |batch| csv::rows(&columns, batch));
                Body::from_stream(
                    header.chain(rows.inspect_err(|error| tracing::warn!(%error, "a download was broken off"))),
                )
            };
            return Ok(Some(file.respond(version, count, None, body)));
        }

        let Versioned { version, value: page } = match whole {
            Some(whole) => whole,
            None => listing.page(reader, after, self.limit.unwrap_or(DEFAULT_LIMIT)).await?,
        };
        still_good(&version)?;
        let Some(page) = page else { return Ok(None) };
        let next_cursor = page.continues_after.map(|after| Cursor(version.clone(), self.question, after).encode());
        Ok(Some(aside(page.items.len(), || match &self.file {
            Some(file) => {
                let columns = Columns::of::<L::Item>();
                let body = if file.format == ListFormat::Xlsx {
                    xlsx::body(columns.names(), stream::iter([Ok(xlsx::rows(&columns, &page.items))]))
                } else {
                    [csv::header(&columns, file.byte_order_mark), csv::rows(&columns, &page.items)].concat().into()
                };
                file.respond(version, page.count, next_cursor, body)
            }
            None => {
                let Self { scope, citation_basis, .. } = self;
                let meta = Meta { count: page.count, next_cursor, scope, citation_basis, unmatched_count: None };
                (NEGOTIATED, Versioned { version, value: body(List { results: page.items, meta }, page.head) })
                    .into_response()
            }
        })))
    }
}

fn too_many_downloads() -> Problem {
    let detail = "As many long downloads are running as the server can take. Try again shortly, or give a `limit`.";
    Problem::new(Code::Overloaded, detail)
}

impl File {
    fn check_length(&self, count: i64) -> Result<(), Problem> {
        if self.format == ListFormat::Xlsx && count > xlsx::MOST_ROWS {
            let most = xlsx::MOST_ROWS;
            let fault =
                format!("is xlsx, which holds {most} rows, and this list has {count}; use csv, or ask for less");
            return Err(Problem::invalid("format", fault));
        }
        Ok(())
    }

    fn respond(&self, version: String, count: i64, next_cursor: Option<String>, body: Body) -> Response {
        let (media_type, extension) =
            if self.format == ListFormat::Xlsx { (xlsx::MEDIA_TYPE, "xlsx") } else { (csv::MEDIA_TYPE, "csv") };
        let headers = [
            (header::CONTENT_TYPE, media_type.to_owned()),
            (header::CONTENT_DISPOSITION, self.name.disposition("attachment", extension)),
            (DATA_VERSION, version),
            (TOTAL_COUNT, count.to_string()),
        ];
        (NEGOTIATED, headers, AppendHeaders(next_cursor.map(|cursor| (NEXT_CURSOR, cursor))), body).into_response()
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

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    fn random_cursor(random: &mut ChaCha8Rng) -> Cursor {
        let value = std::iter::repeat_with(|| f64::from_bits(random.random())).find(|value| value.is_finite()).unwrap();
        let letter = |_| {
            if random.random() {
                random.random_range('\u{1}'..'\u{80}')
            } else {
                random.random_range('\u{80}'..=char::MAX)
            }
        };
        let id = (0..20).map(letter).collect();
        Cursor(format!("{:x}", random.random::<u64>()), random.random(), Position(value, id))
    }

    #[tokio::test]
    async fn only_a_workbook_has_a_most_rows() {
        for (format, count, fits) in [("xlsx", 1_048_575, true), ("xlsx", 1_048_576, false), ("csv", 1 << 30, true)] {
            let (mut request, ()) =
                axum::http::Request::get(format!("/?format={format}")).body(()).unwrap().into_parts();
            let paging = Paging::from_request_parts(&mut request, &()).await.unwrap();
            assert_eq!(paging.file.unwrap().check_length(count).is_ok(), fits, "{format} {count}");
        }
    }

    #[test]
    fn a_cursor_comes_back_exactly_and_only_for_its_own_list() {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        for _ in 0..2000 {
            let cursor = random_cursor(&mut random);
            let text = cursor.encode();
            assert_eq!(form_urlencoded::byte_serialize(text.as_bytes()).collect::<String>(), text);
            let Cursor(version, _, Position(value, id)) = Cursor::decode(&text, cursor.1).unwrap();
            assert_eq!((version, value.to_bits(), id), (cursor.0, cursor.2.0.to_bits(), cursor.2.1));
            assert!(Cursor::decode(&text, cursor.1 ^ 1).is_err());
        }
    }

    #[test]
    fn a_damaged_cursor_is_refused_or_is_safe_to_send_to_postgresql() {
        let mut random = ChaCha8Rng::seed_from_u64(2);
        let splinters: [&[u8]; 8] = [b"", b"\\u0000", b"\\ud800", b"e999", b"\xff", b"\"", b"[", b"null"];
        let mut accepted = 0;
        for _ in 0..5000 {
            let cursor = random_cursor(&mut random);
            let mut bytes = serde_json::to_vec(&cursor).unwrap();
            let at = random.random_range(0..bytes.len());
            bytes.splice(at..=at, splinters[random.random_range(0..splinters.len())].iter().copied());
            let Ok(Cursor(_, _, Position(value, id))) = Cursor::decode(&BASE64_URL_SAFE_NO_PAD.encode(bytes), cursor.1)
            else {
                continue;
            };
            assert!(value.is_finite() && !id.contains('\0'), "{value} {id:?}");
            accepted += 1;
        }
        assert!((100..4900).contains(&accepted), "{accepted}");
    }
}
