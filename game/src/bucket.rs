//! A token bucket, on any clock that counts milliseconds.

use serde::{Deserialize, Serialize};
use wordrace_protocol::Millis;

#[derive(Clone, Copy, Debug)]
pub struct Rate {
    pub per_second: f64,
    /// How much may come at once.
    pub burst: f64,
}

/// It starts out full.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Bucket {
    /// When it will be full again, which is all that a bucket has to remember.
    full_at: f64,
}

impl Bucket {
    /// The bucket with `amount` taken out, or else how long until it holds that much.
    pub fn less(self, amount: f64, rate: Rate, now: Millis) -> Result<Self, Millis> {
        let (now, time_for) = (now as f64, |amount: f64| 1_000.0 * amount / rate.per_second);
        let full_at = self.full_at.max(now) + time_for(amount);
        match full_at - now - time_for(rate.burst) {
            // Less is only rounding.
            wait if wait > 0.001 => Err(wait.ceil() as Millis),
            _ => Ok(Self { full_at }),
        }
    }

    /// Takes one, if there is one.
    pub fn take(&mut self, rate: Rate, now: Millis) -> bool {
        self.less(1.0, rate, now).map(|bucket| *self = bucket).is_ok()
    }

    /// Takes `amount` even if it is not there, so that more has to come back first.
    pub fn overdraw(&mut self, amount: f64, rate: Rate, now: Millis) {
        self.full_at = self.full_at.max(now as f64) + 1_000.0 * amount / rate.per_second;
    }

    /// Undoes the taking of one.
    pub fn give_back(&mut self, rate: Rate) {
        self.full_at -= 1_000.0 / rate.per_second;
    }

    pub fn is_full(self, now: Millis) -> bool {
        self.full_at <= now as f64
    }
}
