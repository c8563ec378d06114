//! Lessons that start from what is stored: a pupil's own work, and a class's live lesson.

use super::Lesson;
use crate::modes::{ModeState, Prepared};
use crate::{Asking, Edition};
use wordrace_protocol::{Classwork, Homework, Kind, Rules};
use wordrace_words::Words;

/// A word that she missed in another assignment, with the list and the rules that mark it.
#[derive(Clone, Debug)]
pub struct EarlierWord {
    pub asking: Asking,
    pub revision: u32,
    pub words: Words,
    pub rules: Rules,
}

impl Prepared {
    /// Without an `edition` she only practises it once more, and nothing is stored.
    pub fn homework(
        edition: Option<Edition>,
        words: Words,
        rules: Rules,
        shown: Homework,
        earlier: Vec<EarlierWord>,
    ) -> Self {
        let mut lesson = Lesson { earlier, ..Lesson::default() };
        lesson.shown.homework = Some(shown);
        // Alone in the room, she needs no group of her own.
        let rules = Rules { together: true, ..rules };
        let length = words.list.len() as u32;
        Self { rules, words, length, state: ModeState::Lesson(lesson), edition, classwork: None }
    }

    /// Practice of those words alone. `None` if there are none.
    pub fn missed_words(earlier: Vec<EarlierWord>) -> Option<Self> {
        let first = earlier.first()?;
        let rules = Rules { kind: Kind::Practice, round_time: 0, ..first.rules };
        let (words, length) = (first.words.clone(), earlier.len() as u32);
        let mut prepared = Self::homework(None, words, rules, Homework::default(), earlier);
        if let ModeState::Lesson(lesson) = &mut prepared.state {
            lesson.has_only_earlier = true;
        }
        Some(Self { length, ..prepared })
    }

    /// For a hosted room, which waits for its teacher to start it.
    pub fn live_lesson(edition: Edition, words: Words, rules: Rules) -> Self {
        let (length, state) = (words.list.len() as u32, ModeState::Lesson(Lesson::default()));
        Self { rules, words, length, state, edition: Some(edition), classwork: None }
    }

    pub fn of_class(self, classwork: Classwork) -> Self {
        Self { classwork: Some(classwork), ..self }
    }
}
