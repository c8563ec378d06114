//! The addresses at which a game on this machine is reached.

use crate::Endpoint;
use std::net::{IpAddr, SocketAddr};

/// Interfaces that no friend is on.
const VIRTUAL_INTERFACES: [&str; 6] = ["docker", "br-", "veth", "virbr", "vmnet", "vboxnet"];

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
