//! A room on another node. The node that a player reached keeps their door and session, and has one
//! link to the room's node for all its players of that room.

mod proxy;
mod serving;
#[cfg(test)]
mod tests;

pub(super) use proxy::run as run_proxy;
pub(crate) use serving::{Downlink, serve};

use crate::net::Wire;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::{io, net::IpAddr, time::Duration};
use tokio_util::bytes::{Bytes, BytesMut};
use tokio_util::codec::{Framed, LengthDelimitedCodec};
use wordrace_game::{IdentityHash, Languages, Role, Source};
use wordrace_protocol::{Name, Refusal, Sentence, Token, Understood, Word};

/// A link, whose ends have proved themselves.
pub(crate) type FramedLink = Framed<Box<dyn Wire>, LengthDelimitedCodec>;

/// A node that is frozen closes nothing, and nor does a network that loses everything. So a link is
/// pinged this often, and ends after two such times of silence.
const PING_TIME: Duration = Duration::from_secs(2);

/// To the room. Each has the number by which the sender knows the connection.
#[derive(Serialize, Deserialize)]
enum Up {
    Join(u32, Box<Join>),
    /// A client's frame.
    Request(u32, #[serde(with = "serde_bytes")] Vec<u8>),
    Announce(u32, Sentence),
    Dropped(u32),
    Ping,
}

#[derive(Serialize, Deserialize)]
struct Join {
    token: Token,
    understood: Understood,
    /// `None` to resume.
    newcomer: Option<Newcomer>,
    address: Option<IpAddr>,
    door: String,
    is_exposed: bool,
}

#[derive(Serialize, Deserialize)]
struct Newcomer {
    name: Name,
    identity: IdentityHash,
    source: Source,
    watch: bool,
    takes_over: bool,
    #[serde(default)]
    role: Role,
    #[serde(default)]
    recent_words: Vec<Word>,
    #[serde(default)]
    languages: Languages,
}

/// From the room.
#[derive(Serialize, Deserialize)]
enum Down {
    Joined(u32, Result<(Name, IdentityHash), Refusal>),
    /// For these connections: an event, and its frames. A node that is too old to read the event has
    /// the frames, whose bytes every release reads.
    Event(Vec<u32>, #[serde(with = "serde_bytes")] Vec<u8>, #[serde(with = "serde_bytes")] Vec<u8>),
    Pong,
}

/// With the fields' names, so that a later release can add one.
pub(crate) fn encode(message: &impl Serialize) -> Bytes {
    // Plain data always encodes.
    rmp_serde::to_vec_named(message).unwrap_or_default().into()
}

/// `None` at the end of the link, however it came about.
pub(crate) fn decode<T: DeserializeOwned>(frame: Option<io::Result<BytesMut>>) -> Option<T> {
    rmp_serde::from_slice(&frame?.ok()?).ok()
}
