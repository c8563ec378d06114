//! Players who stay and do nothing stop counting for the pace of a round, and for its end.

use super::Room;
use super::groups::GroupId;
use super::seats::Seat;
use wordrace_protocol::{Ending, PlayerId};

impl Room {
    /// Any try at a move shows that somebody is there, even one that is refused.
    pub(super) fn set_idle(&mut self, player: PlayerId, is_idle: bool) {
        let Some(seat) = self.seats.get_mut(player).filter(|seat| seat.person.is_some()) else {
            return;
        };
        if std::mem::replace(&mut seat.is_idle, is_idle) != is_idle {
            self.tell_own(player);
        }
    }

    /// At the end of a round. One that was cut short before anybody moved shows nothing.
    pub(super) fn note_idle_players(&mut self, id: GroupId, why: Ending) {
        let Some(round) = &self.groups[id].round else { return };
        let has_moved = |seat: &Seat| seat.score.guesses > 0;
        let was_played = why == Ending::OutOfTime || self.seats.of(id).any(has_moved);
        if was_played && !self.state.settings.mode.about().takes_turns {
            let unmoved = self.seats.of(id).filter(|seat| round.includes(seat) && !has_moved(seat));
            for player in unmoved.map(Seat::id).collect::<Vec<_>>() {
                self.set_idle(player, true);
            }
        }
    }
}
