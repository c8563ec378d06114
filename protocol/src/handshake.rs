//! The first exchange, which no version may change.
//!
//! The server sends [`GREETING`]. A program sends [`hello`] and reads one more line: [`ACCEPTED`],
//! after which both sides speak in frames, or [`REFUSED`] and a reason for people to read.

/// It asks for a name, for a person with netcat. It is also a status line, because a browser at the
/// wrong port shows nothing that follows any other first line.
pub const GREETING: &str = "HTTP/1.1 200 Welcome to wordrace! What is your name?\r\n";

/// Starts with a byte that nobody types.
pub const MAGIC: [u8; 4] = *b"\0WRD";

pub const VERSION: u16 = 1;

pub const ACCEPTED: &str = "OK\r\n";

/// The start of a refusal line.
pub const REFUSED: &str = "Refused: ";

/// The magic, then the version in big-endian order.
pub fn hello(version: u16) -> [u8; 6] {
    let ([a, b, c, d], [high, low]) = (MAGIC, version.to_be_bytes());
    [a, b, c, d, high, low]
}
