//! A teacher's whole list, to be typed word by word: as practice, or as a test.
//!
//! This file has the hooks. `order` says which word is next, `answering` makes attempts of what a
//! pupil does, `showing` says what she may see, and `prepared` starts from what is stored. A lesson
//! keeps no marks: they follow from the work that each seat holds.

mod answering;
mod order;
mod prepared;
mod showing;

pub use prepared::EarlierWord;
pub(crate) use showing::needs_voice;

use super::{About, Answer, Between, Context, Deal, Hooks, ModeEffect, Setting};
use crate::room::Retired;
use crate::round::{Act, GroupId, Round, Shown};
use crate::seats::{Seat, Seats, UnstoredAttempt};
use crate::{AssignmentId, Attempt, Deed, Edition};
use order::Turn;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, VecDeque};
use wordrace_protocol::*;
use wordrace_words::{OwnedItem, Words, asking};

pub(crate) const ABOUT: About = About {
    self_paced: true,
    whole_list: Some(MAX_WORDS),
    marks_spelling: true,
    ranks: false,
    has_teacher: true,
    has_results: false,
    ..About::USUAL
};

/// With the longest words, so many still fit the first page of the marks.
pub const MAX_WORDS: usize = 200;
/// A pupil who types `quit` for one of these does not mean to leave.
const LIKE_QUIT: [&str; 6] = ["quit", "quits", "quite", "quiet", "quilt", "quiz"];

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Lesson {
    /// The words still to ask. `None` until the first deal.
    queue: Option<VecDeque<Turn>>,
    turn: Turn,
    /// Wrong ones for that word, in a snapshot of version 1. They become attempts when it is read.
    unrecorded_spellings: BTreeMap<PlayerId, Vec<Spelling>>,
    /// Nobody is waited for before the next word.
    goes_on: bool,
    shown: wordrace_protocol::Lesson,
    /// Where its attempts are stored, if they are.
    assignment: Option<AssignmentId>,
    _earlier_marks: Retired,
    #[serde(default)]
    revision: u32,
    /// Those who were there when the word ended, each with whether she has gone on.
    #[serde(default)]
    readers: BTreeMap<PlayerId, bool>,
    /// The host when it began. In a test nobody else's device is given a word.
    #[serde(default)]
    teacher: Option<PlayerId>,
    /// The hash of the list, which the host may change once the lesson is over.
    #[serde(default, with = "serde_bytes")]
    list: [u8; 32],
    /// Only a pupil's own room has these, and that is never saved.
    #[serde(skip)]
    earlier: Vec<EarlierWord>,
    #[serde(skip)]
    has_only_earlier: bool,
    /// From the teacher's ending it until it is over, which is within one input.
    #[serde(skip)]
    is_cut_short: bool,
}

impl Lesson {
    /// Takes in what holds for the whole list.
    fn meet_list(&mut self, words: &Words, rules: &Rules, edition: Option<Edition>) {
        let count = if self.has_only_earlier { self.earlier.len() } else { words.list.len() };
        (self.shown.words, self.shown.is_test) = (count.min(MAX_WORDS) as u32, rules.is_test());
        self.list = words.list.hash();
        self.assignment = edition.map(|edition| edition.id);
        self.revision = edition.map_or(0, |edition| edition.revision);
        self.show_how_to_type(words);
    }

    fn show_how_to_type(&mut self, words: &Words) {
        let language = |language: Option<&wordrace_words::Language>| {
            Label::new(language.map_or("", |own| own.code))
        };
        let is_like_quit =
            |answer: &str| LIKE_QUIT.iter().any(|word| word.eq_ignore_ascii_case(answer));
        let mut answers = words.list.iter().flat_map(|entry| entry.accepted());
        self.shown.language = language(asking::spoken_language(words));
        self.shown.clue_language = language(words.hint_language);
        self.shown.keys = asking::keys(words);
        self.shown.quit_is_an_answer |= answers.any(is_like_quit);
    }

    /// For a lesson from a snapshot of version 1. Returns the attempts that nothing has stored yet.
    pub(crate) fn upgrade(
        &mut self,
        words: &Words,
        rules: &Rules,
        live: Option<Edition>,
    ) -> Vec<(PlayerId, UnstoredAttempt)> {
        let homework = self.assignment.map(|id| Edition { id, revision: 0 });
        self.meet_list(words, rules, homework.or(live));
        let (asking, revision) = (self.asking(self.turn), live.map(|edition| edition.revision));
        let attempt = |spelling: Spelling| {
            let deed = Deed::Spelt { text: Word::new(&spelling), is_right: false };
            let attempt = Attempt { deed, ends_word: false, day: 0 };
            UnstoredAttempt { asking, attempt, revision, is_awaited: false }
        };
        let spellings = std::mem::take(&mut self.unrecorded_spellings);
        let each = |(player, spellings): (PlayerId, Vec<Spelling>)| {
            spellings.into_iter().map(move |spelling| (player, attempt(spelling)))
        };
        spellings.into_iter().filter(|_| homework.is_none()).flat_map(each).collect()
    }

