//! The routes for an operator's monitoring: Prometheus metrics and the health check.

use crate::hub::Hub;
use axum::{
    Router, extract::State, http::header::CONTENT_TYPE, response::IntoResponse, routing::get,
};
use prometheus_client::metrics::gauge::ConstGauge;
use prometheus_client::{encoding::text::encode, registry::Registry};
use std::sync::Arc;

pub(crate) fn routes(hub: Arc<Hub>) -> Router {
    Router::new().route("/metrics", get(report)).route("/health", get("ok\n")).with_state(hub)
}

async fn report(State(hub): State<Arc<Hub>>) -> impl IntoResponse {
    let mut registry = Registry::with_prefix("wordrace");
    let gauges = [
        ("connections", "Open connections", hub.gate.connections() as usize),
        ("rooms", "Rooms of all kinds", hub.directory.len()),
        ("tasks", "Live tasks", tokio::runtime::Handle::current().metrics().num_alive_tasks()),
    ];
    for (name, help, value) in gauges {
        registry.register(name, help, ConstGauge::new(value as i64));
    }
    let counters = [
        ("guesses", "Counted guesses and solves", &hub.metrics.guesses),
        ("rounds_saved", "Rounds written to disk", &hub.metrics.rounds_saved),
        ("rounds_unsaved", "Rounds shown as not saved", &hub.metrics.rounds_unsaved),
        (
            "over_limit",
            "Connections refused or dropped for passing a limit",
            &hub.metrics.over_limit,
        ),
    ];
    for (name, help, counter) in counters {
        registry.register(name, help, counter.clone());
    }
    let mut text = String::new();
    // Writing to a string cannot fail.
    let _ = encode(&mut text, &registry);
    ([(CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text)
}
