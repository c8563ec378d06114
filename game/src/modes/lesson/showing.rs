//! What of a lesson reaches one device. Nothing else decides who is given a word.

use super::{Lesson, MAX_WORDS, right_first_time};
use crate::modes::{Hooks, Setting};
use crate::round::{Board, GroupId, Round};
use crate::seats::Seat;
use wordrace_protocol::*;
use wordrace_words::{ListItem, Words, asking};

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

/// Whether any word of the list has to be said.
pub(crate) fn needs_voice(words: &Words, rules: &Rules) -> bool {
    let is_said = |entry| {
        let clue = clue(words, entry, rules);
        clue.is_empty() || has_blank(&clue, entry)
    };
    rules.ask != Ask::Clue || words.list.iter().take(MAX_WORDS).any(is_said)
}

/// With the letters that she has tried, and the first `given` cells.
pub(super) fn cells(round: &Round, pupil: PlayerId, given: usize) -> Vec<Cell> {
    let mut cells = round.secret.cells(Board::FULL);
    cells.truncate(given);
    cells.extend(round.secret.cells(round.boards.of(pupil)).into_iter().skip(given));
    cells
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
        let is_untried = seat.standing().guesses == 0 && !self.has_finished(seat);
        round.secret.hint().is_none() && self.device_speaks(seat) && !seat.watches() && is_untried
    }

    pub(super) fn question(&self, seat: &Seat, setting: &Setting) -> Option<Question> {
        let Setting { words, rules, group, .. } = *setting;
        let round = group.round.as_ref().filter(|_| group.in_match && self.queue.is_some())?;
        if seat.watches() && !self.device_speaks(seat) {
            return None;
        }
        let (entry, is_playing) = (words.list.get(self.asked.0), group.phase == Phase::Playing);
        let has_blank = round.secret.hint().is_some_and(|clue| has_blank(clue, entry));
        let is_spoken = rules.ask != Ask::Clue || round.secret.hint().is_none() || has_blank;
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
            ..Question::default()
        };
        if seat.watches() {
            return Some(question);
        }

        let (mark, progress) = (self.mark(seat, round), self.progress.get(&seat.id()));
        let waits = !self.shown.is_test
            && !is_playing
            && progress.is_some_and(|progress| !progress.has_gone_on);
        let progress = progress.cloned().unwrap_or_default();
        let is_shown = !self.shown.is_test && (question.is_done || self.must_copy(seat, &mark));
        if is_shown {
            question.answers = entry.accepted().map(Word::new).collect();
        } else {
            question.may_look = is_playing && self.may_look(seat, round);
        }
        if !is_shown && (progress.has_length || !round.boards.of(seat.id()).tried.is_empty()) {
            question.cells = cells(round, seat.id(), progress.cells_given);
        }
        if progress.has_bank && !question.is_done {
            question.bank = asking::letter_bank(words, self.asked.0);
        }
        Some(Question {
            was_seen: progress.was_seen,
            correction: progress.correction,
            waits,
            ..question
        })
    }

    pub(super) fn outcome(&self, seat: &Seat, setting: &Setting) -> Option<Outcome> {
        let list = &setting.words.list;
        // Her classmates may still be at it.
        let is_secret = self.shown.is_test && setting.is_room_in_match;
        if !self.shown.is_over || is_secret || seat.watches() || list.hash() != self.list {
            return None;
        }
        let own = self.marks.get(&seat.id()).into_iter().flatten();
        let marks: Vec<&Mark> = self.earlier.finished.iter().chain(own).collect();
        let mut first: Vec<&Mark> = marks
            .iter()
            .copied()
            .filter(|mark| !mark.is_review && (mark.word as usize) < list.len())
            .collect();
        first.sort_by_key(|mark| mark.word);
        let is_learnt =
            |word| marks.iter().any(|mark| mark.word == word && mark.is_review && mark.is_right());
        let word = |mark: &&Mark| WordOutcome {
            word: Label::new(list.get(mark.word as usize).answer()),
            grade: match () {
                _ if mark.is_right() => Grade::RightFirstTime,
                _ if is_learnt(mark.word) => Grade::Learnt,
                _ => Grade::ToPractise,
            },
            typed: mark.spellings.first().cloned().unwrap_or_default(),
        };
        // A lesson that began before an upgrade has only the count of its earlier words.
        let is_hers = seat.group != GroupId::Shared || self.homework.is_some();
        let right =
            right_first_time(first.iter().copied()).max(if is_hers { self.shown.right } else { 0 });
        Some(Outcome { right, words: first.iter().map(word).collect() })
    }
}
