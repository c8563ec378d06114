//! The game port, whose handshake chooses between two doors.

use super::reception;
use crate::doors::handshake::{Opening, greet};
use crate::doors::{frames, lines};
use crate::net::{Accepted, Port, halves, probe_by_tcp};
use crate::{gate::Held, hub::Hub};
use std::{io, net::IpAddr, sync::Arc};
use wordrace_protocol::handshake::{GREETING, REFUSED};

/// How a TLS client starts. Nothing that we could say would reach its user.
const TLS_HELLO: [u8; 2] = [0x16, 0x03];

pub(crate) async fn serve_game(port: Port, hub: Arc<Hub>, proxies: Vec<IpAddr>) {
    let rejection = |reason: &str| format!("{GREETING}{REFUSED}{reason}\r\n").into();
    let reception = reception(hub.clone(), Held::Connection, proxies, rejection);
    let serve = async move |accepted: Accepted| {
        if let Err(error) = choose_door(accepted, hub).await {
            tracing::debug!("a connection ended in its handshake: {error}");
        }
    };
    port.accept_all(reception, serve).await;
}

/// Each door runs as a task of its own, so that a connection holds only its own door's state.
async fn choose_door(accepted: Accepted, hub: Arc<Hub>) -> io::Result<()> {
    let Accepted { mut stream, ends, admission } = accepted;
    match greet(&mut stream, hub.limits).await? {
        Opening::Frames => drop(tokio::spawn(frames::serve(halves(stream), hub, admission))),
        Opening::Lines(start) if start.starts_with(&TLS_HELLO) => {}
        Opening::Lines(start) => {
            probe_by_tcp(&stream, hub.limits)?;
            let local_host = match ends.local {
                IpAddr::V4(address) => address.to_string(),
                IpAddr::V6(address) => format!("[{address}]"),
            };
            let (page, tls) = (hub.published.web.clone(), hub.published.tls);
            let page = page.map(|address| lines::PageLink { address, tls, local_host });
            tokio::spawn(lines::serve(stream, start, page, hub, admission));
        }
    }
    Ok(())
}
