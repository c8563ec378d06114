//! A teacher's whole list, on a board each, with the clue from the start and missed words again.

use super::{About, Context, Deal, Hooks, ModeEffect, ModeState, Prepared};
use crate::round::Round;
use crate::scores::pay_for_finishing;
use crate::seats::Seat;
use crate::{AssignmentId, Draft, MarkRecord, Output, Work, require};
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, VecDeque};
use wordrace_protocol::{Ending, Played, PlayerId, Refusal};
use wordrace_protocol::{Mark, Request, Spelling, Stage};
use wordrace_protocol::{Mode, Rules};

pub(crate) const ABOUT: About = About {
    self_paced: true,
    whole_list: Some(MAX_WORDS),
    takes_any_spelling: true,
    ranks: false,
    has_teacher: true,
    ..About::USUAL
};

/// With the longest words, so many still fit the first page of the marks.
const MAX_WORDS: usize = 200;
const MAX_MISTAKES: u32 = 6;
const SPELLINGS_KEPT: usize = 3;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Lesson {
    /// The words still to ask, each with whether it is asked once more. `None` until the first deal.
    queue: Option<VecDeque<(usize, bool)>>,
    /// The word on the board.
    asked: (usize, bool),
    spellings: BTreeMap<PlayerId, Vec<Spelling>>,
    is_passed: bool,
    shown: wordrace_protocol::Lesson,
    homework: Option<AssignmentId>,
    /// From a pupil's earlier visits to her homework.
    earlier: Work,
}

impl Prepared {
    /// The error is for a pupil who has no word left.
    pub fn homework(
        id: AssignmentId,
        draft: Draft,
        shown: wordrace_protocol::Homework,
        earlier: Work,
    ) -> Result<Self, Refusal> {
        let (count, rounds_played) = (draft.words.list.len(), earlier.finished.len() as u32);
        let right =
            earlier.finished.iter().filter(|mark| !mark.is_review && mark.is_right()).count();
        let finished = Refusal::HomeworkFinished { right: right as u32, words: count as u32 };
        require(!words_left(count, &earlier.finished).is_empty(), finished)?;
        let mut lesson = Lesson { homework: Some(id), earlier, ..Lesson::default() };
        (lesson.shown.right, lesson.shown.homework) = (right as u32, Some(shown));
        let Draft { words, accents, shuffle, pause, .. } = draft;
        // Alone in the room, she needs no group of her own.
        let rules = Rules {
            mode: Mode::Lesson,
            together: true,
            accents,
            shuffle,
            pause,
            ..Rules::default()
        };
        Ok(Self { rules, words, state: ModeState::Lesson(lesson), rounds_played })
    }
}

/// Those not yet asked, and then those that were missed and not yet asked once more.
fn words_left(count: usize, marks: &[Mark]) -> Vec<(usize, bool)> {
    let is_marked = |&(word, is_review): &(usize, bool)| {
        marks.iter().any(|mark| (mark.word as usize, mark.is_review) == (word, is_review))
    };
    let missed = marks
        .iter()
        .filter(|mark| !mark.is_review && !mark.is_right())
        .map(|mark| (mark.word as usize, true));
    let all = (0..count).map(|word| (word, false)).chain(missed);
    all.filter(|asked| asked.0 < count && !is_marked(asked)).collect()
}

impl Lesson {
    /// What she got wrong of this word in an earlier visit, if anything.
    fn begun(&self) -> Mark {
        let mark = Mark { word: self.asked.0 as u32, is_review: self.asked.1, ..Mark::default() };
        let is_same = |other: &&Mark| (other.word, other.is_review) == (mark.word, mark.is_review);
        self.earlier.begun.iter().find(is_same).cloned().unwrap_or(mark)
    }

    fn mark(&self, seat: &Seat) -> Mark {
        let mut mark = self.begun();
        (mark.solved, mark.mistakes) =
            (seat.standing().solved, mark.mistakes + seat.standing().misses);
        mark.spellings.extend(self.spellings.get(&seat.id()).into_iter().flatten().cloned());
        mark.spellings.truncate(SPELLINGS_KEPT);
        mark
    }

