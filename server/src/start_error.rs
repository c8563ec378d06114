//! Why a server cannot start.

use std::{io, net::SocketAddr};

/// One line that names the cause and what to do.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error(
        "cannot listen on {address}: the port is taken; stop the program that has it, or choose another with {flag}"
    )]
    PortTaken { address: SocketAddr, flag: &'static str },
    #[error("cannot listen on {address}: {cause}; choose another address with {flag}")]
    Listen { address: SocketAddr, flag: &'static str, cause: io::Error },
    #[error(
        "cannot listen on {address}: a port below 1024 takes root or CAP_NET_BIND_SERVICE; use sudo or the package, or choose another with {flag}"
    )]
    Privileged { address: SocketAddr, flag: &'static str },
    #[error("{0}")]
    Tls(String),
    #[error("{0}")]
    Store(String),
    #[error("this build has no ssh door; build it with --features ssh, or run wordrace-server")]
    NoSsh,
}
