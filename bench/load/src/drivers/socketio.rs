//! Engine.IO 4 over WebSocket: 2 is ping, 3 pong, 40 connect, 42 event.

use super::{Driver, Event, node};
use crate::wire::{Conn, number_after, ws};
use anyhow::{Result, ensure};
use std::net::SocketAddr;
use std::process::Command;

pub struct SocketIo;

impl Driver for SocketIo {
    fn command(&mut self) -> Result<Command> {
        Ok(node("peers/socketio.mjs"))
    }

    fn join(&mut self, server: SocketAddr, room: usize, player: usize) -> Result<Conn> {
        let mut conn = ws::open(server, "/socket.io/?EIO=4&transport=websocket")?;
        ws::receive(&mut conn)?; // The Engine.IO greeting.
        let connect = format!(r#"40{{"room":"r{room}","name":"p{player}"}}"#);
        conn.send(&ws::frame(ws::TEXT, connect.as_bytes()))?;
        ensure!(ws::receive(&mut conn)?.starts_with(b"40"), "join refused");
        Ok(conn)
    }

    fn guess(&mut self, _player: usize, letter: char, out: &mut Vec<u8>) {
        let message = format!(r#"42["guess","{letter}"]"#);
        out.extend(ws::frame(ws::TEXT, message.as_bytes()));
    }

    fn decode(&mut self, _player: usize, input: &[u8]) -> Result<Option<(usize, Event)>> {
        ws::decode(input, |message| {
            Ok(if message.starts_with(br#"42["guess""#) {
                Event::Guess(number_after(message, br#""player":"p"#)?)
            } else if message == b"2" {
                Event::Reply(ws::frame(ws::TEXT, b"3"))
            } else {
                Event::Other
            })
        })
    }
}
