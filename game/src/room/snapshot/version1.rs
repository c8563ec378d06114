//! What versions 1 and 2 of a snapshot hold: MessagePack, with fields by position and variants by name.
//!
//! Every later release must read it, and `tests/samples/` holds it to that. A part that is stored
//! as it is declared may gain a variant, or a last field with `#[serde(default)]`. To change one in any
//! other way, write its stored form out here, as for a seat and the wheel.

use crate::AssignmentId;
use crate::bots::Bots;
use crate::modes::Wheel;
use crate::room::RoomState;
use crate::round::{Countdown, GroupId, Groups, Turns};
use crate::scores::{Results, Scoreboard};
use crate::seats::{Allowances, Classroom, Hosting, Person, Presence, Seat, Seats, Study, Teams};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::borrow::Cow;
use wordrace_protocol::{Letter, Millis, RoundId, Scorecard, Standing, Status, Who};
use wordrace_words::{Language, Progress};

#[derive(Serialize, Deserialize)]
pub(super) struct Version1<'a> {
    pub now: Millis,
    #[serde(with = "serde_bytes")]
    pub rng: [u8; 49],
    pub state: Cow<'a, RoomState>,
    pub seats: Cow<'a, Seats>,
    pub bots: Cow<'a, Bots>,
    /// The hash of the list, unless it is too long to be saved.
    #[serde(with = "serde_bytes")]
    pub list: Option<[u8; 32]>,
    pub language: Option<&'static Language>,
    pub deck: Cow<'a, Progress>,
    pub groups: Cow<'a, Groups>,
    pub is_prepared: bool,
    pub next_match: Option<Countdown>,
    pub last_round: RoundId,
    pub first_round: RoundId,
    pub presence: Cow<'a, Presence>,
    pub allowances: Cow<'a, Allowances>,
    pub hosting: Cow<'a, Hosting>,
    pub classroom: Cow<'a, Classroom>,
    pub results: Cow<'a, Results>,
    pub teams: Cow<'a, Teams>,
    pub scoreboard: Cow<'a, Scoreboard>,
    /// Where version 1 stored a live lesson's marks. Version 2 has that in the classroom.
    pub lesson: Option<AssignmentId>,
    #[serde(default)]
    pub hint_language: Option<&'static Language>,
}

/// Keeps the place of a field that is no longer used, and passes over whatever stands there.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Retired;

impl<'de> Deserialize<'de> for Retired {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        serde::de::IgnoredAny::deserialize(deserializer).map(|_| Self)
    }
}

#[derive(Serialize, Deserialize)]
struct StoredSeat<'a> {
    who: Who,
    status: Status,
    score: StoredScore<'a>,
    ready_at: Millis,
    solve_ready_at: Millis,
    is_idle: bool,
    has_moved: bool,
    rank: Option<u32>,
    group: GroupId,
    team: Option<usize>,
    person: Cow<'a, Option<Person>>,
    #[serde(default)]
    study: Cow<'a, Study>,
}

/// Reward, time, gain, guesses, misses, cells found, whether solved, tries used, and the counts.
type StoredScore<'a> = (i64, Millis, i64, u32, u32, u32, bool, u32, Cow<'a, [(Letter, u32)]>);

impl Serialize for Seat {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { ref card, solve_ready_at, is_idle, has_moved, group, team, .. } = *self;
        let Standing { who, status, reward, time, gain, guesses, misses, found, solved } =
            card.standing.clone();
        let counts = Cow::Borrowed(&*card.counts);
        let score = (reward, time, gain, guesses, misses, found, solved, card.tries_used, counts);
        let (ready_at, rank, person) = (card.ready_at, card.rank, Cow::Borrowed(&self.person));
        StoredSeat {
            who,
            status,
            score,
            ready_at,
            solve_ready_at,
            is_idle,
            has_moved,
            rank,
            group,
            team,
            person,
            study: Cow::Borrowed(&self.study),
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Seat {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredSeat::deserialize(deserializer)?;
        let StoredSeat { who, status, ready_at, rank, .. } = stored;
        let (reward, time, gain, guesses, misses, found, solved, tries_used, counts) = stored.score;
        let standing = Standing { who, status, reward, time, gain, guesses, misses, found, solved };
        let card = Scorecard { standing, rank, counts: counts.into_owned(), tries_used, ready_at };
        let mut seat = Self::new(card, stored.person.into_owned());
        (seat.solve_ready_at, seat.group, seat.team) =
            (stored.solve_ready_at, stored.group, stored.team);
        (seat.is_idle, seat.has_moved) = (stored.is_idle, stored.has_moved);
        seat.study = stored.study.into_owned();
        Ok(seat)
    }
}

impl Serialize for Wheel {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { turns: Turns { current, last, missed }, position, amount, pots, only_vowels } =
            self;
        (current, last, position, amount, pots, only_vowels, missed).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Wheel {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (current, last, position, amount, pots, only_vowels, missed) =
            Deserialize::deserialize(deserializer)?;
        Ok(Self { turns: Turns { current, last, missed }, position, amount, pots, only_vowels })
    }
}
