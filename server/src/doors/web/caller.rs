//! Who is really at the other end of an HTTP connection.

use crate::gate::{Admission, Held, Peer};
use crate::{hub::Hub, net::Ends};
use axum::http::{HeaderMap, Uri, header};
use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex};
use wordrace_protocol::Fault;
use wordrace_protocol::privacy::is_private;

const FORWARDED_FOR: &str = "x-forwarded-for";
const FORWARDED_PROTO: &str = "x-forwarded-proto";

/// Holds the connection's admission, until it becomes a WebSocket.
#[derive(Clone)]
pub(crate) struct Caller {
    ends: Ends,
    admission: Arc<Mutex<Option<Admission>>>,
}

impl Caller {
    pub(crate) fn new(ends: Ends, admission: Admission) -> Self {
        Self { ends, admission: Arc::new(Mutex::new(Some(admission))) }
    }

    pub(super) fn admit_as_player(
        &self,
        headers: &HeaderMap,
        proxies: &[IpAddr],
        hub: &Hub,
    ) -> Result<Admission, Fault> {
        drop(self.admission.lock().map(|mut admission| admission.take()));
        hub.admit(Held::Connection, self.peer(headers, proxies))
    }

    /// Behind a proxy that the operator named, the real client.
    pub(super) fn peer(&self, headers: &HeaderMap, proxies: &[IpAddr]) -> Peer {
        // A balancer that passes TLS through cannot add a header, so the client wrote any that is there.
        let is_proxy = proxies.contains(&self.ends.peer) && !self.ends.is_encrypted;
        let client = forwarded_for(headers, proxies).filter(|_| is_proxy).unwrap_or(self.ends.peer);
        Peer { address: Some(client), is_exposed: self.is_exposed(headers, proxies) }
    }

    /// A proxy nearby is heard even if the operator has not named it, or its private address would
    /// vouch for the whole internet. A client that lies here exposes only itself.
    pub(super) fn is_exposed(&self, headers: &HeaderMap, proxies: &[IpAddr]) -> bool {
        let Ends { peer, is_encrypted, is_relayed, .. } = self.ends;
        let is_https = |name: &str| {
            Some(headers.get(name)?.as_bytes().to_ascii_lowercase().starts_with(b"https"))
        };
        if !proxies.contains(&peer) && !is_private(peer) {
            // A balancer may have ended TLS without saying so, and a browser's origin tells.
            return !(is_encrypted || (is_relayed && is_https("origin") == Some(true)));
        }
        let mut clients = hops(headers, FORWARDED_FOR).chain(hops(headers, "x-real-ip")).peekable();
        let is_nearby = match clients.peek() {
            Some(_) => clients.all(|client| client.is_some_and(is_private)),
            None => {
                is_private(peer)
                    && !["forwarded", FORWARDED_PROTO]
                        .iter()
                        .any(|name| headers.contains_key(*name))
            }
        };
        !(is_nearby || is_https(FORWARDED_PROTO).or(is_https("origin")).unwrap_or(is_encrypted))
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
        let forwarded = text("x-forwarded-host").filter(|_| proxies.contains(&self.ends.peer));
        [text("host"), forwarded, public_url.and_then(authority)].contains(&Some(origin))
    }
}

fn authority(url: &str) -> Option<String> {
    let url: Uri = url.parse().ok()?;
    url.scheme().and(url.authority()).map(|authority| authority.as_str().to_lowercase())
}

/// The addresses in a header, first to last. `None` is one that cannot be read.
fn hops(headers: &HeaderMap, name: &str) -> impl DoubleEndedIterator<Item = Option<IpAddr>> {
    let hops = headers
        .get_all(name)
        .into_iter()
        .flat_map(|value| value.to_str().unwrap_or("?").split(','));
    let address =
        |hop: &str| hop.parse().or_else(|_| hop.parse().map(|socket: SocketAddr| socket.ip())).ok();
    hops.map(move |hop| address(hop.trim()).map(|address: IpAddr| address.to_canonical()))
}

/// The last address that one of our proxies saw. Those before it are the client's own claims.
fn forwarded_for(headers: &HeaderMap, proxies: &[IpAddr]) -> Option<IpAddr> {
    hops(headers, FORWARDED_FOR)
        .rfind(|hop| hop.is_none_or(|address| !proxies.contains(&address)))?
}
