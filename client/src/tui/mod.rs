//! The full-screen client: one loop that feeds a model and draws it.

mod keys;
#[cfg(test)]
mod tests;
mod tty;

use crate::session::{Options, Session};
use crate::{Update, catalogue, files, flags::Command, nearby::Search};
use anyhow::Result;
use std::io::{self, Write};
use std::time::Duration;
use tokio::time::{Instant, sleep};
use tty::Tty;
use wordrace_protocol::{Millis, Name, Request};
use wordrace_ui::player::Effect;

use wordrace_ui::screen::{Choice, Game, Menu, Theme, draw_game, draw_menu};

const SOLO_BOTS: u8 = 2;

/// Without a command it starts with the menu.
pub(crate) async fn run(command: Option<Command>, name: Name, discovery: bool) -> Result<()> {
    let options = Options { solo_bots: SOLO_BOTS, discovery };
    let theme =
        Theme { has_colour: std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()) };
    // A flag that cannot work is reported on the ordinary screen.
    let session = match command {
        Some(command) => Some(Session::open(command, name.clone(), options).await?),
        None => None,
    };
    let mut tty = Tty::enter()?;
    let session = match session {
        Some(session) => Some(session),
        None => choose(&mut tty, Menu::new(&name, catalogue()), theme, options).await?,
    };
    let Some(mut session) = session else { return Ok(()) };
    let outcome = play(&mut tty, &mut session, theme).await;
    drop(tty);
    session.close().await;
    for line in outcome?.into_iter().chain([catalogue().goodbye()]) {
        let _ = writeln!(io::stdout(), "{line}");
    }
    Ok(())
}

async fn choose(
    tty: &mut Tty,
    mut menu: Menu,
    theme: Theme,
    options: Options,
) -> Result<Option<Session>> {
    let mut search = None;
    loop {
        // Not before: a firewall may ask about it, and a game against the bots needs no network.
        if options.discovery && menu.is_joining() && search.is_none() {
            search = Search::start().inspect(|_| menu.show_nearby(Vec::new()));
        }
        tty.draw(|frame| draw_menu(frame, &menu, theme))?;
        let input = tokio::select! {
            input = tty.input() => input,
            Some(games) = async { search.as_mut()?.next_change().await } => {
                menu.show_nearby(games);
                continue;
            }
        };
        let Some(burst) = input else { return Ok(None) };
        match burst.iter().find_map(|input| menu.press(input)) {
            Some(Choice::Quit) => return Ok(None),
            Some(Choice::Play(plan, name)) => {
                menu.ask_for_patience();
                tty.draw(|frame| draw_menu(frame, &menu, theme))?;
                let opening = async { Session::open(Command::of(plan)?, name, options).await };
                match opening.await {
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
    let owns_server = session.own_server.is_some();
    let mut game = Game::new(
        session.profile.clone(),
        session.addresses.clone(),
        owns_server,
        &session.remarks,
        catalogue(),
    );
    let started = Instant::now();
    let now = || started.elapsed().as_millis() as Millis;
    let (mut next_frame, mut leaving) = (0, false);
    loop {
        let wait = if now() < next_frame {
            Some(next_frame.saturating_sub(now()))
        } else {
            tty.draw(|frame| draw_game(frame, &game, theme, now()))?;
            next_frame = now() + FRAME_TIME;
            game.next_change(now())
        };
        let mut effects = tokio::select! {
            input = tty.input(), if !leaving => match input {
                Some(burst) => game.press(&burst, now()),
                None => vec![Effect::Quit],
            },
            update = session.link.next() => match update {
                Some(Update::Lost(error)) => return Err(error.into()),
                Some(Update::Event(event)) => game.hear(event, now()),
                Some(Update::Reconnecting) => {
                    game.disconnected();
                    Vec::new()
                }
                Some(Update::Restarted) => {
                    game.server_restarted();
                    Vec::new()
                }
                None => return Ok(game.farewell()),
            },
            () = sleep(Duration::from_millis(wait.unwrap_or(0))), if wait.is_some() => Vec::new(),
        };
        effects.extend(game.tick(now()));
        let mut effects = effects.into_iter();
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
                    game.report(files::save_results(path.as_deref(), &csv, "/save FILE"), now())
                }
                Effect::Say(_) | Effect::Show(_) => {}
            }
        }
    }
}
