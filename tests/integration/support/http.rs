use std::io::Read;

use serde_json::Value;
use ureq::http::{HeaderMap, Request, Response};
use ureq::{AsSendBody, Body};

use super::{PATIENCE, Server};

/// For a path segment or a parameter's value.
pub fn escaped(text: &str) -> String {
    percent_encoding::utf8_percent_encode(text, percent_encoding::NON_ALPHANUMERIC).to_string()
}

pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
}

impl Reply {
    /// Empty if there is none.
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into_owned()
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap_or_else(|error| panic!("{error}: {}", self.text()))
    }
}

/// Leaves the body to be read.
fn begin(address: &str, method: &str, path: &str, headers: &[(&str, &str)], body: impl AsSendBody) -> Response<Body> {
    let config = ureq::Agent::config_builder().http_status_as_error(false).max_redirects(0).proxy(None);
    let agent = config.timeout_global(Some(PATIENCE)).build().new_agent();
    let request = Request::builder().method(method).uri(format!("http://{address}{path}"));
    let request = headers.iter().fold(request, |request, (name, value)| request.header(*name, *value));
    agent.run(request.body(body).unwrap()).unwrap()
}

pub(super) fn send(address: &str, method: &str, path: &str, headers: &[(&str, &str)]) -> Reply {
    whole(begin(address, method, path, headers, ()))
}

fn whole(response: Response<Body>) -> Reply {
    let (parts, body) = response.into_parts();
    let body = body.into_with_config().limit(u64::MAX).read_to_vec().unwrap();
    Reply { status: parts.status.as_u16(), headers: parts.headers, body }
}

impl Server {
    pub fn send(&self, method: &str, path: &str, headers: &[(&str, &str)]) -> Reply {
        send(&self.address, method, path, headers)
    }

    pub fn post(&self, path: &str, headers: &[(&str, &str)], body: &[u8]) -> Reply {
        whole(begin(&self.address, "POST", path, headers, body))
    }

    /// The body of a 200, to be read at leisure.
    #[track_caller]
    pub fn stream(&self, path: &str) -> impl Read + use<> {
        let response = begin(&self.address, "GET", path, &[], ());
        assert_eq!(response.status(), 200, "{path}");
        response.into_body().into_reader()
    }

    pub fn request(&self, path: &str) -> Reply {
        self.send("GET", path, &[])
    }

    /// The body of an answer that must be a 200.
    #[track_caller]
    pub fn get(&self, path: &str) -> Value {
        let reply = self.request(path);
        assert_eq!(reply.status, 200, "{path}: {}", reply.text());
        reply.json()
    }

    /// A whole list, by following its cursors. It must be as long as its count says.
    #[track_caller]
    pub fn rows(&self, path: &str) -> Vec<Value> {
        let joint = if path.contains('?') { '&' } else { '?' };
        let (mut page, mut rows) = (self.get(path), Vec::new());
        loop {
            rows.extend(page["results"].as_array().unwrap().iter().cloned());
            let Some(cursor) = page["meta"]["next_cursor"].as_str() else { break };
            page = self.get(&format!("{path}{joint}cursor={cursor}"));
        }
        assert_eq!(page["meta"]["count"], rows.len(), "{path}");
        rows
    }
}
