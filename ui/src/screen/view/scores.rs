//! The scoreboard, which after a round is its summary.

use super::{Scene, Theme, bar, fitted, panel, teams};
use ratatui::Frame;
use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use wordrace_protocol::dialect::{money, signed_money};
use wordrace_protocol::{Phase, Saved, Standing, Status};

/// The least width of a column of rows.
const COLUMN_WIDTH: u16 = 40;

fn rows<'a>(Scene { view, .. }: Scene<'a>) -> Vec<(u32, &'a Standing)> {
    match view.current_summary() {
        Some(summary) => summary.rows.iter().map(|(rank, row)| (*rank, row)).collect(),
        None => view.scoreboard(),
    }
}

/// To show every row in one column.
pub(super) fn height(scene: Scene) -> u16 {
    (rows(scene).len() as u16).max(3).saturating_add(2 + u16::from(!scene.game.teams().is_empty()))
}

pub(super) fn draw(frame: &mut Frame, area: Rect, scene: Scene) {
    let summary = scene.view.current_summary();
    let title = match summary {
        Some(summary) if summary.saved == Saved::Failed => "Results: not saved yet",
        Some(summary) if summary.last => "Final results",
        Some(_) => "Round results",
        None => "Scores",
    };
    let legend = match (summary, scene.view.has_own_boards()) {
        (Some(_), _) => " round · guesses ",
        (None, false) if scene.game.stage().is_some_and(|stage| stage.wheel.is_some()) => {
            " to bank · guesses "
        }
        (None, false) => " guesses ",
        (None, true) => " found · guesses ",
    };
    let mut block = panel(title).title(Line::from(legend).right_aligned());
    let teams_height = Length((!scene.game.teams().is_empty()).into());
    let [teams_area, inner] = Layout::vertical([teams_height, Fill(1)]).areas(block.inner(area));
    let mut rows = rows(scene);
    let columns = rows
        .len()
        .div_ceil(inner.height.max(1).into())
        .clamp(1, (inner.width / COLUMN_WIDTH).max(1).into());
    let places = usize::from(inner.height) * columns;
    // My own row takes the last place if it would be out of sight.
    if let Some(mine) = rows
        .iter()
        .position(|(_, row)| row.who.id == scene.view.my_id())
        .filter(|&mine| mine >= places && places > 0)
    {
        rows.swap(mine, places - 1);
    }
    let players = scene.view.standings.players;
    if players as usize > places.min(rows.len()) {
        block = block.title_bottom(Line::from(format!(" {players} players ")).right_aligned());
    }
    frame.render_widget(block, area);
    frame.render_widget(teams::totals(scene).centered(), teams_area);
    let areas = Layout::horizontal(vec![Fill(1); columns]).spacing(3).split(inner);
    for (rows, area) in rows.chunks(inner.height.max(1).into()).zip(areas.iter()) {
        frame.render_widget(
            rows.iter()
                .map(|&(rank, row)| line(scene, rank, row, area.width.into()))
                .collect::<Text>(),
            *area,
        );
    }
}

fn line(
    scene @ Scene { game, view, theme, .. }: Scene,
    rank: u32,
    row: &Standing,
    width: usize,
) -> Line<'static> {
    let letters = view.round.as_ref().map_or(0, |round| round.letters()) as u64;
    let middle = match view.has_own_boards() {
        _ if view.phase != Phase::Playing => {
            Span::styled(format!(" {:>6}", signed_money(row.gain)), theme.money(row.gain))
        }
        true if row.solved => Span::styled("    done", theme.good()),
        true => Span::styled(format!("  {}", bar(row.found.into(), letters, 6)), theme.accent()),
        false if let Some(wheel) = game.stage().and_then(|stage| stage.wheel.as_ref()) => {
            Span::styled(format!(" {:>6}", money(wheel.pot(row.who.id))), theme.accent())
        }
        false => Span::default(),
    };
    let is_mine = row.who.id == view.my_id();
    let (remark, style) = match row.status {
        Status::Away => (" (away)", Theme::FAINT),
        Status::Left => (" (left)", Theme::FAINT),
        _ if game.stage().is_some_and(|stage| stage.turn.as_ref() == Some(&row.who)) => {
            ("", theme.accent().reversed())
        }
        _ if is_mine => ("", Theme::STRONG),
        _ => ("", Style::new()),
    };
    let rank = format!("{}{rank:>2} ", if is_mine { "▸" } else { " " });
    let (reward, guesses) = (format!(" {:>6}", money(row.reward)), format!("{:>4}", row.guesses));
    let badge = teams::badge(scene, row.who.id);
    let name_width = width.saturating_sub(
        rank.chars().count() + reward.len() + middle.width() + badge.width() + guesses.len(),
    );
    let name = fitted(&format!("{}{remark}", row.who.name), name_width);
    Line::from(vec![
        Span::styled(rank, style),
        badge,
        Span::styled(name + &reward, style),
        middle,
        Span::styled(guesses, Theme::FAINT),
    ])
}
