//! What every connection of one server shares.

use crate::config::{Current, Policy};
use crate::gate::{Admission, Gate, Held, Peer};
use crate::rooms::{Directory, Services};
use crate::{Config, Limits, Site, config::Published, metrics::Metrics, moderation::Sanction};
use std::sync::{Arc, atomic::AtomicBool};
use tokio::sync::Semaphore;
use tokio_util::{sync::CancellationToken, task::TaskTracker};
use wordrace_protocol::Fault;
use wordrace_store::Store;
use wordrace_ui::{Catalogue, wording::Worded};

pub(crate) struct Hub {
    /// As at the start. The gate has those that a reload changes.
    pub limits: Limits,
    pub open_rooms: bool,
    pub site: Site,
    /// On a laptop, whether its one room has been made.
    pub has_hosts_room: AtomicBool,
    pub gate: Arc<Gate>,
    pub policy: Arc<Current<Policy>>,
    pub sanctions: Arc<Current<Vec<Sanction>>>,
    pub directory: Arc<Directory>,
    pub store: Option<Store>,
    pub metrics: Metrics,
    /// Rooms and seated connections: what a shutdown waits for.
    pub players: TaskTracker,
    /// For connections that no room would tell of a shutdown.
    pub stopping: CancellationToken,
    pub published: Published,
}

impl Hub {
    pub(crate) fn new(config: &Config, published: Published, store: Option<Store>) -> Self {
        let (metrics, players) = (Metrics::default(), TaskTracker::new());
        let gate = Arc::new(Gate::new(config.limits));
        let policy = Arc::new(Current::new(Policy::new(config, &published)));
        let sanctions = Arc::<Current<_>>::default();
        let services = Services {
            sanctions: sanctions.clone(),
            gate: gate.clone(),
            policy: policy.clone(),
            store: store.clone(),
            metrics: metrics.clone(),
            tasks: players.clone(),
            is_public: config.site == Site::Public,
            waiting_attempts: Default::default(),
            list_reader: Arc::new(Semaphore::new(1)),
        };
        Self {
            limits: config.limits,
            open_rooms: config.open_rooms,
            site: config.site,
            has_hosts_room: false.into(),
            gate,
            policy,
            sanctions,
            directory: Arc::new(Directory::new(services)),
            store,
            metrics,
            players,
            stopping: CancellationToken::new(),
            published,
        }
    }

    /// A connection.
    pub(crate) fn admit(&self, kind: Held, peer: Peer) -> Result<Admission, Fault> {
        if kind == Held::Connection
            && let Some(obstacle) = self.directory.obstacle()
        {
            return Err(obstacle);
        }
        Admission::new(&self.gate, kind, peer).map_err(|excess| {
            let (address, fault) =
                (peer.address.map(tracing::field::display), Fault::Shortage(excess.shortage()));
            self.metrics.over_limit.inc();
            self.metrics.count_refusal("connections");
            tracing::info!(
                address,
                limit = "connections",
                reason = fault.worded(Catalogue::OPERATOR),
                "limit"
            );
            fault
        })
    }

    /// If they cannot be read, the old ones stay.
    pub(crate) async fn read_sanctions(&self) -> Result<(), &'static str> {
        if let Some(store) = &self.store {
            self.sanctions.set(store.sanctions().await.ok_or("cannot read the bans")?);
        }
        Ok(())
    }

    /// Drops nobody.
    pub(crate) async fn reconfigure(&self, config: &Config) {
        self.gate.set_limits(config.limits);
        // A change of site takes a restart.
        self.policy
            .set(Policy::new(&Config { site: self.site, ..config.clone() }, &self.published));
        self.directory.reconfigure().await;
    }
}
