//! Who may not come in or speak.

use crate::{config::Current, gate::network};
use wordrace_store::calendar::unix_time;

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
    fn is_under(self, sanction: &Sanction, now: i64) -> bool {
        let is_meant = match (sanction.identity, sanction.address) {
            (Some(identity), _) => self.identity == Some(identity),
            (_, Some(address)) => self.address.map(network) == Some(network(address)),
            _ => self.name.is_some_and(|name| is_same_name(name, &sanction.subject)),
        };
        is_meant && sanction.until.is_none_or(|until| now < until)
    }
}

impl Current<Vec<Sanction>> {
    pub(crate) fn against(&self, kind: Kind, suspect: Suspect) -> Option<Sanction> {
        let now = unix_time();
        self.get()
            .iter()
            .find(|sanction| sanction.kind == kind && suspect.is_under(sanction, now))
            .cloned()
    }
}
