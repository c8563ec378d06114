//! A mode for the tests, which shows that the hooks are enough for a self-paced game with a timer.

use super::{About, Context, Hooks, class};
use crate::game::countdown::Countdown;
use crate::game::round::Round;
use wordrace_protocol::{Ending, Played};

pub(super) const ABOUT: About = About {
    name: "practice",
    summary: "At your own pace, with ten seconds for a word.",
    own_boards: true,
    self_paced: true,
    ..About::USUAL
};

#[derive(Clone, Debug, Default)]
pub(in crate::game) struct Practice {
    is_late: bool,
}

impl Hooks for Practice {
    fn start_round(&mut self, round: &mut Round, context: &mut Context) {
        (self.is_late, round.hint_shown) = (false, true);
        *context.timer = Some(Countdown::new(10_000));
    }

    fn pay(&mut self, moves: &mut [Played], round: &Round, context: &mut Context) {
        class::pay_for_finishing(moves, round, context);
    }

    fn timer_ran_out(&mut self, _: &mut Context) {
        self.is_late = true;
    }

    fn ending(&self) -> Option<Ending> {
        self.is_late.then_some(Ending::OutOfTime)
    }
}
