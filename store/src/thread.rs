//! A thread with a connection of its own, so that its work neither waits for saves nor delays them.

use super::sql::{Access, Backend, Database, Result};
use std::io;
use std::sync::Arc;
use std::sync::mpsc::{SyncSender, sync_channel};
use tokio::sync::oneshot;

const QUEUE_SIZE: usize = 4096;

/// A connection that is made when it is needed, and again after a failure.
pub(super) struct Connector {
    pub backend: Arc<dyn Backend>,
    access: Access,
    database: Option<Box<Database>>,
}

impl Connector {
    pub(super) fn new(backend: Arc<dyn Backend>, access: Access) -> Self {
        Self { backend, access, database: None }
    }

    pub(super) fn run<T>(&mut self, work: impl FnOnce(&mut Database) -> Result<T>) -> Result<T> {
        let usable =
            self.database.take().and_then(|mut database| database.is_usable().then_some(database));
        let mut database = usable.map_or_else(|| self.backend.connect(self.access), Ok)?;
        let value = work(&mut *database)?;
        self.database = Some(database);
        Ok(value)
    }

    pub(super) fn close(&mut self) {
        self.database = None;
    }
}

type Job = Box<dyn FnOnce(&mut Connector) + Send>;

#[derive(Clone)]
pub struct DatabaseThread(SyncSender<Job>);

impl DatabaseThread {
    pub fn spawn(name: &str, backend: Arc<dyn Backend>, access: Access) -> io::Result<Self> {
        let (sender, jobs) = sync_channel::<Job>(QUEUE_SIZE);
        let (idle_time, mut connector) = (backend.idle_time(), Connector::new(backend, access));
        std::thread::Builder::new().name(name.into()).spawn(move || {
            while let Ok(first) = jobs.recv() {
                first(&mut connector);
                while let Ok(next) = jobs.recv_timeout(idle_time) {
                    next(&mut connector);
                }
                connector.close();
            }
        })?;
        Ok(Self(sender))
    }

    /// `None` after a failure, which is logged. Work whose asker has stopped waiting is passed over.
    pub async fn ask<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Database) -> Result<T> + Send + 'static,
    ) -> Option<T> {
        let (reply, answer) = oneshot::channel();
        let job = move |connector: &mut Connector| {
            if !reply.is_closed() {
                let _ = reply.send(connector.run(work));
            }
        };
        self.0.try_send(Box::new(job)).ok()?;
        answer
            .await
            .ok()?
            .inspect_err(|error| tracing::warn!(reason = error.to_string(), "query failed"))
            .ok()
    }

    pub(crate) async fn close(&self) {
        let (reply, answer) = oneshot::channel::<()>();
        let job = move |connector: &mut Connector| {
            connector.close();
            drop(reply);
        };
        let _ = self.0.try_send(Box::new(job));
        let _ = answer.await;
    }
}
