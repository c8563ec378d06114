//! The routes for an operator's monitoring: Prometheus metrics and the checks of health and readiness.

use crate::{gate::Held, hub::Hub, rooms::door_names};
use axum::{Extension, http::StatusCode};
use axum::{
    Router, extract::State, http::header::CONTENT_TYPE, response::IntoResponse, routing::get,
};
use prometheus_client::metrics::gauge::ConstGauge;
use prometheus_client::{encoding::text::encode, registry::Registry, registry::Unit};
use std::sync::Arc;
use tokio_util::sync::CancellationToken;
use wordrace_store::Store;
use wordrace_store::calendar::unix_time;
use wordrace_ui::{Catalogue, wording::Worded};

/// Cancelled once the server lets players in.
type Opened = CancellationToken;

pub(crate) fn routes(hub: Arc<Hub>, opened: Opened) -> Router {
    Router::new()
        .route("/metrics", get(report))
        .route("/health", get("ok\n"))
        .route("/accepting", get(accepting))
        .route("/ready", get(ready))
        .layer(Extension(opened))
        .with_state(hub)
}

/// Why it takes no players.
fn obstacle(hub: &Hub, opened: &Opened) -> Option<String> {
    let fault = hub.directory.obstacle().map(|fault| fault.worded(Catalogue::OPERATOR));
    if opened.is_cancelled() { fault } else { Some("it is still starting".into()) }
}

/// For a balancer. Unlike `ready`, it passes while play can go on.
async fn accepting(State(hub): State<Arc<Hub>>, opened: Extension<Opened>) -> impl IntoResponse {
    verdict(obstacle(&hub, &opened).as_deref())
}

async fn ready(State(hub): State<Arc<Hub>>, opened: Extension<Opened>) -> impl IntoResponse {
    let is_failing = hub.store.as_ref().is_some_and(Store::is_failing);
    let lacks_certificate =
        hub.published.has_domain && hub.metrics.certificate_expiry.get() <= unix_time();
    let obstacle = obstacle(&hub, &opened);
    let trouble = is_failing.then_some("results are not being saved").or(obstacle.as_deref());
    verdict(trouble.or(lacks_certificate.then_some("the domain has no valid certificate")))
}

fn verdict(trouble: Option<&str>) -> (StatusCode, String) {
    match trouble {
        Some(trouble) => (StatusCode::SERVICE_UNAVAILABLE, format!("{trouble}\n")),
        None => (StatusCode::OK, "ok\n".into()),
    }
}

async fn report(State(hub): State<Arc<Hub>>) -> impl IntoResponse {
    let mut registry = Registry::with_prefix("wordrace");
    let gauges = [
        (
            "connections",
            "Open connections",
            (hub.gate.in_all(Held::Connection) + hub.gate.in_all(Held::MonitorConnection)) as usize,
        ),
        ("rooms", "Rooms of all kinds", hub.directory.len()),
        (
            "rounds_waiting",
            "Rounds that wait for the store to be back",
            hub.store.as_ref().map_or(0, Store::waiting_rounds),
        ),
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
    let metrics = &hub.metrics;
    if hub.published.has_domain {
        let failures = metrics.certificate_failures.clone();
        registry.register(
            "certificate_failures",
            "Failed tries to get or renew the certificate",
            failures,
        );
        let (help, expiry) =
            ("When the certificate expires, or 0 without one", metrics.certificate_expiry.clone());
        registry.register_with_unit("certificate_expiry_timestamp", help, Unit::Seconds, expiry);
    }
    // A door that nobody has used yet shows as 0.
    door_names::ALL.iter().for_each(|door| drop(metrics.players_at(door)));
    registry.register("players", "Seated connections, by door", metrics.players.clone());
    registry.register(
        "refusals",
        "Refused requests and connections, by reason",
        metrics.refusals.clone(),
    );
    registry.register_with_unit(
        "answer",
        "From reading a request until its room has dealt with it",
        Unit::Seconds,
        metrics.answer_seconds.clone(),
    );
    registry.register_with_unit(
        "save",
        "From the end of a round until it is on disk",
        Unit::Seconds,
        metrics.save_seconds.clone(),
    );
    let mut text = String::new();
    // Writing to a string cannot fail.
    let _ = encode(&mut text, &registry);
    ([(CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text)
}
