//! What `sslmode` and `sslrootcert` mean in libpq.

use crate::listening::tls::provider;
use crate::store::{StoreError, sql::Result};
use std::{path::Path, sync::Arc};
use tokio_postgres_rustls::MakeRustlsConnect;
use tokio_rustls::rustls::client::danger::{
    HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier,
};
use tokio_rustls::rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use tokio_rustls::rustls::crypto::{
    WebPkiSupportedAlgorithms, verify_tls12_signature, verify_tls13_signature,
};
use tokio_rustls::rustls::pki_types::{CertificateDer, ServerName, UnixTime, pem::PemObject};
use tokio_rustls::rustls::server::ParsedCertificate;
use tokio_rustls::rustls::{
    self, ClientConfig, DigitallySignedStruct, RootCertStore, SignatureScheme,
};

/// As `sslrootcert`, it stands for the system's roots.
const SYSTEM: &str = "system";

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum SslMode {
    Disable,
    Allow,
    Prefer,
    Require,
    VerifyCa,
    VerifyFull,
}

impl SslMode {
    pub(super) fn choose(
        mode: Option<&str>,
        roots: Option<&str>,
    ) -> std::result::Result<Self, String> {
        match (mode, roots == Some(SYSTEM)) {
            (Some("verify-full"), _) | (None, true) => Ok(Self::VerifyFull),
            (_, true) => Err("sslrootcert=system needs sslmode=verify-full".into()),
            (Some("disable"), _) => Ok(Self::Disable),
            (Some("allow"), _) => Ok(Self::Allow),
            (Some("prefer") | None, _) => Ok(Self::Prefer),
            (Some("require"), _) => Ok(Self::Require),
            (Some("verify-ca"), _) => Ok(Self::VerifyCa),
            _ => {
                Err("sslmode is one of disable, allow, prefer, require, verify-ca and verify-full"
                    .into())
            }
        }
    }

    /// Whether each uses TLS.
    pub(super) fn attempts(self) -> &'static [bool] {
        match self {
            Self::Disable => &[false],
            Self::Allow => &[false, true],
            Self::Prefer => &[true, false],
            Self::Require | Self::VerifyCa | Self::VerifyFull => &[true],
        }
    }
}

pub(super) fn connector(mode: SslMode, roots: Option<&Path>) -> Result<MakeRustlsConnect> {
    let algorithms = provider().signature_verification_algorithms;
    let verifier = Verifier {
        roots: load_roots(mode, roots)?,
        checks_name: mode == SslMode::VerifyFull,
        algorithms,
    };
    let builder = ClientConfig::builder_with_provider(provider().into())
        .with_safe_default_protocol_versions();
    let builder = builder.map_err(|error| StoreError::Other(error.to_string()))?;
    Ok(MakeRustlsConnect::new(
        builder
            .dangerous()
            .with_custom_certificate_verifier(Arc::new(verifier))
            .with_no_client_auth(),
    ))
}

/// A file of roots that exists is used in every mode. `None` takes any certificate.
fn load_roots(mode: SslMode, given: Option<&Path>) -> Result<Option<Vec<CertificateDer<'static>>>> {
    let usual = dirs::home_dir().unwrap_or_default().join(".postgresql/root.crt");
    let path = given.unwrap_or(&usual);
    if path == SYSTEM {
        return Ok(Some(rustls_native_certs::load_native_certs().certs));
    }
    if mode == SslMode::Disable || (mode < SslMode::VerifyCa && !path.exists()) {
        return Ok(None);
    }
    let roots = CertificateDer::pem_file_iter(path).and_then(Iterator::collect);
    let advice = "name the issuer's certificate with sslrootcert=FILE, or use sslrootcert=system";
    roots.map(Some).map_err(|error| {
        StoreError::Other(format!("cannot read {}: {error}; {advice}", path.display()))
    })
}

#[derive(Debug)]
struct Verifier {
    roots: Option<Vec<CertificateDer<'static>>>,
    checks_name: bool,
    algorithms: WebPkiSupportedAlgorithms,
}

type Verdict<T> = std::result::Result<T, rustls::Error>;

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        own: &CertificateDer,
        chain: &[CertificateDer],
        name: &ServerName,
        _: &[u8],
        now: UnixTime,
    ) -> Verdict<ServerCertVerified> {
        let Some(roots) = &self.roots else { return Ok(ServerCertVerified::assertion()) };
        let (parsed, mut anchors) = (ParsedCertificate::try_from(own)?, RootCertStore::empty());
        anchors.add_parsable_certificates(roots.iter().cloned());
        match verify_server_cert_signed_by_trust_anchor(
            &parsed,
            &anchors,
            chain,
            now,
            self.algorithms.all,
        ) {
            // libpq takes a self-signed certificate that is its own root, as openssl makes them.
            Err(rustls::Error::InvalidCertificate(rustls::CertificateError::Other(_)))
                if roots.contains(own) => {}
            verdict => verdict?,
        }
        if self.checks_name {
            verify_server_name(&parsed, name)?;
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        own: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> Verdict<HandshakeSignatureValid> {
        verify_tls12_signature(message, own, signed, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        own: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> Verdict<HandshakeSignatureValid> {
        verify_tls13_signature(message, own, signed, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
