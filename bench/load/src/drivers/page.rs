//! wordrace's door for browsers, spoken to as the page does: JSON over a WebSocket.

use super::wordrace::{data_folder, entry, server_without_waits};
use super::{Driver, Event};
use crate::wire::{Conn, after, number_after, ws};
use anyhow::{Context, Result, bail};
use serde_json::Value;
use std::net::SocketAddr;
use std::process::Command;
use tempfile::TempDir;

#[derive(Default)]
pub struct Page {
    data: Option<TempDir>,
    /// The round that each player last heard of.
    rounds: Vec<u64>,
}

impl Driver for Page {
    fn command(&mut self) -> Result<Command> {
        let mut command = server_without_waits(self.data.insert(data_folder()?))?;
        command.args(["--web", "127.0.0.1:0"]);
        Ok(command)
    }

    fn address_line(&self) -> &'static str {
        "web on"
    }

    fn join(&mut self, server: SocketAddr, room: usize, player: usize) -> Result<Conn> {
        let mut conn = ws::open(server, "/ws")?;
        conn.send(&ws::frame(ws::TEXT, &serde_json::to_vec(&entry(player, room))?))?;
        let answer: Value = serde_json::from_slice(&ws::receive(&mut conn)?)?;
        let welcome = answer.get("Welcome").with_context(|| format!("join refused: {answer}"))?;
        self.rounds.push(welcome[0]["view"]["round"]["id"].as_u64().unwrap_or(0));
        Ok(conn)
    }

    fn guess(&mut self, player: usize, letter: char, out: &mut Vec<u8>) {
        let round = self.rounds[player];
        let guess = format!(r#"{{"Guess":{{"round":{round},"letter":"{letter}"}}}}"#);
        out.extend(ws::frame(ws::TEXT, guess.as_bytes()));
    }

    /// As for the peers, only what the ledger needs is picked out of the JSON.
    fn decode(&mut self, player: usize, input: &[u8]) -> Result<Option<(usize, Event)>> {
        ws::decode(input, |message| {
            let name = message.split(|&byte| byte == b'"').nth(1).context("no name")?;
            let has = |text: &str| after(message, text.as_bytes()).is_some();
            Ok(match name {
                b"Played" => Event::Guess(number_after(message, br#","p"#)?),
                b"Done" => Event::Accepted,
                b"Refused" if has("OldRound") => Event::Refused,
                b"Ping" => Event::Reply(ws::frame(ws::TEXT, br#""Pong""#)),
                b"RoundStarted" => {
                    self.rounds[player] = number_after(message, br#""id":"#)? as u64;
                    Event::Other
                }
                b"Summary" if !has(r#""saved":"Yes""#) => bail!("a round was not saved"),
                b"Refused" | b"Closed" => bail!("{}", String::from_utf8_lossy(message)),
                _ => Event::Other,
            })
        })
    }
}
