//! The practical limit: one thread, epoll, no game.
//!
//! A frame is a length byte and a payload. A client's first frame names its room and is
//! acknowledged with an empty frame. Each later one is padded to 40 bytes and sent to the room.

use mio::net::{TcpListener, TcpStream};
use mio::{Events, Interest, Poll, Token};
use std::collections::HashMap;
use std::io::{self, ErrorKind::WouldBlock, Read, Write};

const LISTENER: Token = Token(usize::MAX);
const FRAME: usize = 40;

struct Client {
    socket: TcpStream,
    room: Option<usize>,
    /// The start of a frame whose end has not arrived.
    partial: Vec<u8>,
    output: Vec<u8>,
}

#[derive(Default)]
struct Floor {
    /// Indexed by token. Slots are not reused: the process lives for one trial.
    clients: Vec<Option<Client>>,
    rooms: Vec<Vec<usize>>,
    room_by_name: HashMap<Vec<u8>, usize>,
    /// Clients with output to write at the end of this epoll batch.
    dirty: Vec<usize>,
}

impl Floor {
    fn read(&mut self, id: usize, buf: &mut [u8]) {
        while let Some(client) = &mut self.clients[id] {
            let kept = client.partial.len();
            buf[..kept].copy_from_slice(&client.partial);
            let end = match client.socket.read(&mut buf[kept..]) {
                Ok(n) if n > 0 => kept + n,
                Err(e) if e.kind() == WouldBlock => return,
                _ => return self.clients[id] = None,
            };
            let mut rest = &buf[..end];
            while let Some((&len, tail)) = rest.split_first()
                && let Some((payload, tail)) = tail.split_at_checked(len.into())
            {
                self.handle(id, payload);
                rest = tail;
            }
            if let Some(client) = &mut self.clients[id] {
                rest.clone_into(&mut client.partial);
            }
            if end < buf.len() {
                return; // A short read has emptied the socket.
            }
        }
    }

    fn handle(&mut self, id: usize, payload: &[u8]) {
        let Some(client) = &mut self.clients[id] else {
            return;
        };
        let Some(room) = client.room else {
            let room = *self.room_by_name.entry(payload.into()).or_insert_with(|| {
                self.rooms.push(Vec::new());
                self.rooms.len() - 1
            });
            self.rooms[room].push(id);
            client.room = Some(room);
            client.output.push(0);
            return self.dirty.push(id);
        };
        let mut frame = [0; FRAME];
        frame[0] = FRAME as u8 - 1;
        let len = payload.len().min(FRAME - 1);
        frame[1..=len].copy_from_slice(&payload[..len]);
        for &member in &self.rooms[room] {
            if let Some(client) = &mut self.clients[member] {
                if client.output.is_empty() {
                    self.dirty.push(member);
                }
                client.output.extend_from_slice(&frame);
            }
        }
    }

    /// One write per client, however many frames the batch queued for it.
    fn flush(&mut self) {
        for id in self.dirty.drain(..) {
            while let Some(client) = &mut self.clients[id]
                && !client.output.is_empty()
            {
                match client.socket.write(&client.output) {
                    Ok(n) => drop(client.output.drain(..n)),
                    Err(e) if e.kind() == WouldBlock => break,
                    Err(_) => self.clients[id] = None,
                }
            }
        }
    }
}

fn main() -> io::Result<()> {
    let mut poll = Poll::new()?;
    let mut listener = TcpListener::bind(([127, 0, 0, 1], 0).into())?;
    poll.registry().register(&mut listener, LISTENER, Interest::READABLE)?;
    println!("listening on {}", listener.local_addr()?);

    let mut floor = Floor::default();
    let mut events = Events::with_capacity(4096);
    let mut buf = [0; 4096];
    loop {
        match poll.poll(&mut events, None) {
            Err(e) if e.kind() == io::ErrorKind::Interrupted => continue,
            result => result?,
        }
        for event in &events {
            if event.token() == LISTENER {
                while let Ok((mut socket, _)) = listener.accept() {
                    socket.set_nodelay(true)?;
                    let token = Token(floor.clients.len());
                    let interest = Interest::READABLE | Interest::WRITABLE;
                    poll.registry().register(&mut socket, token, interest)?;
                    floor.clients.push(Some(Client {
                        socket,
                        room: None,
                        partial: Vec::new(),
                        output: Vec::new(),
                    }));
                }
                continue;
            }
            let Token(id) = event.token();
            if event.is_writable() {
                floor.dirty.push(id);
            }
            if event.is_readable() {
                floor.read(id, &mut buf);
            }
        }
        floor.flush();
    }
}
