//! What `sslmode` and `sslrootcert` mean in libpq.

use super::verifier::Verifier;
use crate::{StoreError, sql::Result};
use rustls::ClientConfig;
use rustls::crypto::{CryptoProvider, ring};
use rustls::pki_types::{CertificateDer, pem::PemObject};
use std::{path::Path, sync::Arc};
use tokio_postgres_rustls::MakeRustlsConnect;

/// As `sslrootcert`, it stands for the system's roots.
pub(super) const SYSTEM: &str = "system";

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
    /// `None` if the URL leaves it open.
    pub(super) fn named(
        mode: Option<&str>,
        roots: Option<&str>,
    ) -> std::result::Result<Option<Self>, String> {
        Ok(Some(match (mode, roots == Some(SYSTEM)) {
            (Some("verify-full"), _) | (None, true) => Self::VerifyFull,
            (_, true) => return Err("sslrootcert=system needs sslmode=verify-full".into()),
            (None, _) => return Ok(None),
            (Some("disable"), _) => Self::Disable,
            (Some("allow"), _) => Self::Allow,
            (Some("prefer"), _) => Self::Prefer,
            (Some("require"), _) => Self::Require,
            (Some("verify-ca"), _) => Self::VerifyCa,
            _ => {
                return Err(
                    "sslmode is one of disable, allow, prefer, require, verify-ca and verify-full"
                        .into(),
                );
            }
        }))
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

/// What a certificate is verified against.
#[derive(Debug)]
pub(super) enum Roots {
    /// Any is taken.
    None,
    System(Vec<CertificateDer<'static>>),
    /// The operator's own.
    File(Vec<CertificateDer<'static>>),
}

/// `is_named` says that the mode is the operator's choice, and not the default.
pub(super) fn connector(
    mode: SslMode,
    is_named: bool,
    roots: Option<&Path>,
) -> Result<MakeRustlsConnect> {
    let verifier = Verifier::new(load_roots(mode, is_named, roots)?, mode == SslMode::VerifyFull);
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

/// A file of roots that exists is used in every mode.
fn load_roots(mode: SslMode, is_named: bool, given: Option<&Path>) -> Result<Roots> {
    let usual = dirs::home_dir().unwrap_or_default().join(".postgresql/root.crt");
    let path = given.unwrap_or(&usual);
    let has_no_file = given.is_none() && !path.exists();
    if path == SYSTEM || (mode == SslMode::VerifyFull && !is_named && has_no_file) {
        return Ok(Roots::System(rustls_native_certs::load_native_certs().certs));
    }
    if mode == SslMode::Disable || (mode < SslMode::VerifyCa && !path.exists()) {
        return Ok(Roots::None);
    }
    let roots = CertificateDer::pem_file_iter(path).and_then(Iterator::collect);
    let advice = "name the issuer's certificate with sslrootcert=FILE, or use sslrootcert=system";
    roots.map(Roots::File).map_err(|error| {
        StoreError::Other(format!("cannot read {}: {error}; {advice}", path.display()))
    })
}

#[allow(deprecated, reason = "ring has no post-quantum key exchange, but builds anywhere")]
pub(super) fn provider() -> CryptoProvider {
    ring::default_provider()
}
