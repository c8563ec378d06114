//! The rows around every screen: the header, the open line and the key hints.

use super::{Scene, Theme};
use crate::screen::game::{Overlay, Purpose};
use crate::screen::line::Field;
use crate::text;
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
    let Scene { view, game, theme, .. } = scene;
    let place = match &view.room.kind {
        RoomKind::Open(name) => format!("room {name}"),
        RoomKind::Hosted(code) => format!("code {code}"),
        RoomKind::Solo => {
            match text::lesson::of(game.follower()).and_then(|lesson| lesson.homework.as_ref()) {
                Some(homework) => format!("homework · your code {}", homework.personal_code),
                None => "solo".into(),
            }
        }
    };
    let stage = match &view.round {
        _ if let Some(daily) = game.stage().and_then(|stage| stage.daily.as_ref()) => {
            format!("the word of {}", daily.date)
        }
        _ if game.chooser().is_some() => "choosing a word".into(),
        _ if game.is_in_lobby() => "lobby".into(),
        Some(round)
            if view.phase != Phase::Finished && text::lesson::of(game.follower()).is_some() =>
        {
            text::lesson::place(round.number, view)
        }
        _ if text::lesson::of(game.follower()).is_some() => "lesson".into(),
        Some(round) if !scene.shows_podium() => {
            format!("round {} of {}", round.number, view.room.settings.rounds)
        }
        _ => "match over".into(),
    };
    let mut parts = vec![stage, place];
    parts.extend(view.is_watching().then(|| "watching".into()));
    parts.extend(view.room.locked.then(|| "locked".into()));
    let clock = match (
        scene.seconds_left(),
        if game.chooser().is_some() { Phase::Playing } else { view.phase },
    ) {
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
    let label = match prompt.purpose {
        _ if prompt.input.value().starts_with('/') => " Command ",
        Purpose::Solve => " Solve ",
        Purpose::Chat => " Chat ",
        Purpose::Choose => " Word: hint ",
    };
    let [label_area, text] =
        Layout::horizontal([Length(label.len() as u16), Fill(1)]).spacing(1).areas(area);
    frame.render_widget(Clear, area);
    frame.render_widget(Span::styled(label, scene.theme.accent().reversed().bold()), label_area);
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
    let Scene { view, game, .. } = scene;
    let (chat, help) = (("Enter", "chat"), ("?", "help"));
    let wheel = game.stage().and_then(|stage| stage.wheel.as_ref());
    let may_spin = wheel.is_some_and(|wheel| wheel.amount.is_none() && !wheel.only_vowels);
    let is_skipped =
        wheel.is_some() && game.follower().details().is_some_and(|details| details.own.is_idle);
    let hints: &[(&str, &str)] = match (&game.prompt, &game.overlay) {
        (Some(prompt), _) if prompt.is_automatic => &[("The last letter", "solves")],
        (Some(prompt), _) if prompt.purpose == Purpose::Solve => {
            &[("Enter", "solve"), ("Tab", "chat instead")]
        }
        (Some(_), _) => &[("Enter", "send")],
        (_, Some(Overlay::ConfirmQuit(_))) => &[("Y", "end the game"), ("N", "stay")],
        (_, Some(Overlay::Report { .. })) => {
            &[("Space", "close"), ("↑↓", "scroll"), ("/", "command")]
        }
        _ if !game.offer().is_empty() => &[("1 2 3", "take one"), ("A–Z", "type your own"), help],
        _ if game.chooser().is_some() => &[chat, help],
        _ if game.is_spelling() => {
            &[("A–Z", "type"), ("Enter", "try it"), ("/pass", "show me"), help]
        }
        _ if !game.pupils().is_empty() && !view.room.paused => {
            &[("/pause", ""), ("/end", ""), ("/report", "marks"), help]
        }
        _ if game.is_in_lobby() && game.addresses.len() > 1 && view.is_host() => {
            &[("Space", "start"), ("↑↓←→", "rules"), ("N", "other network"), help]
        }
        _ if game.is_in_lobby() && view.is_host() => {
            &[("Space", "start"), ("↑↓←→", "rules"), chat, help]
        }
        _ if game.is_in_lobby() && !game.teams().is_empty() => {
            &[("←→", "change team"), ("/t", "team chat"), chat, help]
        }
        _ if view.phase == Phase::Finished && view.is_host() => {
            &[("Space", "rematch"), ("Tab", "rules"), ("/save", "results"), help]
        }
        _ if game.lasting_obstacle().is_none() && may_spin => {
            &[("Space", "spin"), ("A–Z", "call"), ("type the word", "to solve"), help]
        }
        _ if game.lasting_obstacle().is_none() => {
            &[("A–Z", "guess"), ("type the word", "to solve"), ("Tab", "chat"), help]
        }
        _ if is_skipped => &[("A–Z", "get back in"), chat, help],
        _ if view.is_host() && view.room.paused => &[("/continue", "play on"), chat, help],
        _ if view.is_host() && view.is_watching() => {
            &[("/pause", ""), ("/skip", ""), ("/end", ""), chat, help]
        }
        _ => &[chat, help],
    };
    draw_hints(frame, area, hints, game.prompt.is_some() || game.overlay.is_some(), scene.theme);
}

/// `is_nested` says that the first Esc only closes something.
pub(super) fn draw_hints(
    frame: &mut Frame,
    area: Rect,
    hints: &[(&str, &str)],
    is_nested: bool,
    theme: Theme,
) {
    let esc = Span::styled("Esc", theme.accent().bold());
    let back = [esc.clone(), " to go back, then ".into()]
        .into_iter()
        .filter(|_| is_nested && area.width >= 70);
    let leave: Line = back.chain([esc, " to leave ".into()]).collect();
    let [left, right] = Layout::horizontal([Fill(1), Length(leave.width() as u16)]).areas(area);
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
    frame.render_widget(leave, right);
}
