//! Letting a connection in. Until it takes a seat, it gives way to a newcomer who would be refused.

use super::{Budget, Excess, Gate, Held, Permit, network};
use std::collections::{BTreeMap, HashMap};
use std::{net::IpAddr, sync::Arc};
use tokio_util::sync::CancellationToken;
use wordrace_protocol::Millis;

/// So long a connection may take to find a seat, unless its address crowds the server.
const GRACE: Millis = 30_000;

/// Who is at the other end of a connection.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Peer {
    /// `None` for a proxy that stands for many.
    pub address: Option<IpAddr>,
    /// Whether the connection crosses the internet in clear.
    pub is_exposed: bool,
}

/// A connection's place on the server.
pub(crate) struct Admission {
    pub permit: Permit,
    pub is_exposed: bool,
    /// Until it has a seat.
    unseated: Option<(Ticket, CancellationToken)>,
}

/// The time, and a number that tells those of one time apart.
type Ticket = (Millis, u64);

/// The connections that have no seat, by kind and address, oldest first.
#[derive(Default)]
pub(super) struct Unseated {
    by_address: HashMap<(Held, Option<IpAddr>), BTreeMap<Ticket, CancellationToken>>,
    arrivals: u64,
}

impl Unseated {
    fn add(&mut self, permit: &Permit, now: Millis) -> (Ticket, CancellationToken) {
        self.arrivals += 1;
        let (arrival, token) = ((now, self.arrivals), CancellationToken::new());
        let key = (permit.held, permit.address.map(network));
        self.by_address.entry(key).or_default().insert(arrival, token.clone());
        (arrival, token)
    }

    fn remove(
        &mut self,
        key: (Held, Option<IpAddr>),
        arrival: Ticket,
    ) -> Option<CancellationToken> {
        let connections = self.by_address.get_mut(&key)?;
        let token = connections.remove(&arrival);
        if connections.is_empty() {
            self.by_address.remove(&key);
        }
        token
    }

    /// Ends the oldest of the address that has most.
    fn make_way(&mut self, excess: Excess, asker: Option<IpAddr>, now: Millis) -> Option<()> {
        let own_key = (excess.held, asker);
        let own = self.by_address.get_key_value(&own_key);
        let own_count = own.map_or(0, |(_, connections)| connections.len());
        let spare = |(&key, connections): (&(Held, Option<IpAddr>), &BTreeMap<Ticket, _>)| {
            let &oldest = connections.keys().next()?;
            let may_go = connections.len() >= own_count + 2 || now >= oldest.0 + GRACE;
            (may_go && excess.is_eased_by(key.0, key.1, asker)).then_some((
                connections.len(),
                key,
                oldest,
            ))
        };
        let (_, key, oldest) = match excess.of {
            Budget::Address => own.and_then(spare),
            _ => self.by_address.iter().filter_map(spare).max_by_key(|(count, ..)| *count),
        }?;
        self.remove(key, oldest).map(|token| token.cancel())
    }
}

impl Admission {
    pub(crate) fn new(gate: &Arc<Gate>, kind: Held, peer: Peer) -> Result<Self, Excess> {
        let permit = gate.admit(kind, peer.address).or_else(|excess| {
            let mut usage = gate.usage();
            let now = usage.now;
            usage.unseated.make_way(excess, peer.address.map(network), now).ok_or(excess)?;
            drop(usage);
            Ok(gate.grant(kind, peer.address))
        })?;
        let mut usage = gate.usage();
        let now = usage.now;
        let unseated = Some(usage.unseated.add(&permit, now));
        Ok(Self { permit, is_exposed: peer.is_exposed, unseated })
    }

    pub(crate) fn peer(&self) -> Peer {
        Peer { address: self.permit.address, is_exposed: self.is_exposed }
    }

    /// It is cancelled if the connection must end to make way. Whoever serves the connection sees to that.
    pub(crate) fn displacement(&self) -> CancellationToken {
        self.unseated.as_ref().map(|(_, token)| token.clone()).unwrap_or_default()
    }

    /// From now on it gives way to nobody.
    pub(crate) fn keep_place(&mut self) {
        if let Some((arrival, _)) = self.unseated.take() {
            let key = (self.permit.held, self.permit.address.map(network));
            self.permit.gate.usage().unseated.remove(key, arrival);
        }
    }
}

impl Drop for Admission {
    fn drop(&mut self) {
        self.keep_place();
    }
}
