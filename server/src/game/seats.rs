//! The seats of a room. A seat outlives its connection, and its player's leaving too.

use super::groups::GroupId;
use super::score::Score;
use super::{IdentityHash, Source, Understood};
use serde::{Deserialize, Serialize};
use std::hash::{DefaultHasher, Hash, Hasher};
use wordrace_protocol::{Me, Millis, Name, PlayerId, Standing, Status, Token, Who};

/// The name under which the game itself speaks in the chat.
pub(super) const ANNOUNCER: &str = "wordrace";

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Seat {
    pub who: Who,
    pub status: Status,
    pub score: Score,
    /// When the next letter may come, and when the next solve.
    pub ready_at: Millis,
    pub solve_ready_at: Millis,
    /// It let a whole round go by without a move, so nobody waits for it until it moves again.
    pub is_idle: bool,
    /// In any round.
    pub has_moved: bool,
    /// As last told, in a room too large to list everybody.
    pub rank: Option<u32>,
    pub group: GroupId,
    pub team: Option<usize>,
    /// `None` for a bot.
    pub person: Option<Person>,
    #[serde(skip)]
    skeleton: NameSkeleton,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Person {
    pub identity: IdentityHash,
    pub source: Source,
    pub joined_at: Millis,
    /// Of the token that takes the seat back. `None` once the operator has removed them.
    pub token_hash: Option<IdentityHash>,
    /// As their latest connection gave it.
    #[serde(skip)]
    pub token: Option<Token>,
    /// The name asked for, before any suffix.
    pub own_name: Name,
    pub watches: bool,
    /// They look on, unseen and unheard, until the host lets them in.
    pub awaits_approval: bool,
    pub held_until: Millis,
    /// By their latest connection.
    pub understood: Understood,
}

impl Seat {
    pub(super) fn id(&self) -> PlayerId {
        self.who.id
    }

    pub(super) fn name(&self) -> &Name {
        &self.who.name
    }

    pub(super) fn standing(&self) -> Standing {
        let Score { reward, time, gain, guesses, misses, found, solved, .. } = self.score;
        let (who, status) = (self.who.clone(), self.status);
        Standing { who, status, reward, time, gain, guesses, misses, found, solved }
    }

    pub(super) fn me(&self) -> Me {
        Me {
            standing: self.standing(),
            rank: self.rank,
            counts: self.score.counts.clone(),
            tries_used: self.score.tries_used,
            ready_at: self.ready_at,
        }
    }

    /// Whether its connection asked for the extra events of this type.
    pub(super) fn understands(&self, name: &str) -> bool {
        self.person.as_ref().is_some_and(|person| person.understood.has(name))
    }

    /// A bot, or a connected person who is not just watching.
    pub(super) fn is_playing(&self) -> bool {
        matches!(self.status, Status::Playing | Status::Bot)
    }

    pub(super) fn is_connected(&self) -> bool {
        matches!(self.status, Status::Playing | Status::Watching)
    }

    /// Whether it counts towards the room's limit.
    pub(super) fn takes_a_place(&self) -> bool {
        self.is_connected() || self.status == Status::Away
    }

    /// Whether it has a row on the scoreboard.
    pub(super) fn is_listed(&self) -> bool {
        !self.watches() && self.status != Status::Left
    }

    pub(super) fn watches(&self) -> bool {
        self.person.as_ref().is_some_and(|person| person.watches || person.awaits_approval)
    }

    pub(super) fn awaits_approval(&self) -> bool {
        self.person.as_ref().is_some_and(|person| person.awaits_approval)
    }
}

/// In the order of joining, which is the order of their ids.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Seats {
    seats: Vec<Seat>,
    next_id: u32,
}

