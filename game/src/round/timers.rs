//! Timers that stand still while the game does.

use serde::{Deserialize, Serialize};
use wordrace_protocol::Millis;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Countdown {
    Stopped { left: Millis },
    Running { until: Millis },
}

impl Countdown {
    /// It starts out stopped.
    pub(crate) fn new(left: Millis) -> Self {
        Self::Stopped { left }
    }

    /// `None` for the duration 0, which turns a rule off.
    pub(crate) fn for_rule(duration: Millis) -> Option<Self> {
        (duration > 0).then(|| Self::new(duration))
    }

    pub(crate) fn run(&mut self, running: bool, now: Millis) {
        *self = match (*self, running) {
            (Self::Stopped { left }, true) => Self::Running { until: now + left },
            (Self::Running { until }, false) => Self::new(until.saturating_sub(now)),
            (unchanged, _) => unchanged,
        };
    }

    pub(crate) fn deadline(self) -> Option<Millis> {
        match self {
            Self::Running { until } => Some(until),
            Self::Stopped { .. } => None,
        }
    }
}

pub(crate) fn is_due(countdown: Option<Countdown>, now: Millis) -> bool {
    countdown.and_then(Countdown::deadline).is_some_and(|deadline| deadline <= now)
}

/// Counts the time for which it has run.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Stopwatch {
    before: Millis,
    running_since: Option<Millis>,
}

impl Stopwatch {
    pub(crate) fn run(&mut self, running: bool, now: Millis) {
        *self = Self { before: self.elapsed(now), running_since: running.then_some(now) };
    }

    /// When it will show `time`, if it runs.
    pub(crate) fn moment_of(self, time: Millis) -> Option<Millis> {
        Some(self.running_since? + time.saturating_sub(self.before))
    }

    pub(crate) fn elapsed(self, now: Millis) -> Millis {
        self.before + self.running_since.map_or(0, |since| now - since)
    }
}
