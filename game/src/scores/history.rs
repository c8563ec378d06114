//! What a group remembers of its match beside the scores, and of the matches before it.

use super::{Awards, SMALL_ROOM, Tally};
use crate::IdentityHash;
use crate::challenges::{MAX_WORDS, PastRound};
use crate::round::Round;
use crate::seats::{Seat, Seats};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use wordrace_protocol::{PlayerId, Standing, Status, Team};

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct History {
    /// The latest, for a challenge.
    pub rounds: VecDeque<PastRound>,
    /// The first few who have seen any of those.
    pub witnesses: Vec<IdentityHash>,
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
            *self = Self { tally: std::mem::take(&mut self.tally), ..Self::default() };
        }
        let saw_it =
            |seat: &&Seat| past.is_some() && (seat.takes_a_place() || seat.standing().guesses > 0);
        for identity in seats.iter().filter(saw_it).filter_map(Seat::identity) {
            if self.witnesses.len() < SMALL_ROOM && !self.witnesses.contains(&identity) {
                self.witnesses.push(identity);
            }
        }
        self.has_unrated_round |= !round.is_rated;
        self.rounds.extend(past);
        self.rounds.drain(..self.rounds.len().saturating_sub(MAX_WORDS));
        self.awards.add(round, seats);
    }
}

/// Of a match that is over: those in first place, or on a team that is, provided that they have
/// beaten somebody. A person who has left while behind has been beaten too.
pub(crate) fn winners(seats: &Seats, teams: &[Team]) -> Vec<PlayerId> {
    let in_results = || seats.iter().filter(|seat| seat.is_in_results());
    if let Some((best, worst)) = teams.first().zip(teams.last()) {
        let has_won = |seat: &&Seat| {
            let own = crate::seats::Teams::name_of(seat);
            teams.iter().any(|team| team.total == best.total && own.as_ref() == Some(&team.name))
        };
        return in_results()
            .filter(has_won)
            .filter(|_| worst.total < best.total)
            .map(Seat::id)
            .collect();
    }
    let ranked = Standing::ranked(in_results().map(Seat::standing));
    let is_behind =
        |seat: &Seat| ranked.first().is_some_and(|(_, best)| seat.standing().reward < best.reward);
    let has_given_up = |seat: &Seat| {
        seat.person.is_some()
            && seat.status() == Status::Left
            && !seat.was_kicked()
            && is_behind(seat)
    };
    let has_beaten_somebody =
        ranked.iter().any(|(rank, _)| *rank > 1) || seats.iter().any(has_given_up);
    let first = ranked.iter().filter(|(rank, _)| *rank == 1 && has_beaten_somebody);
    first.map(|(_, row)| row.who.id).collect()
}
