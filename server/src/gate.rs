//! The limits that span connections: in all, and for each address.

use crate::Limits;
use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use tokio::time::Instant;
use wordrace_protocol::Refusal;

const WRONG_CODE_WINDOW: Duration = Duration::from_secs(60);

pub(crate) struct Gate {
    limits: Limits,
    usage: Mutex<Usage>,
}

struct Usage {
    connections: u32,
    held: HashMap<(Resource, IpAddr), u32>,
    wrong_codes: HashMap<IpAddr, u32>,
    window_opened: Instant,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Resource {
    Connection,
    Room,
}

/// One connection or one room, counted until it is dropped.
pub(crate) struct Permit {
    gate: Arc<Gate>,
    resource: Resource,
    /// `None` for a trusted proxy's connection.
    network: Option<IpAddr>,
}

/// One household or school has a whole /64 to take addresses from.
fn network(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

impl Usage {
    fn take(&mut self, resource: Resource, network: Option<IpAddr>, limit: u32) -> bool {
        let Some(network) = network else { return true };
        let held = self.held.entry((resource, network)).or_default();
        let is_within = *held < limit;
        *held += u32::from(is_within);
        is_within
    }

    fn wrong_codes(&mut self) -> &mut HashMap<IpAddr, u32> {
        if self.window_opened.elapsed() >= WRONG_CODE_WINDOW {
            (self.wrong_codes, self.window_opened) = (HashMap::new(), Instant::now());
        }
        &mut self.wrong_codes
    }
}

impl Gate {
    pub(crate) fn new(limits: Limits) -> Self {
        let usage = Usage {
            connections: 0,
            held: HashMap::new(),
            wrong_codes: HashMap::new(),
            window_opened: Instant::now(),
        };
        Self { limits, usage: Mutex::new(usage) }
    }

    pub(crate) fn connections(&self) -> u32 {
        self.usage().connections
    }

    /// The error is a reason for the person refused.
    pub(crate) fn admit(self: &Arc<Self>, address: Option<IpAddr>) -> Result<Permit, &'static str> {
        let (mut usage, network) = (self.usage(), address.map(network));
        if usage.connections >= self.limits.max_connections {
            return Err("the server is full; try again later");
        }
        if !usage.take(Resource::Connection, network, self.limits.max_per_address) {
            return Err("too many connections come from your address; close some and try again");
        }
        usage.connections += 1;
        Ok(Permit { gate: self.clone(), resource: Resource::Connection, network })
    }

    fn usage(&self) -> MutexGuard<'_, Usage> {
        self.usage.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Permit {
    pub(crate) fn for_a_room(&self) -> Result<Self, Refusal> {
        if !self.gate.usage().take(
            Resource::Room,
            self.network,
            self.gate.limits.max_rooms_per_address,
        ) {
            return Err(Refusal::because(
                "Too many rooms were opened from your address. Join one, or try again in two minutes.",
            ));
        }
        Ok(Self { gate: self.gate.clone(), resource: Resource::Room, network: self.network })
    }

    pub(crate) fn may_try_a_code(&self) -> bool {
        let wrong =
            self.network.and_then(|network| self.gate.usage().wrong_codes().get(&network).copied());
        wrong.unwrap_or(0) < self.gate.limits.max_wrong_codes
    }

    pub(crate) fn note_wrong_code(&self) {
        if let Some(network) = self.network {
            *self.gate.usage().wrong_codes().entry(network).or_default() += 1;
        }
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut usage = self.gate.usage();
        usage.connections -= u32::from(self.resource == Resource::Connection);
        if let Some(key) = self.network.map(|network| (self.resource, network)) {
            match usage.held.get_mut(&key) {
                Some(held @ 2..) => *held -= 1,
                _ => drop(usage.held.remove(&key)),
            }
        }
    }
}
