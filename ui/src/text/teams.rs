//! Teams, in words.

use wordrace_protocol::Label;
use wordrace_protocol::dialect::{Follower, Report, money};
use wordrace_protocol::extra::Team;

/// `Red $900, Blue $300 a head`, from totals that are best first.
pub(super) fn totals_line(totals: &[(Label, i64)]) -> String {
    let each: Vec<String> =
        totals.iter().map(|(name, total)| format!("{name} {}", money(*total))).collect();
    format!("{} a head", each.join(", "))
}

/// From totals that are best first.
pub(crate) fn verdict(totals: &[(Label, i64)]) -> String {
    let best = totals.iter().filter(|(_, total)| *total == totals[0].1);
    match best.map(|(name, _)| &**name).collect::<Vec<_>>()[..] {
        [winner] => format!("Team {winner} wins!"),
        ref tied => format!("Teams {} tie.", tied.join(" and ")),
    }
}

/// The names of a team's members, or in a large room how many it has.
pub(crate) fn members(team: &Team, follower: &Follower) -> String {
    let rows = follower
        .view()
        .iter()
        .flat_map(|view| &view.standings.rows)
        .filter(|row| team.members.contains(&row.who.id))
        .map(|row| row.who.name.to_string())
        .collect::<Vec<_>>();
    match team.size {
        0 => "nobody yet".into(),
        size if rows.is_empty() => format!("{size} players"),
        _ => rows.join(", "),
    }
}

pub(super) fn report(follower: &Follower) -> Report {
    let teams = follower.details().map_or(&[][..], |details| &details.teams);
    let line = |team: &Team| {
        format!("  {:<6} {:>7}  {}", &*team.name, money(team.total), members(team, follower))
    };
    let mut lines: Vec<String> = teams.iter().map(line).collect();
    lines.push(match teams {
        [] => "This room has no teams. A host can /set teams 2".into(),
        _ => "A total is what the team's average member has earned.".into(),
    });
    Report { title: "Teams", lines }
}
