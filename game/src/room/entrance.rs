//! Coming, dropping out, coming back and leaving.

use super::{Arrival, Audience, Output, Room};
use crate::bots::Bot;
use crate::scores::SMALL_ROOM;
use crate::seats::{Person, Seat, Teams};
use crate::{IdentityHash, Prepared, require};
use wordrace_protocol::{Closing, Ending, Event, Level, Names, News, Notice, PlayerId, Refusal};
use wordrace_protocol::{Status, Token, Understood};
use wordrace_words::{Language, packs};

impl Room {
    pub(super) fn enter(&mut self, mut arrival: Arrival) {
        let is_new = self.seats.iter().all(|seat| seat.person.is_none());
        if let Some(prepared) = arrival.prepared.take().filter(|_| is_new) {
            self.prepare(*prepared);
        } else if is_new && self.words_follow_player() {
            self.take_up_language(arrival.languages.words);
        }
        let (role, recent) =
            (std::mem::take(&mut arrival.role), std::mem::take(&mut arrival.recent_words));
        let admitted =
            self.classroom.check_role(&role, &self.state).and_then(|()| self.admit(arrival));
        if let Ok(player) = admitted {
            self.deck.recent.add(recent.iter().map(|word| &**word));
            self.give_role(player, role);
        }
        self.welcome(admitted);
    }

    /// Not in one of the server's own open rooms, each of which is for one language.
    pub(super) fn words_follow_player(&self) -> bool {
        self.config.preset.words_follow_player && !(self.state.is_open() && self.config.is_standing)
    }

    fn take_up_language(&mut self, language: &Language) {
        if let Some(words) = packs::for_language(language).map(packs::Pack::words) {
            self.state.name_words(&words);
            self.deck.change_words(words);
        }
    }

    /// This becomes the room of that one match, in place of what the preset says.
    fn prepare(&mut self, prepared: Prepared) {
        self.remove_bots();
        self.use_words(prepared.words.clone(), false);
        (self.state.rules, self.state.word_count) = (prepared.rules, prepared.length);
        (self.classroom.edition, self.classroom.classwork) =
            (prepared.edition, prepared.classwork.clone());
        if !self.state.is_hosted() {
            (self.matches.prepared, self.matches.is_prepared) = (Some(prepared), true);
        }
    }

    pub(super) fn resume(&mut self, token: Token, understood: Understood) {
        let hash = Some(IdentityHash::of_token(token));
        let holder = self.seats.iter_mut().find_map(|seat| {
            seat.person.as_mut().filter(|person| person.token_hash == hash)?.token = Some(token);
            Some(seat.id())
        });
        let holder = holder.ok_or(Refusal::SeatGone);
        let admitted =
            holder.and_then(|player| self.readmit(player, |person| person.understood = understood));
        self.welcome(admitted);
    }

    fn admit(&mut self, arrival: Arrival) -> Result<PlayerId, Refusal> {
        let Arrival {
            name, identity, source, token, watch, takes_over, understood, languages, ..
        } = arrival;
        let (token, token_hash) = (Some(token), Some(IdentityHash::of_token(token)));
        // In a lesson a second seat would be a second try, or make a pupil of the teacher.
        let takes_over = takes_over || self.is_taught();
        let is_free = |seat: &&Seat| {
            seat.identity() == Some(identity) && (takes_over || !seat.is_connected())
        };
        // A second tab leaves a second seat. Of those that were played, the poorer: a debt stays.
        let preference = |seat: &&Seat| {
            (
                !self.state.is_host(seat.id()),
                seat.was_kicked(),
                !seat.has_moved,
                seat.standing().reward,
            )
        };
        if let Some(player) = self.seats.iter().filter(is_free).min_by_key(preference).map(Seat::id)
        {
            let teaches = self.is_taught() && self.state.is_host(player) && self.is_in_match();
            return self.readmit(player, |person| {
                (person.token, person.token_hash) = (token, token_hash);
                person.watches = if teaches { person.watches } else { watch };
                person.understood = understood;
            });
        }
        require(!self.presence.is_banned(identity), Refusal::Banned)?;
        require(!self.state.locked, Refusal::Locked)?;
        self.make_room()?;
        self.seats.bound_the_departed(self.config.max_people);
        let generates = self.state.rules.names == Names::Generated && self.state.host.is_some();
        let shown = if generates {
            self.seats.generate_name(languages.interface, &mut self.rng)
        } else {
            name.clone()
        };
        let person = Person {
            identity,
            source,
            joined_at: self.now,
            token,
            token_hash,
            own_name: name,
            watches: watch,
            held_until: 0,
            understood,
            awaits_approval: self.classroom.needs_approval(&self.state),
            grace: Default::default(),
            was_kicked: false,
            plays_since: self.now,
        };
        let status =
            if watch || person.awaits_approval { Status::Watching } else { Status::Playing };
        let player = self.seats.add(&shown, status, Some(person));
        self.set_status(
            player,
            status,
            Some(if watch { Notice::Watching } else { Notice::Joined }),
        );
        Ok(player)
    }

