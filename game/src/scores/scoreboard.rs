//! The standings as players get them: live in a small race, otherwise on a tick.

use super::{LEADERS, SMALL_ROOM};
use crate::Audience;
use crate::room::{Outputs, RoomState};
use crate::seats::{Seat, Seats};
use serde::{Deserialize, Serialize};
use wordrace_protocol::{Event, Millis, Standing, Standings, Status};

const TICK: Millis = 1_000;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Scoreboard {
    /// As last sent. Live rows are not kept, since the seats hold them.
    pub current: Standings,
    stale: bool,
    next_tick: Millis,
    /// How many of its players are people who are here.
    #[serde(default)]
    pub people: u32,
}

impl Scoreboard {
    pub(crate) fn is_stale(&self) -> bool {
        self.stale
    }

    pub(crate) fn mark_stale(&mut self) {
        self.stale = true;
    }

    /// Live rows follow from the events that changed the scores.
    pub(crate) fn note_scores(&mut self) {
        self.stale |= !self.current.live;
    }

    pub(crate) fn next_deadline(&self) -> Option<Millis> {
        self.stale.then_some(self.next_tick)
    }

    pub(crate) fn view(&self, seats: &Seats, state: &RoomState) -> Standings {
        let rows = if self.current.live { rows(seats, state) } else { self.current.rows.clone() };
        Standings { rows, ..self.current }
    }

    /// Returns `false` if it has to wait for its tick.
    pub(crate) fn publish(
        &mut self,
        seats: &mut Seats,
        state: &RoomState,
        now: Millis,
        out: &mut Outputs,
    ) -> bool {
        let players = seats.count(Seat::is_listed);
        let watchers = seats.count(|seat| seat.status() == Status::Watching);
        let live = !state.rules.mode.has_own_boards() && players + watchers <= SMALL_ROOM;
        if !live && !self.current.live && now < self.next_tick {
            return false;
        }
        let (mut rows, mut ranks) = (rows(seats, state), Vec::new());
        if players > SMALL_ROOM {
            let ranked = Standing::ranked(&rows);
            ranks.extend(ranked.iter().map(|(rank, row)| (row.who.id, *rank)));
            ranks.sort_unstable();
            rows = ranked.into_iter().take(LEADERS).map(|(_, row)| row.clone()).collect();
        }
        let standings =
            Standings { rows, live, players: players as u32, watchers: watchers as u32 };
        let kept = if live { Vec::new() } else { standings.rows.clone() };
        *self = Self {
            current: Standings { rows: kept, ..standings },
            stale: false,
            next_tick: now + TICK,
            people: seats.count(|seat| seat.status() == Status::Playing) as u32,
        };
        out.send(Audience::All, Event::Standings(standings));
        for seat in seats.iter_mut() {
            let place = ranks.binary_search_by_key(&seat.id(), |entry| entry.0);
            let rank = place.ok().map(|index| ranks[index].1);
            if std::mem::replace(&mut seat.card.rank, rank) != rank {
                out.tell(seat.id(), Event::Rank(rank));
            }
        }
        true
    }
}

fn rows(seats: &Seats, state: &RoomState) -> Vec<Standing> {
    let row = |seat: &Seat| match state.mode().ranks {
        true => seat.standing().clone(),
        false => Standing::new(seat.who().clone(), seat.status()),
    };
    seats.iter().filter(|seat| seat.is_listed()).map(row).collect()
}
