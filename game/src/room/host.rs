//! What only a room's host may do, and the outcomes of what she has asked to be read or stored.

use super::{Audience, Output, Room};

use crate::seats::{ListPurpose, Person, Seat};
use crate::{Handled, ListOutcome, MAX_BOTS, check_list_fits, require};

use wordrace_protocol::*;
use wordrace_words::{Words, packs, playable, reading::Table};

/// Shorter clocks would let one host keep a room, and the store, busy without playing.
const MIN_CLOCK: Millis = 5_000;

impl Room {
    pub(super) fn host_command(
        &mut self,
        host: PlayerId,
        command: HostCommand,
    ) -> Result<Handled, Refusal> {
        require(self.state.is_host(host), Refusal::NotHost)?;
        self.check_lesson_allows(&command)?;
        let only_plays =
            matches!(command, HostCommand::Start | HostCommand::End | HostCommand::Results(_));
        let is_fixed = self.mode() == Mode::Challenge || self.groups.shared.ladder.is_some();
        require(only_plays || !is_fixed, Refusal::RulesAreFixed)?;
        match command {
            HostCommand::Start => {
                require(!self.is_in_match(), Refusal::MatchIsOn)?;
                require(self.seats.iter().any(Seat::is_playing), Refusal::NoPlayers)?;
                check_list_fits(self.state.rules.mode, &self.deck.words)?;
                return Ok(self.start());
            }
            HostCommand::Pause(paused) => {
                require(self.is_in_match(), Refusal::NoMatch)?;
                self.groups.ids().for_each(|id| self.play(id).close_window());
                self.state.paused = paused;
                if paused {
                    self.groups.shared.leave_round_unrated();
                }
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
                require(self.config.chat, Refusal::ChatOffOnServer)?;
                self.hosting.wants_chat = Some(chat);
                self.groups.shared.unquote(|_| !chat);
            }
            HostCommand::Kick(name) => self.kick(host, &name)?,
            HostCommand::Approve(name) => self.approve(name)?,
            HostCommand::Rename { player, name } => self.rename(host, &player, &name)?,
            HostCommand::Set { rule, value } => self.set(&rule, &value)?,
            HostCommand::ShuffleTeams => {
                self.teams.check_open(self.is_in_match())?;
                self.teams.shuffle(&mut self.seats, &mut self.rng, &mut self.out);
                self.scoreboard.mark_stale();
            }
            HostCommand::AddBot(level) => {
                require(self.bots.len() < MAX_BOTS, Refusal::TooManyBots)?;
                self.add_bot(level);
            }
            HostCommand::RemoveBots => self.remove_bots(),
            HostCommand::NextWord(word) => self.choose_word(host, &word)?,
            HostCommand::ListPart { offset, bytes } => self.upload.add_part(offset, &bytes)?,
            HostCommand::ReadList { options, play } => {
                self.out.push(Output::ReadList(self.upload.start_reading(host, options, play)?));
                return Ok(Handled::Later);
            }
            HostCommand::ShowList => self.show_list(host)?,
            HostCommand::Assign { due, zone } => {
                require(self.config.keeps_marks, Refusal::HomeworkNeedsServer)?;
                check_list_fits(Mode::Lesson, &self.deck.words)?;
                self.hosting.begin_homework()?;
                self.classroom.awaits_homework = Some(host);
                self.out.push(Output::Assign { draft: self.draft(), due, zone });
                return Ok(Handled::Later);
            }
            HostCommand::Results(page) => {
                self.out.tell(host, Event::Results(self.results.page(page)?))
            }
        }
        Ok(Handled::Now)
    }

    /// Ends each round that is being played, each break, and each wait for a word.
    fn skip(&mut self) {
        for id in self.groups.ids() {
            match self.groups[id].phase {
                Phase::Playing => self.end_round(id, Ending::Skipped, false),
                _ if self.groups[id].wait.is_some() => self.groups[id].wait = None,
                _ => self.play(id).run_timer_out(),
            }
        }
    }

    fn kick(&mut self, host: PlayerId, name: &Name) -> Result<(), Refusal> {
        let seat = self.seats.called(name)?;
        let player = seat.id();
        require(player != host, Refusal::KickingOneself)?;
        // Somebody who is put out can come back under any name, from the address that all share.
        self.classroom.screens_newcomers |= seat.person.is_some();
        self.presence.ban(seat);
        self.seats.person_mut(player).into_iter().for_each(|person| person.was_kicked = true);
        self.results.strike(player, &self.groups.shared);
        self.results.publish(&mut self.groups, &self.seats, &mut self.out);
        self.out.push(Output::Close(player, Closing::Kicked));
        self.set_status(player, Status::Left, Some(Notice::Kicked));
        if self.bots.remove(player) {
            self.forget_if_blank(player);
        }
        Ok(())
    }

