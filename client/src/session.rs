//! Getting to a seat: on somebody's server, or on one that is started in this process.

use crate::flags::{Command, DailyFlags, HostFlags, JoinFlags};
use crate::{Endpoint, Link, addresses, identity};
use anyhow::Result;
use std::net::{Ipv4Addr, SocketAddr};
use wordrace_protocol::dialect::Profile;
use wordrace_protocol::{DEFAULT_PORT, Entry, Identity, Name, Target};
use wordrace_server::{Config, RuleFlags, Server, StartError, Web, default_data_folder};
use wordrace_ui::text::Address;

/// Stands for the address of one's own server in the name of an identity.
const THIS_MACHINE: &str = "this machine";

/// A seat, and what the front ends need to know about it.
pub(crate) struct Session {
    pub link: Link,
    pub profile: Profile,
    /// Where friends reach the server.
    pub endpoints: Vec<Endpoint>,
    /// To be shown before the game.
    pub remarks: Vec<String>,
    pub own_server: Option<Server>,
}

impl Session {
    /// `solo_bots` is how many a solo game has unless the flags say.
    pub(crate) async fn open(command: Command, name: Name, solo_bots: u8) -> Result<Self> {
        match command {
            Command::Join(flags) => Self::join(flags, name).await,
            Command::Host(flags) => Self::host(*flags, name).await,
            Command::Daily(flags) => Self::daily(flags, name).await,
            Command::Solo(rules) => Self::solo(rules.for_solo(solo_bots), name).await,
        }
    }

    async fn join(flags: JoinFlags, name: Name) -> Result<Self> {
        let endpoint = flags.server.endpoint()?;
        let target = match (flags.code, flags.room) {
            _ if flags.create => Target::Create,
            (Some(code), _) => Target::Code(code),
            (None, room) => room.map_or_else(Target::main, Target::Open),
        };
        let mut remarks = Vec::new();
        let profile = lasting_profile(&endpoint.to_string(), name, &mut remarks);
        let link = enter(endpoint.clone(), &profile, target, flags.watch).await?;
        Ok(Self { link, profile, endpoints: vec![endpoint], remarks, own_server: None })
    }

    async fn host(flags: HostFlags, name: Name) -> Result<Self> {
        let everywhere = |port| SocketAddr::from((Ipv4Addr::UNSPECIFIED, port));
        let mut config =
            private_config(flags.listen.unwrap_or(everywhere(DEFAULT_PORT)), &flags.rules)?;
        config.web = flags.web.unwrap_or(Web::Beside);
        config.data = flags.data.or_else(default_data_folder);
        let mut remarks = config.rules.remarks().to_vec();
        let server = match Server::start(config.clone()) {
            // Friends are shown the port, so any will do.
            Err(StartError::PortTaken { .. }) if flags.listen.is_none() => {
                config.listen = everywhere(0);
                Server::start(config)?
            }
            started => started?,
        };
        let profile = lasting_profile(THIS_MACHINE, name, &mut remarks);
        let link = enter(
            addresses::from_this_machine(server.address()).into(),
            &profile,
            Target::Create,
            flags.watch,
        )
        .await?;
        Ok(Self {
            link,
            profile,
            endpoints: addresses::own_endpoints(server.address()),
            remarks,
            own_server: Some(server),
        })
    }

    async fn solo(rules: RuleFlags, name: Name) -> Result<Self> {
        let mut config = private_config((Ipv4Addr::LOCALHOST, 0).into(), &rules)?;
        // There is nobody to protect from a fast script.
        config.limits.message_rate = 100_000;
        let remarks = config.rules.remarks().to_vec();
        let server = Server::start(config)?;
        let profile = Profile { name, identity: Identity(rand::random()) };
        let link = enter(server.address().into(), &profile, Target::Solo, false).await?;
        Ok(Self { link, profile, endpoints: Vec::new(), remarks, own_server: Some(server) })
    }

    /// The same as a server's visitors play, on a server of one's own that keeps the streak.
    async fn daily(flags: DailyFlags, name: Name) -> Result<Self> {
        let mut config = private_config((Ipv4Addr::LOCALHOST, 0).into(), &RuleFlags::default())?;
        config.data = flags.data.or_else(default_data_folder);
        let server = Server::start(config)?;
        let mut remarks = Vec::new();
        let profile = lasting_profile(THIS_MACHINE, name, &mut remarks);
        let link = Link::open_daily(server.address().into(), &profile).await?;
        Ok(Self { link, profile, endpoints: Vec::new(), remarks, own_server: Some(server) })
    }

    /// The endpoints, as an invitation gives them.
    pub(crate) fn addresses(&self) -> Vec<Address> {
        let address = |endpoint: &Endpoint| Address {
            host: endpoint.host.clone(),
            port: endpoint.port,
            tls: endpoint.tls.is_some(),
        };
        self.endpoints.iter().map(address).collect()
    }

    /// Tells any other players, and saves what is left to save.
    pub(crate) async fn close(self) {
        if let Some(server) = self.own_server {
            server.shut_down().await;
        }
    }
}

/// A server for one room, so that nobody opens another to read the host's words.
fn private_config(listen: SocketAddr, rules: &RuleFlags) -> Result<Config> {
    let mut config = Config::new(listen, rules.load()?);
    (config.open_rooms, config.homework) = (false, false);
    config.limits.max_rooms = 1;
    Ok(config)
}

async fn enter(endpoint: Endpoint, profile: &Profile, target: Target, watch: bool) -> Result<Link> {
    let entry = Entry { name: profile.name.clone(), identity: profile.identity, target, watch };
    Ok(Link::open_with_extras(endpoint, entry).await?)
}

/// A folder that cannot be written is no reason not to play.
fn lasting_profile(server: &str, name: Name, remarks: &mut Vec<String>) -> Profile {
    let folder =
        default_data_folder().ok_or_else(|| std::io::Error::other("this user has no data folder"));
    let identity =
        folder.and_then(|folder| identity::load(&folder, server, &name)).unwrap_or_else(|error| {
            remarks.push(format!("Your record will not last beyond this game: {error}."));
            Identity(rand::random())
        });
    Profile { name, identity }
}
