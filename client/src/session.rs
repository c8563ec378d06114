//! Getting to a seat: on somebody's server, or on one that is started in this process.

use crate::flags::{Command, DataFlags, HostFlags, JoinFlags};
use crate::{Endpoint, Link, catalogue, identity, languages, records};
use anyhow::Result;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::path::PathBuf;
use wordrace_protocol::{DEFAULT_PORT, Identity, Name, Target, main_room};
use wordrace_server::{Config, RuleFlags, Server, Site, StartError, Web, default_data_folder};
use wordrace_ui::player::Address;
use wordrace_ui::player::Profile;

/// Stands for the address of one's own server in the name of an identity.
pub(crate) const THIS_MACHINE: &str = "this machine";

/// A seat, and what the front ends need to know about it.
pub(crate) struct Session {
    pub link: Link,
    pub profile: Profile,
    /// Where friends reach the server.
    pub addresses: Vec<Address>,
    /// To be shown before the game.
    pub remarks: Vec<String>,
    pub own_server: Option<Server>,
}

#[derive(Clone, Copy)]
pub(crate) struct Options {
    /// How many a solo game has unless the flags say.
    pub solo_bots: u8,
    /// Whether a hosted game is announced on the network.
    pub discovery: bool,
}

impl Session {
    /// Beside the one room of `wordrace host`, any other is a lesson's or a pupil's.
    pub(crate) fn serves_pupils(&self) -> bool {
        let hosts = self.own_server.as_ref().filter(|_| !self.addresses.is_empty());
        hosts.is_some_and(|server| server.room_count() > 1)
    }
    pub(crate) async fn open(command: Command, name: Name, options: Options) -> Result<Self> {
        match command {
            Command::Join(flags) => Self::join(flags, name).await,
            Command::Host(flags) => Self::host(*flags, name, options.discovery).await,
            Command::Daily(flags) => Self::from_record(Target::daily(), flags, name).await,
            Command::Ladder(flags) => Self::from_record(Target::Ladder, flags, name).await,
            Command::Solo(flags) => {
                Self::solo(flags.rules.for_solo(options.solo_bots), flags.kept_in, name).await
            }
        }
    }

    async fn join(flags: JoinFlags, name: Name) -> Result<Self> {
        let endpoint = flags.server.endpoint().await?;
        let target = match (flags.code, flags.room) {
            _ if flags.create => {
                flags.staff_secret.map_or(Target::Create, |secret| Target::CreateAsStaff { secret })
            }
            (Some(code), _) => Target::Code(code),
            (None, Some(room)) => Target::Open(room),
            (None, None) => flags
                .server
                .linked_code()?
                .map_or_else(|| Target::Open(main_room(&languages::in_use().words)), Target::Code),
        };
        let mut remarks = Vec::new();
        let address = Address::new(endpoint.host.clone(), endpoint.port, endpoint.tls.is_some());
        let profile = lasting_profile(&endpoint.to_string(), name, &mut remarks);
        let link = enter(endpoint, &profile, target, flags.watch).await?;
        records::remember(&flags.server);
        Ok(Self { link, profile, addresses: vec![address], remarks, own_server: None })
    }

    async fn host(flags: HostFlags, name: Name, discovery: bool) -> Result<Self> {
        let everywhere = |port| SocketAddr::from((Ipv4Addr::UNSPECIFIED, port));
        let mut config =
            private_config(flags.listen.unwrap_or(everywhere(DEFAULT_PORT)), &flags.rules)?;
        config.web = flags.web.unwrap_or(Web::Beside);
        config.site = Site::Laptop;
        config.ssh = flags.ssh;
        config.announced_as = discovery.then(|| catalogue().game_of(&name).into());
        config.announced_host = Some(name.clone());
        config.data = flags.data.or_else(default_data_folder);
        let mut remarks = config.remarks.clone();
        // macOS starts a program with 256 open files, which a class's browsers would use up.
        let _ = rlimit::increase_nofile_limit(config.limits.max_connections.into());
        let server = match Server::start(config.clone()) {
            // Friends are shown the port, so any will do.
            Err(StartError::PortTaken { flag, .. })
                if flags.listen.is_none() && flag != "--ssh" =>
            {
                config.listen = everywhere(0);
                Server::start(config)?
            }
            started => started?,
        };
        let desk = server.web_address().map(from_this_machine);
        remarks.extend(
            desk.map(|address| catalogue().your_desk_is_at(format!("http://{address}/#desk"))),
        );
        let profile = lasting_profile(THIS_MACHINE, name, &mut remarks);
        let link = enter(
            from_this_machine(server.address()).into(),
            &profile,
            Target::Create,
            flags.watch,
        )
        .await?;
        Ok(Self {
            link,
            profile,
            addresses: own_addresses(&server),
            remarks,
            own_server: Some(server),
        })
    }

