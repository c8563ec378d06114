//! The door for browsers: an embedded page, and a WebSocket that carries events as JSON.

mod caller;
mod downloads;
mod files;
mod messages;
mod socket;

pub(crate) use caller::Caller;
#[cfg(test)]
pub(crate) use messages::message_for;

use crate::{gate::Permit, listening::Stream};
use crate::{hub::Hub, published::Published, session::Session};
use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Router, routing::get};
use hyper::upgrade::OnUpgrade;
use hyper_util::rt::TokioIo;
use socket::Browser;
use std::{net::IpAddr, sync::Arc};
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;
use wordrace_protocol::Word;
use wordrace_protocol::finding::{PORT_HEADER, TLS_HEADER};

pub(super) const NAME: &str = "web";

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
    request: Request,
) -> Response {
    let response = match create_response_with_body(&request, Body::empty) {
        Ok(response) => response,
        Err(error) => return (StatusCode::BAD_REQUEST, format!("{error}\n")).into_response(),
    };
    let headers = request.headers();
    if !caller.is_from_our_page(headers, &site.proxies, site.public_url.as_deref()) {
        return (StatusCode::FORBIDDEN, "Only this server's own page may connect.\n")
            .into_response();
    }
    let permit = match caller.permit(headers, &site.proxies, &site.hub) {
        Ok(permit) => permit,
        Err(reason) => return (StatusCode::SERVICE_UNAVAILABLE, reason).into_response(),
    };
    let version = request.uri().query().and_then(|query| query.strip_prefix("v="));
    let is_outdated = version.is_some_and(|version| version != *files::VERSION);
    tokio::spawn(open(hyper::upgrade::on(request), is_outdated, site.hub.clone(), permit));
    response
}

/// The socket is taken back from hyper, whose buffer would otherwise stay with each player.
async fn open(upgrade: OnUpgrade, is_outdated: bool, hub: Arc<Hub>, permit: Permit) {
    let Ok(Ok(parts)) = upgrade.await.map(|upgraded| upgraded.downcast::<TokioIo<Stream>>()) else {
        return;
    };
    let (door, writer) =
        Browser::new(parts.io.into_inner(), &parts.read_buf, hub.limits.frame_bytes).await;
    if is_outdated {
        return door.ask_to_reload(writer).await;
    }
    tokio::spawn(Session::new(hub, permit, &door, writer).understanding_all().serve(door));
}
