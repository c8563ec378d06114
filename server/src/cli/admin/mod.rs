//! `wordrace-server admin`: asks every server of a data folder, and words the outcome.

mod classes;
mod flags;
mod sanctions;

pub(super) use classes::find as find_class;
pub(super) use flags::{AdminFlags, EXAMPLES};

use super::deployment::Deployment;
use crate::admin::{Command, RoomReport};
use crate::moderation::Kind;
use anyhow::{Result, ensure};
use flags::Action;
use serde_json::{Value, json};
use std::io::Write;
use wordrace_protocol::Sentence;
use wordrace_store::{maintenance, moderation};

/// For a person, and for a program.
struct Outcome {
    text: String,
    json: Value,
}

pub(super) fn run(flags: AdminFlags, out: &mut impl Write) -> Result<()> {
    let outcome =
        flags.data.deployment().and_then(|deployment| carry_out(flags.action, &deployment));
    match (&outcome, flags.json) {
        (Ok(outcome), true) => writeln!(out, "{}", outcome.json)?,
        (Ok(outcome), false) => writeln!(out, "{}", outcome.text.trim_end())?,
        (Err(error), true) => writeln!(out, "{}", json!({ "error": format!("{error:#}") }))?,
        (Err(_), false) => {}
    }
    outcome.map(drop)
}

fn carry_out(action: Action, deployment: &Deployment) -> Result<Outcome> {
    match action {
        Action::Who => {
            let rooms = deployment.ask_running(&Command::Who)?;
            let totals = format!(
                "{} in {}.",
                counted(players(&rooms), "player"),
                counted(rooms.len(), "room")
            );
            Ok(about_rooms(rooms.iter().map(describe).chain([totals]).collect(), rooms))
        }
        Action::Announce { text } => {
            let text = text.join(" ");
            ensure!(!text.trim().is_empty(), "there is nothing to announce");
            ensure!(
                text.len() <= Sentence::MAX_BYTES,
                "an announcement has at most {} bytes",
                Sentence::MAX_BYTES
            );
            let rooms = deployment.ask_running(&Command::Announce(text.into()))?;
            Ok(about_rooms(
                format!(
                    "Told {} in {}.",
                    counted(players(&rooms), "player"),
                    counted(rooms.len(), "room")
                ),
                rooms,
            ))
        }
        Action::Kick { name, room } => {
            let rooms = deployment.ask_running(&Command::Kick { name: name.clone(), room })?;
            ensure!(
                !rooms.is_empty(),
                "nobody there is called {name}; `admin who` shows the names"
            );
            Ok(about_rooms(removals(&rooms), rooms))
        }
        Action::Close { room } => {
            let rooms = deployment.ask_running(&Command::Close(room.clone()))?;
            ensure!(!rooms.is_empty(), "no room is called {room:?}; `admin who` shows the rooms");
            Ok(about_rooms(
                format!("Closed {}, with {}.", rooms[0].room, counted(players(&rooms), "player")),
                rooms,
            ))
        }
        Action::Mute(flags) => sanctions::impose(Kind::Mute, &flags, deployment),
        Action::Ban(flags) => sanctions::impose(Kind::Ban, &flags, deployment),
        Action::Unmute(flags) => sanctions::lift(Kind::Mute, &flags.subject, deployment),
        Action::Unban(flags) => sanctions::lift(Kind::Ban, &flags.subject, deployment),
        Action::Bans => sanctions::list(deployment),
        Action::Strike { name } => {
            let struck = maintenance::strike(&mut *deployment.database()?, &name)?;
            ensure!(struck > 0, "nobody called {name} is among the leaders");
            let text =
                format!("Struck {} called {name} from the leaders.", counted(struck, "player"));
            deployment.ask(&Command::Enforce(text.clone()))?;
            Ok(Outcome { text, json: json!({ "struck": struck }) })
        }
        Action::Classes => classes::list(deployment),
        Action::DeleteClass(flag) => classes::delete(&flag.class, deployment),
        Action::NewLink(flag) => classes::new_link(&flag.class, deployment),
        Action::StaffSecret { new } => classes::staff_secret(new, deployment),
        Action::Reports => reports(deployment),
        Action::Reload => {
            deployment.ask_running(&Command::Reload)?;
            Ok(Outcome { text: "Reloaded.".into(), json: json!({ "reloaded": true }) })
        }
    }
}

fn about_rooms(text: String, mut rooms: Vec<RoomReport>) -> Outcome {
    rooms.iter_mut().flat_map(|room| &mut room.players).for_each(|player| player.identity = None);
    Outcome { text, json: json!({ "rooms": rooms }) }
}

fn describe(RoomReport { room, kind, mode, players }: &RoomReport) -> String {
    let mut text = format!("{room} ({kind}, {mode})\n");
    for player in players {
        let address = player.address.map(|address| address.to_string()).unwrap_or_default();
        let role = if player.is_host { ", host" } else { "" };
        text += &format!(
            "  {:<20}  {address:<15}  {:<6}  {}{role}\n",
            &*player.name, player.door, player.status
        );
    }
    text
}

fn removals(rooms: &[RoomReport]) -> String {
    let lines = rooms.iter().flat_map(|room| {
        room.players.iter().map(|player| format!("Removed {} from {}.\n", player.name, room.room))
    });
    lines.collect()
}

fn reports(deployment: &Deployment) -> Result<Outcome> {
    let reports: Vec<_> = moderation::reports(&mut *deployment.database()?)?
        .into_iter()
        .map(|(_, report)| report)
        .collect();
    let mut text = String::new();
    for report in &reports {
        let reason =
            if report.reason.is_empty() { String::new() } else { format!(": {}", report.reason) };
        text += &format!(
            "{} UTC, in {}: {} reports {}{reason}\n",
            report.time, report.room, report.reporter, report.accused
        );
        text.extend(report.chat.iter().map(|(name, line)| format!("  <{name}> {line}\n")));
    }
    text += &format!("{}.", counted(reports.len(), "report"));
    Ok(Outcome { text, json: json!({ "reports": reports }) })
}

fn players(rooms: &[RoomReport]) -> usize {
    rooms.iter().map(|room| room.players.len()).sum()
}

pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
