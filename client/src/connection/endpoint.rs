//! Where a server is, and whether it has to prove who it is.

use super::{LinkError, Page};
use std::{fmt, net::Ipv6Addr, path::Path, str::FromStr, sync::Arc};
use tokio_rustls::rustls::pki_types::{CertificateDer, pem::PemObject};
use tokio_rustls::rustls::{ClientConfig, RootCertStore, crypto::ring};
use wordrace_protocol::{DEFAULT_PORT, Sentence};

/// Parsed from `HOST`, `HOST:PORT`, `[IPv6]:PORT` or a bare IPv6 address.
#[derive(Clone, Debug)]
pub struct Endpoint {
    pub(crate) host: String,
    pub(crate) port: u16,
    pub(crate) tls: Option<Arc<ClientConfig>>,
    /// The page through which the game is played, in place of its own port.
    pub(super) tunnel: Option<Arc<Page>>,
}

impl Endpoint {
    /// Requires TLS, verified against the PEM file `ca`, or else against the system's roots.
    pub fn with_tls(self, ca: Option<&Path>) -> Result<Self, LinkError> {
        let t = crate::catalogue();
        let no_roots = |cause: String| LinkError::NoRoots(cause.into());
        let certificates = match ca {
            Some(path) => CertificateDer::pem_file_iter(path)
                .and_then(Iterator::collect)
                .map_err(|error| no_roots(t.roots_unreadable(path.display(), error)))?,
            None => rustls_native_certs::load_native_certs().certs,
        };
        let mut roots = RootCertStore::empty();
        if roots.add_parsable_certificates(certificates).0 == 0 {
            return Err(no_roots(
                ca.map_or(t.roots_none_in_system(), |path| t.roots_none_in_file(path.display())),
            ));
        }
        #[allow(deprecated, reason = "ring has no post-quantum key exchange, but builds anywhere")]
        let builder = ClientConfig::builder_with_provider(ring::default_provider().into())
            .with_safe_default_protocol_versions();
        let config = builder
            .map_err(|error| no_roots(error.to_string()))?
            .with_root_certificates(roots)
            .with_no_client_auth();
        Ok(Self { tls: Some(Arc::new(config)), ..self })
    }

    /// As it stands in a URL, or before a port.
    pub(crate) fn bracketed_host(&self) -> String {
        if self.host.contains(':') { format!("[{}]", self.host) } else { self.host.clone() }
    }
}

impl From<std::net::SocketAddr> for Endpoint {
    fn from(address: std::net::SocketAddr) -> Self {
        Self { host: address.ip().to_string(), port: address.port(), tls: None, tunnel: None }
    }
}

impl FromStr for Endpoint {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, LinkError> {
        let is_ipv6 = |host: &str| host.trim_matches(['[', ']']).parse::<Ipv6Addr>().is_ok();
        let (host, port) = match text.trim().rsplit_once(':') {
            Some((host, port)) if !is_ipv6(text.trim()) => (host, port.parse().ok()),
            _ => (text.trim(), Some(DEFAULT_PORT)),
        };
        let is_name =
            !host.is_empty() && host.chars().all(|c| c.is_alphanumeric() || ".-_".contains(c));
        let port = port
            .filter(|_| is_name || is_ipv6(host))
            .ok_or_else(|| LinkError::BadAddress(Sentence::new(text)))?;
        Ok(Self {
            host: host.trim_matches(['[', ']']).to_lowercase(),
            port,
            tls: None,
            tunnel: None,
        })
    }
}

impl fmt::Display for Endpoint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.bracketed_host(), self.port)
    }
}
