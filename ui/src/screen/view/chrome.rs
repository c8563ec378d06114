//! The rows around every screen: the header, the open line and the key hints.

use super::{Scene, Theme};
use crate::player::lesson;
use crate::screen::game::{Overlay, Purpose};
use crate::screen::line::Field;
use crate::{Catalogue, wording::minutes};
use ratatui::Frame;
use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Paragraph};
use wordrace_protocol::{Phase, RoomKind};

const SECRET_COMMAND: &str = "/word ";

pub(super) fn draw_header(frame: &mut Frame, area: Rect, scene: Scene) {
    let Scene { view, game, theme, t, .. } = scene;
    let place = match (&view.room.kind, view.homework()) {
        (RoomKind::Open(name), _) => t.place_room(name),
        (RoomKind::Hosted(code), _) => t.place_code(code),
        (RoomKind::Solo, Some(homework)) => t.place_homework(&homework.personal_code),
        (RoomKind::Solo, None) => t.place_solo(),
    };
    let stage = match &view.round {
        _ if let Some(daily) = &view.stage.daily => t.stage_daily(&daily.date),
        _ if game.chooser().is_some() => t.stage_choosing(),
        _ if game.is_in_lobby() => t.stage_lobby(),
        Some(round) if view.phase != Phase::Finished && game.lesson().is_some() => {
            lesson::place(round.number, view, t)
        }
        _ if game.lesson().is_some() => t.stage_lesson(),
        Some(round) if !scene.shows_podium() => t.stage_round(round.number, view.room.rules.rounds),
        _ => t.stage_over(),
    };
    let mut parts = vec![stage, place];
    parts.extend(view.is_watching().then(|| t.header_watching()));
    parts.extend(view.room.locked.then(|| t.header_locked()));
    let phase = if game.chooser().is_some() { Phase::Playing } else { view.phase };
    let alarm = |text: String| Span::styled(format!(" {text} "), theme.bad().reversed());
    let clock = match (scene.seconds_left(), phase) {
        _ if !game.connected => alarm(t.header_reconnecting()),
        _ if view.room.paused => alarm(t.header_paused()),
        (Some(seconds @ ..=10), Phase::Playing) => alarm(minutes(seconds)),
        (Some(seconds), Phase::Playing) => (minutes(seconds) + " ").into(),
        (Some(seconds), Phase::Break) => (t.next_round_in(seconds) + " ").into(),
        (Some(seconds), _) => (t.next_match_in(seconds) + " ").into(),
        (None, _) => Span::default(),
    };
    let logo = Span::styled(
        if area.width >= 60 { " wordrace " } else { "" },
        theme.accent().reversed().bold(),
    );
    let [left, right] = Layout::horizontal([Fill(1), Length(clock.width() as u16)]).areas(area);
    frame.render_widget(Line::from(vec![logo, format!(" {}", parts.join(" · ")).into()]), left);
    frame.render_widget(clock.patch_style(Theme::STRONG), right);
}

pub(super) fn draw_line(frame: &mut Frame, area: Rect, scene: Scene) {
    let Some(prompt) = &scene.game.prompt else { return };
    let label = match prompt.purpose {
        _ if prompt.input.value().starts_with('/') => scene.t.line_command(),
        Purpose::Solve => scene.t.line_solve(),
        Purpose::Chat => scene.t.line_chat(),
        Purpose::Choose => scene.t.line_choose(),
    };
    let label = Span::styled(format!(" {label} "), scene.theme.accent().reversed().bold());
    let [label_area, text] =
        Layout::horizontal([Length(label.width() as u16), Fill(1)]).spacing(1).areas(area);
    frame.render_widget(Clear, area);
    frame.render_widget(label, label_area);
    // The host's screen may be on a projector.
    let typed = prompt.input.value();
    match typed
        .split_at_checked(SECRET_COMMAND.len())
        .filter(|(start, _)| start.eq_ignore_ascii_case(SECRET_COMMAND))
    {
        Some((start, word)) => draw_input(
            frame,
            text,
            &Field::new(start.to_owned() + &"•".repeat(word.chars().count())),
        ),
        None => draw_input(frame, text, &prompt.input),
    }
}

/// Scrolled so that the cursor shows.
pub(super) fn draw_input(frame: &mut Frame, area: Rect, input: &Field) {
    let scroll = input.visual_scroll(area.width.saturating_sub(1).into());
    frame.render_widget(Paragraph::new(input.value()).scroll((0, scroll as u16)), area);
    frame.set_cursor_position((
        area.x + input.visual_cursor().saturating_sub(scroll) as u16,
        area.y,
    ));
}

