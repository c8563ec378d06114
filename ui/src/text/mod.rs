//! The home of new commands and sentences, around those that `wordrace_protocol::dialect` released.

mod clock;
mod commands;
mod invitation;
mod news;
#[cfg(test)]
mod tests;

pub use invitation::{Address, Invitation, quit_warning};
pub use news::sentence;

use wordrace_protocol::dialect::{Due, Effect, Follower, Interpret, Profile, Style};
use wordrace_protocol::{Event, Millis, RoundId};

/// Gives typed lines their meaning, and events their words, for one player.
#[derive(Debug)]
pub struct Interpreter {
    follower: Follower,
}

impl Interpreter {
    pub fn new(profile: Profile, style: Style) -> Self {
        Self { follower: Follower::new(profile, style) }
    }

    /// As [`Follower::uploaded`].
    pub fn uploaded(&mut self, size: u32) -> Effect {
        self.follower.uploaded(size)
    }
}

impl Interpret for Interpreter {
    fn follower(&self) -> &Follower {
        &self.follower
    }

    fn hear(&mut self, event: &Event, now: Millis) -> Vec<Effect> {
        self.follower.hear(event, now)
    }

    fn read(&mut self, line: &str, round: RoundId) -> Vec<Effect> {
        match commands::read(line, &self.follower) {
            Some(effect) => vec![effect],
            None => self.follower.read(line, round),
        }
    }

    fn upload(&mut self, list: &[u8]) -> Vec<Effect> {
        self.follower.upload(list)
    }

    fn due(&self, line: &str, now: Millis) -> Due {
        self.follower.due(line, now)
    }

    fn prompt(&self) -> &'static str {
        self.follower.prompt()
    }
}
