//! Each round another player chooses the word, and the others guess it on a board each.

use super::{About, Context, Deal, Effect, Hooks, Pacing, class};
use crate::game::countdown::Countdown;
use crate::game::require;
use crate::game::round::Round;
use crate::game::seats::Seat;
use crate::words::{OwnedItem, playable};
use serde::{Deserialize, Serialize};
use wordrace_protocol::extra::{ExtraRequest, News, Own, Stage};
use wordrace_protocol::{Millis, Played, PlayerId, Refusal, Who, Word};

pub(super) const ABOUT: About = About {
    name: "setters",
    summary: "Take turns to choose the word. Guess on your own board, with 8 misses at most. \
              A setter earns most for a word that is hard, but gets solved.",
    own_boards: true,
    own_rules: &["turn-time"],
    unused_rules: &["tie-window"],
    for_old_clients: Some("Your client is too old to choose a word, so you only guess."),
    ..About::USUAL
};

const OFFERED: usize = 3;
/// Without a limit, a sweep of the alphabet would solve any nonsense, and pay its setter well.
const MAX_MISSES: u32 = 8;
/// A word that takes this many misses is as hard as a setter is paid for.
const HARD_MISSES: u32 = 5;
const LEAST_PRIZE: f64 = 200.0;
const PRIZE: f64 = 1_000.0;
/// For each guesser of a word that nobody solves, or a leader could stay ahead by setting nonsense.
const CONSOLATION: i32 = 300;
const BOT_CHOOSING_TIME: Millis = 1_500;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(in crate::game) struct Setters {
    step: Step,
    last_setter: Option<PlayerId>,
    /// Whether only misses use up this round's tries.
    counts_misses: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
enum Step {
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
        let can_choose = |seat: &&Seat| seat.person.is_none() || seat.understands("own");
        let setters: Vec<&Seat> = seats.active(context.group, None).filter(can_choose).collect();
        let has_guesser = seats.of(context.group).filter(|seat| seat.is_playing()).nth(1).is_some();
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
            let item = OwnedItem::from(context.deck.deal(1, context.rng));
            if offer.iter().all(|other| other.word != item.word) {
                offer.push(item);
            }
        }
        *context.timer = match seat.person {
            Some(_) => Countdown::for_rule(context.settings.turn_time * 2),
            None => Some(Countdown::new(BOT_CHOOSING_TIME)),
        };
        self.go_to(Step::Choosing { who: seat.who.clone(), offer }, context);
        self.last_setter = Some(seat.id());
        context.announce(News::Choosing { who: seat.who.clone() });
        context.effects.push(Effect::TellOwn(seat.id()));
        true
    }

    /// Returns the step that it leaves, whose chooser loses their offer.
    fn go_to(&mut self, step: Step, context: &mut Context) -> Step {
        if let Step::Choosing { who, .. } = &self.step {
            context.effects.push(Effect::TellOwn(who.id));
        }
        std::mem::replace(&mut self.step, step)
    }
}

/// Nothing if nobody solves. It grows with the guessers' misses, and is whole once half solve.
fn setters_prize(guessers: &[&Seat]) -> i32 {
    let struggle = |seat: &&Seat| match seat.score.solved {
        true => f64::from(seat.score.misses.min(HARD_MISSES)) / f64::from(HARD_MISSES),
        false => 1.0,
    };
    let count = guessers.len().max(1) as f64;
    let hardness = guessers.iter().map(struggle).sum::<f64>() / count;
    let solved = guessers.iter().filter(|seat| seat.score.solved).count() as f64 / count;
    let prize = (LEAST_PRIZE + (PRIZE - LEAST_PRIZE) * hardness) * (2.0 * solved).min(1.0);
    (prize / 50.0).round() as i32 * 50
}

impl Hooks for Setters {
    fn deal(&mut self, context: &mut Context) -> Option<Deal> {
        let is_here = |player| context.seats.get(player).is_some_and(Seat::is_playing);
        match &self.step {
            Step::Choosing { who, .. } if is_here(who.id) => None,
            Step::Chosen { setter, item, .. } => {
                Some(Deal::Given { item: item.clone(), setter: Some(*setter) })
            }
            Step::Missed => Some(Deal::Draw { choices: 1 }),
            _ => (!self.ask_next_player(context)).then_some(Deal::Draw { choices: 1 }),
        }
    }

