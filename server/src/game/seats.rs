//! The seats of a room. A seat outlives its connection, and its player's leaving too.

use super::IdentityHash;
use std::hash::{DefaultHasher, Hash, Hasher};
use wordrace_protocol::{Me, Millis, Name, PlayerId, Standing, Status, Token, Who};

pub(super) struct Seat {
    pub me: Me,
    /// `None` for a bot.
    pub person: Option<Person>,
    skeleton: NameSkeleton,
}

pub(super) struct Person {
    pub identity: IdentityHash,
    pub token: Token,
    /// The name asked for, before any suffix.
    pub own_name: Name,
    pub watches: bool,
    pub held_until: Millis,
}

impl Seat {
    pub(super) fn id(&self) -> PlayerId {
        self.me.standing.who.id
    }

    pub(super) fn name(&self) -> &Name {
        &self.me.standing.who.name
    }

    pub(super) fn status(&self) -> Status {
        self.me.standing.status
    }

    /// A bot, or a connected person who is not just watching.
    pub(super) fn is_playing(&self) -> bool {
        matches!(self.status(), Status::Playing | Status::Bot)
    }

    pub(super) fn is_connected(&self) -> bool {
        matches!(self.status(), Status::Playing | Status::Watching)
    }

    /// Whether it counts towards the room's limit.
    pub(super) fn takes_a_place(&self) -> bool {
        self.is_connected() || self.status() == Status::Away
    }

    pub(super) fn watches(&self) -> bool {
        self.person.as_ref().is_some_and(|person| person.watches)
    }
}

/// In the order of joining, which is the order of their ids.
#[derive(Default)]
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
        // Beyond the first few, the seat's own number saves counting through a crowd of namesakes.
        let mut numbers = (2..10).chain(id.0.max(10)..);
        let mut name = wanted.clone();
        let skeleton = loop {
            let skeleton = NameSkeleton::of(&name);
            if skeleton != NameSkeleton::of_the_reader()
                && !self.iter().any(|seat| seat.skeleton.resembles(skeleton))
            {
                break skeleton;
            }
            name = Name::fitted(wanted, &format!(" {}", numbers.next().unwrap_or_default()));
        };
        let standing = Standing::new(Who { id, name }, status);
        let me = Me { standing, rank: None, counts: Vec::new(), tries_used: 0, ready_at: 0 };
        self.seats.push(Seat { me, person, skeleton });
        id
    }
}

/// Hashes of a name's shape, in lower case and as written: case hides some look-alikes (I and l)
/// and makes others (Cyrillic В and Latin B).
#[derive(Clone, Copy, PartialEq)]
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
    fn of_the_reader() -> Self {
        Self::of(&Name::fitted("You", ""))
    }

    fn resembles(self, other: Self) -> bool {
        self.0[0] == other.0[0] || self.0[1] == other.0[1]
    }
}
