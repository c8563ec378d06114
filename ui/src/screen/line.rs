//! Editing one line of text.

use super::{Input, Key};
use tui_input::InputRequest;
use wordrace_protocol::clean;

pub(super) use tui_input::Input as Field;

const MAX_BYTES: usize = 1000;

/// Of a paste, only the first line is taken.
pub(super) fn edit(field: &mut Field, input: &Input) {
    let text = match input {
        Input::Paste(text) => {
            clean(text.trim_start().split(['\r', '\n']).next().unwrap_or_default()).into_owned()
        }
        Input::Resize => return,
        Input::Key(Key::Char(c)) if *c != ' ' && clean(&format!("a{c}")) == "a" => return,
        Input::Key(Key::Char(c)) => c.to_string(),
        Input::Key(key) => {
            if let Some(request) = editing_key(*key) {
                field.handle(request);
            }
            return;
        }
    };
    for c in text.chars() {
        if field.value().len() < MAX_BYTES {
            field.handle(InputRequest::InsertChar(c));
        }
    }
}

/// As in a shell.
fn editing_key(key: Key) -> Option<InputRequest> {
    Some(match key {
        Key::Backspace | Key::Ctrl('h') => InputRequest::DeletePrevChar,
        Key::Delete => InputRequest::DeleteNextChar,
        Key::Left | Key::Ctrl('b') => InputRequest::GoToPrevChar,
        Key::Right | Key::Ctrl('f') => InputRequest::GoToNextChar,
        Key::WordLeft | Key::Alt('b') => InputRequest::GoToPrevWord,
        Key::WordRight | Key::Alt('f') => InputRequest::GoToNextWord,
        Key::WordBackspace | Key::Ctrl('w') => InputRequest::DeletePrevWord,
        Key::WordDelete | Key::Alt('d') => InputRequest::DeleteNextWord,
        Key::Home | Key::Ctrl('a') => InputRequest::GoToStart,
        Key::End | Key::Ctrl('e') => InputRequest::GoToEnd,
        Key::Ctrl('u') => InputRequest::DeleteLine,
        Key::Ctrl('k') => InputRequest::DeleteTillEnd,
        Key::Ctrl('y') => InputRequest::Yank,
        _ => return None,
    })
}
