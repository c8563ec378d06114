//! The inputs that a room has taken since its snapshot. A room is a seeded function of its inputs, so
//! these few bytes bring the snapshot up to date, and it need not be written again for every guess.
//!
//! The bytes are that snapshot's version and checksum, and then each input as MessagePack. They hold
//! no name and no word, so there is nothing in them to forget.

use super::{HEADER_BYTES, Room, Snapshot};
use crate::{Input, Output};
use serde::{Deserialize, Serialize};
use wordrace_protocol::{Millis, Phase, PlayerId, Request, RoundId};

/// A journal is stored whole each time, so beyond this a new snapshot is cheaper.
const MAX_BYTES: usize = 1_024;

pub(in crate::room) struct Journal {
    bytes: Vec<u8>,
    /// Of its latest input, or of the snapshot.
    time: Millis,
}

/// Each starts with the time since the one before. Their lengths tell them apart.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub(in crate::room) enum Entry {
    Tick(u32),
    Saved(u32, RoundId),
    Guess(u32, PlayerId, RoundId, char),
}

/// It changes when a word is dealt, a round ends or a match begins. Those draw on what no snapshot
/// holds, such as the server's settings and the players' recent words, so they could not be made again.
#[derive(PartialEq)]
pub(in crate::room) struct Position {
    rounds: [RoundId; 2],
    phase: Phase,
    is_in_match: bool,
    words_dealt: usize,
    /// The store lists it beside the snapshot.
    headcount: u32,
}

impl Journal {
    /// `None` if there is no snapshot.
    pub(super) fn after(snapshot: &[u8], time: Millis) -> Option<Self> {
        Some(Self { bytes: snapshot.get(..HEADER_BYTES)?.to_vec(), time })
    }

    /// `None` for an input that only a snapshot can keep.
    fn entry_for(&self, input: &Input, now: Millis) -> Option<Entry> {
        let delay = now.checked_sub(self.time)?.try_into().ok()?;
        match input {
            Input::Tick => Some(Entry::Tick(delay)),
            Input::Saved { round, stored: true } => Some(Entry::Saved(delay, *round)),
            Input::Request(player, Request::Guess { round, letter }) => {
                Some(Entry::Guess(delay, *player, *round, letter.parse().ok()?))
            }
            _ => None,
        }
    }

    fn with(mut self, entry: &Entry, now: Millis) -> Option<Self> {
        rmp_serde::encode::write(&mut self.bytes, entry).ok()?;
        (self.bytes.len() <= MAX_BYTES).then_some(Self { time: now, ..self })
    }
}

impl Entry {
    fn into_input(self) -> (u32, Input) {
        match self {
            Self::Tick(delay) => (delay, Input::Tick),
            Self::Saved(delay, round) => (delay, Input::Saved { round, stored: true }),
            Self::Guess(delay, player, round, letter) => {
                let guess = Request::Guess { round, letter: letter.to_string().into() };
                (delay, Input::Request(player, guess))
            }
        }
    }
}

impl Room {
    /// A snapshot, and from here on a journal that follows it.
    pub fn start_journal(&mut self, now: Millis) -> Snapshot {
        let snapshot = self.snapshot(now);
        // A snapshot leaves out the attempts that wait for the store, and they decide what a guess does.
        let is_whole = self.seats.iter().all(|seat| seat.study.unstored.is_empty());
        self.journal = Journal::after(&snapshot.bytes, now.max(self.now)).filter(|_| is_whole);
        snapshot
    }

    /// `None` once something has happened that takes a new snapshot.
    pub fn journal(&self) -> Option<&[u8]> {
        self.journal.as_ref().map(|journal| &*journal.bytes)
    }

    /// For a room that has just been restored, and had run on for `idle` after its snapshot. Returns
    /// the time on its clock, which cannot have been past a deadline.
    ///
    /// The journal of an earlier snapshot is passed over.
    pub fn replay(&mut self, journal: &[u8], idle: Millis) -> Millis {
        let end = self.now.saturating_add(idle);
        let own = self.journal.take().and_then(|own| journal.strip_prefix(&*own.bytes));
        let mut entries = own.unwrap_or_default();
        while let Ok(entry) = rmp_serde::from_read::<_, Entry>(&mut entries) {
            let (delay, input) = entry.into_input();
            // Its players have been told all this already.
            self.handle(self.now + Millis::from(delay), input, &mut Vec::new());
        }
        end.min(self.next_deadline().unwrap_or(Millis::MAX)).max(self.now)
    }

    pub(in crate::room) fn before_journal_entry(&self, input: &Input) -> Option<(Entry, Position)> {
        Some((self.journal.as_ref()?.entry_for(input, self.now)?, self.position()))
    }

    /// It ends the journal unless the input led to nothing but `outputs` for players.
    pub(in crate::room) fn add_to_journal(
        &mut self,
        begun: Option<(Entry, Position)>,
        outputs: &[Output],
    ) {
        let only_tells = || outputs.iter().all(|output| matches!(output, Output::Send(..)));
        self.journal = match (self.journal.take(), begun) {
            (Some(journal), Some((entry, before))) if before == self.position() && only_tells() => {
                journal.with(&entry, self.now)
            }
            _ => None,
        };
    }

    fn position(&self) -> Position {
        Position {
            rounds: [self.matches.first_round, self.matches.last_round],
            phase: self.groups.shared.phase,
            is_in_match: self.is_in_match(),
            words_dealt: self.deck.progress.dealt(),
            headcount: self.headcount(),
        }
    }
}
