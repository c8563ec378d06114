//! What a group remembers of its match beside the scores, and of the matches before it.

use super::{Awards, Tally};
use crate::challenges::{MAX_WORDS, PastRound};
use crate::round::Round;
use crate::seats::{Seat, Seats};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use wordrace_protocol::{PlayerId, Standing, Team};

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct History {
    /// The latest, for a challenge.
    pub rounds: VecDeque<PastRound>,
    pub awards: Awards,
    /// Whether any of its rounds was not rated.
    pub has_unrated_round: bool,
    pub tally: Tally,
    /// Whether the match is over. It is remembered until the first round of the next has ended.
    pub is_over: bool,
}

impl History {
    pub(crate) fn add(&mut self, round: &Round, past: Option<PastRound>, seats: &Seats) {
        if std::mem::take(&mut self.is_over) {
            (self.rounds, self.awards, self.has_unrated_round) = Default::default();
        }
        self.has_unrated_round |= !round.is_rated;
        self.rounds.extend(past);
        self.rounds.drain(..self.rounds.len().saturating_sub(MAX_WORDS));
        self.awards.add(round, seats);
    }
}

/// Of a match that is over: those in first place, or on a team that is. Alone, nobody wins.
pub(crate) fn winners(seats: &Seats, teams: &[Team]) -> Vec<PlayerId> {
    let listed = || seats.iter().filter(|seat| seat.is_listed());
    if let Some(best) = teams.first() {
        let has_won = |seat: &&Seat| {
            let own = crate::seats::Teams::name_of(seat);
            teams.iter().any(|team| team.total == best.total && own.as_ref() == Some(&team.name))
        };
        return listed().filter(has_won).filter(|_| teams.len() > 1).map(Seat::id).collect();
    }
    let ranked = Standing::ranked(listed().map(Seat::standing));
    let has_beaten_somebody = ranked.iter().any(|(rank, _)| *rank > 1);
    let first = ranked.iter().filter(|(rank, _)| *rank == 1 && has_beaten_somebody);
    first.map(|(_, row)| row.who.id).collect()
}
