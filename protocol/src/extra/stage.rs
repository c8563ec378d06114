//! What a mode shows beside the round.

use crate::{Millis, Who};
use serde::{Deserialize, Serialize};

/// Where play stands, as far as the mode adds to the round.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Stage {
    /// The one player who may move. Without it, anybody may.
    pub turn: Option<Who>,
    pub beat: Option<Beat>,
    /// Somebody has solved the word, and the others have until the deadline to do so too.
    pub last_call: bool,
}

/// Letters that have been picked unseen, and will turn together.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Beat {
    /// At the latest: it closes as soon as everybody has picked.
    pub closes: Millis,
    /// How many have picked, and of how many. Both are 0 in a large room.
    pub picked: u32,
    pub players: u32,
}
