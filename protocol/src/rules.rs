//! A room's rules, and how people write them in flags and commands.

use crate::{Invalid, Label, Millis};
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr, time::Duration};

const MAX_DURATION: Millis = 24 * 60 * 60 * 1000;
const MAX_ROUNDS: u32 = 1_000_000;
pub const MAX_TEAMS: usize = 8;

/// A duration of 0 turns its rule off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Rules {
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
    #[serde(default)]
    pub kind: Kind,
    #[serde(default)]
    pub ask: Ask,
    #[serde(default)]
    pub capitals: Capitals,
    #[serde(default)]
    pub last_round: LastRound,
    #[serde(default)]
    pub difficulty: Difficulty,
}

impl Default for Rules {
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
            turn_time: 20_000,
            teams: 0,
            together: false,
            shuffle: false,
            names: Names::Typed,
            kind: Kind::Practice,
            ask: Ask::Clue,
            capitals: Capitals::Auto,
            last_round: LastRound::Double,
            difficulty: Difficulty::Mixed,
        }
    }
}

/// A rule and its value, as a host would type them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct ListedRule {
    pub name: Label,
    pub value: Label,
    /// What to offer in a menu.
    pub usual: Vec<Label>,
}

impl Rules {
    /// The usual ones. In a lesson accents count, and there is no clock.
    pub fn for_mode(mode: Mode) -> Self {
        let usual = Self { mode, ..Self::default() };
        match mode {
            Mode::Lesson => Self { accents: Accents::Strict, round_time: 0, ..usual },
            _ => usual,
        }
    }

    /// As they would be after `/set mode lesson`.
    #[must_use]
    pub fn as_lesson(mut self) -> Self {
        self.change_mode(Mode::Lesson);
        self
    }

    pub fn is_test(&self) -> bool {
        self.mode == Mode::Lesson && self.kind == Kind::Test
    }

    /// A lesson pays nothing, so it has none.
    pub fn team_count(&self) -> usize {
        if self.mode == Mode::Lesson { 0 } else { self.teams }
    }

    /// A lesson's accents and clock are no game's, and a game's are no lesson's.
    fn change_mode(&mut self, mode: Mode) {
        if (self.mode == Mode::Lesson) != (mode == Mode::Lesson) {
            let usual = Self::for_mode(mode);
            (self.accents, self.round_time) = (usual.accents, usual.round_time);
        }
        self.mode = mode;
    }
    /// Those that count in the mode.
    pub fn listed(&self) -> Vec<ListedRule> {
        let listed = |rule: Rule| ListedRule {
            name: Label::new(rule.name()),
            value: self.get(rule).into(),
            usual: rule.usual_values().iter().map(|value| Label::new(value)).collect(),
        };
        self.mode.rules().map(listed).collect()
    }

    /// As [`Rules::set`] reads it.
    pub fn get(&self, rule: Rule) -> String {
        match rule {
            Rule::Mode => self.mode.to_string(),
            Rule::TurnTime => format_duration(self.turn_time),
            Rule::Pace => PACES[usize::from(self.together)].into(),
            Rule::Order => ORDERS[usize::from(self.shuffle)].into(),
            Rule::Names => self.names.to_string(),
            Rule::Teams => self.teams.to_string(),
            Rule::Rounds => self.rounds.to_string(),
            Rule::Tries => self.tries.to_string(),
            Rule::RoundTime => format_duration(self.round_time),
            Rule::Cooldown => self.cooldown.to_string(),
            Rule::TieWindow => format_duration(self.tie_window),
            Rule::Pause => format_duration(self.pause),
            Rule::Stall => format_duration(self.stall),
            Rule::Accents => self.accents.to_string(),
            Rule::Kind => self.kind.to_string(),
            Rule::Ask => self.ask.to_string(),
            Rule::Capitals => self.capitals.to_string(),
            Rule::Final => self.last_round.to_string(),
            Rule::Difficulty => self.difficulty.to_string(),
        }
    }

    pub fn set(&mut self, rule: Rule, value: &str) -> Result<(), Invalid> {
        match rule {
            Rule::Mode => self.change_mode(Mode::parse_choice(value)?),
            Rule::TurnTime => self.turn_time = parse_duration(value)?,
            Rule::Pace => self.together = position(value, PACES)? == 1,
            Rule::Order => self.shuffle = position(value, ORDERS)? == 1,
            Rule::Names => self.names = value.parse()?,
            Rule::Teams => self.teams = parse_teams(value)?,
            Rule::Rounds => self.rounds = parse_rounds(value)?,
            Rule::Tries => self.tries = value.parse()?,
            Rule::RoundTime => self.round_time = parse_duration(value)?,
            Rule::Cooldown => self.cooldown = value.parse()?,
            Rule::TieWindow => self.tie_window = parse_duration(value)?,
            Rule::Pause => self.pause = parse_duration(value)?,
            Rule::Stall => self.stall = parse_duration(value)?,
            Rule::Accents => self.accents = value.parse()?,
            Rule::Kind => self.kind = value.parse()?,
            Rule::Ask => self.ask = value.parse()?,
            Rule::Capitals => self.capitals = value.parse()?,
            Rule::Final => self.last_round = value.parse()?,
            Rule::Difficulty => self.difficulty = value.parse()?,
        }
        Ok(())
    }
}

