//! The exact lines with which friends join a hosted room.

use crate::Endpoint;
use std::net::{IpAddr, SocketAddr};
use wordrace_protocol::dialect::Follower;
use wordrace_protocol::{Code, DEFAULT_PORT, RoomKind};

/// Interfaces that no friend is on.
const VIRTUAL_INTERFACES: [&str; 6] = ["docker", "br-", "veth", "virbr", "vmnet", "vboxnet"];

#[derive(Debug)]
pub(crate) struct Invitation {
    pub code: Code,
    /// Each way in, after what it is for.
    pub ways: Vec<(&'static str, String)>,
    pub link: Option<String>,
}

impl Invitation {
    /// `None` outside a hosted room. `endpoints` reach the server, the likeliest first.
    pub(crate) fn new(endpoints: &[Endpoint], follower: &Follower) -> Option<Self> {
        let RoomKind::Hosted(code) = follower.view()?.room.kind else { return None };
        let (endpoint, others) = endpoints.split_first()?;
        let (host, port, tls) = (&endpoint.host, endpoint.port, endpoint.tls.is_some());
        let address = if port == DEFAULT_PORT { host.clone() } else { endpoint.to_string() };
        let link = follower
            .server()
            .web
            .as_ref()
            .map(|web| format!("{}?code={code}", web.url(&endpoint.bracketed_host(), tls)));
        let mut ways = vec![(
            "terminal",
            format!("wordrace join {address} --code {code}{}", if tls { " --tls" } else { "" }),
        )];
        ways.extend(link.clone().map(|link| ("browser", link)));
        ways.push((
            "netcat",
            format!(
                "{} {host} {port}   (then a name, then /join {code})",
                if tls { "ncat --ssl" } else { "nc" }
            ),
        ));
        if !others.is_empty() {
            let others: Vec<&str> = others.iter().map(|other| &*other.host).collect();
            ways.push(("or try", others.join(", ")));
        }
        Some(Self { code, ways, link })
    }
}

/// Where others can reach a server that listens on `listening`, from the list of interfaces.
pub(crate) fn own_endpoints(listening: SocketAddr) -> Vec<Endpoint> {
    if !listening.ip().is_unspecified() {
        return vec![listening.into()];
    }
    let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.retain(|interface| {
        let is_virtual = VIRTUAL_INTERFACES.iter().any(|prefix| interface.name.starts_with(prefix));
        let is_served = interface.ip().is_ipv4() || listening.is_ipv6();
        is_served && !is_virtual && !interface.is_loopback() && !interface.is_link_local()
    });
    let is_private = |address| matches!(address, IpAddr::V4(address) if address.is_private());
    interfaces.sort_by_key(|interface| {
        (!interface.is_oper_up(), interface.is_p2p(), !is_private(interface.ip()))
    });
    let addresses = interfaces
        .iter()
        .take(3)
        .map(|interface| SocketAddr::new(interface.ip(), listening.port()));
    let endpoints: Vec<Endpoint> = addresses.map(Endpoint::from).collect();
    if endpoints.is_empty() { vec![from_this_machine(listening).into()] } else { endpoints }
}

/// The address at which this machine reaches its own server.
pub(crate) fn from_this_machine(listening: SocketAddr) -> SocketAddr {
    match listening.ip() {
        address if !address.is_unspecified() => listening,
        IpAddr::V4(_) => (std::net::Ipv4Addr::LOCALHOST, listening.port()).into(),
        IpAddr::V6(_) => (std::net::Ipv6Addr::LOCALHOST, listening.port()).into(),
    }
}
