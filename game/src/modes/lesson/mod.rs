//! A teacher's whole list, to be typed word by word: as practice, or as a test.
//!
//! This file has the run through the list. `answering` takes a pupil's tries and her asking for help,
//! `showing` says what she may see of it, and `homework` starts from what is stored.

mod answering;
mod homework;
mod showing;

pub(crate) use showing::needs_voice;

use super::{About, Answer, Between, Context, Deal, Hooks, ModeEffect, Setting};
use crate::round::{Act, GroupId, Round, Shown, is_due};
use crate::seats::{Seat, Seats};
use crate::{AssignmentId, MarkRecord, Output, Work};
use answering::Progress;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, VecDeque};
use wordrace_protocol::*;
use wordrace_words::{OwnedItem, asking};

pub(crate) const ABOUT: About = About {
    self_paced: true,
    whole_list: Some(MAX_WORDS),
    marks_spelling: true,
    ranks: false,
    has_teacher: true,
    ..About::USUAL
};

/// With the longest words, so many still fit the first page of the marks.
const MAX_WORDS: usize = 200;
/// A pupil who types `quit` for one of these does not mean to leave.
const LIKE_QUIT: [&str; 6] = ["quit", "quits", "quite", "quiet", "quilt", "quiz"];

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Lesson {
    /// The words still to ask, each with whether it is asked once more. `None` until the first deal.
    queue: Option<VecDeque<(usize, bool)>>,
    /// The word that is being asked.
    asked: (usize, bool),
    /// The wrong ones for it.
    spellings: BTreeMap<PlayerId, Vec<Spelling>>,
    /// Nobody is waited for before the next word.
    goes_on: bool,
    shown: wordrace_protocol::Lesson,
    homework: Option<AssignmentId>,
    /// From a pupil's earlier visits to her homework.
    earlier: Work,
    /// With the word that is being asked.
    #[serde(default)]
    progress: BTreeMap<PlayerId, Progress>,
    /// Of the words that are over.
    #[serde(default)]
    marks: BTreeMap<PlayerId, Vec<Mark>>,
    /// The host when it began. In a test nobody else's device is given a word.
    #[serde(default)]
    teacher: Option<PlayerId>,
    /// The hash of the list, which the host may change once the lesson is over.
    #[serde(default, with = "serde_bytes")]
    list: [u8; 32],
}

/// Those not yet asked, and then in practice those that were missed and not yet asked once more.
fn words_left(count: usize, marks: &[Mark], kind: Kind) -> Vec<(usize, bool)> {
    let is_marked = |&(word, is_review): &(usize, bool)| {
        marks.iter().any(|mark| (mark.word as usize, mark.is_review) == (word, is_review))
    };
    let missed =
        marks.iter().filter(|mark| kind == Kind::Practice && !mark.is_review && !mark.is_right());
    let all =
        (0..count).map(|word| (word, false)).chain(missed.map(|mark| (mark.word as usize, true)));
    all.filter(|asked| asked.0 < count && !is_marked(asked)).collect()
}

fn right_first_time<'a>(marks: impl IntoIterator<Item = &'a Mark>) -> u32 {
    marks.into_iter().filter(|mark| !mark.is_review && mark.is_right()).count() as u32
}

impl Lesson {
    /// Takes in what holds for the whole list.
    pub(crate) fn meet_list(&mut self, words: &wordrace_words::Words, rules: &Rules) {
        let language = |language: Option<&wordrace_words::Language>| {
            Label::new(language.map_or("", |own| own.code))
        };
        let is_like_quit =
            |answer: &str| LIKE_QUIT.iter().any(|word| word.eq_ignore_ascii_case(answer));
        self.list = words.list.hash();
        self.shown = wordrace_protocol::Lesson {
            words: words.list.len().min(MAX_WORDS) as u32,
            is_test: rules.is_test(),
            language: language(asking::spoken_language(words)),
            clue_language: language(words.hint_language),
            keys: asking::keys(words),
            quit_is_an_answer: words
                .list
                .iter()
                .flat_map(|entry| entry.accepted())
                .any(is_like_quit),
            ..std::mem::take(&mut self.shown)
        };
    }

    fn save(&self, seat: &Seat, mark: Mark, is_finished: bool, context: &mut Context) {
        let is_again =
            self.shown.homework.as_ref().is_some_and(|homework| homework.marked.is_some());
        if let Some(person) = seat.person.as_ref().filter(|_| !is_again) {
            let (identity, name) = (person.identity, person.own_name.clone());
            let record =
                MarkRecord { assignment: self.homework, identity, name, mark, is_finished };
            context.effects.push(ModeEffect::Output(Output::SaveMark(Box::new(record))));
        }
    }

    fn finish_word(&mut self, seat: &Seat, mark: Mark, context: &mut Context) {
        self.marks.entry(seat.id()).or_default().push(mark.clone());
        self.save(seat, mark, true, context);
    }

    /// A word that was cut short before a pupil tried it, or by her leaving, gives her no mark.
    fn end_practice_word(&mut self, round: &Round, context: &mut Context) {
        let (seats, is_out_of_time) = (context.seats, is_due(round.clock, context.now));
        let mut marks: Vec<(&Seat, Mark)> = Vec::new();
        for seat in seats.of(context.group).filter(|seat| seat.person.is_some()) {
            let mark = self.mark(seat, round);
            let has_tried = seat.standing().guesses > 0
                || mark.was_helped
                || (is_out_of_time && seat.is_playing());
            marks.extend(
                (has_tried && (seat.is_listed() || seat.standing().solved)).then_some((seat, mark)),
            );
        }
        let missed = marks.iter().filter(|(_, mark)| !mark.is_right()).count();
        if let (word, false) = self.asked {
            // A class that goes together does not sit through a word again for one pupil in thirty.
            let comes_again = missed > 0 && missed * 4 >= marks.len();
            self.queue
                .iter_mut()
                .filter(|_| comes_again)
                .for_each(|queue| queue.push_back((word, true)));
            let is_alone = seats.of(context.group).filter(|seat| seat.is_listed()).nth(1).is_none();
            self.shown.right += u32::from(is_alone && marks.len() == 1 && missed == 0);
        }
        marks.into_iter().for_each(|(seat, mark)| self.finish_word(seat, mark, context));
    }

