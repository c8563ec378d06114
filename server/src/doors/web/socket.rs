//! One browser's WebSocket. What it carries is private to the page, which ships with the server.

use super::messages::{News, PageState, SeatInfo};
use crate::rooms::EncodedEvent;
use crate::session::{Door, Received};
use axum::extract::ws::{Message, WebSocket};
use futures_util::SinkExt;
use serde::Deserialize;
use std::{collections::VecDeque, fmt::Display, io, time::Duration};
use tokio::time::{Instant, timeout};
use wordrace_protocol::dialect::{Effect, Interpret, Profile, Report, Style, Tone};
use wordrace_protocol::extra::{self, ExtraEvent};
use wordrace_protocol::{
    Closing, Event, HostCommand, Identity, Millis, Name, Refusal, Request, RoundId, Target, Word,
};

use wordrace_ui::text::Interpreter;

const CLOSING_TIME: Duration = Duration::from_secs(2);

/// A text message from the page. A binary one is part of a word list, after its offset.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum FromPage {
    Rooms,
    Enter(Entering),
    Key {
        key: Word,
        round: RoundId,
    },
    Line {
        text: String,
        round: RoundId,
    },
    /// With the whole list's size.
    Uploaded(u32),
}

#[derive(Deserialize)]
struct Entering {
    name: String,
    identity: Identity,
    /// If there is one, the seat is resumed and `place` is not looked at.
    token: Option<String>,
    place: Place,
    watch: bool,
    /// The page's own address, for the link that invites others.
    page: Word,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Place {
    Room(String),
    Code(String),
    Create,
}

pub(super) struct Browser {
    socket: WebSocket,
    interpreter: Interpreter,
    page: Word,
    opened: Instant,
    requests: VecDeque<Request>,
    /// What has happened since the last flush, if anything has.
    news: Option<News>,
    ping_due: bool,
}

impl Browser {
    pub(super) fn new(socket: WebSocket) -> Self {
        let nobody = Profile { name: Name::fitted("", ""), identity: Identity(rand::random()) };
        Self {
            socket,
            interpreter: Interpreter::new(nobody, Style::Feed),
            page: Word::default(),
            opened: Instant::now(),
            requests: VecDeque::new(),
            news: None,
            ping_due: false,
        }
    }

    fn now(&self) -> Millis {
        self.opened.elapsed().as_millis() as Millis
    }

    fn news(&mut self) -> &mut News {
        self.news.get_or_insert_default()
    }

    fn read(&mut self, message: FromPage) {
        let effects = match message {
            FromPage::Rooms => vec![Effect::Send(Request::Rooms)],
            FromPage::Enter(entering) => vec![match self.enter(entering) {
                Ok(request) => Effect::Send(request),
                Err(complaint) => return self.news().turned_away = Some(complaint),
            }],
            FromPage::Key { key, round } => {
                vec![Effect::Send(Request::Guess { round, letter: key })]
            }
            FromPage::Line { text, round } => self.interpreter.read(&text, round),
            FromPage::Uploaded(size) => vec![self.interpreter.uploaded(size)],
        };
        self.perform(effects);
    }

    fn enter(
        &mut self,
        Entering { name, identity, token, place, watch, page }: Entering,
    ) -> Result<Request, String> {
        fn read<T: std::str::FromStr<Err: Display>>(text: &str) -> Result<T, String> {
            text.parse().map_err(|error| format!("Sorry, {error}."))
        }
        let profile = Profile { name: read(&name)?, identity };
        let request = match (token, place) {
            (Some(token), _) => Request::Resume(read(&token)?),
            (None, Place::Room(room)) => profile.enter(Target::Open(read(&room)?), watch),
            (None, Place::Code(code)) => profile.enter(Target::Code(read(&code)?), watch),
            (None, Place::Create) => profile.enter(Target::Create, watch),
        };
        (self.interpreter, self.page) = (Interpreter::new(profile, Style::Feed), page);
        Ok(request)
    }

