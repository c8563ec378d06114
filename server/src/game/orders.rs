//! What the server and its operator can see of a room, and have it do.

use super::seats::Seat;
use super::{Audience, IdentityHash, Order, Output, Room};
use crate::words::Deck;
use wordrace_protocol::extra::News;
use wordrace_protocol::{Closing, Name, Notice, PlayerId, RoomKind, Sentence, Status};

/// A person who has a seat in the room, or has left one.
#[derive(Clone, Debug)]
pub(crate) struct Occupant {
    pub id: PlayerId,
    pub name: Name,
    pub own_name: Name,
    pub identity: IdentityHash,
    pub status: Status,
    pub is_host: bool,
}

/// How little a room is used. Closing the first costs nobody anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Disuse {
    /// And only one person ever came.
    EmptyAndUnplayed,
    Empty,
    AloneAndUnplayed,
    Alone,
}

impl Room {
    pub(crate) fn occupant(&self, id: PlayerId) -> Option<Occupant> {
        let seat = self.seats.get(id)?;
        let person = seat.person.as_ref()?;
        let (name, own_name) = (seat.name().clone(), person.own_name.clone());
        Some(Occupant {
            id,
            name,
            own_name,
            identity: person.identity,
            status: seat.status,
            is_host: self.is_host(id),
        })
    }

    pub(crate) fn occupants(&self) -> Vec<Occupant> {
        self.seats.iter().filter_map(|seat| self.occupant(seat.id())).collect()
    }

    pub(crate) fn mode_name(&self) -> &'static str {
        self.state.settings.mode.name()
    }

    /// `None` while people share it.
    pub(crate) fn disuse(&self) -> Option<Disuse> {
        let people = || self.seats.iter().filter(|seat| seat.person.is_some());
        // Asked after every step, so a room that people share is not searched for a move.
        let is_played = || people().any(|seat| seat.has_moved);
        match (self.attendance.is_attended(), people().nth(1).is_none()) {
            (false, true) if !is_played() => Some(Disuse::EmptyAndUnplayed),
            (false, _) => Some(Disuse::Empty),
            (true, true) if !is_played() => Some(Disuse::AloneAndUnplayed),
            (true, true) => Some(Disuse::Alone),
            (true, false) => None,
        }
    }

    pub(super) fn obey(&mut self, order: Order) {
        match order {
            Order::Announce(audience, text) => {
                self.announce(&audience, News::Announcement { text })
            }
            Order::Remove(player, text) => self.remove(player, text),
            Order::Forget(name) => self.forget(&name),
            Order::GoOn => self.go_on(),
            Order::Refresh(players) => {
                let is_here =
                    |player: &PlayerId| self.seats.get(*player).is_some_and(Seat::is_connected);
                self.outdated_views.extend(players.into_iter().filter(is_here));
            }
            Order::Close(text) => {
                let players: Vec<PlayerId> =
                    self.seats.iter().filter(|seat| seat.is_connected()).map(Seat::id).collect();
                players.into_iter().for_each(|player| self.put_out(player, text.clone()));
                self.outputs.push(Output::Shut);
            }
            Order::Reconfigure(config) => {
                self.has_old_rules = matches!(self.state.kind, RoomKind::Open(_));
                self.config = config;
            }
        }
    }

    pub(super) fn remove(&mut self, player: PlayerId, text: Sentence) {
        self.put_out(player, text);
        let Some(seat) = self.seats.get_mut(player) else { return };
        // Coming back then takes a name, which is what a ban goes by.
        seat.person.iter_mut().for_each(|person| person.token_hash = None);
        if seat.takes_a_place() {
            self.set_status(player, Status::Left, Some(Notice::Quit));
            self.after_leaving(player);
        }
    }

    /// The wire has one way to end a connection for good, and it speaks of a host. So the reason goes first.
    fn put_out(&mut self, player: PlayerId, text: Sentence) {
        self.announce(&Audience::One(player), News::Removed { text });
        self.outputs.push(Output::Close(player, Closing::Kicked));
    }

    /// Between matches.
    pub(super) fn take_up_new_rules(&mut self) {
        if !std::mem::take(&mut self.has_old_rules) {
            return;
        }
        let rules = self.config.rules.clone();
        (self.state.settings, self.state.words) = (rules.settings, rules.words.label.clone());
        self.state.word_count = rules.words.list.len() as u32;
        self.deck = Deck::new(rules.words);
        if self.bots.len() != rules.bots.len() {
            self.remove_bots();
            rules.bots.iter().for_each(|&level| self.add_bot(level));
        }
        self.fill_teams();
        self.standings.mark_stale();
        // Players read a round by the rules that they know when it starts.
        self.tell_room_changes();
    }
}
