//! A room as bytes, and back.
//!
//! The bytes are a version, a checksum, and then what that version holds.

mod journal;
mod upgrade;
mod version1;

use super::{Matches, Output, Outputs, Room};
use crate::RoomConfig;
use crate::seats::{Seat, Upload};
pub(super) use journal::Journal;
use rand::rngs::ChaCha8Rng;
use std::{borrow::Cow, sync::Arc};
pub(crate) use version1::Retired;
use version1::Version1;
use wordrace_protocol::{Millis, Name};
use wordrace_words::{Deck, WordList, Words, packs};

const VERSION: u8 = 2;
const HEADER_BYTES: usize = 5;
/// A longer list is the server's own, and is read from its file again.
const MAX_LIST_BYTES: usize = 4 << 20;
/// More rounds than a room starts in the second that a crash can lose.
const ROUND_IDS_SKIPPED: u32 = 10_000;

#[derive(Default)]
pub struct Snapshot {
    /// Empty for a room in which nobody has a seat.
    pub bytes: Vec<u8>,
    pub own_boards: bool,
    pub list: Option<Attachment>,
    pub upload: Option<Attachment>,
}

/// What is large and seldom changes, and so is stored beside the snapshot, under its hash.
pub enum Attachment {
    List(Arc<WordList>),
    Upload([u8; 32], Arc<Vec<u8>>),
}

impl Attachment {
    pub fn hash(&self) -> [u8; 32] {
        match self {
            Self::List(list) => list.hash(),
            Self::Upload(hash, _) => *hash,
        }
    }

    pub fn content(&self) -> Cow<'_, [u8]> {
        match self {
            Self::List(list) => list.to_lines().into_bytes().into(),
            Self::Upload(_, bytes) => Cow::Borrowed(bytes),
        }
    }
}

impl Snapshot {
    /// One that cannot be read may hold any name.
    pub fn may_mention(bytes: &[u8], name: &Name) -> bool {
        let mentions = |mut saved: Version1| {
            saved.seats.iter().any(|seat| seat.is_person_called(name))
                || saved.results.to_mut().erase(saved.groups.to_mut(), name)
                || saved
                    .groups
                    .to_mut()
                    .shared
                    .challenge
                    .as_mut()
                    .is_some_and(|taking| taking.erase(name))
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
        Some(([1..=VERSION, checksum @ ..], body))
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
    let known = [Some(&config.preset.words.list), packs::named(label).ok().map(packs::Pack::list)];
    let known = known
        .into_iter()
        .flatten()
        .find(|list| list.bytes() <= MAX_LIST_BYTES && list.hash() == hash)
        .cloned();
    known.or(stored.filter(|list| list.hash() == hash))
}

impl Room {
    /// A pupil's own room has none, since all that she has done is stored.
    pub fn snapshot(&self, now: Millis) -> Snapshot {
        if self.is_homework() || !self.seats.iter().any(Seat::takes_a_place) {
            return Snapshot::default();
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
            is_prepared: self.matches.is_prepared,
            next_match: self.matches.next,
            last_round: self.matches.last_round,
            first_round: self.matches.first_round,
            presence: Cow::Borrowed(&self.presence),
            allowances: Cow::Borrowed(&self.allowances),
            hosting: Cow::Borrowed(&self.hosting),
            classroom: Cow::Borrowed(&self.classroom),
            results: Cow::Borrowed(&self.results),
            teams: Cow::Borrowed(&self.teams),
            scoreboard: Cow::Borrowed(&self.scoreboard),
            lesson: None,
            hint_language: self.deck.words.hint_language,
        };
        // Plain data always encodes.
        let bytes = encode(&saved).unwrap_or_default();
        Snapshot {
            bytes,
            own_boards: self.mode().has_own_boards(),
            list: list.cloned().map(Attachment::List),
            upload: self.upload.attachment(),
        }
    }

    /// Those who were connected still count as connected. The error says what is wrong with the bytes.
    pub fn restore(
        bytes: &[u8],
        list: Option<Arc<WordList>>,
        upload: Option<Vec<u8>>,
        config: Arc<RoomConfig>,
    ) -> Result<Self, String> {
        let saved = decode(bytes)?;
        let state = saved.state.into_owned();
        let deck = match saved.list {
            Some(hash) => {
                let list = find_list(hash, &state.words, &config, list)
                    .ok_or("its word list is missing")?;
                Deck {
                    words: Words {
                        list,
                        language: saved.language,
                        hint_language: saved.hint_language,
                        label: state.words.clone(),
                    },
                    progress: saved.deck.into_owned(),
                    recent: Default::default(),
                }
            }
            None => Deck::new(config.preset.words.clone()),
        };
        let Version1 { is_prepared, first_round, last_round, next_match: next, .. } = saved;
        let mut room = Self {
            config,
            now: saved.now,
            rng: ChaCha8Rng::deserialize_state(&saved.rng),
            told: state.clone(),
            told_setter: None,
            journal: Journal::after(bytes, saved.now),
            awaiting_store: Vec::new(),
            state,
            seats: saved.seats.into_owned(),
            bots: saved.bots.into_owned(),
            deck,
            groups: saved.groups.into_owned(),
            matches: Matches { next, is_prepared, first_round, last_round, ..Matches::default() },
            presence: saved.presence.into_owned(),
            allowances: saved.allowances.into_owned(),
            chat: Default::default(),
            hosting: saved.hosting.into_owned(),
            classroom: saved.classroom.into_owned(),
            upload: upload.map(Upload::restored).unwrap_or_default(),
            results: saved.results.into_owned(),
            teams: saved.teams.into_owned(),
            scoreboard: saved.scoreboard.into_owned(),
            out: Outputs::default(),
        };
        if bytes.first() == Some(&1) {
            room.upgrade_from_version_1(saved.lesson);
        }
        for id in room.groups.ids() {
            room.groups[id].told_stage = room.groups[id].stage(id, &room.seats);
        }
        room.told_setter = room.setters_view();
        Ok(room)
    }

    /// Clears or repeats what was under way when the snapshot was taken.
    pub(super) fn go_on(&mut self) {
        // A guess for a round of the lost second must not land in another.
        let last_round = &mut self.matches.last_round.0;
        if *last_round > 0 {
            *last_round = last_round.wrapping_add(ROUND_IDS_SKIPPED);
        }
        self.hosting.end_homework(false);
        self.classroom.awaits_homework = None;
        for player in self.seats.ids(|seat| !seat.study.unstored.is_empty()) {
            self.play_of(player).store_next_attempt(player);
        }
        self.store_run_again();
        let preset = &self.config.preset;
        let is_unchanged = self.state.rules == preset.rules
            && Arc::ptr_eq(&self.deck.words.list, &preset.words.list)
            && (self.bots.len() == preset.bots.len() || self.hosting.has_company.is_some());
        self.matches.has_old_preset = self.state.is_open() && !is_unchanged;
        // The store takes a round only once.
        self.results
            .unsaved()
            .for_each(|record| self.out.push(Output::Save(Box::new(record.clone()))));
    }
}
