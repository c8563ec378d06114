//! The ways to play. Each is one file: an [`About`], plain data for its state, and its [`Hooks`].

mod class;
mod daily;
mod hooks;
mod lesson;
mod race;
mod setters;
mod wheel;

pub(super) use hooks::{About, Context, Deal, Effect, Hooks, Pacing};

use super::Settings;
use crate::words::Words;
use serde::{Deserialize, Serialize};
use std::ops::{Deref, DerefMut};
use std::str::FromStr;
use wordrace_protocol as wire;

macro_rules! modes {
    ($($file:ident::$name:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Mode { $($name,)* }

        /// A mode as it stands in one match.
        #[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum ModeState { $($name($file::$name),)* }

        impl Mode {
            pub(super) const ALL: &[Self] = &[$(Self::$name,)*];

            pub(super) fn about(self) -> &'static About {
                match self { $(Self::$name => &$file::ABOUT,)* }
            }

            pub(super) fn start(self) -> ModeState {
                match self {
                    $(Self::$name => ModeState::$name(Default::default()),)*
                }
            }
        }

        impl Deref for ModeState {
            type Target = dyn Hooks;

            fn deref(&self) -> &Self::Target {
                match self { $(Self::$name(state) => state,)* }
            }
        }

        impl DerefMut for ModeState {
            fn deref_mut(&mut self) -> &mut Self::Target {
                match self { $(Self::$name(state) => state,)* }
            }
        }
    };
}

modes! {
race::Race,
class::Class,
lesson::Lesson,
wheel::Wheel,
setters::Setters,
daily::Daily,
}

/// A match for one player that starts from something stored, such as their day so far. Its room has no
/// host, keeps no results, and tells its word to nobody who leaves.
#[derive(Clone, Debug)]
pub(crate) struct Prepared {
    pub(super) settings: Settings,
    pub(super) words: Words,
    pub(super) state: ModeState,
    /// How many of its rounds were played in earlier visits.
    pub(super) rounds_played: u32,
}

impl Mode {
    pub(super) const FOR_HOMEWORK: Self = Self::Lesson;

    pub(crate) fn name(self) -> &'static str {
        self.about().name
    }

    /// Of those that a room's rules can name.
    pub(crate) fn names() -> Vec<&'static str> {
        Self::choices().map(Self::name).collect()
    }

    pub(crate) fn choices() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|mode| mode.about().is_a_choice)
    }

    pub(crate) fn has_teacher(self) -> bool {
        self.about().has_teacher
    }

    /// Why these words cannot be played, if they cannot.
    pub(crate) fn objection_to(self, words: &Words) -> Option<String> {
        let (most, count) = (self.about().whole_list?, words.list.len());
        (count > most).then(|| {
            format!(
                "a {} plays a whole list of at most {most} words, and {} has {count}",
                self.name(),
                words.label
            )
        })
    }

    /// The wire tells only whether boards are shared.
    pub(crate) fn for_wire(self) -> wire::Mode {
        if self.about().own_boards { wire::Mode::Class } else { wire::Mode::Race }
    }
}

impl From<wire::Mode> for Mode {
    fn from(mode: wire::Mode) -> Self {
        match mode {
            wire::Mode::Race => Self::Race,
            wire::Mode::Class => Self::Class,
        }
    }
}

impl FromStr for Mode {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let found = Self::choices().find(|mode| mode.name().eq_ignore_ascii_case(text));
        found.ok_or_else(|| format!("expected one of {}", Self::names().join(", ")))
    }
}
