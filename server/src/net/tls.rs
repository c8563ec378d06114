//! The certificate that the ports show, and their side of the TLS handshake.

use crate::config::CertificateFiles;
use futures_util::future::BoxFuture;
use std::path::Path;
use std::{io, sync::Arc, sync::OnceLock};
use tokio::{net::TcpStream, sync::watch};
use tokio_rustls::rustls::client::verify_server_cert_signed_by_trust_anchor;
use tokio_rustls::rustls::crypto::{CryptoProvider, ring};
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer, UnixTime, pem::PemObject};
use tokio_rustls::rustls::server::{Acceptor, ParsedCertificate};
use tokio_rustls::rustls::sign::{CertifiedKey, SingleCertAndKey};
use tokio_rustls::rustls::{CertificateError, Error, RootCertStore, ServerConfig};
use tokio_rustls::{LazyConfigAcceptor, server::TlsStream};

/// The protocol that an issuer asks for when it checks a domain (RFC 8737).
pub(crate) const CHALLENGE_PROTOCOL: &[u8] = b"acme-tls/1";

type ChallengeAnswer = dyn Fn() -> BoxFuture<'static, Option<ServerConfig>> + Send + Sync;

/// It starts out without one, and handshakes wait until there is.
#[derive(Default)]
pub(crate) struct Certificate {
    shown: watch::Sender<Option<Arc<ServerConfig>>>,
    /// What an issuer is shown instead.
    pub challenge_answer: OnceLock<Box<ChallengeAnswer>>,
}

impl Certificate {
    pub(crate) fn load(files: &CertificateFiles) -> Result<Self, String> {
        let certificate = Self::default();
        read(files).map(|config| certificate.show(config)).map(|()| certificate)
    }

    /// After an error the old one stays.
    pub(crate) fn reload(&self, files: &CertificateFiles) -> Result<(), String> {
        let config = read(files)?;
        if has_expired(&files.chain) {
            return Err(format!("{} has expired", files.chain.display()));
        }
        self.show(config);
        Ok(())
    }

    /// To all who connect from now on.
    pub(crate) fn show(&self, config: ServerConfig) {
        self.shown.send_replace(Some(Arc::new(config)));
    }

    pub(super) async fn accept(&self, socket: TcpStream) -> io::Result<TlsStream<TcpStream>> {
        let start = LazyConfigAcceptor::new(Acceptor::default(), socket).await?;
        let is_issuer =
            start.client_hello().alpn().is_some_and(|names| names.eq([CHALLENGE_PROTOCOL]));
        let config = match self.challenge_answer.get().filter(|_| is_issuer) {
            Some(answer) => answer().await.map(Arc::new),
            None => self
                .shown
                .subscribe()
                .wait_for(Option::is_some)
                .await
                .ok()
                .and_then(|shown| shown.clone()),
        };
        start.into_stream(config.ok_or(io::ErrorKind::NotFound)?).await
    }
}

/// rustls looks at the dates before it looks for the issuer, so it needs no roots for this.
fn has_expired(chain_file: &Path) -> bool {
    let Ok(own) = CertificateDer::from_pem_file(chain_file) else { return false };
    let algorithms = provider().signature_verification_algorithms.all;
    let verdict = ParsedCertificate::try_from(&own).and_then(|own| {
        verify_server_cert_signed_by_trust_anchor(
            &own,
            &RootCertStore::empty(),
            &[],
            UnixTime::now(),
            algorithms,
        )
    });
    matches!(
        verdict,
        Err(Error::InvalidCertificate(
            CertificateError::Expired | CertificateError::ExpiredContext { .. }
        ))
    )
}

fn read(files: &CertificateFiles) -> Result<ServerConfig, String> {
    let (chain_name, key_name) = (files.chain.display(), files.key.display());
    let chain = CertificateDer::pem_file_iter(&files.chain).and_then(Iterator::collect);
    let chain = chain.map_err(|error| {
        format!("cannot read {chain_name}: {error}; --tls-cert takes a PEM file")
    })?;
    let key = PrivateKeyDer::from_pem_file(&files.key)
        .map_err(|error| format!("cannot read {key_name}: {error}; --tls-key takes a PEM file"))?;
    CertifiedKey::from_der(chain, key, &provider()).and_then(showing).map_err(|error| {
        format!(
            "cannot use {chain_name} with {key_name}: {error}; give a certificate and its own key"
        )
    })
}

pub(crate) fn showing(certified: CertifiedKey) -> Result<ServerConfig, Error> {
    let builder = ServerConfig::builder_with_provider(provider().into())
        .with_safe_default_protocol_versions()?;
    Ok(builder
        .with_no_client_auth()
        .with_cert_resolver(Arc::new(SingleCertAndKey::from(certified))))
}

#[allow(deprecated, reason = "ring has no post-quantum key exchange, but builds anywhere")]
pub(crate) fn provider() -> CryptoProvider {
    ring::default_provider()
}
