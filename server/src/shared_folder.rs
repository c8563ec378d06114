//! Saved rooms in a data folder, which several servers may share.
//!
//! Each holds a lock on a file of its own there, which the system gives up when the process ends. So a
//! room is taken up only once its server has gone.

use crate::hub::Hub;
use crate::rooms::{Found, Lease, Registry};
use futures_util::{FutureExt, future::BoxFuture};
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{io, sync::Arc};
use tokio::time::{Instant, sleep, timeout};
use wordrace_protocol::RoomListing;
use wordrace_store::Store;
use wordrace_store::rooms::{self, Listed, NOBODY, RoomKey};
use wordrace_store::sql::{Database, Result};

/// A room that is looked for waits no longer for a disk that hangs.
const PATIENCE: Duration = Duration::from_secs(2);
const RESTORING_TIME: Duration = Duration::from_secs(20);
/// For so long, the server that had this address before may still be saving its rooms.
const OVERLAP: Duration = Duration::from_secs(10);
const HEARTBEAT: Duration = Duration::from_secs(1);
/// After that, a dead server's rooms have expired.
const LOCKS_KEPT: Duration = Duration::from_secs(2 * 60 * 60);

pub(crate) struct SharedFolder {
    store: Store,
    lease: Arc<Lease>,
    locks: Locks,
    started: Instant,
}

#[derive(Clone)]
struct Locks(PathBuf);

impl Locks {
    fn path(&self, owner: i64) -> PathBuf {
        self.0.join(format!("{owner}.lock"))
    }

    /// If the server has gone: when it last ran, in Unix milliseconds.
    fn time_of_death(&self, owner: i64) -> Option<i64> {
        let file = match File::open(self.path(owner)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Some(0),
            opened => opened.ok()?,
        };
        file.try_lock_shared().ok()?;
        Some(
            file.metadata()
                .ok()?
                .modified()
                .ok()?
                .duration_since(SystemTime::UNIX_EPOCH)
                .ok()?
                .as_millis() as i64,
        )
    }

    /// Gives `listed` as they stand once those of dead servers are nobody's.
    fn release_dead(
        &self,
        database: &mut Database,
        mut listed: Vec<Listed>,
        own: i64,
    ) -> Result<Vec<Listed>> {
        let owners: BTreeSet<i64> = listed
            .iter()
            .map(|room| room.owner)
            .filter(|owner| ![NOBODY, own].contains(owner))
            .collect();
        for owner in owners {
            if let Some(last_seen) = self.time_of_death(owner) {
                rooms::release(database, owner, last_seen)?;
                let _ = fs::remove_file(self.path(owner));
                listed
                    .iter_mut()
                    .filter(|room| room.owner == owner)
                    .for_each(|room| room.owner = NOBODY);
            }
        }
        Ok(listed)
    }

    fn remove_old(&self) -> io::Result<()> {
        for entry in fs::read_dir(&self.0)? {
            let entry = entry?;
            let is_old = entry.metadata()?.modified()?.elapsed().is_ok_and(|age| age > LOCKS_KEPT);
            if is_old && File::open(entry.path())?.try_lock_shared().is_ok() {
                fs::remove_file(entry.path())?;
            }
        }
        Ok(())
    }
}

impl SharedFolder {
    /// Takes up the rooms that the last server on `place` left. Any other is taken up when it is asked for.
    pub(crate) async fn start(
        data: &Path,
        place: String,
        hub: &Hub,
        store: Store,
    ) -> io::Result<()> {
        let (lease, locks) = (Arc::new(Lease::new(place)), Locks(data.join("servers")));
        wordrace_store::create_folder(&locks.0)?;
        let lock = File::create(locks.path(lease.owner))?;
        lock.lock()?;
        // Another server may be doing the same.
        let _ = locks.remove_old();
        tokio::spawn(beat(Arc::new(lock)));
        let folder = Arc::new(Self { store, lease: lease.clone(), locks, started: Instant::now() });
        let _ = hub.directory.registry.set(folder.clone());

        let place = lease.place.clone();
        let claimed = async {
            let listed = folder.list(move |database| rooms::of_place(database, &place)).await?;
            folder.store.claim(listed, lease.owner, lease.place.clone()).await
        };
        for saved in timeout(RESTORING_TIME, claimed).await.ok().flatten().unwrap_or_default() {
            hub.directory.take_up(saved, lease.clone()).await;
        }
        if let count @ 1.. = hub.directory.len() {
            tracing::info!(count, "saved rooms are back");
        }
        Ok(())
    }

    async fn list(
        &self,
        query: impl FnOnce(&mut Database) -> Result<Vec<Listed>> + Send + 'static,
    ) -> Option<Vec<Listed>> {
        let (locks, own) = (self.locks.clone(), self.lease.owner);
        self.store
            .claims
            .ask(move |database| {
                query(database).and_then(|listed| locks.release_dead(database, listed, own))
            })
            .await
    }

    /// The outer `None` is a failure of the store.
    async fn look_for(&self, key: RoomKey) -> Option<Option<Found>> {
        let Lease { owner, place, .. } = &*self.lease;
        let mut listed = self.list(move |database| rooms::find(database, &key)).await?;
        listed.sort_by_key(|room| room.place != *place);
        let is_free = |room: &Listed| [NOBODY, *owner].contains(&room.owner);
        if listed.first().is_some_and(|room| !is_free(room) && room.place == *place)
            && self.started.elapsed() < OVERLAP
        {
            return Some(None);
        }
        let Some(room) = listed.into_iter().find(is_free) else {
            return Some(Some(Found::Nowhere));
        };
        Some(self.store.claim(vec![room], *owner, place.clone()).await?.pop().map(Found::Saved))
    }
}

/// The file's time says how long the clocks of quiet rooms ran on before a crash.
async fn beat(lock: Arc<File>) {
    loop {
        sleep(HEARTBEAT).await;
        let lock = lock.clone();
        let _ = tokio::task::spawn_blocking(move || lock.set_modified(SystemTime::now())).await;
    }
}

impl Registry for SharedFolder {
    fn lease(&self) -> Arc<Lease> {
        self.lease.clone()
    }

    /// On a disk that fails, play goes on without the saved rooms.
    fn locate<'a>(&'a self, key: &'a RoomKey, _: &'a Lease) -> BoxFuture<'a, Option<Found>> {
        Box::pin(async move {
            if self.store.is_failing() {
                return Some(Found::Nowhere);
            }
            timeout(PATIENCE, self.look_for(key.clone())).await.ok().flatten().unwrap_or_else(
                || {
                    self.store.note_failed_save();
                    Some(Found::Nowhere)
                },
            )
        })
    }

    /// The servers of a folder are separate games, each with its own codes and names.
    fn reserve(&self, _: Listed) -> BoxFuture<'_, Option<bool>> {
        async { Some(true) }.boxed()
    }

    fn open_rooms(&self, _: u32) -> BoxFuture<'_, Vec<RoomListing>> {
        async { Vec::new() }.boxed()
    }

    fn leave(&self) -> BoxFuture<'_, ()> {
        let owner = self.lease.owner;
        Box::pin(async move {
            self.store.claims.ask(move |database| rooms::release(database, owner, 0)).await;
            let _ = fs::remove_file(self.locks.path(owner));
        })
    }
}
