//! What of a lesson reaches one device. Nothing else decides who is given a word.

use super::{Lesson, MAX_WORDS};
use crate::modes::{Hooks, Setting};
use crate::round::{Board, GroupId, Round};
use crate::seats::Seat;
use crate::{Asking, Attempts, Deed, Occasion, Work};
use wordrace_protocol::*;
use wordrace_words::{ListItem, Verdict, Words, asking, mark};

/// One such as `kn as in knee` stands over other words too.
pub(super) fn category(words: &Words, entry: ListItem) -> Label {
    if entry.category.is_empty() {
        return Label::default();
    }
    let beside = words.list.iter().take(MAX_WORDS).filter(|other| other.category == entry.category);
    let without = |text: String, other| asking::blanked(&text, other, words.language);
    beside.fold(entry.category.to_owned(), without).into()
}

/// As it is shown.
pub(super) fn clue(words: &Words, entry: ListItem, rules: &Rules) -> Sentence {
    let hint = asking::blanked(entry.hint, entry, words.language);
    let is_only_blanks = hint.contains('_') && !hint.contains(char::is_alphanumeric);
    let hint = match () {
        _ if rules.ask == Ask::Voice => "",
        // A translation may be spelt like its word.
        _ if words.hint_language.is_some() && hint.split(' ').count() <= 2 => entry.hint,
        _ if is_only_blanks => "",
        _ => &hint,
    };
    Sentence::new(hint)
}

/// Such a clue is a sentence, and may fit many words.
fn has_blank(clue: &str, entry: ListItem) -> bool {
    clue != entry.hint
}

/// Many words may fit a blank, so a clue with one does not do by itself.
fn is_spoken(clue: &str, entry: ListItem, rules: &Rules) -> bool {
    rules.ask != Ask::Clue || clue.is_empty() || has_blank(clue, entry)
}

/// Whether any word of the list has to be said.
pub(crate) fn needs_voice(words: &Words, rules: &Rules) -> bool {
    let is_said = |entry| is_spoken(&clue(words, entry, rules), entry, rules);
    words.list.iter().take(MAX_WORDS).any(is_said)
}

/// With the letters that she has tried, and one more for each time that she asked for one.
fn cells(round: &Round, pupil: PlayerId, tries: &Attempts) -> Vec<Cell> {
    let mut cells = round.secret.cells(round.boards.of(pupil));
    let given = tries.counted().iter().filter(|attempt| attempt.deed == Deed::Help(Help::Letter));
    let with_letters = cells.iter_mut().zip(round.secret.cells(Board::FULL));
    for (cell, letter) in
        with_letters.filter(|(cell, _)| **cell == Cell::Hidden).take(given.count())
    {
        *cell = letter;
    }
    cells
}

/// Her latest spelling if that was wrong, until she asks to be shown the word.
fn to_correct(tries: &Attempts) -> Option<&Word> {
    let latest = tries.counted().iter().rev().find_map(|attempt| match &attempt.deed {
        Deed::Spelt { text, is_right } => Some(Some(text).filter(|_| !is_right)),
        Deed::Copied | Deed::AskedToBeShown | Deed::NoAnswer => Some(None),
        _ => None,
    });
    latest.flatten()
}

impl Lesson {
    /// In a test with a teacher, only hers does, and only while the class is on one word.
    fn device_speaks(&self, seat: &Seat) -> bool {
        let is_teachers = |teacher| teacher == seat.id() && seat.group == GroupId::Shared;
        match self.teacher {
            Some(teacher) if self.shown.is_test => is_teachers(teacher),
            teacher => !seat.watches() || teacher == Some(seat.id()),
        }
    }

    /// In place of a voice, and so before her first try.
    pub(super) fn may_look(&self, seat: &Seat, round: &Round) -> bool {
        let is_a_try = |deed: &Deed| !matches!(deed, Deed::Help(_));
        let has_tried =
            self.attempts_of(seat).counted().iter().any(|attempt| is_a_try(&attempt.deed));
        let is_untried = !has_tried && !self.has_finished(seat);
        round.secret.hint().is_none() && self.device_speaks(seat) && !seat.watches() && is_untried
    }