    /// `update` takes in what the new connection has given, unless it is refused.
    fn readmit(
        &mut self,
        player: PlayerId,
        update: impl FnOnce(&mut Person),
    ) -> Result<PlayerId, Refusal> {
        let seat = self.seats.get(player).ok_or(Refusal::SeatGone)?;
        if seat.status() == Status::Left {
            require(
                seat.identity().is_none_or(|identity| !self.presence.is_banned(identity)),
                Refusal::Banned,
            )?;
            self.make_room()?;
        }
        let seat = self.seats.get_mut(player).ok_or(Refusal::SeatGone)?;
        seat.person.as_mut().map(update);
        let (status, notice) = (seat.role(), (!seat.is_connected()).then_some(Notice::Returned));
        self.set_status(player, status, notice);
        Ok(player)
    }

    /// In a full room the seat that has been held longest yields: one that never moved, or in an
    /// open room any.
    fn make_room(&mut self) -> Result<(), Refusal> {
        if self.seats.count(Seat::takes_a_place) < self.most_people() {
            return Ok(());
        }
        let yields = |seat: &&Seat| {
            let is_held = seat.status() == Status::Away && !self.state.is_host(seat.id());
            is_held && (self.state.is_open() || !seat.has_moved)
        };
        let order =
            |seat: &&Seat| (seat.has_moved, seat.person.as_ref().map(|person| person.held_until));
        let player =
            self.seats.iter().filter(yields).min_by_key(order).ok_or(Refusal::RoomFull)?.id();
        self.release_seat(player);
        Ok(())
    }

    /// It is held no longer.
    pub(super) fn release_seat(&mut self, player: PlayerId) {
        self.set_status(player, Status::Left, None);
        self.presence.release(player);
        self.forget_if_blank(player);
    }

    fn welcome(&mut self, admitted: Result<PlayerId, Refusal>) {
        let player = match admitted {
            Ok(player) => player,
            Err(refusal) => return self.out.push(Output::TurnedAway(refusal)),
        };
        if self.state.host.is_none() {
            self.pass_host_role();
        }
        // The view must hold everything that this arrival sets off, a first round included.
        self.settle();
        let Some(seat) = self.seats.get(player).cloned() else { return };
        self.out.push(Output::Seated(player));
        self.send_welcome(player);
        Teams::tell_team(&seat, &mut self.out);
        if let Some(host) = self.state.host_id().filter(|_| seat.awaits_approval()) {
            self.out.tell(host, News::Waiting { who: seat.who().clone() }.into());
            self.out.tell(player, News::AwaitsApproval.into());
        }
    }

    pub(super) fn hold_seat(&mut self, player: PlayerId) {
        let seat = self.seats.get_mut(player).filter(|seat| seat.is_connected());
        if let Some(person) = seat.and_then(|seat| seat.person.as_mut()) {
            person.held_until = self.now + self.config.hold_time;
            person.grace.start(self.now);
            self.presence.hold(player, person.held_until, self.now);
            self.set_status(player, Status::Away, Some(Notice::Dropped));
        }
    }

    pub(super) fn expire_holds(&mut self) {
        if self.presence.take_ended_graces(self.now) {
            let people = self.seats.iter_mut().filter_map(|seat| seat.person.as_mut());
            people.for_each(|person| person.grace.end_if_due(self.now));
        }
        while let Some((until, player)) = self.presence.take_expired(self.now) {
            let seat = self.seats.get(player).filter(|seat| seat.status() == Status::Away);
            let held_until = seat.and_then(|seat| Some(seat.person.as_ref()?.held_until));
            // A host who did not quit keeps the seat for as long as the room lasts.
            if held_until == Some(until) && !self.state.is_host(player) {
                self.set_status(player, Status::Left, None);
            }
        }
        if self.presence.take_abandonment(self.time_kept_empty(), self.now) {
            self.out.push(Output::Shut);
        }
    }

    pub(super) fn leave(&mut self, player: PlayerId) {
        let Some(group) = self.seats.get(player).map(|seat| seat.group) else { return };
        let may_reveal = !self.matches.is_prepared;
        let closing = self.play(group).farewell_to(player, may_reveal);
        let ends_round = matches!(closing, Closing::LeftAndRevealed(_));
        self.out.push(Output::Close(player, closing));
        self.set_status(player, Status::Left, Some(Notice::Quit));
        if ends_round {
            self.end_round(group, Ending::Abandoned, false);
        }
        self.after_leaving(player);
    }

    pub(super) fn after_leaving(&mut self, player: PlayerId) {
        // A pupil must not come by the answers. The teacher's seat waits for her.
        if self.state.is_host(player) && !self.is_taught() {
            self.pass_host_role();
        }
        self.forget_if_blank(player);
        if !self.config.is_standing && !self.seats.iter().any(Seat::takes_a_place) {
            self.out.push(Output::Shut);
        }
    }

