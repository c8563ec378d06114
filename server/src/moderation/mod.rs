//! Who may not come in or speak, and what may not be said.

mod filter;

pub(crate) use filter::Filter;

use crate::gate::network;
use std::net::IpAddr;
use wordrace_game::IdentityHash;
use wordrace_protocol::Name;
pub(crate) use wordrace_store::moderation::{Kind, Sanction, is_same_name};

/// What is known of somebody.
#[derive(Clone, Copy, Default)]
pub(crate) struct Suspect<'a> {
    pub name: Option<&'a Name>,
    pub identity: Option<IdentityHash>,
    pub address: Option<IpAddr>,
}

impl Suspect<'_> {
    pub(crate) fn is_under(self, sanction: &Sanction, now: i64) -> bool {
        let is_meant = match (sanction.identity, sanction.address) {
            (Some(identity), _) => self.identity == Some(identity),
            (_, Some(address)) => self.address.map(network) == Some(network(address)),
            _ => self.name.is_some_and(|name| is_same_name(name, &sanction.subject)),
        };
        is_meant && sanction.until.is_none_or(|until| now < until)
    }
}
