//! The full-screen client: the menu and the game by turns, each a loop that feeds a model and
//! draws it.

mod game;
mod keys;
#[cfg(test)]
mod tests;
mod tty;

use crate::session::{Options, Session};
use crate::{catalogue, flags::Command, languages, nearby::Search, records};
use anyhow::Result;
use game::Exit;
use std::io::{self, Write};
use tty::Tty;
use wordrace_protocol::Name;
use wordrace_ui::screen::{Choice, Key, Menu, Theme, draw_menu};

const SOLO_BOTS: u8 = 2;

/// Without a command it starts with the menu.
pub(crate) async fn run(command: Option<Command>, name: Name, discovery: bool) -> Result<()> {
    let options = Options { solo_bots: SOLO_BOTS, discovery };
    // A flag that cannot work is reported on the ordinary screen.
    let first = match command {
        Some(command) => Some(Session::open(command, name.clone(), options).await?),
        None => None,
    };
    let menu = Menu::new(&name, wordrace_server::languages::packs(), catalogue())
        .with_languages(languages::remembered(), &languages::in_use().words);
    let mut to_keep = Vec::new();
    let outcome = visit(Tty::enter()?, menu, first, options, &mut to_keep).await;
    for line in to_keep.into_iter().chain(outcome.is_ok().then(|| catalogue().goodbye())) {
        let _ = writeln!(io::stdout(), "{line}");
    }
    outcome
}

/// `to_keep` gets the lines to leave on the ordinary screen.
async fn visit(
    mut tty: Tty,
    mut menu: Menu,
    mut first: Option<Session>,
    options: Options,
    to_keep: &mut Vec<String>,
) -> Result<()> {
    let theme =
        Theme { has_colour: std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()) };
    loop {
        let is_from_menu = first.is_none();
        let session = match first.take() {
            Some(session) => Some(session),
            None => choose(&mut tty, &mut menu, theme, options).await?,
        };
        let Some(mut session) = session else { return Ok(()) };
        let outcome = game::play(&mut tty, &mut session, theme, to_keep).await;
        session.close().await;
        match outcome? {
            Exit::Back(news) => menu.come_back(news),
            Exit::Ended(news) if is_from_menu => menu.come_back(news),
            Exit::Lost(error) if is_from_menu => menu.come_back(Some(error.to_string())),
            Exit::Lost(error) => return Err(error.into()),
            Exit::Quit | Exit::Ended(_) => return Ok(()),
        }
    }
}

async fn choose(
    tty: &mut Tty,
    menu: &mut Menu,
    theme: Theme,
    options: Options,
) -> Result<Option<Session>> {
    let mut search = None;
    loop {
        // Not before: a firewall may ask about it, and a game against the bots needs no network.
        if options.discovery && menu.is_joining() && search.is_none() {
            search = Search::start().inspect(|_| menu.show_nearby(Vec::new()));
        }
        tty.draw(|frame| draw_menu(frame, menu, theme))?;
        let input = tokio::select! {
            input = tty.input() => input,
            Some(games) = async { search.as_mut()?.next_change().await } => {
                menu.show_nearby(games);
                continue;
            }
        };
        let remembered = menu.remembered().clone();
        let choice = input.map_or(Some(Choice::Quit), |input| menu.press(&input));
        languages::set(menu.languages());
        if *menu.remembered() != remembered {
            languages::remember(menu.remembered());
        }
        let Some(choice) = choice else { continue };
        menu.ask_for_patience();
        tty.draw(|frame| draw_menu(frame, menu, theme))?;
        match choice {
            Choice::Quit | Choice::TakeHeldSeat => return Ok(None),
            Choice::Ask(question, name) => tokio::select! {
                report = records::look_up(question, name) => menu.show(report),
                // A server that is gone takes seconds to give up on.
                key = tty.key() => match key {
                    None | Some(Key::Ctrl('c')) => return Ok(None),
                    Some(_) => menu.come_back(None),
                },
            },
            Choice::Play(plan, name) => {
                match async { Session::open(Command::of(plan)?, name, options).await }.await {
                    Ok(session) => return Ok(Some(session)),
                    Err(error) => menu.complain(error),
                }
            }
        }
    }
}
