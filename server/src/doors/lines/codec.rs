//! Lines from netcat or telnet, whatever else comes with them.

use std::io;
use tokio_util::bytes::{Buf, BytesMut};
use tokio_util::codec::Decoder;

// Telnet's commands (RFC 854 and 1184). Each follows IAC.
const IAC: u8 = 255;
const END_OF_FILE: u8 = 236;
const SUBNEGOTIATION_END: u8 = 240;
const INTERRUPT: u8 = 244;
const SUBNEGOTIATION: u8 = 250;
const WILL: u8 = 251;
const WONT: u8 = 252;
const DO: u8 = 253;
const DONT: u8 = 254;

/// After this many bytes without a line, the caller gets a turn, so that it can slow the sender.
const NOISE_BYTES: usize = 16 * 1024;

#[derive(Debug, PartialEq)]
pub(crate) enum Typed {
    Line(String),
    /// With the start of the line.
    TooLong(String),
    NotText,
    /// Ctrl-C or Ctrl-D.
    Interrupt {
        by_telnet: bool,
    },
    /// What to send to a telnet that asks for an option. It may show nothing until then.
    Refusal([u8; 3]),
    Noise,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Text,
    AfterReturn,
    Command,
    /// With the command before it.
    Option(u8),
    Subnegotiation,
    SubnegotiationCommand,
}

pub(crate) struct TypedLines {
    max_bytes: usize,
    line: Vec<u8>,
    overflowed: bool,
    state: State,
    unreported: usize,
}

impl TypedLines {
    pub(crate) fn new(max_bytes: usize) -> Self {
        Self { max_bytes, line: Vec::new(), overflowed: false, state: State::Text, unreported: 0 }
    }

    fn take(&mut self, byte: u8) -> Option<Typed> {
        match (std::mem::replace(&mut self.state, State::Text), byte) {
            (State::Option(DO), _) => return Some(Typed::Refusal([IAC, WONT, byte])),
            (State::Option(WILL), _) => return Some(Typed::Refusal([IAC, DONT, byte])),
            (State::AfterReturn, b'\n' | 0)
            | (State::Option(_), _)
            | (State::SubnegotiationCommand, SUBNEGOTIATION_END) => {}
            (State::Subnegotiation, IAC) => self.state = State::SubnegotiationCommand,
            (State::Subnegotiation | State::SubnegotiationCommand, _)
            | (State::Command, SUBNEGOTIATION) => {
                self.state = State::Subnegotiation;
            }
            (State::Command, INTERRUPT | END_OF_FILE) => {
                return Some(Typed::Interrupt { by_telnet: byte == INTERRUPT });
            }
            (State::Command, WILL..=DONT) => self.state = State::Option(byte),
            (State::Command, IAC) => self.push(IAC),
            (State::Command, END_OF_FILE..) => {}
            // No command follows, so that was a stray byte of some code page.
            (State::Command, _) => {
                self.push(IAC);
                return self.take(byte);
            }
            (_, IAC) => self.state = State::Command,
            (_, b'\r') => {
                self.state = State::AfterReturn;
                return Some(self.finish());
            }
            (_, b'\n') => return Some(self.finish()),
            (_, 0x03 | 0x04) => return Some(Typed::Interrupt { by_telnet: false }),
            // Some telnets send each key, backspace too. A character may be several bytes.
            (_, 0x08 | 0x7f) => while self.line.pop().is_some_and(|byte| byte & 0xc0 == 0x80) {},
            _ => self.push(byte),
        }
        None
    }

    fn push(&mut self, byte: u8) {
        self.overflowed |= self.line.len() == self.max_bytes;
        if !self.overflowed {
            self.line.push(byte);
        }
    }

    fn finish(&mut self) -> Typed {
        let line = std::mem::take(&mut self.line);
        if std::mem::take(&mut self.overflowed) {
            return Typed::TooLong(String::from_utf8_lossy(&line).into_owned());
        }
        String::from_utf8(line).map_or(Typed::NotText, Typed::Line)
    }
}

impl Decoder for TypedLines {
    type Item = Typed;
    type Error = io::Error;

    fn decode(&mut self, input: &mut BytesMut) -> io::Result<Option<Typed>> {
        while input.has_remaining() {
            self.unreported += 1;
            let typed = self
                .take(input.get_u8())
                .or((self.unreported >= NOISE_BYTES).then_some(Typed::Noise));
            if typed.is_some() {
                self.unreported = 0;
                return Ok(typed);
            }
        }
        Ok(None)
    }

    fn decode_eof(&mut self, input: &mut BytesMut) -> io::Result<Option<Typed>> {
        Ok(self.decode(input)?.or_else(|| (!self.line.is_empty()).then(|| self.finish())))
    }
}
