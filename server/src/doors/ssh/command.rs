//! ssh's command, which is only ever a room, a code or an invitation's link.

use wordrace_protocol::{Code, Target};
use wordrace_ui::text::code_in_link;

/// `None` if there was no command. The error is for the visitor.
pub(super) fn read(command: &[u8]) -> Result<Option<Target>, String> {
    let command = String::from_utf8_lossy(command);
    let command = command.trim();
    if command.is_empty() {
        return Ok(None);
    }
    // In capitals it is a code even if it is mistyped, and must not open a room of that name.
    let is_code = |code: &Code| code.is_plausible() || !command.contains(char::is_lowercase);
    if let Some(code) = code_in_link(command).or(command.parse().ok().filter(is_code)) {
        return Ok(Some(Target::Code(code)));
    }
    let is_plain_word = |word: &str| {
        !word.starts_with('-') && word.chars().all(|c| c.is_alphanumeric() || "-_'".contains(c))
    };
    match command.parse() {
        Ok(room) if command.split(' ').all(is_plain_word) => Ok(Some(Target::Open(room))),
        _ => Err("this is a word game, and runs no commands; \
            name a room or a code, as in: ssh -t NAME@HOST main"
            .into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_is_a_room_a_code_or_refused() {
        let code = |code: &str| Ok(Some(Target::Code(code.parse().unwrap())));
        let room = |name: &str| Ok(Some(Target::Open(name.parse().unwrap())));
        assert_eq!(read(b" "), Ok(None));
        for typed in ["K7PXM", "k7pxm", "K7P XM", "https://example.org/?code=K7PXM"] {
            assert_eq!(read(typed.as_bytes()), code("K7PXM"), "{typed}");
        }
        assert_eq!(read(b"K7PX0"), code("K7PX0"));
        for name in ["main", "lunch", "year 4", "français"] {
            assert_eq!(read(name.as_bytes()), room(name));
        }
        for command in ["cat /etc/passwd", "scp -t x", "a; b", "$(id)", "\x1b[2J", &"a".repeat(99)]
        {
            assert!(read(command.as_bytes()).is_err(), "{command}");
        }
    }
}
