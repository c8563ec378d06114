//! What `/help` says beyond the released commands.

use wordrace_protocol::View;
use wordrace_protocol::dialect::{Effect, Follower};

const TEACHER_HELP: [&str; 6] = [
    "/set mode lesson  play your whole list; /class shows who is on which word",
    "/assign [DUE]     set your list as homework: /assign friday, /assign 2027-01-15",
    "/report [KEY]     the marks of a lesson or homework; /marks [FILE] saves them",
    "/homework close   or reopen, or delete: that of the latest /assign or /report",
    "/approve [NAME]   let newcomers in: after a kick, or with /set names approved",
    "/rename OLD = NEW give a player another name",
];

/// Adds to the help among `effects`, if there is one.
pub(super) fn add_to(effects: &mut [Effect], follower: &Follower) {
    let [Effect::Show(report)] = effects else { return };
    let Some(details) = follower.details().filter(|_| report.title == "Commands") else { return };
    let mode = &details.setup.mode;
    let mut lines = vec![mode.summary.to_string(), String::new()];
    if details.stage.wheel.is_some() {
        lines.push(
            "/spin             spin the wheel; a consonant without a spin spins it too".into(),
        );
    }
    if details.stage.lesson.is_some() {
        lines.push("/pass             give up on this word, and see it".into());
    }
    if follower.view().is_some_and(View::is_host) {
        report.lines.extend(TEACHER_HELP.map(String::from));
    }
    if !details.teams.is_empty() {
        lines.push("/t TEXT           chat with your team; /teams shows who is on which".into());
        lines.push("/team TEAM        change your team, between matches".into());
        if follower.view().is_some_and(View::is_host) {
            lines.push("/team NAME TEAM   move a player; /shuffle deals the teams anew".into());
        }
    }
    report.lines.splice(0..0, lines);
    let quit = report.lines.iter().position(|line| line.starts_with("quit")).unwrap_or(0);
    report.lines.insert(quit, "/daily            leave this room, and play today's word".into());
    if !follower.view().is_some_and(View::is_host) {
        report
            .lines
            .insert(quit, "/report NAME: WHY tell the server's operator of a player".into());
    }
}