    /// Whoever was given the word and its time, and wrote nothing, has it wrong.
    fn end_test_word(&mut self, round: &Round, context: &mut Context) {
        let seats = context.seats;
        let had_her_time = context.group == GroupId::Shared || is_due(round.clock, context.now);
        for seat in seats.of(context.group).filter(|seat| seat.takes_part()) {
            if had_her_time && !self.has_finished(seat) {
                self.finish_word(seat, self.mark(seat, round), context);
            }
        }
    }
}

impl Hooks for Lesson {
    fn deal(&mut self, context: &mut Context) -> Option<Deal> {
        let words = &context.deck.words;
        if self.queue.is_none() {
            self.meet_list(words, context.rules);
            let mut order =
                words_left(self.shown.words as usize, &self.earlier.finished, context.rules.kind);
            let unasked = order.partition_point(|(_, is_review)| !is_review);
            if context.rules.shuffle {
                order[..unasked].shuffle(context.rng);
            }
            (self.queue, self.teacher) = (Some(order.into()), context.host);
        }
        self.asked = self.queue.as_mut()?.pop_front()?;
        let word = Word::new(words.list.get(self.asked.0).answer());
        Some(Deal::Given { item: OwnedItem { word, ..OwnedItem::default() }, setter: None })
    }

    fn start_round(&mut self, round: &mut Round, context: &mut Context) {
        (self.spellings, self.progress, self.goes_on) = Default::default();
        let words = &context.deck.words;
        let entry = words.list.get(self.asked.0);
        let clue = showing::clue(words, entry, context.rules);
        round.secret.set_clue(clue, showing::category(words, entry));
        round.shown = if self.shown.is_test { Shown::Nothing } else { Shown::WordAfterwards };
        (round.hint_shown, round.tries, round.stall) = (true, None, None);
        context.effects.push(ModeEffect::TellExercises);
    }

    fn stage(&self) -> Stage {
        Stage { lesson: Some(self.shown.clone()), ..Stage::default() }
    }

    fn exercise(&self, seat: &Seat, setting: &Setting) -> Exercise {
        Exercise { question: self.question(seat, setting), outcome: self.outcome(seat, setting) }
    }

    fn has_finished(&self, seat: &Seat) -> bool {
        seat.standing().solved
            || self.progress.get(&seat.id()).is_some_and(|progress| progress.is_through)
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
            Request::Pass => self.pass(seat, round.ok_or(Refusal::NoRound)?, context)?,
            Request::Help { round: id, help } => {
                let round = round.filter(|round| round.id == id).ok_or(Refusal::OldRound)?;
                self.help(seat, help, round, context)?;
            }
            Request::Next if round.is_none() => {
                self.progress.entry(player).or_default().has_gone_on = true
            }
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
    ) -> Result<Option<Act>, Refusal> {
        let act = self.take_answer(seat, answer, round, context)?;
        context.effects.push(ModeEffect::TellExercise(seat.id()));
        Ok(act)
    }

    /// No money, and no letter of a board: she ends a word only by typing it.
    fn pay(&mut self, moves: &mut [Played], round: &Round, context: &mut Context) {
        for played in moves {
            (played.revealed, played.used_try) = (Vec::new(), played.what.is_miss());
            played.finished = (played.what == Move::Solve).then_some(0);
            if let Some(seat) =
                context.seats.get(played.who.id).filter(|_| played.finished.is_none())
            {
                let mut mark = self.mark(seat, round);
                mark.mistakes += u32::from(played.used_try);
                self.keep_begun(seat, mark, context);
            }
        }
    }

    fn ending(&self, seats: &Seats, group: GroupId) -> Option<Ending> {
        let is_teachers =
            |seat: &Seat| Some(seat.id()) == self.teacher && seat.watches() && seat.takes_a_place();
        let is_dictated = self.shown.is_test && seats.of(group).any(is_teachers);
        // It stays open until she goes on, for a pupil who comes late or comes back.
        if is_dictated && self.queue.as_ref().is_some_and(|queue| !queue.is_empty()) {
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

    fn end_round(&mut self, round: &Round, context: &mut Context) {
        if self.shown.is_test {
            self.end_test_word(round, context);
        } else {
            self.end_practice_word(round, context);
        }
        for seat in context.seats.of(context.group).filter(|seat| seat.takes_part()) {
            self.progress.entry(seat.id()).or_default();
        }
        context.effects.push(ModeEffect::TellExercises);
    }

    fn between_rounds(&self, seats: &Seats, group: GroupId) -> Between {
        // A client that is not shown the spelling cannot say when she has seen it.
        let readers =
            seats.of(group).filter(|seat| seat.is_playing() && seat.understands(Topic::Exercise));
        let mut readers = readers.filter_map(|seat| Some((seat, self.progress.get(&seat.id())?)));
        match () {
            _ if self.goes_on || self.shown.is_test => Between::Over,
            _ if readers.any(|(seat, progress)| !progress.has_gone_on && !seat.is_idle) => {
                Between::Held
            }
            _ if self.progress.values().any(|progress| progress.has_gone_on) => Between::Over,
            _ => Between::Timed,
        }
    }

    /// The teacher has gone on.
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
