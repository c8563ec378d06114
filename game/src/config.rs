//! What a server gives its rooms.

use wordrace_protocol::{Level, Millis, Rules, ServerInfo, Word};
use wordrace_words::{Language, Words};

/// What a room starts with. Its host may change all of it.
#[derive(Clone, Debug)]
pub struct Preset {
    pub rules: Rules,
    pub words: Words,
    /// Nobody chose the words, so a new room has those of its first player's language.
    pub words_follow_player: bool,
    pub first_word: Option<(Word, Option<&'static Language>)>,
    pub bots: Vec<Level>,
    pub seed: Option<u64>,
}

#[derive(Clone, Debug)]
pub struct RoomConfig {
    pub preset: Preset,
    pub info: ServerInfo,
    pub chat: bool,
    pub keeps_results: bool,
    pub keeps_marks: bool,
    pub takes_reports: bool,
    pub max_people: usize,
    /// How long a dropped seat is held, and an empty room kept.
    pub hold_time: Millis,
    /// Whether the room is one of the server's own, which stays when everybody has quit.
    pub is_standing: bool,
}
