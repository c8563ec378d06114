//! Answers the issuer's check of the domain, for an order that this node or another has made.

use super::records::{Record, Records};
use crate::net::tls::{CHALLENGE_PROTOCOL, provider, showing};
use rcgen::{CertificateParams, CustomExtension, KeyPair};
use sha2::{Digest, Sha256};
use std::{sync::Arc, time::Duration};
use tokio::{sync::Mutex, time::Instant, time::sleep_until};
use tokio_rustls::rustls::{ServerConfig, pki_types::PrivateKeyDer, sign::CertifiedKey};

/// Anybody can ask, so the store is read no more often than this.
const READING_PAUSE: Duration = Duration::from_millis(100);

pub(super) struct Challenges {
    domain: String,
    records: Records,
    /// When the store was last asked, and what it had.
    latest: Mutex<(Instant, Option<String>)>,
}

impl Challenges {
    pub(super) fn new(domain: String, records: Records) -> Self {
        Self { domain, records, latest: Mutex::new((Instant::now(), None)) }
    }

    /// The key authorization. All who wait together share one reading, made after they came.
    async fn pending(&self) -> Option<String> {
        let came = Instant::now();
        let mut latest = self.latest.lock().await;
        if latest.0 <= came {
            sleep_until(latest.0 + READING_PAUSE).await;
            let (asked, stored) = (Instant::now(), self.records.get(Record::Challenge).await);
            *latest =
                (asked, stored.ok().flatten().and_then(|bytes| String::from_utf8(bytes).ok()));
        }
        latest.1.clone().filter(|answer| !answer.is_empty())
    }

    pub(super) async fn for_http(&self, token: &str) -> Option<String> {
        self.pending().await.filter(|answer| answer.split('.').next() == Some(token))
    }

    pub(super) async fn for_tls(self: Arc<Self>) -> Option<ServerConfig> {
        let digest = Sha256::digest(self.pending().await?);
        let (mut params, key) =
            (CertificateParams::new([self.domain.clone()]).ok()?, KeyPair::generate().ok()?);
        params.custom_extensions.push(CustomExtension::new_acme_identifier(&digest));
        let chain = vec![params.self_signed(&key).ok()?.into()];
        let key = provider().key_provider.load_private_key(PrivateKeyDer::from(key)).ok()?;
        // Unchecked, because rustls would refuse the extension that is the point of it.
        let mut config = showing(CertifiedKey::new(chain, key)).ok()?;
        config.alpn_protocols = vec![CHALLENGE_PROTOCOL.into()];
        Some(config)
    }
}
