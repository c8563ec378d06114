//! The scoreboard as players get it: live in a small race, otherwise on a tick.

use super::groups::GroupId;
use super::seats::Seat;
use super::{Audience, Output, Room};
use serde::{Deserialize, Serialize};
use wordrace_protocol::{Event, Millis, Standing, Standings, Status};

/// Up to this many are listed in full, and told of each other's coming and going.
pub(super) const SMALL_ROOM: usize = 40;
/// How many a larger room lists.
pub(super) const LEADERS: usize = 10;
const TICK: Millis = 1_000;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Published {
    /// As last sent. Live rows are not kept, since the seats hold them.
    pub current: Standings,
    stale: bool,
    next_tick: Millis,
}

impl Published {
    pub(super) fn mark_stale(&mut self) {
        self.stale = true;
    }

    /// Live rows follow from the events that changed the scores.
    pub(super) fn note_scores(&mut self) {
        self.stale |= !self.current.live;
    }

    pub(super) fn next_deadline(&self) -> Option<Millis> {
        self.stale.then_some(self.next_tick)
    }
}

impl Room {
    pub(super) fn publish_standings(&mut self) {
        if !self.standings.stale {
            return;
        }
        self.fill_teams();
        let players = self.seats.count(Seat::is_listed);
        let watchers = self.seats.count(|seat| seat.status == Status::Watching);
        let live = !self.state.settings.mode.about().own_boards && players + watchers <= SMALL_ROOM;
        if !live && !self.standings.current.live && self.now < self.standings.next_tick {
            return;
        }
        let mut ranks = Vec::new();
        let rows = if players <= SMALL_ROOM {
            self.listed()
        } else {
            let listed = self.listed();
            let ranked = Standing::ranked(&listed);
            ranks.extend(ranked.iter().map(|(rank, row)| (row.who.id, *rank)));
            ranks.sort_unstable();
            ranked.into_iter().take(LEADERS).map(|(_, row)| row.clone()).collect()
        };
        let standings =
            Standings { rows, live, players: players as u32, watchers: watchers as u32 };
        let kept =
            Standings { rows: if live { Vec::new() } else { standings.rows.clone() }, ..standings };
        self.standings = Published { current: kept, stale: false, next_tick: self.now + TICK };
        self.send(Audience::All, Event::Standings(standings));
        self.publish_teams();
        self.publish_class();
        for seat in self.seats.iter_mut() {
            let rank = ranks
                .binary_search_by_key(&seat.id(), |entry| entry.0)
                .ok()
                .map(|index| ranks[index].1);
            if std::mem::replace(&mut seat.rank, rank) != rank {
                self.outputs.push(Output::Send(Audience::One(seat.id()), Event::Rank(rank)));
            }
        }
    }

    pub(super) fn standings_view(&self) -> Standings {
        let mut standings = self.standings.current.clone();
        if standings.live {
            standings.rows = self.listed();
        }
        standings
    }

    /// A client clears the rows when its own round starts, which is right only if it is everybody's.
    pub(super) fn restart_standings(&mut self, group: GroupId, number: u32) {
        match group {
            GroupId::Shared => self.standings.current.start_round(number),
            GroupId::Own(player) => {
                self.send(Audience::One(player), Event::Standings(self.standings_view()));
            }
        }
        self.standings.note_scores();
    }

    fn listed(&self) -> Vec<Standing> {
        let row = |seat: &Seat| match self.state.settings.mode.about().ranks {
            true => seat.standing(),
            false => Standing::new(seat.who.clone(), seat.status),
        };
        self.seats.iter().filter(|seat| seat.is_listed()).map(row).collect()
    }
}