    fn save(&self, seat: &Seat, mark: Mark, is_finished: bool) -> Option<ModeEffect> {
        let person = seat.person.as_ref()?;
        let (identity, name) = (person.identity, person.own_name.clone());
        let record = MarkRecord { assignment: self.homework, identity, name, mark, is_finished };
        Some(ModeEffect::Output(Output::SaveMark(Box::new(record))))
    }
}

impl Hooks for Lesson {
    fn deal(&mut self, context: &mut Context) -> Option<Deal> {
        let list = &context.deck.words.list;
        let count = list.len().min(MAX_WORDS);
        self.shown.words = count as u32;
        let queue = self.queue.get_or_insert_with(|| {
            let mut order = words_left(count, &self.earlier.finished);
            let unasked = order.partition_point(|(_, is_review)| !is_review);
            if context.rules.shuffle {
                order[..unasked].shuffle(context.rng);
            }
            order.into()
        });
        self.asked = queue.pop_front()?;
        Some(Deal::Given { item: list.get(self.asked.0).into(), setter: None })
    }

    fn start_round(&mut self, round: &mut Round, _: &mut Context) {
        (self.spellings, self.is_passed) = (BTreeMap::new(), false);
        let tries = MAX_MISTAKES.saturating_sub(self.begun().mistakes).max(1);
        // A free letter would be in the pupil's mark as if she had found it.
        (round.hint_shown, round.tries, round.stall) = (true, Some(tries), None);
    }

    fn stage(&self) -> Stage {
        Stage { lesson: Some(self.shown.clone()), ..Stage::default() }
    }

    fn command(
        &mut self,
        _: PlayerId,
        request: &Request,
        round: Option<&Round>,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        require(*request == Request::Pass, Refusal::NotInThisMode)?;
        round.ok_or(Refusal::NoRound)?;
        let is_alone =
            context.seats.of(context.group).filter(|seat| seat.is_listed()).nth(1).is_none();
        require(is_alone, Refusal::CannotPassTogether)?;
        self.is_passed = true;
        Ok(())
    }

    fn wrong_solve(&mut self, player: PlayerId, typed: &str) {
        let spellings = self.spellings.entry(player).or_default();
        if spellings.len() < SPELLINGS_KEPT {
            spellings.push(Spelling::new(typed));
        }
    }

    fn pay(&mut self, moves: &mut [Played], round: &Round, context: &mut Context) {
        pay_for_finishing(moves, round, context);
        for played in moves {
            played.used_try = played.what.is_miss();
            let seat = context.seats.get(played.who.id);
            if let Some(seat) = seat.filter(|_| played.used_try && self.homework.is_some()) {
                let mut mark = self.mark(seat);
                mark.mistakes += 1;
                context.effects.extend(self.save(seat, mark, false));
            }
        }
    }

    fn ending(&self) -> Option<Ending> {
        self.is_passed.then_some(Ending::Passed)
    }

    /// A word that was cut short before a pupil tried it, or by her leaving, gives her no mark.
    fn end_round(&mut self, _: &Round, context: &mut Context) {
        let has_tried = |seat: &&Seat| {
            seat.person.is_some()
                && (seat.is_listed() || seat.standing().solved)
                && (seat.standing().guesses > 0 || (self.is_passed && seat.is_playing()))
        };
        let marks: Vec<(&Seat, Mark)> = context
            .seats
            .of(context.group)
            .filter(has_tried)
            .map(|seat| (seat, self.mark(seat)))
            .collect();
        let missed = marks.iter().filter(|(_, mark)| !mark.is_right()).count();
        // A class that goes together does not sit through a word again for one pupil in thirty.
        let comes_again = missed > 0 && missed * 4 >= marks.len();
        if let (word, false) = self.asked {
            self.queue
                .iter_mut()
                .filter(|_| comes_again)
                .for_each(|queue| queue.push_back((word, true)));
            let is_alone =
                context.seats.of(context.group).filter(|seat| seat.is_listed()).nth(1).is_none();
            self.shown.right += u32::from(is_alone && marks.len() == 1 && missed == 0);
        }
        for (seat, mark) in marks {
            context.effects.extend(self.save(seat, mark, true));
        }
    }

    fn end_match(&mut self, _: &mut Context) {
        self.shown.is_over = true;
    }

    fn is_last_round(&self, _: u32, _: &Rules) -> bool {
        self.queue.as_ref().is_none_or(VecDeque::is_empty)
    }
}
