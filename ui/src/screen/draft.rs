//! What is on the line: typed, and not yet sent.

use super::line::{Field, edit};
use super::{Input, Key};
use wordrace_protocol::{Millis, RoundId};

/// Somebody whose last key is this recent is still typing, and may not have looked up.
const STILL_TYPING: Millis = 1_500;

/// What a line that is no command is for. Its first character settles that, so that nothing which
/// happens in the room turns a word into chat, or chat into a word.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Purpose {
    /// A letter or the word, in that round. `None` if it was begun between two rounds.
    Move(Option<RoundId>),
    /// A setter's word.
    Choose,
    Chat,
}

#[derive(Clone, Default)]
pub(super) struct Draft {
    pub field: Field,
    /// `None` while it is empty, unless Tab has asked for chat.
    pub purpose: Option<Purpose>,
    /// It has come back unplayed. Enter sends it again, and typing replaces it.
    pub is_selected: bool,
    edited_at: Option<Millis>,
}

impl Draft {
    pub(super) fn text(&self) -> &str {
        self.field.value()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.text().is_empty()
    }

    pub(super) fn is_command(&self) -> bool {
        self.text().starts_with('/') || self.text().trim().eq_ignore_ascii_case("quit")
    }

    pub(super) fn is_move(&self) -> bool {
        !self.is_command() && matches!(self.purpose, Some(Purpose::Move(_)))
    }

    /// `usual` is what a line that is begun now is for.
    pub(super) fn edit(&mut self, input: &Input, usual: Purpose, now: Millis) {
        let is_text = matches!(input, Input::Paste(_) | Input::Key(Key::Char(_)));
        if std::mem::take(&mut self.is_selected) && is_text {
            *self = Self::default();
        }
        if self.is_empty() && *input == Input::Key(Key::Char(' ')) {
            return;
        }
        let had_text = !self.is_empty();
        edit(&mut self.field, input);
        self.edited_at = Some(now);
        match self.purpose {
            Some(Purpose::Chat) if !had_text => {}
            _ if self.is_empty() => self.purpose = None,
            purpose => self.purpose = purpose.or(Some(usual)),
        }
    }

    /// A move that was left on the line is no start for a setter's word.
    pub(super) fn meet_choice(&mut self, now: Millis) {
        if self.is_move() && !self.is_being_typed(now) {
            *self = Self::default();
        }
    }

    fn is_being_typed(&self, now: Millis) -> bool {
        !self.is_selected && self.edited_at.is_some_and(|at| now < at + STILL_TYPING)
    }

    /// A letter that was typed ahead is for the new round. A word was for the old one, and goes,
    /// though not from under a typist's fingers: its rest would start a line of its own.
    pub(super) fn meet_round(&mut self, round: RoundId, now: Millis) {
        let is_letter = self.text().chars().count() == 1;
        match self.purpose {
            _ if self.is_empty() => self.purpose = None,
            _ if self.is_command() => {}
            Some(Purpose::Chat) => {}
            Some(Purpose::Move(Some(own))) if own == round => {}
            Some(Purpose::Move(None)) if is_letter => {
                self.purpose = Some(Purpose::Move(Some(round)))
            }
            _ if self.is_being_typed(now) => {}
            _ => *self = Self::default(),
        }
    }
}
