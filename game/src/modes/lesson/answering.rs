//! One pupil at one word: what she types and asks for becomes an attempt.

use super::Lesson;
use crate::marks::SPELLINGS;
use crate::modes::{Answer, Context, Hooks, ModeEffect};
use crate::round::{Act, Round};
use crate::seats::{Seat, UnstoredAttempt};
use crate::{Attempt, Deed, require};
use wordrace_protocol::{Help, Refusal, Word};
use wordrace_words::{Verdict, mark, playable};

/// A word ends with so many, so that nobody can fill the store through one.
const MAX_ATTEMPTS: usize = 100;

impl Lesson {
    pub(super) fn must_copy(&self, seat: &Seat) -> bool {
        let tries = self.attempts_of(seat);
        tries.wrong_spellings().count() >= SPELLINGS || tries.has(&Deed::AskedToBeShown)
    }

    pub(super) fn take_answer(
        &self,
        seat: &Seat,
        answer: Answer,
        round: &Round,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        self.require_turn(seat)?;
        require(answer.text.contains(char::is_alphanumeric), Refusal::NoAnswer)?;
        let asked = self.asked(&context.deck.words, context.rules);
        let is_right = match mark(answer.text, asked.words, asked.index, asked.rules) {
            Verdict::Synonym => return Err(Refusal::AnotherWordIsMeant),
            verdict => verdict == Verdict::Right,
        };
        // Where a word is one letter, or its script has no letters to try, one letter is an answer.
        let has_letters_to_try = round.secret.letters() > 1
            && [&round.secret.disclose(), answer.text].iter().all(|text| playable(text).is_ok());
        let deed = match answer.as_letter {
            Some(letter) if has_letters_to_try && !is_right && !self.shown.is_test => {
                let letter = round.key_for(letter, seat.id())?;
                let is_new = !round.boards.of(seat.id()).has(letter);
                Deed::TriedLetter { letter, is_miss: is_new && !round.secret.contains(letter) }
            }
            _ if is_right && self.must_copy(seat) => Deed::Copied,
            _ => Deed::Spelt { text: Word::new(answer.text), is_right },
        };
        self.record(seat, deed, is_right || self.shown.is_test, true, context);
        Ok(())
    }

    /// In practice it shows her the word. A second time it lets her go on without typing it, since
    /// her device may have no way to.
    pub(super) fn pass(&self, seat: &Seat, context: &mut Context) -> Result<(), Refusal> {
        self.require_turn(seat)?;
        let gives_up = self.shown.is_test || self.must_copy(seat);
        let deed = if gives_up { Deed::NoAnswer } else { Deed::AskedToBeShown };
        self.record(seat, deed, gives_up, true, context);
        Ok(())
    }

    pub(super) fn help(
        &self,
        seat: &Seat,
        help: Help,
        round: &Round,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        self.require_turn(seat)?;
        require(help == Help::Look || !self.shown.is_test, Refusal::NoHelpInTest)?;
        require(help != Help::Look || self.may_look(seat, round), Refusal::NothingToLookAt)?;
        if help == Help::Letter || !self.attempts_of(seat).has(&Deed::Help(help)) {
            self.record(seat, Deed::Help(help), false, true, context);
        }
        Ok(())
    }

    fn require_turn(&self, seat: &Seat) -> Result<(), Refusal> {
        require(!self.has_finished(seat), Refusal::Finished)?;
        let mut waiting = seat.study.unstored_for(self.asking(self.turn));
        // A terminal reports a look by itself, and she may type before that is stored.
        require(
            waiting.all(|attempt| attempt.deed == Deed::Help(Help::Look)),
            Refusal::AttemptWaits,
        )?;
        require(seat.study.unstored.len() < 2 * super::MAX_WORDS, Refusal::AttemptWaits)
    }

    pub(super) fn record(
        &self,
        seat: &Seat,
        deed: Deed,
        ends_word: bool,
        is_awaited: bool,
        context: &mut Context,
    ) {
        let ends_word = ends_word || self.attempts_of(seat).counted().len() + 1 >= MAX_ATTEMPTS;
        let is_a_pupils = seat.person.is_some() && Some(seat.id()) != self.teacher;
        let revision = match self.earlier_word(self.turn) {
            Some(earlier) => Some(earlier.revision),
            None => self.assignment.map(|_| self.revision),
        };
        let new = UnstoredAttempt {
            asking: self.asking(self.turn),
            attempt: Attempt { deed, ends_word, day: 0 },
            revision: revision.filter(|_| is_a_pupils),
            is_awaited,
        };
        context.effects.push(ModeEffect::Attempt(seat.id(), new));
    }

    /// A test has no moves, since they would tell her how she did.
    pub(super) fn move_to_tell(&self, new: &UnstoredAttempt) -> Option<Act> {
        if self.shown.is_test || new.asking != self.asking(self.turn) {
            return None;
        }
        match new.attempt.deed {
            Deed::Spelt { is_right, .. } => Some(Act::Solve { right: is_right }),
            Deed::Copied => Some(Act::Solve { right: true }),
            Deed::TriedLetter { letter, .. } => Some(Act::Letter(letter)),
            _ => None,
        }
    }
}