pub(super) fn draw_footer(frame: &mut Frame, area: Rect, scene: Scene) {
    let Scene { view, game, t, .. } = scene;
    let named = |key: &str, does: String| (key.to_owned(), does);
    let command = |command: &str| named(command, String::new());
    let (chat, help) = ((t.key_enter(), t.does_chat()), named("?", t.does_help()));
    let (start, rules) = ((t.key_space(), t.does_start()), named("↑↓←→", t.does_rules()));
    let to_solve = (t.key_whole_word(), t.does_to_solve());
    let may_spin = game.wheel().is_some_and(|wheel| wheel.amount.is_none() && !wheel.only_vowels);
    let hints = match (&game.prompt, &game.overlay) {
        (Some(prompt), _) if prompt.is_automatic => vec![(t.key_last_letter(), t.does_solves())],
        (Some(prompt), _) if prompt.purpose == Purpose::Solve => {
            vec![(t.key_enter(), t.does_solve()), (t.key_tab(), t.does_chat_instead())]
        }
        (Some(_), _) => vec![(t.key_enter(), t.does_send())],
        (_, Some(Overlay::ConfirmQuit(_))) => {
            vec![named("Y", t.does_end_game()), named("N", t.does_stay())]
        }
        (_, Some(Overlay::Report { .. })) => {
            vec![
                (t.key_space(), t.does_close()),
                named("↑↓", t.does_scroll()),
                named("/", t.does_command()),
            ]
        }
        _ if view.is_chooser() => {
            vec![named("1 2 3", t.does_take_one()), (t.key_letters(), t.does_type_own()), help]
        }
        _ if game.chooser().is_some() => vec![chat, help],
        _ if game.is_spelling() => {
            vec![
                (t.key_letters(), t.does_type()),
                (t.key_enter(), t.does_try()),
                named("/pass", t.does_show_me()),
                help,
            ]
        }
        _ if !game.pupils().is_empty() && !view.room.paused => {
            vec![command("/pause"), command("/end"), named("/report", t.does_marks()), help]
        }
        _ if game.is_in_lobby() && game.addresses.len() > 1 && view.is_host() => {
            vec![start, rules, named("N", t.does_other_network()), help]
        }
        _ if game.is_in_lobby() && view.is_host() => vec![start, rules, chat, help],
        _ if game.is_in_lobby() && !view.teams.is_empty() => {
            vec![named("←→", t.does_change_team()), named("/t", t.does_team_chat()), chat, help]
        }
        _ if view.phase == Phase::Finished && view.is_host() => {
            vec![
                (t.key_space(), t.does_rematch()),
                (t.key_tab(), t.does_rules()),
                named("/save", t.does_results()),
                help,
            ]
        }
        _ if game.lasting_obstacle().is_none() && may_spin => {
            vec![(t.key_space(), t.does_spin()), (t.key_letters(), t.does_call()), to_solve, help]
        }
        _ if game.lasting_obstacle().is_none() => {
            vec![(t.key_letters(), t.does_guess()), to_solve, (t.key_tab(), t.does_chat()), help]
        }
        _ if game.wheel().is_some() && view.own.is_idle => {
            vec![(t.key_letters(), t.does_get_back_in()), chat, help]
        }
        _ if view.is_host() && view.room.paused => {
            vec![named("/continue", t.does_play_on()), chat, help]
        }
        _ if view.is_host() && view.is_watching() => {
            vec![command("/pause"), command("/skip"), command("/end"), chat, help]
        }
        _ => vec![chat, help],
    };
    draw_hints(frame, area, hints, game.prompt.is_some() || game.overlay.is_some(), scene.theme, t);
}

/// `is_nested` says that the first Esc only closes something.
pub(super) fn draw_hints(
    frame: &mut Frame,
    area: Rect,
    hints: Vec<(String, String)>,
    is_nested: bool,
    theme: Theme,
    t: Catalogue,
) {
    let esc = Span::styled(t.key_esc(), theme.accent().bold());
    let back = [esc.clone(), format!(" {} ", t.does_go_back()).into()]
        .into_iter()
        .filter(|_| is_nested && area.width >= 70);
    let leave: Line = back.chain([esc, format!(" {} ", t.does_leave()).into()]).collect();
    let [left, right] = Layout::horizontal([Fill(1), Length(leave.width() as u16)]).areas(area);
    let mut line = Line::from(" ");
    for (key, what) in hints {
        let spans = [
            Span::styled(key, theme.accent().bold()),
            Span::styled(format!(" {what}   "), Style::new()),
        ];
        if line.width() + spans.iter().map(Span::width).sum::<usize>()
            <= usize::from(left.width) + 2
        {
            line.extend(spans);
        }
    }
    frame.render_widget(line, left);
    frame.render_widget(leave, right);
}
