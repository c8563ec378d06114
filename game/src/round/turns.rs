//! Whose turn it is, and to whom it passes.

use crate::seats::{Seat, Seats};
use std::collections::BTreeMap;
use wordrace_protocol::{PlayerId, Who};

/// After so many missed turns in a row even a player who has moved in this round is skipped.
const PATIENCE: u8 = 2;

#[derive(Clone, Debug, Default)]
pub(crate) struct Turns {
    /// `None` outside a round, and from the end of one turn until the next is given.
    pub current: Option<Who>,
    pub last: Option<PlayerId>,
    /// How many each player has missed in a row.
    pub missed: BTreeMap<PlayerId, u8>,
}

impl Turns {
    pub(crate) fn holder(&self) -> Option<PlayerId> {
        self.current.as_ref().map(|who| who.id)
    }

    /// Returns whether it stays with one of `players`, who may have a new name.
    pub(crate) fn keep_among(&mut self, players: &[&Seat]) -> bool {
        let holder = players.iter().find(|seat| Some(seat.id()) == self.holder());
        self.current = holder.map(|seat| seat.who().clone());
        self.current.is_some()
    }

    /// To the next of `players`, who are in the order of joining. Returns whose turn it now is.
    pub(crate) fn pass(&mut self, players: &[&Seat]) -> Option<Who> {
        // A person opens a match, so that nobody starts by watching the bots.
        let is_next =
            |seat: &&&Seat| self.last.map_or(seat.person.is_some(), |last| seat.id() > last);
        let next = players.iter().find(is_next).or(players.first());
        self.current = next.map(|seat| seat.who().clone());
        self.last = next.map(|seat| seat.id()).or(self.last);
        self.current.clone()
    }

    pub(crate) fn note_move(&mut self, player: PlayerId) {
        self.missed.remove(&player);
    }

    /// Returns whether the player is to be skipped from now on.
    pub(crate) fn note_miss(&mut self, player: PlayerId, seats: &Seats) -> bool {
        let missed = self.missed.entry(player).or_default();
        *missed = missed.saturating_add(1);
        *missed >= PATIENCE || seats.get(player).is_none_or(|seat| seat.standing().guesses == 0)
    }
}
