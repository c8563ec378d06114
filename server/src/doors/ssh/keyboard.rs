//! From the bytes that a terminal sends to the screen's keys.

use termina::event::{KeyCode, KeyEvent, KeyEventKind, Modifiers};
use termina::{Event, Parser};
use wordrace_ui::screen::{Input, Key};

const ESCAPE: u8 = 0x1b;
const PASTE_START: [u8; 6] = *b"\x1b[200~";
const PASTE_END: [u8; 6] = *b"\x1b[201~";
/// The parser keeps what it cannot name yet without a bound. A longer paste comes in parts.
const MAX_PENDING_BYTES: usize = 8 * 1024;

#[derive(Default)]
pub(crate) struct Keyboard {
    parser: Parser,
    last_bytes: [u8; 6],
    /// Since the parser last had anything to report.
    pending_bytes: usize,
    in_sequence: bool,
    in_paste: bool,
}

impl Keyboard {
    pub(crate) fn read(&mut self, bytes: &[u8]) -> Vec<Input> {
        let mut inputs = Vec::new();
        for &byte in bytes {
            // The parser would take two presses of Esc for one.
            if byte == ESCAPE && self.awaits_more() && self.last_bytes[5] == ESCAPE {
                inputs.extend(self.give_up_waiting());
            }
            if self.is_too_long_before(byte) {
                self.cut_short(&mut inputs);
            }
            self.last_bytes.rotate_left(1);
            self.last_bytes[5] = byte;
            self.in_paste |= self.last_bytes == PASTE_START;
            self.in_sequence |= byte == ESCAPE;
            self.pending_bytes += 1;
            self.parser.parse(&[byte], true);
            self.collect(&mut inputs);
        }
        inputs
    }

    /// Whether what came last may be a lone Esc, or the start of another key's sequence.
    pub(crate) fn awaits_more(&self) -> bool {
        self.in_sequence && !self.in_paste
    }

    /// For when no more has come for a moment.
    pub(crate) fn give_up_waiting(&mut self) -> Vec<Input> {
        let mut inputs = Vec::new();
        self.parser.parse(&[], false);
        self.collect(&mut inputs);
        *self = Self::default();
        inputs
    }

    /// A few bytes more are allowed, so as not to cut a character or the end of a paste in two.
    fn is_too_long_before(&self, byte: u8) -> bool {
        let continues = byte & 0xc0 == 0x80 || self.last_bytes.contains(&ESCAPE);
        self.pending_bytes >= MAX_PENDING_BYTES + if continues { PASTE_END.len() } else { 0 }
    }

    fn cut_short(&mut self, inputs: &mut Vec<Input>) {
        let was_in_paste = self.in_paste;
        if was_in_paste {
            self.parser.parse(&PASTE_END, true);
            self.collect(inputs);
        }
        *self = Self::default();
        if was_in_paste {
            // The rest must not be taken for keys.
            inputs.extend(self.read(&PASTE_START));
        }
    }

    fn collect(&mut self, inputs: &mut Vec<Input>) {
        while let Some(event) = self.parser.pop() {
            (self.pending_bytes, self.in_sequence, self.in_paste) = (0, false, false);
            inputs.extend(match event {
                Event::Paste(text) => Some(Input::Paste(text)),
                Event::Key(key) if key.kind != KeyEventKind::Release => {
                    translate(key).map(Input::Key)
                }
                _ => None,
            });
        }
    }
}

fn translate(key: KeyEvent) -> Option<Key> {
    let plain = match key.code {
        KeyCode::Char(typed) => Key::Char(typed),
        KeyCode::Enter => Key::Enter,
        KeyCode::Escape => Key::Esc,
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
    let holds = |modifier| key.modifiers.contains(modifier);
    Some(plain.with_modifiers(holds(Modifiers::CONTROL), holds(Modifiers::ALT)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    fn keys(keys: &[Key]) -> Vec<Input> {
        keys.iter().copied().map(Input::Key).collect()
    }

    #[test]
    fn keys_are_the_same_however_their_bytes_are_split() {
        let bytes = "aé\x1b[A\x1b[1;5D\r\x7f\x03\x1b[200~a\x1b\rb\x1b[201~\x1bOB".as_bytes();
        let mut expected =
            keys(&[Key::Char('a'), Key::Char('é'), Key::Up, Key::WordLeft, Key::Enter]);
        expected.extend(keys(&[Key::Backspace, Key::Ctrl('c')]));
        expected.extend([Input::Paste("a\x1b\rb".into()), Input::Key(Key::Down)]);
        for size in 1..=bytes.len() {
            let mut keyboard = Keyboard::default();
            let read: Vec<_> = bytes.chunks(size).flat_map(|part| keyboard.read(part)).collect();
            assert_eq!(read, expected, "{size}");
            assert!(!keyboard.awaits_more());
        }
    }

    #[test]
    fn esc_is_a_key_once_nothing_follows_and_half_a_sequence_is_dropped() {
        let mut keyboard = Keyboard::default();
        assert_eq!(keyboard.read(b"\x1b\x1b"), keys(&[Key::Esc]));
        assert!(keyboard.awaits_more());
        assert_eq!(keyboard.give_up_waiting(), keys(&[Key::Esc]));
        assert_eq!(keyboard.read(b"\x1b]"), []);
        assert_eq!(keyboard.give_up_waiting(), []);
        assert_eq!(keyboard.read(b"a"), keys(&[Key::Char('a')]));
    }

    #[test]
    fn a_long_paste_comes_in_parts_and_never_as_keys() {
        let text = "é word\r".repeat(5_000);
        let inputs = Keyboard::default().read(format!("\x1b[200~{text}\x1b[201~").as_bytes());
        let part = |input| if let Input::Paste(part) = input { part } else { panic!("{input:?}") };
        let parts: Vec<String> = inputs.into_iter().map(part).collect();
        assert!(parts.iter().all(|part| part.len() <= MAX_PENDING_BYTES + 8));
        assert_eq!(parts.concat(), text);
    }

    proptest! {
        #[test]
        fn no_bytes_make_it_panic_or_keep_too_much(
            bytes in prop::collection::vec(prop::sample::select(&b"\x1b\x1b[[]PO<;:?0129~MmRuy$\\\x07a\xc3\xff"[..]), 0..64),
            repeats in prop::sample::select(&[1, 1, 1, 1000][..]),
        ) {
            let mut keyboard = Keyboard::default();
            keyboard.read(&bytes.repeat(repeats));
            prop_assert!(keyboard.pending_bytes <= MAX_PENDING_BYTES + 8);
        }
    }
}
