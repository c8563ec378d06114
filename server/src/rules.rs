//! The rules that a server's rooms start with.

use crate::game::Settings;
use crate::words::{Language, Words};
use wordrace_protocol::{Level, Word};

/// Rules that are ready to play, their words loaded.
#[derive(Clone, Debug)]
pub struct Rules {
    pub(crate) settings: Settings,
    pub(crate) words: Words,
    pub(crate) first_word: Option<(Word, Option<&'static Language>)>,
    pub(crate) bots: Vec<Level>,
    pub(crate) seed: Option<u64>,
    pub(crate) remarks: Vec<String>,
}

impl Rules {
    /// How the list was read and which rows were skipped, for whoever gave it.
    pub fn remarks(&self) -> &[String] {
        &self.remarks
    }
}
