//! One browser's WebSocket. What it carries is private to the page, which ships with the server.
//!
//! A text message is a [`Request`] in JSON, or `qr ` and a link. A binary one is part of a word list,
//! after its offset.

use super::downloads::{Download, Step};
use super::messages::{message, message_for};
use crate::rooms::EncodedEvent;
use crate::session::{Door, Received};
use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use futures_util::{FutureExt, SinkExt};
use qrcode::{Color, EcLevel, QrCode};
use std::{io, time::Duration};
use tokio::time::timeout;
use wordrace_protocol::{HostCommand, Request, Word};

const CLOSING_TIME: Duration = Duration::from_secs(2);

/// The first release's page cannot reload itself, but it shows this.
const TO_THE_FIRST_PAGE: &str =
    r#"[{"lines":[],"turned_away":"wordrace has been updated. Reload this page."},null]"#;

pub(super) struct Browser {
    socket: WebSocket,
    output: Vec<Utf8Bytes>,
    download: Option<Box<Download>>,
    next_page: Option<Box<Request>>,
}

impl Browser {
    pub(super) fn new(socket: WebSocket) -> Self {
        Self { socket, output: Vec::new(), download: None, next_page: None }
    }

    fn read(&mut self, text: &str) -> Received {
        let answer = match serde_json::from_str(text) {
            Ok(request) => {
                self.download =
                    Download::started_by(&request).map(Box::new).or(self.download.take());
                return Received::Request(request);
            }
            Err(_) if let Some(link) = text.strip_prefix("qr ") => qr_code(&Word::new(link)),
            Err(_) => {
                return Received::Fault("the page sent a malformed message; reload it".into());
            }
        };
        self.output.push(answer.into());
        Received::Activity
    }
}

/// The link, and rows of modules with `#` for dark.
fn qr_code(link: &str) -> String {
    let row = |modules: &[Color]| modules.iter().map(|module| module.select('#', ' ')).collect();
    let code = QrCode::with_error_correction_level(link, EcLevel::L);
    let rows: Vec<String> = code
        .map(|code| code.to_colors().chunks(code.width()).map(row).collect())
        .unwrap_or_default();
    message("Qr", (link, rows))
}

/// For a page of another release, which then has nothing more to say.
pub(super) async fn ask_to_reload(mut socket: WebSocket) {
    let _ = socket.send(message("Reload", ()).into()).await;
    Browser::new(socket).close().await;
}

impl Door for Browser {
    const ANSWERS_PINGS: bool = true;

    fn name(&self) -> &'static str {
        super::NAME
    }

    async fn receive(&mut self) -> Received {
        if let Some(request) = self.next_page.take() {
            return Received::Request(*request);
        }
        match self.socket.recv().await {
            Some(Ok(Message::Text(text)))
                if text == r#""rooms""# || text.starts_with(r#"{"enter""#) =>
            {
                self.output.push(TO_THE_FIRST_PAGE.into());
                Received::Activity
            }
            Some(Ok(Message::Text(text))) => self.read(&text),
            Some(Ok(Message::Binary(part))) => match part.split_first_chunk() {
                Some((offset, bytes)) => Received::Request(Request::Host(HostCommand::ListPart {
                    offset: u32::from_be_bytes(*offset),
                    bytes: bytes.to_vec(),
                })),
                None => Received::Fault("the page sent a malformed list".into()),
            },
            Some(Ok(Message::Ping(_) | Message::Pong(_))) => Received::Activity,
            Some(Ok(Message::Close(_))) => {
                // The answer to it goes out only with a flush.
                let _ = self.socket.flush().now_or_never();
                Received::Gone
            }
            Some(Err(_)) | None => Received::Gone,
        }
    }

    fn queue(&mut self, EncodedEvent { event, for_page, .. }: &EncodedEvent) {
        match self.download.as_mut().and_then(|download| download.add(event)) {
            Some(Step::Ask(request)) => self.next_page = Some(Box::new(request)),
            Some(Step::Done(whole)) => {
                self.download = None;
                self.output.push(whole.into());
            }
            None => {
                let json = for_page.get_or_init(|| message_for(event).into());
                self.output.extend(Utf8Bytes::try_from(json.clone()));
            }
        }
    }

    async fn flush(&mut self) -> io::Result<()> {
        for text in std::mem::take(&mut self.output) {
            self.socket.feed(Message::Text(text)).await.map_err(io::Error::other)?;
        }
        self.socket.flush().await.map_err(io::Error::other)
    }

    async fn close(mut self) {
        let handshake = async {
            let _ = self.socket.send(Message::Close(None)).await;
            while let Some(Ok(_)) = self.socket.recv().await {}
        };
        let _ = timeout(CLOSING_TIME, handshake).await;
    }
}