    /// For somebody who was kicked, it lets them come back to their seat.
    fn approve(&mut self, name: Option<Name>) -> Result<(), Refusal> {
        let folded = name.as_ref().map(Name::folded);
        let has_left =
            |seat: &&Seat| seat.status() == Status::Left && Some(seat.name().folded()) == folded;
        let unbanned = self.seats.iter().find(has_left).filter(|seat| self.presence.unban(seat));
        if let Some(person) = unbanned.map(Seat::id).and_then(|id| self.seats.person_mut(id)) {
            person.was_kicked = false;
            self.scoreboard.mark_stale();
            return Ok(());
        }
        let named = name.map(|name| self.seats.called(&name).map(Seat::id)).transpose()?;
        let players = self.seats.ids(|seat| {
            seat.awaits_approval()
                && seat.is_connected()
                && named.is_none_or(|named| named == seat.id())
        });
        require(!players.is_empty(), Refusal::NobodyIsWaiting)?;
        players.into_iter().for_each(|player| self.let_in(player));
        Ok(())
    }

    fn rename(&mut self, host: PlayerId, old: &Name, new: &Name) -> Result<(), Refusal> {
        let player = self.seats.called(old)?.id();
        require(player != host, Refusal::RenamingOneself)?;
        self.seats.rename(player, new);
        if let Some(seat) = self.seats.get(player)
            && let Some((identity, lesson)) = seat.identity().zip(self.classroom.edition)
        {
            self.out.push(Output::RenamePupil(lesson.id, identity, seat.name().clone()));
        }
        self.scoreboard.mark_stale();
        self.out.view_changed(player);
        Ok(())
    }

    fn set(&mut self, name: &Label, value: &str) -> Result<(), Refusal> {
        require(!self.is_in_match(), Refusal::RulesBetweenMatches)?;
        if ["pack", "words"].iter().any(|known| known.eq_ignore_ascii_case(name)) {
            let words = match &self.config.preset.words {
                servers_own if *servers_own.label == *value => servers_own.clone(),
                _ => packs::named(value).map_err(Refusal::UnknownPack)?.words(),
            };
            self.use_words(words, false);
        } else {
            let rule: Rule = name.parse().map_err(|_| Refusal::UnknownRule(name.clone()))?;
            let is_short = parse_duration(value).is_ok_and(|time| (1..MIN_CLOCK).contains(&time));
            require(rule.expects() != Invalid::Clock || !is_short, Refusal::BadValue(rule))?;
            let was_lesson = self.keeps_marks_in(self.state.rules.mode);
            self.state.rules.set(rule, value).map_err(|_| Refusal::BadValue(rule))?;
            // A lesson's results are marks, and another mode would give them to any host.
            if was_lesson && !self.keeps_marks_in(self.state.rules.mode) {
                self.results.discard_pages();
            }
        }
        self.scoreboard.mark_stale();
        Ok(())
    }

    pub(super) fn use_words(&mut self, words: Words, from_host: bool) {
        self.state.name_words(&words);
        self.deck.change_words(words);
        self.note_changed_exercises();
        (self.hosting.chose_words, self.hosting.has_own_list) = (true, from_host);
    }

    fn choose_word(&mut self, host: PlayerId, word: &str) -> Result<(), Refusal> {
        require(self.state.mode().whole_list.is_none(), Refusal::PlaysOnlyItsList)?;
        let word = playable(word).map_err(Refusal::Unplayable)?;
        self.hosting.next_word = Some((Word::new(&word), host));
        if let Some(about) = self.state.host.as_ref().map(|host| host.name.clone()) {
            self.out.send(Audience::All, Event::Notice { about, notice: Notice::ChoseNextWord });
        }
        Ok(())
    }

    pub(super) fn list_read(&mut self, outcome: ListOutcome) {
        if let Some(asker) = self.upload.end_reading() {
            let answer = self.take_list(asker, outcome);
            self.out.answer(asker, answer.map(|()| Handled::Now));
        }
    }

    fn take_list(
        &mut self,
        host: PlayerId,
        ListOutcome { reading, table, purpose }: ListOutcome,
    ) -> Result<(), Refusal> {
        require(self.state.is_host(host), Refusal::NotHost)?;
        match purpose {
            ListPurpose::Preview => self.out.tell(host, Event::ListRows(Box::new(table.start()))),
            ListPurpose::Edit => self.send_table(host, table),
            ListPurpose::Play => {}
        }
        let reading = reading.map_err(|error| Refusal::Unreadable(Box::new(error)))?;
        if purpose == ListPurpose::Play {
            let is_free = !self.is_in_match() && self.classroom.is_starting.is_none();
            require(is_free, Refusal::RulesBetweenMatches)?;
            self.use_words(reading.into_words(Label::default()), true);
        } else {
            self.out.tell(host, Event::Preview(Box::new(reading.preview())));
        }
        Ok(())
    }

    /// One that she sent herself, or a lesson's that came with the room.
    fn show_list(&mut self, host: PlayerId) -> Result<(), Refusal> {
        require(!self.is_in_match(), Refusal::RulesBetweenMatches)?;
        if self.hosting.has_own_list {
            require(self.upload.size() > 0, Refusal::ListIsNotHers)?;
        } else {
            require(self.state.mode().has_teacher, Refusal::ListIsNotHers)?;
            check_list_fits(Mode::Lesson, &self.deck.words)?;
        }
        self.send_table(host, Table::of(&self.deck.words));
        Ok(())
    }

    fn send_table(&mut self, host: PlayerId, table: Table) {
        for part in table.into_parts() {
            self.out.tell(host, Event::ListTable(Box::new(part)));
        }
    }

    pub(super) fn host_person(&self) -> Option<&Person> {
        self.seats.get(self.state.host_id()?)?.person.as_ref()
    }
}
