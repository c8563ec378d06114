//! A pupil's attempt on its way: to the store first, and only then to her screen.

use super::Play;
use crate::seats::{Seat, UnstoredAttempt};
use crate::{AttemptRecord, Handled, Output, Work};
use wordrace_protocol::{PlayerId, Refusal};

impl Play<'_> {
    /// For a request that may lead to an attempt, which is then answered once that is stored.
    pub(crate) fn answer_once_stored(
        &mut self,
        player: PlayerId,
        request: impl FnOnce(&mut Self) -> Result<(), Refusal>,
    ) -> Result<Handled, Refusal> {
        let count = |play: &Self| play.seats.get(player).map(|seat| seat.study.unstored.len());
        let before = count(self);
        request(self)?;
        Ok(if count(self) > before { Handled::Later } else { Handled::Now })
    }

    pub(super) fn take_attempt(&mut self, player: PlayerId, new: UnstoredAttempt) {
        let Some(seat) = self.seats.get_mut(player) else { return };
        seat.has_moved = true;
        if new.revision.is_none() {
            seat.study.work.add(new.asking, new.attempt.clone());
            return self.show_outcome(player, &new);
        }
        seat.study.unstored.push_back(new);
        if seat.study.unstored.len() == 1 {
            self.store_next_attempt(player);
        }
        self.note_pupils_move(player);
    }

    /// The store's answer to the first of the player's attempts that wait.
    pub(crate) fn attempt_stored(&mut self, player: PlayerId, outcome: Result<Work, Refusal>) {
        let Some(study) = self.seats.get_mut(player).map(|seat| &mut seat.study) else { return };
        let Some(new) = study.unstored.pop_front() else { return };
        study.waits_for_store &= !study.unstored.is_empty();
        let outcome = outcome.map(|work| study.work.replace(new.asking.assignment, work));
        match outcome {
            Ok(()) => self.show_outcome(player, &new),
            Err(_) => self.note_pupils_move(player),
        }
        if new.is_awaited {
            self.out.answer(player, outcome.map(|()| Handled::Now));
        }
        self.store_next_attempt(player);
    }

    pub(crate) fn attempt_waits(&mut self, player: PlayerId) {
        if let Some(study) = self.seats.get_mut(player).map(|seat| &mut seat.study) {
            study.waits_for_store = !study.unstored.is_empty();
            self.note_pupils_move(player);
        }
    }

    pub(crate) fn store_next_attempt(&mut self, player: PlayerId) {
        let record = |seat: &Seat| {
            let (new, person) = seat.study.unstored.front().zip(seat.person.as_ref())?;
            Some(AttemptRecord {
                identity: person.identity,
                name: person.own_name.clone(),
                asking: new.asking,
                attempt: new.attempt.clone(),
                revision: new.revision?,
                is_live: self.state.is_hosted(),
            })
        };
        if let Some(record) = self.seats.get(player).and_then(record) {
            self.out.push(Output::StoreAttempt(player, Box::new(record)));
        }
    }

    /// The word may have ended meanwhile. The attempt has counted all the same.
    fn show_outcome(&mut self, player: PlayerId, new: &UnstoredAttempt) {
        let act = self.group.playing_round().and_then(|_| self.group.mode.move_for(new));
        if let Some(act) = act {
            // A lesson admits every move.
            let _ = self.accept(player, act, None);
        }
        self.note_pupils_move(player);
    }

    /// Her exercise is sent again, and her teacher's view of the class follows.
    pub(super) fn note_pupils_move(&mut self, player: PlayerId) {
        self.out.exercises_changed(self.seats.get(player));
        self.scoreboard.mark_stale();
    }
}
