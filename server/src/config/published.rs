//! Where players reach a server, which behind a proxy is not where it listens.

use wordrace_protocol::WebAddress;

#[derive(Clone, Debug, Default)]
pub(crate) struct Published {
    pub game_port: u16,
    /// Whether the game's port has TLS.
    pub tls: bool,
    /// Whether the certificate is a domain's, which the server gets for itself.
    pub has_domain: bool,
    pub web: Option<WebAddress>,
    pub ssh_port: Option<u16>,
}
