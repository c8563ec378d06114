//! The rows around every screen: the header, the open line and the key hints.

use super::{Scene, Theme};
use crate::tui::game::Overlay;
use ratatui::Frame;
use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Paragraph};
use wordrace_protocol::{Phase, RoomKind};

const LEAVE: &str = "Esc to leave ";

pub(super) fn draw_header(frame: &mut Frame, area: Rect, scene: Scene) {
    let Scene { view, game, theme, .. } = scene;
    let place = match &view.room.kind {
        RoomKind::Open(name) => format!("room {name}"),
        RoomKind::Hosted(code) => format!("code {code}"),
        RoomKind::Solo => "solo".into(),
    };
    let stage = match &view.round {
        _ if game.is_in_lobby() => "lobby".into(),
        Some(round) if !scene.shows_podium() => {
            format!("round {} of {}", round.number, view.room.settings.rounds)
        }
        _ => "match over".into(),
    };
    let mut parts = vec![stage, place];
    parts.extend(view.is_watching().then(|| "watching".into()));
    parts.extend(view.room.locked.then(|| "locked".into()));
    let clock = match (scene.seconds_left(), view.phase) {
        _ if !game.connected => Span::styled(" reconnecting… ", theme.bad().reversed()),
        _ if view.room.paused => Span::styled(" paused ", theme.bad().reversed()),
        (Some(seconds @ ..=10), Phase::Playing) => {
            Span::styled(format!(" 0:{seconds:02} "), theme.bad().reversed())
        }
        (Some(seconds), Phase::Playing) => format!("{}:{:02} ", seconds / 60, seconds % 60).into(),
        (Some(seconds), Phase::Break) => format!("next round in {seconds} ").into(),
        (Some(seconds), _) => format!("next match in {seconds} ").into(),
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
    let label = match prompt.input.value().starts_with('/') {
        true => " Command ",
        false if prompt.solves => " Solve ",
        false => " Chat ",
    };
    let [label_area, text] =
        Layout::horizontal([Length(label.len() as u16), Fill(1)]).spacing(1).areas(area);
    frame.render_widget(Clear, area);
    frame.render_widget(Span::styled(label, scene.theme.accent().reversed().bold()), label_area);
    draw_input(frame, text, &prompt.input);
}

/// Scrolled so that the cursor shows.
pub(super) fn draw_input(frame: &mut Frame, area: Rect, input: &tui_input::Input) {
    let scroll = input.visual_scroll(area.width.saturating_sub(1).into());
    frame.render_widget(Paragraph::new(input.value()).scroll((0, scroll as u16)), area);
    frame.set_cursor_position((
        area.x + input.visual_cursor().saturating_sub(scroll) as u16,
        area.y,
    ));
}

pub(super) fn draw_footer(frame: &mut Frame, area: Rect, scene: Scene) {
    let Scene { view, game, .. } = scene;
    let (chat, help) = (("Enter", "chat"), ("?", "help"));
    let hints: &[(&str, &str)] = match (&game.prompt, &game.overlay) {
        (Some(prompt), _) if prompt.solves => {
            &[("Enter", "solve"), ("Tab", "chat instead"), ("Esc", "close, then")]
        }
        (Some(_), _) => &[("Enter", "send"), ("Esc", "close, then")],
        (_, Some(Overlay::ConfirmQuit(_))) => &[("Y", "end the game"), ("N", "stay")],
        (_, Some(Overlay::Report { .. })) => {
            &[("↑↓", "scroll"), ("/", "command"), ("Esc", "close, then")]
        }
        _ if game.is_in_lobby() && view.is_host() => {
            &[("Space", "start"), ("↑↓←→", "rules"), chat, help]
        }
        _ if view.phase == Phase::Finished && view.is_host() => {
            &[("Space", "rematch"), ("Tab", "rules"), ("/save", "results"), help]
        }
        _ if view.obstacle(u64::MAX).is_none() => {
            &[("A–Z", "guess"), ("Enter", "solve or chat"), help]
        }
        _ if view.is_host() && view.room.paused => &[("/continue", "play on"), chat, help],
        _ if view.is_host() && view.is_watching() => {
            &[("/pause", ""), ("/skip", ""), ("/end", ""), chat, help]
        }
        _ => &[chat, help],
    };
    draw_hints(frame, area, hints, scene.theme);
}

pub(super) fn draw_hints(frame: &mut Frame, area: Rect, hints: &[(&str, &str)], theme: Theme) {
    let [left, right] = Layout::horizontal([Fill(1), Length(LEAVE.len() as u16)]).areas(area);
    let mut line = Line::from(" ");
    for (key, what) in hints {
        let spans = [
            Span::styled(*key, theme.accent().bold()),
            Span::styled(format!(" {what}   "), Style::new()),
        ];
        if line.width() + spans.iter().map(Span::width).sum::<usize>()
            <= usize::from(left.width) + 2
        {
            line.extend(spans);
        }
    }
    frame.render_widget(line, left);
    let (key, what) = LEAVE.split_at(3);
    frame.render_widget(
        Line::from(vec![Span::styled(key, theme.accent().bold()), what.into()]),
        right,
    );
}
