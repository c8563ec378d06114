//! ssh's command, which is only ever a room, a code or an invitation's link.

use wordrace_protocol::{Code, Target};
use wordrace_ui::player::code_in_link;
use wordrace_ui::{Catalogue, wording::Worded};

/// `None` if there was no command. The error is for the visitor.
pub(crate) fn read(command: &[u8], t: Catalogue) -> Result<Option<Target>, String> {
    let command = String::from_utf8_lossy(command);
    let command = command.trim();
    if command.is_empty() {
        return Ok(None);
    }
    if let Some(code) = code_in_link(command) {
        return code.map(|code| Some(Target::Code(code))).map_err(|invalid| invalid.worded(t));
    }
    // In capitals it is a code even if it is mistyped, and must not open a room of that name.
    let is_in_capitals = command.contains(|c: char| c.is_ascii_uppercase())
        && command.chars().all(|c| c.is_ascii_uppercase() || c.is_ascii_digit());
    match command.parse::<Code>() {
        Ok(code) if is_in_capitals || code.is_plausible() => return Ok(Some(Target::Code(code))),
        Err(error) if is_in_capitals => {
            return Err(t.ssh_room_in_capitals(error.worded(t)));
        }
        _ => {}
    }
    let is_plain_word = |word: &str| {
        !word.starts_with('-') && word.chars().all(|c| c.is_alphanumeric() || "-_'".contains(c))
    };
    match command.parse() {
        Ok(room) if command.split(' ').all(is_plain_word) => Ok(Some(Target::Open(room))),
        _ => Err(t.ssh_runs_no_commands()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_is_a_room_a_code_or_refused() {
        let read = |command: &[u8]| read(command, Catalogue::default());
        let code = |code: &str| Ok(Some(Target::Code(code.parse().unwrap())));
        let room = |name: &str| Ok(Some(Target::Open(name.parse().unwrap())));
        assert_eq!(read(b" "), Ok(None));
        for typed in ["K7PXM", "k7pxm", "K7P XM", "https://example.org/?code=K7PXM"] {
            assert_eq!(read(typed.as_bytes()), code("K7PXM"), "{typed}");
        }
        assert_eq!(read(b"K7PX0"), code("K7PX0"));
        for mistyped in ["K7PX", "K7PXMM", "https://example.org/?code=K7PX"] {
            assert!(read(mistyped.as_bytes()).is_err(), "{mistyped}");
        }
        for name in ["main", "lunch", "year 4", "français"] {
            assert_eq!(read(name.as_bytes()), room(name));
        }
        for command in ["cat /etc/passwd", "scp -t x", "a; b", "$(id)", "\x1b[2J", &"a".repeat(99)]
        {
            assert!(read(command.as_bytes()).is_err(), "{command}");
        }
    }
}
