//! A lesson for one pupil, which goes on from what is stored of her work.

use super::{Lesson, right_first_time, words_left};
use crate::modes::{ModeState, Prepared};
use crate::{AssignmentId, Draft, Work};
use wordrace_protocol::{Homework, Refusal, Rules};

impl Prepared {
    /// Practice that she has finished can be done again, and its marks stand. A test cannot.
    pub fn homework(
        id: AssignmentId,
        draft: Draft,
        mut shown: Homework,
        mut earlier: Work,
    ) -> Result<Self, Refusal> {
        let Draft { words, rules, .. } = draft;
        if words_left(words.list.len(), &earlier.finished, rules.kind).is_empty() {
            let right = right_first_time(&std::mem::take(&mut earlier).finished);
            if rules.is_test() {
                return Err(Refusal::HomeworkFinished { right, words: words.list.len() as u32 });
            }
            shown.marked = Some(right);
        }
        let rounds_played = earlier.finished.len() as u32;
        let right = if rules.is_test() { 0 } else { right_first_time(&earlier.finished) };
        let mut lesson = Lesson { homework: Some(id), earlier, ..Lesson::default() };
        (lesson.shown.right, lesson.shown.homework) = (right, Some(shown));
        // Alone in the room, she needs no group of her own.
        let rules = Rules { together: true, ..rules };
        Ok(Self { rules, words, state: ModeState::Lesson(lesson), rounds_played })
    }
}
