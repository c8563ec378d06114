//! wordrace's plain dialogue over ssh. The full screen draws several guesses in one frame, so its
//! deliveries could not be checked.

use super::wordrace::{data_folder, server_without_waits};
use super::{Driver, Event};
use crate::tunnel;
use crate::wire::{Conn, after, number_after};
use anyhow::{Result, bail};
use russh::client::{Config, Handler};
use russh::keys::PublicKeyOrCertificate;
use std::net::SocketAddr;
use std::{process::Command, sync::Arc};
use tempfile::TempDir;

pub const FLAGS: [&str; 2] = ["--ssh", "127.0.0.1:0"];
pub const ADDRESS_LINE: &str = "ssh on";

#[derive(Default)]
pub struct Ssh {
    data: Option<TempDir>,
}

/// The server is the generator's own child, so any host key will do.
struct Trusting;

impl Handler for Trusting {
    type Error = russh::Error;

    async fn check_server_key(&mut self, _: &PublicKeyOrCertificate) -> Result<bool, Self::Error> {
        Ok(true)
    }
}

/// Goes into a room as a guest. With a terminal's columns and rows, it gets the full screen.
pub fn connect(
    server: SocketAddr,
    room: usize,
    player: usize,
    terminal: Option<(u32, u32)>,
) -> Result<Conn> {
    tunnel::open(async move {
        let mut config = Config::default();
        config.nodelay = true;
        let mut session = russh::client::connect(Arc::new(config), server, Trusting).await?;
        session.authenticate_keyboard_interactive_start(format!("p{player}"), None).await?;
        let channel = session.channel_open_session().await?;
        if let Some((columns, rows)) = terminal {
            channel.request_pty(false, "xterm-256color", columns, rows, 0, 0, &[]).await?;
        }
        channel.exec(false, format!("room{room}")).await?;
        Ok(channel.into_stream())
    })
}

fn split(input: &[u8]) -> Option<(usize, &[u8])> {
    let end = input.iter().position(|&byte| byte == b'\n')?;
    Some((end + 1, &input[..end]))
}

impl Driver for Ssh {
    fn command(&mut self) -> Result<Command> {
        let mut command = server_without_waits(self.data.insert(data_folder()?))?;
        command.args(FLAGS);
        Ok(command)
    }

    fn address_line(&self) -> &'static str {
        ADDRESS_LINE
    }

    fn most_players(&self) -> usize {
        tunnel::MOST_PLAYERS
    }

    fn join(&mut self, server: SocketAddr, room: usize, player: usize) -> Result<Conn> {
        let mut conn = connect(server, room, player, None)?;
        while !conn.receive(split)?.starts_with(b"/resume ") {}
        Ok(conn)
    }

    fn guess(&mut self, _player: usize, letter: char, out: &mut Vec<u8>) {
        out.extend([letter as u8, b'\n']);
    }

    /// The dialogue itself tries a guess again that came too late for its round.
    fn decode(&mut self, player: usize, input: &[u8]) -> Result<Option<(usize, Event)>> {
        let Some((len, line)) = split(input) else { return Ok(None) };
        let has = |text: &str| after(line, text.as_bytes()).is_some();
        let event = if line.starts_with(b"* p") && has(" '") {
            Event::Guess(number_after(line, b"* p")?)
        } else if has("The letter '") {
            Event::Guess(player)
        } else if has("were not saved") {
            bail!("a round was not saved")
        } else {
            Event::Other
        };
        Ok(Some((len, event)))
    }
}
