//! Keeps count of what each seat, each address and the whole server have of their budgets.

mod admission;
mod budgets;
mod codes;

pub(crate) use admission::{Admission, Peer};
pub(crate) use budgets::{Budget, Excess, Held, Spent};
pub(crate) use codes::{Codes, Lookup};

use crate::Limits;
use budgets::Payer;
use sha2::{Digest, Sha256};
use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use tokio::time::Instant;
use wordrace_game::Bucket;
use wordrace_game::{IdentityHash, Source};
use wordrace_protocol::{Code, Millis};

/// Full buckets are forgotten this often.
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
    unseated: admission::Unseated,
    tries: HashMap<Option<IpAddr>, codes::Attempts>,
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

pub(crate) fn source_of(address: Option<IpAddr>) -> Source {
    let hash = Sha256::digest(format!("{:?}", address.map(network)));
    Source(1 + u16::from_be_bytes([hash[0], hash[1]]) % Source::COUNT)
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

    /// With all that shares its pool.
    pub(crate) fn in_all(&self, held: Held) -> u64 {
        self.usage().in_pool(held)
    }

    /// One of something.
    pub(crate) fn admit(
        self: &Arc<Self>,
        held: Held,
        address: Option<IpAddr>,
    ) -> Result<Permit, Excess> {
        let mut permit = self.empty_permit(held, address);
        permit.resize(1).map(|()| permit)
    }

    /// One of something, whatever the limits.
    pub(crate) fn grant(self: &Arc<Self>, held: Held, address: Option<IpAddr>) -> Permit {
        let mut permit = self.empty_permit(held, address);
        permit.resize_anyway(1);
        permit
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

    /// Undoes the spending of one by a seat.
    pub(crate) fn give_back(&self, spent: Spent, seat: IdentityHash) {
        let (mut usage, payer) = (self.usage(), Payer::Seat(seat));
        if let Some((rate, bucket)) =
            spent.rate(payer, &usage.limits).zip(usage.buckets.get_mut(&(spent, payer)))
        {
            bucket.give_back(rate);
        }
    }

    fn usage(&self) -> MutexGuard<'_, Usage> {
        let mut usage = self.usage.lock().unwrap_or_else(PoisonError::into_inner);
        let now = self.opened.elapsed().as_millis() as Millis;
        usage.now = now;
        if now >= usage.window_opened + WINDOW {
            usage.window_opened = now;
            usage.tries.retain(|_, tries| tries.tidy(now));
            usage.buckets.retain(|_, bucket| !bucket.is_full(now));
        }
        usage
    }
}

impl Usage {
    fn in_pool(&self, held: Held) -> u64 {
        let sharing = self.in_all.iter().filter(|(other, _)| other.pool() == held.pool());
        sharing.map(|(_, amount)| amount).sum()
    }

    fn check(&self, permit: &Permit, more: u64) -> Result<(), Excess> {
        let held = permit.held;
        let of_address = permit.key().map(|key| self.by_address.get(&key).copied().unwrap_or(0));
        let budgets = [
            (Budget::Address, of_address, held.for_an_address(&self.limits)),
            (
                Budget::Kind,
                Some(self.in_all.get(&held).copied().unwrap_or(0)),
                held.for_the_server(&self.limits),
            ),
            (Budget::Pool, Some(self.in_pool(held)), held.pool().for_the_server(&self.limits)),
        ];
        let is_exceeded = |(_, used, most): &(Budget, Option<u64>, u64)| {
            used.is_some_and(|used| used + more > *most)
        };
        budgets.into_iter().find(is_exceeded).map_or(Ok(()), |(of, ..)| Err(Excess { held, of }))
    }

    fn record(&mut self, permit: &Permit, amount: u64) {
        let change = |total: &mut u64| *total = total.saturating_sub(permit.amount) + amount;
        change(self.in_all.entry(permit.held).or_default());
        if let Some(key) = permit.key() {
            let total = self.by_address.entry(key).or_default();
            change(total);
            if *total == 0 {
                self.by_address.remove(&key);
            }
        }
    }
}

impl Permit {
    /// Less is always allowed.
    pub(crate) fn resize(&mut self, amount: u64) -> Result<(), Excess> {
        if amount != self.amount {
            let mut usage = self.gate.usage();
            if amount > self.amount {
                usage.check(self, amount - self.amount)?;
            }
            usage.record(self, amount);
            self.amount = amount;
        }
        Ok(())
    }

    /// For what had its place before, or takes that of something which is about to end.
    pub(crate) fn resize_anyway(&mut self, amount: u64) {
        self.gate.usage().record(self, amount);
        self.amount = amount;
    }

    pub(crate) fn amount(&self) -> u64 {
        self.amount
    }

    fn key(&self) -> Option<(Held, IpAddr)> {
        self.address.map(|address| (self.held, network(address)))
    }

    pub(crate) fn source(&self) -> Source {
        source_of(self.address)
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let _ = self.resize(0);
    }
}
