//! The flags that turn TLS on: a domain, or the operator's own certificate.

use crate::config::CertificateFiles;
use crate::config::{Domain, HTTP_PORT, Tls, Web};
use anyhow::{Result, ensure};
use axum::http::Uri;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, UdpSocket};
use std::path::PathBuf;
use tokio_rustls::rustls::pki_types::DnsName;

const LETS_ENCRYPT: &str = "https://acme-v02.api.letsencrypt.org/directory";

#[derive(clap::Args)]
#[command(next_help_heading = "TLS")]
pub(crate) struct TlsFlags {
    /// Serve the internet under this name, with a certificate that is got and renewed by itself; it agrees to the issuer's terms
    #[arg(long, env = "WORDRACE_DOMAIN", value_name = "NAME", value_parser = parse_domain, conflicts_with_all = ["tls_cert", "tls_key"])]
    domain: Option<String>,
    /// With --domain: where to send plain http on to https [default: the page's address, at port 80]
    #[arg(long, env = "WORDRACE_HTTP", value_name = "ADDR|off", value_parser = |text: &str| Web::parse(text, HTTP_PORT))]
    http: Option<Web>,
    /// With --domain: the issuer [default: Let's Encrypt]
    #[arg(long, env = "WORDRACE_ACME_DIRECTORY", value_name = "URL", value_parser = parse_directory)]
    acme_directory: Option<String>,
    /// With --domain: verify the issuer against this PEM file, and not the system's roots
    #[arg(long, env = "WORDRACE_ACME_CA", value_name = "FILE")]
    acme_ca: Option<PathBuf>,
    /// Serve every port but that of ssh with TLS, using this PEM certificate chain
    #[arg(long, env = "WORDRACE_TLS_CERT", value_name = "FILE", requires = "tls_key")]
    tls_cert: Option<PathBuf>,
    /// The certificate's private key, in PEM
    #[arg(long, env = "WORDRACE_TLS_KEY", value_name = "FILE", requires = "tls_cert")]
    tls_key: Option<PathBuf>,
}

impl TlsFlags {
    /// Checked here and not by clap, since the domain may stand in the file and the rest in flags.
    pub(crate) fn source(self) -> Result<Option<Tls>> {
        let Some(name) = self.domain else {
            ensure!(
                self.http.is_none() && self.acme_directory.is_none() && self.acme_ca.is_none(),
                "--http, --acme-directory and --acme-ca are for a domain; name it with --domain"
            );
            let files = self.tls_cert.zip(self.tls_key);
            return Ok(files.map(|(chain, key)| Tls::Files(CertificateFiles { chain, key })));
        };
        Ok(Some(Tls::Domain(Domain {
            name,
            directory: self.acme_directory.unwrap_or_else(|| LETS_ENCRYPT.into()),
            directory_ca: self.acme_ca,
            http: self.http.unwrap_or(Web::Beside),
        })))
    }
}

/// Without `--listen`. A domain may lead here by IPv4 or by IPv6, and `::` takes both.
pub(crate) fn usual_host(tls: Option<&Tls>) -> IpAddr {
    match tls {
        Some(Tls::Domain(_)) if UdpSocket::bind((Ipv6Addr::LOCALHOST, 0)).is_ok() => {
            Ipv6Addr::UNSPECIFIED.into()
        }
        Some(Tls::Domain(_)) => Ipv4Addr::UNSPECIFIED.into(),
        _ => Ipv4Addr::LOCALHOST.into(),
    }
}

fn parse_domain(text: &str) -> Result<String, &'static str> {
    let name = text.trim().trim_end_matches('.').to_lowercase();
    match DnsName::try_from(&*name) {
        Ok(_) => Ok(name),
        Err(_) if !name.is_ascii() => {
            Err("write it as DNS has it, in the form that starts with xn--")
        }
        Err(_) => {
            Err("expected one name such as games.example.org, without https://, a port or a path")
        }
    }
}

fn parse_directory(text: &str) -> Result<String, String> {
    let is_https = text.parse::<Uri>().is_ok_and(|url| url.scheme_str() == Some("https"));
    is_https
        .then(|| text.into())
        .ok_or_else(|| format!("expected an address such as {LETS_ENCRYPT}"))
}
