//! Everything that a server is started with.

use crate::{Limits, moderation::Filter, net::tls};
use std::net::{IpAddr, SocketAddr, ToSocketAddrs};
use std::{path::PathBuf, str::FromStr};
use wordrace_game::Preset;
use wordrace_protocol::{DEFAULT_PORT, Label, Name, Sentence, Word};

const DEFAULT_WEB_PORT: u16 = 8878;
pub(crate) const HTTPS_PORT: u16 = 443;
pub(crate) const HTTP_PORT: u16 = 80;
const DEFAULT_SSH_PORT: u16 = 2222;

#[derive(Clone, Debug)]
pub struct Config {
    pub listen: SocketAddr,
    pub preset: Preset,
    /// How the list was read and which rows were skipped, for whoever gave it.
    pub remarks: Vec<String>,
    pub limits: Limits,
    /// Where results are kept. With `None` they are not.
    pub data: Option<PathBuf>,
    pub web: Web,
    /// Where to serve ssh, which takes the feature `ssh`.
    pub ssh: Option<SocketAddr>,
    /// What menus on a private network call this server. With `None` it is not announced.
    pub announced_as: Option<Label>,
    /// Without open rooms, joining takes a code.
    pub open_rooms: bool,
    pub chat: bool,
    /// Whether homework can be set, which takes `data` and a server that stays up.
    pub homework: bool,
    /// The page's address as players reach it, where that is not this machine's.
    pub(crate) public_url: Option<Word>,
    /// The ports as players reach them, where a router or a balancer changes them.
    pub(crate) public_port: Option<u16>,
    pub(crate) public_ssh_port: Option<u16>,
    pub(crate) trusted_proxies: Vec<IpAddr>,
    pub(crate) tls: Option<Tls>,
    pub(crate) metrics: Option<SocketAddr>,
    /// Open rooms with rules of their own.
    pub(crate) rooms: Vec<(Name, Preset)>,
    pub(crate) motd: Option<Sentence>,
    /// For names and chat in open rooms.
    pub(crate) filter: Option<Filter>,
    /// Whether anybody reads players' reports.
    pub(crate) has_operator: bool,
}

impl Config {
    /// The game port alone: no page, and nothing stored.
    pub fn new(listen: SocketAddr, preset: Preset) -> Self {
        Self {
            listen,
            preset,
            remarks: Vec::new(),
            limits: Limits::default(),
            data: None,
            web: Web::Off,
            ssh: None,
            announced_as: None,
            open_rooms: true,
            chat: true,
            homework: true,
            public_url: None,
            public_port: None,
            public_ssh_port: None,
            trusted_proxies: Vec::new(),
            tls: None,
            metrics: None,
            rooms: Vec::new(),
            motd: None,
            filter: None,
            has_operator: false,
        }
    }

    pub(crate) fn domain(&self) -> Option<&Domain> {
        if let Some(Tls::Domain(domain)) = &self.tls { Some(domain) } else { None }
    }

    pub(crate) fn tls_files(&self) -> Option<&tls::Files> {
        if let Some(Tls::Files(files)) = &self.tls { Some(files) } else { None }
    }

    pub(crate) fn web_address(&self) -> Option<SocketAddr> {
        // The same after a restart, so that links keep working.
        let beside = self.listen.port().checked_add(DEFAULT_WEB_PORT - DEFAULT_PORT);
        let port = beside.filter(|_| self.listen.port() != 0).unwrap_or(0);
        self.web.address(self.listen.ip(), if self.domain().is_some() { HTTPS_PORT } else { port })
    }
}

/// Where the certificate comes from.
#[derive(Clone, Debug)]
pub(crate) enum Tls {
    Files(tls::Files),
    Domain(Domain),
}

/// A name for which the server gets certificates by ACME.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Domain {
    pub name: String,
    /// The issuer's URL.
    pub directory: String,
    /// What the issuer itself is verified against, if not the system's roots.
    pub directory_ca: Option<PathBuf>,
    /// Where plain http is sent on to https.
    pub http: Web,
}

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

/// The platform's data folder for wordrace, if the user has a home.
pub fn default_data_folder() -> Option<PathBuf> {
    Some(dirs::data_dir()?.join("wordrace"))
}
