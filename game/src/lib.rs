//! The rules, as a state machine: the time and an [`Input`] in, addressed [`Output`]s and the next
//! deadline out. No clock, socket, file, sentence or global random generator.
//!
//! A [`Room`] owns the parts and takes each input to them. Each part has its own state and methods.

mod bots;
mod bucket;
mod challenges;
mod config;
mod identity;
mod marks;
mod modes;
mod records;
mod room;
mod round;
mod scores;
mod seats;
#[cfg(test)]
mod tests;

pub use bots::{LADDER_RUNGS, MAX_BOTS, bot_rating};
pub use challenges::{
    ChallengeWord, ChallengeWords, NewChallenge, OpenedChallenge, Run, RunRecord, Step,
};
pub use modes::{DailyRecord, EarlierWord, MAX_WORDS, Prepared, check_list_fits, has_teacher};
pub use room::{
    Arrival, Attachment, Audience, Disuse, Input, Languages, MAX_PUPILS, Occupant, Order, Output,
    Role, Room, Snapshot,
};
pub use seats::{ListJob, ListOutcome, is_called};
pub use {bucket::*, config::*, identity::*, marks::*, records::*};

use wordrace_protocol::Refusal;

/// Whether a request has been dealt with, or will be answered later.
enum Handled {
    Now,
    Later,
}

fn require(condition: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(otherwise) }
}
