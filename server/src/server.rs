//! Starting and stopping a server.

use crate::config::{HTTPS_PORT, Tls};
use crate::doors::{self, ports};
use crate::net::lan::{self, Announcement, Network};
use crate::net::{Port, tls::Certificate};
use crate::{Config, StartError, Web, config::Published, gate::Held, hub::Hub, monitoring};
use futures_util::FutureExt;
use std::{io, net::SocketAddr, path::Path, sync::Arc, time::Duration};
use tokio::{task::JoinSet, time::timeout};
use tokio_util::sync::CancellationToken;
use wordrace_protocol::{DEFAULT_PORT, WebAddress, Word};
use wordrace_store::{Sqlite, Store, sql::Backend};

/// For summaries to be saved and players told. With the next two, under ten seconds.
const FAREWELL_TIME: Duration = Duration::from_secs(6);
const LEAVING_TIME: Duration = Duration::from_secs(1);
const CLOSING_TIME: Duration = Duration::from_secs(2);

/// A running server. Dropping it stops it from accepting; [`Server::shut_down`] is kinder.
pub struct Server {
    address: SocketAddr,
    web_address: Option<SocketAddr>,
    ssh_address: Option<SocketAddr>,
    metrics_address: Option<SocketAddr>,
    pub(crate) hub: Arc<Hub>,
    pub(crate) certificate: Option<Arc<Certificate>>,
    announcement: Option<Announcement>,
    listeners: JoinSet<()>,
    opened: CancellationToken,
}

impl Server {
    /// Returns once every port is bound. Must be called within a tokio runtime.
    pub fn start(config: Config) -> Result<Self, StartError> {
        let server = Self::bind(config, None)?;
        server.open();
        Ok(server)
    }

    /// Until it is opened, players who connect wait. `database` takes the place of the data folder's file.
    pub(crate) fn bind(
        config: Config,
        database: Option<Arc<dyn Backend>>,
    ) -> Result<Self, StartError> {
        let tls = config.tls.as_ref().map(|tls| match tls {
            Tls::Files(files) => Certificate::load(files).map_err(StartError::Tls),
            Tls::Domain(_) => Ok(Certificate::default()),
        });
        let tls = tls.transpose()?.map(Arc::new);
        let bind = |address, flag| Port::bind(address, flag, tls.clone());
        let game = bind(config.listen, "--listen")?;
        let may_move = config.web == Web::Beside
            && config.listen.port() != DEFAULT_PORT
            && config.domain().is_none();
        let web = config.web_address().map(|address| match bind(address, "--web") {
            Err(_) if may_move => bind(SocketAddr::new(address.ip(), 0), "--web"),
            bound => bound,
        });
        let web = web.transpose()?;
        if config.ssh.is_some() && cfg!(not(feature = "ssh")) {
            return Err(StartError::NoSsh);
        }
        let ssh = config.ssh.map(|address| Port::bind(address, "--ssh", None)).transpose()?;
        // They must be there to say that a domain has no certificate.
        let metrics_tls = tls.clone().filter(|_| config.domain().is_none());
        let metrics = config
            .metrics
            .map(|address| Port::bind(address, "--metrics", metrics_tls))
            .transpose()?;
        let in_folder = |folder: &Path| {
            Sqlite::in_folder(folder).map(|file| Arc::new(file) as Arc<dyn Backend>)
        };
        let backend = database.map(Ok).or_else(|| config.data.as_deref().map(in_folder));
        let store = backend.map(|backend| Store::open(backend?, config.limits.max_stored_rows));
        let store = store.transpose().map_err(|error| StartError::Store(error.to_string()))?;

        let of_domain =
            config.domain().zip(web.as_ref()).map(|(domain, web)| match web.address.port() {
                HTTPS_PORT => Word::new(&format!("https://{}/", domain.name)),
                port => Word::new(&format!("https://{}:{port}/", domain.name)),
            });
        let public_url = config.public_url.clone().or(of_domain);
        let page = web.as_ref().map(|web| {
            public_url.clone().map_or(WebAddress::Port(web.address.port()), WebAddress::Url)
        });
        let published = Published {
            game_port: config.public_port.unwrap_or(game.address.port()),
            tls: tls.is_some(),
            has_domain: config.domain().is_some(),
            web: page,
            ssh_port: ssh.as_ref().map(|ssh| config.public_ssh_port.unwrap_or(ssh.address.port())),
        };
        let hub = Arc::new(Hub::new(&config, published, store));
        let mut server = Self {
            address: game.address,
            web_address: web.as_ref().map(|port| port.address),
            ssh_address: ssh.as_ref().map(|port| port.address),
            metrics_address: metrics.as_ref().map(|port| port.address),
            hub: hub.clone(),
            certificate: tls,
            announcement: announce(&config, game.address),
            listeners: JoinSet::new(),
            opened: CancellationToken::new(),
        };
        server.listen(ports::serve_game(game, hub.clone(), config.trusted_proxies.clone()));
        #[cfg(feature = "ssh")]
        if let Some(port) = ssh {
            server.listen(ports::serve_ssh(port, hub.clone(), config.trusted_proxies.clone()));
        }
        if let Some(port) = web {
            let routes = doors::web::routes(
                hub.clone(),
                port.address,
                public_url,
                config.trusted_proxies.clone(),
            );
            server.listen(ports::serve_http(
                port,
                hub.clone(),
                Held::PageConnection,
                routes,
                config.trusted_proxies,
            ));
        }
        if let Some(port) = metrics {
            // From now on, or a node that waits for its database would be taken for dead.
            server.listeners.spawn(ports::serve_http(
                port,
                hub.clone(),
                Held::MonitorConnection,
                monitoring::routes(hub, server.opened.clone()),
                Vec::new(),
            ));
        }
        Ok(server)
    }

