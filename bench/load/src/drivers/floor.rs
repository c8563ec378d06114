//! A length byte, then the payload; the floor echoes each guess to the room.

use super::{Driver, Event};
use crate::wire::Conn;
use anyhow::{Context, Result};
use std::net::SocketAddr;
use std::process::Command;

pub struct Floor;

fn split(input: &[u8]) -> Option<(usize, &[u8])> {
    let end = 1 + usize::from(*input.first()?);
    Some((end, input.get(1..end)?))
}

impl Driver for Floor {
    fn command(&mut self) -> Result<Command> {
        Ok(Command::new(std::env::current_exe()?.with_file_name("floor")))
    }

    fn join(&mut self, server: SocketAddr, room: usize, _player: usize) -> Result<Conn> {
        let mut conn = Conn::open(server)?;
        conn.send(&[&[4], &(room as u32).to_le_bytes()[..]].concat())?;
        conn.receive(split)?;
        Ok(conn)
    }

    fn guess(&mut self, player: usize, letter: char, out: &mut Vec<u8>) {
        out.push(5);
        out.extend((player as u32).to_le_bytes());
        out.push(letter as u8);
    }

    fn decode(&mut self, _player: usize, input: &[u8]) -> Result<Option<(usize, Event)>> {
        let Some((len, payload)) = split(input) else {
            return Ok(None);
        };
        let player = u32::from_le_bytes(*payload.first_chunk().context("short frame")?);
        Ok(Some((len, Event::Guess(player as usize))))
    }
}
