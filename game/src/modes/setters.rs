//! Each round another player chooses the word, and the others guess it on a board each.

use super::{About, Context, Deal, Hooks, ModeEffect, Pacing, class};
use crate::require;
use crate::round::Countdown;
use crate::round::Round;
use crate::scores::{pay_for_finishing, setters_prize};
use crate::seats::Seat;
use serde::{Deserialize, Serialize};
use wordrace_protocol::{Millis, Played, PlayerId, Refusal, Topic, Who, Word};
use wordrace_protocol::{News, Own, Request, Stage};
use wordrace_words::{OwnedItem, playable};

pub(crate) const ABOUT: About = About { setter_watches: true, ..About::USUAL };

const OFFERED: usize = 3;
/// Without a limit, a sweep of the alphabet would solve any nonsense, and pay its setter well.
const MAX_MISSES: u32 = 8;

/// For each guesser of a word that nobody solves, or a leader could stay ahead by setting nonsense.
const CONSOLATION: i32 = 300;
const BOT_CHOOSING_TIME: Millis = 1_500;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Setters {
    choice: Choice,
    last_setter: Option<PlayerId>,
    /// Whether only misses use up this round's tries.
    counts_misses: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
enum Choice {
    #[default]
    NoChooser,
    Choosing {
        who: Who,
        offer: Vec<OwnedItem>,
    },
    Chosen {
        setter: PlayerId,
        item: OwnedItem,
        is_typed: bool,
    },
    Missed,
}

impl Setters {
    /// Returns `false` if there is nobody to choose, or nobody to choose for.
    fn ask_next_player(&mut self, context: &mut Context) -> bool {
        let seats = context.seats;
        let can_choose = |seat: &&Seat| seat.person.is_none() || seat.understands(Topic::Own);
        let setters: Vec<&Seat> = seats.active(context.group, None).filter(can_choose).collect();
        let has_guesser = seats.of(context.group).filter(|seat| seat.takes_part()).nth(1).is_some();
        if setters.is_empty() || !has_guesser {
            return false;
        }
        let seat = match self.last_setter {
            Some(last) => setters.iter().find(|seat| seat.id() > last).unwrap_or(&setters[0]),
            // A new match goes on about where the last one stopped, so that all get a turn.
            None => {
                let first_person =
                    setters.iter().position(|seat| seat.person.is_some()).unwrap_or(0);
                setters[(first_person + context.rounds_so_far as usize) % setters.len()]
            }
        };
        let mut offer: Vec<OwnedItem> = Vec::new();
        for _ in 0..OFFERED {
            let item = OwnedItem::from(context.deck.deal(1, context.rules.difficulty, context.rng));
            if offer.iter().all(|other| other.word != item.word) {
                offer.push(item);
            }
        }
        *context.timer = match seat.person {
            Some(_) => Countdown::for_rule(context.rules.turn_time * 2),
            None => Some(Countdown::new(BOT_CHOOSING_TIME)),
        };
        self.go_to(Choice::Choosing { who: seat.who().clone(), offer }, context);
        self.last_setter = Some(seat.id());
        context.announce(News::Choosing { who: seat.who().clone() });
        context.effects.push(ModeEffect::TellOwn(seat.id()));
        true
    }

    /// Returns the one that it replaces, whose chooser loses their offer.
    fn go_to(&mut self, choice: Choice, context: &mut Context) -> Choice {
        if let Choice::Choosing { who, .. } = &self.choice {
            context.effects.push(ModeEffect::TellOwn(who.id));
        }
        std::mem::replace(&mut self.choice, choice)
    }
}

impl Hooks for Setters {
    fn deal(&mut self, context: &mut Context) -> Option<Deal> {
        let seats = context.seats;
        match &mut self.choice {
            Choice::Choosing { who, .. }
                if let Some(seat) = seats.get(who.id).filter(|seat| seat.takes_part()) =>
            {
                // The host may have renamed them.
                who.clone_from(seat.who());
                None
            }
            Choice::Chosen { setter, item, .. } => {
                Some(Deal::Given { item: item.clone(), setter: Some(*setter) })
            }
            Choice::Missed => Some(Deal::Draw { choices: 1 }),
            _ => (!self.ask_next_player(context)).then_some(Deal::Draw { choices: 1 }),
        }
    }

    fn start_round(&mut self, round: &mut Round, context: &mut Context) {
        let choice = self.go_to(Choice::NoChooser, context);
        // A typed word has no category, so its hint takes that place.
        round.hint_shown = matches!(choice, Choice::Chosen { is_typed: true, .. });
        self.counts_misses = round.tries.is_none();
        round.tries.get_or_insert(MAX_MISSES);
    }

    fn awaited(&self) -> Option<PlayerId> {
        if let Choice::Choosing { who, .. } = &self.choice { Some(who.id) } else { None }
    }

    fn stage(&self) -> Stage {
        let Choice::Choosing { who, .. } = &self.choice else { return Stage::default() };
        Stage { chooser: Some(who.clone()), ..Stage::default() }
    }

    fn own(&self, player: PlayerId, own: &mut Own) {
        if let Choice::Choosing { who, offer } = &self.choice
            && who.id == player
        {
            own.offer = offer.iter().map(|item| item.word.clone()).collect();
        }
    }

    fn counts_only_misses(&self) -> bool {
        self.counts_misses
    }

    fn pacing(&self, players: usize) -> Pacing {
        class::Class.pacing(players)
    }

    fn command(
        &mut self,
        player: PlayerId,
        request: &Request,
        _: Option<&Round>,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        let (Request::Choose { word, hint }, Choice::Choosing { who, offer }) =
            (request, &self.choice)
        else {
            return Err(Refusal::NobodyIsChoosing);
        };
        require(who.id == player, Refusal::AnotherIsChoosing(who.name.clone()))?;
        let word = playable(word).map_err(Refusal::Unplayable)?;
        let letters = word.chars().filter(|c| c.is_alphabetic()).count();
        require(letters >= 3, Refusal::WordTooShort)?;
        let offered =
            offer.iter().find(|item| item.word.eq_ignore_ascii_case(&word) && hint.is_empty());
        let typed =
            OwnedItem { word: Word::new(&word), hint: hint.clone(), ..OwnedItem::default() };
        let (item, is_typed) = (offered.cloned().unwrap_or(typed), offered.is_none());
        self.go_to(Choice::Chosen { setter: player, item, is_typed }, context);
        Ok(())
    }

    fn pay(&mut self, moves: &mut [Played], round: &Round, context: &mut Context) {
        pay_for_finishing(moves, round, context);
    }

    fn timer_ran_out(&mut self, context: &mut Context) {
        let Choice::Choosing { who, offer } = self.go_to(Choice::Missed, context) else { return };
        let is_bot = context.seats.get(who.id).is_some_and(|seat| seat.person.is_none());
        match offer.into_iter().next().filter(|_| is_bot) {
            Some(item) => self.choice = Choice::Chosen { setter: who.id, item, is_typed: false },
            None => context.announce(News::ChoiceMissed { who }),
        }
    }

    fn end_round(&mut self, round: &mut Round, context: &mut Context) {
        let Some(setter) = round.setter.and_then(|setter| context.seats.get(setter)) else {
            return;
        };
        // Those who never tried say nothing about the word.
        let guessers: Vec<&Seat> =
            context.seats.of(context.group).filter(|seat| seat.standing().guesses > 0).collect();
        let stakes = round.stakes() as i32;
        let (change, consolation) = (setters_prize(&guessers) * stakes, CONSOLATION * stakes);
        let solved = guessers.iter().filter(|seat| seat.standing().solved).count() as u32;
        for seat in guessers.iter().filter(|_| solved == 0) {
            context.effects.push(ModeEffect::Award(seat.id(), consolation));
            context
                .effects
                .push(ModeEffect::Tell(seat.id(), News::Consoled { change: consolation }));
        }
        let (who, guessers) = (setter.who().clone(), guessers.len() as u32);
        context.effects.push(ModeEffect::Award(who.id, change));
        context.announce(News::SetterPaid { who, change, solved, guessers });
    }

    fn end_match(&mut self, context: &mut Context) {
        self.go_to(Choice::NoChooser, context);
    }
}
