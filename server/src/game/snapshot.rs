//! A room as bytes, and back.
//!
//! The bytes are a version, a checksum and [`Version1`] in MessagePack, with fields by position and
//! variants by name. The next release must read them, and `tests/samples/rooms-1` holds it to that. So a
//! type in there may gain a variant, or a last field with `#[serde(default)]`. Any other change needs a
//! `Version2`, and a copy of the old type to convert from.

use super::forgetting::{erase_rows, is_seat_of};
use super::seats::Seat;
use super::{
    AssignmentId, Output, Room, RoomConfig, classroom, countdown, crowding, groups, hosting,
    presence, results, seats, standings, state, teams, uploads,
};
use crate::bots::Bot;
use crate::words::{Deck, Language, Progress, WordList, Words, packs};
use rand::rngs::ChaCha8Rng;
use serde::{Deserialize, Serialize};
use std::{borrow::Cow, sync::Arc};
use wordrace_protocol::{Millis, Name, PlayerId, RoomKind, RoundId};

const VERSION: u8 = 1;
const HEADER_BYTES: usize = 5;
/// A longer list is the server's own, and is read from its file again.
const MAX_LIST_BYTES: usize = 4 << 20;
/// More rounds than a room starts in the second that a crash can lose.
const ROUND_IDS_SKIPPED: u32 = 10_000;

#[derive(Serialize, Deserialize)]
struct Version1<'a> {
    now: Millis,
    #[serde(with = "serde_bytes")]
    rng: [u8; 49],
    state: Cow<'a, state::RoomState>,
    seats: Cow<'a, seats::Seats>,
    bots: Cow<'a, [(PlayerId, Bot)]>,
    /// `None` for a list that is too long to be saved.
    #[serde(with = "serde_bytes")]
    list: Option<[u8; 32]>,
    language: Option<&'static Language>,
    deck: Cow<'a, Progress>,
    groups: Cow<'a, groups::Groups>,
    is_prepared: bool,
    next_match: Option<countdown::Countdown>,
    last_round: RoundId,
    first_round: RoundId,
    attendance: Cow<'a, presence::Attendance>,
    crowding: Cow<'a, crowding::Crowding>,
    hosting: Cow<'a, hosting::Hosting>,
    classroom: Cow<'a, classroom::Classroom>,
    results: Cow<'a, results::Results>,
    teams: Cow<'a, teams::Teams>,
    standings: Cow<'a, standings::Published>,
    lesson: Option<AssignmentId>,
}

#[derive(Default)]
pub(crate) struct Snapshot {
    /// Empty for a room in which nobody has a seat.
    pub bytes: Vec<u8>,
    pub own_boards: bool,
    pub list: Option<Attachment>,
    pub upload: Option<Attachment>,
}

/// What is large and seldom changes, and so is stored beside the snapshot, under its hash.
pub(crate) enum Attachment {
    List(Arc<WordList>),
    Upload([u8; 32], Arc<Vec<u8>>),
}

impl Attachment {
    pub(crate) fn hash(&self) -> [u8; 32] {
        match self {
            Self::List(list) => list.hash(),
            Self::Upload(hash, _) => *hash,
        }
    }

    pub(crate) fn content(&self) -> Cow<'_, [u8]> {
        match self {
            Self::List(list) => list.to_lines().into_bytes().into(),
            Self::Upload(_, bytes) => Cow::Borrowed(bytes),
        }
    }
}

impl Snapshot {
    /// One that cannot be read may hold any name.
    pub(crate) fn may_mention(bytes: &[u8], name: &Name) -> bool {
        let mentions = |mut saved: Version1| {
            saved.seats.iter().any(|seat| is_seat_of(seat, name))
                || erase_rows(saved.groups.to_mut(), saved.results.to_mut(), name)
        };
        !bytes.is_empty() && decode(bytes).ok().is_none_or(mentions)
    }
}

fn encode(saved: &Version1) -> Result<Vec<u8>, rmp_serde::encode::Error> {
    let mut bytes = Vec::with_capacity(2_048);
    bytes.resize(HEADER_BYTES, VERSION);
    rmp_serde::encode::write(&mut bytes, saved)?;
    let checksum = crc32fast::hash(&bytes[HEADER_BYTES..]);
    bytes[1..HEADER_BYTES].copy_from_slice(&checksum.to_be_bytes());
    Ok(bytes)
}

fn decode(bytes: &[u8]) -> Result<Version1<'static>, String> {
    match bytes.split_first_chunk::<HEADER_BYTES>() {
        Some(([VERSION, checksum @ ..], body))
            if *checksum == crc32fast::hash(body).to_be_bytes() =>
        {
            rmp_serde::from_slice(body).map_err(|error| error.to_string())
        }
        Some(([version, ..], _)) if *version > VERSION => {
            Err(format!("its version is {version}, and this server reads {VERSION}"))
        }
        _ => Err("it is damaged".into()),
    }
}

