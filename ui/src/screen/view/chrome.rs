//! The rows around every screen: the header and the key hints.

use super::{Scene, Theme, draw_text};
use crate::player::lesson;
use crate::screen::{draft::Purpose, game::Overlay};
use crate::{Catalogue, wording::Worded, wording::minutes};
use ratatui::Frame;
use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;
use wordrace_protocol::{Phase, View};

pub(super) fn draw_header(frame: &mut Frame, area: Rect, scene: Scene) {
    let Scene { view, game, theme, t, .. } = scene;
    let stage = match &view.round {
        _ if let Some(daily) = &view.stage.daily => {
            match t.locale.tag().starts_with(&*daily.language) {
                true => t.stage_daily(&daily.date),
                false => format!("{} · {}", t.stage_daily(&daily.date), view.room.words.worded(t)),
            }
        }
        _ if game.chooser().is_some() => t.stage_choosing(),
        _ if game.is_in_lobby() => t.stage_lobby(),
        Some(round) if view.phase != Phase::Finished && game.lesson().is_some() => {
            lesson::place(round.number, view, t)
        }
        _ if game.lesson().is_some() => t.stage_lesson(),
        _ if view.stage.is_final => t.stage_final(),
        Some(round) if !scene.shows_podium() => t.stage_round(round.number, view.room.rules.rounds),
        _ => t.stage_over(),
    };
    let mut parts = vec![stage, game.place().unwrap_or_default()];
    parts.extend(view.is_watching().then(|| t.header_watching()));
    parts.extend(view.room.locked.then(|| t.header_locked()));
    let phase = if game.chooser().is_some() { Phase::Playing } else { view.phase };
    let alarm = |text: String| Span::styled(format!(" {text} "), theme.bad().reversed());
    let clock = match (scene.seconds_left(), phase) {
        _ if !game.connected => alarm(t.header_reconnecting()),
        _ if game.unanswered.overdue_at().is_some_and(|due| due <= scene.now) => {
            alarm(t.header_no_answer())
        }
        _ if view.room.paused => alarm(t.header_paused()),
        (Some(seconds @ ..=10), Phase::Playing) => alarm(minutes(seconds)),
        (Some(seconds), Phase::Playing) => (minutes(seconds) + " ").into(),
        (Some(seconds), Phase::Break) => (t.next_round_in(seconds) + " ").into(),
        (Some(seconds), _) => (t.next_match_in(seconds) + " ").into(),
        (None, _) => Span::default(),
    };
    let [left, right] = Layout::horizontal([Fill(1), Length(clock.width() as u16)]).areas(area);
    let (logo, title) = (" wordrace ", format!(" {}", parts.join(" · ")));
    let has_room = area.width >= 60 && logo.len() + title.width() < left.width.into();
    let logo = Span::styled(if has_room { logo } else { "" }, theme.accent().reversed().bold());
    draw_text(frame, Line::from(vec![logo, title.into()]), left);
    draw_text(frame, clock.patch_style(Theme::STRONG), right);
}

pub(super) fn draw_footer(frame: &mut Frame, area: Rect, scene: Scene) {
    let Scene { game, theme, t, now, .. } = scene;
    // These screens have no other row to spare.
    let is_crowded = game.is_in_lobby() || !game.pupils().is_empty();
    if let Some(flash) = game.flash(now).filter(|_| is_crowded) {
        let text = format!(" {}", flash.text);
        return draw_text(frame, Line::styled(text, theme.tone(flash.tone)), area);
    }
    let is_nested = game.draft.purpose.is_some() || game.overlay.is_some();
    draw_hints(frame, area, hints(scene), is_nested, theme, t);
}