    fn perform(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Send(request) => self.requests.push_back(request),
                Effect::Quit => self.requests.push_back(Request::Leave),
                Effect::Say(line) => self.news().lines.push(line),
                Effect::Show(report) => self.news().report = Some(report),
                Effect::Save { csv, .. } => self.news().csv = Some(csv),
                Effect::ReadList(_) => self
                    .news()
                    .lines
                    .push(Tone::Refusal.line("Choose the file under \"Your own words\".")),
                _ => {}
            }
        }
    }
}

impl Door for Browser {
    const ANSWERS_PINGS: bool = true;

    async fn receive(&mut self) -> Received {
        if let Some(request) = self.requests.pop_front() {
            return Received::Request(request);
        }
        match self.socket.recv().await {
            Some(Ok(Message::Text(text))) => match serde_json::from_str(&text) {
                Ok(message) => self.read(message),
                Err(_) => {
                    return Received::Fault("the page sent a malformed message; reload it".into());
                }
            },
            Some(Ok(Message::Binary(part))) => {
                let Some((offset, bytes)) = part.split_first_chunk() else {
                    return Received::Fault("the page sent a malformed list".into());
                };
                let part = HostCommand::ListPart {
                    offset: u32::from_be_bytes(*offset),
                    bytes: bytes.to_vec(),
                };
                self.requests.push_back(Request::Host(part));
            }
            Some(Ok(Message::Ping(_) | Message::Pong(_))) => {}
            Some(Ok(Message::Close(_)) | Err(_)) | None => return Received::Gone,
        }
        self.requests.pop_front().map_or(Received::Activity, Received::Request)
    }

    fn queue(&mut self, EncodedEvent { event, .. }: &EncodedEvent) {
        let effects = self.interpreter.hear(event, self.now());
        let is_seated = self.interpreter.follower().view().is_some();
        let news = self.news.get_or_insert_default();
        if let Some(lines) = self
            .interpreter
            .daily_result()
            .filter(|_| matches!(event, Event::Welcome(_) | Event::Extra(_)))
        {
            news.report = Some(Report { title: "Today's word", lines: lines.into() });
        }
        match event {
            Event::Welcome(welcome) => news.seat = Some(SeatInfo::new(welcome, &self.page)),
            Event::Ping => self.ping_due = true,
            Event::Extra(extra)
                if let ExtraEvent::News(extra::News::Assigned { code, key, .. }) = **extra =>
            {
                news.assigned = Some((code, key));
            }
            Event::Extra(extra)
                if let ExtraEvent::Own(own) = &**extra
                    && !own.offer.is_empty() =>
            {
                let offer: Vec<&str> = own.offer.iter().map(|word| &**word).collect();
                let advice = format!(
                    "In the chat field, type /choose and one of {}, or /choose WORD: HINT",
                    offer.join(", ")
                );
                news.lines.push(Tone::Good.line(advice));
            }
            Event::Closed(closing) => {
                news.closed = Some(closing.to_string());
                news.may_return = matches!(closing, Closing::Shutdown | Closing::Fault(_));
            }
            Event::Refused(refusal) if !is_seated => {
                news.may_return = matches!(refusal, Refusal::SeatGone | Refusal::Restarted);
                return news.turned_away = Some(refusal.to_string());
            }
            // The page has controls for these, in place of the reports.
            Event::Rooms(rooms) if !is_seated => return news.rooms = Some(rooms.clone()),
            Event::Preview(preview) => return news.preview = Some((**preview).clone()),
            _ => {}
        }
        self.perform(effects);
    }

    async fn flush(&mut self) -> io::Result<()> {
        let Some(news) = self.news.take() else { return Ok(()) };
        let state = PageState::new(self.interpreter.follower(), self.now());
        let json = serde_json::to_string(&(news, state))?;
        if std::mem::take(&mut self.ping_due) {
            self.socket.feed(Message::Ping(Default::default())).await.map_err(io::Error::other)?;
        }
        self.socket.send(Message::Text(json.into())).await.map_err(io::Error::other)
    }

    async fn close(mut self) {
        let handshake = async {
            let _ = self.socket.send(Message::Close(None)).await;
            while let Some(Ok(_)) = self.socket.recv().await {}
        };
        let _ = timeout(CLOSING_TIME, handshake).await;
    }
}
