//! Limits on how often something may be asked for.

use std::hash::Hash;
use std::num::NonZeroU32;
use std::time::Duration;

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::problem::{Code, Problem};

/// So many requests in each period. They may all come at once.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Rate {
    pub requests: NonZeroU32,
    pub period: Duration,
}

pub struct Limiter<K: Clone + Eq + Hash> {
    counts: DefaultKeyedRateLimiter<K>,
    rule: String,
}

impl<K: Clone + Eq + Hash> Limiter<K> {
    /// The words are for a refusal, as in "A client may send" 10 "requests" in 1s.
    pub fn new(Rate { requests, period }: Rate, opening: &str, counted: &str) -> Self {
        let quota = Quota::with_period(period / requests.get()).unwrap_or(Quota::per_second(NonZeroU32::MAX));
        let rule = format!("{opening} {requests} {counted} in {}.", humantime::format_duration(period));
        Self { counts: RateLimiter::keyed(quota.allow_burst(requests)), rule }
    }

    pub fn count(&self, key: &K) -> Result<(), Problem> {
        self.counts.check_key(key).map_err(|refusal| {
            let wait = refusal.wait_time_from(self.counts.clock().now()).as_secs() as u32 + 1;
            Problem::new(Code::RateLimited, format!("{} Try again in {wait}s.", self.rule)).retry_after(wait)
        })
    }

    pub fn forget_idle(&self) {
        self.counts.retain_recent();
        self.counts.shrink_to_fit();
    }
}
