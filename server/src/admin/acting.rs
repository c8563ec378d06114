//! What a server does on an operator's command.

use super::{Answer, Command, PlayerReport, Reloader, Reply, RoomReport};
use crate::hub::Hub;
use crate::moderation::{Kind, Suspect, is_same_name};
use crate::rooms::{Origin, RoomHandle};
use std::sync::Arc;
use wordrace_game::{Audience, Occupant, Order};
use wordrace_protocol::{Removal, RoomKind, Status};

pub(crate) struct Operator {
    pub hub: Arc<Hub>,
    pub reloader: Reloader,
    pub database_url: Option<String>,
}

impl Operator {
    pub(crate) async fn act(&self, command: Command) -> Answer {
        let hub = &self.hub;
        match &command {
            Command::Reload => return self.reloader.reload(hub).await.map(|()| Reply::default()),
            Command::Database => {
                return Ok(Reply { database: self.database_url.clone(), ..Reply::default() });
            }
            Command::Enforce(reason) => {
                tracing::info!(reason, "admin");
                hub.read_sanctions().await?;
            }
            Command::Announce(text) => tracing::info!(text = &**text, "announce"),
            _ => {}
        }
        let mut rooms = Vec::new();
        for room in hub.directory.all() {
            rooms.extend(act_on_room(&command, hub, &room).await);
        }
        if let (Command::Forget { name, .. }, Some(store)) = (&command, &hub.store) {
            store
                .forget_in_waiting(name.clone())
                .await
                .ok_or("the rooms could not be saved without the name")?;
        }
        rooms.sort_by(|a, b| {
            b.players.len().cmp(&a.players.len()).then_with(|| a.room.cmp(&b.room))
        });
        Ok(Reply { rooms, database: None })
    }
}

/// `None` if the command is not for this room, or for anybody in it.
async fn act_on_room(command: &Command, hub: &Hub, room: &RoomHandle) -> Option<RoomReport> {
    let label = room.label();
    if let Command::Close(wanted) | Command::Kick { room: Some(wanted), .. } = command
        && !is_same_name(wanted, &label)
    {
        return None;
    }
    let mut roster = room.roster().await?;
    // Those who have left still hold a token, which only a ban has to take from them.
    roster.people.retain(|(occupant, _)| {
        occupant.status != Status::Left
            || matches!(command, Command::Enforce(_) | Command::Forget { .. })
    });
    match command {
        Command::Announce(text) => room.order(Order::Announce(Audience::All, text.clone())).await,
        Command::Close(_) => {
            tracing::info!(room = label, reason = "by the operator", "close");
            room.order(Order::Close(Removal::RoomClosed)).await;
        }
        Command::Kick { .. } | Command::Enforce(_) => {
            let mut removed = Vec::new();
            for (occupant, origin) in roster.people {
                if let Some(reason) = reason_to_remove(command, hub, &occupant, origin) {
                    room.order(Order::Remove(occupant.id, reason)).await;
                    removed.extend((occupant.status != Status::Left).then_some((occupant, origin)));
                }
            }
            roster.people = Some(removed).filter(|removed| !removed.is_empty())?;
        }
        Command::Forget { name, only } => {
            if let Some(identities) = only {
                roster
                    .people
                    .iter()
                    .find(|(occupant, _)| identities.contains(&occupant.identity.0))?;
            }
            roster.people.retain(|(occupant, _)| is_same_name(name, &occupant.own_name));
            room.order(Order::Forget(name.clone())).await;
            // Its answer comes after the snapshot is on its way.
            room.roster().await;
        }
        Command::Who | Command::Reload | Command::Database => {}
    }
    let kind = match room.kind {
        RoomKind::Open(_) => "open",
        RoomKind::Hosted(_) => "hosted",
        RoomKind::Solo => "solo",
    };
    Some(RoomReport {
        room: label,
        kind: kind.into(),
        mode: roster.mode.to_string(),
        players: roster.people.into_iter().map(describe).collect(),
    })
}

fn reason_to_remove(
    command: &Command,
    hub: &Hub,
    occupant: &Occupant,
    origin: Origin,
) -> Option<Removal> {
    if let Command::Kick { name, .. } = command {
        return is_same_name(name, &occupant.name).then_some(Removal::Kicked);
    }
    let suspect = Suspect {
        name: Some(&occupant.own_name),
        identity: Some(occupant.identity),
        address: origin.address,
    };
    Some(Removal::Banned(hub.sanctions.against(Kind::Ban, suspect)?.end()))
}

fn describe((occupant, origin): (Occupant, Origin)) -> PlayerReport {
    PlayerReport {
        name: occupant.name,
        address: origin.address,
        door: origin.door.into(),
        status: format!("{:?}", occupant.status).to_lowercase(),
        is_host: occupant.is_host,
        identity: Some(occupant.identity.0),
    }
}
