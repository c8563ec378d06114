//! From version 1 to version 2, which holds the same parts. In version 1 a lesson's rounds had boards,
//! its capitals did not count, and its clock ran only for a class that went together.

use super::Room;
use crate::modes::ModeState;
use crate::round::{GroupId, Shown};
use crate::{AssignmentId, Edition};
use wordrace_protocol::{Capitals, Mode, Phase};

impl Room {
    /// `lesson` is where its live lesson was stored.
    pub(super) fn upgrade_from_version_1(&mut self, lesson: Option<AssignmentId>) {
        self.classroom.edition = lesson.map(|id| Edition { id, revision: 0 });
        let rules = &mut self.state.rules;
        if rules.mode == Mode::Lesson {
            rules.capitals = Capitals::Fold;
            if !rules.together || self.matches.is_prepared {
                rules.round_time = 0;
            }
            self.told = self.state.clone();
        }
        for id in self.groups.ids() {
            let group = &mut self.groups[id];
            let ModeState::Lesson(lesson) = &mut group.mode else { continue };
            let attempts =
                lesson.upgrade(&self.deck.words, &self.state.rules, self.classroom.edition);
            // Those of a word that is over are in its stored mark.
            for (player, new) in attempts.into_iter().filter(|_| group.phase == Phase::Playing) {
                match self.seats.get_mut(player).map(|seat| &mut seat.study) {
                    Some(study) if new.revision.is_some() => study.unstored.push_back(new),
                    Some(study) => study.work.add(new.asking, new.attempt),
                    None => {}
                }
            }
            if let Some(round) = &mut group.round {
                (round.shown, round.tries) = (Shown::WordAfterwards, None);
                round.clock.take_if(|_| id != GroupId::Shared || self.matches.is_prepared);
            }
        }
    }
}
