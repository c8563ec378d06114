//! Answers a client's requests, up to the one that starts the game. russh refuses every kind of
//! forwarding by itself, and the rest is refused here.

use super::canvas::Window;
use russh::keys::PublicKey;
use russh::server::{Auth, ChannelOpenHandle, Msg, Response, Session, VerifiedPublicKey};
use russh::{Channel, ChannelId, Error, Pty};
use tokio::sync::oneshot;
use wordrace_protocol::{ChosenLanguages, Label};

/// All that a client has asked for.
pub(super) struct Visit {
    pub user: String,
    /// `None` for a guest.
    pub key: Option<PublicKey>,
    pub channel: Channel<Msg>,
    pub terminal: Option<Window>,
    pub command: Vec<u8>,
    /// By `WORDRACE_LOCALE` and `WORDRACE_WORDS_IN`, which stand for the terminal client's flags.
    pub asked_for: ChosenLanguages,
    /// That of her system, if she is at a terminal. A script gets English.
    pub system_locale: Option<Label>,
}

/// The first of these that is set counts.
const LOCALE_VARIABLES: [&str; 3] = ["LC_ALL", "LC_MESSAGES", "LANG"];

pub(super) struct Handler {
    user: String,
    key: Option<PublicKey>,
    channel: Option<Channel<Msg>>,
    terminal: Option<Window>,
    has_colour: bool,
    /// Even a dumb one.
    is_at_a_terminal: bool,
    asked_for: ChosenLanguages,
    locale_variables: [Label; LOCALE_VARIABLES.len()],
    /// `None` once the game has started. A connection plays once.
    start: Option<oneshot::Sender<Visit>>,
}

impl Handler {
    pub(super) fn new(start: oneshot::Sender<Visit>) -> Self {
        Self {
            user: String::new(),
            key: None,
            channel: None,
            terminal: None,
            has_colour: true,
            is_at_a_terminal: false,
            asked_for: ChosenLanguages::default(),
            locale_variables: Default::default(),
            start: Some(start),
        }
    }

    fn start(&mut self, id: ChannelId, command: &[u8], session: &mut Session) -> Result<(), Error> {
        let Some((channel, start)) = self.channel.take().zip(self.start.take()) else {
            return session.channel_failure(id);
        };
        let system_locale = self.locale_variables.iter().find(|value| !value.is_empty()).cloned();
        let visit = Visit {
            user: std::mem::take(&mut self.user),
            key: self.key.take(),
            channel,
            terminal: self.terminal.map(|window| Window { has_colour: self.has_colour, ..window }),
            command: command.to_vec(),
            asked_for: std::mem::take(&mut self.asked_for),
            system_locale: self.is_at_a_terminal.then(|| system_locale.unwrap_or_default()),
        };
        start.send(visit).map_err(|_| Error::SendError)?;
        session.channel_success(id)
    }
}

impl russh::server::Handler for Handler {
    type Error = Error;

    async fn auth_publickey(
        &mut self,
        user: &str,
        key: VerifiedPublicKey<'_>,
    ) -> Result<Auth, Error> {
        (self.user, self.key) = (user.into(), Some(key.public_key.clone()));
        Ok(Auth::Accept)
    }

    /// A client comes to this once it is out of keys. It is asked nothing.
    async fn auth_keyboard_interactive<'a>(
        &'a mut self,
        user: &str,
        _: &str,
        _: Option<Response<'a>>,
    ) -> Result<Auth, Error> {
        (self.user, self.key) = (user.into(), None);
        Ok(Auth::Accept)
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<(), Error> {
        if self.start.is_some() {
            self.channel = Some(channel);
            reply.accept().await;
        }
        Ok(())
    }

    async fn pty_request(
        &mut self,
        id: ChannelId,
        term: &str,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        _: &[(Pty, u32)],
        session: &mut Session,
    ) -> Result<(), Error> {
        self.is_at_a_terminal = true;
        // Refused a terminal, the client echoes and edits lines itself, as the dialogue needs.
        if term == "dumb" {
            return session.channel_failure(id);
        }
        self.terminal = Some(Window::new(columns, rows));
        session.channel_success(id)
    }

    async fn env_request(
        &mut self,
        id: ChannelId,
        name: &str,
        value: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        match name {
            "NO_COLOR" => self.has_colour = value.is_empty(),
            "WORDRACE_LOCALE" => self.asked_for.interface = Label::new(value),
            "WORDRACE_WORDS_IN" => self.asked_for.words = Label::new(value),
            _ if let Some(index) = LOCALE_VARIABLES.iter().position(|known| *known == name) => {
                self.locale_variables[index] = Label::new(value)
            }
            _ => return session.channel_failure(id),
        }
        session.channel_success(id)
    }

    async fn shell_request(&mut self, id: ChannelId, session: &mut Session) -> Result<(), Error> {
        self.start(id, b"", session)
    }

    async fn exec_request(
        &mut self,
        id: ChannelId,
        command: &[u8],
        session: &mut Session,
    ) -> Result<(), Error> {
        self.start(id, command, session)
    }

    async fn subsystem_request(
        &mut self,
        id: ChannelId,
        _: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(id)
    }

    async fn x11_request(
        &mut self,
        id: ChannelId,
        _: bool,
        _: &str,
        _: &str,
        _: u32,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(id)
    }
}
