//! The scoreboard, which after a round is its summary.

use super::{Scene, Theme, bar, draw_text, fitted, panel, teams};
use ratatui::Frame;
use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use unicode_width::UnicodeWidthStr;
use wordrace_protocol::{Phase, Saved, Standing, Status};

/// The least width of a column of rows.
const COLUMN_WIDTH: u16 = 40;
const LEAST_NAME_WIDTH: usize = 4;
const GUESSES_WIDTH: usize = 4;

fn rows(Scene { view, .. }: Scene) -> Vec<(u32, Standing)> {
    match view.current_summary().filter(|_| view.ghosts().is_empty()) {
        Some(summary) => summary.rows.clone(),
        None => view.scoreboard(),
    }
}

/// To show every row in one column.
pub(super) fn height(scene: Scene) -> u16 {
    (rows(scene).len() as u16)
        .max(3 + u16::from(scene.view.lacks_company()))
        .saturating_add(2 + u16::from(!scene.game.teams().is_empty()))
}

pub(super) fn draw(frame: &mut Frame, area: Rect, scene: Scene) {
    let (summary, t) = (scene.view.current_summary(), scene.t);
    let title = match summary {
        Some(summary) if summary.saved == Saved::Failed => t.results_not_saved_yet(),
        Some(summary) if summary.last => t.final_results(),
        Some(_) => t.round_results(),
        None => t.title_scores(),
    };
    let legend = match (summary, scene.view.has_own_boards()) {
        (Some(_), _) => t.legend_summary(),
        (None, false) if scene.game.wheel().is_some() => t.legend_wheel(),
        (None, false) => t.legend_shared_board(),
        (None, true) => t.legend_own_boards(),
    };
    let has_room_for_legend = title.width() + legend.width() + 6 <= area.width.into();
    let mut block = panel(title);
    if has_room_for_legend {
        block = block.title(Line::from(format!(" {legend} ")).right_aligned());
    }
    let teams = teams::totals(scene, block.inner(area).width);
    let teams_height = Length(teams.len() as u16);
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
        block = block
            .title_bottom(Line::from(format!(" {} ", t.player_count(players))).right_aligned());
    }
    frame.render_widget(block, area);
    draw_text(frame, Text::from(teams).centered(), teams_area);
    if scene.view.lacks_company() {
        let keys = [t.company_keys(scene.game.may_call_bots()), t.company_ghosts_key()];
        let offer = [t.nobody_else_is_here()].into_iter().chain(keys);
        let offer: Text = offer.map(|line| Line::styled(line, scene.theme.accent())).collect();
        let [_, below] = Layout::vertical([Length(1), Fill(1)]).areas(inner);
        draw_text(frame, offer, below);
    }
    let areas = Layout::horizontal(vec![Fill(1); columns]).spacing(3).split(inner);
    for (rows, area) in rows.chunks(inner.height.max(1).into()).zip(areas.iter()) {
        draw_text(
            frame,
            rows.iter()
                .map(|(rank, row)| line(scene, *rank, row, area.width.into()))
                .collect::<Text>(),
            *area,
        );
    }
}

fn line(
    scene @ Scene { game, view, theme, t, .. }: Scene,
    rank: u32,
    row: &Standing,
    width: usize,
) -> Line<'static> {
    let letters = view.round.as_ref().map_or(0, |round| round.letters()) as u64;
    let money = |amount: String| format!(" {amount:>0$}", t.money(-1_000).width());
    let middle = match view.has_own_boards() {
        _ if view.phase != Phase::Playing => {
            Span::styled(money(t.gain(row.gain)), theme.money(row.gain))
        }
        true if row.solved => Span::styled(format!("{:>8}", "✓"), theme.good()),
        true => Span::styled(format!("  {}", bar(row.found.into(), letters, 6)), theme.accent()),
        false if let Some(wheel) = game.wheel() => {
            Span::styled(money(t.money(wheel.pot(row.who.id))), theme.accent())
        }
        false => Span::default(),
    };
    let is_mine = row.who.id == view.my_id();
    let marked = |name: &str| match row.status {
        Status::Away => t.name_away(name),
        Status::Left => t.name_left(name),
        Status::Ghost => t.name_ghost(name),
        _ => name.into(),
    };
    let style = match row.status {
        Status::Away | Status::Left => Theme::FAINT,
        Status::Ghost => Style::new().italic(),
        _ if view.stage.turn.as_ref() == Some(&row.who) => theme.accent().reversed(),
        _ if is_mine => Theme::STRONG,
        _ => Style::new(),
    };
    let rank = format!("{}{rank:>2} ", if is_mine { "▸" } else { " " });
    let (reward, badge) = (money(t.money(row.reward)), teams::badge(scene, row.who.id));
    let rest = width.saturating_sub(rank.width() + reward.width() + middle.width() + badge.width());
    let has_room = rest >= LEAST_NAME_WIDTH + marked("").width() + GUESSES_WIDTH;
    let guesses = if has_room { format!("{:>GUESSES_WIDTH$}", row.guesses) } else { String::new() };
    let name_width = rest.saturating_sub(guesses.width());
    // The name gives way, and not the mark that says what it is.
    let name =
        fitted(&row.who.name, name_width.saturating_sub(marked("").width()).max(LEAST_NAME_WIDTH));
    let name = fitted(&marked(name.trim_end()), name_width);
    Line::from(vec![
        Span::styled(rank, style),
        badge,
        Span::styled(name + &reward, style),
        middle,
        Span::styled(guesses, Theme::FAINT),
    ])
}
