//! Which words come back in a pupil's later practice.

use super::{AssignmentId, Occasion, Work};
use std::collections::{BTreeMap, BTreeSet};

/// On so many different days she has to have it right first time. A day on which she has missed it does
/// not count, but a further miss takes no earlier day away.
const DAYS_TO_LEARN: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct MissedWord {
    pub answer: String,
    /// Where she missed it last.
    pub assignment: AssignmentId,
    pub word: u32,
    /// When she last finished it, anywhere.
    pub last_day: i32,
    missed_on: i32,
    right_on: BTreeSet<i32>,
}

impl Work {
    /// The longest unseen first. `answer_of` gives the word at a place, or `None` to leave that out.
    /// A word is the same in every list that has it.
    pub fn missed_words<'a>(
        &self,
        answer_of: impl Fn(AssignmentId, u32) -> Option<&'a str>,
    ) -> Vec<MissedWord> {
        let mut history = Vec::new();
        for (asking, tries) in &self.0 {
            // Right after she was shown a word, having it right says little.
            if tries.is_finished() && asking.occasion != Occasion::Again {
                let answer = answer_of(asking.assignment, asking.word);
                let known = tries.last_day().zip(answer);
                history.extend(
                    known.map(|(day, answer)| {
                        (day, tries.mark(*asking).is_right(), *asking, answer)
                    }),
                );
            }
        }
        history.sort();

        let mut missed: BTreeMap<&str, MissedWord> = BTreeMap::new();
        for (day, is_right, asking, answer) in history {
            let (assignment, word) = (asking.assignment, asking.word);
            match missed.get_mut(answer) {
                Some(known) if is_right => {
                    known.last_day = day;
                    known.right_on.extend((day > known.missed_on).then_some(day));
                    if known.right_on.len() >= DAYS_TO_LEARN {
                        missed.remove(answer);
                    }
                }
                Some(known) => {
                    (known.assignment, known.word) = (assignment, word);
                    (known.last_day, known.missed_on) = (day, day);
                }
                None if is_right => {}
                None => {
                    let (text, right_on) = (answer.to_owned(), BTreeSet::new());
                    let new = MissedWord {
                        answer: text,
                        assignment,
                        word,
                        last_day: day,
                        missed_on: day,
                        right_on,
                    };
                    missed.insert(answer, new);
                }
            }
        }
        let mut missed: Vec<MissedWord> = missed.into_values().collect();
        missed.sort_by_key(|word| word.last_day);
        missed
    }
}
