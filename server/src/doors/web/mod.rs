//! The door for browsers: an embedded page, and a WebSocket that carries events as JSON.

mod caller;
pub(crate) mod classes;
mod files;
mod home_screen;
pub(crate) mod locale;
mod messages;
mod socket;

pub(crate) use caller::Caller;

use super::frames;
use super::handshake::{Opening, greet};
use crate::session::Session;
use crate::{config::Published, gate::Admission, hub::Hub, net::Stream, websocket_as_bytes};
use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Router, routing::get, routing::post};
use hyper_util::rt::TokioIo;
use socket::Browser;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;
use tokio_util::bytes::Bytes;
use wordrace_protocol::finding::{PORT_HEADER, TLS_HEADER, TUNNEL_PATH};
use wordrace_protocol::{Opens, Word};
use wordrace_ui::{Catalogue, player::code_in_link, wording::Worded};

struct Site {
    hub: Arc<Hub>,
    /// Where it listens.
    address: SocketAddr,
    public_url: Option<Word>,
    proxies: Vec<IpAddr>,
}

/// A connection that has just become a WebSocket.
struct Upgraded {
    stream: Stream,
    /// What came right after the request.
    start: Bytes,
    hub: Arc<Hub>,
    admission: Admission,
}

pub(crate) fn routes(
    hub: Arc<Hub>,
    address: SocketAddr,
    public_url: Option<Word>,
    proxies: Vec<IpAddr>,
) -> Router {
    let router = Router::new()
        .route("/", get(index))
        .route("/v/{version}/{*path}", get(files::versioned))
        .route("/retry.js", get(files::retry))
        .route("/manifest.webmanifest", get(home_screen::manifest))
        .route("/icon.png", get(home_screen::icon))
        .route("/classes", post(classes::answer))
        .route("/ws", get(for_the_page))
        .route(TUNNEL_PATH, get(for_a_program));
    router.with_state(Arc::new(Site { hub, address, public_url, proxies }))
}

/// Its headers let `wordrace join` take the link to the page.
async fn index(
    State(site): State<Arc<Site>>,
    Extension(caller): Extension<Caller>,
    address: Uri,
    request: HeaderMap,
) -> Response {
    let Published { game_port, tls, .. } = site.hub.published;
    let tls = if tls { "on" } else { "off" };
    let headers = [(PORT_HEADER, game_port.to_string()), (TLS_HEADER, tls.into())];
    let variant = files::Variant {
        is_exposed: caller.is_exposed(&request, &site.proxies),
        is_school: site.hub.site == crate::Site::School,
        is_challenge: code_in_link(&address.to_string())
            .is_some_and(|code| code.is_ok_and(|code| code.opens() == Opens::Challenge)),
    };
    let chosen = locale::chosen(&address, &request);
    let page =
        files::index(&request, chosen.unwrap_or_else(|| locale::accepted(&request)), variant);
    (headers, chosen.and_then(locale::cookie).map(|cookie| [cookie]), page).into_response()
}

async fn for_the_page(
    State(site): State<Arc<Site>>,
    Extension(caller): Extension<Caller>,
    request: Request,
) -> Response {
    let version = request.uri().query().and_then(|query| query.strip_prefix("v="));
    let is_outdated = version.is_some_and(|version| version != *files::VERSION);
    upgrade(&site, &caller, request, async move |Upgraded { stream, start, hub, admission }| {
        let (door, writer) = Browser::new(stream, &start, hub.limits.frame_bytes).await;
        if is_outdated {
            return door.ask_to_reload(writer).await;
        }
        tokio::spawn(Session::new(hub, admission, &door, writer).serve(door));
    })
}

async fn for_a_program(
    State(site): State<Arc<Site>>,
    Extension(caller): Extension<Caller>,
    request: Request,
) -> Response {
    upgrade(&site, &caller, request, async |Upgraded { stream, start, hub, admission }| {
        // A message may hold several frames.
        let socket = socket::resume(stream, &start, 4 * hub.limits.frame_bytes).await;
        let mut wire = websocket_as_bytes(socket);
        if let Ok(Opening::Frames) = greet(&mut wire, hub.limits).await {
            tokio::spawn(frames::serve(tokio::io::split(wire), hub, admission));
        }
    })
}

fn upgrade<F: Future<Output = ()> + Send>(
    site: &Site,
    caller: &Caller,
    request: Request,
    open: impl FnOnce(Upgraded) -> F + Send + 'static,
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
    let admission = match caller.admit_as_player(headers, &site.proxies, &site.hub) {
        Ok(admission) => admission,
        Err(fault) => {
            let t = Catalogue::of(locale::accepted(headers));
            return (StatusCode::SERVICE_UNAVAILABLE, fault.worded(t)).into_response();
        }
    };
    let (hub, upgrade) = (site.hub.clone(), hyper::upgrade::on(request));
    tokio::spawn(admission.displacement().run_until_cancelled_owned(async move {
        // The socket is taken back from hyper, whose buffer would otherwise stay with each player.
        if let Ok(Ok(parts)) = upgrade.await.map(|upgraded| upgraded.downcast::<TokioIo<Stream>>())
        {
            open(Upgraded { stream: parts.io.into_inner(), start: parts.read_buf, hub, admission })
                .await;
        }
    }));
    response
}