    /// The pupil who has this group to herself. `None` for a class that goes together.
    fn lone_pupil<'a>(&self, seats: &'a Seats, group: GroupId) -> Option<&'a Seat> {
        let is_hers = group != GroupId::Shared || self.shown.homework.is_some();
        seats.of(group).next().filter(|_| is_hers)
    }

    /// Whoever was there and has not finished it has given no answer. Returns each one's work as it
    /// will then be.
    fn close_word(&self, context: &mut Context) -> Vec<crate::Work> {
        let (seats, asking) = (context.seats, self.asking(self.turn));
        let is_lone = self.lone_pupil(seats, context.group).is_some();
        let mut works = Vec::new();
        for seat in seats.of(context.group).filter(|seat| seat.takes_part() || is_lone) {
            let mut work = seat.study.work_to_be();
            if !work.attempts_at(asking).is_finished() {
                self.record(seat, Deed::NoAnswer, true, false, context);
                work.add(asking, Attempt { deed: Deed::NoAnswer, ends_word: true, day: 0 });
            }
            works.push(work);
        }
        works
    }
}

impl Hooks for Lesson {
    fn deal(&mut self, context: &mut Context) -> Option<Deal> {
        if self.queue.is_none() {
            self.meet_list(&context.deck.words, context.rules, context.edition);
            let pupil = self.lone_pupil(context.seats, context.group);
            if let Some(pupil) = pupil.filter(|_| !self.shown.is_test) {
                self.shown.right = self.right_first_time(&pupil.study.work);
            }
            (self.queue, self.teacher) = (Some(self.first_order(pupil, context)), context.host);
        }
        self.turn = self.queue.as_mut()?.pop_front()?;
        let asked = self.asked(&context.deck.words, context.rules);
        let (word, words) = (Word::new(asked.entry().answer()), asked.words.clone());
        if !self.earlier.is_empty() {
            self.show_how_to_type(&words);
        }
        Some(Deal::Given { item: OwnedItem { word, ..OwnedItem::default() }, setter: None })
    }

    fn start_round(&mut self, round: &mut Round, context: &mut Context) {
        (self.readers, self.goes_on) = Default::default();
        let asked = self.asked(&context.deck.words, context.rules);
        let clue = showing::clue(asked.words, asked.entry(), asked.rules);
        round.secret.set_clue(clue, showing::category(asked.words, asked.entry()));
        round.number = self.number(round.number);
        round.shown = if self.shown.is_test { Shown::Nothing } else { Shown::WordAfterwards };
        (round.hint_shown, round.tries, round.stall) = (true, None, None);
        context.effects.push(ModeEffect::TellExercises);
    }

    fn stage(&self) -> Stage {
        Stage { lesson: Some(self.shown.clone()), ..Stage::default() }
    }

    fn exercise(&self, seat: &Seat, setting: &Setting) -> Exercise {
        Exercise {
            question: self.question(seat, setting),
            outcome: self.outcome(seat, setting),
            waits_for_store: seat.study.waits_for_store,
        }
    }

    fn has_finished(&self, seat: &Seat) -> bool {
        seat.standing().solved || (self.queue.is_some() && self.attempts_of(seat).is_finished())
    }

    fn command(
        &mut self,
        player: PlayerId,
        request: &Request,
        round: Option<&Round>,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        let seat = context.seats.get(player).ok_or(Refusal::NotPlaying)?;
        match *request {
            Request::Pass => {
                round.ok_or(Refusal::NoRound).and_then(|_| self.pass(seat, context))?
            }
            Request::Help { round: id, help } => {
                let round = round.filter(|round| round.id == id).ok_or(Refusal::OldRound)?;
                self.help(seat, help, round, context)?;
            }
            Request::Next if round.is_none() => _ = self.readers.insert(player, true),
            // The next word has come without her.
            Request::Next => {}
            _ => return Err(Refusal::NotInThisMode),
        }
        context.effects.push(ModeEffect::TellExercise(player));
        Ok(())
    }

    fn answer(
        &mut self,
        seat: &Seat,
        answer: Answer,
        round: &Round,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        self.take_answer(seat, answer, round, context)
    }

