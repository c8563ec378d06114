//! What only a room's host may do.

use super::countdown::Countdown;
use super::seats::Seat;
use super::{Audience, Handled, ListJob, Output, Room};
use crate::bots::MAX_BOTS;
use crate::words::reading::{Choices, Reading, Unreadable};
use crate::words::{Deck, Language, Words, packs, playable};
use std::sync::Arc;
use wordrace_protocol::{
    Ending, Event, HostCommand, Label, ListOptions, MAX_LIST_BYTES, Name, Notice, Phase, PlayerId,
    Refusal, Setting, Status, Word,
};

#[derive(Default)]
pub(super) struct Hosting {
    pub next_word: Option<(Word, PlayerId)>,
    /// Whether the host has replaced the words that the room opened with.
    pub chose_words: bool,
    pub has_own_list: bool,
    upload: Arc<Vec<u8>>,
    is_reading: bool,
    /// Whose connection waits for the list that is being read.
    pub awaits_list: Option<PlayerId>,
}

impl Hosting {
    /// So that a new host cannot preview the last one's list.
    pub(super) fn discard_upload(&mut self) {
        self.upload = Arc::default();
    }

    fn add_part(&mut self, offset: u32, part: &[u8]) -> Result<(), Refusal> {
        if offset == 0 {
            self.discard_upload();
        }
        require(offset as usize == self.upload.len(), LOST_PART)?;
        if self.upload.len() + part.len() > MAX_LIST_BYTES {
            return Err(Refusal::because(format!(
                "That list is too large: at most {} KiB fit.",
                MAX_LIST_BYTES / 1024
            )));
        }
        Arc::make_mut(&mut self.upload).extend(part);
        Ok(())
    }
}

const LOST_PART: &str = "Part of the list did not arrive. Send it again.";

fn require(condition: bool, otherwise: &str) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(Refusal::because(otherwise)) }
}

impl Room {
    pub(super) fn is_host(&self, player: PlayerId) -> bool {
        self.info.host.as_ref().is_some_and(|host| host.id == player)
    }

    pub(super) fn host_command(
        &mut self,
        host: PlayerId,
        command: HostCommand,
    ) -> Result<Handled, Refusal> {
        if !self.is_host(host) {
            return Err(Refusal::NotHost);
        }
        match command {
            HostCommand::Start => {
                require(!self.is_in_match(), "A match is already being played.")?;
                require(self.seats.iter().any(Seat::is_playing), "There is no player yet.")?;
                self.wait = Some(Countdown::new(0));
            }
            HostCommand::Pause(paused) => {
                require(self.is_in_match(), "No match is being played.")?;
                self.close_window();
                self.info.paused = paused;
            }
            HostCommand::Skip if self.phase == Phase::Break => self.wait = Some(Countdown::new(0)),
            HostCommand::Skip | HostCommand::End => {
                self.playing_round().ok_or(Refusal::NoRound)?;
                self.end_round(Ending::Skipped, command == HostCommand::End);
            }
            HostCommand::Lock(locked) => self.info.locked = locked,
            HostCommand::Chat(chat) => {
                require(self.config.chat, "The operator has turned chat off on this server.")?;
                self.info.chat = chat;
            }
            HostCommand::Kick(name) => self.kick_by_name(host, &name)?,
            HostCommand::Set(setting) => self.change(&setting)?,
            HostCommand::AddBot(level) => {
                require(self.bots.len() < MAX_BOTS, "The room has all the bots that it can take.")?;
                self.add_bot(level);
            }
            HostCommand::RemoveBots => self.remove_bots(),
            HostCommand::NextWord(word) => self.choose_word(host, &word)?,
            HostCommand::ListPart { offset, bytes } => self.hosting.add_part(offset, &bytes)?,
            HostCommand::PreviewList(options) => return self.read_list(host, options, false),
            HostCommand::UseList(options) => return self.read_list(host, options, true),
            HostCommand::Results(page) => {
                self.send(Audience::One(host), Event::Results(self.results.page(page)?))
            }
        }
        Ok(Handled::Now)
    }

