//! The real terminal: taken over, read from, and given back however the program ends.

use super::keys::translate;
use ratatui::crossterm::event::{self, DisableBracketedPaste, EnableBracketedPaste};
use ratatui::crossterm::{cursor::Show, execute};
use ratatui::{DefaultTerminal, Frame};
use std::io::{self, Write};
use std::mem::ManuallyDrop;
use tokio::sync::mpsc;
use wordrace_ui::screen::{Input, Key};

pub(super) struct Tty {
    /// Its own `drop` prints to stderr if the terminal has gone, which panics.
    terminal: ManuallyDrop<DefaultTerminal>,
    inputs: mpsc::Receiver<Option<Input>>,
}

impl Tty {
    pub(super) fn enter() -> io::Result<Self> {
        let (sender, inputs) = mpsc::channel(16);
        let (terminated, signals) = (crate::signals::termination()?, sender.clone());
        tokio::spawn(async move {
            tokio::select! {
                () = terminated => {}
                _ = tokio::signal::ctrl_c() => {}
            }
            let _ = signals.send(None).await;
        });
        let terminal = ManuallyDrop::new(ratatui::try_init()?);
        // ratatui's own hook leaves bracketed paste on and the cursor hidden.
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report_panic(panic);
        }));
        // An old Windows console has no such mode. A paste is then typed.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        std::thread::spawn(move || {
            while let Ok(event) = event::read() {
                let Some(input) = translate(event) else { continue };
                if sender.blocking_send(Some(input)).is_err() {
                    return;
                }
            }
            let _ = sender.blocking_send(None);
        });
        Ok(Self { terminal, inputs })
    }

    pub(super) fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.terminal.draw(draw).map(drop)
    }

    pub(super) fn ring(&mut self) -> io::Result<()> {
        io::stdout().write_all(b"\x07").and_then(|()| io::stdout().flush())
    }

    /// `None` after a signal, or once the terminal has gone.
    /// Loses nothing if it is cancelled.
    pub(super) async fn input(&mut self) -> Option<Input> {
        self.inputs.recv().await.flatten()
    }

    /// As [`Tty::input`], passing over what is no key.
    pub(super) async fn key(&mut self) -> Option<Key> {
        loop {
            if let Input::Key(key) = self.input().await? {
                return Some(key);
            }
        }
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        restore();
    }
}

fn restore() {
    let _ = execute!(io::stdout(), DisableBracketedPaste, Show);
    let _ = ratatui::try_restore();
}
