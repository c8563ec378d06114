//! HTTP ports, under the same limits as the game port.

use super::reception;
use crate::net::{Accepted, Port};
use crate::{doors::web::Caller, gate::Held, hub::Hub};
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::{rt::TokioIo, service::TowerToHyperService};
use std::{net::IpAddr, sync::Arc};
use tokio::time::timeout;

/// For a request's line and headers.
const MAX_REQUEST_BYTES: usize = 16 * 1024;

pub(crate) async fn serve_http(
    port: Port,
    hub: Arc<Hub>,
    kind: Held,
    routes: Router,
    proxies: Vec<IpAddr>,
) {
    let patience = hub.limits.handshake_time;
    let serve = async move |Accepted { stream, ends, admission }| {
        let service =
            TowerToHyperService::new(routes.layer(Extension(Caller::new(ends, admission))));
        let connection = http1::Builder::new()
            .max_buf_size(MAX_REQUEST_BYTES)
            .serve_connection(TokioIo::new(stream), service);
        // This ends at an upgrade, so the time limit is not on WebSockets.
        let mut connection = std::pin::pin!(connection.with_upgrades());
        if timeout(patience, &mut connection).await.is_err() {
            // A request that came just in time is still answered.
            connection.as_mut().graceful_shutdown();
            let _ = timeout(patience, connection).await;
        }
    };
    let rejection = |reason: &str| {
        format!(
            "HTTP/1.1 503 Service Unavailable\r\nContent-Type: text/plain\r\nConnection: close\r\n\r\n{reason}\n"
        ).into()
    };
    port.accept_all(reception(hub, kind, proxies, rejection), serve).await;
}
