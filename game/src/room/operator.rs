//! What the server and its operator can see of a room, and have it do.

use super::{Audience, Input, Order, Output, Room};
use crate::IdentityHash;
use crate::seats::Seat;
use wordrace_protocol::*;

/// A person who has a seat in the room, or has left one.
#[derive(Clone, Debug)]
pub struct Occupant {
    pub id: PlayerId,
    pub name: Name,
    pub own_name: Name,
    pub identity: IdentityHash,
    pub status: Status,
    pub is_host: bool,
}

/// How little a room is used. Closing the first costs nobody anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Disuse {
    /// And only one person ever came.
    EmptyAndUnplayed,
    Empty,
    AloneAndUnplayed,
    Alone,
}

impl Room {
    pub fn mode(&self) -> Mode {
        self.state.rules.mode
    }

    /// How many people are playing, as players were last told. Bots and held seats are not counted.
    pub fn headcount(&self) -> u32 {
        self.scoreboard.people
    }

    /// Beyond those of the preset.
    pub fn added_bots(&self) -> usize {
        self.bots.len().saturating_sub(self.config.preset.bots.len())
    }

    /// What the room holds of its host's lists.
    pub fn list_bytes(&self) -> usize {
        self.upload.size()
            + if self.hosting.has_own_list { self.deck.words.list.bytes() } else { 0 }
    }

    pub fn awaits_store(&self) -> bool {
        // An attempt that the store has kept waiting may wait for ever.
        let is_storing =
            |seat: &Seat| !seat.study.unstored.is_empty() && !seat.study.waits_for_store;
        self.results.has_waiting_summary() || self.seats.iter().any(is_storing)
    }

    /// Whether the store has yet to answer for a round.
    pub fn has_unsaved_round(&self) -> bool {
        self.results.unsaved().next().is_some()
    }

    pub fn occupant(&self, id: PlayerId) -> Option<Occupant> {
        let seat = self.seats.get(id)?;
        let person = seat.person.as_ref()?;
        let (name, own_name) = (seat.name().clone(), person.own_name.clone());
        let (status, is_host) = (seat.status(), self.state.is_host(id));
        Some(Occupant { id, name, own_name, identity: person.identity, status, is_host })
    }

    pub fn occupants(&self) -> Vec<Occupant> {
        self.seats.iter().filter_map(|seat| self.occupant(seat.id())).collect()
    }

    /// `None` while people share it.
    pub fn disuse(&self) -> Option<Disuse> {
        let people = || self.seats.iter().filter(|seat| seat.person.is_some());
        // Asked after every step, so a room that people share is not searched for a move.
        let is_played = || people().any(|seat| seat.has_moved);
        match (self.presence.is_attended(), people().nth(1).is_none()) {
            (false, true) if !is_played() => Some(Disuse::EmptyAndUnplayed),
            (false, _) => Some(Disuse::Empty),
            (true, true) if !is_played() => Some(Disuse::AloneAndUnplayed),
            (true, true) => Some(Disuse::Alone),
            (true, false) => None,
        }
    }

    /// Whether this `Enter` or `Resume` would be given a teacher key or a pupil's personal code.
    pub fn has_confidential_seat_for(&self, input: &Input) -> bool {
        let is_teacher = self.host_person().is_some_and(|host| match input {
            Input::Enter(arrival) => arrival.identity == host.identity,
            Input::Resume(token, _) => host.token_hash == Some(IdentityHash::of_token(*token)),
            _ => false,
        });
        self.is_homework()
            || self.classroom.classwork.is_some()
            || (is_teacher && self.classroom.teacher_key.is_some())
    }

    /// Choosing a lesson counts too, so that a teacher learns of a refusal before she has a class waiting.
    pub fn has_confidential_answer_to(&self, player: PlayerId, request: &Request) -> bool {
        let mode = match request {
            Request::Host(HostCommand::Start | HostCommand::Results(_)) => Some(self.mode()),
            Request::Host(HostCommand::Set { rule, value }) if rule.parse() == Ok(Rule::Mode) => {
                value.parse().ok()
            }
            _ => None,
        };
        mode.is_some_and(|mode| self.state.is_host(player) && self.keeps_marks_in(mode))
    }

    pub(super) fn obey(&mut self, order: Order) {
        match order {
            Order::Announce(audience, text) => {
                self.out.send(audience, News::Announcement { text }.into())
            }
            Order::Remove(player, removal) => self.remove(player, removal),
            Order::Forget(name) => self.forget(&name),
            Order::GoOn => self.go_on(),
            Order::Refresh(players) => self.out.changed_views.extend(players),
            Order::Close(removal) => {
                for player in self.seats.ids(Seat::is_connected) {
                    self.out.push(Output::Close(player, Closing::Removed(removal.clone())));
                }
                self.out.push(Output::Shut);
            }
            Order::Reconfigure(config) => {
                (self.config, self.matches.has_old_preset) = (config, self.state.is_open());
            }
        }
    }

    /// The player's client comes back, and so learns how her homework or daily word really stands.
    pub(super) fn reopen_prepared(&mut self) {
        self.out.send(Audience::All, Event::Closed(Closing::Fault(Fault::WordNotCounted)));
        self.out.push(Output::Shut);
    }

    pub(super) fn remove(&mut self, player: PlayerId, removal: Removal) {
        self.out.push(Output::Close(player, Closing::Removed(removal)));
        let Some(seat) = self.seats.get_mut(player) else { return };
        // Coming back then takes a name, which is what a ban goes by.
        seat.person.iter_mut().for_each(|person| person.token_hash = None);
        if seat.takes_a_place() {
            self.set_status(player, Status::Left, Some(Notice::Quit));
            self.after_leaving(player);
        }
    }

    /// Erases a name from all that the room holds, so that no snapshot brings it back.
    fn forget(&mut self, name: &Name) {
        let players = self.seats.ids(|seat| seat.is_person_called(name));
        // Nobody else may have a teacher's room.
        if self.is_taught() && players.iter().any(|player| self.state.is_host(*player)) {
            return self.obey(Order::Close(Removal::RoomClosed));
        }
        self.erase_seats(&players, &Removal::Erased);
        self.chat.erase(name);
        self.groups.shared.challenge.iter_mut().for_each(|taking| _ = taking.erase(name));
        if self.results.erase(&mut self.groups, name) || !players.is_empty() {
            self.show_without(&players);
        }
    }

    pub(super) fn erase_seats(&mut self, players: &[PlayerId], removal: &Removal) {
        for &player in players {
            self.play_of(player).close_window();
            let identity = self.seats.get(player).and_then(Seat::identity);
            self.groups.shared.history.witnesses.retain(|witness| Some(*witness) != identity);
            self.groups.shared.unquote(|typist| typist == player);
            self.remove(player, removal.clone());
        }
        self.seats.retain(|seat| !players.contains(&seat.id()));
    }

    pub(super) fn show_without(&mut self, erased: &[PlayerId]) {
        self.scoreboard.current.rows.retain(|row| !erased.contains(&row.who.id));
        self.scoreboard.mark_stale();
        self.classroom.publish(&self.seats, &self.groups, &self.state, self.now, &mut self.out);
        self.out.changed_views.extend(self.seats.ids(Seat::is_connected));
    }
}
