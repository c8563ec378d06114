//! How teams show, wherever they do.

use super::{Scene, Theme};
use crate::player::teams::members;
use ratatui::text::{Line, Span, Text};
use std::cmp::Reverse;
use wordrace_protocol::PlayerId;
use wordrace_protocol::Team;

/// Those that have anybody or anything, each with its index, best first.
fn ranked<'a>(scene: Scene<'a>) -> Vec<(usize, &'a Team)> {
    let teams = scene.game.teams().iter().enumerate();
    let mut teams: Vec<_> = teams.filter(|(_, team)| team.size > 0 || team.total != 0).collect();
    teams.sort_by_key(|(_, team)| Reverse(team.total));
    teams
}

/// `Red $900 · Blue $300`
pub(super) fn totals(scene: Scene) -> Line<'static> {
    let t = scene.t;
    let total = |(index, team): (usize, &Team)| {
        let total = Span::styled(
            format!("{} {}", t.team_name(&team.name), t.money(team.total)),
            scene.theme.team(index),
        );
        [Span::styled(" · ", Theme::FAINT), total]
    };
    ranked(scene)
        .into_iter()
        .flat_map(total)
        .skip(1)
        .chain((!scene.game.teams().is_empty()).then(|| Span::styled(t.per_head(""), Theme::FAINT)))
        .collect()
}

/// The initial of a player's team, which tells teams apart without colour too.
pub(super) fn badge(Scene { game, theme, t, .. }: Scene, player: PlayerId) -> Span<'static> {
    let badge = |index: usize| {
        let initial = t.team_name(&game.teams()[index].name).chars().next().unwrap_or(' ');
        Span::styled(format!("{initial} "), theme.team(index))
    };
    game.team_of(player).map(badge).unwrap_or_default()
}

/// A line for each team, for the lobby.
pub(super) fn line_up(Scene { game, view, theme, t, .. }: Scene) -> Text<'static> {
    let line = |(index, team): (usize, &Team)| {
        let mark = if game.team_of(view.my_id()) == Some(index) { "▸" } else { "·" };
        let name = Span::styled(format!("{mark} {}: ", t.team_name(&team.name)), theme.team(index));
        Line::from(vec![name, members(team, view, t).into()])
    };
    game.teams().iter().enumerate().map(line).collect()
}
