//! The real terminal: taken over, read from, and given back however the program ends.

use super::keys::translate;
use ratatui::crossterm::event::{self, DisableBracketedPaste, EnableBracketedPaste};
use ratatui::crossterm::{cursor::Show, execute};
use ratatui::{DefaultTerminal, Frame};
use std::{io, mem::ManuallyDrop, time::Duration};
use tokio::sync::mpsc;
use wordrace_ui::screen::Input;

/// Keys closer together than this were not typed one by one.
const BURST_GAP: Duration = Duration::from_millis(3);
const MAX_BURST: usize = 4096;

pub(super) struct Tty {
    /// Its own `drop` prints to stderr if the terminal has gone, which panics.
    terminal: ManuallyDrop<DefaultTerminal>,
    inputs: mpsc::Receiver<Option<Vec<Input>>>,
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
        // An old Windows console has no such mode; bursts are noticed there all the same.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        std::thread::spawn(move || {
            while let Ok(events) = read_burst() {
                if sender.blocking_send(Some(events)).is_err() {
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

    /// All that came in one burst; `None` after a signal, or once the terminal has gone.
    /// Loses nothing if it is cancelled.
    pub(super) async fn input(&mut self) -> Option<Vec<Input>> {
        self.inputs.recv().await.flatten()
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

fn read_burst() -> io::Result<Vec<Input>> {
    let mut events = vec![event::read()?];
    while events.len() < MAX_BURST && event::poll(BURST_GAP)? {
        events.push(event::read()?);
    }
    Ok(events.into_iter().filter_map(translate).collect())
}
