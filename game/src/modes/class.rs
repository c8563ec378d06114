//! The same word on a board each. Only finishing pays, and no luck is involved.

use super::{About, Context, Hooks, Pacing};
use crate::round::Round;
use crate::scores::pay_for_finishing;
use serde::{Deserialize, Serialize};
use wordrace_protocol::Played;

pub(crate) const ABOUT: About = About::USUAL;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Class;

impl Hooks for Class {
    /// Nobody can take a letter from anybody, so it only has to stop a sweep of the keyboard.
    fn pacing(&self, _: usize) -> Pacing {
        Pacing { cooldown: 1_000, after_wrong_solve: 1_000, ..Pacing::default() }
    }

    fn pay(&mut self, moves: &mut [Played], round: &Round, context: &mut Context) {
        pay_for_finishing(moves, round, context);
    }
}