    pub(super) fn list_read(&mut self, job: ListJob, reading: Result<Reading, Unreadable>) {
        self.hosting.is_reading = false;
        let Some(host) = self.hosting.awaits_list.take() else { return };
        let reading =
            reading.map_err(|error| Refusal::because(format!("The list cannot be used: {error}.")));
        let outcome = reading.and_then(|reading| {
            if !self.is_host(host) {
                return Err(Refusal::NotHost);
            }
            if job.adopt {
                self.require_no_match()?;
                let label = format!("the host's list of {}", reading.list.len()).into();
                self.use_words(
                    Words { list: Arc::new(reading.list), language: reading.language, label },
                    true,
                );
            } else {
                self.send(Audience::One(host), Event::Preview(Box::new(reading.preview())));
            }
            Ok(Handled::Now)
        });
        self.answer(host, outcome);
    }

    fn is_in_match(&self) -> bool {
        matches!(self.phase, Phase::Playing | Phase::Break)
    }

    fn require_no_match(&self) -> Result<(), Refusal> {
        require(!self.is_in_match(), "Rules and words change between matches. /end ends this one.")
    }

    fn kick_by_name(&mut self, host: PlayerId, name: &Name) -> Result<(), Refusal> {
        let wanted = name.folded();
        let seat = self
            .seats
            .iter()
            .find(|seat| seat.status() != Status::Left && seat.name().folded() == wanted);
        let player =
            seat.ok_or_else(|| Refusal::because(format!("Nobody here is called {name}.")))?.id();
        require(player != host, "To leave the room yourself, quit.")?;
        self.kick(player);
        Ok(())
    }

    fn change(&mut self, setting: &Setting) -> Result<(), Refusal> {
        self.require_no_match()?;
        if let Setting::Pack(name) = setting {
            self.use_words(self.pack(name)?, false);
        }
        self.standings.mark_stale();
        self.info
            .settings
            .change(setting)
            .map_err(|error| Refusal::because(format!("That rule: {error}.")))
    }

    fn pack(&self, name: &Label) -> Result<Words, Refusal> {
        match &self.config.rules.words {
            servers_own if servers_own.label == *name => Ok(servers_own.clone()),
            _ => packs::named(name)
                .map(packs::Pack::words)
                .map_err(|error| Refusal::because(format!("Sorry, {error}."))),
        }
    }

    fn use_words(&mut self, words: Words, from_host: bool) {
        self.info.words = words.label.clone();
        self.deck = Deck::new(words);
        (self.hosting.chose_words, self.hosting.has_own_list) = (true, from_host);
    }

    fn choose_word(&mut self, host: PlayerId, word: &str) -> Result<(), Refusal> {
        let word = playable(word)
            .map_err(|reason| Refusal::because(format!("That word cannot be played: {reason}.")))?;
        self.hosting.next_word = Some((Word::new(&word), host));
        if let Some(about) = self.info.host.as_ref().map(|host| host.name.clone()) {
            self.send(Audience::All, Event::Notice { about, notice: Notice::ChoseNextWord });
        }
        Ok(())
    }

    fn read_list(
        &mut self,
        host: PlayerId,
        options: ListOptions,
        adopt: bool,
    ) -> Result<Handled, Refusal> {
        let ListOptions { size, column, header, language } = options;
        require(
            size > 0,
            "No list has been sent, or it was empty. Send one with /list FILE or /words.",
        )?;
        require(size as usize == self.hosting.upload.len(), LOST_PART)?;
        require(!self.hosting.is_reading, "The list is still being read.")?;
        let language = language.map(|code| Language::parse(&code)).transpose();
        let language = language.map_err(|error| Refusal::because(format!("Sorry, {error}.")))?;
        let choices = Box::new(Choices { column, header, sheet: None, language, uploaded: true });
        (self.hosting.is_reading, self.hosting.awaits_list) = (true, Some(host));
        self.outputs.push(Output::ReadList(ListJob {
            bytes: self.hosting.upload.clone(),
            choices,
            adopt,
        }));
        Ok(Handled::Later)
    }
}
