//! From crossterm's events to the screen's own.

use ratatui::crossterm::event::{Event, KeyCode, KeyModifiers};
use wordrace_ui::screen::{Input, Key};

/// `None` for what changes nothing, such as a key's release.
pub(super) fn translate(event: Event) -> Option<Input> {
    match event {
        Event::Paste(text) => return Some(Input::Paste(text)),
        Event::Resize(..) => return Some(Input::Resize),
        _ => {}
    }
    let key = event.as_key_press_event()?;
    let [ctrl, alt] =
        [KeyModifiers::CONTROL, KeyModifiers::ALT].map(|held| key.modifiers.contains(held));
    let plain = match key.code {
        KeyCode::Char(typed) => Key::Char(typed),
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
    };
    Some(Input::Key(plain.with_modifiers(ctrl, alt)))
}