    fn move_for(&self, new: &UnstoredAttempt) -> Option<Act> {
        self.move_to_tell(new)
    }

    /// No money, and no letter of a board: she ends a word only by typing it.
    fn pay(&mut self, moves: &mut [Played], _: &Round, _: &mut Context) {
        for played in moves {
            (played.revealed, played.used_try) = (Vec::new(), played.what.is_miss());
            played.finished = (played.what == Move::Solve).then_some(0);
        }
    }

    fn ending(&self, seats: &Seats, group: GroupId) -> Option<Ending> {
        let is_teachers = |seat: &Seat| Some(seat.id()) == self.teacher && seat.watches();
        let is_dictated = self.shown.is_test && seats.of(group).any(is_teachers);
        // It stays open until she goes on, for a pupil who comes late or comes back.
        // In a class so does the last, since its end shows the answers.
        let has_more = self.queue.as_ref().is_some_and(|queue| !queue.is_empty());
        if is_dictated && (has_more || seats.of(group).any(|seat| seat.study.card.is_some())) {
            return None;
        }
        let is_awaited = |seat: &&Seat| match () {
            _ if is_dictated => seat.is_listed(),
            // In a test a slow pupil is no idle one.
            _ => seat.takes_part() && (self.shown.is_test || !seat.is_idle),
        };
        let mut awaited = seats.of(group).filter(is_awaited).peekable();
        (awaited.peek().is_some() && awaited.all(|seat| self.has_finished(seat)))
            .then_some(Ending::Passed)
    }

    /// The word stays open in the marks, and is not told to anybody who may yet do it.
    fn cut_round_short(&mut self, round: &mut Round, _: &mut Context) {
        round.shown = Shown::Nothing;
        self.queue = Some(VecDeque::new());
        self.is_cut_short = true;
    }

    fn end_round(&mut self, round: &mut Round, context: &mut Context) {
        context.effects.push(ModeEffect::TellExercises);
        if self.is_cut_short {
            return;
        }
        let (works, asking) = (self.close_word(context), self.asking(self.turn));
        let pupil = self.lone_pupil(context.seats, context.group);
        let is_stored = self.assignment.is_some() || self.turn.is_earlier;
        // Or she could quit while the store is away, and come back knowing the word.
        if pupil.is_some_and(|seat| is_stored && !self.has_finished(seat)) {
            round.shown = Shown::Nothing;
        }
        let missed =
            works.iter().filter(|work| !work.attempts_at(asking).mark(asking).is_right()).count();
        // A class that goes together does not sit through a word again for one pupil in thirty.
        let comes_again = missed > 0 && missed * 4 >= works.len();
        match (works.first().filter(|_| pupil.is_some()), &mut self.queue) {
            (Some(work), _) if self.assignment.is_some() => self.follow_work(work),
            (_, Some(queue)) if comes_again && asking.occasion == crate::Occasion::First => {
                queue.extend((!self.shown.is_test).then(|| self.turn.once_more()));
            }
            _ => {}
        }
        if let Some(work) = works.first().filter(|_| pupil.is_some() && !self.shown.is_test) {
            self.shown.right = self.right_first_time(work);
        }
        let readers = context.seats.of(context.group).filter(|seat| seat.takes_part());
        self.readers = readers.map(|seat| (seat.id(), false)).collect();
    }

    fn between_rounds(&self, seats: &Seats, group: GroupId) -> Between {
        // A client that is not shown the spelling cannot say when she has seen it.
        let is_reading = |seat: &Seat| {
            let is_there = seat.is_playing() && !seat.is_idle && seat.understands(Topic::Exercise);
            is_there && self.readers.get(&seat.id()) == Some(&false)
        };
        let pupil = self.lone_pupil(seats, group);
        match () {
            _ if pupil.is_some_and(|seat| !seat.study.unstored.is_empty()) => Between::Held,
            _ if self.goes_on || self.shown.is_test => Between::Over,
            _ if seats.of(group).any(is_reading) => Between::Held,
            _ if self.readers.values().any(|has_gone_on| *has_gone_on) => Between::Over,
            _ => Between::Timed,
        }
    }

    /// A lesson has no timer. The teacher's skip calls this, to go on from a word that is held.
    fn timer_ran_out(&mut self, _: &mut Context) {
        self.goes_on = true;
    }

    fn end_match(&mut self, context: &mut Context) {
        self.shown.is_over = true;
        context.effects.push(ModeEffect::TellExercises);
    }

    fn is_last_round(&self, _: u32, _: &Rules) -> bool {
        self.queue.as_ref().is_none_or(VecDeque::is_empty)
    }
}
