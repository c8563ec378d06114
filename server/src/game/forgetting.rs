//! Erases a name from a room, so that no snapshot brings it back.

use super::Room;
use super::groups::Groups;
use super::results::Results;
use super::seats::Seat;
use std::sync::Arc;
use wordrace_protocol::{Name, PlayerId, Sentence};

/// With or without a namesake's number.
pub(crate) fn is_called(shown: &Name, wanted: &Name) -> bool {
    let unnumbered = shown.rsplit_once(' ').filter(|(_, number)| number.parse::<u32>().is_ok());
    shown.folded() == wanted.folded()
        || unnumbered.is_some_and(|(name, _)| Name::fitted(name, "").folded() == wanted.folded())
}

pub(super) fn is_seat_of(seat: &Seat, wanted: &Name) -> bool {
    seat.person
        .as_ref()
        .is_some_and(|person| is_called(seat.name(), wanted) || is_called(&person.own_name, wanted))
}

/// From what is left of earlier rounds. Returns whether the name was there.
pub(super) fn erase_rows(groups: &mut Groups, results: &mut Results, wanted: &Name) -> bool {
    let is_meant = |name: &Name| is_called(name, wanted);
    let mut was_there = results.forget(&is_meant);
    for summary in groups
        .own
        .values_mut()
        .chain([&mut groups.shared])
        .filter_map(|group| group.summary.as_mut())
    {
        if summary.rows.iter().any(|(_, row)| is_meant(&row.who.name)) {
            Arc::make_mut(summary).rows.retain(|(_, row)| !is_meant(&row.who.name));
            was_there = true;
        }
    }
    was_there
}

impl Room {
    pub(super) fn forget(&mut self, name: &Name) {
        let players: Vec<PlayerId> =
            self.seats.iter().filter(|seat| is_seat_of(seat, name)).map(Seat::id).collect();
        for &player in &players {
            self.close_window(self.group_of(player));
            self.remove(
                player,
                Sentence::new("The operator has erased your name and your results."),
            );
        }
        self.seats.retain(|seat| !players.contains(&seat.id()));
        self.recent_chat.retain(|(from, _)| !is_called(from, name));
        if erase_rows(&mut self.groups, &mut self.results, name) || !players.is_empty() {
            self.standings.current.rows.retain(|row| !players.contains(&row.who.id));
            self.standings.mark_stale();
            self.publish_class();
            self.outdated_views
                .extend(self.seats.iter().filter(|seat| seat.is_connected()).map(Seat::id));
        }
    }
}
