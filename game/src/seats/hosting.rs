//! What a room's host has chosen, beyond its rules.

use crate::require;
use serde::{Deserialize, Serialize};
use wordrace_protocol::{Code, PlayerId, Refusal, Word};

/// So that one room cannot use up the server's allowance in a moment.
const MAX_HOMEWORK: u32 = 10;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Hosting {
    /// With its setter.
    pub next_word: Option<(Word, PlayerId)>,
    /// Whether the host has replaced the words that the room opened with.
    pub chose_words: bool,
    pub has_own_list: bool,
    homework_set: u32,
    is_storing_homework: bool,
    /// `None` leaves it to the mode.
    pub wants_chat: Option<bool>,
    /// In an open room, the lone visitor who has called bots or ghosts.
    #[serde(default)]
    pub has_company: Option<PlayerId>,
    /// The challenge that the room's matches answer.
    #[serde(default)]
    pub answers: Option<Code>,
}

impl Hosting {
    pub(crate) fn begin_homework(&mut self) -> Result<(), Refusal> {
        require(!self.is_storing_homework, Refusal::HomeworkBeingStored)?;
        require(self.homework_set < MAX_HOMEWORK, Refusal::RoomSetAllHomework)?;
        self.is_storing_homework = true;
        Ok(())
    }

    pub(crate) fn end_homework(&mut self, is_stored: bool) {
        self.is_storing_homework = false;
        self.homework_set += u32::from(is_stored);
    }
}
