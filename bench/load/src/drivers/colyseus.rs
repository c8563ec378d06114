//! A seat reserved over HTTP, then binary WebSocket messages with MessagePack bodies.

use super::{Driver, Event, node};
use crate::wire::{Conn, after, number_after, ws};
use anyhow::{Context, Result, ensure};
use std::io::Read;
use std::net::SocketAddr;
use std::process::Command;

const JOIN_ROOM: u8 = 10;
/// ROOM_DATA (13) and the message type.
const GUESS: &[u8] = b"\x0d\xa5guess";

pub struct Colyseus;

impl Driver for Colyseus {
    fn command(&mut self) -> Result<Command> {
        Ok(node("peers/colyseus.mjs"))
    }

    fn join(&mut self, server: SocketAddr, room: usize, player: usize) -> Result<Conn> {
        let body = format!(r#"{{"room":"r{room}","name":"p{player}"}}"#);
        let request = format!(
            "POST /matchmake/joinOrCreate/word HTTP/1.1\r\nHost: {server}\r\n\
             Connection: close\r\nContent-Type: application/json\r\n\
             Content-Length: {}\r\n\r\n{body}",
            body.len()
        );
        let mut http = Conn::open(server)?;
        http.send(request.as_bytes())?;
        let mut seat = String::new();
        http.socket.read_to_string(&mut seat)?;
        let field = |name| {
            seat.split_once(&format!(r#""{name}":""#))
                .and_then(|(_, rest)| rest.split('"').next())
                .with_context(|| format!("no {name} in {seat}"))
        };
        let (process, room, session) = (field("processId")?, field("roomId")?, field("sessionId")?);

        let mut conn = ws::open(server, &format!("/{process}/{room}?sessionId={session}"))?;
        let reply = ws::receive(&mut conn)?;
        ensure!(reply.first() == Some(&JOIN_ROOM), "join refused");
        conn.send(&ws::frame(ws::BINARY, &[JOIN_ROOM]))?;
        Ok(conn)
    }

    fn guess(&mut self, _player: usize, letter: char, out: &mut Vec<u8>) {
        let message = [GUESS, &[0xa1, letter as u8]].concat();
        out.extend(ws::frame(ws::BINARY, &message));
    }

    fn decode(&mut self, _player: usize, input: &[u8]) -> Result<Option<(usize, Event)>> {
        ws::decode(input, |message| {
            let Some(body) = message.strip_prefix(GUESS) else {
                return Ok(Event::Other);
            };
            let name = after(body, b"\xa6player").context("guess without a player")?;
            Ok(Event::Guess(number_after(name, b"p")?))
        })
    }
}
