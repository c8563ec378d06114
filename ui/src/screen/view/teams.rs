//! How teams show, wherever they do.

use super::{Scene, Theme, side_by_side};
use crate::Catalogue;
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

/// `Red $900 · Blue $300 a head`, in one row or two. If those are too few, with initials for names.
pub(super) fn totals(scene @ Scene { t, theme, .. }: Scene, width: u16) -> Vec<Line<'static>> {
    let with = |name: &dyn Fn(&Team) -> String| {
        let total = |(index, team): (usize, &Team)| {
            Span::styled(format!("{} {}", name(team), t.money(team.total)), theme.team(index))
        };
        side_by_side(ranked(scene).into_iter().map(total).collect(), " · ", width)
    };
    let mut rows = with(&|team| t.team_name(&team.name));
    if rows.len() > 2 {
        rows = with(&|team| initial(team, t).into());
    }
    let remark = Span::styled(format!(" {}", t.a_head()), Theme::FAINT);
    if let Some(row) = rows.last_mut().filter(|row| row.width() + remark.width() <= width.into()) {
        row.push_span(remark);
    }
    rows
}

fn initial(team: &Team, t: Catalogue) -> char {
    t.team_name(&team.name).chars().next().unwrap_or(' ')
}

/// The initial of a player's team, which tells teams apart without colour too.
pub(super) fn badge(Scene { game, theme, t, .. }: Scene, player: PlayerId) -> Span<'static> {
    let badge = |index: usize| {
        Span::styled(format!("{} ", initial(&game.teams()[index], t)), theme.team(index))
    };
    game.team_of(player).map(badge).unwrap_or_default()
}

/// A line for each team, for the lobby.
pub(super) fn line_up(Scene { game, view, theme, t, .. }: Scene) -> Text<'static> {
    let line = |(index, team): (usize, &Team)| {
        let mark = if game.team_of(view.my_id()) == Some(index) { "▸" } else { "·" };
        let name = Span::styled(
            format!("{mark} {}", t.tally_is(t.team_name(&team.name), "")),
            theme.team(index),
        );
        Line::from(vec![name, members(team, view, t).into()])
    };
    game.teams().iter().enumerate().map(line).collect()
}
