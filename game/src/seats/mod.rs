//! Who is in a room, and what they do there beside guessing.

mod allowances;
mod chat;
mod classroom;
mod hosting;
mod names;
mod presence;
mod seat;
mod study;
mod teams;
mod upload;

pub use names::is_called;
pub use upload::{ListJob, ListOutcome};
pub(crate) use {allowances::Allowances, chat::*, classroom::Classroom, hosting::Hosting};
pub(crate) use {
    presence::*, seat::*, study::*, teams::Teams, upload::ListPurpose, upload::Upload,
};

use crate::round::GroupId;
use names::NameSkeleton;
use rand::Rng;
use serde::{Deserialize, Serialize};
use wordrace_protocol::{Name, PlayerId, Refusal, Scorecard, Standing, Status, Who};
use wordrace_words::{Language, made_up_name};

/// In the order of joining, which is the order of their ids.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Seats {
    seats: Vec<Seat>,
    next_id: u32,
}

impl Seats {
    pub(crate) fn iter(&self) -> std::slice::Iter<'_, Seat> {
        self.seats.iter()
    }

    pub(crate) fn iter_mut(&mut self) -> std::slice::IterMut<'_, Seat> {
        self.seats.iter_mut()
    }

    /// The members of one group.
    pub(crate) fn of(&self, group: GroupId) -> impl Iterator<Item = &Seat> {
        self.seats[self.range(group)].iter().filter(move |seat| seat.group == group)
    }

    /// Those of a group who set its pace: all who play but the setter, less the idle unless all are.
    pub(crate) fn active(
        &self,
        group: GroupId,
        setter: Option<PlayerId>,
    ) -> impl Iterator<Item = &Seat> {
        let plays = move |seat: &&Seat| seat.takes_part() && Some(seat.id()) != setter;
        let all_are_idle = self.of(group).filter(plays).all(|seat| seat.is_idle);
        self.of(group).filter(plays).filter(move |seat| all_are_idle || !seat.is_idle)
    }

    pub(crate) fn of_mut(&mut self, group: GroupId) -> impl Iterator<Item = &mut Seat> {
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

    pub(crate) fn count(&self, wanted: impl Fn(&Seat) -> bool) -> usize {
        self.iter().filter(|seat| wanted(seat)).count()
    }

    pub(crate) fn get(&self, id: PlayerId) -> Option<&Seat> {
        self.seats.get(self.seats.binary_search_by_key(&id, Seat::id).ok()?)
    }

    pub(crate) fn get_mut(&mut self, id: PlayerId) -> Option<&mut Seat> {
        let index = self.seats.binary_search_by_key(&id, Seat::id).ok()?;
        self.seats.get_mut(index)
    }

    /// `None` for somebody who has been put out, or forgotten.
    pub(crate) fn to_be_named(&self, id: PlayerId) -> Option<&Who> {
        self.get(id).filter(|seat| !seat.was_kicked()).map(Seat::who)
    }

    pub(crate) fn retain(&mut self, keep: impl FnMut(&Seat) -> bool) {
        self.seats.retain(keep);
    }

    pub(crate) fn ids(&self, wanted: impl Fn(&Seat) -> bool) -> Vec<PlayerId> {
        self.iter().filter(|seat| wanted(seat)).map(Seat::id).collect()
    }

    pub(crate) fn person_mut(&mut self, id: PlayerId) -> Option<&mut Person> {
        self.get_mut(id)?.person.as_mut()
    }

    pub(crate) fn group_of(&self, id: PlayerId) -> GroupId {
        self.get(id).map_or(GroupId::Shared, |seat| seat.group)
    }

    /// Among those who have not left.
    pub(crate) fn called(&self, name: &Name) -> Result<&Seat, Refusal> {
        let wanted = name.folded();
        let is_meant =
            |seat: &&Seat| seat.status() != Status::Left && seat.name().folded() == wanted;
        self.iter().find(is_meant).ok_or_else(|| Refusal::NobodyCalled(name.clone()))
    }

    /// The seat's name gets a number if a reader could take it for another's.
    pub(crate) fn add(
        &mut self,
        wanted: &Name,
        status: Status,
        person: Option<Person>,
    ) -> PlayerId {
        let id = PlayerId(self.next_id);
        self.next_id = self.next_id.wrapping_add(1);
        let standing = Standing::new(Who { id, name: self.free_name(wanted, id) }, status);
        self.seats.push(Seat::new(Scorecard::new(standing), person));
        id
    }

    pub(crate) fn rename(&mut self, id: PlayerId, wanted: &Name) {
        let name = self.free_name(wanted, id);
        if let Some(seat) = self.get_mut(id) {
            (seat.skeleton, seat.card.standing.who.name) = (NameSkeleton::of(&name), name);
            seat.person.iter_mut().for_each(|person| person.own_name = wanted.clone());
        }
    }

    /// In a room so full that ten tries are all taken, [`Seats::add`] gives it a number.
    pub(crate) fn generate_name(&self, language: &Language, rng: &mut impl Rng) -> Name {
        let tries: [Name; 10] =
            std::array::from_fn(|_| Name::fitted(&made_up_name(language, rng), ""));
        let is_free = |name: &&Name| self.iter().all(|seat| seat.name() != *name);
        tries.iter().find(is_free).unwrap_or(&tries[0]).clone()
    }

    /// Keeps at most `most` seats of those who left. Debts are the last to go.
    pub(crate) fn bound_the_departed(&mut self, most: usize) {
        let departed = || self.iter().filter(|seat| seat.status() == Status::Left);
        if departed().count() > most {
            let evicted = departed().min_by_key(|seat| seat.standing().reward < 0).map(Seat::id);
            self.retain(|seat| Some(seat.id()) != evicted);
        }
    }

    fn free_name(&self, wanted: &Name, id: PlayerId) -> Name {
        // Beyond the first few, the seat's own number saves counting through a crowd of namesakes.
        let mut numbers = (2..10).chain(id.0.max(10)..);
        let mut name = wanted.clone();
        loop {
            let skeleton = NameSkeleton::of(&name);
            let is_alike = |seat: &Seat| seat.id() != id && seat.skeleton.resembles(skeleton);
            if !skeleton.is_reserved() && !self.iter().any(is_alike) {
                return name;
            }
            name = Name::fitted(wanted, &format!(" {}", numbers.next().unwrap_or_default()));
        }
    }
}
