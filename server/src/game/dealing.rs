//! Choosing a group's next word, and starting its round.

use super::board::Boards;
use super::countdown::{Countdown, Stopwatch};
use super::groups::GroupId;
use super::modes::Deal;
use super::round::Round;
use super::secret::Secret;
use super::{Room, views};
use crate::words::{Alphabet, ListItem};
use wordrace_protocol::{Event, Phase, PlayerId, RoundId, Tries};

impl Room {
    /// Starts a round, unless the mode has no word yet.
    pub(super) fn deal(&mut self, id: GroupId) {
        let usual =
            Alphabet { language: self.deck.words.language, accents: self.state.settings.accents };
        if self.state.settings.mode.about().whole_list.is_none()
            && let Some((secret, setter)) = self.chosen_word(id, usual)
        {
            return self.start_round(id, secret, setter);
        }
        let (secret, setter) = match self.ask_mode(id, |mode, _, context| mode.deal(context)) {
            Some(Deal::Draw { choices }) => {
                (Secret::new(self.deck.deal(choices, &mut self.rng), usual), None)
            }
            Some(Deal::Given { item, setter }) => (Secret::new(item.borrowed(), usual), setter),
            None => return,
        };
        self.start_round(id, secret, setter);
    }

    /// The host's word with its setter, or the room's first word from the flags.
    fn chosen_word(&mut self, id: GroupId, usual: Alphabet) -> Option<(Secret, Option<PlayerId>)> {
        let bare = |word| ListItem { word, ..ListItem::default() };
        // A host's word keeps until somebody else is there to guess it.
        let has_guesser = |setter: PlayerId| {
            self.seats.of(id).any(|seat| seat.is_playing() && seat.id() != setter)
        };
        if let Some((word, setter)) =
            self.hosting.next_word.take_if(|(_, setter)| has_guesser(*setter))
        {
            return Some((Secret::new(bare(&word), usual), Some(setter)));
        }
        let is_first = self.last_round == RoundId(0) && !self.hosting.chose_words;
        let (word, language) = self.config.rules.first_word.as_ref().filter(|_| is_first)?;
        Some((Secret::new(bare(word), Alphabet { language: *language, ..usual }), None))
    }

    fn start_round(&mut self, id: GroupId, secret: Secret, setter: Option<PlayerId>) {
        let (settings, usual) = (self.state.settings, &self.config.rules.settings);
        let had_break = self.results.last_end.is_none_or(|end| self.now >= end + usual.pause);
        let is_standard = setter.is_none()
            && !self.hosting.has_own_list
            && settings.has_pace_of(usual)
            && had_break;
        self.last_round = RoundId(self.last_round.0.wrapping_add(1));
        let group = &mut self.groups[id];
        (group.phase, group.rounds, group.timer) = (Phase::Playing, group.rounds + 1, None);
        let number = group.rounds;
        group.round = Some(Round {
            id: self.last_round,
            number,
            age: Stopwatch::default(),
            boards: Boards::new(settings.mode.about().own_boards),
            tries: match settings.tries {
                Tries::Unlimited => None,
                Tries::Double => Some(2 * secret.letters() as u32),
                Tries::Fixed(tries) => Some(tries),
            },
            secret,
            setter,
            is_standard,
            hint_shown: false,
            clock: Countdown::for_rule(settings.round_time),
            stall: Countdown::for_rule(settings.stall),
            window: None,
            first_solve: None,
        });
        self.seats.of_mut(id).for_each(|seat| seat.score.start_round(number));
        self.interrupt_bots(id);
        let shown = self.ask_mode_quietly(id, |mode, round, context| {
            let round = round?;
            mode.start_round(round, context);
            Some(views::round_view(round, round.boards.public(), false))
        });
        let Some(shown) = shown else { return };
        self.send(self.audience_of(id), Event::RoundStarted(Box::new(shown)));
        self.restart_standings(id, number);
        self.carry_out_effects(id);
    }
}
