//! The limits that an operator sets, and the fixed sizes and times. `gate/budgets.rs` derives the rest.

use std::time::Duration;
use wordrace_protocol::frame::MAX_REQUEST_BYTES;

/// Past a limit, the offender is refused or dropped and nobody else notices.
#[derive(Clone, Copy, Debug, clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// Connections in all
    #[arg(long, env = "WORDRACE_MAX_CONNECTIONS", value_name = "N", value_parser = at_least_one(), default_value_t = USUAL.max_connections)]
    pub max_connections: u32,
    /// Players' connections from one address (IPv6: from one /64)
    #[arg(long, env = "WORDRACE_MAX_PER_ADDRESS", value_name = "N", value_parser = at_least_one(), default_value_t = USUAL.max_per_address)]
    pub max_per_address: u32,
    /// Rooms in all
    #[arg(long, env = "WORDRACE_MAX_ROOMS", value_name = "N", value_parser = at_least_one(), default_value_t = USUAL.max_rooms)]
    pub max_rooms: u32,
    /// Rooms opened from one address; rooms for one player may be ten times as many
    #[arg(long, env = "WORDRACE_MAX_ROOMS_PER_ADDRESS", value_name = "N", value_parser = at_least_one(), default_value_t = USUAL.max_rooms_per_address)]
    pub max_rooms_per_address: u32,
    /// People in one room, spectators included
    #[arg(long, env = "WORDRACE_MAX_PLAYERS", value_name = "N", value_parser = at_least_one(), default_value_t = USUAL.max_players)]
    pub max_players: u32,
    /// Messages a second on one connection; three seconds' worth may come at once
    #[arg(long, env = "WORDRACE_MESSAGE_RATE", value_name = "N", value_parser = clap::value_parser!(u32).range(10..), default_value_t = USUAL.message_rate)]
    pub message_rate: u32,
    /// Wrong room codes from one address in a minute
    #[arg(long, env = "WORDRACE_MAX_WRONG_CODES", value_name = "N", value_parser = at_least_one(), default_value_t = USUAL.max_wrong_codes)]
    pub max_wrong_codes: u32,
    /// Stored result rows, and stored players; the oldest go first
    #[arg(long, env = "WORDRACE_MAX_STORED_ROWS", value_name = "N", value_parser = at_least_one(), default_value_t = USUAL.max_stored_rows)]
    pub max_stored_rows: u32,
    /// Classes that are stored at one time, and as many each of desks, homework and lessons without a class
    #[arg(long, env = "WORDRACE_MAX_HOMEWORK", value_name = "N", value_parser = at_least_one(), default_value_t = USUAL.max_homework)]
    pub max_homework: u32,

    /// A frame or a WebSocket message from a client.
    #[arg(skip = USUAL.frame_bytes)]
    pub(crate) frame_bytes: usize,
    #[arg(skip = USUAL.line_bytes)]
    pub(crate) line_bytes: usize,
    /// What may wait for a client that does not read.
    #[arg(skip = USUAL.outbox_bytes)]
    pub(crate) outbox_bytes: usize,
    /// For TLS, the magic, or an HTTP request.
    #[arg(skip = USUAL.handshake_time)]
    pub(crate) handshake_time: Duration,
    /// For giving a name, and again for entering a room. People think.
    #[arg(skip = USUAL.entry_time)]
    pub(crate) entry_time: Duration,
    /// The silence after which a ping goes out.
    #[arg(skip = USUAL.ping_after)]
    pub(crate) ping_after: Duration,
    /// The silence, or the blocked write, after which a peer counts as dead.
    #[arg(skip = USUAL.dead_after)]
    pub(crate) dead_after: Duration,
    /// For a dropped seat, and for an empty room.
    #[arg(skip = USUAL.hold_time)]
    pub(crate) hold_time: Duration,
    /// How long a summary waits for the store.
    #[arg(skip = USUAL.save_time)]
    pub(crate) save_time: Duration,
}

const USUAL: Limits = Limits {
    max_connections: 20_000,
    max_per_address: 1_000,
    max_rooms: 5_000,
    max_rooms_per_address: 100,
    max_players: 2_500,
    message_rate: 20,
    max_wrong_codes: 30,
    max_stored_rows: 1_000_000,
    max_homework: 2_000,
    frame_bytes: MAX_REQUEST_BYTES,
    line_bytes: 1024,
    outbox_bytes: 512 * 1024,
    handshake_time: Duration::from_secs(10),
    entry_time: Duration::from_secs(10 * 60),
    ping_after: Duration::from_secs(15),
    dead_after: Duration::from_secs(40),
    hold_time: Duration::from_secs(120),
    save_time: Duration::from_secs(5),
};

impl Default for Limits {
    fn default() -> Self {
        USUAL
    }
}

fn at_least_one() -> clap::builder::RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(1..)
}
