//! Nodes that reach the database, but not each other.
//!
//! Each probes the others, and notes in the database which do not answer. From those notes all work out
//! alike which must step aside, so that the rest are whole again. Such a node hands its rooms over and
//! takes no players, until it is in touch again.

use super::Cluster;
use super::handshake::HANDSHAKE_TIME;
use super::links::{self, Hello};
use crate::rooms::Directory;
use futures_util::future::join_all;
use std::collections::BTreeSet;
use std::{sync::Arc, time::Duration};
use tokio::time::{Instant, MissedTickBehavior, interval};
use wordrace_store::postgres::nodes::{self, Member};
use wordrace_store::rooms;

const PROBE_TIME: Duration = Duration::from_secs(1);
/// For the notes of all nodes to come in, and those on a short hitch to go again.
const SETTLING_TIME: Duration = Duration::from_secs(2);

struct Watch {
    cluster: Arc<Cluster>,
    /// The nodes that missed the latest probe.
    silent: BTreeSet<i64>,
    /// What the database has been told, and under which lease.
    noted: (i64, BTreeSet<i64>),
}

pub(super) async fn watch(cluster: Arc<Cluster>, directory: Arc<Directory>) {
    let mut watch = Watch { cluster, silent: BTreeSet::new(), noted: Default::default() };
    let (mut ticks, mut change_due) = (interval(PROBE_TIME), None);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        ticks.tick().await;
        let must_stand_aside = watch.look().await;
        if must_stand_aside != Some(!directory.is_cut_off()) {
            change_due = None;
        } else if *change_due.get_or_insert(Instant::now() + SETTLING_TIME) <= Instant::now() {
            change_due = None;
            if directory.is_cut_off() {
                directory.step_in();
                tracing::info!("this node is in touch with the others again, and takes players");
            } else {
                tracing::warn!(
                    "this node is cut off from others, and steps aside; check --node-listen and the network"
                );
                directory.step_aside().await;
                while watch.release_rooms().await.is_none() {
                    ticks.tick().await;
                }
            }
        }
    }
}

impl Watch {
    /// Whether this node must stand aside. `None` while the database is away.
    async fn look(&mut self) -> Option<bool> {
        let (Cluster { key, store, lease, .. }, silent_before) =
            (&*self.cluster, std::mem::take(&mut self.silent));
        let own = lease.get().owner;
        let mut others = store.claims.ask(nodes::all).await?;
        others.retain(|(id, _)| *id != own);
        let answers = join_all(
            others.iter().map(|node| links::ask::<()>(key, node, &Hello::Probe, HANDSHAKE_TIME)),
        )
        .await;
        self.silent = others
            .iter()
            .zip(answers)
            .filter(|(_, answer)| answer.is_none())
            .map(|(node, _)| node.0)
            .collect();

        let notes = (own, &self.silent & &silent_before);
        if notes != self.noted {
            for (_, node) in
                others.iter().filter(|(id, _)| notes.1.contains(id) && !self.noted.1.contains(id))
            {
                tracing::warn!(node, "a node does not answer");
            }
            let unreachable = notes.1.clone();
            store
                .claims
                .ask(move |database| nodes::note_unreachable(database, own, &unreachable))
                .await?;
            self.noted = notes;
        }
        let broken = store.claims.ask(nodes::broken_links).await?;
        Some(who_steps_aside(broken).iter().any(|node| node.id == own))
    }

    async fn release_rooms(&self) -> Option<()> {
        let own = self.cluster.lease.get().owner;
        self.cluster.store.claims.ask(move |database| rooms::release(database, own, 0)).await
    }
}

/// One after another, until no link is left: the node with the most broken links; of equals, the one
/// that more cannot reach; and of those the latest to join. Each link is from a node to the one that it misses.
fn who_steps_aside(mut links: Vec<[Member; 2]>) -> Vec<Member> {
    let mut aside = Vec::new();
    loop {
        let blame = |node: &&Member| {
            let peers: BTreeSet<_> =
                links.iter().filter(|link| link.contains(node)).flatten().collect();
            (peers.len(), links.iter().filter(|[_, missed]| missed == *node).count(), **node)
        };
        let Some(&worst) = links.iter().flatten().max_by_key(blame) else { return aside };
        links.retain(|link| !link.contains(&worst));
        aside.push(worst);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn as_few_step_aside_as_leave_the_rest_whole_and_never_all() {
        let aside = |links: &[[i64; 2]]| {
            let links = links.iter().map(|link| link.map(|joined| Member { joined, id: -joined }));
            who_steps_aside(links.collect()).iter().map(|node| node.joined).collect::<Vec<_>>()
        };
        assert_eq!(aside(&[]), [0; 0]);
        assert_eq!([aside(&[[1, 2]]), aside(&[[2, 1]]), aside(&[[1, 2], [2, 1]])], [[2], [1], [2]]);
        assert_eq!(aside(&[[2, 1], [3, 1]]), [1]);
        assert_eq!(aside(&[[1, 2], [1, 3], [2, 3]]), [3, 2]);
        assert_eq!(aside(&[[1, 4], [1, 5], [2, 4], [2, 5], [3, 4], [3, 5]]), [5, 4]);
    }
}
