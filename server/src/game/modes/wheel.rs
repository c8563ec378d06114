//! The television game, in turns: spin and call a consonant, buy a vowel, or solve and bank.

use super::{About, Context, Effect, Hooks};
use crate::game::countdown::Countdown;
use crate::game::moves::Act;
use crate::game::require;
use crate::game::round::Round;
use crate::words::is_vowel;
use rand::RngExt;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use wordrace_protocol::dialect::money;
use wordrace_protocol::extra::Wedge::{self, Amount, Bankrupt, LoseTurn};
use wordrace_protocol::extra::{self, ExtraRequest, News, Stage};
use wordrace_protocol::{Millis, Move, Played, PlayerId, Refusal, Who};

pub(super) const ABOUT: About = About {
    name: "wheel",
    summary: "In turns: spin and call a consonant, or buy a vowel for $250. A hit keeps the turn. \
              Only solving banks what you have earned.",
    own_rules: &["turn-time"],
    takes_turns: true,
    unused_rules: &["round-time", "cooldown", "tie-window"],
    for_old_clients: Some("On your turn just guess a consonant, and the wheel is spun for you."),
    ..About::USUAL
};

#[rustfmt::skip]
const WEDGES: [Wedge; 24] = [
    Amount(500), Amount(900), Amount(350), Amount(600), Bankrupt, Amount(2_500), Amount(300),
    Amount(700), Amount(450), Amount(800), LoseTurn, Amount(400), Amount(650), Amount(300),
    Amount(550), Amount(1_000), Bankrupt, Amount(500), Amount(750), Amount(400), Amount(600),
    Amount(350), Amount(850), Amount(450),
];
const VOWEL_PRICE: i64 = 250;
/// So that solving is worth it with an empty pot too.
const LEAST_BANKED: i64 = 500;
/// A screen takes this long to show a spin, which is not the player's time.
const SPIN_TIME: Millis = 2_000;
/// After so many missed turns in a row even a player who has moved in this round is skipped.
const PATIENCE: u8 = 2;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(in crate::game) struct Wheel {
    /// `None` outside a round, and from the end of one turn until the next is given.
    turn: Option<Who>,
    last_turn: Option<PlayerId>,
    position: usize,
    amount: Option<u32>,
    pots: BTreeMap<PlayerId, i64>,
    only_vowels: bool,
    missed_turns: BTreeMap<PlayerId, u8>,
}

impl Wheel {
    fn pot(&self, player: PlayerId) -> i64 {
        self.pots.get(&player).copied().unwrap_or(0)
    }

    fn vowel_price(&self) -> i64 {
        if self.only_vowels { 0 } else { VOWEL_PRICE }
    }

    fn end_turn(&mut self) {
        (self.turn, self.amount) = (None, None);
    }

    /// Returns whether the turn goes on.
    fn spin(&mut self, context: &mut Context) -> Result<bool, Refusal> {
        require(!self.only_vowels, "Only vowels are left. Call one for free, or solve.")?;
        let who = self.turn.clone().ok_or(Refusal::NoRound)?;
        self.missed_turns.remove(&who.id);
        self.position = context.rng.random_range(..WEDGES.len());
        let wedge = WEDGES[self.position];
        match wedge {
            Amount(amount) => self.amount = Some(amount),
            Bankrupt => {
                self.pots.remove(&who.id);
                self.end_turn();
            }
            LoseTurn => self.end_turn(),
        }
        restart_clock(SPIN_TIME, context);
        context.announce(News::Spun { who, wedge, position: self.position as u32 });
        Ok(self.turn.is_some())
    }
}

fn restart_clock(extra: Millis, context: &mut Context) {
    let turn_time = context.settings.turn_time;
    *context.timer = (turn_time > 0).then(|| Countdown::new(turn_time + extra));
}

impl Hooks for Wheel {
    fn start_round(&mut self, round: &mut Round, _: &mut Context) {
        // The turn's clock keeps the game moving. The round's would cut a full table short.
        round.clock = None;
        (self.pots, self.only_vowels) = (BTreeMap::new(), false);
    }

