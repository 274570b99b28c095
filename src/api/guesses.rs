//! Limits how fast an address can try keys.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::problem::{Code, Problem};

const MOST_WRONG_KEYS: usize = 10;
const WRONG_KEYS_COUNT_FOR: Duration = Duration::from_secs(60);
const RIGHT_KEYS_COUNT_FOR: Duration = Duration::from_secs(24 * 3600);

#[derive(Default)]
pub struct Guesses(Mutex<HashMap<IpAddr, Vec<Tried>>>);

struct Tried {
    hash: [u8; 32],
    was_right: bool,
    counts_until: Instant,
}

impl Guesses {
    /// Past the limit a right key is refused too, or the refusals would still tell right from wrong. A key that the
    /// address has tried before is no guess. So clients that share an address with a guesser go on working, and one
    /// with an outdated key bars nobody.
    pub fn admit(&self, address: IpAddr, hash: [u8; 32], is_right: bool, now: Instant) -> Result<(), Problem> {
        let mut addresses = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let tried = addresses.entry(address).or_default();
        tried.retain(|one| one.counts_until > now);
        if let Some(again) = tried.iter_mut().find(|one| one.hash == hash) {
            if is_right {
                again.counts_until = now + RIGHT_KEYS_COUNT_FOR;
            }
            return Ok(());
        }
        if let Some(oldest) = tried.iter().rev().filter(|one| !one.was_right).nth(MOST_WRONG_KEYS - 1) {
            let wait = (oldest.counts_until - now).as_secs() as u32 + 1;
            let detail =
                format!("This address has sent {MOST_WRONG_KEYS} wrong API keys or tokens. Try again in {wait}s.");
            return Err(Problem::new(Code::RateLimited, detail).retry_after(wait));
        }
        let counts_until = now + if is_right { RIGHT_KEYS_COUNT_FOR } else { WRONG_KEYS_COUNT_FOR };
        tried.push(Tried { hash, was_right: is_right, counts_until });
        Ok(())
    }

    pub fn forget_old(&self, now: Instant) {
        let mut addresses = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        addresses.retain(|_, tried| tried.iter().any(|one| one.counts_until > now));
        addresses.shrink_to_fit();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_may_guess_again_after_a_minute_and_is_then_forgotten() {
        let (guesses, start) = (Guesses::default(), Instant::now());
        let at = |seconds| start + Duration::from_secs(seconds);
        let admitted = |key: u8, seconds| guesses.admit([127, 0, 0, 1].into(), [key; 32], false, at(seconds)).is_ok();
        assert!((0..10).all(|key| admitted(key, key.into())));
        assert_eq!(
            [admitted(10, 59), admitted(10, 60), admitted(11, 60), admitted(11, 61)],
            [false, true, false, true]
        );
        guesses.forget_old(at(121));
        assert!(guesses.0.lock().unwrap().is_empty());
    }
}