    async fn solo(rules: RuleFlags, kept_in: DataFlags, name: Name) -> Result<Self> {
        let mut config = private_config((Ipv4Addr::LOCALHOST, 0).into(), &rules)?;
        // There is nobody to protect from a fast script.
        config.limits.message_rate = 100_000;
        let mut remarks = config.remarks.clone();
        // A word that she has given herself is no part of a record.
        let is_kept = config.preset.first_word.is_none();
        config.data = kept_in.data.or_else(default_data_folder).filter(|_| is_kept);
        let server = start_with_record(config, &mut remarks).await?;
        let profile = match is_kept {
            true => lasting_profile(THIS_MACHINE, name, &mut remarks),
            false => Profile { name, identity: Identity(rand::random()) },
        };
        let link = enter(server.address().into(), &profile, Target::Solo, false).await?;
        Ok(Self { link, profile, addresses: Vec::new(), remarks, own_server: Some(server) })
    }

    /// The same as a server's visitors play, on a server of one's own that keeps her record.
    async fn from_record(target: Target, flags: DataFlags, name: Name) -> Result<Self> {
        let mut remarks = Vec::new();
        let server = start_with_record(own_config(flags.data)?, &mut remarks).await?;
        let profile = lasting_profile(THIS_MACHINE, name, &mut remarks);
        let link = enter(server.address().into(), &profile, target, false).await?;
        Ok(Self { link, profile, addresses: Vec::new(), remarks, own_server: Some(server) })
    }

    /// Tells any other players, and saves what is left to save.
    pub(crate) async fn close(self) {
        if let Some(server) = self.own_server {
            server.shut_down().await;
        }
    }
}

/// For this player alone, with what is stored in `data`, or else in the usual folder.
pub(crate) fn own_config(data: Option<PathBuf>) -> Result<Config> {
    let mut config = private_config((Ipv4Addr::LOCALHOST, 0).into(), &RuleFlags::default())?;
    config.data = data.or_else(default_data_folder);
    Ok(config)
}

/// A record that cannot be opened is no reason not to play.
async fn start_with_record(mut config: Config, remarks: &mut Vec<String>) -> Result<Server> {
    let (t, folder) = (catalogue(), config.data.clone().unwrap_or_default());
    let cause = match Server::start(config.clone()) {
        Err(error @ StartError::Store(_)) => error.to_string(),
        Ok(server) if server.has_broken_store().await => {
            server.shut_down().await;
            t.record_cannot_be_opened(folder.display())
        }
        started => return Ok(started?),
    };
    remarks.push(t.record_will_not_last(cause));
    config.data = None;
    Ok(Server::start(config)?)
}

/// A server without open rooms.
fn private_config(listen: SocketAddr, rules: &RuleFlags) -> Result<Config> {
    let (preset, remarks) = rules.load_in(catalogue().locale)?;
    let mut config = Config::new(listen, preset);
    config.remarks = remarks;
    config.open_rooms = false;

    Ok(config)
}

/// Where friends reach a server of one's own, the likeliest first.
fn own_addresses(server: &Server) -> Vec<Address> {
    let address = |ip: IpAddr| Address::new(ip.to_string(), server.address().port(), false);
    let mut addresses = Vec::new();
    for network in server.networks() {
        let mut named = address(network.address);
        named.network = Some(network.name);
        addresses.push(named);
    }
    if addresses.is_empty() {
        addresses.push(address(from_this_machine(server.address()).ip()));
    }
    addresses
}

/// The address at which this machine reaches its own server.
fn from_this_machine(listening: SocketAddr) -> SocketAddr {
    match listening.ip() {
        address if !address.is_unspecified() => listening,
        IpAddr::V4(_) => (Ipv4Addr::LOCALHOST, listening.port()).into(),
        IpAddr::V6(_) => (Ipv6Addr::LOCALHOST, listening.port()).into(),
    }
}

async fn enter(endpoint: Endpoint, profile: &Profile, target: Target, watch: bool) -> Result<Link> {
    Ok(Link::open(endpoint, profile.entry(target, watch)).await?)
}

/// A folder that cannot be written is no reason not to play.
pub(crate) fn lasting_profile(server: &str, name: Name, remarks: &mut Vec<String>) -> Profile {
    let folder =
        default_data_folder().ok_or_else(|| std::io::Error::other(catalogue().no_data_folder()));
    let identity =
        folder.and_then(|folder| identity::load(&folder, server, &name)).unwrap_or_else(|error| {
            remarks.push(catalogue().record_will_not_last(error));
            Identity(rand::random())
        });
    Profile { name, identity }
}
