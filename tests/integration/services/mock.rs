//! A service on loopback, which fails its test if it is asked too fast or in a way that its rules forbid.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use tokio::runtime::{Builder, Runtime};

#[derive(Clone)]
pub struct Ask {
    pub uri: Uri,
    pub headers: HeaderMap,
    /// From the URL and the form.
    parameters: HashMap<String, String>,
}

impl Ask {
    /// Empty if there is none.
    pub fn get(&self, name: &str) -> &str {
        self.parameters.get(name).map_or("", String::as_str)
    }

    pub fn number(&self, name: &str, default: usize) -> usize {
        self.get(name).parse().unwrap_or(default)
    }
}

/// An error is a breach of the rules.
pub type Answer = Result<Response, &'static str>;

pub fn answer(status: u16, headers: &[(&'static str, &str)], body: impl ToString) -> Response {
    let mut response = (StatusCode::from_u16(status).unwrap(), body.to_string()).into_response();
    for (name, value) in headers {
        response.headers_mut().insert(*name, value.parse().unwrap());
    }
    response
}

pub fn require(is_kept: bool, rule: &'static str) -> Result<(), &'static str> {
    if is_kept { Ok(()) } else { Err(rule) }
}

#[derive(Default)]
struct State {
    asks: Vec<Ask>,
    breaches: Vec<&'static str>,
    not_before: Option<Instant>,
    /// Answers in place of the usual ones, by the number of the request.
    mishaps: HashMap<usize, Response>,
}

pub struct Mock {
    pub url: String,
    state: Arc<Mutex<State>>,
    _runtime: Runtime,
}

impl Mock {
    pub fn start(per_second: u32, usual: impl Fn(&Ask) -> Answer + Send + Sync + 'static) -> Self {
        let (state, usual) = (Arc::new(Mutex::new(State::default())), Arc::new(usual));
        let shared = state.clone();
        let handle = move |uri: Uri, headers: HeaderMap, form: String| async move {
            let parameters = [uri.query().unwrap_or_default(), &form].map(str::as_bytes).map(form_urlencoded::parse);
            let parameters = parameters.into_iter().flat_map(|pairs| pairs.into_owned()).collect();
            let (ask, now, mut state) = (Ask { uri, headers, parameters }, Instant::now(), shared.lock().unwrap());
            let number = state.asks.len();
            let response = require(state.not_before.is_none_or(|turn| now >= turn), "asked too soon")
                .and_then(|()| state.mishaps.remove(&number).map_or_else(|| usual(&ask), Ok))
                .unwrap_or_else(|breach| {
                    state.breaches.push(breach);
                    answer(403, &[], "")
                });
            let asked_wait = response.headers().get("retry-after").and_then(|wait| wait.to_str().ok()?.parse().ok());
            state.not_before = Some(now + asked_wait.map_or(Duration::from_secs(1) / per_second, Duration::from_secs));
            state.asks.push(ask);
            response
        };
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let url = format!("http://{}/api/", listener.local_addr().unwrap());
        runtime.spawn(axum::serve(listener, axum::Router::new().fallback(handle)).into_future());
        Self { url, state, _runtime: runtime }
    }

    /// Requests are numbered from 0, since the last call of `asks`.
    pub fn instead(&self, number: usize, response: Response) {
        self.state.lock().unwrap().mishaps.insert(number, response);
    }

    /// Those since the last call. The next command starts with a clean slate, as it would a while later.
    #[track_caller]
    pub fn asks(&self) -> Vec<Ask> {
        let state = std::mem::take(&mut *self.state.lock().unwrap());
        assert_eq!(state.breaches, [""; 0]);
        state.asks
    }
}
