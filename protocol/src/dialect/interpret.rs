//! What a [`Dialogue`](super::Dialogue) needs of whatever gives lines their meaning.

use super::command::{self, Command};
use super::{Effect, Follower};
use crate::{Event, Millis, Phase, Refusal, RoundId};

/// When a line that was written before it was asked for can be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    /// After so long, which may be 0.
    In(Millis),
    /// Not until something happens in the room.
    Later,
}

/// A [`Follower`], or something around one that adds commands and sentences.
pub trait Interpret {
    fn follower(&self) -> &Follower;

    /// As [`Follower::hear`].
    fn hear(&mut self, event: &Event, now: Millis) -> Vec<Effect>;

    /// As [`Follower::read`].
    fn read(&mut self, line: &str, round: RoundId) -> Vec<Effect>;

    /// As [`Follower::upload`].
    fn upload(&mut self, list: &[u8]) -> Vec<Effect>;

    fn due(&self, line: &str, now: Millis) -> Due;

    /// What stands before the player's next line.
    fn prompt(&self) -> &'static str;
}

impl Interpret for Follower {
    fn follower(&self) -> &Follower {
        self
    }

    fn hear(&mut self, event: &Event, now: Millis) -> Vec<Effect> {
        Follower::hear(self, event, now)
    }

    fn read(&mut self, line: &str, round: RoundId) -> Vec<Effect> {
        Follower::read(self, line, round)
    }

    fn upload(&mut self, list: &[u8]) -> Vec<Effect> {
        Follower::upload(self, list)
    }

    fn due(&self, line: &str, now: Millis) -> Due {
        let Some(view) = self.view() else { return Due::In(0) };
        let eligibility = self.eligibility(now);
        let obstacle = match command::parse(line) {
            Ok(Command::Guess(_)) => eligibility.obstacle(),
            Ok(Command::Solve(_)) => eligibility.obstacle_to_solve(),
            _ => None,
        };
        // Only a try at a move gets a player who is skipped a turn again.
        let is_skipped = self.details().is_some_and(|details| details.own.is_idle);
        match obstacle {
            Some(Refusal::Cooldown(wait)) => Due::In(wait),
            // A host who waited for these would be waiting for themselves.
            Some(Refusal::NoRound) if view.is_host() && view.phase != Phase::Break => Due::In(0),
            Some(Refusal::Paused) if view.is_host() => Due::In(0),
            Some(Refusal::NoRound | Refusal::Paused) => Due::Later,
            Some(Refusal::Because(_)) if eligibility.waits_for.is_some() && !is_skipped => {
                Due::Later
            }
            _ => Due::In(0),
        }
    }

    fn prompt(&self) -> &'static str {
        match self.eligibility(Millis::MAX).obstacle() {
            _ if self.view().is_none() => "Room code: ",
            None => "Enter a letter: ",
            Some(_) => "> ",
        }
    }
}
