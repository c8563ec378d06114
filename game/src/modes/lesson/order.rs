//! Which word comes next, and which list it is from.

use super::{EarlierWord, Lesson, MAX_WORDS};
use crate::modes::Context;
use crate::seats::Seat;
use crate::{Asking, Attempts, Occasion, Work};
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use wordrace_protocol::Rules;
use wordrace_words::{ListItem, Words};

/// One word's place in the run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Turn {
    /// In the room's list, or else among the earlier words.
    index: usize,
    /// It is asked once more, after being missed.
    pub is_review: bool,
    #[serde(default)]
    pub is_earlier: bool,
}

/// The word of a turn, with all that marks it.
#[derive(Clone, Copy)]
pub(super) struct Asked<'a> {
    pub words: &'a Words,
    pub index: usize,
    pub rules: &'a Rules,
}

impl<'a> Asked<'a> {
    pub(super) fn entry(self) -> ListItem<'a> {
        self.words.list.get(self.index)
    }
}

impl Turn {
    pub(super) fn once_more(self) -> Self {
        Self { is_review: true, ..self }
    }
}

impl Lesson {
    pub(super) fn earlier_word(&self, turn: Turn) -> Option<&EarlierWord> {
        self.earlier.get(turn.index).filter(|_| turn.is_earlier)
    }

    pub(super) fn asking(&self, turn: Turn) -> Asking {
        let own = Asking {
            assignment: self.assignment.unwrap_or_default(),
            occasion: if turn.is_review { Occasion::Again } else { Occasion::First },
            word: turn.index as u32,
        };
        self.earlier_word(turn).map_or(own, |earlier| earlier.asking)
    }

    /// `words` and `rules` are the room's.
    pub(super) fn asked<'a>(&'a self, words: &'a Words, rules: &'a Rules) -> Asked<'a> {
        match self.earlier_word(self.turn) {
            Some(EarlierWord { asking, words, rules, .. }) => {
                Asked { words, index: asking.word as usize, rules }
            }
            None => Asked { words, index: self.turn.index, rules },
        }
    }

    /// What she has done of the word that is being asked.
    pub(super) fn attempts_of<'a>(&self, seat: &'a Seat) -> &'a Attempts {
        seat.study.work.attempts_at(self.asking(self.turn))
    }

    /// Whether it is one of those that the lesson is counted out of.
    fn is_numbered(&self, turn: Turn) -> bool {
        !turn.is_review && turn.is_earlier == self.has_only_earlier
    }

    /// Of the turn that has just begun. `next` is one more than that of the round before.
    pub(super) fn number(&self, next: u32) -> u32 {
        let to_come = self.queue.iter().flatten().filter(|turn| self.is_numbered(**turn)).count();
        match self.is_numbered(self.turn) {
            true => self.shown.words.saturating_sub(to_come as u32).max(1),
            false => next.max(self.shown.words + 1),
        }
    }

    /// The list, then the earlier words, then what she has missed.
    fn turns_left(&self, work: &Work) -> Vec<Turn> {
        let count = if self.has_only_earlier { 0 } else { self.shown.words as usize };
        let own = work.left(
            self.assignment.unwrap_or_default(),
            count.min(MAX_WORDS),
            self.shown.is_test,
        );
        let own = own.into_iter().map(|asking| Turn {
            index: asking.word as usize,
            is_review: asking.occasion == Occasion::Again,
            is_earlier: false,
        });
        let earlier =
            (0..self.earlier.len()).map(|index| Turn { index, is_review: false, is_earlier: true });
        let earlier = earlier.filter(|turn| !work.attempts_at(self.asking(*turn)).is_finished());
        let mut turns: Vec<Turn> = own.chain(earlier).collect();
        turns.sort_by_key(|turn| (turn.is_review, turn.is_earlier));
        turns
    }

    /// A pupil on her own goes on where she was. A class starts at the first word.
    pub(super) fn first_order(
        &self,
        pupil: Option<&Seat>,
        context: &mut Context,
    ) -> VecDeque<Turn> {
        let hers =
            pupil.map(|seat| self.turns_left(&seat.study.work)).filter(|turns| !turns.is_empty());
        let mut turns = hers.unwrap_or_else(|| self.turns_left(&Work::default()));
        if context.rules.shuffle {
            let unasked = turns.partition_point(|turn| !turn.is_review && !turn.is_earlier);
            turns[..unasked].shuffle(context.rng);
        }
        turns.into()
    }

    /// Another tab may have done some words meanwhile, or her teacher have set them aside.
    pub(super) fn follow_work(&mut self, work: &Work) {
        let left = self.turns_left(work);
        let Some(queue) = &mut self.queue else { return };
        queue.retain(|turn| left.contains(turn));
        let lacking: Vec<Turn> = left.into_iter().filter(|turn| !queue.contains(turn)).collect();
        queue.extend(lacking);
        queue.make_contiguous().sort_by_key(|turn| (turn.is_review, turn.is_earlier));
    }
}
