//! Keeps count of what each seat, each address and the whole server have of their budgets.

mod budgets;

pub(crate) use budgets::{Held, Spent};

use crate::Limits;
use crate::bucket::Bucket;
use crate::game::{IdentityHash, Source};
use budgets::Payer;
use sha2::{Digest, Sha256};
use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use tokio::time::Instant;
use wordrace_protocol::{Code, Millis};

/// Wrong codes are counted for this long, and full buckets are forgotten this often.
const WINDOW: Millis = 60_000;

pub(crate) struct Gate {
    opened: Instant,
    usage: Mutex<Usage>,
}

#[derive(Default)]
struct Usage {
    limits: Limits,
    by_address: HashMap<(Held, IpAddr), u64>,
    in_all: HashMap<Held, u64>,
    buckets: HashMap<(Spent, Payer), Bucket>,
    wrong_codes: HashMap<IpAddr, u32>,
    now: Millis,
    window_opened: Millis,
}

/// An amount of something, counted until it is dropped.
pub(crate) struct Permit {
    gate: Arc<Gate>,
    pub held: Held,
    amount: u64,
    /// `None` for what is charged to no address, such as a trusted proxy's connection.
    pub address: Option<IpAddr>,
}

/// Who does something that costs. What is `None` is not charged.
#[derive(Clone, Copy, Default)]
pub(crate) struct Spender {
    pub seat: Option<IdentityHash>,
    pub address: Option<IpAddr>,
    pub room: Option<Code>,
}

/// One household or school has a whole /64 to take addresses from.
pub(crate) fn network(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

impl Gate {
    pub(crate) fn new(limits: Limits) -> Self {
        Self { opened: Instant::now(), usage: Mutex::new(Usage { limits, ..Usage::default() }) }
    }

    /// As they stand since the last reload.
    pub(crate) fn limits(&self) -> Limits {
        self.usage().limits
    }

    /// What is held beyond the new limits is kept.
    pub(crate) fn set_limits(&self, limits: Limits) {
        self.usage().limits = limits;
    }

    pub(crate) fn in_all(&self, held: Held) -> u64 {
        self.usage().in_all.get(&held).copied().unwrap_or(0)
    }

    /// One of something. The error is a reason for the person refused.
    pub(crate) fn admit(
        self: &Arc<Self>,
        held: Held,
        address: Option<IpAddr>,
    ) -> Result<Permit, &'static str> {
        let mut permit = self.empty_permit(held, address);
        permit.resize(1).map(|()| permit)
    }

    /// One of something, charged to no address, whatever the limit.
    pub(crate) fn grant(self: &Arc<Self>, held: Held) -> Permit {
        *self.usage().in_all.entry(held.pool()).or_default() += 1;
        Permit { gate: self.clone(), held, amount: 1, address: None }
    }

    pub(crate) fn empty_permit(self: &Arc<Self>, held: Held, address: Option<IpAddr>) -> Permit {
        Permit { gate: self.clone(), held, amount: 0, address }
    }

    /// Charges all of them or none. The error is how long until it would be allowed.
    pub(crate) fn spend(&self, spent: Spent, amount: f64, spender: Spender) -> Result<(), Millis> {
        let (mut usage, network) = (self.usage(), spender.address.map(network));
        let in_room =
            network.zip(spender.room).map(|(network, room)| Payer::AddressInRoom(network, room));
        let mut charged = Vec::new();
        for payer in [spender.seat.map(Payer::Seat), in_room, network.map(Payer::Address)]
            .into_iter()
            .flatten()
        {
            if let Some(rate) = spent.rate(payer, &usage.limits) {
                let bucket = usage.buckets.get(&(spent, payer)).copied().unwrap_or_default();
                charged.push(((spent, payer), bucket.less(amount, rate, usage.now)?));
            }
        }
        usage.buckets.extend(charged);
        Ok(())
    }

    fn usage(&self) -> MutexGuard<'_, Usage> {
        let mut usage = self.usage.lock().unwrap_or_else(PoisonError::into_inner);
        let now = self.opened.elapsed().as_millis() as Millis;
        usage.now = now;
        if now >= usage.window_opened + WINDOW {
            (usage.wrong_codes, usage.window_opened) = (HashMap::new(), now);
            usage.buckets.retain(|_, bucket| !bucket.is_full(now));
        }
        usage
    }
}

impl Permit {
    /// Less is always allowed.
    pub(crate) fn resize(&mut self, amount: u64) -> Result<(), &'static str> {
        if amount == self.amount {
            return Ok(());
        }
        let (mut usage, held) = (self.gate.usage(), self.held);
        let key = self.address.map(|address| (held, network(address)));
        let with_this =
            |before: Option<&u64>| before.unwrap_or(&0).saturating_sub(self.amount) + amount;
        let (of_address, in_all) = (
            key.map(|key| with_this(usage.by_address.get(&key))),
            with_this(usage.in_all.get(&held.pool())),
        );
        let [for_address, for_server] = held.refusals();
        if amount > self.amount && in_all > held.for_the_server(&usage.limits) {
            return Err(for_server);
        }
        if amount > self.amount && of_address > Some(held.for_an_address(&usage.limits)) {
            return Err(for_address);
        }
        match key.zip(of_address) {
            Some((key, 0)) => drop(usage.by_address.remove(&key)),
            entry => usage.by_address.extend(entry),
        }
        usage.in_all.insert(held.pool(), in_all);
        self.amount = amount;
        Ok(())
    }

    pub(crate) fn source(&self) -> Source {
        let hash = Sha256::digest(format!("{:?}", self.address.map(network)));
        Source(1 + u16::from_be_bytes([hash[0], hash[1]]) % Source::COUNT)
    }

    pub(crate) fn may_try_a_code(&self) -> bool {
        let usage = self.gate.usage();
        let wrong = self.address.and_then(|address| usage.wrong_codes.get(&network(address)));
        wrong.copied().unwrap_or(0) < usage.limits.max_wrong_codes
    }

    pub(crate) fn note_wrong_code(&self) {
        if let Some(address) = self.address {
            *self.gate.usage().wrong_codes.entry(network(address)).or_default() += 1;
        }
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let _ = self.resize(0);
    }
}
