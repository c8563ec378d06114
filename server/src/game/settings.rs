//! A room's rules. The wire's `Settings` are frozen, and are derived from these.

use super::modes::Mode;
use super::teams;
use serde::{Deserialize, Serialize};
use wordrace_protocol::extra::Rule;
use wordrace_protocol::{
    self as wire, Accents, Cooldown, Millis, Setting, Tries, format_duration, parse_duration,
};

/// A duration of 0 turns its rule off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Settings {
    pub mode: Mode,
    pub rounds: u32,
    pub tries: Tries,
    pub cooldown: Cooldown,
    pub tie_window: Millis,
    pub round_time: Millis,
    /// The break between rounds.
    pub pause: Millis,
    /// How long a board may stand still before help comes.
    pub stall: Millis,
    pub accents: Accents,
    /// For each move of a turn.
    pub turn_time: Millis,
    /// How many there are, or 0.
    pub teams: usize,
    /// Whether a mode that is self-paced keeps everybody on one word all the same.
    pub together: bool,
    /// Whether a mode that plays the whole list shuffles it.
    pub shuffle: bool,
    pub names: Names,
}

/// How newcomers to a hosted room get their names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Names {
    Typed,
    Generated,
    /// Typed, and the host lets each newcomer in.
    Approved,
}

const NAMES: [(&str, Names); 3] =
    [("typed", Names::Typed), ("generated", Names::Generated), ("approved", Names::Approved)];
const PACES: [(&str, bool); 2] = [("own", false), ("together", true)];
const ORDERS: [(&str, bool); 2] = [("list", false), ("shuffled", true)];

fn parse_choice<T: Copy>(text: &str, choices: &[(&str, T)]) -> Result<T, String> {
    let words: Vec<&str> = choices.iter().map(|(word, _)| *word).collect();
    let found = choices.iter().find(|(word, _)| word.eq_ignore_ascii_case(text));
    found.map(|(_, value)| *value).ok_or_else(|| format!("expected one of {}", words.join(", ")))
}

fn choice_rule<T: PartialEq>(name: &str, value: T, choices: &[(&str, T)]) -> Rule {
    let words: Vec<&str> = choices.iter().map(|(word, _)| *word).collect();
    let current = choices.iter().find(|(_, other)| *other == value).map_or("", |(word, _)| word);
    Rule::new(name, current, &words)
}

pub(crate) fn parse_names(text: &str) -> Result<Names, String> {
    parse_choice(text, &NAMES)
}

impl Default for Settings {
    fn default() -> Self {
        let wire::Settings {
            mode,
            rounds,
            tries,
            cooldown,
            tie_window,
            round_time,
            pause,
            stall,
            accents,
        } = wire::Settings::default();
        let mode = mode.into();
        Self {
            mode,
            rounds,
            tries,
            cooldown,
            tie_window,
            round_time,
            pause,
            stall,
            accents,
            turn_time: 20_000,
            teams: 0,
            together: false,
            shuffle: false,
            names: Names::Typed,
        }
    }
}

impl Settings {
    pub(super) fn is_self_paced(&self) -> bool {
        self.mode.about().self_paced && !self.together
    }

    /// Whether money comes no quicker than under `usual`.
    pub(super) fn has_pace_of(&self, usual: &Self) -> bool {
        let is_no_sooner = |time: Millis, usual: Millis| time == 0 || (usual > 0 && time >= usual);
        (self.cooldown, self.tie_window) == (usual.cooldown, usual.tie_window)
            && self.pause >= usual.pause
            && is_no_sooner(self.stall, usual.stall)
    }

    pub(crate) fn for_wire(&self) -> wire::Settings {
        let Self {
            mode,
            rounds,
            tries,
            cooldown,
            tie_window,
            round_time,
            pause,
            stall,
            accents,
            ..
        } = *self;
        let mode = mode.for_wire();
        wire::Settings {
            mode,
            rounds,
            tries,
            cooldown,
            tie_window,
            round_time,
            pause,
            stall,
            accents,
        }
    }

    /// Changes a rule that the wire has a type for. The error says what was expected.
    pub(super) fn change(&mut self, setting: &Setting) -> Result<(), String> {
        // The wire's own type knows the ranges.
        self.for_wire().change(setting).map_err(|error| error.to_string())?;
        match *setting {
            Setting::Mode(mode) => self.mode = mode.into(),
            Setting::Rounds(rounds) => self.rounds = rounds,
            Setting::Tries(tries) => self.tries = tries,
            Setting::Cooldown(cooldown) => self.cooldown = cooldown,
            Setting::TieWindow(time) => self.tie_window = time,
            Setting::RoundTime(time) => self.round_time = time,
            Setting::Pause(time) => self.pause = time,
            Setting::Stall(time) => self.stall = time,
            Setting::Accents(accents) => self.accents = accents,
            Setting::Pack(_) => {}
        }
        Ok(())
    }

    /// Changes any rule of [`Settings::listed`]. The error says what was expected.
    pub(super) fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        match name {
            "mode" => self.mode = value.parse()?,
            "pace" => self.together = parse_choice(value, &PACES)?,
            "order" => self.shuffle = parse_choice(value, &ORDERS)?,
            "names" => self.names = parse_names(value)?,
            "teams" => self.teams = parse_teams(value)?,
            "turn-time" => self.turn_time = parse_turn_time(value)?,
            _ if self.for_wire().listed().iter().any(|(rule, _)| *rule == name) => {
                self.change(&Setting::parse(name, value).map_err(|error| error.to_string())?)?;
            }
            _ => return Err("there is no such rule; /rules lists them".into()),
        }
        Ok(())
    }

    pub(super) fn listed(&self) -> Vec<Rule> {
        let rule = |(name, value): (&str, String)| match name {
            "mode" => Rule::new(name, self.mode.about().name, &Mode::names()),
            _ => Rule::new(name, &value, Setting::usual_values(name)),
        };
        let mut rules: Vec<Rule> = self.for_wire().listed().into_iter().map(rule).collect();
        rules.insert(1, Rule::new("teams", &self.teams.to_string(), &["0", "2", "3", "4"]));
        let turn_time = format_duration(self.turn_time);
        let own = [
            Rule::new("turn-time", &turn_time, &["10s", "20s", "30s", "1m", "0"]),
            choice_rule("pace", self.together, &PACES),
            choice_rule("order", self.shuffle, &ORDERS),
            choice_rule("names", self.names, &NAMES),
        ];
        let about = self.mode.about();
        rules.splice(1..1, own.into_iter().filter(|rule| about.own_rules.contains(&&*rule.name)));
        rules.retain(|rule| !about.unused_rules.contains(&&*rule.name));
        rules
    }
}

/// As with the other clocks, a shorter one would let a host keep a room busy without playing.
fn parse_turn_time(text: &str) -> Result<Millis, String> {
    match parse_duration(text).map_err(|error| error.to_string())? {
        1..5_000 => Err("expected at least 5s, or 0 for off".into()),
        time => Ok(time),
    }
}

pub(crate) fn parse_teams(text: &str) -> Result<usize, String> {
    let count = if text.eq_ignore_ascii_case("off") { Some(0) } else { text.parse().ok() };
    count
        .filter(|count| *count != 1 && *count <= teams::NAMES.len())
        .ok_or_else(|| format!("expected 2 to {} teams, or 0 for none", teams::NAMES.len()))
}
