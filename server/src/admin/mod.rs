//! The operator's way into running servers: `wordrace-server admin` at one end, a server at the other.

mod acting;
#[cfg_attr(not(unix), path = "no_channel.rs")]
pub(crate) mod channel;
mod reloading;

pub(crate) use acting::Operator;
pub(crate) use reloading::Reloader;

use serde::{Deserialize, Serialize};
use std::net::IpAddr;
use wordrace_protocol::{Name, Sentence};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Command {
    Who,
    Announce(Sentence),
    Kick {
        name: Name,
        room: Option<String>,
    },
    Close(String),
    /// Read the bans and mutes again, and remove those who are now banned. It has a line for the log.
    Enforce(String),
    Reload,
    /// Erase a name from the rooms, and from their snapshots.
    Forget {
        name: Name,
        /// Only from the rooms that somebody with one of these identities has been in.
        only: Option<Vec<[u8; 32]>>,
    },
    /// Say which database is used.
    Database,
}

/// The error says why a command failed.
pub(crate) type Answer = Result<Reply, String>;

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Reply {
    /// The rooms and players that the command reached.
    pub rooms: Vec<RoomReport>,
    /// Its URL, if that was asked for and there is one.
    pub database: Option<String>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct RoomReport {
    pub room: String,
    /// `open`, `hosted` or `solo`.
    pub kind: String,
    pub mode: String,
    pub players: Vec<PlayerReport>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct PlayerReport {
    pub name: Name,
    pub address: Option<IpAddr>,
    pub door: String,
    /// `playing`, `watching` or `away`.
    pub status: String,
    pub is_host: bool,
    /// The hash that a ban goes by. It is never shown.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub identity: Option<[u8; 32]>,
}
