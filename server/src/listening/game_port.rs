//! The game port: the server greets, and the peer's first bytes choose a door.

use super::{Accepted, Port, Stream, probe_by_tcp, say_and_close};
use crate::doors::{frames, lines};
use crate::{Limits, gate::Held, hub::Hub};
use std::{io, net::IpAddr, sync::Arc};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::time::timeout;
use wordrace_protocol::handshake::{ACCEPTED, GREETING, MAGIC, REFUSED, VERSION};

/// How a TLS client starts. Nothing that we could say would reach its user.
const TLS_HELLO: [u8; 2] = [0x16, 0x03];

enum Opening {
    Frames {
        version: u16,
    },
    /// With the bytes read so far.
    Lines(Vec<u8>),
}

pub(crate) async fn serve_game(port: Port, hub: Arc<Hub>) {
    let (for_doors, tls, page) = (hub.clone(), hub.published.tls, hub.published.web.clone());
    let serve = async move |accepted: Accepted| {
        let local_host = match accepted.local {
            IpAddr::V4(address) => address.to_string(),
            IpAddr::V6(address) => format!("[{address}]"),
        };
        let page = page.map(|address| lines::PageLink { address, tls, local_host });
        if let Err(error) = choose_door(accepted, for_doors, page).await {
            tracing::debug!("a connection ended in its handshake: {error}");
        }
    };
    port.accept_all(
        &hub,
        Held::Connection,
        &[],
        |reason| format!("{GREETING}{REFUSED}{reason}\r\n").into(),
        serve,
    )
    .await;
}

/// Each door runs as a task of its own, so that a connection holds only its own door's state.
async fn choose_door(
    accepted: Accepted,
    hub: Arc<Hub>,
    page: Option<lines::PageLink>,
) -> io::Result<()> {
    let Accepted { mut stream, permit, .. } = accepted;
    stream.write_all(GREETING.as_bytes()).await?;
    stream.flush().await?;
    match read_opening(&mut stream, hub.limits).await? {
        Opening::Frames { version: VERSION } => {
            stream.write_all(ACCEPTED.as_bytes()).await?;
            stream.flush().await?;
            tokio::spawn(frames::serve(stream, hub, permit));
        }
        Opening::Frames { version } => {
            let older = if version < VERSION { "your client" } else { "the server" };
            let reason = format!(
                "the server speaks protocol version {VERSION} and your client {version}; upgrade {older}"
            );
            say_and_close(stream, format!("{REFUSED}{reason}\r\n").as_bytes()).await;
        }
        Opening::Lines(start) if start.starts_with(&TLS_HELLO) => {}
        Opening::Lines(start) => {
            probe_by_tcp(&stream, hub.limits)?;
            tokio::spawn(lines::serve(stream, start, page, hub, permit));
        }
    }
    Ok(())
}

async fn read_opening(stream: &mut Stream, limits: Limits) -> io::Result<Opening> {
    let (mut hello, mut filled) = ([0; MAGIC.len() + 2], 0);
    while filled < hello.len() {
        // Silence may be a person thinking of a name; half a magic is not.
        let patience = if filled == 0 { limits.entry_time } else { limits.handshake_time };
        match timeout(patience, stream.read(&mut hello[filled..])).await?? {
            0 => return Err(io::ErrorKind::UnexpectedEof.into()),
            count => filled += count,
        }
        if !MAGIC.starts_with(&hello[..filled.min(MAGIC.len())]) {
            return Ok(Opening::Lines(hello[..filled].to_vec()));
        }
    }
    let [.., high, low] = hello;
    Ok(Opening::Frames { version: u16::from_be_bytes([high, low]) })
}
