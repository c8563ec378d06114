//! Teams, in words.

use super::{Report, reports::table};
use crate::{Catalogue, wording::listed};
use wordrace_protocol::{Label, Team, View};

/// `Red $900, Blue $300 a head`
pub(super) fn totals_line(totals: &[(Label, i64)], t: Catalogue) -> String {
    let each = |(name, total): &(Label, i64)| format!("{} {}", t.team_name(name), t.money(*total));
    t.per_head(listed(totals.iter().map(each)))
}

/// From totals that are best first.
pub(crate) fn verdict(totals: &[(Label, i64)], t: Catalogue) -> String {
    let best = totals.iter().filter(|(_, total)| *total == totals[0].1);
    match &best.map(|(name, _)| t.team_name(name)).collect::<Vec<_>>()[..] {
        [winner] => t.team_wins(winner),
        [others @ .., last] => t.teams_tie(listed(others), last),
        [] => String::new(),
    }
}

/// The names of a team's members, or in a large room how many it has.
pub(crate) fn members(team: &Team, view: &View, t: Catalogue) -> String {
    let rows = view.standings.rows.iter().filter(|row| team.members.contains(&row.who.id));
    match (team.size, listed(rows.map(|row| &row.who.name))) {
        (0, _) => t.team_is_empty(),
        (size, names) if names.is_empty() => t.player_count(size),
        (_, names) => names,
    }
}

pub(super) fn report(view: &View, t: Catalogue) -> Report {
    let row = |team: &Team| [t.team_name(&team.name), t.money(team.total), members(team, view, t)];
    let mut lines = table(view.teams.iter().map(row));
    lines.push(if view.teams.is_empty() { t.no_teams() } else { t.team_total_is_average() });
    Report { title: t.title_teams(), lines }
}
