//! What only a room's host may do.

use super::countdown::Countdown;
use super::seats::Seat;
use super::{Audience, Handled, Room, Settings, require};
use crate::bots::MAX_BOTS;
use crate::words::{Deck, Words, packs, playable};
use serde::{Deserialize, Serialize};
use wordrace_protocol::{
    Ending, Event, HostCommand, Label, Name, Notice, Phase, PlayerId, Refusal, Setting, Status,
    Word,
};

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Hosting {
    pub next_word: Option<(Word, PlayerId)>,
    /// Whether the host has replaced the words that the room opened with.
    pub chose_words: bool,
    pub has_own_list: bool,
    pub homework_set: u32,
    pub is_storing_homework: bool,
    /// `None` leaves it to the mode.
    pub wants_chat: Option<bool>,
}

impl Room {
    pub(super) fn is_host(&self, player: PlayerId) -> bool {
        self.state.host.as_ref().is_some_and(|host| host.id == player)
    }

    pub(super) fn require_host(&self, player: PlayerId) -> Result<(), Refusal> {
        if self.is_host(player) { Ok(()) } else { Err(Refusal::NotHost) }
    }

    pub(super) fn host_command(
        &mut self,
        host: PlayerId,
        command: HostCommand,
    ) -> Result<Handled, Refusal> {
        self.require_host(host)?;
        match command {
            HostCommand::Start => {
                require(!self.is_in_match(), "A match is already being played.")?;
                require(self.seats.iter().any(Seat::is_playing), "There is no player yet.")?;
                if let Some(reason) = self.state.settings.mode.objection_to(&self.deck.words) {
                    return Err(Refusal::because(format!(
                        "Sorry, {reason}. Give yours with /list FILE."
                    )));
                }
                self.next_match = Some(Countdown::new(0));
            }
            HostCommand::Pause(paused) => {
                require(self.is_in_match(), "No match is being played.")?;
                self.groups.ids().for_each(|id| self.close_window(id));
                self.state.paused = paused;
            }
            HostCommand::Skip | HostCommand::End if !self.is_in_match() => {
                return Err(Refusal::NoRound);
            }
            HostCommand::Skip => self.skip(),
            HostCommand::End => self.end_match(),
            HostCommand::Lock(locked) => {
                self.state.locked = locked;
                self.classroom.screens_newcomers &= locked;
            }
            HostCommand::Chat(chat) => {
                require(self.config.chat, "The operator has turned chat off on this server.")?;
                self.hosting.wants_chat = Some(chat);
            }
            HostCommand::Kick(name) => self.kick_by_name(host, &name)?,
            HostCommand::Set(setting) => self.change(&setting)?,
            HostCommand::AddBot(level) => {
                require(self.bots.len() < MAX_BOTS, "The room has all the bots that it can take.")?;
                self.add_bot(level);
            }
            HostCommand::RemoveBots => self.remove_bots(),
            HostCommand::NextWord(word) => self.choose_word(host, &word)?,
            HostCommand::ListPart { offset, bytes } => self.upload.add_part(offset, &bytes)?,
            HostCommand::PreviewList(options) => return self.read_list(host, options, false),
            HostCommand::UseList(options) => return self.read_list(host, options, true),
            HostCommand::Results(page) => {
                self.send(Audience::One(host), Event::Results(self.results.page(page)?))
            }
        }
        Ok(Handled::Now)
    }

    pub(super) fn require_no_match(&self) -> Result<(), Refusal> {
        require(!self.is_in_match(), "Rules and words change between matches. /end ends this one.")
    }

    pub(super) fn player_called(&self, name: &Name) -> Result<PlayerId, Refusal> {
        let wanted = name.folded();
        let seat = self
            .seats
            .iter()
            .find(|seat| seat.status != Status::Left && seat.name().folded() == wanted);
        seat.map(Seat::id).ok_or_else(|| Refusal::because(format!("Nobody here is called {name}.")))
    }

    fn kick_by_name(&mut self, host: PlayerId, name: &Name) -> Result<(), Refusal> {
        let player = self.player_called(name)?;
        require(player != host, "To leave the room yourself, quit.")?;
        // Somebody who is put out can come back under any name, from the address that all share.
        self.classroom.screens_newcomers |=
            self.seats.get(player).is_some_and(|seat| seat.person.is_some());
        self.kick(player);
        Ok(())
    }

    pub(super) fn set_rule(
        &mut self,
        host: PlayerId,
        name: &str,
        value: &str,
    ) -> Result<(), Refusal> {
        self.require_host(host)?;
        match &*name.to_lowercase() {
            "pack" | "words" => self.change(&Setting::Pack(Label::new(value))),
            name => self.change_settings(name, |settings| settings.set(name, value)),
        }
    }

    fn change(&mut self, setting: &Setting) -> Result<(), Refusal> {
        self.change_settings("that rule", |settings| settings.change(setting))?;
        if let Setting::Pack(name) = setting {
            self.use_words(self.pack(name)?, false);
        }
        Ok(())
    }

    fn change_settings(
        &mut self,
        rule: &str,
        change: impl FnOnce(&mut Settings) -> Result<(), String>,
    ) -> Result<(), Refusal> {
        self.require_no_match()?;
        let was_lesson = self.keeps_marks_in(self.state.settings.mode);
        change(&mut self.state.settings)
            .map_err(|error| Refusal::because(format!("Cannot set {rule}: {error}.")))?;
        // A lesson's results are marks, and another mode would give them to any host.
        if was_lesson && !self.keeps_marks_in(self.state.settings.mode) {
            self.results.start_match();
        }
        self.standings.mark_stale();
        Ok(())
    }

    /// Ends each round that is being played, each break, and each wait for a word.
    fn skip(&mut self) {
        for id in self.groups.ids() {
            match self.groups[id].phase {
                Phase::Playing => self.end_round(id, Ending::Skipped, false),
                _ if self.groups[id].wait.is_some() => self.groups[id].wait = None,
                _ => self.run_timer_out(id),
            }
        }
    }

    fn pack(&self, name: &Label) -> Result<Words, Refusal> {
        match &self.config.rules.words {
            servers_own if servers_own.label == *name => Ok(servers_own.clone()),
            _ => packs::named(name)
                .map(packs::Pack::words)
                .map_err(|error| Refusal::because(format!("Sorry, {error}."))),
        }
    }

    pub(super) fn use_words(&mut self, words: Words, from_host: bool) {
        (self.state.words, self.state.word_count) = (words.label.clone(), words.list.len() as u32);
        self.deck = Deck::new(words);
        (self.hosting.chose_words, self.hosting.has_own_list) = (true, from_host);
    }

    fn choose_word(&mut self, host: PlayerId, word: &str) -> Result<(), Refusal> {
        require(
            self.state.settings.mode.about().whole_list.is_none(),
            "This game plays its list, and no other word.",
        )?;
        let word = playable(word)
            .map_err(|reason| Refusal::because(format!("That word cannot be played: {reason}.")))?;
        self.hosting.next_word = Some((Word::new(&word), host));
        if let Some(about) = self.state.host.as_ref().map(|host| host.name.clone()) {
            self.send(Audience::All, Event::Notice { about, notice: Notice::ChoseNextWord });
        }
        Ok(())
    }
}
