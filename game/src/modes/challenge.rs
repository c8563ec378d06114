//! The words of a challenge, on a board of one's own. A cell pays and a miss costs a fixed amount.

use super::race::LAST_CALL;
use super::{About, Context, Deal, Hooks, ModeEffect, Pacing};
use crate::ChallengeWord;
use crate::round::{Countdown, Round, Secret};
use serde::{Deserialize, Serialize};
use wordrace_protocol::{Millis, Move, Played, Rules};
use wordrace_words::{Alphabet, Language};

pub(crate) const ABOUT: About = About::USUAL;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Challenge {
    /// Those still to come. Without any it plays fresh words, for a challenge back.
    words: Vec<ChallengeWord>,
    /// What has happened already is taken out of it.
    current: ChallengeWord,
    is_last_call: bool,
}

impl Challenge {
    pub(crate) fn of(words: &[ChallengeWord]) -> Self {
        Self { words: words.to_vec(), ..Self::default() }
    }

    pub(crate) fn last_call_at(&self) -> Option<Millis> {
        self.current.last_call_at
    }

    fn coming_last_call(&self) -> Option<Millis> {
        self.current.last_call_at.filter(|_| !self.is_last_call)
    }
}

impl Hooks for Challenge {
    fn deal(&mut self, _: &mut Context) -> Option<Deal> {
        let given = |word: &ChallengeWord| Deal::Given { item: word.item.clone(), setter: None };
        Some(self.words.first().map_or(Deal::Draw { choices: 1 }, given))
    }

    fn start_round(&mut self, round: &mut Round, _: &mut Context) {
        if self.words.is_empty() {
            return;
        }
        (self.current, self.is_last_call) = (self.words.remove(0), false);
        let word = &self.current;
        let alphabet =
            Alphabet { language: Language::parse(&word.language).ok(), accents: word.accents };
        round.secret = Secret::new(word.item.borrowed(), alphabet);
        (round.tries, round.clock) = (word.tries, word.time_limit.map(Countdown::new));
        round.stall = Countdown::for_rule(word.stall);
    }

    fn update(&mut self, round: &Round, context: &mut Context) {
        let age = round.age.elapsed(context.now);
        let due = self.current.letters.extract_if(.., |(at, _)| *at <= age);
        context.effects.extend(due.map(|(_, letter)| ModeEffect::ShowLetter(letter)));
        context
            .effects
            .extend(self.current.hint_at.take_if(|at| *at <= age).map(|_| ModeEffect::ShowHint));
        if self.coming_last_call().is_some_and(|at| at <= age) {
            self.is_last_call = true;
            context.effects.push(ModeEffect::LastCall(LAST_CALL));
        }
    }

    fn next_update(&self) -> Option<Millis> {
        let letter = self.current.letters.first().map(|(at, _)| *at);
        [letter, self.current.hint_at, self.coming_last_call()].into_iter().flatten().min()
    }

    fn has_absent_rivals(&self) -> bool {
        self.current.cooldown > 0
            || self.current.last_call_at.is_some()
            || self.current.time_limit.is_some()
    }

    fn stall(&self, rules: &Rules) -> Millis {
        if self.current.item.word.is_empty() { rules.stall } else { self.current.stall }
    }

    fn counts_only_misses(&self) -> bool {
        self.current.counts_only_misses
    }

    fn pacing(&self, _: usize) -> Pacing {
        let ChallengeWord { cooldown, after_wrong_solve, .. } = self.current;
        Pacing { cooldown, after_wrong_solve, ..Pacing::default() }
    }

    fn pay(&mut self, moves: &mut [Played], round: &Round, context: &mut Context) {
        let age = round.age.elapsed(context.now);
        for played in moves {
            played.change =
                self.current.pay(age, played.revealed.len() as u32, played.what.is_miss());
            let is_full = round.secret.is_full(round.boards.of(played.who.id));
            played.finished = (is_full || played.what == Move::Solve).then_some(age);
        }
    }
}
