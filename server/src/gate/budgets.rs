//! Every costly thing, and how much of it a seat, an address and the server may have.
//!
//! A connection is free, so nothing here belongs to one. An address may be a school of 500.
//! `docs/hosting.md` has the same in a table.

use crate::Limits;
use std::net::IpAddr;
use wordrace_game::IdentityHash;
use wordrace_game::Rate;
use wordrace_protocol::Shortage;
use wordrace_protocol::{Code, Millis};

const KIB: u64 = 1024;

/// What is taken, and later given back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Held {
    Connection,
    /// A browser opens six for the page's files.
    PageConnection,
    /// Apart from the rest, so that a full server can still be watched.
    MonitorConnection,
    Room,
    /// For one player: against bots, today's word, or homework.
    PrivateRoom,
    Bot,
    /// Of hosts' own lists.
    ListByte,
}

impl Held {
    pub(crate) fn for_an_address(self, limits: &Limits) -> u64 {
        let (connections, rooms) =
            (u64::from(limits.max_per_address), u64::from(limits.max_rooms_per_address));
        match self {
            Self::Connection => connections,
            Self::PageConnection => 4 * connections.max(10),
            Self::MonitorConnection => 16,
            Self::Room => rooms,
            Self::PrivateRoom => 10 * rooms,
            Self::Bot => 20 * rooms,
            Self::ListByte => (320 * KIB * rooms).max(8 * KIB * KIB),
        }
    }

    pub(super) fn for_the_server(self, limits: &Limits) -> u64 {
        let rooms = u64::from(limits.max_rooms);
        match self {
            Self::Connection | Self::PageConnection => limits.max_connections.into(),
            Self::MonitorConnection => 64,
            Self::Room => rooms,
            // Some places are always left for rooms that people share.
            Self::PrivateRoom => rooms - rooms / 5,
            Self::Bot => (2 * rooms).max(100),
            Self::ListByte => (52 * KIB * rooms).max(8 * KIB * KIB),
        }
    }

    /// What shares the server's budget with it.
    pub(super) fn pool(self) -> Self {
        match self {
            Self::PageConnection => Self::Connection,
            Self::PrivateRoom => Self::Room,
            other => other,
        }
    }
}

/// Why there is no more of something.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Excess {
    pub held: Held,
    pub of: Budget,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Budget {
    Address,
    /// The server's for this kind alone.
    Kind,
    /// The server's for all kinds that share a pool.
    Pool,
}

impl Excess {
    /// Whether it would help if `holder` gave up something of the kind `held`.
    pub(crate) fn is_eased_by(
        self,
        held: Held,
        holder: Option<IpAddr>,
        asker: Option<IpAddr>,
    ) -> bool {
        match self.of {
            Budget::Address => held == self.held && holder == asker,
            Budget::Kind => held == self.held,
            Budget::Pool => held.pool() == self.held.pool(),
        }
    }

    /// As the person refused is told of it.
    pub(crate) fn shortage(self) -> Shortage {
        let for_address = self.of == Budget::Address;
        match self.held {
            Held::Connection | Held::PageConnection | Held::MonitorConnection => {
                Shortage::Connections { for_address }
            }
            Held::Room | Held::PrivateRoom => Shortage::Rooms { for_address },
            Held::Bot => Shortage::Bots { for_address },
            Held::ListByte => Shortage::Lists { for_address },
        }
    }
}

/// What is used up, and comes back with time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Spent {
    Entry,
    Chat,
    /// Of the store, or of the directory.
    Query,
    ListReading,
    Report,
    /// Wrong ones, for one pupil's card.
    Pictures,
    /// To the store: a round, an attempt, a change at a desk or a move at the daily word.
    Write,
    /// One for each break that the server's rules have, however many rooms a player is in.
    RankedRound {
        pause: Millis,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Payer {
    Seat(IdentityHash),
    AddressInRoom(IpAddr, Code),
    Address(IpAddr),
}

impl Spent {
    /// In the log and the metrics.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Entry => "entries",
            Self::Chat => "chat",
            Self::Query => "queries",
            Self::ListReading => "lists",
            Self::Report => "reports",
            Self::Pictures => "wrong_codes",
            Self::Write | Self::RankedRound { .. } => "writes",
        }
    }

    /// `None` if that payer is not charged.
    pub(super) fn rate(self, payer: Payer, limits: &Limits) -> Option<Rate> {
        let (per_second, burst) = match (self, payer) {
            (Self::Entry, Payer::Seat(_)) => (2.0, 20.0),
            (Self::Entry, Payer::Address(_)) => (50.0, 2_000.0),
            (Self::Chat, Payer::Seat(_)) => (2.0, 6.0),
            (Self::Chat, Payer::AddressInRoom(..)) => (4.0, 30.0),
            (Self::Chat, Payer::Address(_)) => (40.0, 200.0),
            (Self::Query, Payer::Address(_)) => (200.0, 2_000.0),
            (Self::ListReading, Payer::Seat(_)) => (1.0, 10.0),
            (Self::ListReading, Payer::Address(_)) => (2.0, 40.0),
            (Self::Report, Payer::Seat(_)) => (1.0 / 60.0, 3.0),
            (Self::Report, Payer::Address(_)) => (1.0 / 60.0, 20.0),
            (Self::Write, Payer::Address(_)) => (200.0, 2_000.0),
            // No flag makes this faster: at this rate, guessing one card takes six weeks on average.
            (Self::Pictures, Payer::Seat(_)) => {
                return Some(Rate { per_second: 1.0 / 600.0, burst: 8.0 });
            }
            (Self::RankedRound { pause: pause @ 1.. }, Payer::Seat(_)) => {
                return Some(Rate { per_second: 1_000.0 / pause as f64, burst: 5.0 });
            }
            _ => return None,
        };
        let usual = Limits::default();
        let faster = f64::from(limits.message_rate) / f64::from(usual.message_rate);
        let more = f64::from(limits.max_per_address) / f64::from(usual.max_per_address);
        let scale =
            faster.max(1.0) * if matches!(payer, Payer::Seat(_)) { 1.0 } else { more.max(1.0) };
        Some(Rate { per_second: per_second * scale, burst: burst * scale })
    }
}
