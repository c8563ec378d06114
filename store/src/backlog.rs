//! What could not be saved, kept until the store is back.
//!
//! A room's rounds stay together with its latest snapshot. Stored apart, a crash between the two would
//! have a round played, and paid, again.

use super::rooms::RoomId;
use super::{Change, Save};
use std::collections::HashMap;
use wordrace_game::is_called;
use wordrace_protocol::Name;

/// One room may have them all, and they must then go into one transaction. Each room counts as a row too.
const MAX_ROWS: usize = 20_000;
/// Other nodes' results wait for each transaction.
const ROWS_AT_ONCE: usize = 1_000;

#[derive(Default)]
pub(super) struct Backlog {
    by_room: HashMap<RoomId, Save>,
    rows: usize,
}

fn rows_of(save: &Save) -> usize {
    1 + save.rounds.iter().map(|round| round.record.rows.len()).sum::<usize>()
}

fn owner_of(save: &Save) -> Option<i64> {
    save.change.as_ref().map(|(owner, _)| *owner)
}

/// Under another lease the room has gone back to its last snapshot, and may play its rounds again.
pub(super) fn log_lost_with_the_lease(save: &Save) {
    for round in &save.rounds {
        tracing::warn!(room = round.record.room, reason = "this node lost its lease", "lost round");
    }
}

impl Backlog {
    pub(super) fn is_empty(&self) -> bool {
        self.by_room.is_empty()
    }

    pub(super) fn rounds(&self) -> usize {
        self.by_room.values().map(|save| save.rounds.len()).sum()
    }

    /// Puts the rounds that wait for its room before its own.
    pub(super) fn add_to(&mut self, save: &mut Save) {
        match self.take(save.room) {
            Some(earlier) if owner_of(&earlier) == owner_of(save) => {
                save.rounds.splice(0..0, earlier.rounds);
            }
            Some(earlier) => log_lost_with_the_lease(&earlier),
            None => {}
        }
    }

    /// Past the bound, the newest rounds are lost.
    pub(super) fn keep(&mut self, mut save: Save) {
        self.add_to(&mut save);
        let mut rows = rows_of(&save);
        while self.rows + rows > MAX_ROWS
            && let Some(lost) = save.rounds.pop()
        {
            rows -= lost.record.rows.len();
            tracing::warn!(
                room = lost.record.room,
                reason = "too many wait for the store",
                "lost round"
            );
        }
        // A room that runs makes its next snapshot by itself.
        let has_ended = matches!(save.change, Some((_, Change::Ended)));
        if (has_ended || !save.rounds.is_empty()) && self.rows + rows <= MAX_ROWS {
            self.rows += rows;
            self.by_room.insert(save.room, save);
        }
    }

    /// Whole rooms, for one transaction.
    pub(super) fn take_some(&mut self) -> Vec<Save> {
        let (rest, mut saves) = (self.rows.saturating_sub(ROWS_AT_ONCE), Vec::new());
        while self.rows > rest
            && let Some(&room) = self.by_room.keys().next()
        {
            saves.extend(self.take(room));
        }
        saves
    }

    /// A room that runs replaces its snapshot itself.
    pub(super) fn forget(&mut self, name: &Name) {
        for round in self.by_room.values_mut().flat_map(|save| &mut save.rounds) {
            round.record.rows.retain(|row| {
                !is_called(&row.own_name, name) && !is_called(&row.result.player, name)
            });
        }
        self.by_room
            .values_mut()
            .for_each(|save| save.rounds.retain(|round| !round.record.rows.is_empty()));
        self.rows = self.by_room.values().map(rows_of).sum();
    }

    fn take(&mut self, room: RoomId) -> Option<Save> {
        self.by_room.remove(&room).inspect(|save| self.rows -= rows_of(save))
    }
}
