//! A room's rules, and how people write them in flags and commands.

use crate::{Label, Millis};
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr, time::Duration};

const MAX_DURATION: Millis = 24 * 60 * 60 * 1000;
/// Shorter clocks would let one host keep a room, and the store, busy without playing.
const MIN_HOSTED_CLOCK: Millis = 5_000;
const MAX_ROUNDS: u32 = 1_000_000;

/// Says what was expected instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {0}")]
pub struct SettingError(&'static str);

const DURATION: SettingError =
    SettingError("a time such as 150ms, 2s or 2m, up to 24h, or 0 for off");
const ROUNDS: SettingError = SettingError("a number of rounds from 1 to 1000000");
const TRIES: SettingError = SettingError("unlimited, double or a number from 1");

pub fn parse_duration(text: &str) -> Result<Millis, SettingError> {
    let duration = humantime::parse_duration(text).map_err(|_| DURATION)?;
    checked_duration(duration.as_millis().try_into().map_err(|_| DURATION)?)
}

fn checked_duration(millis: Millis) -> Result<Millis, SettingError> {
    (millis <= MAX_DURATION).then_some(millis).ok_or(DURATION)
}

fn checked_clock(millis: Millis) -> Result<Millis, SettingError> {
    if (1..MIN_HOSTED_CLOCK).contains(&millis) {
        return Err(SettingError("at least 5s, or 0 for off"));
    }
    checked_duration(millis)
}

/// The form that [`parse_duration`] reads.
pub fn format_duration(millis: Millis) -> String {
    match millis {
        0 => "0".into(),
        _ => humantime::format_duration(Duration::from_millis(millis)).to_string(),
    }
}

pub fn parse_rounds(text: &str) -> Result<u32, SettingError> {
    checked_rounds(text.parse().map_err(|_| ROUNDS)?)
}

fn checked_rounds(rounds: u32) -> Result<u32, SettingError> {
    (1..=MAX_ROUNDS).contains(&rounds).then_some(rounds).ok_or(ROUNDS)
}

pub fn parse_switch(text: &str) -> Result<bool, SettingError> {
    match &*text.to_lowercase() {
        "on" | "yes" => Ok(true),
        "off" | "no" => Ok(false),
        _ => Err(SettingError("on or off")),
    }
}

/// An enum whose variants are written as one word each.
macro_rules! choice {
    ($(#[$doc:meta])* $name:ident, $expected:literal, { $($(#[$about:meta])* $variant:ident = $word:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum $name { $($(#[$about])* $variant,)* }

        impl FromStr for $name {
            type Err = SettingError;

            fn from_str(text: &str) -> Result<Self, SettingError> {
                match &*text.to_lowercase() {
                    $($word => Ok(Self::$variant),)*
                    _ => Err(SettingError($expected)),
                }
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.pad(match self { $(Self::$variant => $word,)* })
            }
        }
    };
}

choice!(
    /// On the wire, the kind of board. Every mode of a server is one kind or the other.
    Mode, "race or class", {
    /// One shared board.
    Race = "race",
    /// The same word on a board each.
    Class = "class",
});

choice!(Accents, "fold or strict", {
    /// The language decides which accented letters count as their base letter.
    Fold = "fold",
    /// Every accented letter is a letter of its own.
    Strict = "strict",
});

choice!(
    /// How well a bot plays.
    Level, "easy, medium or hard", {
    Easy = "easy",
    Medium = "medium",
    Hard = "hard",
});

/// How many tries each player has in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tries {
    Unlimited,
    /// Twice as many as the word has letters.
    Double,
    Fixed(u32),
}

impl FromStr for Tries {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Self, SettingError> {
        match &*text.to_lowercase() {
            "unlimited" => Ok(Self::Unlimited),
            "double" => Ok(Self::Double),
            number => number.parse().ok().filter(|&n| n > 0).map(Self::Fixed).ok_or(TRIES),
        }
    }
}

impl fmt::Display for Tries {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unlimited => f.write_str("unlimited"),
            Self::Double => f.write_str("double"),
            Self::Fixed(tries) => tries.fmt(f),
        }
    }
}

/// The wait between one player's guesses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cooldown {
    /// The mode chooses it from the number of players.
    Auto,
    Fixed(Millis),
}

impl FromStr for Cooldown {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Self, SettingError> {
        if text.eq_ignore_ascii_case("auto") {
            return Ok(Self::Auto);
        }
        parse_duration(text).map(Self::Fixed)
    }
}

