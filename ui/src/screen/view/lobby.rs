//! Before a match: how to join, the rules, and who is here.

use super::tiles::half_blocks;
use super::{Scene, Theme, draw_text, feed, fitted, panel, teams, wrapped};
use crate::player::{Invitation, guidance};
use crate::screen::lobby::LobbyRow;
use qrcode::{Color, EcLevel, QrCode};
use ratatui::Frame;
use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Paragraph, Wrap};
use unicode_width::UnicodeWidthStr;
use wordrace_protocol::{Mode, Status};

const RULES_WIDTH: u16 = 27;
const LABEL_WIDTH: usize = 12;
/// A rule's row has a border, padding and an arrow on each side.
const RULE_RIM: u16 = 6;
const LEAST_PLAYERS_WIDTH: u16 = 14;
const MOST_SUMMARY_ROWS: usize = 3;
/// The link, the terminal, ssh and the network.
const MAIN_WAYS: usize = 4;
/// Scanners want a light rim, in modules.
const QUIET_ZONE: usize = 2;

pub(super) fn draw(frame: &mut Frame, area: Rect, scene: Scene) {
    let invitation = scene.game.invitation();
    let mut ways =
        invitation.as_ref().map(|invitation| ways(scene, invitation)).unwrap_or_default();
    let mut summary =
        wrapped(&crate::wording::summary(&scene.view.room.rules, scene.t), area.width.into());

    let shows_qr = scene.view.is_host() || scene.view.is_watching();
    let qr = invitation.and_then(|invitation| qr(&invitation.link?)).filter(|_| shows_qr);
    let spare_rows = |qr: &Text| usize::from(area.height).saturating_sub(qr.height());
    let fits = |qr: &Text| spare_rows(qr) >= MAIN_WAYS && qr.width() + 46 <= area.width.into();
    let qr = qr.filter(fits).unwrap_or_default();
    // At 80 by 24 the QR code leaves room for no more than the main ways.
    ways.truncate(spare_rows(&qr));
    if summary.len() > MOST_SUMMARY_ROWS || ways.len() + summary.len() > spare_rows(&qr) {
        summary.clear();
    }
    let heights = [Length(ways.len() as u16), Fill(1), Length(summary.len() as u16)];
    let [top, rest, summary_area] = Layout::vertical(heights).areas(area);
    draw_text(frame, Text::from(ways), top);
    draw_text(frame, Text::from_iter(summary).centered(), summary_area);

    let [panels, qr_area] = Layout::horizontal([Fill(1), Length(qr.width() as u16)]).areas(rest);
    let qr_area = qr_area.centered_vertically(Length(qr.height() as u16));
    frame.render_widget(qr.style(scene.theme.qr()), qr_area);

    let shown = |row: LobbyRow| (scene.t.rule_label(row.name()), row.value(scene.view, scene.t));
    let rules: Vec<_> = LobbyRow::all(scene.view).into_iter().map(shown).collect();
    let [upper, feed_area] =
        Layout::vertical([Length(rules.len() as u16 + 2), Fill(1)]).areas(panels);
    let widest =
        rules.iter().map(|(label, value)| label.width() + value.width()).max().unwrap_or(0);
    let needed = (widest as u16 + RULE_RIM).min(upper.width.saturating_sub(LEAST_PLAYERS_WIDTH));
    let rules_width = (upper.width / 3).clamp(RULES_WIDTH, 40).max(needed);
    let [rules_area, players_area] =
        Layout::horizontal([Length(rules_width), Fill(1)]).areas(upper);
    draw_rules(frame, rules_area, scene, &rules);
    draw_players(frame, players_area, scene);
    if feed_area.height > 2 {
        feed::draw(frame, feed_area, scene);
    }
}

fn ways(scene: Scene, invitation: &Invitation) -> Vec<Line<'static>> {
    let way = |(label, line): &(String, String)| {
        Line::from(vec![
            Span::styled(format!(" {label:<9} "), Theme::FAINT),
            Span::styled(line.clone(), Theme::STRONG),
        ])
    };
    let code = Span::styled(invitation.code.to_string(), scene.theme.accent().bold());
    let heading = (invitation.ways.len() < MAIN_WAYS)
        .then(|| Line::from(vec![format!(" {} ", scene.t.friends_join_with_code()).into(), code]));
    // The link is the invitation, for browsers and terminals alike.
    let link = invitation.link.clone().map(|link| way(&(scene.t.way_link(), link)));
    let others = invitation.ways.iter().filter(|(_, line)| Some(line) != invitation.link.as_ref());
    heading.into_iter().chain(link).chain(others.map(way)).collect()
}

