use super::keys::translate;
use ratatui::crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use wordrace_ui::screen::{Input, Key};

#[test]
fn a_release_is_no_key_and_altgr_types() {
    let o = |modifiers, kind| {
        translate(Event::Key(KeyEvent::new_with_kind(KeyCode::Char('o'), modifiers, kind)))
    };
    let altgr = KeyModifiers::CONTROL | KeyModifiers::ALT;
    assert_eq!(o(altgr, KeyEventKind::Press), Some(Input::Key(Key::Char('o'))));
    assert_eq!(o(KeyModifiers::CONTROL, KeyEventKind::Press), Some(Input::Key(Key::Ctrl('o'))));
    assert_eq!(o(KeyModifiers::NONE, KeyEventKind::Release), None);
}

/// Runs itself again inside a pseudo-terminal, and panics there.
#[cfg(unix)]
#[tokio::test]
async fn a_panic_restores_the_terminal() {
    use std::io::Read;
    if std::env::var_os("PANIC_ON_SCREEN").is_some() {
        let mut screen = super::Tty::enter().unwrap();
        screen.draw(|_| {}).unwrap();
        // Without its drop, so that the panic hook alone is tested.
        std::mem::forget(screen);
        panic!("on purpose");
    }
    let pty = portable_pty::native_pty_system().openpty(portable_pty::PtySize::default()).unwrap();
    let mut command = portable_pty::CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["--exact", "tui::tests::a_panic_restores_the_terminal", "--nocapture"]);
    command.env("PANIC_ON_SCREEN", "1");
    command.env("RUST_BACKTRACE", "0");
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);
    let (mut output, mut terminal) = (Vec::new(), vt100::Parser::default());
    let _ = pty.master.try_clone_reader().unwrap().read_to_end(&mut output);
    terminal.process(&output);
    let screen = terminal.screen();
    assert!(!child.wait().unwrap().success() && screen.contents().contains("on purpose"));
    assert!(!screen.alternate_screen() && !screen.bracketed_paste() && !screen.hide_cursor());
}
