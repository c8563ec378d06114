//! The television game, in turns: spin and call a consonant, buy a vowel, or solve and bank.

use super::{About, Context, Hooks, ModeEffect};
use crate::require;
use crate::round::Act;
use crate::round::Countdown;
use crate::round::{Round, Turns};
use crate::seats::Seat;
use rand::RngExt;
use wordrace_words::is_vowel;

use std::collections::BTreeMap;
use wordrace_protocol::Wedge::{self, Amount, Bankrupt, LoseTurn};
use wordrace_protocol::{Millis, Move, Played, PlayerId, Refusal};
use wordrace_protocol::{News, Request, Stage};

pub(crate) const ABOUT: About = About { takes_turns: true, ..About::USUAL };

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

/// `room/snapshot/version1.rs` has its stored form.
#[derive(Clone, Debug, Default)]
pub(crate) struct Wheel {
    pub turns: Turns,
    pub position: usize,
    pub amount: Option<u32>,
    pub pots: BTreeMap<PlayerId, i64>,
    pub only_vowels: bool,
}

impl Wheel {
    fn pot(&self, player: PlayerId) -> i64 {
        self.pots.get(&player).copied().unwrap_or(0)
    }

    fn vowel_price(&self) -> i64 {
        if self.only_vowels { 0 } else { VOWEL_PRICE }
    }

    fn end_turn(&mut self) {
        (self.turns.current, self.amount) = (None, None);
    }

    /// Returns whether the turn goes on.
    fn spin(&mut self, context: &mut Context) -> Result<bool, Refusal> {
        require(!self.only_vowels, Refusal::OnlyVowels)?;
        let who = self.turns.current.clone().ok_or(Refusal::NoRound)?;
        self.turns.note_move(who.id);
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
        Ok(self.turns.current.is_some())
    }
}

fn restart_clock(extra: Millis, context: &mut Context) {
    let turn_time = context.rules.turn_time;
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
        let players: Vec<&Seat> = seats.filter(|seat| round.waits_for(seat)).collect();
        if !self.turns.keep_among(&players) {
            self.amount = None;
            if let Some(who) = self.turns.pass(&players) {
                restart_clock(0, context);
                if players.len() > 1 {
                    context.announce(News::Turn { who });
                }
            }
        }
        match players.len() {
            ..=1 => *context.timer = None,
            _ if context.timer.is_none() => restart_clock(0, context),
            _ => {}
        }
    }

    fn awaited(&self) -> Option<PlayerId> {
        self.turns.holder()
    }

    fn stage(&self) -> Stage {
        let wheel = wordrace_protocol::Wheel {
            wedges: WEDGES.into(),
            position: self.position as u32,
            amount: self.amount,
            pots: self.pots.iter().map(|(player, pot)| (*player, *pot)).collect(),
            least_banked: LEAST_BANKED,
            vowel_price: self.vowel_price(),
            only_vowels: self.only_vowels,
        };
        Stage { turn: self.turns.current.clone(), wheel: Some(wheel), ..Stage::default() }
    }

    fn command(
        &mut self,
        player: PlayerId,
        request: &Request,
        _: Option<&Round>,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        require(*request == Request::Spin, Refusal::NotInThisMode)?;
        let turn = self.turns.current.as_ref().ok_or(Refusal::NoRound)?;
        require(turn.id == player, Refusal::NotYourTurn(turn.name.clone()))?;
        require(self.amount.is_none(), Refusal::AlreadySpun)?;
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
        require(!round.boards.public().has(letter), Refusal::LetterTried)?;
        if !is_vowel(letter.get()) {
            return if self.amount.is_some() { Ok(true) } else { self.spin(context) };
        }
        require(self.amount.is_none(), Refusal::ConsonantDue)?;
        let (pot, price) = (self.pot(player), self.vowel_price());
        require(pot >= price, Refusal::VowelTooDear { price, pot }).map(|()| true)
    }

    fn pay(&mut self, moves: &mut [Played], round: &Round, context: &mut Context) {
        for played in moves {
            let player = played.who.id;
            self.turns.note_move(player);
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
                let banked = pot.max(LEAST_BANKED) * i64::from(round.stakes());
                (played.change, played.finished) = (banked as i32, Some(0));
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
        let Some(who) = self.turns.current.clone() else { return };
        self.end_turn();
        let skipped = self.turns.note_miss(who.id, context.seats);
        context.effects.extend(skipped.then_some(ModeEffect::MarkIdle(who.id)));
        context.announce(News::TurnMissed { who, skipped });
    }

    fn end_round(&mut self, _: &mut Round, context: &mut Context) {
        self.end_turn();
        self.turns.missed.retain(|player, _| context.seats.get(*player).is_some());
    }
}
