//! One pupil at one word: her tries, the help that she asks for, and the mark that follows from them.

use super::{Lesson, showing};
use crate::modes::{Answer, Context, Hooks};
use crate::require;
use crate::round::{Act, Board, Round};
use crate::seats::Seat;
use serde::{Deserialize, Serialize};
use wordrace_protocol::{Cell, Correction, Help, Mark, Refusal, Spelling};
use wordrace_words::{Verdict, mark, playable};

/// After so many wrong spellings she is shown the word, to copy.
const TRIES: usize = 3;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Progress {
    pub was_seen: bool,
    pub has_length: bool,
    /// So many cells from the start have been given to her.
    pub cells_given: usize,
    pub has_bank: bool,
    /// She has asked to be shown the word.
    pub has_passed: bool,
    pub correction: Option<Correction>,
    /// She has given a test's one answer, or in practice has left the word uncopied.
    pub is_through: bool,
    pub has_gone_on: bool,
}

impl Lesson {
    /// As it stands now, with what she did of this word in an earlier visit.
    pub(super) fn mark(&self, seat: &Seat, round: &Round) -> Mark {
        let fresh = Mark { word: self.asked.0 as u32, is_review: self.asked.1, ..Mark::default() };
        let is_same =
            |other: &&Mark| (other.word, other.is_review) == (fresh.word, fresh.is_review);
        let mut mark = self.earlier.begun.iter().find(is_same).cloned().unwrap_or(fresh);
        let progress = self.progress.get(&seat.id()).cloned().unwrap_or_default();

        mark.mistakes += seat.standing().misses;
        mark.spellings.extend(self.spellings.get(&seat.id()).into_iter().flatten().cloned());
        mark.spellings.truncate(TRIES);
        mark.was_seen |= progress.was_seen;
        // A mistake that is no spelling was a single letter.
        let has_tried_letters = !round.boards.of(seat.id()).tried.is_empty()
            || (mark.mistakes > 0 && mark.spellings.is_empty());
        mark.was_helped |=
            has_tried_letters || progress.has_length || progress.has_bank || progress.has_passed;
        mark.solved = seat.standing().solved && !self.must_copy(seat, &mark);
        mark
    }

    pub(super) fn must_copy(&self, seat: &Seat, mark: &Mark) -> bool {
        mark.spellings.len() >= TRIES
            || self.progress.get(&seat.id()).is_some_and(|progress| progress.has_passed)
    }

    /// So that quitting her homework wipes neither a mistake nor help.
    pub(super) fn keep_begun(&self, seat: &Seat, mark: Mark, context: &mut Context) {
        if self.homework.is_some() {
            self.save(seat, mark, false, context);
        }
    }

    /// Returns the move to be made and told. A test has none, since it would tell her how she did.
    pub(super) fn take_answer(
        &mut self,
        seat: &Seat,
        answer: Answer,
        round: &Round,
        context: &mut Context,
    ) -> Result<Option<Act>, Refusal> {
        require(answer.text.contains(char::is_alphanumeric), Refusal::NoAnswer)?;
        let words = &context.deck.words;
        let verdict = match mark(answer.text, words, self.asked.0, context.rules) {
            Verdict::Right => Ok(()),
            Verdict::Synonym => return Err(Refusal::AnotherWordIsMeant),
            Verdict::Wrong(correction) => Err(correction),
        };
        let spelling = verdict.is_err().then(|| Spelling::new(answer.text));
        if self.shown.is_test {
            let mut mark = self.mark(seat, round);
            (mark.solved, mark.mistakes) = (verdict.is_ok(), verdict.is_err().into());
            mark.spellings.extend(spelling);
            self.hand_in(seat, mark, context);
            return Ok(None);
        }
        // Where a word is one letter, or its script has no letters to try, one letter is an answer.
        let has_letters_to_try = round.secret.letters() > 1
            && [&round.secret.disclose(), answer.text].iter().all(|text| playable(text).is_ok());
        if let Some(letter) = answer.as_letter.filter(|_| verdict.is_err() && has_letters_to_try) {
            return round.key_for(letter, seat.id()).map(|key| Some(Act::Letter(key)));
        }
        let spellings = self.spellings.entry(seat.id()).or_default();
        spellings.extend(spelling.filter(|_| spellings.len() < TRIES));
        let right = verdict.is_ok();
        self.progress.entry(seat.id()).or_default().correction = verdict.err();
        Ok(Some(Act::Solve { right }))
    }

    fn hand_in(&mut self, seat: &Seat, mark: Mark, context: &mut Context) {
        self.progress.entry(seat.id()).or_default().is_through = true;
        self.finish_word(seat, mark, context);
    }

    /// In practice it shows her the word. A second time it lets her go on without typing it, since
    /// her device may have no way to.
    pub(super) fn pass(
        &mut self,
        seat: &Seat,
        round: &Round,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        require(!self.has_finished(seat), Refusal::Finished)?;
        let mark = self.mark(seat, round);
        if self.shown.is_test {
            self.hand_in(seat, mark, context);
            return Ok(());
        }
        let is_shown = self.must_copy(seat, &mark);
        let progress = self.progress.entry(seat.id()).or_default();
        (progress.has_passed, progress.is_through, progress.correction) = (true, is_shown, None);
        self.keep_begun(seat, self.mark(seat, round), context);
        Ok(())
    }

    pub(super) fn help(
        &mut self,
        seat: &Seat,
        help: Help,
        round: &Round,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        require(!self.has_finished(seat), Refusal::Finished)?;
        require(help == Help::Look || !self.shown.is_test, Refusal::NoHelpInTest)?;
        require(help != Help::Look || self.may_look(seat, round), Refusal::NothingToLookAt)?;
        let progress = self.progress.entry(seat.id()).or_default();
        match help {
            Help::Look => progress.was_seen = true,
            Help::Length => progress.has_length = true,
            Help::Bank => progress.has_bank = true,
            Help::Letter => {
                let cells = showing::cells(round, seat.id(), progress.cells_given);
                let hidden = cells.iter().position(|cell| *cell == Cell::Hidden);
                progress.cells_given =
                    hidden.map_or(round.secret.cells(Board::FULL).len(), |index| index + 1);
                progress.has_length = true;
            }
        }
        self.keep_begun(seat, self.mark(seat, round), context);
        Ok(())
    }
}
