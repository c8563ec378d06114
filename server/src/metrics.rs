//! What a server counts. `monitoring` reports it.

use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::metrics::{counter::Counter, family::Family, gauge::Gauge};

/// One label and its value, both from a fixed set.
type Labelled<M> = Family<[(&'static str, &'static str); 1], M>;

#[derive(Clone)]
pub(crate) struct Metrics {
    pub guesses: Counter,
    pub rounds_saved: Counter,
    pub rounds_unsaved: Counter,
    pub over_limit: Counter,
    pub certificate_failures: Counter,
    /// Of a domain's, in Unix time. 0 until there is one.
    pub certificate_expiry: Gauge,
    pub players: Labelled<Gauge>,
    pub refusals: Labelled<Counter>,
    pub answer_seconds: Histogram,
    pub save_seconds: Histogram,
}

impl Default for Metrics {
    fn default() -> Self {
        Self {
            guesses: Counter::default(),
            rounds_saved: Counter::default(),
            rounds_unsaved: Counter::default(),
            over_limit: Counter::default(),
            certificate_failures: Counter::default(),
            certificate_expiry: Gauge::default(),
            players: Family::default(),
            refusals: Family::default(),
            answer_seconds: Histogram::new(exponential_buckets(0.0001, 4.0, 8)),
            save_seconds: Histogram::new(exponential_buckets(0.001, 4.0, 7)),
        }
    }
}

/// Counts one player until it is dropped.
pub(crate) struct CountedPlayer(Gauge);

impl Metrics {
    pub(crate) fn count_refusal(&self, reason: &'static str) {
        self.refusals.get_or_create(&[("reason", reason)]).inc();
    }

    pub(crate) fn players_at(&self, door: &'static str) -> Gauge {
        self.players.get_or_create(&[("door", door)]).clone()
    }

    pub(crate) fn count_player(&self, door: &'static str) -> CountedPlayer {
        let gauge = self.players_at(door);
        gauge.inc();
        CountedPlayer(gauge)
    }
}

impl Drop for CountedPlayer {
    fn drop(&mut self) {
        self.0.dec();
    }
}
