//! Draws the models. Nothing here changes one.

mod alphabet;
mod challenge;
mod choosing;
mod chrome;
mod daily;
mod feed;
mod fitting;
mod lesson;
mod line;
mod lobby;
mod menu;
mod overlay;
mod podium;
mod question;
mod round;
mod scores;
mod setter;
mod teams;
mod tiles;
mod wheel;

pub use menu::draw_menu;

use super::game::Game;
use super::theme::Theme;
use crate::Catalogue;
use fitting::{at_most, draw_text, fitted, paragraph, side_by_side, wrapped};
use ratatui::Frame;
use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout,
};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Padding};
use wordrace_protocol::{Millis, View};

/// All that one frame is drawn from.
#[derive(Clone, Copy)]
struct Scene<'a> {
    game: &'a Game,
    view: &'a View,
    theme: Theme,
    t: Catalogue,
    now: Millis,
}

impl Scene<'_> {
    fn room_time(self) -> Millis {
        self.game.player.room_time(self.now)
    }

    fn seconds_left(self) -> Option<u64> {
        Some(self.view.pace.deadline?.saturating_sub(self.room_time()).div_ceil(1_000))
    }

    fn shows_podium(self) -> bool {
        self.game.shows_podium(self.now)
    }
}

pub fn draw_game(frame: &mut Frame, game: &Game, theme: Theme, now: Millis) {
    let Some(view) = game.view() else { return };
    let scene = Scene { game, view, theme, t: game.player.t, now };
    // On the smallest screens the board matters more than what is around it.
    let rim = |least_height| Length((frame.area().height >= least_height).into());
    let [header, body, line, footer] =
        Layout::vertical([rim(4), Fill(1), rim(3), rim(2)]).areas(frame.area());
    chrome::draw_header(frame, header, scene);
    let ended_lesson = game.lesson().filter(|lesson| lesson.is_over);
    match &view.round {
        _ if !game.pupils().is_empty() => lesson::draw_teachers_screen(frame, body, scene),
        Some(_) if let Some(ended) = ended_lesson.filter(|_| !game.is_in_lobby()) => {
            lesson::draw_end(frame, body, scene, ended)
        }
        Some(round) if let Some(lesson) = game.lesson().filter(|_| !game.is_in_lobby()) => {
            question::draw(frame, body, scene, round, lesson)
        }
        _ if let Some(chooser) = game.chooser() => choosing::draw(frame, body, scene, chooser),
        _ if let Some(result) =
            crate::player::daily::result(view).filter(|_| scene.shows_podium()) =>
        {
            daily::draw(frame, body, scene, result)
        }
        _ if let Some(challenge) = crate::player::challenge::at_rest(view)
            .filter(|_| game.is_in_lobby() || scene.shows_podium()) =>
        {
            challenge::draw(frame, body, scene, challenge)
        }
        Some(_) if !game.is_in_lobby() && scene.shows_podium() => podium::draw(frame, body, scene),
        Some(round) if !game.is_in_lobby() => round::draw(frame, body, scene, round),
        _ => lobby::draw(frame, body, scene),
    }
    overlay::draw(frame, body, scene);
    line::draw(frame, line, scene);
    chrome::draw_footer(frame, footer, scene);
}

fn panel<'a>(title: impl std::fmt::Display) -> Block<'a> {
    let title = Line::styled(format!(" {title} "), Theme::STRONG.not_dim());
    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(Theme::FAINT)
        .title(title)
        .padding(Padding::horizontal(1))
}

fn bar(part: u64, whole: u64, width: usize) -> String {
    let filled = (part.min(whole).saturating_mul(width as u64)).div_ceil(whole.max(1)) as usize;
    "█".repeat(filled) + &"░".repeat(width.saturating_sub(filled))
}
