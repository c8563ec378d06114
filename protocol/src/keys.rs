//! What opens a room, a seat or a record.

use crate::{Id, Invalid, Task};
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// No vowels, so no words; none of 0 O Q D, 1 I L, 2 Z, 5 S, 6 G, 8 B, U V, so no look-alikes.
const SYMBOLS: &[u8] = b"3479CFHJKMNPRTWXY";

fn draw<const N: usize>(mut below: impl FnMut(usize) -> usize) -> [u8; N] {
    std::array::from_fn(|_| SYMBOLS[below(SYMBOLS.len()) % SYMBOLS.len()])
}

/// Case, spaces and hyphens do not matter.
fn read(typed: &str) -> Option<Vec<u8>> {
    let symbols = typed.bytes().filter(|byte| !b" -".contains(byte));
    let symbols: Vec<u8> = symbols.map(|byte| byte.to_ascii_uppercase()).collect();
    symbols.iter().all(u8::is_ascii_alphanumeric).then_some(symbols)
}

/// The code of homework has one of these, and no room's code has. None looks like another symbol.
const HOMEWORK_SYMBOLS: &[u8] = b"BDVZ";
const SHORT: usize = 5;
/// It lasts a month, and shows names.
const OF_A_CHALLENGE: usize = 7;
/// A class's code shows its roster, and lasts a year. A card's is all that it takes to be its pupil.
const OF_A_CLASS: usize = 8;
const OF_A_CARD: usize = 10;

/// What people type to get in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
#[serde(try_from = "String", into = "String")]
pub struct Code {
    symbols: [u8; OF_A_CARD],
    length: u8,
}

/// What a code opens, which its form tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opens {
    Room,
    Challenge,
    /// That was set without a class.
    Homework,
    Class,
    /// One pupil's work in her class.
    Card,
}

impl Code {
    fn of(given: &[u8]) -> Self {
        let symbols = std::array::from_fn(|index| given.get(index).copied().unwrap_or(0));
        Self { symbols, length: given.len() as u8 }
    }

    fn symbols(&self) -> &[u8] {
        &self.symbols[..self.length.into()]
    }

    /// `below(n)` must return an unpredictable number under `n`.
    pub fn random(opens: Opens, mut below: impl FnMut(usize) -> usize) -> Self {
        let mut symbols: [u8; OF_A_CARD] = draw(&mut below);
        if opens == Opens::Homework {
            symbols[below(SHORT) % SHORT] =
                HOMEWORK_SYMBOLS[below(HOMEWORK_SYMBOLS.len()) % HOMEWORK_SYMBOLS.len()];
        }
        Self::of(match opens {
            Opens::Room | Opens::Homework => &symbols[..SHORT],
            Opens::Challenge => &symbols[..OF_A_CHALLENGE],
            Opens::Class => &symbols[..OF_A_CLASS],
            Opens::Card => &symbols,
        })
    }

    /// Whether a server could have made it. Any five letters parse, such as `lunch`.
    pub fn is_plausible(&self) -> bool {
        let is_used = |symbol| SYMBOLS.contains(symbol) || HOMEWORK_SYMBOLS.contains(symbol);
        self.symbols().iter().all(is_used)
    }

    pub fn opens(&self) -> Opens {
        match self.symbols().len() {
            OF_A_CARD => Opens::Card,
            OF_A_CLASS => Opens::Class,
            OF_A_CHALLENGE => Opens::Challenge,
            _ if self.symbols.iter().any(|one| HOMEWORK_SYMBOLS.contains(one)) => Opens::Homework,
            _ => Opens::Room,
        }
    }
}

impl FromStr for Code {
    type Err = Invalid;

    fn from_str(typed: &str) -> Result<Self, Invalid> {
        let is_whole = |symbols: &Vec<u8>| {
            [SHORT, OF_A_CHALLENGE, OF_A_CLASS, OF_A_CARD].contains(&symbols.len())
        };
        read(typed).filter(is_whole).map(|symbols| Self::of(&symbols)).ok_or(Invalid::Code)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(self.symbols()))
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
        symbols[..SHORT].copy_from_slice(&run.symbols[..SHORT]);
        symbols[SHORT..2 * SHORT].copy_from_slice(&room.symbols[..SHORT]);
        Self(symbols)
    }

    /// A teacher's, which names no run or room.
    pub fn random_key(below: impl FnMut(usize) -> usize) -> Self {
        Self(draw(below))
    }

    /// Differs after a restart of the server.
    pub fn run(&self) -> Code {
        Code::of(&self.0[..SHORT])
    }

    pub fn room(&self) -> Code {
        Code::of(&self.0[SHORT..2 * SHORT])
    }
}

impl FromStr for Token {
    type Err = Invalid;

    fn from_str(typed: &str) -> Result<Self, Invalid> {
        read(typed).and_then(|symbols| symbols.try_into().ok()).map(Self).ok_or(Invalid::Token)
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
travels_as_text!(Code, Token, Id, Task);

/// A client's random secret for one server and name. The server keeps only its hash.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Identity(pub [u8; 16]);

impl fmt::Debug for Identity {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Identity(..)")
    }
}
