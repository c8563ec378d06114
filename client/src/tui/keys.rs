//! From crossterm's events to the screen's own.

use ratatui::crossterm::event::{Event, KeyCode, KeyModifiers};
use wordrace_ui::screen::{Input, Key};

/// `None` for what only calls for a new frame, such as a resize, and for a key's release.
pub(super) fn translate(event: Event) -> Option<Input> {
    if let Event::Paste(text) = event {
        return Some(Input::Paste(text));
    }
    let key = event.as_key_press_event()?;
    let [ctrl, alt] =
        [KeyModifiers::CONTROL, KeyModifiers::ALT].map(|held| key.modifiers.contains(held));
    Some(Input::Key(match key.code {
        // Windows reports AltGr as Ctrl and Alt.
        KeyCode::Char(c) if ctrl == alt => Key::Char(c),
        // An Enter that was typed before the terminal went raw.
        KeyCode::Char('j') if ctrl => Key::Enter,
        KeyCode::Char(c) if ctrl => Key::Ctrl(c),
        KeyCode::Char(c) => Key::Alt(c),
        KeyCode::Left if ctrl || alt => Key::WordLeft,
        KeyCode::Right if ctrl || alt => Key::WordRight,
        KeyCode::Backspace if ctrl || alt => Key::WordBackspace,
        KeyCode::Delete if ctrl || alt => Key::WordDelete,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        _ => return None,
    }))
}