const PACES: &[&str] = &["own", "together"];
const ORDERS: &[&str] = &["list", "shuffled"];

fn position(text: &str, words: &'static [&'static str]) -> Result<usize, Invalid> {
    words.iter().position(|word| word.eq_ignore_ascii_case(text)).ok_or(Invalid::OneOf(words))
}

/// An enum whose variants are written as one word each. The first is its default.
macro_rules! choice {
    ($(#[$doc:meta])* $name:ident { $($(#[$about:meta])* $variant:ident = $word:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        pub enum $name { $($(#[$about])* $variant,)* }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];
            pub const NAMES: &[&str] = &[$($word,)*];

            pub fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }

        impl Default for $name {
            fn default() -> Self {
                Self::ALL[0]
            }
        }

        impl FromStr for $name {
            type Err = Invalid;

            fn from_str(text: &str) -> Result<Self, Invalid> {
                Ok(Self::ALL[position(text, Self::NAMES)?])
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.pad(self.name())
            }
        }
    };
}

choice!(
    /// In the order of a menu.
    Rule {
        Mode = "mode",
        Kind = "kind",
        Ask = "ask",
        TurnTime = "turn-time",
        Pace = "pace",
        Order = "order",
        Names = "names",
        Teams = "teams",
        Rounds = "rounds",
        Difficulty = "difficulty",
        Final = "final",
        Tries = "tries",
        RoundTime = "round-time",
        Cooldown = "cooldown",
        TieWindow = "tie-window",
        Pause = "pause",
        Stall = "stall",
        Accents = "accents",
        Capitals = "capitals",
    }
);

impl Rule {
    /// The values that a menu offers. Others may be legal too.
    pub fn usual_values(self) -> &'static [&'static str] {
        match self {
            Self::Mode => Mode::CHOICES,
            Self::TurnTime => &["10s", "20s", "30s", "1m", "0"],
            Self::Pace => PACES,
            Self::Order => ORDERS,
            Self::Names => Names::NAMES,
            Self::Teams => &["0", "2", "3", "4"],
            Self::Rounds => &["1", "3", "5", "10", "15", "20"],
            Self::Tries => &["unlimited", "double", "6", "10", "15"],
            Self::RoundTime => &["0", "30s", "1m", "2m", "5m"],
            Self::Cooldown => &["auto", "0", "1s", "2s", "5s"],
            Self::TieWindow => &["0", "150ms", "300ms"],
            Self::Pause => &["2s", "4s", "8s", "15s"],
            Self::Stall => &["0", "10s", "20s", "40s"],
            Self::Accents => Accents::NAMES,
            Self::Kind => Kind::NAMES,
            Self::Ask => Ask::NAMES,
            Self::Capitals => Capitals::NAMES,
            Self::Final => LastRound::NAMES,
            Self::Difficulty => Difficulty::NAMES,
        }
    }

    /// What a host's value has to be.
    pub fn expects(self) -> Invalid {
        match self {
            Self::TurnTime | Self::RoundTime | Self::Stall => Invalid::Clock,
            Self::Cooldown | Self::TieWindow | Self::Pause => Invalid::Duration,
            Self::Teams => Invalid::Teams,
            Self::Rounds => Invalid::Rounds,
            Self::Tries => Invalid::Tries,
            _ => Invalid::OneOf(self.usual_values()),
        }
    }
}

choice!(
    /// A way to play. Each is one file in the game's `modes`.
    Mode {
        Race = "race",
        Class = "class",
        Lesson = "lesson",
        Wheel = "wheel",
        Setters = "setters",
        Daily = "daily",
        Challenge = "challenge",
    }
);

impl Mode {
    /// Those that a room's rules can name. The daily word and a challenge are entered, not chosen.
    const CHOICES: &[&str] = &["race", "class", "lesson", "wheel", "setters"];
    /// Those that can be played against bots with no list given, the usual one first.
    pub const FOR_BOTS: &[Self] = &[Self::Race, Self::Class, Self::Wheel, Self::Setters];

    pub fn parse_choice(text: &str) -> Result<Self, Invalid> {
        position(text, Self::CHOICES).and(text.parse().map_err(|_| Rule::Mode.expects()))
    }

