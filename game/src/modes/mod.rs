//! The ways to play. Each is one file: an [`About`], plain data for its state, and its [`Hooks`].

mod challenge;
mod class;
mod daily;
mod hooks;
mod lesson;
mod race;
mod setters;
mod wheel;

pub use daily::DailyRecord;
pub(crate) use hooks::{About, Answer, Between, Context, Deal, Hooks, ModeEffect, Pacing, Setting};
pub(crate) use lesson::needs_voice;
pub use lesson::{EarlierWord, MAX_WORDS};
pub(crate) use {challenge::Challenge, wheel::Wheel};

use crate::Edition;
use serde::{Deserialize, Serialize};
use std::ops::{Deref, DerefMut};
use wordrace_protocol::{Classwork, Mode, Refusal, Rules};
use wordrace_words::Words;

macro_rules! modes {
    ($($file:ident::$name:ident,)*) => {
        /// A mode as it stands in one match.
        #[derive(Clone, Debug, Serialize, Deserialize)]
        pub(crate) enum ModeState { $($name($file::$name),)* }

        pub(crate) fn about(mode: Mode) -> &'static About {
            match mode { $(Mode::$name => &$file::ABOUT,)* }
        }

        impl ModeState {
            pub(crate) fn new(mode: Mode) -> Self {
                match mode { $(Mode::$name => Self::$name(Default::default()),)* }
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
    challenge::Challenge,
}

/// A match that starts from something stored, such as a player's day so far. In a room for one it
/// starts at once. That room has no host, keeps no results, and tells its word to nobody who leaves.
#[derive(Clone, Debug)]
pub struct Prepared {
    pub(crate) rules: Rules,
    pub(crate) words: Words,
    pub(crate) state: ModeState,
    /// In words, as players are told it.
    pub(crate) length: u32,
    pub(crate) edition: Option<Edition>,
    pub(crate) classwork: Option<Classwork>,
}

pub fn has_teacher(mode: Mode) -> bool {
    about(mode).has_teacher
}

/// A mode that plays a whole list takes only so long a one, and any other needs letters to guess.
pub fn check_list_fits(mode: Mode, words: &Words) -> Result<(), Refusal> {
    let entries = words.list.len() as u32;
    match about(mode).whole_list.map(|most| most as u32) {
        Some(most) if entries > most => Err(Refusal::ListTooLong { most, entries }),
        None if words.list.guessable_count() == 0 => Err(Refusal::ListOnlyForLessons),
        _ => Ok(()),
    }
}
