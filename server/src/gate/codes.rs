//! Keeps the guessing of codes hopeless, while a school's right codes get in.
//!
//! Looking a code up takes one of the address's turns, and a right code gives it back. When the turns
//! run out, a code that the address has lately had right needs none. Any other waits, and the one that
//! most people ask for goes first: a class asks for one code, and its slips are all different.

use super::{Gate, network};
use std::collections::HashMap;
use std::{net::IpAddr, sync::Arc, time::Duration};
use tokio::time::{sleep, timeout};
use wordrace_game::{Bucket, Rate};
use wordrace_protocol::{Code, Millis};

/// Less than a sixth of a minute: see [`rate`].
const PATIENCE: Duration = Duration::from_secs(8);
const PAUSE: Duration = Duration::from_millis(200);
const KNOWN_FOR: Millis = 60 * 60 * 1_000;
const WRONG_FOR: Millis = 60 * 1_000;
const MAX_KNOWN: usize = 256;

/// What opens a room or homework, or with a personal code one pupil's work.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Codes {
    pub code: Code,
    pub personal_code: Option<Code>,
}

impl From<Code> for Codes {
    fn from(code: Code) -> Self {
        Self { code, personal_code: None }
    }
}

impl Gate {
    /// For codes that the server has just given to that address itself.
    pub(crate) fn vouch_for(&self, address: Option<IpAddr>, codes: Codes) {
        let mut usage = self.usage();
        let now = usage.now;
        usage.tries.entry(address.map(network)).or_default().remember(codes, now);
    }
}

/// What one address has tried.
#[derive(Default)]
pub(super) struct Attempts {
    turns: Bucket,
    /// With when each was last right.
    known: HashMap<Codes, Millis>,
    /// With when each was last wrong. However many try one again, they outvote nobody.
    wrong: HashMap<Codes, Millis>,
    /// With how many ask for each.
    wanted: HashMap<Codes, u32>,
}

/// A sixth is held back, so that a volley and those that wait behind it stay within `per_minute`.
fn rate(per_minute: u32) -> Rate {
    Rate { per_second: f64::from(per_minute) / 60.0, burst: (per_minute - per_minute / 6).into() }
}

impl Attempts {
    /// Returns whether anything is left to remember.
    pub(super) fn tidy(&mut self, now: Millis) -> bool {
        self.known.retain(|_, since| now < *since + KNOWN_FOR);
        self.wrong.retain(|_, since| now < *since + WRONG_FOR);
        !(self.turns.is_full(now) && self.known.is_empty() && self.wanted.is_empty())
    }

    /// `None` if it must wait.
    fn start(&mut self, codes: Codes, rate: Rate, now: Millis) -> Option<Start> {
        if self.known.contains_key(&codes) {
            return Some(Start::Known);
        }
        let turns = self.turns.less(1.0, rate, now).ok()?;
        let is_last_turn = turns.less(1.0, rate, now).is_err();
        let votes =
            |codes: &Codes| self.wanted.get(codes).filter(|_| !self.wrong.contains_key(codes));
        if is_last_turn && self.wanted.keys().any(|other| votes(other) > votes(&codes)) {
            return None;
        }
        self.turns = turns;
        Some(Start::TookTurn)
    }

    fn remember(&mut self, codes: Codes, now: Millis) {
        self.known.insert(codes, now);
        if self.known.len() > MAX_KNOWN
            && let Some((&oldest, _)) = self.known.iter().min_by_key(|(_, since)| **since)
        {
            self.known.remove(&oldest);
        }
    }
}

#[derive(PartialEq)]
enum Start {
    Known,
    TookTurn,
}

/// Leave to look codes up. They count as wrong unless [`Lookup::was_right`] is called.
pub(crate) struct Lookup {
    gate: Arc<Gate>,
    network: Option<IpAddr>,
    codes: Codes,
    /// From when it may begin until it is found right.
    start: Option<Start>,
}

impl Lookup {
    /// `None` if no turn came in time.
    pub(crate) async fn wait_for_turn(
        gate: &Arc<Gate>,
        address: Option<IpAddr>,
        codes: Codes,
    ) -> Option<Self> {
        let mut lookup =
            Self { gate: gate.clone(), network: address.map(network), codes, start: None };
        lookup.with_tries(|tries, _, _| *tries.wanted.entry(codes).or_default() += 1);
        let turn = async {
            loop {
                match lookup.with_tries(|tries, rate, now| tries.start(codes, rate, now)) {
                    Some(start) => return start,
                    None => sleep(PAUSE).await,
                }
            }
        };
        lookup.start = Some(timeout(PATIENCE, turn).await.ok()?);
        Some(lookup)
    }

    pub(crate) fn was_right(mut self) {
        let took_turn = self.start.take() == Some(Start::TookTurn);
        self.with_tries(|tries, rate, now| {
            if took_turn {
                tries.turns.give_back(rate);
            }
            tries.remember(self.codes, now);
        });
    }

    fn with_tries<T>(&self, work: impl FnOnce(&mut Attempts, Rate, Millis) -> T) -> T {
        let mut usage = self.gate.usage();
        let (rate, now) = (rate(usage.limits.max_wrong_codes), usage.now);
        work(usage.tries.entry(self.network).or_default(), rate, now)
    }
}

impl Drop for Lookup {
    fn drop(&mut self) {
        self.with_tries(|tries, _, now| {
            if self.start.is_some() {
                tries.known.remove(&self.codes);
                tries.wrong.insert(self.codes, now);
            }
            match tries.wanted.get_mut(&self.codes) {
                Some(count @ 2..) => *count -= 1,
                _ => drop(tries.wanted.remove(&self.codes)),
            }
        });
    }
}
