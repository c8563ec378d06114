//! The full-screen client: one loop that feeds a model and draws it.

mod game;
mod keys;
mod menu;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod view;

use crate::session::Session;
use crate::{Update, cli::Command, files};
use anyhow::Result;
use game::Game;
use menu::{Choice, Menu};
use std::io::{self, Write};
use std::time::Duration;
use terminal::{Input, Tty};
use theme::Theme;
use tokio::time::{Instant, sleep};
use wordrace_protocol::dialect::{Effect, Tone};
use wordrace_protocol::{Millis, Name, Request, clean};

const SOLO_BOTS: u8 = 2;

/// Without a command it starts with the menu.
pub(crate) async fn run(command: Option<Command>, name: Name) -> Result<()> {
    let theme = Theme::from_environment();
    // A flag that cannot work is reported on the ordinary screen.
    let session = match command {
        Some(command) => Some(Session::open(command, name.clone(), SOLO_BOTS).await?),
        None => None,
    };
    let mut tty = Tty::enter()?;
    let session = match session {
        Some(session) => Some(session),
        None => choose(&mut tty, Menu::new(&name), theme).await?,
    };
    let Some(mut session) = session else { return Ok(()) };
    let outcome = play(&mut tty, &mut session, theme).await;
    drop(tty);
    session.close().await;
    for line in outcome? {
        let _ = writeln!(io::stdout(), "{line}");
    }
    Ok(())
}

async fn choose(tty: &mut Tty, mut menu: Menu, theme: Theme) -> Result<Option<Session>> {
    loop {
        tty.draw(|frame| view::draw_menu(frame, &menu, theme))?;
        let Input::Events(events) = tty.input().await else { return Ok(None) };
        match events.iter().find_map(|event| menu.update(event)) {
            Some(Choice::Quit) => return Ok(None),
            Some(Choice::Play(command, name)) => {
                menu.message = Some(Tone::Info.line("One moment..."));
                tty.draw(|frame| view::draw_menu(frame, &menu, theme))?;
                match Session::open(command, name, SOLO_BOTS).await {
                    Ok(session) => return Ok(Some(session)),
                    Err(error) => menu.complain(error),
                }
            }
            None => {}
        }
    }
}

/// Returns the lines to leave on the ordinary screen.
async fn play(tty: &mut Tty, session: &mut Session, theme: Theme) -> Result<Vec<String>> {
    /// Events that come faster than this are drawn together.
    const FRAME_TIME: Millis = 25;
    let mut game =
        Game::new(session.profile.clone(), session.endpoints.clone(), session.own_server.is_some());
    game.remarks = session.remarks.iter().map(|remark| clean(remark).into_owned()).collect();
    let started = Instant::now();
    let now = || started.elapsed().as_millis() as Millis;
    let (mut next_frame, mut leaving) = (0, false);
    loop {
        let wait = if now() < next_frame {
            Some(next_frame.saturating_sub(now()))
        } else {
            tty.draw(|frame| view::draw_game(frame, &game, theme, now()))?;
            next_frame = now() + FRAME_TIME;
            game.next_change(now())
        };
        let mut effects = tokio::select! {
            input = tty.input(), if !leaving => match input {
                Input::Events(events) => game.press(&events, now()),
                Input::Terminated => vec![Effect::Quit],
            },
            update = session.link.next() => match update {
                Some(Update::Lost(error)) => return Err(error.into()),
                Some(update) => game.follow(update, now()),
                None => return Ok(game.farewell()),
            },
            () = sleep(Duration::from_millis(wait.unwrap_or(0))), if wait.is_some() => Vec::new(),
        }
        .into_iter();
        while let Some(effect) = effects.next() {
            match effect {
                Effect::Send(request) => session.link.send(request),
                // To leave first would make one of the others the host of a game that is ending.
                Effect::Quit if game.quit_warning().is_some() => return Ok(game.farewell()),
                Effect::Quit => {
                    leaving = true;
                    session.link.send(Request::Leave);
                }
                Effect::ReadList(path) => {
                    effects = game.upload(files::read_list(&path), now()).into_iter()
                }
                Effect::Save { path, csv } => {
                    game.report(files::save_results(path.as_deref(), &csv), now())
                }
                _ => {}
            }
        }
    }
}
