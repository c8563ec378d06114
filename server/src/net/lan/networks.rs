//! The networks that this machine is on.

use if_addrs::Interface;
use std::net::IpAddr;

/// More would only confuse whoever has to choose.
const MOST: usize = 3;

/// What no friend is on, by how its name starts.
const VIRTUAL: [&str; 7] = ["docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "vEthernet"];
/// Windows has such names already. On macOS `en0` may be either Wi-Fi or a cable.
const KINDS: [(&str, &[&str]); 3] = [
    ("Wi-Fi", &["wl"]),
    ("cable", &["eth", "eno", "enp", "ens", "enx"]),
    ("VPN", &["tun", "utun", "tap", "wg", "tailscale", "zt"]),
];

/// One of this machine's addresses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Network {
    pub address: IpAddr,
    /// `Wi-Fi`, `cable` or `VPN`, or else what the system calls it.
    pub name: String,
}

impl Network {
    pub(super) fn is_private(&self) -> bool {
        matches!(self.address, IpAddr::V4(address) if address.is_private())
    }
}

/// Where others reach what listens on `listening`, the likeliest first.
pub(crate) fn networks(listening: IpAddr) -> Vec<Network> {
    choose(if_addrs::get_if_addrs().unwrap_or_default(), listening)
}

fn choose(interfaces: Vec<Interface>, listening: IpAddr) -> Vec<Network> {
    let is_served = |interface: &Interface| match listening {
        _ if interface.is_loopback() || interface.is_link_local() => false,
        _ if !listening.is_unspecified() => interface.ip() == listening,
        _ if VIRTUAL.iter().any(|start| interface.name.starts_with(start)) => false,
        _ => interface.ip().is_ipv4() || listening.is_ipv6(),
    };
    let ranked = |interface: Interface| {
        let kind = KINDS
            .iter()
            .find(|(_, starts)| starts.iter().any(|start| interface.name.starts_with(start)));
        let name = kind.map_or(&*interface.name, |(kind, _)| kind).to_owned();
        let network = Network { address: interface.ip(), name };
        let is_tunnel = interface.is_p2p() || network.name == "VPN";
        // Phones are on the Wi-Fi.
        let rank =
            (!interface.is_oper_up(), is_tunnel, !network.is_private(), network.name != "Wi-Fi");
        (rank, network)
    };
    let mut ranked: Vec<_> = interfaces.into_iter().filter(is_served).map(ranked).collect();
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked.into_iter().map(|(_, network)| network).take(MOST).collect()
}
