//! Choosing a group's next word, and starting its round.

use super::{Boards, Countdown, GroupId, Play, Round, Secret, Shown, Stopwatch};
use crate::modes::Deal;

use std::sync::Arc;
use wordrace_protocol::{Event, LastRound, Millis, News, Phase, PlayerId, RoundId, Rules, Tries};
use wordrace_words::{Alphabet, ListItem, packs};

/// In a shorter match the final would be most of it.
const SHORTEST_WITH_A_FINAL: u32 = 3;

impl Play<'_> {
    /// Returns whether it started a round: the mode may have no word yet. `last_end` is when the
    /// room's latest round ended.
    pub(crate) fn deal(&mut self, last_end: Option<Millis>) -> bool {
        let may_be_first_word =
            *self.last_round == RoundId(0) && self.config.preset.first_word.is_some();
        let Some((secret, setter)) = self.next_word() else { return false };
        let usual = &self.config.preset.rules;
        let is_standard = setter.is_none()
            && !self.hosting.has_own_list
            && has_pace_of(&self.state.rules, usual)
            && last_end.is_none_or(|end| self.now >= end + usual.pause);
        // With a seed, the words can be learnt by heart.
        let may_be_known =
            setter.is_some() || may_be_first_word || self.config.preset.seed.is_some();
        let is_rated = !may_be_known && self.is_usual_race();
        self.start_round(secret, setter, is_standard, is_rated);
        true
    }

    /// Bots know only the built-in words, and take their time whatever the rules allow.
    fn is_usual_race(&self) -> bool {
        let (rules, usual, words) = (&self.state.rules, Rules::default(), &self.deck.words);
        let is_built_in =
            packs::named(&words.label).is_ok_and(|pack| Arc::ptr_eq(pack.list(), &words.list));
        is_built_in
            && has_pace_of(rules, &usual)
            && (rules.mode, rules.tries, rules.teams) == (usual.mode, usual.tries, usual.teams)
    }

    fn next_word(&mut self) -> Option<(Secret, Option<PlayerId>)> {
        let usual =
            Alphabet { language: self.deck.words.language, accents: self.state.rules.accents };
        if self.state.mode().whole_list.is_none()
            && let Some(chosen) = self.chosen_word(usual)
        {
            return Some(chosen);
        }
        Some(match self.ask_mode(|mode, _, context| mode.deal(context))? {
            Deal::Draw { choices } => {
                let item = self.deck.deal(choices, self.state.rules.difficulty, self.rng);
                (Secret::new(item, usual), None)
            }
            Deal::Given { item, setter } => (Secret::new(item.borrowed(), usual), setter),
        })
    }

    /// The host's word with its setter, or the room's first word from the flags.
    fn chosen_word(&mut self, usual: Alphabet) -> Option<(Secret, Option<PlayerId>)> {
        let bare = |word| ListItem { word, ..ListItem::default() };
        // A host's word keeps until somebody else is there to guess it.
        let has_guesser = |setter: PlayerId| {
            self.seats.of(self.id).any(|seat| seat.takes_part() && seat.id() != setter)
        };
        if let Some((word, setter)) =
            self.hosting.next_word.take_if(|(_, setter)| has_guesser(*setter))
        {
            return Some((Secret::new(bare(&word), usual), Some(setter)));
        }
        let is_first = *self.last_round == RoundId(0) && !self.hosting.chose_words;
        let (word, language) = self.config.preset.first_word.as_ref().filter(|_| is_first)?;
        Some((Secret::new(bare(word), Alphabet { language: *language, ..usual }), None))
    }

    fn start_round(
        &mut self,
        secret: Secret,
        setter: Option<PlayerId>,
        is_standard: bool,
        is_rated: bool,
    ) {
        let (rules, group) = (&self.state.rules, &mut *self.group);
        self.last_round.0 = self.last_round.0.wrapping_add(1);
        (group.phase, group.rounds, group.timer) = (Phase::Playing, group.rounds + 1, None);
        let number = group.rounds;
        let is_final = rules.last_round == LastRound::Double
            && self.state.mode().ranks
            && number == rules.rounds
            && number >= SHORTEST_WITH_A_FINAL
            && self.seats.active(self.id, None).nth(1).is_some();
        group.round = Some(Round {
            id: *self.last_round,
            number,
            age: Stopwatch::default(),
            boards: Boards::new(rules.mode.has_own_boards()),
            tries: match rules.tries {
                Tries::Unlimited => None,
                Tries::Double => Some(2 * secret.letters() as u32),
                Tries::Fixed(tries) => Some(tries),
            },
            secret,
            setter,
            is_standard,
            hint_shown: false,
            clock: Countdown::for_rule(rules.round_time),
            stall: Countdown::for_rule(rules.stall),
            window: None,
            first_solve: None,
            shown: Shown::Board,
            is_final,
            log: Default::default(),
            is_rated,
        });
        self.seats.of_mut(self.id).for_each(|seat| seat.card.start_round(number));
        let shown = self.ask_mode_quietly(|mode, round, context| {
            let round = round?;
            mode.start_round(round, context);
            Some(round.view(round.boards.public(), false))
        });
        let Some(shown) = shown else { return };
        // A lesson that goes on from earlier work has numbered it anew.
        let number = shown.number;
        self.group.rounds = number;
        if is_final {
            self.tell_group(News::Final.into());
        }
        self.tell_group(Event::RoundStarted(Box::new(shown)));
        // A client clears the rows when its own round starts, which is right only if it is everybody's.
        match self.id {
            GroupId::Shared => self.scoreboard.current.start_round(number),
            GroupId::Own(_) => {
                self.tell_group(Event::Standings(self.scoreboard.view(self.seats, self.state)))
            }
        }
        self.scoreboard.note_scores();
        self.carry_out_effects();
    }
}

/// Whether money comes no quicker than under `usual`.
fn has_pace_of(rules: &Rules, usual: &Rules) -> bool {
    (rules.cooldown, rules.tie_window) == (usual.cooldown, usual.tie_window)
        && rules.pause >= usual.pause
        && (rules.stall == 0 || (usual.stall > 0 && rules.stall >= usual.stall))
}
