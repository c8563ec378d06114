//! One driver per target. To add a target, write its file and list it here.

mod bun;
mod colyseus;
mod floor;
mod page;
mod socketio;
pub mod ssh;
mod tls;
pub mod wordrace;

use crate::wire::Conn;
use anyhow::Result;
use std::net::SocketAddr;
use std::process::Command;

/// A name, and how to make a fresh driver for each trial.
pub type Target = (&'static str, fn() -> Box<dyn Driver>);

pub const TARGETS: &[Target] = &[
    ("floor", || Box::new(floor::Floor)),
    ("colyseus", || Box::new(colyseus::Colyseus)),
    ("socketio", || Box::new(socketio::SocketIo)),
    ("bun", || Box::new(bun::Bun)),
    ("wordrace", || Box::<wordrace::Wordrace>::default()),
    ("page", || Box::<page::Page>::default()),
    ("tls", || Box::<tls::Tls>::default()),
    ("ssh", || Box::<ssh::Ssh>::default()),
];

pub enum Event {
    /// The broadcast of a guess by this player.
    Guess(usize),
    /// The receiver's oldest unanswered guess was counted.
    Accepted,
    /// It named a round that was over, and nobody gets a broadcast of it.
    Refused,
    /// A heartbeat, to be answered with these bytes.
    Reply(Vec<u8>),
    Other,
}

pub trait Driver {
    /// The server. It must bind a free port and print `127.0.0.1:PORT` in a line on stdout.
    fn command(&mut self) -> Result<Command>;

    /// How that line starts, if the server prints several.
    fn address_line(&self) -> &'static str {
        ""
    }

    /// A larger scenario is run with fewer rooms.
    fn most_players(&self) -> usize {
        usize::MAX
    }

    /// Connects a player and blocks until it is in the room. Players join in order.
    fn join(&mut self, server: SocketAddr, room: usize, player: usize) -> Result<Conn>;

    /// Appends one guess to `out`.
    fn guess(&mut self, player: usize, letter: char, out: &mut Vec<u8>);

    /// The length and meaning of `player`'s first message in `input`, or `None` if it is incomplete.
    fn decode(&mut self, player: usize, input: &[u8]) -> Result<Option<(usize, Event)>>;
}

fn node(script: &str) -> Command {
    let mut command = Command::new("node");
    command.arg(script).env("NODE_ENV", "production");
    command
}
