//! What a player can do at a keyboard, whichever library has read it.

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    Key(Key),
    /// From a terminal that marks what is pasted.
    Paste(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Key {
    /// A character that is typed, with Shift or AltGr if need be.
    Char(char),
    Ctrl(char),
    Alt(char),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    WordLeft,
    WordRight,
    WordBackspace,
    WordDelete,
}

impl Key {
    pub(super) fn is_interrupt(self) -> bool {
        matches!(self, Self::Ctrl('c' | 'd'))
    }
}

impl Input {
    pub(super) fn typed(&self) -> Option<char> {
        match self {
            Self::Key(Key::Char(typed)) => Some(*typed),
            _ => None,
        }
    }
}