    /// To whoever has been here longest, a connected player before anybody else.
    fn pass_host_role(&mut self) {
        if self.state.is_open() || self.matches.is_prepared {
            return;
        }
        let people = self.seats.iter().filter(|seat| seat.takes_a_place());
        let heir = people
            .min_by_key(|seat| (seat.awaits_approval(), !seat.is_connected(), seat.watches()));
        self.state.host = heir.map(|seat| seat.who().clone());
        self.upload.discard();
        self.classroom.change_teacher();
        if let Some(host) = heir.filter(|seat| seat.awaits_approval()).map(Seat::id) {
            self.let_in(host);
        }
    }

    pub(super) fn let_in(&mut self, player: PlayerId) {
        let Some(person) = self.seats.person_mut(player) else { return };
        person.awaits_approval = false;
        let notice = if person.watches { Notice::Watching } else { Notice::Joined };
        self.take_up_role(player, Some(notice));
    }

    /// A spectator becomes a player. A teacher cannot, while her lesson is on.
    pub(super) fn take_seat(&mut self, player: PlayerId) -> Result<(), Refusal> {
        let teaches = self.state.is_host(player) && self.state.mode().has_teacher;
        require(!(teaches && self.is_in_match()), Refusal::MatchIsOn)?;
        require(self.classroom.classwork.is_none(), Refusal::SetAtTheDesk)?;
        let person = self.seats.person_mut(player).ok_or(Refusal::NotSeated)?;
        require(!person.awaits_approval, Refusal::NotLetIn)?;
        if std::mem::take(&mut person.watches) {
            self.take_up_role(player, Some(Notice::Joined));
        }
        Ok(())
    }

    /// After a change in whether a person watches.
    pub(super) fn take_up_role(&mut self, player: PlayerId, notice: Option<Notice>) {
        if let Some(seat) = self.seats.get(player).filter(|seat| seat.is_connected()) {
            self.set_status(player, seat.role(), notice);
            self.out.view_changed(player);
        }
    }

    pub(super) fn add_bot(&mut self, level: Level) {
        self.seats.bound_the_departed(self.config.max_people);
        self.groups.shared.leave_round_unrated();
        let bot = Bot::new(level, &mut self.rng);
        let player = self.seats.add(&Bot::name(self.bots.len()), Status::Bot, None);
        self.bots.0.push((player, bot));
        self.set_status(player, Status::Bot, Some(Notice::Joined));
    }

    pub(super) fn remove_bots(&mut self) {
        self.remove_bots_beyond(0);
    }

    pub(super) fn remove_bots_beyond(&mut self, kept: usize) {
        for (bot, _) in self.bots.0.split_off(kept.min(self.bots.len())) {
            self.set_status(bot, Status::Left, Some(Notice::Quit));
            self.forget_if_blank(bot);
        }
    }

    pub(super) fn set_status(&mut self, player: PlayerId, status: Status, notice: Option<Notice>) {
        let Some(seat) = self.seats.get_mut(player) else { return };
        let begins_to_play = status == Status::Playing && !seat.takes_part();
        if let Some(person) = seat.person.as_mut().filter(|_| begins_to_play) {
            person.plays_since = self.now;
        }
        seat.card.standing.status = status;
        if let Some(person) = seat.person.as_mut().filter(|_| status != Status::Away) {
            person.grace.end(self.now);
        }
        if !seat.is_connected() {
            self.upload.stop_awaiting(player);
        }
        self.scoreboard.mark_stale();
        // Nobody but the host sees a name that has not been let in.
        let Some(notice) = notice.filter(|_| !seat.awaits_approval()) else { return };
        let about = seat.name().clone();
        // In a large room these would grow with the square of its size.
        if self.seats.count(Seat::takes_a_place) <= SMALL_ROOM
            && self.allowances.take_notice(self.now)
        {
            self.out.send(Audience::All, Event::Notice { about, notice });
        }
    }

    /// A seat is kept for its reward, tries and cooldown. One that has none only blocks a name.
    pub(super) fn forget_if_blank(&mut self, player: PlayerId) {
        let round = self.groups[self.seats.group_of(player)].round.as_ref();
        let is_judged = round.is_none_or(|round| round.pending(player).is_none());
        // A pupil earns nothing, and has her place in the list to come back to.
        let keeps_work = self.state.mode().has_teacher && self.is_in_match();
        let is_needed = self.state.is_host(player)
            || self.seats.get(player).is_some_and(|seat| !seat.study.unstored.is_empty());
        let is_blank = |seat: &Seat| {
            !(keeps_work && (seat.has_moved || self.classroom.classwork.is_some()))
                && seat.standing().reward == 0
                && seat.standing().guesses == 0
                && !seat.waits_at(self.now)
        };
        self.seats
            .retain(|seat| !(seat.id() == player && is_judged && !is_needed && is_blank(seat)));
    }
}
