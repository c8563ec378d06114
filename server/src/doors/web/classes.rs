//! The page's questions about classes, which need no seat. Like its WebSocket, they are private to the page.
//!
//! A request's body is a line of JSON, and after it the bytes of a word list if one goes with it.

use super::messages::{json, message_for, refused};
use super::{Caller, Site, locale, socket::qr_rows};
use crate::classes::{Asker, DeskAnswer, DeskRequest};
use crate::gate::Spent;
use crate::net::lan;
use axum::Extension;
use axum::body::{Body, HttpBody, to_bytes};
use axum::extract::{Request, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use std::{net::SocketAddr, sync::Arc};
use wordrace_protocol::desk::{ClassRecord, Desk};
use wordrace_protocol::*;
use wordrace_ui::{Catalogue, Controls, player::MarksGrid};

/// A longer body counts as a list that is read, so that no address can have many on their way.
const SMALL_BODY: usize = 16 * 1024;
const MAX_BODY: usize = MAX_LIST_BYTES + SMALL_BODY;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum ClassRequest {
    About,
    Qr(Vec<Word>),
    Roster(Code),
    SignIn {
        class: Code,
        pupil: Id,
        pictures: Vec<u8>,
    },
    Due(Code),
    /// With the staff's secret.
    NewDesk(Option<Code>),
    Desk(Token, DeskRequest),
}

/// Or else a refusal, as on the WebSocket.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) enum ClassAnswer<'a> {
    About {
        /// The operator's own.
        notice: Option<Sentence>,
        may_make_desk: bool,
        /// Where other machines find the page, if the server knows better than this browser does.
        address: Option<String>,
        languages: Vec<Label>,
    },
    Qr(Vec<Vec<String>>),
    Roster(Roster),
    Card(Code),
    Due(DueList),
    Key(Token),
    Desk(&'a Desk),
    Class(&'a ClassRecord, u32),
    Marks(MarksGrid<'a>),
    Done(&'a [Id]),
    /// Each is a message of the WebSocket's.
    List(Vec<String>),
}

pub(super) async fn answer(
    State(site): State<Arc<Site>>,
    Extension(caller): Extension<Caller>,
    request: Request,
) -> Response {
    let (parts, body) = request.into_parts();
    if !caller.is_from_our_page(&parts.headers, &site.proxies, site.public_url.as_deref()) {
        return (StatusCode::FORBIDDEN, "Only this server's own page may ask.\n").into_response();
    }
    let t = Catalogue::of(locale::accepted(&parts.headers)).with(Controls::Buttons);
    let peer = caller.peer(&parts.headers, &site.proxies);
    let asker = Asker { hub: &site.hub, address: peer.address };
    let answer = async {
        let (request, list) = read(asker, body).await?;
        if peer.is_exposed && !matches!(request, ClassRequest::About) {
            return Err(Refusal::NeedsEncryption);
        }
        respond(asker, &site, request, list, t).await
    };
    let (kind, body) = answer.await.unwrap_or_else(|refusal| as_json(&refused(&refusal, t)));
    (
        [
            (header::CONTENT_TYPE, kind),
            (header::CACHE_CONTROL, "no-store"),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        ],
        body,
    )
        .into_response()
}

async fn read(asker: Asker<'_>, body: Body) -> Result<(ClassRequest, Vec<u8>), Refusal> {
    asker.spend(Spent::Query, 1.0)?;
    if body.size_hint().upper().is_none_or(|size| size > SMALL_BODY as u64) {
        asker.spend(Spent::ListReading, 1.0)?;
    }
    let body = to_bytes(body, MAX_BODY).await.map_err(|_| Refusal::ListTooLarge)?;
    let mut parts = body.splitn(2, |byte| *byte == b'\n');
    let request = serde_json::from_slice(parts.next().unwrap_or_default())
        .map_err(|_| Refusal::Unsupported)?;
    Ok((request, parts.next().unwrap_or_default().to_vec()))
}

/// A content type, and a body.
type Content = (&'static str, Vec<u8>);

fn as_json(answer: &impl Serialize) -> Content {
    ("application/json", json(answer).into_bytes())
}

async fn respond(
    asker: Asker<'_>,
    site: &Site,
    request: ClassRequest,
    list: Vec<u8>,
    t: Catalogue,
) -> Result<Content, Refusal> {
    Ok(as_json(&match request {
        ClassRequest::About => about(asker, site),
        ClassRequest::Qr(links) => {
            asker.spend(Spent::Query, 2.0 * links.len() as f64)?;
            let drawing = tokio::task::spawn_blocking(move || {
                links.iter().map(|link| qr_rows(link)).collect()
            });
            ClassAnswer::Qr(drawing.await.unwrap_or_default())
        }
        ClassRequest::Roster(class) => ClassAnswer::Roster(asker.roster(class).await?),
        ClassRequest::SignIn { class, pupil, pictures } => {
            ClassAnswer::Card(asker.sign_in(class, pupil, pictures).await?)
        }
        ClassRequest::Due(card) => ClassAnswer::Due(asker.due_list(card).await?),
        ClassRequest::NewDesk(secret) => ClassAnswer::Key(asker.new_desk(secret).await?),
        ClassRequest::Desk(key, request) => {
            return Ok(content_of(asker.at_desk(key, request, list, t).await?, t));
        }
    }))
}

fn content_of(answer: DeskAnswer, t: Catalogue) -> Content {
    match answer {
        DeskAnswer::Desk(desk) => as_json(&ClassAnswer::Desk(&desk)),
        DeskAnswer::Class(record, waiting) => as_json(&ClassAnswer::Class(&record, waiting)),
        DeskAnswer::Marks(marks) => as_json(&ClassAnswer::Marks(marks.grid(t))),
        DeskAnswer::Done(made) => as_json(&ClassAnswer::Done(&made)),
        DeskAnswer::List(events) => {
            as_json(&ClassAnswer::List(events.iter().map(|event| message_for(event, t)).collect()))
        }
        DeskAnswer::File(bytes) => ("application/octet-stream", bytes),
    }
}

fn about(asker: Asker, site: &Site) -> ClassAnswer<'static> {
    let (policy, published) = (site.hub.policy.get(), &site.hub.published);
    // A card that says `localhost` would lead each pupil to her own device.
    let address = match &published.web {
        Some(WebAddress::Url(url)) => Some(url.to_string()),
        _ if asker.is_on_this_machine() && !published.tls => {
            let network = lan::networks(site.address.ip()).into_iter().next();
            network.map(|network| {
                format!("http://{}/", SocketAddr::new(network.address, site.address.port()))
            })
        }
        _ => None,
    };
    let languages = policy.for_room(&RoomKind::Solo).info.languages.clone();
    ClassAnswer::About {
        notice: policy.privacy_notice.clone(),
        may_make_desk: asker.may_ask_for_a_desk(),
        address,
        languages,
    }
}
