//! What can go wrong between a client and a server.

use std::{fmt, io};
use wordrace_protocol::{Refusal, Sentence};
use wordrace_ui::wording::Worded;

/// The `String`s are the server's address.
#[derive(Debug)]
pub enum LinkError {
    BadAddress(Sentence),
    Unreachable(String, io::Error),
    NotWordrace(String),
    NeedsTls(String),
    LacksTls(String),
    Untrusted(String, Sentence),
    OutOfDate(String),
    NoCertificate(String),
    NoRoots(Sentence),
    TurnedAway(String, Sentence),
    Refused(Refusal),
    Lost(String),
    Garbled(String),
    NoGameAtLink(String),
}

impl std::error::Error for LinkError {}

/// One line that names the cause and what to do.
impl fmt::Display for LinkError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let t = crate::catalogue();
        f.write_str(&match self {
            Self::BadAddress(text) => t.link_bad_address(text),
            Self::Unreachable(address, cause) => t.link_unreachable(address, cause),
            Self::NotWordrace(address) => t.link_not_wordrace(address),
            Self::NeedsTls(address) => t.link_needs_tls(address),
            Self::LacksTls(address) => t.link_lacks_tls(address),
            Self::Untrusted(address, cause) => t.link_untrusted(address, cause),
            Self::OutOfDate(address) => t.link_out_of_date(address),
            Self::NoCertificate(address) => t.link_no_certificate(address),
            Self::NoRoots(cause) => t.link_no_roots(cause),
            Self::TurnedAway(address, reason) => t.link_turned_away(address, reason),
            Self::Refused(refusal) => refusal.worded(t),
            Self::Lost(address) => t.link_lost(address),
            Self::Garbled(address) => t.link_garbled(address),
            Self::NoGameAtLink(address) => t.link_no_game(address),
        })
    }
}
