//! Who may not come in or speak, and what may not be said.

mod filter;

pub(crate) use filter::Filter;

use crate::gate::network;
use std::net::IpAddr;
use wordrace_game::IdentityHash;
use wordrace_protocol::{Label, Name};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Ban,
    Mute,
}

impl Kind {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Ban => "ban",
            Self::Mute => "mute",
        }
    }
}

/// With neither an identity nor an address, it is for whoever goes by the name.
#[derive(Clone, Debug)]
pub(crate) struct Sanction {
    pub kind: Kind,
    /// The name or address that it was given for.
    pub subject: Label,
    pub identity: Option<IdentityHash>,
    pub address: Option<IpAddr>,
    /// In Unix time. `None` is for ever.
    pub until: Option<i64>,
}

/// What is known of somebody.
#[derive(Clone, Copy, Default)]
pub(crate) struct Suspect<'a> {
    pub name: Option<&'a Name>,
    pub identity: Option<IdentityHash>,
    pub address: Option<IpAddr>,
}

impl Sanction {
    pub(crate) fn applies(&self, kind: Kind, suspect: Suspect, now: i64) -> bool {
        let is_meant = match (self.identity, self.address) {
            (Some(identity), _) => suspect.identity == Some(identity),
            (_, Some(address)) => suspect.address.map(network) == Some(network(address)),
            _ => suspect.name.is_some_and(|name| is_same_name(name, &self.subject)),
        };
        self.kind == kind && is_meant && self.until.is_none_or(|until| now < until)
    }

    /// `2027-01-15 09:30`, in UTC. `None` if it is for good.
    pub(crate) fn end(&self) -> Option<Label> {
        Some(chrono::DateTime::from_timestamp(self.until?, 0)?.format("%F %R").to_string().into())
    }

    pub(crate) fn term(&self) -> String {
        self.end().map_or("for good".into(), |end| format!("until {end} UTC"))
    }
}

/// Unlike the check for look-alike names, this never takes one player for another.
pub(crate) fn is_same_name(a: &str, b: &str) -> bool {
    a.to_lowercase() == b.to_lowercase()
}
