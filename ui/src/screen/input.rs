//! What a player can do at a keyboard, whichever library has read it.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    /// From a terminal that marks what is pasted.
    Paste(String),
    /// It only calls for a new frame.
    Resize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// What a plain key means while Ctrl or Alt is held.
    #[must_use]
    pub fn with_modifiers(self, ctrl: bool, alt: bool) -> Self {
        match self {
            // Windows reports AltGr as Ctrl and Alt.
            Self::Char(_) if ctrl == alt => self,
            // An Enter that was typed before the terminal went raw.
            Self::Char('j') if ctrl => Self::Enter,
            Self::Char(typed) if ctrl => Self::Ctrl(typed),
            Self::Char(typed) => Self::Alt(typed),
            Self::Left if ctrl || alt => Self::WordLeft,
            Self::Right if ctrl || alt => Self::WordRight,
            Self::Backspace if ctrl || alt => Self::WordBackspace,
            Self::Delete if ctrl || alt => Self::WordDelete,
            _ => self,
        }
    }

    pub(super) fn is_interrupt(self) -> bool {
        matches!(self, Self::Ctrl('c' | 'd'))
    }
}
