//! The server's flags. Each has an environment variable.

use super::tls_flags::{TlsFlags, usual_host};

use crate::{Config, Limits, RuleFlags, Site, Web, default_data_folder, filter::Filter};
use crate::{parse_listen_address, parse_ssh_address};
use anyhow::{Context, Error, Result, ensure};
use axum::http::Uri;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use wordrace_protocol::{DEFAULT_PORT, Name, Sentence, Word, parse_switch};
use wordrace_store::postgres::Postgres;
use wordrace_ui::{Catalogue, wording::flag};

const NODE_PORT: u16 = 7879;

#[derive(clap::Args)]
pub(crate) struct StoreFlags {
    /// The folder of the results [default: wordrace in the platform's data folder]
    #[arg(long, env = "WORDRACE_DATA", value_name = "DIR")]
    pub data: Option<PathBuf>,
    /// Keep everything in PostgreSQL, which several nodes can share, in place of that folder
    #[arg(long, env = "WORDRACE_DATABASE", value_name = "URL", hide_env_values = true)]
    pub database: Option<String>,
}

impl StoreFlags {
    pub(crate) fn folder(&self) -> Result<PathBuf> {
        self.data
            .clone()
            .or_else(default_data_folder)
            .context("this user has no data folder; name one with --data")
    }
}

#[derive(clap::Args)]
pub(crate) struct ServeFlags {
    /// A TOML file of these settings, by the flags' names; flags and the environment override it
    #[arg(long, env = "WORDRACE_CONFIG", value_name = "FILE")]
    config: Option<PathBuf>,
    /// Where to serve the terminal client and netcat; 0.0.0.0:7878 lets other machines in [default: 127.0.0.1:7878, or with --domain every address]
    #[arg(long, env = "WORDRACE_LISTEN", value_name = "ADDR", value_parser = parse_listen_address)]
    listen: Option<SocketAddr>,
    /// Where to serve the page [default: the game's address, 1000 ports higher, or with --domain at 443]
    #[arg(long, env = "WORDRACE_WEB", value_name = "ADDR|off")]
    web: Option<Web>,
    /// Where to serve the game to ssh, such as 0.0.0.0:2222 [default: off]
    #[arg(long, env = "WORDRACE_SSH", value_name = "ADDR", value_parser = parse_ssh_address)]
    ssh: Option<SocketAddr>,
    #[command(flatten)]
    data: StoreFlags,
    /// With --database: where to listen for the other nodes [default: a free port of this machine alone]
    #[arg(long, env = "WORDRACE_NODE_LISTEN", value_name = "ADDR", value_parser = parse_node_address)]
    node_listen: Option<SocketAddr>,
    /// Where the other nodes reach this one, if not there
    #[arg(long, env = "WORDRACE_NODE_ADDRESS", value_name = "HOST:PORT")]
    node_address: Option<String>,
    /// Whether to announce the server to the menus on a private network
    #[arg(long, env = "WORDRACE_DISCOVERY", value_name = "on|off", default_value = "on", value_parser = flag(parse_switch), action = clap::ArgAction::Set)]
    discovery: bool,
    /// Whether players may chat
    #[arg(long, env = "WORDRACE_CHAT", value_name = "on|off", default_value = "on", value_parser = flag(parse_switch), action = clap::ArgAction::Set)]
    chat: bool,
    /// The filter for names and chat in open rooms; a file adds to the built-in list
    #[arg(long, env = "WORDRACE_FILTER", value_name = "on|off|FILE", default_value = "on")]
    filter: PathBuf,
    /// A message of the day, for each player who comes in
    #[arg(long, env = "WORDRACE_MOTD", value_name = "TEXT", value_parser = parse_line)]
    motd: Option<Sentence>,
    /// A school's own server: no open rooms or leaders, and only staff make classes and rooms
    #[arg(long, env = "WORDRACE_SCHOOL", value_parser = clap::builder::FalseyValueParser::new())]
    school: bool,
    /// Your own words under the page's account of what is stored, such as whom to ask
    #[arg(long, env = "WORDRACE_PRIVACY_NOTICE", value_name = "TEXT", value_parser = parse_line)]
    privacy_notice: Option<Sentence>,
    /// The page's address as players reach it, behind a reverse proxy
    #[arg(long, env = "WORDRACE_PUBLIC_URL", value_name = "URL", value_parser = parse_public_url)]
    public_url: Option<Word>,
    /// The game's port as players reach it, if a router or a balancer changes it
    #[arg(long, env = "WORDRACE_PUBLIC_PORT", value_name = "PORT", value_parser = clap::value_parser!(u16).range(1..))]
    public_port: Option<u16>,
    /// The same for ssh
    #[arg(long, env = "WORDRACE_PUBLIC_SSH_PORT", value_name = "PORT", value_parser = clap::value_parser!(u16).range(1..))]
    public_ssh_port: Option<u16>,
    /// Let this address name its clients, by the PROXY protocol or X-Forwarded-For; may be repeated
    #[arg(long, env = "WORDRACE_TRUSTED_PROXY", value_name = "IP", value_delimiter = ',')]
    trusted_proxy: Vec<IpAddr>,
    /// Serve /metrics, /health and /ready here [default: off]
    #[arg(long, env = "WORDRACE_METRICS", value_name = "ADDR", value_parser = parse_listen_address)]
    metrics: Option<SocketAddr>,
    /// The least severe messages to write to stderr
    #[arg(
        long,
        env = "WORDRACE_LOG",
        value_name = "error|warn|info|debug",
        default_value = "info"
    )]
    pub log: tracing::Level,
    /// How each line of the log is written
    #[arg(
        long,
        env = "WORDRACE_LOG_FORMAT",
        value_name = "text|json",
        default_value = "text",
        hide_possible_values = true
    )]
    pub log_format: LogFormat,
    #[command(flatten)]
    tls: TlsFlags,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    limits: Limits,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(crate) enum LogFormat {
    Text,
    Json,
}

