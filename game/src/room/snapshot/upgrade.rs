//! From version 1 to version 2, which holds the same parts. In version 1 a lesson's rounds had boards,
//! its capitals did not count, and its clock ran only for a class that went together.

use super::Room;
use crate::modes::ModeState;
use crate::round::{GroupId, Shown};
use wordrace_protocol::{Capitals, Mode};

impl Room {
    pub(super) fn upgrade_from_version_1(&mut self) {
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
            lesson.meet_list(&self.deck.words, &self.state.rules);
            if let Some(round) = &mut group.round {
                (round.shown, round.tries) = (Shown::WordAfterwards, None);
                round.clock.take_if(|_| id != GroupId::Shared || self.matches.is_prepared);
            }
        }
    }
}