    fn start_round(&mut self, round: &mut Round, context: &mut Context) {
        let step = self.go_to(Step::NoChooser, context);
        // A typed word has no category, so its hint takes that place.
        round.hint_shown = matches!(step, Step::Chosen { is_typed: true, .. });
        self.counts_misses = round.tries.is_none();
        round.tries.get_or_insert(MAX_MISSES);
    }

    fn stage(&self) -> Stage {
        let mut stage = Stage::default();
        if let Step::Choosing { who, .. } = &self.step {
            stage.chooser = Some(who.clone());
        }
        stage
    }

    fn own(&self, player: PlayerId, own: &mut Own) {
        if let Step::Choosing { who, offer } = &self.step
            && who.id == player
        {
            own.offer = offer.iter().map(|item| item.word.clone()).collect();
        }
    }

    fn pacing(&self, players: usize) -> Pacing {
        class::Class.pacing(players)
    }

    fn command(
        &mut self,
        player: PlayerId,
        request: &ExtraRequest,
        _: Option<&Round>,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        let (ExtraRequest::Choose { word, hint }, Step::Choosing { who, offer }) =
            (request, &self.step)
        else {
            return Err(Refusal::because("Nobody is choosing a word right now."));
        };
        require(who.id == player, &format!("{} is choosing the word.", who.name))?;
        let word = playable(word)
            .map_err(|reason| Refusal::because(format!("That word cannot be played: {reason}.")))?;
        let letters = word.chars().filter(|c| c.is_alphabetic()).count();
        require(letters >= 3, "Choose a word of three letters or more.")?;
        let offered =
            offer.iter().find(|item| item.word.eq_ignore_ascii_case(&word) && hint.is_empty());
        let typed =
            OwnedItem { word: Word::new(&word), hint: hint.clone(), ..OwnedItem::default() };
        let (item, is_typed) = (offered.cloned().unwrap_or(typed), offered.is_none());
        self.go_to(Step::Chosen { setter: player, item, is_typed }, context);
        Ok(())
    }

    fn pay(&mut self, moves: &mut [Played], round: &Round, context: &mut Context) {
        class::pay_for_finishing(moves, round, context);
        for played in moves {
            played.used_try &= !self.counts_misses || played.what.is_miss();
            // Watching the others struggle is the setter's part of the round.
            let tried = News::Tried {
                who: played.who.clone(),
                letter: played.what.letter(),
                is_right: played.what.is_right(),
                has_finished: played.finished.is_some(),
            };
            context.effects.extend(round.setter.map(|setter| Effect::Tell(setter, tried)));
        }
    }

    fn timer_ran_out(&mut self, context: &mut Context) {
        let Step::Choosing { who, offer } = self.go_to(Step::Missed, context) else { return };
        let is_bot = context.seats.get(who.id).is_some_and(|seat| seat.person.is_none());
        match offer.into_iter().next().filter(|_| is_bot) {
            Some(item) => self.step = Step::Chosen { setter: who.id, item, is_typed: false },
            None => context.announce(News::ChoiceMissed { who }),
        }
    }

    fn end_round(&mut self, round: &Round, context: &mut Context) {
        let Some(setter) = round.setter.and_then(|setter| context.seats.get(setter)) else {
            return;
        };
        // Those who never tried say nothing about the word.
        let guessers: Vec<&Seat> =
            context.seats.of(context.group).filter(|seat| seat.score.guesses > 0).collect();
        let change = setters_prize(&guessers);
        let solved = guessers.iter().filter(|seat| seat.score.solved).count() as u32;
        for seat in guessers.iter().filter(|_| solved == 0) {
            context.effects.push(Effect::Award(seat.id(), CONSOLATION));
            context.effects.push(Effect::Tell(seat.id(), News::Consoled { change: CONSOLATION }));
        }
        let (who, guessers) = (setter.who.clone(), guessers.len() as u32);
        context.effects.push(Effect::Award(who.id, change));
        context.announce(News::SetterPaid { who, change, solved, guessers });
    }

    fn end_match(&mut self, context: &mut Context) {
        self.go_to(Step::NoChooser, context);
    }
}
