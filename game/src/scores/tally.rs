//! Who has won how many of a room's matches this evening.

use crate::IdentityHash;
use crate::seats::{Seat, Seats};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use wordrace_protocol::{Millis, PlayerId, Who};

/// An open room may run for months. Wins from before a break this long are another evening's.
const EVENING: Millis = 6 * 60 * 60 * 1_000;
const MAX_KEPT: usize = 64;
const MAX_SHOWN: usize = 6;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Tally {
    /// Whoever won last comes last.
    winners: Vec<Winner>,
    matches: u32,
}

#[derive(Clone, Serialize, Deserialize)]
struct Winner {
    player: Player,
    wins: u32,
    last_win: Millis,
}

/// A person who leaves and comes back has another seat.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Player {
    Person(IdentityHash),
    Bot(PlayerId),
}

impl Player {
    fn of(seat: &Seat) -> Self {
        seat.identity().map_or(Self::Bot(seat.id()), Self::Person)
    }
}

impl Tally {
    pub(crate) fn add_match(&mut self, winners: &[PlayerId], seats: &Seats, now: Millis) {
        self.winners.retain(|winner| now < winner.last_win + EVENING);
        self.matches = if self.winners.is_empty() { 1 } else { self.matches.saturating_add(1) };
        for player in winners.iter().filter_map(|id| seats.get(*id)).map(Player::of).take(MAX_KEPT)
        {
            let earlier = self.winners.extract_if(.., |winner| winner.player == player).next();
            let wins = earlier.map_or(0, |winner| winner.wins) + 1;
            self.winners.push(Winner { player, wins, last_win: now });
        }
        self.winners.drain(..self.winners.len().saturating_sub(MAX_KEPT));
    }

    /// Of those who are here. After one match it would only repeat the podium.
    pub(crate) fn shown(&self, seats: &Seats) -> Vec<(Who, u32)> {
        let row = |winner: &Winner| {
            let seat =
                seats.iter().find(|seat| seat.is_listed() && Player::of(seat) == winner.player);
            Some((seat?.who().clone(), winner.wins))
        };
        let mut rows: Vec<_> =
            self.winners.iter().filter(|_| self.matches > 1).filter_map(row).collect();
        rows.sort_by_key(|(_, wins)| Reverse(*wins));
        rows.truncate(MAX_SHOWN);
        rows
    }
}
