//! Keeps this node's lease, and frees the rooms of nodes that have lost theirs.

use super::Cluster;
use crate::hub::Hub;
use crate::rooms::{Lease, LeaseState};
use std::{sync::Arc, time::Duration};
use tokio::time::{Instant, sleep};
use wordrace_store::DatabaseThread;
use wordrace_store::postgres::nodes::{self, LEASE_TIME};

const RENEWAL_TIME: Duration = Duration::from_secs(1);
/// A node stops its rooms this long before the database would let another take them.
const MARGIN: Duration = Duration::from_secs(2);

pub(super) async fn take(thread: &DatabaseThread, address: &str) -> Option<Lease> {
    let (lease, asked) = (Lease::new(address.into()), Instant::now());
    let (id, address) = (lease.owner, lease.place.clone());
    thread.ask(move |database| nodes::register(database, id, &address)).await?;
    lease.end_at(asked + LEASE_TIME - MARGIN);
    Some(lease)
}

pub(super) async fn keep(cluster: Arc<Cluster>, hub: Arc<Hub>) {
    let (mut was_held, mut steady_since) = (true, Instant::now());
    loop {
        sleep(RENEWAL_TIME).await;
        let had_lapsed = cluster.lease.get().standing() != LeaseState::Held;
        if renew(&cluster, &hub).await.is_none() || had_lapsed {
            steady_since = Instant::now();
        } else if steady_since.elapsed() >= LEASE_TIME / 2 {
            // After the database's own absence every lease has expired. The others get time to renew theirs.
            remove_expired(&cluster).await;
        }
        let is_held = cluster.lease.get().standing() == LeaseState::Held;
        if std::mem::replace(&mut was_held, is_held) != is_held || (had_lapsed && is_held) {
            hub.directory.tell_of_lease();
            if is_held {
                tracing::info!("the lease is held again, and play goes on");
                let _ = hub.read_sanctions().await;
            } else {
                tracing::warn!("the lease has lapsed; the rooms wait for the database");
            }
        }
    }
}

async fn renew(cluster: &Cluster, hub: &Hub) -> Option<()> {
    let (lease, asked) = (cluster.lease.get(), Instant::now());
    let id = lease.owner;
    if cluster.thread.ask(move |database| nodes::renew(database, id)).await? {
        lease.end_at(asked + LEASE_TIME - MARGIN);
    } else if !hub.directory.is_closing() {
        tracing::warn!("the lease is lost; other nodes have this one's rooms");
        lease.lose();
        hub.directory.tell_of_lease();
        cluster.lease.set(take(&cluster.thread, &lease.place).await?);
    }
    Some(())
}

async fn remove_expired(cluster: &Cluster) {
    for node in cluster.thread.ask(nodes::remove_expired).await.unwrap_or_default() {
        tracing::warn!(node, "a node has gone, and its rooms are free");
    }
}
