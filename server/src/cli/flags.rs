//! The server's flags. Each has an environment variable.

use super::admin::{self, AdminFlags};
use super::deployment::Deployment;
use super::logging;
use super::tls_flags::{TlsFlags, usual_host};
use crate::rule_flags::ListFlags;
use crate::{Config, Limits, RuleFlags, Web, cluster::NodeSettings, default_data_folder};
use crate::{moderation::Filter, parse_listen_address, parse_ssh_address};
use anyhow::{Context, Error, Result, ensure};
use axum::http::Uri;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use wordrace_protocol::{DEFAULT_PORT, Name, Sentence, Word, parse_switch};
use wordrace_ui::{Catalogue, wording::flag};

const NODE_PORT: u16 = 7879;

const EXAMPLES: &str = "\
Examples:
  wordrace-server                              serve this machine only
  wordrace-server --domain games.example.org   serve the internet, with https
  wordrace-server --listen 0.0.0.0:7878        let other machines in
  wordrace-server --ssh 0.0.0.0:2222           let people play with ssh alone
  wordrace-server --words week3.xlsx --mode class
  wordrace-server check week3.xlsx             see how a list would be read
  wordrace-server --config wordrace.toml       take the settings from a file
  wordrace-server admin who                    see who is playing
  wordrace-server export > results.csv";

/// Serves wordrace, a multiplayer word-guessing game, to terminals, browsers, ssh and netcat
#[derive(clap::Parser)]
#[command(name = "wordrace-server", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub(super) struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// They are read through [`super::settings::Settings`], which puts a file below them.
    #[command(flatten)]
    _serve: ServeFlags,
}

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// See and steer the running servers
    #[command(after_help = admin::EXAMPLES)]
    Admin(AdminFlags),
    /// List the built-in packs
    Packs,
    /// Show how a word list would be read: word, category and hint, divided by tabs
    #[command(after_help = "Example:\n  wordrace-server check vocabulary.csv --column Français")]
    Check {
        /// Text, CSV, TSV, xlsx or ods
        file: PathBuf,
        #[command(flatten)]
        list: ListFlags,
    },
    /// Write the stored results to stdout as CSV, a row per player per word
    #[command(
        after_help = "Example:\n  wordrace-server export --data /var/lib/wordrace > results.csv"
    )]
    Export {
        #[command(flatten)]
        data: StoreFlags,
    },
    /// Copy all that is stored into one new file; it is safe while the server runs
    #[command(
        after_help = "Example:\n  wordrace-server backup --data /var/lib/wordrace /mnt/spare/wordrace.sqlite"
    )]
    Backup {
        /// It must not exist
        file: PathBuf,
        #[command(flatten)]
        data: StoreFlags,
    },
    /// Erase every player of this name, with their results
    #[command(after_help = "Example:\n  wordrace-server forget Sam")]
    Forget {
        /// In any case
        #[arg(value_parser = flag(str::parse::<Name>))]
        name: Name,
        #[command(flatten)]
        data: StoreFlags,
    },
    /// Copy all of a data folder into a new PostgreSQL database
    #[command(
        after_help = "Example:\n  wordrace-server migrate --data /var/lib/wordrace --database postgres://wordrace@db/wordrace"
    )]
    Migrate {
        #[command(flatten)]
        data: StoreFlags,
    },
    /// Write a completion script to stdout
    #[command(after_help = "Example:\n  source <(wordrace-server completions bash)")]
    Completions {
        /// The shell to write it for
        shell: clap_complete::Shell,
    },
    /// Write the man pages into a folder
    #[command(hide = true)]
    Manual { folder: PathBuf },
}

impl Command {
    /// For a command that works on one store, a typed `--data` wins over a database in the environment.
    pub(super) fn prefer_typed_folder(&mut self, given: &clap::ArgMatches) {
        let store = match self {
            Self::Admin(flags) => &mut flags.data,
            Self::Export { data } | Self::Backup { data, .. } | Self::Forget { data, .. } => data,
            _ => return,
        };
        let is_typed =
            |flag| given.value_source(flag) == Some(clap::parser::ValueSource::CommandLine);
        if is_typed("data") && !is_typed("database") {
            store.database = None;
        }
    }
}

#[derive(clap::Args)]
pub(super) struct StoreFlags {
    /// The folder of the results [default: wordrace in the platform's data folder]
    #[arg(long, env = "WORDRACE_DATA", value_name = "DIR")]
    data: Option<PathBuf>,
    /// Keep everything in PostgreSQL, which several nodes can share, in place of that folder
    #[arg(long, env = "WORDRACE_DATABASE", value_name = "URL", hide_env_values = true)]
    pub database: Option<String>,
}

impl StoreFlags {
    pub(super) fn deployment(&self) -> Result<Deployment> {
        self.database
            .as_deref()
            .map_or_else(|| Deployment::of_folder(self.folder()?), Deployment::of_url)
    }

    /// Beside a database, the usual folder may be another server's.
    pub(super) fn folder_of_the_store(&self) -> Option<PathBuf> {
        let is_named = self.data.is_some() || self.database.is_none();
        self.folder().ok().filter(|data| is_named || Deployment::is_a_nodes_folder(data))
    }

    pub(super) fn folder(&self) -> Result<PathBuf> {
        self.data
            .clone()
            .or_else(default_data_folder)
            .context("this user has no data folder; name one with --data")
    }
}

#[derive(clap::Args)]
pub(super) struct ServeFlags {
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
    #[arg(long, env = "WORDRACE_MOTD", value_name = "TEXT", value_parser = parse_motd)]
    motd: Option<Sentence>,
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
    pub log_format: logging::Format,
    #[command(flatten)]
    tls: TlsFlags,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    limits: Limits,
}

impl ServeFlags {
    /// `None` for a server on its own.
    pub(super) fn node(&self) -> Result<Option<NodeSettings>> {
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
        Ok(Some(NodeSettings { database, listen, address: self.node_address.clone() }))
    }

    pub(super) fn into_config(self, rooms: Vec<(Name, RuleFlags)>) -> Result<Config> {
        let load = |(name, flags): (Name, RuleFlags)| {
            Ok((name.clone(), flags.load().with_context(|| format!("in room {name}"))?.0))
        };
        let tls = self.tls.source()?;
        let listen = self.listen.unwrap_or_else(|| (usual_host(tls.as_ref()), DEFAULT_PORT).into());
        let (preset, remarks) = self.rules.load()?;
        Ok(Config {
            remarks,
            rooms: rooms.into_iter().map(load).collect::<Result<_>>()?,
            motd: self.motd.filter(|motd| !motd.is_empty()),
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
    crate::config::resolve(text, NODE_PORT)
}

fn parse_motd(text: &str) -> Result<Sentence, String> {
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
