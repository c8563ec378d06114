//! The server greets, and the peer's first bytes say whether it is a program or a person.

use crate::Limits;
use crate::net::{Wire, say_and_close};
use std::io;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::time::timeout;
use wordrace_protocol::handshake::{ACCEPTED, GREETING, MAGIC, REFUSED, VERSION};

pub(crate) enum Opening {
    Frames,
    /// With the bytes read so far.
    Lines(Vec<u8>),
}

/// A program that speaks another version is told so, and is an error.
pub(crate) async fn greet(wire: &mut impl Wire, limits: Limits) -> io::Result<Opening> {
    wire.write_all(GREETING.as_bytes()).await?;
    wire.flush().await?;
    let (mut hello, mut filled) = ([0; MAGIC.len() + 2], 0);
    while filled < hello.len() {
        // Silence may be a person thinking of a name; half a magic is not.
        let patience = if filled == 0 { limits.entry_time } else { limits.handshake_time };
        match timeout(patience, wire.read(&mut hello[filled..])).await?? {
            0 => return Err(io::ErrorKind::UnexpectedEof.into()),
            count => filled += count,
        }
        if !MAGIC.starts_with(&hello[..filled.min(MAGIC.len())]) {
            return Ok(Opening::Lines(hello[..filled].to_vec()));
        }
    }
    let [.., high, low] = hello;
    let version = u16::from_be_bytes([high, low]);
    if version != VERSION {
        let older = if version < VERSION { "your client" } else { "the server" };
        let reason = format!(
            "the server speaks protocol version {VERSION} and your client {version}; upgrade {older}"
        );
        say_and_close(wire, format!("{REFUSED}{reason}\r\n").as_bytes()).await;
        return Err(io::Error::other(reason));
    }
    wire.write_all(ACCEPTED.as_bytes()).await?;
    wire.flush().await.map(|()| Opening::Frames)
}
