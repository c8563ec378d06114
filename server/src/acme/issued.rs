//! A certificate with its key, and its dates.

use crate::net::tls::{provider, showing};
use anyhow::{Context, Result};
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject};
use tokio_rustls::rustls::{ServerConfig, sign::CertifiedKey};

pub(super) struct Issued {
    /// The chain and the key.
    pub pem: Vec<u8>,
    pub config: ServerConfig,
    /// Both in Unix time.
    pub renew_at: i64,
    pub expires: i64,
}

impl Issued {
    pub(super) fn read(pem: Vec<u8>) -> Result<Self> {
        let chain: Vec<_> = CertificateDer::pem_slice_iter(&pem).collect::<Result<_, _>>()?;
        let (_, own) =
            x509_parser::parse_x509_certificate(chain.first().context("it holds no certificate")?)?;
        let [start, expires] =
            [own.validity().not_before, own.validity().not_after].map(|time| time.timestamp());
        let config = showing(CertifiedKey::from_der(
            chain,
            PrivateKeyDer::from_pem_slice(&pem)?,
            &provider(),
        )?)?;
        // A third of its life is left to find out why a renewal fails.
        Ok(Self { pem, config, renew_at: expires - (expires - start) / 3, expires })
    }
}
