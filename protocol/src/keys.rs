//! What opens a room, a seat or a record.

use crate::Invalid;
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// No vowels, so no words; none of 0 O Q D, 1 I L, 2 Z, 5 S, 6 G, 8 B, U V, so no look-alikes.
const SYMBOLS: &[u8] = b"3479CFHJKMNPRTWXY";

fn draw<const N: usize>(mut below: impl FnMut(usize) -> usize) -> [u8; N] {
    std::array::from_fn(|_| SYMBOLS[below(SYMBOLS.len()) % SYMBOLS.len()])
}

/// Case, spaces and hyphens do not matter.
fn read<const N: usize>(typed: &str) -> Option<[u8; N]> {
    let symbols = typed.bytes().filter(|byte| !b" -".contains(byte));
    let symbols: Vec<u8> = symbols.map(|byte| byte.to_ascii_uppercase()).collect();
    let symbols: [u8; N] = symbols.try_into().ok()?;
    symbols.iter().all(u8::is_ascii_alphanumeric).then_some(symbols)
}

/// The short code of a hosted room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
#[serde(try_from = "String", into = "String")]
pub struct Code([u8; 5]);

impl Code {
    /// `below(n)` must return an unpredictable number under `n`.
    pub fn random(below: impl FnMut(usize) -> usize) -> Self {
        Self(draw(below))
    }
}

/// The code of homework has one of these, and no room's code has. None looks like another symbol.
const HOMEWORK_SYMBOLS: &[u8] = b"BDVZ";

impl Code {
    /// As [`Code::random`], but never the code of a room.
    pub fn random_for_homework(mut below: impl FnMut(usize) -> usize) -> Self {
        let mut symbols: [u8; 5] = draw(&mut below);
        symbols[below(5) % 5] =
            HOMEWORK_SYMBOLS[below(HOMEWORK_SYMBOLS.len()) % HOMEWORK_SYMBOLS.len()];
        Self(symbols)
    }

    /// Whether a server could have made it. Any five letters parse, such as `lunch`.
    pub fn is_plausible(&self) -> bool {
        self.0.iter().all(|symbol| SYMBOLS.contains(symbol) || HOMEWORK_SYMBOLS.contains(symbol))
    }

    pub fn is_for_homework(&self) -> bool {
        self.0.iter().any(|symbol| HOMEWORK_SYMBOLS.contains(symbol))
    }
}

impl FromStr for Code {
    type Err = Invalid;

    fn from_str(typed: &str) -> Result<Self, Invalid> {
        read(typed).map(Self).ok_or(Invalid::Code)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.0))
    }
}

/// Takes a seat back, even from a live connection. It names the server run and the room too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
#[serde(try_from = "String", into = "String")]
pub struct Token([u8; 24]);

impl Token {
    /// `below(n)` must return an unpredictable number under `n`.
    pub fn random(run: Code, room: Code, below: impl FnMut(usize) -> usize) -> Self {
        let mut symbols = draw(below);
        symbols[..5].copy_from_slice(&run.0);
        symbols[5..10].copy_from_slice(&room.0);
        Self(symbols)
    }

    /// Differs after a restart of the server.
    pub fn run(&self) -> Code {
        Code(std::array::from_fn(|index| self.0[index]))
    }

    pub fn room(&self) -> Code {
        Code(std::array::from_fn(|index| self.0[5 + index]))
    }
}

impl FromStr for Token {
    type Err = Invalid;

    fn from_str(typed: &str) -> Result<Self, Invalid> {
        read(typed).map(Self).ok_or(Invalid::Token)
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let groups: Vec<_> = self.0.chunks(6).map(String::from_utf8_lossy).collect();
        f.write_str(&groups.join("-"))
    }
}

macro_rules! travels_as_text {
    ($($key:ty),*) => {$(
        impl TryFrom<String> for $key {
            type Error = &'static str;

            fn try_from(text: String) -> Result<Self, Self::Error> {
                text.parse().map_err(|_| stringify!($key))
            }
        }

        impl From<$key> for String {
            fn from(key: $key) -> Self {
                key.to_string()
            }
        }
    )*};
}
travels_as_text!(Code, Token);

/// A client's random secret for one server and name. The server keeps only its hash.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Identity(pub [u8; 16]);

impl fmt::Debug for Identity {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Identity(..)")
    }
}
