//! What a group remembers of its match beside the scores, and of the matches before it.

use super::{Awards, Tally};
use crate::round::Round;
use crate::seats::{Seat, Seats};
use serde::{Deserialize, Serialize};
use wordrace_protocol::{PlayerId, Standing, Team};

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct History {
    pub awards: Awards,
    pub tally: Tally,
    /// Whether the match is over. It is remembered until the first round of the next has ended.
    pub is_over: bool,
}

impl History {
    pub(crate) fn add(&mut self, round: &Round, seats: &Seats) {
        if std::mem::take(&mut self.is_over) {
            self.awards = Awards::default();
        }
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
