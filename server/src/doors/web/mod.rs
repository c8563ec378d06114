//! The door for browsers: an embedded page, and a WebSocket that carries events as JSON.

mod caller;
mod downloads;
mod files;
mod messages;
mod socket;

pub(crate) use caller::Caller;
#[cfg(test)]
pub(crate) use messages::message_for;

use crate::{hub::Hub, published::Published, session::Session};
use axum::extract::{State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Router, routing::get};
use std::{net::IpAddr, sync::Arc};
use wordrace_protocol::Word;
use wordrace_protocol::finding::{PORT_HEADER, TLS_HEADER};

pub(super) const NAME: &str = "web";

/// Browsers send a few dozen bytes at a time. The default is 128 KiB for each.
const BUFFER_BYTES: usize = 1024;

struct Site {
    hub: Arc<Hub>,
    public_url: Option<Word>,
    proxies: Vec<IpAddr>,
}

pub(crate) fn routes(hub: Arc<Hub>, public_url: Option<Word>, proxies: Vec<IpAddr>) -> Router {
    let router = Router::new()
        .route("/", get(index))
        .route("/v/{version}/{*path}", get(files::versioned))
        .route("/ws", get(upgrade));
    router.with_state(Arc::new(Site { hub, public_url, proxies }))
}

/// Its headers let `wordrace join` take the link to the page.
async fn index(State(site): State<Arc<Site>>, request: HeaderMap) -> Response {
    let Published { game_port, tls, .. } = site.hub.published;
    let tls = if tls { "on" } else { "off" };
    let headers = [(PORT_HEADER, game_port.to_string()), (TLS_HEADER, tls.into())];
    (headers, files::index(&request)).into_response()
}

async fn upgrade(
    State(site): State<Arc<Site>>,
    Extension(caller): Extension<Caller>,
    uri: Uri,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !caller.is_from_our_page(&headers, &site.proxies, site.public_url.as_deref()) {
        return (StatusCode::FORBIDDEN, "Only this server's own page may connect.\n")
            .into_response();
    }
    let permit = match caller.permit(&headers, &site.proxies, &site.hub) {
        Ok(permit) => permit,
        Err(reason) => return (StatusCode::SERVICE_UNAVAILABLE, reason).into_response(),
    };
    let largest = site.hub.limits.frame_bytes;
    let upgrade =
        upgrade.max_message_size(largest).max_frame_size(largest).read_buffer_size(BUFFER_BYTES);
    if uri
        .query()
        .and_then(|query| query.strip_prefix("v="))
        .is_some_and(|page| page != *files::VERSION)
    {
        return upgrade.on_upgrade(async move |socket| {
            socket::ask_to_reload(socket).await;
            drop(permit);
        });
    }
    upgrade.on_upgrade(move |socket| {
        Session::new(site.hub.clone(), permit)
            .understanding_all()
            .serve(socket::Browser::new(socket))
    })
}
