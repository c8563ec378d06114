//! Loads the operator's certificate.

use crate::policy::Current;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer, UnixTime, pem::PemObject};
use tokio_rustls::rustls::{
    CertificateError, Error, RootCertStore, ServerConfig, crypto::CryptoProvider, crypto::ring,
};
use tokio_rustls::rustls::{
    client::verify_server_cert_signed_by_trust_anchor, server::ParsedCertificate,
};

/// The PEM files of a certificate chain and of its key.
pub(crate) type Files = (PathBuf, PathBuf);

pub(crate) struct Certificate(Current<(Files, TlsAcceptor)>);

impl Certificate {
    pub(crate) fn load(files: &Files) -> Result<Self, String> {
        Ok(Self(Current::new((files.clone(), acceptor(&files.0, &files.1)?))))
    }

    /// From other files, or else from the same again. After an error the old one stays.
    pub(crate) fn reload(&self, files: Option<&Files>) -> Result<(), String> {
        let files = files.cloned().unwrap_or_else(|| self.0.get().0.clone());
        let acceptor = acceptor(&files.0, &files.1)?;
        if has_expired(&files.0) {
            return Err(format!("{} has expired", files.0.display()));
        }
        self.0.set((files, acceptor));
        Ok(())
    }

    pub(super) fn acceptor(&self) -> TlsAcceptor {
        self.0.get().1.clone()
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

fn acceptor(chain_file: &Path, key_file: &Path) -> Result<TlsAcceptor, String> {
    let chain =
        CertificateDer::pem_file_iter(chain_file).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let chain = chain.map_err(|error| {
        format!("cannot read {}: {error}; --tls-cert takes a PEM file", chain_file.display())
    })?;
    let key = PrivateKeyDer::from_pem_file(key_file).map_err(|error| {
        format!("cannot read {}: {error}; --tls-key takes a PEM file", key_file.display())
    })?;
    let builder = ServerConfig::builder_with_provider(provider().into())
        .with_safe_default_protocol_versions();
    let config = builder
        .and_then(|builder| builder.with_no_client_auth().with_single_cert(chain, key))
        .map_err(|error| {
            let (chain, key) = (chain_file.display(), key_file.display());
            format!("cannot use {chain} with {key}: {error}; give a certificate and its own key")
        })?;
    Ok(Arc::new(config).into())
}

#[allow(deprecated, reason = "ring has no post-quantum key exchange, but builds anywhere")]
pub(crate) fn provider() -> CryptoProvider {
    ring::default_provider()
}
