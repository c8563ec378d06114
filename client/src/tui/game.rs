//! One game on the full screen.

use super::tty::Tty;
use crate::{LinkError, Update, catalogue, files, session::Session};
use std::{io, time::Duration};
use tokio::time::{Instant, sleep};
use wordrace_protocol::{Millis, Request};
use wordrace_ui::player::Effect;
use wordrace_ui::screen::{Game, Theme, draw_game};
use wordrace_ui::wording::Worded;

/// Events that come faster than this are drawn together.
const FRAME_TIME: Millis = 25;

/// How a game was left, with the server's last word where it had one.
pub(super) enum Exit {
    Quit,
    Back(Option<String>),
    /// Not by the player.
    Ended(Option<String>),
    Lost(LinkError),
}

/// `to_keep` gets the lines to leave on the ordinary screen, however it ends.
pub(super) async fn play(
    tty: &mut Tty,
    session: &mut Session,
    theme: Theme,
    to_keep: &mut Vec<String>,
) -> io::Result<Exit> {
    let (profile, addresses) = (session.profile.clone(), session.addresses.clone());
    let owns_server = session.own_server.is_some();
    let mut game = Game::new(profile, addresses, owns_server, &session.remarks, catalogue());
    let exit = run(tty, session, &mut game, theme).await;
    to_keep.extend(game.farewell());
    exit
}

async fn run(
    tty: &mut Tty,
    session: &mut Session,
    game: &mut Game,
    theme: Theme,
) -> io::Result<Exit> {
    let (started, t) = (Instant::now(), catalogue());
    let now = || started.elapsed().as_millis() as Millis;
    let exit = |game: &Game, leaving: Option<Effect>| {
        let news = game.closing().map(|closing| closing.worded(t));
        match leaving {
            Some(Effect::Back) => Exit::Back(news),
            Some(_) => Exit::Quit,
            None => Exit::Ended(news),
        }
    };
    let (mut next_frame, mut leaving) = (0, None);
    game.opened_by_enter(0);
    loop {
        let wait = if now() < next_frame {
            Some(next_frame.saturating_sub(now()))
        } else {
            tty.draw(|frame| draw_game(frame, game, theme, now()))?;
            next_frame = now() + FRAME_TIME;
            game.next_change(now())
        };
        let mut effects = Vec::new();
        tokio::select! {
            // The first update is the Welcome, and keys mean nothing before it.
            input = tty.input(), if leaving.is_none() && game.player.view().is_some() => match input {
                Some(input) => {
                    game.serves_pupils = session.serves_pupils();
                    effects = game.press(&input, now());
                }
                None => effects.push(Effect::Quit),
            },
            update = session.link.next() => match update {
                Some(Update::Event(event)) => effects = game.hear(event, now()),
                Some(Update::Reconnecting) => game.disconnected(),
                Some(Update::Restarted) => game.lost_seat(t.server_restarted()),
                Some(Update::SeatExpired) => game.lost_seat(t.seat_expired()),
                Some(Update::Lost(error)) if leaving.is_none() => return Ok(Exit::Lost(error)),
                Some(Update::Lost(_)) | None => return Ok(exit(game, leaving)),
            },
            () = sleep(Duration::from_millis(wait.unwrap_or(0))), if wait.is_some() => {}
        }
        effects.extend(game.tick(now()));
        let mut effects = effects.into_iter();
        while let Some(effect) = effects.next() {
            match effect {
                Effect::Send(request) => session.link.send(request),
                // To leave first would make one of the others the host of a game that is ending.
                Effect::Quit | Effect::Back if game.quit_warning().is_some() => {
                    return Ok(exit(game, Some(effect)));
                }
                Effect::Quit | Effect::Back => {
                    leaving = Some(effect);
                    session.link.send(Request::Leave);
                }
                Effect::ReadList(path) => {
                    effects = game.upload(files::read_list(&path), now()).into_iter()
                }
                Effect::Save { path, csv } => {
                    game.report(files::save_results(path.as_deref(), &csv, "/save FILE"), now())
                }
                Effect::Bell => tty.ring()?,
                Effect::Say(_) | Effect::Show(_) => {}
            }
        }
    }
}
