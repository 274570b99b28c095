//! A service's answer, and whether a bad one is worth asking for again.

use std::time::{Duration, SystemTime};

use reqwest::StatusCode;
use reqwest::header::HeaderMap;
use serde::Deserialize;
use serde_json::Value;

use crate::domain::limits::FIELD;

pub struct Reply {
    pub status: StatusCode,
    pub headers: HeaderMap,
    pub body: String,
}

/// The text is shown after the service's name, with secrets removed by the client.
pub enum Fault {
    Transient(String),
    Permanent(String),
}

impl Reply {
    pub fn header<T: std::str::FromStr>(&self, name: &str) -> Option<T> {
        self.headers.get(name)?.to_str().ok()?.trim().parse().ok()
    }

    pub fn retry_after(&self) -> Option<Duration> {
        let text: String = self.header("retry-after")?;
        let until = |date| SystemTime::UNIX_EPOCH.checked_add(Duration::from_secs(date));
        let date = || until(chrono::DateTime::parse_from_rfc2822(&text).ok()?.timestamp().try_into().ok()?);
        let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        seconds.or_else(|| date()?.duration_since(SystemTime::now()).ok())
    }

    /// The body, if the status is one of success.
    pub fn success(&self) -> Result<&str, Fault> {
        let said = || format!("answered {}{}", self.status, self.explanation());
        match self.status.as_u16() {
            200..300 => Ok(&self.body),
            408 | 429 | 500.. => Err(Fault::Transient(said())),
            401 => Err(Fault::Permanent(format!("{}; check the key", said()))),
            300..=399 | 404 => Err(Fault::Permanent(format!("{}; check the service's URL", said()))),
            _ => Err(Fault::Permanent(said())),
        }
    }

    pub fn json<'a, T: Deserialize<'a>>(&'a self) -> Result<T, Fault> {
        serde_json::from_str(self.success()?).map_err(|_| self.unexpected())
    }

    /// For a success whose body is cut short, or is an error.
    pub fn unexpected(&self) -> Fault {
        Fault::Transient(format!("answered with something other than what was asked for{}", self.explanation()))
    }

    /// Only these fields of an error's JSON are shown: others echo the caller's key or address.
    pub fn explanation(&self) -> String {
        let brief = if self.body.len() <= FIELD.most { &self.body } else { "" };
        let error: Value = serde_json::from_str(brief).unwrap_or_default();
        let fields = [&error["error"], &error["message"], &error["message"][0]["message"]];
        fields.into_iter().filter_map(Value::as_str).map(|text| format!(": {}", text.trim())).collect()
    }
}
