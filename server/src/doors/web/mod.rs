//! The door for browsers: an embedded page, and a WebSocket that carries views as JSON.

mod caller;
mod messages;
mod socket;

pub(crate) use caller::Caller;

use crate::{hub::Hub, session::Session};
use axum::extract::{State, WebSocketUpgrade};
use axum::http::{HeaderMap, HeaderName, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Router, routing::get};
use std::{net::IpAddr, sync::Arc};
use wordrace_protocol::Word;

macro_rules! page_file {
    ($route:literal, $file:literal, $kind:literal) => {
        ($route, concat!($kind, "; charset=utf-8"), include_str!(concat!("../../../page/", $file)))
    };
}

const FILES: [(&str, &str, &str); 12] = [
    page_file!("/", "index.html", "text/html"),
    page_file!("/style.css", "style.css", "text/css"),
    page_file!("/icon.svg", "icon.svg", "image/svg+xml"),
    page_file!("/main.js", "main.js", "text/javascript"),
    page_file!("/connection.js", "connection.js", "text/javascript"),
    page_file!("/dom.js", "dom.js", "text/javascript"),
    page_file!("/board.js", "board.js", "text/javascript"),
    page_file!("/typing.js", "typing.js", "text/javascript"),
    page_file!("/teaching.js", "teaching.js", "text/javascript"),
    page_file!("/scores.js", "scores.js", "text/javascript"),
    page_file!("/hosting.js", "hosting.js", "text/javascript"),
    page_file!("/room.js", "room.js", "text/javascript"),
];

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'";

const HEADERS: [(HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    // A link holds the room's code.
    (header::REFERRER_POLICY, "no-referrer"),
    // The script and the server must be of one release.
    (header::CACHE_CONTROL, "no-cache"),
];

/// Browsers send a few dozen bytes at a time. The default is 128 KiB for each.
const BUFFER_BYTES: usize = 1024;

struct Site {
    hub: Arc<Hub>,
    public_url: Option<Word>,
    proxies: Vec<IpAddr>,
}

pub(crate) fn routes(hub: Arc<Hub>, public_url: Option<Word>, proxies: Vec<IpAddr>) -> Router {
    let mut router = Router::new().route("/ws", get(upgrade));
    for (route, kind, body) in FILES {
        router = router.route(route, get((HEADERS, [(header::CONTENT_TYPE, kind)], body)));
    }
    router.with_state(Arc::new(Site { hub, public_url, proxies }))
}

async fn upgrade(
    State(site): State<Arc<Site>>,
    Extension(caller): Extension<Caller>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !caller.is_from_our_page(&headers, &site.proxies, site.public_url.as_deref()) {
        return (StatusCode::FORBIDDEN, "Only this server's own page may connect.\n")
            .into_response();
    }
    let permit = match caller.permit(&headers, &site.proxies, &site.hub.gate) {
        Ok(permit) => permit,
        Err(reason) => return (StatusCode::SERVICE_UNAVAILABLE, reason).into_response(),
    };
    let largest = site.hub.limits.frame_bytes;
    let upgrade =
        upgrade.max_message_size(largest).max_frame_size(largest).read_buffer_size(BUFFER_BYTES);
    upgrade.on_upgrade(move |socket| {
        Session::new(site.hub.clone(), permit)
            .understanding_all()
            .serve(socket::Browser::new(socket))
    })
}