pub(super) fn advice(Scene { game, view, theme, t, .. }: Scene) -> Line<'static> {
    let list = t.lobby_list_command(game.has_files);
    match &view.room.host {
        _ if !view.class.waiting.is_empty() => {
            Line::styled(t.lobby_has_waiting(view.class.waiting.len()), theme.good().bold())
        }
        _ if let Some(row) =
            game.selected_row().filter(|_| game.selected_rule > 0 && view.is_host()) =>
        {
            Line::styled(t.rule_about(row.name()), theme.accent())
        }
        _ if let Some(advice) =
            guidance(view, "", t).filter(|_| view.is_watching() && !view.is_host()) =>
        {
            Line::styled(advice, theme.accent().bold())
        }
        _ if view.is_host() && view.suits_class_mode(&view.standings) => {
            Line::styled(t.lobby_many_players(), theme.accent().bold())
        }
        _ if view.is_host() && view.room.rules.mode == Mode::Lesson => {
            Line::styled(t.lobby_for_teacher(list), theme.accent())
        }
        _ if view.is_host() => Line::styled(t.lobby_for_host(list), theme.accent()),
        Some(host) => Line::styled(t.lobby_waits_for_host(&host.name), theme.accent()),
        None => Line::styled(t.lobby_waits_for_player(), theme.accent()),
    }
}

fn draw_rules(
    frame: &mut Frame,
    area: Rect,
    Scene { game, view, theme, t, .. }: Scene,
    rules: &[(String, String)],
) {
    let block = panel(t.title_rules());
    let inner = block.inner(area);
    let width = usize::from(inner.width).saturating_sub(2);
    let column = rules.iter().map(|(label, _)| label.width()).fold(LABEL_WIDTH, usize::max);
    let row = |(index, (label, value)): (usize, &(String, String))| {
        // A long value starts before the others.
        let label =
            fitted(label, column.min(width.saturating_sub(value.width())).max(label.width()));
        let value = fitted(value, width.saturating_sub(label.width()));
        match view.is_host() && index == game.selected_rule {
            true => Line::styled(format!("{label}‹{value}›"), theme.accent().reversed()),
            false => Line::from(vec![Span::styled(label + " ", Theme::FAINT), value.into()]),
        }
    };
    let scroll = (game.selected_rule as u16 + 1).saturating_sub(inner.height);
    frame.render_widget(
        Paragraph::new(rules.iter().enumerate().map(row).collect::<Text>())
            .scroll((scroll, 0))
            .block(block),
        area,
    );
}

fn draw_players(frame: &mut Frame, area: Rect, scene @ Scene { view, game, t, .. }: Scene) {
    let standings = &view.standings;
    let mut block = panel(t.lobby_players(standings.players));
    if !game.teams().is_empty() {
        let how = format!(" {} ", t.lobby_team_commands(view.is_host()));
        block = block.title_bottom(Line::from(how).right_aligned());
    }
    if standings.watchers > 0 {
        block = block.title_bottom(format!(" {} ", t.lobby_watchers(standings.watchers)));
    }
    let names = standings.rows.iter().map(|row| {
        let is_host = view.room.host.as_ref().is_some_and(|host| host.id == row.who.id);
        let name = match row.status {
            Status::Away => t.name_away(&row.who.name),
            _ if is_host => t.name_host(&row.who.name),
            _ => row.who.name.to_string(),
        };
        Span::styled(
            name,
            if row.who.id == view.my_id() { Theme::STRONG } else { Default::default() },
        )
    });
    let text: Text = match standings.rows.len() <= block.inner(area).height.into() {
        _ if !game.teams().is_empty() => teams::line_up(scene),
        true => names.collect(),
        false => names.flat_map(|name| [", ".into(), name]).skip(1).collect::<Line>().into(),
    };
    frame.render_widget(Paragraph::new(text).wrap(Wrap { trim: true }).block(block), area);
}

fn qr(link: &str) -> Option<Text<'static>> {
    let code = QrCode::with_error_correction_level(link, EcLevel::L).ok()?;
    let inside = |at: usize| at.checked_sub(QUIET_ZONE).filter(|&at| at < code.width());
    let is_dark = |x, y| inside(x).zip(inside(y)).is_some_and(|module| code[module] == Color::Dark);
    let size = code.width() + 2 * QUIET_ZONE;
    Some(half_blocks(size, size, is_dark).into_iter().collect())
}
