//! Addresses as an operator writes them, and the usual ports.

use std::net::{IpAddr, SocketAddr, ToSocketAddrs};
use std::str::FromStr;
use wordrace_protocol::DEFAULT_PORT;

pub(super) const DEFAULT_WEB_PORT: u16 = 8878;
pub(crate) const HTTPS_PORT: u16 = 443;
pub(crate) const HTTP_PORT: u16 = 80;
const DEFAULT_SSH_PORT: u16 = 2222;

/// Where the page for browsers is served.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Web {
    Off,
    /// On the game's address: port 8878 beside 7878. Beside another, 1000 higher, or else any free port.
    Beside,
    At(SocketAddr),
}

impl Web {
    pub(crate) fn parse(text: &str, default_port: u16) -> Result<Self, String> {
        if text.eq_ignore_ascii_case("off") {
            return Ok(Self::Off);
        }
        resolve(text, default_port).map(Self::At)
    }

    pub(crate) fn address(self, usual_host: IpAddr, usual_port: u16) -> Option<SocketAddr> {
        match self {
            Self::Off => None,
            Self::Beside => Some(SocketAddr::new(usual_host, usual_port)),
            Self::At(address) => Some(address),
        }
    }
}

impl FromStr for Web {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::parse(text, DEFAULT_WEB_PORT)
    }
}

/// Reads `HOST:PORT`, or `HOST` for the default port, or `PORT` for this machine alone.
pub fn parse_listen_address(text: &str) -> Result<SocketAddr, String> {
    resolve(text, DEFAULT_PORT)
}

/// As [`parse_listen_address`], with ssh's default port.
pub fn parse_ssh_address(text: &str) -> Result<SocketAddr, String> {
    resolve(text, DEFAULT_SSH_PORT)
}

pub(crate) fn resolve(text: &str, default_port: u16) -> Result<SocketAddr, String> {
    let found = match text.parse::<u16>() {
        Ok(port) => ("127.0.0.1", port).to_socket_addrs(),
        Err(_) => text
            .to_socket_addrs()
            .or_else(|_| (text.trim_matches(['[', ']']), default_port).to_socket_addrs()),
    };
    let address = found.ok().and_then(|addresses| addresses.min_by_key(SocketAddr::is_ipv6));
    address.ok_or_else(|| {
        format!("expected an address such as 127.0.0.1:{default_port} or 0.0.0.0:{default_port}")
    })
}
