//! An answer that is whole and in memory, and the responses that are made of it.

use std::io::Read;
use std::sync::Arc;

use axum::body::Body;
use axum::extract::MatchedPath;
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header};
use axum::response::Response;
use bytes::Bytes;
use flate2::Compression;
use flate2::read::GzEncoder;

pub const CACHE_STATUS: HeaderName = HeaderName::from_static("x-cache");
/// A smaller answer fits in one packet anyway.
pub const COMPRESS_FROM_BYTES: u16 = 1024;
/// What the layers outside add, for which a response's headers have room.
const LATER_HEADERS: usize = 8;

#[derive(Clone)]
pub struct BufferedResponse {
    status: StatusCode,
    /// A list takes a third of a map's memory.
    headers: Box<[(HeaderName, HeaderValue)]>,
    body: Bytes,
    gzipped: Option<Bytes>,
    route: Option<MatchedPath>,
}

impl BufferedResponse {
    pub async fn of(response: Response, route: Option<MatchedPath>) -> Arc<Self> {
        let (parts, body) = response.into_parts();
        let (status, mut headers) = (parts.status, parts.headers);
        let whole = axum::body::to_bytes(body, usize::MAX).await.expect("a bounded answer is already in memory");
        // A copy, as the buffer that the body was written into may be twice its size.
        let body = Bytes::copy_from_slice(&whole);
        headers.remove(header::CONTENT_LENGTH);
        if status == StatusCode::OK {
            // Weak, because compression changes the bytes.
            let tag = format!("W/\"{:032x}\"", xxhash_rust::xxh3::xxh3_128(&body));
            headers.extend(HeaderValue::from_str(&tag).ok().map(|tag| (header::ETAG, tag)));
            headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-cache"));
        }
        let headers = headers.iter().map(|(name, value)| (name.clone(), value.clone())).collect();
        Arc::new(Self { status, headers, body, gzipped: None, route })
    }

    pub fn header(&self, wanted: &HeaderName) -> Option<&HeaderValue> {
        self.headers.iter().find_map(|(name, value)| (name == wanted).then_some(value))
    }

    pub fn bytes(&self) -> usize {
        self.body.len() + self.gzipped.as_ref().map_or(0, Bytes::len)
    }

    fn is_worth_compressing(&self) -> bool {
        self.body.len() >= COMPRESS_FROM_BYTES.into()
    }

    pub fn lacks_gzipped(&self) -> bool {
        self.is_worth_compressing() && self.gzipped.is_none()
    }

    pub fn with_gzipped(&self) -> Self {
        let mut gzipped = Vec::new();
        GzEncoder::new(&self.body[..], Compression::default()).read_to_end(&mut gzipped).expect("it is all in memory");
        Self { gzipped: Some(Bytes::copy_from_slice(&gzipped)), ..self.clone() }
    }

    pub fn respond(&self, if_none_match: Option<&HeaderValue>, hit: bool, gzip: bool) -> Response {
        let mut headers = HeaderMap::with_capacity(self.headers.len() + LATER_HEADERS);
        headers.extend(self.headers.iter().cloned());
        headers.insert(CACHE_STATUS, HeaderValue::from_static(if hit { "HIT" } else { "MISS" }));
        if self.is_worth_compressing() {
            headers.append(header::VARY, header::ACCEPT_ENCODING.into());
        }
        let (status, body) = match &self.gzipped {
            _ if if_none_match.is_some_and(|held| self.matches(held)) => (StatusCode::NOT_MODIFIED, Bytes::new()),
            Some(gzipped) if gzip => {
                headers.insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
                (self.status, gzipped.clone())
            }
            _ => (self.status, self.body.clone()),
        };
        let mut response = Response::new(Body::from(body));
        (*response.status_mut(), *response.headers_mut()) = (status, headers);
        self.route.clone().map(|route| response.extensions_mut().insert(route));
        response
    }

    fn matches(&self, if_none_match: &HeaderValue) -> bool {
        let (Some(Ok(ours)), Ok(held)) = (self.header(&header::ETAG).map(HeaderValue::to_str), if_none_match.to_str())
        else {
            return false;
        };
        held.split(',')
            .map(str::trim)
            .any(|tag| tag == "*" || tag.trim_start_matches("W/") == ours.trim_start_matches("W/"))
    }
}
