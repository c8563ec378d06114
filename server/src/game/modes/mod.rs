//! The ways to play. Each is one file: an [`About`], plain data for its state, and its [`Hooks`].

mod class;
mod daily;
mod hooks;
#[cfg(test)]
mod practice;
mod race;
mod setters;
mod wheel;

pub(super) use hooks::{About, Context, Deal, Effect, Hooks, Pacing};

use super::Settings;
use crate::words::Words;
use std::ops::{Deref, DerefMut};
use std::str::FromStr;
use wordrace_protocol as wire;

macro_rules! modes {
    ($($(#[$only:meta])? $file:ident::$name:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Mode { $($(#[$only])? $name,)* }

        /// A mode as it stands in one match.
        #[derive(Clone, Debug)]
        pub(super) enum ModeState { $($(#[$only])? $name($file::$name),)* }

        impl Mode {
            pub(super) const ALL: &[Self] = &[$($(#[$only])? Self::$name,)*];

            pub(super) fn about(self) -> &'static About {
                match self { $($(#[$only])? Self::$name => &$file::ABOUT,)* }
            }

            pub(super) fn start(self) -> ModeState {
                match self {
                    $($(#[$only])? Self::$name => ModeState::$name(Default::default()),)*
                }
            }
        }

        impl Deref for ModeState {
            type Target = dyn Hooks;

            fn deref(&self) -> &Self::Target {
                match self { $($(#[$only])? Self::$name(state) => state,)* }
            }
        }

        impl DerefMut for ModeState {
            fn deref_mut(&mut self) -> &mut Self::Target {
                match self { $($(#[$only])? Self::$name(state) => state,)* }
            }
        }
    };
}

modes! {
    race::Race,
    class::Class,
    wheel::Wheel,
    setters::Setters,
    daily::Daily,
    #[cfg(test)] practice::Practice,
}

/// A match for one player that starts from something stored, such as their day so far.
#[derive(Debug)]
pub(crate) struct Prepared {
    pub(super) settings: Settings,
    pub(super) words: Words,
    pub(super) state: ModeState,
}

impl Mode {
    pub(crate) fn name(self) -> &'static str {
        self.about().name
    }

    /// Of those that a room's rules can name.
    pub(crate) fn names() -> Vec<&'static str> {
        Self::choices().map(Self::name).collect()
    }

    fn choices() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|mode| !mode.about().is_prepared)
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