    /// Whether each player has a board that the others do not see.
    pub fn has_own_boards(self) -> bool {
        !matches!(self, Self::Race | Self::Wheel)
    }

    /// The rules that make a difference in it.
    pub fn rules(self) -> impl Iterator<Item = Rule> {
        Rule::ALL.iter().copied().filter(move |rule| match rule {
            // Each of its words has the rules that it was first played by.
            _ if self == Self::Challenge => matches!(rule, Rule::Mode | Rule::Rounds),
            Rule::TurnTime => matches!(self, Self::Wheel | Self::Setters),
            Rule::Pace | Rule::Order | Rule::Names => self == Self::Lesson,
            Rule::Kind | Rule::Ask | Rule::Capitals => self == Self::Lesson,
            Rule::Rounds | Rule::Tries | Rule::Stall => self != Self::Lesson,
            Rule::Teams | Rule::Pause | Rule::Final | Rule::Difficulty => self != Self::Lesson,
            Rule::RoundTime => self != Self::Wheel,
            Rule::Cooldown => !matches!(self, Self::Lesson | Self::Wheel),
            Rule::TieWindow => !matches!(self, Self::Lesson | Self::Wheel | Self::Setters),
            Rule::Mode | Rule::Accents => true,
        })
    }
}

choice!(Accents {
    /// The language decides which accented letters count as their base letter.
    Fold = "fold",
    /// Every accented letter is a letter of its own.
    Strict = "strict",
});

choice!(
    /// Whether a match ends in a final.
    LastRound {
        /// All that it pays and costs counts twice.
        Double = "on",
        Plain = "off",
    }
);

choice!(
    /// Of the words that are dealt.
    Difficulty {
        Mixed = "mixed",
        Easy = "easy",
        Hard = "hard",
    }
);

choice!(
    /// Of a lesson.
    Kind {
        /// With corrections and help, until each word is typed rightly.
        Practice = "practice",
        /// One try for each word, and no answer until it is over.
        Test = "test",
    }
);

choice!(
    /// How a lesson asks for a word that has a clue. Any other is asked by voice.
    Ask {
        Clue = "clue",
        Voice = "voice",
        Both = "both",
    }
);

choice!(
    /// Which of a list's capitals a pupil must write.
    Capitals {
        /// All, unless the whole list was typed that way.
        Auto = "auto",
        Strict = "strict",
        Fold = "fold",
    }
);

choice!(
    /// How newcomers to a hosted room get their names.
    Names {
        Typed = "typed",
        Generated = "generated",
        /// Typed, and the host lets each newcomer in.
        Approved = "approved",
    }
);

choice!(
    /// How well a bot plays.
    Level {
        Easy = "easy",
        Medium = "medium",
        Hard = "hard",
    }
);

/// How many tries each player has in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Tries {
    Unlimited,
    /// Twice as many as the word has letters.
    Double,
    Fixed(u32),
}

impl FromStr for Tries {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        match &*text.to_lowercase() {
            "unlimited" => Ok(Self::Unlimited),
            "double" => Ok(Self::Double),
            number => number.parse().ok().filter(|&n| n > 0).map(Self::Fixed).ok_or(Invalid::Tries),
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
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Cooldown {
    /// The mode chooses it from the number of players.
    Auto,
    Fixed(Millis),
}

impl FromStr for Cooldown {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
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

pub fn parse_duration(text: &str) -> Result<Millis, Invalid> {
    let millis = humantime::parse_duration(text).ok().map(|duration| duration.as_millis());
    let millis = millis.filter(|millis| *millis <= MAX_DURATION.into());
    millis.map(|millis| millis as Millis).ok_or(Invalid::Duration)
}

/// The form that [`parse_duration`] reads.
pub fn format_duration(millis: Millis) -> String {
    match millis {
        0 => "0".into(),
        _ => humantime::format_duration(Duration::from_millis(millis)).to_string(),
    }
}

pub fn parse_rounds(text: &str) -> Result<u32, Invalid> {
    text.parse().ok().filter(|rounds| (1..=MAX_ROUNDS).contains(rounds)).ok_or(Invalid::Rounds)
}

pub fn parse_teams(text: &str) -> Result<usize, Invalid> {
    let count = if text.eq_ignore_ascii_case("off") { Some(0) } else { text.parse().ok() };
    count.filter(|count| *count != 1 && *count <= MAX_TEAMS).ok_or(Invalid::Teams)
}

pub fn parse_switch(text: &str) -> Result<bool, Invalid> {
    let found = position(text, &["on", "yes", "off", "no"]);
    found.map(|index| index < 2).map_err(|_| Invalid::OneOf(&["on", "off"]))
}
