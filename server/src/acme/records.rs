//! What the store holds for one domain at one issuer.

use crate::config::Domain;
use anyhow::{Context, Result};
use std::time::Duration;
use wordrace_store::calendar::unix_time;
use wordrace_store::{Store, secrets};

/// How long a node's turn to order outlasts its last sign of life.
pub(super) const TURN_TIME: Duration = Duration::from_secs(15);

#[derive(Clone, Copy)]
pub(super) enum Record {
    /// PKCS #8.
    AccountKey,
    /// The chain and its key, in PEM.
    Certificate,
    /// The key authorization that the issuer is about to ask for, of any node.
    Challenge,
    /// Which node orders, and until when.
    Turn,
}

#[derive(Clone)]
pub(super) struct Records {
    store: Store,
    /// Another issuer's certificate, such as a test's, must not be taken for this one's.
    subject: String,
    /// Tells this run from the other nodes.
    holder: u64,
}

impl Records {
    pub(super) fn new(store: Store, domain: &Domain) -> Self {
        Self {
            store,
            subject: format!("{} {}", domain.name, domain.directory),
            holder: rand::random(),
        }
    }

    fn name(&self, record: Record) -> String {
        let kind = match record {
            Record::AccountKey => "account",
            Record::Certificate => "certificate",
            Record::Challenge => "challenge",
            Record::Turn => "turn",
        };
        format!("acme {kind} {}", self.subject)
    }

    pub(super) async fn get(&self, record: Record) -> Result<Option<Vec<u8>>> {
        self.store.stored_secret(self.name(record)).await.context("the store cannot be read")
    }

    pub(super) async fn set(&self, record: Record, value: &[u8]) -> Result<()> {
        let (name, value) = (self.name(record), value.to_vec());
        let stored =
            self.store.claims.ask(move |database| secrets::set(database, &name, &value)).await;
        stored.context("the store cannot be written")
    }

    /// Takes or keeps the turn to order, for `time` from now. Returns `false` if another node has it.
    pub(super) async fn hold_turn(&self, time: Duration) -> Result<bool> {
        let (name, own) = (self.name(Record::Turn), self.holder);
        let held = self.store.claims.ask(move |database| {
            database.transaction(|database| {
                let turn = secrets::get(database, &name)?
                    .and_then(|turn| serde_json::from_slice(&turn).ok());
                let (holder, until): (u64, i64) = turn.unwrap_or_default();
                if holder != own && until > unix_time() {
                    return Ok(false);
                }
                let turn = serde_json::json!([own, unix_time() + time.as_secs() as i64]);
                secrets::set(database, &name, turn.to_string().as_bytes()).map(|()| true)
            })
        });
        held.await.context("the store cannot be written")
    }
}
