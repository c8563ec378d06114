//! What can go wrong between a client and a server.

use std::io;
use wordrace_protocol::{Refusal, Sentence};

/// One line that names the cause and what to do. The `String`s are the server's address.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LinkError {
    #[error(
        "'{0}' is no server address; give a link, HOST or HOST:PORT, such as 192.168.1.20:7878"
    )]
    BadAddress(Sentence),
    #[error("no server answers at {0} ({1}); check the address, or start one with wordrace-server")]
    Unreachable(String, io::Error),
    #[error("{0} is not a wordrace server; check the address and the port")]
    NotWordrace(String),
    #[error("{0} uses TLS; add --tls")]
    NeedsTls(String),
    #[error("{0} does not use TLS; check the port, and leave out --tls or the s of https")]
    LacksTls(String),
    #[error(
        "the certificate of {0} is not trusted ({1}); check the name, or give its issuer with --ca FILE"
    )]
    Untrusted(String, Sentence),
    #[error(
        "the certificate of {0} has expired or is not valid yet; check this computer's date, or tell whoever runs the server"
    )]
    OutOfDate(String),
    #[error(
        "{0} took the connection but showed no certificate; try again in a minute, check the port, or tell whoever runs the server"
    )]
    NoCertificate(String),
    #[error("no certificates to trust: {0}; give a PEM file with --ca FILE")]
    NoRoots(Sentence),
    #[error("{0} refused the connection: {1}")]
    TurnedAway(String, Sentence),
    #[error("{0}")]
    Refused(Refusal),
    #[error("the connection to {0} was lost; join again when the server is back")]
    Lost(String),
    #[error("{0} sent something that this client cannot read; check that both are up to date")]
    Garbled(String),
    #[error(
        "the page at {0} names no wordrace game; check the link, or give the server as HOST --code CODE"
    )]
    NoGameAtLink(String),
}