impl fmt::Display for Cooldown {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Auto => f.write_str("auto"),
            Self::Fixed(millis) => f.write_str(&format_duration(*millis)),
        }
    }
}

/// A duration of 0 turns its rule off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub mode: Mode,
    pub rounds: u32,
    pub tries: Tries,
    pub cooldown: Cooldown,
    pub tie_window: Millis,
    pub round_time: Millis,
    /// The break between rounds.
    pub pause: Millis,
    /// How long the board may stand still before help comes.
    pub stall: Millis,
    pub accents: Accents,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            mode: Mode::Race,
            rounds: 5,
            tries: Tries::Unlimited,
            cooldown: Cooldown::Auto,
            tie_window: 150,
            round_time: 120_000,
            pause: 4_000,
            stall: 20_000,
            accents: Accents::Fold,
        }
    }
}

impl Settings {
    /// Changes one rule, if its value is in range. The pack is not one of these rules.
    pub fn change(&mut self, setting: &Setting) -> Result<(), SettingError> {
        match *setting {
            Setting::Mode(mode) => self.mode = mode,
            Setting::Rounds(rounds) => self.rounds = checked_rounds(rounds)?,
            Setting::Tries(Tries::Fixed(0)) => return Err(TRIES),
            Setting::Tries(tries) => self.tries = tries,
            Setting::Cooldown(Cooldown::Auto) => self.cooldown = Cooldown::Auto,
            Setting::Cooldown(Cooldown::Fixed(time)) => {
                self.cooldown = Cooldown::Fixed(checked_duration(time)?);
            }
            Setting::TieWindow(time) => self.tie_window = checked_duration(time)?,
            Setting::RoundTime(time) => self.round_time = checked_clock(time)?,
            Setting::Pause(time) => self.pause = checked_duration(time)?,
            Setting::Stall(time) => self.stall = checked_clock(time)?,
            Setting::Accents(accents) => self.accents = accents,
            Setting::Pack(_) => {}
        }
        Ok(())
    }

    /// Each rule's name and value, as [`Setting::parse`] reads them.
    pub fn listed(&self) -> [(&'static str, String); 9] {
        [
            ("mode", self.mode.to_string()),
            ("rounds", self.rounds.to_string()),
            ("tries", self.tries.to_string()),
            ("round-time", format_duration(self.round_time)),
            ("cooldown", self.cooldown.to_string()),
            ("tie-window", format_duration(self.tie_window)),
            ("pause", format_duration(self.pause)),
            ("stall", format_duration(self.stall)),
            ("accents", self.accents.to_string()),
        ]
    }
}

/// A host's change to one rule.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Setting {
    Mode(Mode),
    Rounds(u32),
    Tries(Tries),
    Cooldown(Cooldown),
    TieWindow(Millis),
    RoundTime(Millis),
    Pause(Millis),
    Stall(Millis),
    Accents(Accents),
    Pack(Label),
}

impl Setting {
    pub fn parse(rule: &str, value: &str) -> Result<Self, SettingError> {
        Ok(match &*rule.to_lowercase() {
            "mode" => Self::Mode(value.parse()?),
            "rounds" => Self::Rounds(parse_rounds(value)?),
            "tries" => Self::Tries(value.parse()?),
            "cooldown" => Self::Cooldown(value.parse()?),
            "tie-window" => Self::TieWindow(parse_duration(value)?),
            "round-time" => Self::RoundTime(parse_duration(value)?),
            "pause" => Self::Pause(parse_duration(value)?),
            "stall" => Self::Stall(parse_duration(value)?),
            "accents" => Self::Accents(value.parse()?),
            "pack" => Self::Pack(Label::new(value)),
            _ => {
                return Err(SettingError(
                    "a rule and its value: pack, mode, rounds, tries, round-time, cooldown, \
                     tie-window, pause, stall or accents",
                ));
            }
        })
    }

    /// The values that a menu offers for `rule`. Others can be typed.
    pub fn usual_values(rule: &str) -> &'static [&'static str] {
        match rule {
            "mode" => &["race", "class"],
            "rounds" => &["1", "3", "5", "10", "15", "20"],
            "tries" => &["unlimited", "double", "6", "10", "15"],
            "round-time" => &["0", "30s", "1m", "2m", "5m"],
            "cooldown" => &["auto", "0", "1s", "2s", "5s"],
            "tie-window" => &["0", "150ms", "300ms"],
            "pause" => &["2s", "4s", "8s", "15s"],
            "stall" => &["0", "10s", "20s", "40s"],
            "accents" => &["fold", "strict"],
            _ => &[],
        }
    }
}
