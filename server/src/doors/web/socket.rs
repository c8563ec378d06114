//! One browser's WebSocket. What it carries is private to the page, which ships with the server.
//!
//! A text message is a [`Request`] in JSON, or `qr ` and a link. A binary one is part of a word list,
//! after its offset.

use super::messages::{PageMessage, RELOAD, is_worded, json, message_for};
use crate::delivery::{EncodedEvent, Encoding, Preferences, Writer};
use crate::net::{Stream, StreamReader, Wire, halves};
use crate::rooms::door_names;
use crate::session::{Door, Received};
use futures_util::{FutureExt, SinkExt, StreamExt};
use qrcode::{Color, EcLevel, QrCode};
use std::time::Duration;
use tokio::io::{AsyncWriteExt, Join};
use tokio::time::timeout;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::frame::FrameHeader;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};
use tokio_tungstenite::tungstenite::protocol::{Message, Role, WebSocketConfig};
use wordrace_protocol::{Event, Fault, HostCommand, Request, Word};
use wordrace_ui::{Catalogue, Controls, player::Download};

/// Browsers send a few dozen bytes at a time. The default is 128 KiB for each.
const BUFFER_BYTES: usize = 256;
const CLOSING_TIME: Duration = Duration::from_secs(2);

pub(super) struct Browser {
    /// It writes to a buffer, so that its pongs too leave by the outbox, and never split a frame.
    socket: WebSocketStream<Join<StreamReader, Vec<u8>>>,
    download: Option<Box<Download>>,
    next_page: Option<Box<Request>>,
}

/// `start` is what came right after the request to upgrade.
pub(super) async fn resume<W: Wire>(wire: W, start: &[u8], largest: usize) -> WebSocketStream<W> {
    let config = WebSocketConfig::default()
        .read_buffer_size(BUFFER_BYTES)
        .max_message_size(Some(largest))
        .max_frame_size(Some(largest));
    WebSocketStream::from_partially_read(wire, start.to_vec(), Role::Server, Some(config)).await
}

impl Browser {
    pub(super) async fn new(stream: Stream, start: &[u8], largest: usize) -> (Self, Writer) {
        let (reader, writer) = halves(stream);
        let socket = resume(tokio::io::join(reader, Vec::new()), start, largest).await;
        (Self { socket, download: None, next_page: None }, Box::pin(writer))
    }

    /// For a page of another release, which then has nothing more to say.
    pub(super) async fn ask_to_reload(mut self, writer: Writer) {
        self.say(RELOAD.into());
        self.close(writer).await;
    }

    fn output(&mut self) -> &mut Vec<u8> {
        self.socket.get_mut().writer_mut()
    }

    fn say(&mut self, text: String) {
        self.output().extend(text_frame(text));
    }

    fn read(&mut self, text: &str) -> Received {
        match serde_json::from_str(text) {
            Ok(request) => {
                if request == HostCommand::Results(0).into() {
                    self.download = Some(Box::new(Download::Results(Vec::new())));
                }
                Received::Request(request)
            }
            Err(_) if let Some(link) = text.strip_prefix("qr ") => {
                let link = Word::new(link);
                self.say(json(&PageMessage::Qr(&link, qr_rows(&link))));
                Received::Text(link.len())
            }
            Err(error) => Received::Fault(Fault::Malformed(error.to_string().into())),
        }
    }
}

/// With `#` for a dark module.
pub(super) fn qr_rows(link: &str) -> Vec<String> {
    let row = |modules: &[Color]| modules.iter().map(|module| module.select('#', ' ')).collect();
    let code = QrCode::with_error_correction_level(link, EcLevel::L);
    code.map(|code| code.to_colors().chunks(code.width()).map(row).collect()).unwrap_or_default()
}

fn text_frame(text: String) -> Vec<u8> {
    let header = FrameHeader { opcode: OpCode::Data(Data::Text), ..FrameHeader::default() };
    let length = text.len() as u64;
    let mut bytes = Vec::with_capacity(header.len(length) + text.len());
    // A vector takes every write.
    let _ = header.format(length, &mut bytes);
    bytes.extend_from_slice(text.as_bytes());
    bytes
}

impl Door for Browser {
    const ANSWERS_PINGS: bool = true;
    const ENCODING: Encoding = |encoded| {
        let (event, t) = (&encoded.event, Catalogue::default());
        let is_for_all = !is_worded(event) && !matches!(event, Event::Results(_));
        is_for_all.then(|| &**encoded.for_page.get_or_init(|| text_frame(message_for(event, t))))
    };

    fn name(&self) -> &'static str {
        door_names::WEB
    }

    async fn receive(&mut self) -> Received {
        if let Some(request) = self.next_page.take() {
            return Received::Request(*request);
        }
        match self.socket.next().await {
            Some(Ok(Message::Text(text))) => self.read(&text),
            Some(Ok(Message::Binary(part))) => match part.split_first_chunk() {
                Some((offset, bytes)) => Received::Request(Request::Host(HostCommand::ListPart {
                    offset: u32::from_be_bytes(*offset),
                    bytes: bytes.to_vec(),
                })),
                None => Received::Fault(Fault::Malformed(Default::default())),
            },
            Some(Ok(
                Message::Ping(_) | Message::Pong(_) | Message::Frame(_) | Message::Close(_),
            )) => {
                // It puts the answer in the buffer. After a close, the next read ends the session.
                let _ = self.socket.flush().now_or_never();
                Received::Activity
            }
            Some(Err(_)) | None => Received::Gone,
        }
    }

    fn hear(&mut self, encoded: &EncodedEvent, preferences: Preferences) {
        let t = Catalogue { locale: preferences.locale, controls: Controls::Buttons };
        // A browser gets a match's results whole, and made by the same code as a terminal's.
        match self.download.as_mut().and_then(|download| download.add(&encoded.event)) {
            Some(Some(request)) => self.next_page = Some(Box::new(request)),
            Some(None) if let Some(whole) = self.download.take() => {
                self.say(json(&PageMessage::Spreadsheet(whole.csv(t))))
            }
            _ => self.say(message_for(&encoded.event, t)),
        }
    }

    fn take_output(&mut self) -> Vec<u8> {
        std::mem::take(self.output())
    }

    async fn close(mut self, mut writer: Writer) {
        let handshake = async {
            let _ = self.socket.send(Message::Close(None)).await;
            writer.write_all(&self.take_output()).await?;
            writer.flush().await?;
            while let Some(Ok(_)) = self.socket.next().await {}
            std::io::Result::Ok(())
        };
        let _ = timeout(CLOSING_TIME, handshake).await;
    }
}