    /// `listener` runs from the opening until the shutdown.
    pub(crate) fn listen(&mut self, listener: impl Future<Output = ()> + Send + 'static) {
        let opened = self.opened.clone().cancelled_owned();
        self.listeners.spawn(opened.then(|()| listener));
    }

    pub(crate) fn open(&self) {
        self.opened.cancel();
    }

    /// Where frames and lines are served.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Whether it has a store that cannot be opened.
    pub async fn has_broken_store(&self) -> bool {
        match &self.hub.store {
            Some(store) => store.catch_up().await.is_none(),
            None => false,
        }
    }

    pub fn room_count(&self) -> usize {
        self.hub.directory.all().len()
    }

    pub fn web_address(&self) -> Option<SocketAddr> {
        self.web_address
    }

    /// Where others reach it, the likeliest first. Empty if only this machine can.
    pub fn networks(&self) -> Vec<Network> {
        lan::networks(self.address.ip())
    }

    pub fn ssh_address(&self) -> Option<SocketAddr> {
        self.ssh_address
    }

    pub(crate) fn metrics_address(&self) -> Option<SocketAddr> {
        self.metrics_address
    }

    /// Saves finished rounds and tells the players. Takes less than ten seconds.
    pub async fn shut_down(mut self) {
        self.listeners.shutdown().await;
        if let Some(announcement) = self.announcement.take() {
            announcement.withdraw().await;
        }
        self.hub.stopping.cancel();
        self.hub.players.close();
        let farewell = async {
            self.hub.directory.shut_down().await;
            self.hub.players.wait().await;
        };
        if timeout(FAREWELL_TIME, farewell).await.is_err() {
            tracing::warn!("some players could not be told of the shutdown in time");
        }
        if let Some(registry) = self.hub.directory.registry.get()
            && timeout(LEAVING_TIME, registry.leave()).await.is_err()
        {
            tracing::warn!("the rooms could not be handed over in time");
        }
        if let Some(store) = &self.hub.store
            && timeout(CLOSING_TIME, store.close()).await.is_err()
        {
            tracing::warn!("the results file did not close in time");
        }
    }
}

/// A failure is no reason not to serve.
fn announce(config: &Config, game: SocketAddr) -> Option<Announcement> {
    // A certificate is for a name, and an announcement gives only an address.
    let title = config.announced_as.as_ref().filter(|_| config.tls.is_none())?;
    Announcement::start(
        &lan::networks(game.ip()),
        game.port(),
        title,
        config.announced_host.as_deref(),
        !config.open_rooms,
    )
    .inspect_err(|error| tracing::warn!("cannot announce the server on its network: {error}"))
    .ok()?
}

/// Completes when the system asks the process to end: on SIGTERM, or when its console closes.
/// It listens from this call on, not from the first poll.
pub fn termination() -> io::Result<impl Future<Output = ()> + Send + 'static> {
    #[cfg(unix)]
    let mut signal = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?;
    #[cfg(windows)]
    let mut signal = tokio::signal::windows::ctrl_close()?;
    Ok(async move {
        signal.recv().await;
    })
}