    fn update(&mut self, round: &Round, context: &mut Context) {
        let mut hidden = round.secret.hidden_letters(round.boards.public());
        if !self.only_vowels && hidden.all(|letter| is_vowel(letter.get())) {
            (self.only_vowels, self.amount) = (true, None);
            context.announce(News::OnlyVowels);
        }
        let seats = context.seats.active(context.group, round.setter);
        let players: Vec<&Who> =
            seats.filter(|seat| round.waits_for(seat)).map(|seat| &seat.who).collect();
        if !self.turn.as_ref().is_some_and(|who| players.contains(&who)) {
            self.end_turn();
            // A person opens a match, so that nobody starts by watching the bots.
            let is_next = |who: &&&Who| match self.last_turn {
                Some(last) => who.id > last,
                None => context.seats.get(who.id).is_some_and(|seat| seat.person.is_some()),
            };
            let next = players.iter().find(is_next).or(players.first());
            if let Some(&who) = next {
                (self.turn, self.last_turn) = (Some(who.clone()), Some(who.id));
                restart_clock(0, context);
                if players.len() > 1 {
                    context.announce(News::Turn { who: who.clone() });
                }
            }
        }
        match players.len() {
            ..=1 => *context.timer = None,
            _ if context.timer.is_none() => restart_clock(0, context),
            _ => {}
        }
    }

    fn stage(&self) -> Stage {
        let mut wheel = extra::Wheel::default();
        (wheel.wedges, wheel.position) = (WEDGES.into(), self.position as u32);
        wheel.pots = self.pots.iter().map(|(player, pot)| (*player, *pot)).collect();
        (wheel.amount, wheel.only_vowels) = (self.amount, self.only_vowels);
        wheel.vowel_price = self.vowel_price();
        let mut stage = Stage::default();
        (stage.turn, stage.wheel) = (self.turn.clone(), Some(wheel));
        stage
    }

    fn command(
        &mut self,
        player: PlayerId,
        request: &ExtraRequest,
        _: Option<&Round>,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        require(*request == ExtraRequest::Spin, "That is no part of the wheel.")?;
        let turn = self.turn.as_ref().ok_or(Refusal::NoRound)?;
        require(turn.id == player, &format!("It is {}'s turn.", turn.name))?;
        require(self.amount.is_none(), "You have spun already. Call a consonant.")?;
        self.spin(context).map(drop)
    }

    fn admit(
        &mut self,
        player: PlayerId,
        act: Act,
        round: &Round,
        context: &mut Context,
    ) -> Result<bool, Refusal> {
        let Act::Letter(letter) = act else { return Ok(true) };
        require(!round.boards.public().has(letter), "That letter has been called already.")?;
        if !is_vowel(letter.get()) {
            return if self.amount.is_some() { Ok(true) } else { self.spin(context) };
        }
        require(self.amount.is_none(), "You have spun, so call a consonant.")?;
        let (pot, price) = (self.pot(player), self.vowel_price());
        let too_dear =
            format!("A vowel costs {}, and you have {}. Spin first.", money(price), money(pot));
        require(pot >= price, &too_dear).map(|()| true)
    }

    fn pay(&mut self, moves: &mut [Played], round: &Round, context: &mut Context) {
        for played in moves {
            let player = played.who.id;
            self.missed_turns.remove(&player);
            let change = match (played.what, self.amount.take()) {
                (Move::Hit(letter) | Move::Miss(letter), _) if is_vowel(letter.get()) => {
                    -self.vowel_price()
                }
                (Move::Hit(_), Some(amount)) => i64::from(amount) * played.revealed.len() as i64,
                _ => 0,
            };
            let pot = self.pot(player) + change;
            self.pots.insert(player, pot);
            if round.secret.is_full(round.boards.public()) {
                (played.change, played.finished) = (pot.max(LEAST_BANKED) as i32, Some(0));
            } else if change != 0 {
                context.announce(News::Pot { who: played.who.clone(), change, pot });
            }
            restart_clock(0, context);
            if !played.what.is_right() {
                self.end_turn();
            }
        }
    }

    fn timer_ran_out(&mut self, context: &mut Context) {
        let Some(who) = self.turn.clone() else { return };
        self.end_turn();
        let missed = self.missed_turns.entry(who.id).or_default();
        *missed = missed.saturating_add(1);
        let has_moved = context.seats.get(who.id).is_some_and(|seat| seat.score.guesses > 0);
        let skipped = *missed >= PATIENCE || !has_moved;
        context.effects.extend(skipped.then_some(Effect::MarkIdle(who.id)));
        context.announce(News::TurnMissed { who, skipped });
    }

    fn end_round(&mut self, _: &Round, context: &mut Context) {
        self.end_turn();
        self.missed_turns.retain(|player, _| context.seats.get(*player).is_some());
    }
}
