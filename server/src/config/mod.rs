//! All that an operator sets. Flags, the environment and the settings file become one [`Config`].
//! From that come the `Policy`, which a reload replaces, and the `Published` addresses.

mod addresses;
#[cfg(feature = "program")]
mod file;
#[cfg(feature = "program")]
mod flags;
pub mod languages;
mod limits;
mod policy;
mod published;
mod rule_flags;
#[cfg(feature = "program")]
mod tls_flags;

pub(crate) use addresses::{HTTP_PORT, HTTPS_PORT};
pub use addresses::{Web, parse_listen_address, parse_ssh_address};
pub use limits::Limits;
pub(crate) use policy::{Current, Policy};
pub(crate) use published::Published;
pub(crate) use rule_flags::ListFlags;
pub use rule_flags::{RuleFlags, RulesError};
#[cfg(feature = "program")]
pub(crate) use {file::Settings, flags::*};

use crate::filter::Filter;
use addresses::DEFAULT_WEB_PORT;
use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use wordrace_game::Preset;
use wordrace_protocol::{DEFAULT_PORT, Label, Name, Sentence, Word};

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
    /// Whose game it is, for menus that say so in their own language.
    pub announced_host: Option<Name>,
    /// Without open rooms, joining takes a code.
    pub open_rooms: bool,
    pub chat: bool,
    pub site: Site,
    /// The operator's own words on what is stored.
    pub(crate) privacy_notice: Option<Sentence>,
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
            announced_host: None,
            open_rooms: true,
            chat: true,
            site: Site::Public,
            privacy_notice: None,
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

    pub(crate) fn tls_files(&self) -> Option<&CertificateFiles> {
        if let Some(Tls::Files(files)) = &self.tls { Some(files) } else { None }
    }

    pub(crate) fn web_address(&self) -> Option<SocketAddr> {
        // The same after a restart, so that links keep working.
        let beside = self.listen.port().checked_add(DEFAULT_WEB_PORT - DEFAULT_PORT);
        let port = beside.filter(|_| self.listen.port() != 0).unwrap_or(0);
        self.web.address(self.listen.ip(), if self.domain().is_some() { HTTPS_PORT } else { port })
    }
}

/// Whose server it is, which says who may make rooms and desks on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Site {
    /// Anybody may.
    Public,
    /// Those who have the staff's secret. It keeps no results but marks.
    School,
    /// Somebody's own machine. It has her one room, so that nobody opens another to read her words, and her classes.
    Laptop,
}

/// Where the certificate comes from.
#[derive(Clone, Debug)]
pub(crate) enum Tls {
    Files(CertificateFiles),
    Domain(Domain),
}

/// In PEM.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CertificateFiles {
    pub chain: PathBuf,
    pub key: PathBuf,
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

/// The platform's data folder for wordrace, if the user has a home.
pub fn default_data_folder() -> Option<PathBuf> {
    Some(dirs::data_dir()?.join("wordrace"))
}