impl Seats {
    pub(super) fn iter(&self) -> std::slice::Iter<'_, Seat> {
        self.seats.iter()
    }

    pub(super) fn iter_mut(&mut self) -> std::slice::IterMut<'_, Seat> {
        self.seats.iter_mut()
    }

    /// The members of one group.
    pub(super) fn of(&self, group: GroupId) -> impl Iterator<Item = &Seat> {
        self.seats[self.range(group)].iter().filter(move |seat| seat.group == group)
    }

    /// Those of a group who set its pace: all who play but the setter, less the idle unless all are.
    pub(super) fn active(
        &self,
        group: GroupId,
        setter: Option<PlayerId>,
    ) -> impl Iterator<Item = &Seat> {
        let plays = move |seat: &&Seat| seat.is_playing() && Some(seat.id()) != setter;
        let all_are_idle = self.of(group).filter(plays).all(|seat| seat.is_idle);
        self.of(group).filter(plays).filter(move |seat| all_are_idle || !seat.is_idle)
    }

    pub(super) fn of_mut(&mut self, group: GroupId) -> impl Iterator<Item = &mut Seat> {
        let range = self.range(group);
        self.seats[range].iter_mut().filter(move |seat| seat.group == group)
    }

    /// Where to look for a group, so that a group of one costs no walk through the room.
    fn range(&self, group: GroupId) -> std::ops::Range<usize> {
        match group {
            GroupId::Shared => 0..self.seats.len(),
            GroupId::Own(player) => {
                let found = self.seats.binary_search_by_key(&player, Seat::id);
                found.map_or(0..0, |index| index..index + 1)
            }
        }
    }

    pub(super) fn count(&self, wanted: impl Fn(&Seat) -> bool) -> usize {
        self.iter().filter(|seat| wanted(seat)).count()
    }

    pub(super) fn get(&self, id: PlayerId) -> Option<&Seat> {
        self.seats.get(self.seats.binary_search_by_key(&id, Seat::id).ok()?)
    }

    pub(super) fn get_mut(&mut self, id: PlayerId) -> Option<&mut Seat> {
        let index = self.seats.binary_search_by_key(&id, Seat::id).ok()?;
        self.seats.get_mut(index)
    }

    pub(super) fn retain(&mut self, keep: impl FnMut(&Seat) -> bool) {
        self.seats.retain(keep);
    }

    /// The seat's name gets a number if a reader could take it for another's.
    pub(super) fn add(
        &mut self,
        wanted: &Name,
        status: Status,
        person: Option<Person>,
    ) -> PlayerId {
        let id = PlayerId(self.next_id);
        self.next_id = self.next_id.wrapping_add(1);
        let (name, skeleton) = self.free_name(wanted, id);
        self.seats.push(Seat {
            who: Who { id, name },
            status,
            score: Score::default(),
            ready_at: 0,
            solve_ready_at: 0,
            is_idle: false,
            has_moved: false,
            rank: None,
            group: GroupId::Shared,
            team: None,
            person,
            skeleton,
        });
        id
    }

    pub(super) fn rename(&mut self, id: PlayerId, wanted: &Name) {
        let (name, skeleton) = self.free_name(wanted, id);
        if let Some(seat) = self.get_mut(id) {
            (seat.who.name, seat.skeleton) = (name, skeleton);
            seat.person.iter_mut().for_each(|person| person.own_name = wanted.clone());
        }
    }

    /// A snapshot leaves them out, since another release may hash differently.
    pub(super) fn restore_skeletons(&mut self) {
        self.seats.iter_mut().for_each(|seat| seat.skeleton = NameSkeleton::of(&seat.who.name));
    }

    pub(super) fn has_name(&self, name: &Name) -> bool {
        self.iter().any(|seat| seat.name() == name)
    }

    fn free_name(&self, wanted: &Name, id: PlayerId) -> (Name, NameSkeleton) {
        // Beyond the first few, the seat's own number saves counting through a crowd of namesakes.
        let mut numbers = (2..10).chain(id.0.max(10)..);
        let mut name = wanted.clone();
        let skeleton = loop {
            let skeleton = NameSkeleton::of(&name);
            if !skeleton.is_reserved()
                && !self.iter().any(|seat| seat.id() != id && seat.skeleton.resembles(skeleton))
            {
                break skeleton;
            }
            name = Name::fitted(wanted, &format!(" {}", numbers.next().unwrap_or_default()));
        };
        (name, skeleton)
    }
}

/// Hashes of a name's shape, in lower case and as written: case hides some look-alikes (I and l)
/// and makes others (Cyrillic В and Latin B).
#[derive(Clone, Copy, Default, PartialEq)]
struct NameSkeleton([u64; 2]);

impl NameSkeleton {
    fn of(name: &Name) -> Self {
        Self([&name.folded(), &**name].map(|spelling| {
            let mut hasher = DefaultHasher::new();
            let shape = unicode_security::skeleton(spelling)
                .flat_map(char::to_lowercase)
                .filter(|c| *c != ' ');
            shape.for_each(|c| if c == 'i' { 'l' } else { c }.hash(&mut hasher));
            hasher.finish()
        }))
    }

    /// The feed calls the reader "You", so nobody else may be called that.
    fn is_reserved(self) -> bool {
        ["You", ANNOUNCER].iter().any(|name| self.resembles(Self::of(&Name::fitted(name, ""))))
    }

    fn resembles(self, other: Self) -> bool {
        self.0[0] == other.0[0] || self.0[1] == other.0[1]
    }
}
