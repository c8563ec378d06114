//! Who is really at the other end of an HTTP connection.

use crate::gate::{Held, Permit};
use crate::hub::Hub;
use axum::http::{HeaderMap, Uri, header};
use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex};

/// Holds the connection's permit, until it becomes a WebSocket.
#[derive(Clone)]
pub(crate) struct Caller {
    peer: IpAddr,
    permit: Arc<Mutex<Option<Permit>>>,
}

impl Caller {
    pub(crate) fn new(peer: IpAddr, permit: Permit) -> Self {
        Self { peer, permit: Arc::new(Mutex::new(Some(permit))) }
    }

    /// A player's permit. Behind a proxy that the operator named, it counts against the real client.
    pub(super) fn permit(
        &self,
        headers: &HeaderMap,
        proxies: &[IpAddr],
        hub: &Hub,
    ) -> Result<Permit, &'static str> {
        drop(self.permit.lock().map(|mut permit| permit.take()));
        let forwarded = proxies.contains(&self.peer).then(|| forwarded_for(headers, proxies));
        hub.admit(Held::Connection, Some(forwarded.flatten().unwrap_or(self.peer)))
    }

    /// Stops other sites' scripts. A program that sends no `Origin` could have sent any.
    pub(super) fn is_from_our_page(
        &self,
        headers: &HeaderMap,
        proxies: &[IpAddr],
        public_url: Option<&str>,
    ) -> bool {
        let Some(origin) = headers.get(header::ORIGIN) else { return true };
        let Some(origin) = origin.to_str().ok().and_then(authority) else { return false };
        let text = |name: &str| Some(headers.get(name)?.to_str().ok()?.to_lowercase());
        let forwarded = text("x-forwarded-host").filter(|_| proxies.contains(&self.peer));
        [text("host"), forwarded, public_url.and_then(authority)].contains(&Some(origin))
    }
}

fn authority(url: &str) -> Option<String> {
    let url: Uri = url.parse().ok()?;
    url.scheme().and(url.authority()).map(|authority| authority.as_str().to_lowercase())
}

/// The last address that one of our proxies saw. Those before it are the client's own claims.
fn forwarded_for(headers: &HeaderMap, proxies: &[IpAddr]) -> Option<IpAddr> {
    let hops = headers
        .get_all("x-forwarded-for")
        .iter()
        .flat_map(|value| value.to_str().unwrap_or("?").split(','));
    let address =
        |hop: &str| hop.parse().or_else(|_| hop.parse().map(|socket: SocketAddr| socket.ip())).ok();
    let mut hops =
        hops.rev().map(|hop| address(hop.trim()).map(|address: IpAddr| address.to_canonical()));
    hops.find(|hop| hop.is_none_or(|address| !proxies.contains(&address)))?
}