/// Each key, and what it does.
fn hints(Scene { view, game, t, now, .. }: Scene) -> Vec<(String, String)> {
    let named = |key: &str, does: String| (key.to_owned(), does);
    let command = |command: &str| named(command, String::new());
    let (enter, chat) = (|does| (t.key_enter(), does), (t.key_tab(), t.does_chat()));
    let (start, rules) = (enter(t.does_start()), named("↑↓←→", t.does_rules()));
    let challenge = game.player.server().has_challenges.then(|| command("/challenge"));
    let may_chat_instead = matches!(game.purpose(), Purpose::Move(_));
    let hints = match &game.overlay {
        Some(Overlay::Confirm { .. }) => return vec![enter(t.does_confirm())],
        _ if game.draft.is_move() => {
            return vec![enter(t.does_send()), (t.key_tab(), t.does_chat_instead())];
        }
        _ if game.draft.purpose.is_some() => return vec![enter(t.does_send())],
        Some(Overlay::Report(_)) => {
            return vec![enter(t.does_close()), named("↑↓", t.does_scroll())];
        }
        _ if view.is_chooser() => vec![enter(t.does_send()), chat],
        _ if game.player.is_looking() => vec![enter(t.does_cover())],
        _ if game.is_spelling() => spelling_hints(view, t),
        _ if game.may_go_on_with_class()
            || game.question().is_some_and(|question| question.waits) =>
        {
            vec![enter(t.does_next_word())]
        }
        _ if !game.pupils().is_empty() && !view.room.paused && view.phase == Phase::Playing => {
            vec![named("/next", t.does_next_word()), command("/pause"), command("/end")]
        }
        _ if game.lesson().is_some_and(|lesson| lesson.is_over) && view.own.classwork.is_some() => {
            vec![named("/due", t.does_show_due())]
        }
        _ if game.lesson().is_some_and(|lesson| lesson.is_over && !lesson.is_test)
            && view.homework().is_some() =>
        {
            vec![named("/again", t.does_practise_again())]
        }
        _ if game.lesson().is_some() && !game.is_in_lobby() && game.may_start(now) => {
            let marks = view.own.teacher_key.map(|_| named("/report", t.does_marks()));
            [enter(t.does_practise_again()), (t.key_tab(), t.does_rules())]
                .into_iter()
                .chain(marks)
                .collect()
        }
        _ if !game.pupils().is_empty() && !view.room.paused => {
            vec![command("/pause"), command("/end"), named("/report", t.does_marks())]
        }
        _ if game.may_start(now) && view.has_fixed_rules() => {
            let does = match &view.stage.challenge {
                Some(challenge) if challenge.words_left > 0 => t.does_start(),
                Some(_) => t.does_challenge_back(),
                None => t.does_play_next(),
            };
            [enter(does)].into_iter().chain(challenge).collect()
        }
        _ if game.is_in_lobby() && game.addresses.len() > 1 && view.is_host() => {
            vec![start, rules, (t.key_other_network(), t.does_other_network())]
        }
        _ if game.is_in_lobby() && view.is_host() => vec![start, rules],
        _ if game.may_start(now) => {
            let (rules, results) =
                ((t.key_tab(), t.does_rules()), named("/save", t.does_results()));
            [enter(t.does_rematch()), rules].into_iter().chain(challenge).chain([results]).collect()
        }
        _ if game.shows_podium(now) && !view.is_watching() && challenge.is_some() => {
            challenge.into_iter().collect()
        }
        _ if game.may_call_bots() => {
            vec![enter(t.does_call_bots()), (t.key_ghosts(), t.does_call_ghosts())]
        }
        _ if view.is_host() && view.room.paused => vec![named("/continue", t.does_play_on())],
        _ if view.is_host() && view.is_watching() => {
            vec![command("/pause"), command("/skip"), command("/end")]
        }
        _ if view.is_watching() && !view.own.awaits_approval => {
            vec![named("/play", t.does_take_a_seat())]
        }
        _ if game.is_in_lobby() && !view.teams.is_empty() => {
            vec![named("←→", t.does_change_team()), named("/t", t.does_team_chat())]
        }
        _ if game.may_spin() && !view.own.is_idle => vec![enter(t.does_spin()), chat],
        _ if game.lasting_obstacle().is_none() => vec![enter(t.does_send()), chat],
        _ => may_chat_instead.then_some(chat).into_iter().collect(),
    };
    hints.into_iter().chain([named("/help", String::new())]).collect()
}

fn spelling_hints(view: &View, t: Catalogue) -> Vec<(String, String)> {
    let look = view.question().filter(|question| question.may_look).map(|_| "/look");
    let help: &[&str] = match view.question() {
        _ if view.room.rules.is_test() => &["/pass"],
        Some(question) if !question.answers.is_empty() => &["/pass"],
        _ => &["/length", "/letter", "/bank", "/pass"],
    };
    let commands = look.iter().chain(help).map(|command| (command.to_string(), String::new()));
    [(t.key_enter(), t.does_send())].into_iter().chain(commands).collect()
}

/// `is_nested` says that Esc only closes something.
pub(super) fn draw_hints(
    frame: &mut Frame,
    area: Rect,
    hints: Vec<(String, String)>,
    is_nested: bool,
    theme: Theme,
    t: Catalogue,
) {
    let esc = Span::styled(t.key_esc(), theme.accent().bold());
    let does = if is_nested { t.does_go_back() } else { t.does_leave() };
    let leave = Line::from(vec![esc, format!(" {does} ").into()]);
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
    draw_text(frame, line, left);
    draw_text(frame, leave, right);
}