/// What makes a server one node of several.
pub(crate) struct NodeConfig {
    pub database: Arc<Postgres>,
    pub listen: SocketAddr,
    /// Where the others reach it, if not where it listens.
    pub address: Option<String>,
}

impl ServeFlags {
    /// `None` for a server on its own.
    pub(crate) fn node(&self) -> Result<Option<NodeConfig>> {
        let Some(url) = &self.data.database else {
            ensure!(
                self.node_listen.is_none() && self.node_address.is_none(),
                "nodes share a database; name it with --database"
            );
            return Ok(None);
        };
        let (database, listen) = (
            Arc::new(url.parse().map_err(Error::msg)?),
            self.node_listen.unwrap_or((Ipv4Addr::LOCALHOST, 0).into()),
        );
        Ok(Some(NodeConfig { database, listen, address: self.node_address.clone() }))
    }

    pub(crate) fn into_config(self, rooms: Vec<(Name, RuleFlags)>) -> Result<Config> {
        let load = |(name, flags): (Name, RuleFlags)| {
            Ok((name.clone(), flags.load().with_context(|| format!("in room {name}"))?.0))
        };
        let tls = self.tls.source()?;
        let listen = self.listen.unwrap_or_else(|| (usual_host(tls.as_ref()), DEFAULT_PORT).into());
        let (preset, remarks) = self.rules.load()?;
        ensure!(
            !self.school || rooms.is_empty(),
            "a school's server has no open rooms; take them out of the settings"
        );
        Ok(Config {
            remarks,
            rooms: rooms.into_iter().map(load).collect::<Result<_>>()?,
            motd: self.motd.filter(|motd| !motd.is_empty()),
            site: if self.school { Site::School } else { Site::Public },
            open_rooms: !self.school,
            privacy_notice: self.privacy_notice.filter(|notice| !notice.is_empty()),
            filter: load_filter(&self.filter)?,
            has_operator: true,
            limits: self.limits,
            data: Some(self.data.folder()?),
            web: self.web.unwrap_or(Web::Beside),
            ssh: self.ssh,
            announced_as: self.discovery.then(|| Catalogue::default().open_server().into()),
            chat: self.chat,
            public_url: self.public_url,
            public_port: self.public_port,
            public_ssh_port: self.public_ssh_port,
            trusted_proxies: self.trusted_proxy.iter().map(IpAddr::to_canonical).collect(),
            tls,
            metrics: self.metrics,
            ..Config::new(listen, preset)
        })
    }
}

fn load_filter(choice: &Path) -> Result<Option<Filter>> {
    let own = match choice.to_str().map(parse_switch) {
        Some(Ok(is_on)) => is_on.then(String::new),
        _ => Some(
            std::fs::read_to_string(choice)
                .with_context(|| format!("cannot read the filter {}", choice.display()))?,
        ),
    };
    Ok(own.map(|own| Filter::with(own.trim_start_matches('\u{feff}'))))
}

fn parse_node_address(text: &str) -> Result<SocketAddr, String> {
    super::addresses::resolve(text, NODE_PORT)
}

fn parse_line(text: &str) -> Result<Sentence, String> {
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    (line.len() <= Sentence::MAX_BYTES)
        .then(|| line.into())
        .ok_or_else(|| format!("it has at most {} bytes", Sentence::MAX_BYTES))
}

fn parse_public_url(text: &str) -> Result<Word, &'static str> {
    let is_page =
        |url: &Uri| matches!(url.scheme_str(), Some("http" | "https")) && url.query().is_none();
    let url = text
        .parse()
        .ok()
        .filter(is_page)
        .and_then(|_| format!("{}/", text.trim_end_matches('/')).parse().ok());
    url.ok_or("expected an address such as https://games.example.org/wordrace/")
}