/// A list that the server has already is shared, and any other is the one that was stored.
fn find_list(
    hash: [u8; 32],
    label: &str,
    config: &RoomConfig,
    stored: Option<Arc<WordList>>,
) -> Option<Arc<WordList>> {
    let known = [Some(&config.rules.words.list), packs::named(label).ok().map(packs::Pack::list)];
    let known = known
        .into_iter()
        .flatten()
        .find(|list| list.bytes() <= MAX_LIST_BYTES && list.hash() == hash)
        .cloned();
    known.or(stored.filter(|list| list.hash() == hash))
}

impl Room {
    /// `lesson` is where the room's marks go, which it does not know itself.
    pub(crate) fn snapshot(&self, now: Millis, lesson: Option<AssignmentId>) -> Snapshot {
        let own_boards = self.state.settings.mode.about().own_boards;
        if !self.seats.iter().any(Seat::takes_a_place) {
            return Snapshot { own_boards, ..Snapshot::default() };
        }
        let list = Some(&self.deck.words.list).filter(|list| list.bytes() <= MAX_LIST_BYTES);
        let saved = Version1 {
            now: now.max(self.now),
            rng: self.rng.serialize_state(),
            state: Cow::Borrowed(&self.state),
            seats: Cow::Borrowed(&self.seats),
            bots: Cow::Borrowed(&self.bots),
            list: list.map(|list| list.hash()),
            language: self.deck.words.language,
            deck: Cow::Borrowed(&self.deck.progress),
            groups: Cow::Borrowed(&self.groups),
            is_prepared: self.is_prepared,
            next_match: self.next_match,
            last_round: self.last_round,
            first_round: self.first_round,
            attendance: Cow::Borrowed(&self.attendance),
            crowding: Cow::Borrowed(&self.crowding),
            hosting: Cow::Borrowed(&self.hosting),
            classroom: Cow::Borrowed(&self.classroom),
            results: Cow::Borrowed(&self.results),
            teams: Cow::Borrowed(&self.teams),
            standings: Cow::Borrowed(&self.standings),
            lesson,
        };
        // Plain data always encodes.
        let bytes = encode(&saved).unwrap_or_default();
        Snapshot {
            bytes,
            own_boards,
            list: list.cloned().map(Attachment::List),
            upload: self.upload.attachment(),
        }
    }

    /// Those who were connected still count as connected. The error says what is wrong with the bytes.
    pub(crate) fn restore(
        bytes: &[u8],
        list: Option<Arc<WordList>>,
        upload: Option<Vec<u8>>,
        config: Arc<RoomConfig>,
    ) -> Result<(Self, Option<AssignmentId>), String> {
        let saved = decode(bytes)?;
        let state = saved.state.into_owned();
        let deck = match saved.list {
            Some(hash) => {
                let list = find_list(hash, &state.words, &config, list)
                    .ok_or("its word list is missing")?;
                Deck {
                    words: Words { list, language: saved.language, label: state.words.clone() },
                    progress: saved.deck.into_owned(),
                }
            }
            None => Deck::new(config.rules.words.clone()),
        };
        let blank =
            Self::new(state.kind.clone(), config, ChaCha8Rng::deserialize_state(&saved.rng));
        let mut room = Self {
            now: saved.now,
            rng: ChaCha8Rng::deserialize_state(&saved.rng),
            told: state.clone(),
            state,
            seats: saved.seats.into_owned(),
            bots: saved.bots.into_owned(),
            deck,
            groups: saved.groups.into_owned(),
            is_prepared: saved.is_prepared,
            next_match: saved.next_match,
            last_round: saved.last_round,
            first_round: saved.first_round,
            attendance: saved.attendance.into_owned(),
            crowding: saved.crowding.into_owned(),
            hosting: saved.hosting.into_owned(),
            classroom: saved.classroom.into_owned(),
            upload: upload.map(uploads::Upload::restored).unwrap_or_default(),
            results: saved.results.into_owned(),
            teams: saved.teams.into_owned(),
            standings: saved.standings.into_owned(),
            outputs: Vec::new(),
            ..blank
        };
        room.seats.restore_skeletons();
        for id in room.groups.ids() {
            room.groups[id].told_stage = room.stage(id);
        }
        Ok((room, saved.lesson))
    }

    /// The time on its clock after it ran on for `idle`, which cannot have been past a deadline.
    pub(crate) fn time_after(&self, idle: Millis) -> Millis {
        (self.now + idle).min(self.next_deadline().unwrap_or(Millis::MAX)).max(self.now)
    }

    /// Clears or repeats what was under way when the snapshot was taken.
    pub(super) fn go_on(&mut self) {
        // A guess for a round of the lost second must not land in another.
        if self.last_round.0 > 0 {
            self.last_round.0 = self.last_round.0.wrapping_add(ROUND_IDS_SKIPPED);
        }
        (self.hosting.is_storing_homework, self.classroom.awaits_homework) = (false, None);
        let rules = &self.config.rules;
        let is_unchanged = self.state.settings == rules.settings
            && Arc::ptr_eq(&self.deck.words.list, &rules.words.list)
            && self.bots.len() == rules.bots.len();
        self.has_old_rules = matches!(self.state.kind, RoomKind::Open(_)) && !is_unchanged;
        // The store takes a round only once.
        self.outputs
            .extend(self.results.unsaved().map(|record| Output::Save(Box::new(record.clone()))));
    }
}
