//! Several nodes on one PostgreSQL database, as one server. The game knows nothing of this.
//!
//! A room has one owner, which holds a lease. A node that is asked for a room relays to that owner, or
//! takes the room up from its snapshot if it has none.

mod handshake;
mod leasing;
mod links;
mod partitions;

pub(crate) use links::ask_all;

use crate::rooms::{Found, Lease, LeaseState, Registry, relay::FramedLink};
use crate::{Server, admin::Operator, config::Current, config::NodeConfig};
use anyhow::{Context, Result};
use futures_util::{FutureExt, future::BoxFuture};
use handshake::Key;
use links::Hello;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::Arc;
use tokio::net::TcpListener;
use wordrace_protocol::RoomListing;
use wordrace_store::postgres::nodes;
use wordrace_store::rooms::{self, Listed, NOBODY, RoomKey};
use wordrace_store::sql::Access;
use wordrace_store::{DatabaseThread, Store};

pub(crate) struct Cluster {
    store: Store,
    /// For the lease alone, so that no other work makes it lapse.
    thread: DatabaseThread,
    key: Key,
    lease: Current<Lease>,
}

impl Cluster {
    /// Returns where the other nodes are listened for.
    pub(crate) async fn join(
        node: NodeConfig,
        server: &mut Server,
        store: Store,
        operator: Arc<Operator>,
    ) -> Result<SocketAddr> {
        let listener = crate::net::listen(node.listen).with_context(|| {
            format!("cannot listen on {}; choose another address with --node-listen", node.listen)
        })?;
        let (bound, thread) = (
            TcpListener::local_addr(&listener)?,
            DatabaseThread::spawn("lease", node.database.clone(), Access::Write)?,
        );
        let joined = async {
            let key = thread.ask(Key::of).await?;
            let address = match node.address {
                Some(address) => address,
                None => reachable(bound, &thread).await?.to_string(),
            };
            Some((key, leasing::take(&thread, &address).await?))
        };
        let (key, lease) =
            joined.await.with_context(|| format!("cannot join the nodes of {}", node.database))?;
        let cluster = Arc::new(Self { store, thread, key, lease: Current::new(lease) });
        let _ = server.hub.directory.registry.set(cluster.clone());
        tokio::spawn(leasing::keep(cluster.clone(), server.hub.clone()));
        server.listen(partitions::watch(cluster.clone(), server.hub.directory.clone()));
        server.listen(links::serve(listener, cluster, operator));
        Ok(bound)
    }

    fn link_to(&self, room: &Listed) -> BoxFuture<'static, Option<FramedLink>> {
        let (key, Listed { code, owner, place, .. }) = (self.key.clone(), room.clone());
        Box::pin(async move {
            let opened = links::open(&key, &place, owner, &Hello::Room(code)).await;
            opened
                .inspect_err(|error| {
                    tracing::info!(node = place, reason = error.to_string(), "node unreachable")
                })
                .ok()
        })
    }
}

/// For a node that listens on every address: the one by which it reaches the database.
async fn reachable(bound: SocketAddr, thread: &DatabaseThread) -> Option<SocketAddr> {
    if !bound.ip().is_unspecified() {
        return Some(bound);
    }
    let host: Option<IpAddr> =
        thread.ask(nodes::own_host).await?.and_then(|host| host.parse().ok());
    Some(SocketAddr::new(host.unwrap_or(Ipv4Addr::LOCALHOST.into()), bound.port()))
}

impl Registry for Cluster {
    fn lease(&self) -> Arc<Lease> {
        self.lease.get()
    }

    fn locate<'a>(&'a self, key: &'a RoomKey, lease: &'a Lease) -> BoxFuture<'a, Option<Found>> {
        Box::pin(async move {
            let key = Some(key.clone()).filter(|_| lease.standing() == LeaseState::Held)?;
            match self.store.claims.ask(move |database| rooms::find(database, &key)).await?.pop() {
                None => Some(Found::Nowhere),
                Some(room) if [NOBODY, lease.owner].contains(&room.owner) => self
                    .store
                    .claim(vec![room], lease.owner, lease.place.clone())
                    .await?
                    .pop()
                    .map(Found::Saved),
                Some(room) => {
                    let link = self.link_to(&room);
                    Some(Found::Elsewhere(room, link))
                }
            }
        })
    }

    fn reserve(&self, room: Listed) -> BoxFuture<'_, Option<bool>> {
        self.store.claims.ask(move |database| rooms::reserve(database, &room)).boxed()
    }

    fn open_rooms(&self, most: u32) -> BoxFuture<'_, Vec<RoomListing>> {
        self.store.open_rooms(most).map(Option::unwrap_or_default).boxed()
    }

    fn leave(&self) -> BoxFuture<'_, ()> {
        let id = self.lease.get().owner;
        self.store.claims.ask(move |database| nodes::leave(database, id)).map(drop).boxed()
    }
}
