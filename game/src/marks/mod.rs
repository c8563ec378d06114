//! What pupils have done, and the marks that follow from it.
//!
//! Only attempts are stored, and no mark is. [`Attempts::mark`] makes every mark: for the pupil's
//! summary, the teacher's table and the download alike.

mod correcting;
mod missed;
#[cfg(test)]
mod tests;

pub use correcting::Correcting;
pub use missed::MissedWord;

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use wordrace_protocol::{Help, Letter, Mark, Score, Spelling, Word};

/// So many of a word's wrong spellings stand in its mark. After them she is shown the word.
pub(crate) const SPELLINGS: usize = 3;

/// Names a stored assignment. The default stands for a lesson that is not stored.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct AssignmentId(pub i64);

/// One time that a pupil is asked for one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Asking {
    pub assignment: AssignmentId,
    pub occasion: Occasion,
    /// Its place in the assignment's list, from 0.
    pub word: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Occasion {
    /// The only one that counts for the assignment.
    First,
    /// At its end, because she missed the word.
    Again,
    /// In her practice of this day, for the same reason.
    Later(i32),
}

/// One thing that she did.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub deed: Deed,
    /// She had no further try. That stays so if the word is corrected, and marked again.
    pub ends_word: bool,
    /// From 1970-01-01, on her class's calendar. The store fills it in.
    pub day: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Deed {
    /// The text of a right one is empty if it was stored before such texts were kept.
    Spelt {
        text: Word,
        is_right: bool,
    },
    /// She typed the word while it was shown.
    Copied,
    TriedLetter {
        letter: Letter,
        is_miss: bool,
    },
    /// From a release in which trying letters was the way to play, and no help.
    MissedLetter,
    Help(Help),
    AskedToBeShown,
    /// She gave up, or the word ended without her.
    NoAnswer,
}

/// All that belongs to one asking.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Attempts {
    /// Oldest first.
    attempts: Vec<Attempt>,
    ruling: Option<bool>,
}

impl Attempt {
    fn is_last(&self) -> bool {
        self.ends_word || matches!(self.deed, Deed::Spelt { is_right: true, .. })
    }
}

impl Attempts {
    /// Those up to the end of the word. A second tab can add more, which come too late.
    pub fn counted(&self) -> &[Attempt] {
        let last = self.attempts.iter().position(Attempt::is_last);
        &self.attempts[..last.map_or(self.attempts.len(), |index| index + 1)]
    }

    pub fn is_finished(&self) -> bool {
        self.ruling.is_some() || self.attempts.iter().any(Attempt::is_last)
    }

    /// A terminal shows her a word as soon as she opens her work, so a look alone is no beginning.
    pub fn is_begun(&self) -> bool {
        self.ruling.is_some()
            || self.attempts.iter().any(|attempt| attempt.deed != Deed::Help(Help::Look))
    }

    /// `None` if there is only a ruling.
    pub fn last_day(&self) -> Option<i32> {
        self.counted().last().map(|attempt| attempt.day)
    }

    pub(crate) fn has(&self, deed: &Deed) -> bool {
        self.counted().iter().any(|attempt| attempt.deed == *deed)
    }

    pub fn wrong_spellings(&self) -> impl DoubleEndedIterator<Item = &Word> {
        self.counted().iter().filter_map(|attempt| match &attempt.deed {
            Deed::Spelt { text, is_right: false } => Some(text),
            _ => None,
        })
    }

    /// It does not say whose it is.
    pub fn mark(&self, asking: Asking) -> Mark {
        let mut mark = Mark {
            word: asking.word,
            is_review: asking.occasion != Occasion::First,
            spellings: self
                .wrong_spellings()
                .take(SPELLINGS)
                .map(|text| Spelling::new(text))
                .collect(),
            ruling: self.ruling,
            ..Mark::default()
        };
        for attempt in self.counted() {
            match attempt.deed {
                Deed::Spelt { is_right: true, .. } => mark.solved = true,
                Deed::Spelt { .. } | Deed::MissedLetter => mark.mistakes += 1,
                Deed::TriedLetter { is_miss, .. } => {
                    mark.was_helped = true;
                    mark.mistakes += u32::from(is_miss);
                }
                Deed::Help(Help::Look) => mark.was_seen = true,
                Deed::Help(_) | Deed::AskedToBeShown => mark.was_helped = true,
                Deed::Copied | Deed::NoAnswer => {}
            }
        }
        mark
    }
}

/// What one pupil has done, in one assignment or in several.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Work(BTreeMap<Asking, Attempts>);

static UNTRIED: Attempts = Attempts { attempts: Vec::new(), ruling: None };

impl Work {
    pub fn add(&mut self, asking: Asking, attempt: Attempt) {
        self.0.entry(asking).or_default().attempts.push(attempt);
    }

    pub fn overrule(&mut self, asking: Asking, is_right: bool) {
        self.0.entry(asking).or_default().ruling = Some(is_right);
    }

    /// Takes `stored` in place of all that it had of that assignment.
    pub(crate) fn replace(&mut self, assignment: AssignmentId, stored: Self) {
        self.0.retain(|asking, _| asking.assignment != assignment);
        self.0.extend(stored.0);
    }

    pub fn keep_only(&mut self, is_wanted: impl Fn(&Asking) -> bool) {
        self.0.retain(|asking, _| is_wanted(asking));
    }

    pub fn attempts_at(&self, asking: Asking) -> &Attempts {
        self.0.get(&asking).unwrap_or(&UNTRIED)
    }

    /// Those that she has begun, in the order of the list.
    pub fn on(
        &self,
        assignment: AssignmentId,
        occasion: Occasion,
    ) -> impl Iterator<Item = (Asking, &Attempts)> {
        let at = |word| Asking { assignment, occasion, word };
        let all = self.0.range(at(0)..=at(u32::MAX)).map(|(asking, tries)| (*asking, tries));
        all.filter(|(_, tries)| tries.is_begun())
    }

    /// It is late if she did any of its words for the first time after the day `due`.
    pub fn score(&self, assignment: AssignmentId, words: usize, due: Option<i32>) -> Score {
        let first = || self.on(assignment, Occasion::First);
        let is_late = due.is_some() && first().any(|(_, tries)| tries.last_day() > due);
        let marks: Vec<(Mark, bool)> =
            first().map(|(asking, tries)| (tries.mark(asking), tries.is_finished())).collect();
        Score::of(marks.iter().map(|(mark, is_finished)| (mark, *is_finished)), words, is_late)
    }

    /// The words that she has yet to do, and then in practice those that she is to do once more.
    pub fn left(&self, assignment: AssignmentId, words: usize, is_test: bool) -> Vec<Asking> {
        let at = |occasion, word| Asking { assignment, occasion, word };
        let first = (0..words as u32).map(|word| at(Occasion::First, word));
        let is_missed = |asking: &Asking| {
            let tries = self.attempts_at(*asking);
            !is_test && tries.is_finished() && !tries.mark(*asking).is_right()
        };
        let again = first.clone().filter(is_missed).map(|asking| at(Occasion::Again, asking.word));
        first.chain(again).filter(|asking| !self.attempts_at(*asking).is_finished()).collect()
    }
}
