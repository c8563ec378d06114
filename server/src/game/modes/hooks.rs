//! All that a mode can decide, and all that it may see while it does.

use crate::game::countdown::Countdown;
use crate::game::groups::GroupId;
use crate::game::round::Round;
use crate::game::seats::{Seat, Seats};
use crate::game::settings::Settings;
use rand::rngs::ChaCha8Rng;
use wordrace_protocol::extra::Stage;
use wordrace_protocol::{Ending, Millis, Played};

/// What never changes about a mode.
pub(in crate::game) struct About {
    /// As in `--mode`, and in the stored results.
    pub name: &'static str,
    /// How it is played, in a line or two for the screen.
    pub summary: &'static str,
    /// Whether each player has a board that the others do not see.
    pub own_boards: bool,
    /// Whether each player goes through the words without waiting for the others.
    pub self_paced: bool,
}

/// Where the next word comes from.
pub(in crate::game) enum Deal {
    /// The hardest of this many draws from the deck, unless the host has chosen a word.
    Draw { choices: usize },
}

/// How fast a contested round goes. A time of 0 turns its part off.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::game) struct Pacing {
    /// Between one player's letters.
    pub cooldown: Millis,
    /// How long letters are collected, to turn together.
    pub beat: Millis,
    /// Between a player's wrong solve and their next.
    pub after_wrong_solve: Millis,
    /// How long the round goes on after the first solve.
    pub last_call: Millis,
}

pub(in crate::game) struct Context<'a> {
    pub now: Millis,
    pub settings: &'a Settings,
    pub rng: &'a mut ChaCha8Rng,
    /// Leads to [`Hooks::timer_ran_out`]. It stands still when the game does.
    #[cfg_attr(not(test), expect(dead_code, reason = "only the tests' mode has a timer"))]
    pub timer: &'a mut Option<Countdown>,
    pub seats: &'a Seats,
    pub group: GroupId,
}

impl Context<'_> {
    /// Those who are playing and not idle, in the order of joining.
    pub(super) fn players(&self) -> impl Iterator<Item = &Seat> {
        self.seats.active(self.group, None)
    }
}

/// In the order in which a round meets them.
pub(in crate::game) trait Hooks: Send {
    /// `None` puts the round off: the mode is asked again after each input.
    fn deal(&mut self, _: &mut Context) -> Option<Deal> {
        Some(Deal::Draw { choices: 1 })
    }

    /// The round has been made, and nobody has seen it yet.
    fn start_round(&mut self, _: &mut Round, _: &mut Context) {}

    /// What players are shown beside the round. It also says whose turn it is.
    fn stage(&self) -> Stage {
        Stage::default()
    }

    /// For this many active players, where the rules leave the cooldown to the mode.
    fn pacing(&self, players: usize) -> Pacing;

    /// Fills in what each move pays, and whether it finished the word. The boards show the moves.
    fn pay(&mut self, moves: &mut [Played], round: &Round, context: &mut Context);

    fn timer_ran_out(&mut self, _: &mut Context) {}

    /// Ends a round early. Any round ends once its word is found, or nobody can go on.
    fn ending(&self) -> Option<Ending> {
        None
    }

    fn is_last_round(&self, number: u32, settings: &Settings) -> bool {
        number >= settings.rounds
    }
}
