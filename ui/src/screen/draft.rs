//! What is on the line: typed, and not yet sent.

use super::line::{Field, edit};
use super::{Input, Key};
use wordrace_protocol::{MAX_LIST_BYTES, Millis, RoundId};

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
    /// That holds until the line is sent or given up, whatever is typed and erased meanwhile.
    pub is_chat_asked_for: bool,
    /// The lines of a list that was pasted after `/words`.
    pub pasted_list: String,
    /// It has come back unplayed. Enter sends it again, and typing replaces it.
    pub is_selected: bool,
    /// As its latest key found the room.
    pub is_quit_an_answer: bool,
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
        let text = self.text().trim();
        text.starts_with('/')
            || text == "?"
            || (text.eq_ignore_ascii_case("quit") && !self.is_quit_an_answer)
    }

    pub(super) fn is_move(&self) -> bool {
        !self.is_command() && matches!(self.purpose, Some(Purpose::Move(_)))
    }

    pub(super) fn is_letter(&self) -> bool {
        self.is_move() && self.text().chars().count() == 1
    }

    /// `usual` is what a line that is begun now is for.
    pub(super) fn edit(&mut self, input: &Input, usual: Purpose, now: Millis) {
        let is_text = matches!(input, Input::Paste(_) | Input::Key(Key::Char(_)));
        if std::mem::take(&mut self.is_selected) && is_text {
            self.field = Field::default();
            self.forget_purpose();
        }
        match input {
            Input::Key(Key::Char(' ')) if self.is_empty() => return,
            // A long paste comes in parts. One byte too many is kept, so that it is refused and not cut.
            Input::Paste(text)
                if self.is_list()
                    && (text.contains(['\r', '\n']) || !self.pasted_list.is_empty()) =>
            {
                let room = (MAX_LIST_BYTES + 1).saturating_sub(self.pasted_list.len());
                self.pasted_list.push_str(&text[..text.ceil_char_boundary(room)]);
            }
            _ => {
                self.pasted_list.clear();
                edit(&mut self.field, input);
            }
        }
        self.edited_at = Some(now);
        if self.is_empty() {
            self.forget_purpose();
        } else {
            self.purpose.get_or_insert(usual);
        }
    }

    fn forget_purpose(&mut self) {
        self.purpose = self.is_chat_asked_for.then_some(Purpose::Chat);
    }

    fn is_list(&self) -> bool {
        self.text().trim_end().eq_ignore_ascii_case("/words")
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
        match self.purpose {
            _ if self.is_empty() || self.is_command() => {}
            Some(Purpose::Chat) => {}
            Some(Purpose::Move(Some(own))) if own == round => {}
            Some(Purpose::Move(None)) if self.is_letter() => {
                self.purpose = Some(Purpose::Move(Some(round)))
            }
            _ if self.is_being_typed(now) => {}
            _ => *self = Self::default(),
        }
    }
}
