//! Bans and mutes. They are stored first, so that they hold with or without a running server.

use super::flags::SanctionFlags;
use super::{Deployment, Outcome, about_rooms, removals};
use crate::admin::Command;
use crate::moderation::{Kind, Sanction, is_same_name};
use anyhow::{Result, anyhow, ensure};
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};
use std::net::IpAddr;
use wordrace_game::IdentityHash;
use wordrace_protocol::{Label, Name};
use wordrace_store::calendar::unix_time;
use wordrace_store::{maintenance, moderation};
use wordrace_ui::{Catalogue, wording::Worded};

/// A longer term is no different from one without an end.
const LONGEST_TERM: u64 = 1_000 * 365 * 24 * 60 * 60;

/// One spelling for an address, however it was typed.
fn label(subject: &str) -> Label {
    Label::new(
        &subject
            .parse()
            .map_or_else(|_| subject.into(), |address: IpAddr| address.to_canonical().to_string()),
    )
}

pub(super) fn impose(
    kind: Kind,
    flags: &SanctionFlags,
    deployment: &Deployment,
) -> Result<Outcome> {
    let (mut database, now) = (deployment.database()?, unix_time());
    let seconds = flags
        .term
        .map(|term| term.as_secs_f64().ceil() as u64)
        .filter(|&seconds| seconds < LONGEST_TERM);
    let (subject, until) =
        (label(&flags.subject.subject), seconds.map(|seconds| now + seconds as i64));
    let first = Sanction {
        kind,
        subject: subject.clone(),
        identity: None,
        address: subject.parse().ok(),
        until,
    };
    let mut all = vec![first.clone()];
    let mut remark = String::new();
    if first.address.is_none() {
        let has_address_signs = subject.matches(['.', ':']).count() >= 2
            && subject.contains(|c: char| c.is_ascii_digit());
        let is_mistyped = has_address_signs
            && subject.chars().all(|c| c.is_ascii_hexdigit() || ".:/[]*".contains(c));
        ensure!(
            !is_mistyped,
            "{subject} is no address; give one such as 203.0.113.7, with no port or range"
        );
        let name = subject.parse::<Name>().map_err(|error| {
            anyhow!(
                "{subject} is neither an address nor a name: {}",
                error.worded(Catalogue::OPERATOR)
            )
        })?;
        let rooms = deployment.ask(&Command::Who)?.unwrap_or_default();
        let present: Vec<_> = rooms
            .iter()
            .flat_map(|room| &room.players)
            .filter(|player| is_same_name(&player.name, &name))
            .collect();
        let mut identities: BTreeSet<[u8; 32]> =
            present.iter().filter_map(|player| player.identity).collect();
        if present.is_empty() {
            ensure!(
                !flags.with_address,
                "{name} is not connected; find the address in the log's join lines, and use `admin {} ADDRESS`",
                kind.name()
            );
            identities.extend(maintenance::players_called(&mut *database, &name)?);
            if identities.is_empty() {
                remark = format!(
                    "Nobody called {name} is connected or has results. Check the spelling.\n"
                );
            }
        }
        let addresses: BTreeSet<IpAddr> = present
            .iter()
            .filter_map(|player| player.address)
            .filter(|_| flags.with_address)
            .collect();
        all.extend(
            identities.into_iter().map(|identity| Sanction {
                identity: Some(IdentityHash(identity)),
                ..first.clone()
            }),
        );
        all.extend(
            addresses
                .into_iter()
                .map(|address| Sanction { address: Some(address), ..first.clone() }),
        );
    }
    moderation::replace_sanctions(&mut *database, kind, &subject, &all, now)?;
    let removed = deployment.ask(&Command::Enforce(sentence(&all)))?.unwrap_or_default();
    let mut outcome =
        about_rooms(format!("{}\n{remark}{}", sentence(&all), removals(&removed)), removed);
    outcome.json[kind.name()] = as_json(&all);
    Ok(outcome)
}

pub(super) fn lift(kind: Kind, subject: &str, deployment: &Deployment) -> Result<Outcome> {
    let (subject, noun) = (label(subject), kind.name());
    let was_there = moderation::replace_sanctions(
        &mut *deployment.database()?,
        kind,
        &subject,
        &[],
        unix_time(),
    )?;
    ensure!(was_there, "there is no {noun} of {subject}; `admin bans` lists them");
    let text = format!("Lifted the {noun} of {subject}.");
    deployment.ask(&Command::Enforce(text.clone()))?;
    Ok(Outcome { text, json: json!({ "lifted": noun, "subject": subject }) })
}

pub(super) fn list(deployment: &Deployment) -> Result<Outcome> {
    let mut groups: BTreeMap<_, Vec<Sanction>> = BTreeMap::new();
    for sanction in moderation::sanctions(&mut *deployment.database()?, unix_time())? {
        groups
            .entry((sanction.kind.name(), sanction.subject.to_string()))
            .or_default()
            .push(sanction);
    }
    let lines: Vec<String> = groups.values().map(|group| sentence(group)).collect();
    let text =
        if lines.is_empty() { "Nobody is banned or muted.".into() } else { lines.join("\n") };
    Ok(Outcome {
        text,
        json: json!({ "bans": groups.values().map(|group| as_json(group)).collect::<Vec<_>>() }),
    })
}

/// `group` is the rows of one ban or mute, and never empty.
fn sentence(group: &[Sanction]) -> String {
    let Sanction { kind, subject, .. } = &group[0];
    let addresses = group
        .iter()
        .filter_map(|row| row.address)
        .filter(|address| address.to_string() != **subject);
    let with: String = addresses.map(|address| format!(", with the address {address}")).collect();
    format!(
        "{subject} is {} {}{with}.",
        if *kind == Kind::Ban { "banned" } else { "muted" },
        group[0].term()
    )
}

fn as_json(group: &[Sanction]) -> Value {
    let Sanction { kind, subject, until, .. } = &group[0];
    let addresses: Vec<IpAddr> = group.iter().filter_map(|row| row.address).collect();
    json!({ "kind": kind.name(), "subject": subject, "addresses": addresses, "until": until })
}
