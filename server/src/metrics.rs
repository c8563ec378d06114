//! What a server counts. `monitoring` reports it.

use prometheus_client::metrics::counter::Counter;

#[derive(Clone, Default)]
pub(crate) struct Metrics {
    pub guesses: Counter,
    pub rounds_saved: Counter,
    pub rounds_unsaved: Counter,
    pub over_limit: Counter,
}