    pub(super) fn question(&self, seat: &Seat, setting: &Setting) -> Option<Question> {
        let Setting { words, rules, group, .. } = *setting;
        let round = group.round.as_ref().filter(|_| group.in_match && self.queue.is_some())?;
        if seat.watches() && !self.device_speaks(seat) {
            return None;
        }
        let asked = self.asked(words, rules);
        let (words, rules, entry) = (asked.words, asked.rules, asked.entry());
        let is_playing = group.phase == Phase::Playing;
        let has_blank = round.secret.hint().is_some_and(|clue| has_blank(clue, entry));
        let is_spoken = is_spoken(round.secret.hint().map_or("", |clue| clue), entry, rules);
        let sentence =
            if has_blank && entry.sentence.is_empty() { entry.hint } else { entry.sentence };
        let say = Dictation { word: Word::new(entry.answer()), sentence: Sentence::new(sentence) };
        // One with no blank has the word in another form, or not at all.
        let with_blank = asking::blanked(entry.sentence, entry, words.language);
        let mut question = Question {
            round: round.id,
            say: (is_spoken && self.device_speaks(seat)).then_some(say),
            is_read_aloud: is_spoken && !self.device_speaks(seat) && seat.group == GroupId::Shared,
            sentence: if with_blank == entry.sentence {
                Sentence::default()
            } else {
                with_blank.into()
            },
            is_done: self.has_finished(seat) || !is_playing,
            is_from_earlier: self.turn.is_earlier,
            ..Question::default()
        };
        if seat.watches() {
            return Some(question);
        }

        let (tries, is_stored) = (self.attempts_of(seat), seat.study.unstored.is_empty());
        let is_shown =
            self.has_finished(seat) || self.must_copy(seat) || (!is_playing && is_stored);
        question.was_seen = tries.has(&Deed::Help(Help::Look));
        if self.shown.is_test || !is_shown {
            question.may_look = is_playing && self.may_look(seat, round);
        }
        if self.shown.is_test {
            return Some(question);
        }
        let shows_length = |deed: &Deed| {
            matches!(deed, Deed::Help(Help::Length | Help::Letter) | Deed::TriedLetter { .. })
        };
        if is_shown {
            question.answers = entry.accepted().map(Word::new).collect();
        } else if tries.counted().iter().any(|attempt| shows_length(&attempt.deed)) {
            question.cells = cells(round, seat.id(), tries);
        }
        if tries.has(&Deed::Help(Help::Bank)) && !question.is_done {
            question.bank = asking::letter_bank(words, asked.index);
        }
        if let Some(Verdict::Wrong(correction)) =
            to_correct(tries).map(|typed| mark(typed, words, asked.index, rules))
        {
            question.correction = Some(correction);
        }
        question.waits = !is_playing && is_stored && self.readers.get(&seat.id()) == Some(&false);
        Some(question)
    }

    pub(super) fn right_first_time(&self, work: &Work) -> u32 {
        if !self.has_only_earlier {
            return work
                .score(self.assignment.unwrap_or_default(), self.shown.words as usize, None)
                .right;
        }
        let is_right = |asking: &Asking| work.attempts_at(*asking).mark(*asking).is_right();
        self.earlier.iter().map(|earlier| earlier.asking).filter(is_right).count() as u32
    }

    pub(super) fn outcome(&self, seat: &Seat, setting: &Setting) -> Option<Outcome> {
        let (list, work) = (&setting.words.list, &seat.study.work);
        // Her classmates may still be at it.
        let is_secret = self.shown.is_test && setting.is_room_in_match;
        let is_whole = self.shown.is_over && seat.study.unstored.is_empty();
        if !is_whole || is_secret || seat.watches() || list.hash() != self.list {
            return None;
        }
        let graded = |asking: Asking, words: &Words| {
            let tries = Some(work.attempts_at(asking)).filter(|tries| tries.is_finished())?;
            let (mark, again) =
                (tries.mark(asking), Asking { occasion: Occasion::Again, ..asking });
            let is_learnt = asking.occasion == Occasion::First
                && work.attempts_at(again).mark(again).is_right();
            Some(WordOutcome {
                word: Label::new(words.list.get(asking.word as usize).answer()),
                grade: match () {
                    _ if mark.is_right() => Grade::RightFirstTime,
                    _ if is_learnt => Grade::Learnt,
                    _ => Grade::ToPractise,
                },
                typed: mark
                    .spellings
                    .first()
                    .filter(|_| !mark.is_right())
                    .cloned()
                    .unwrap_or_default(),
            })
        };
        let earlier =
            self.earlier.iter().filter_map(|earlier| graded(earlier.asking, &earlier.words));
        let right = self.right_first_time(work);
        if self.has_only_earlier {
            return Some(Outcome { right, words: earlier.collect(), earlier: Vec::new() });
        }
        let own = work.on(self.assignment.unwrap_or_default(), Occasion::First);
        let own = own.filter(|(asking, _)| (asking.word as usize) < list.len());
        let words = own.filter_map(|(asking, _)| graded(asking, setting.words)).collect();
        Some(Outcome { right, words, earlier: earlier.collect() })
    }
}
