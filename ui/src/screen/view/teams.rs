//! How teams show, wherever they do.

use super::{Scene, Theme};
use crate::text::teams::members;
use ratatui::text::{Line, Span, Text};
use std::cmp::Reverse;
use wordrace_protocol::PlayerId;
use wordrace_protocol::dialect::money;
use wordrace_protocol::extra::Team;

/// Those that have anybody or anything, each with its index, best first.
pub(super) fn ranked<'a>(scene: Scene<'a>) -> Vec<(usize, &'a Team)> {
    let teams = scene.game.teams().iter().enumerate();
    let mut teams: Vec<_> = teams.filter(|(_, team)| team.size > 0 || team.total != 0).collect();
    teams.sort_by_key(|(_, team)| Reverse(team.total));
    teams
}

/// `Red $900 · Blue $300`
pub(super) fn totals(scene: Scene) -> Line<'static> {
    let total = |(index, team): (usize, &Team)| {
        let total =
            Span::styled(format!("{} {}", team.name, money(team.total)), scene.theme.team(index));
        [Span::styled(" · ", Theme::FAINT), total]
    };
    ranked(scene)
        .into_iter()
        .flat_map(total)
        .skip(1)
        .chain((!scene.game.teams().is_empty()).then(|| Span::styled(" a head", Theme::FAINT)))
        .collect()
}

/// The initial of a player's team, which tells teams apart without colour too.
pub(super) fn badge(Scene { game, theme, .. }: Scene, player: PlayerId) -> Span<'static> {
    let badge = |index: usize| {
        let initial = game.teams()[index].name.chars().next().unwrap_or(' ');
        Span::styled(format!("{initial} "), theme.team(index))
    };
    game.team_of(player).map(badge).unwrap_or_default()
}

/// A line for each team, for the lobby.
pub(super) fn line_up(Scene { game, view, theme, .. }: Scene) -> Text<'static> {
    let line = |(index, team): (usize, &Team)| {
        let mark = if game.team_of(view.my_id()) == Some(index) { "▸" } else { "·" };
        let name = Span::styled(format!("{mark} {}: ", team.name), theme.team(index));
        Line::from(vec![name, members(team, game.follower()).into()])
    };
    game.teams().iter().enumerate().map(line).collect()
}
