//! The connections of one room.

use super::{Outbox, Parcel, Pass};
use crate::game::Audience;
use std::sync::Arc;
use wordrace_protocol::{Closing, Event, PlayerId};

#[derive(Default)]
pub(super) struct Members {
    /// Sorted by player.
    connected: Vec<(Pass, Arc<Outbox>)>,
    generations: u32,
    /// Who has been sent something since the last flush, unless everybody has.
    unflushed: Vec<PlayerId>,
    all_unflushed: bool,
}

impl Members {
    /// Closes the connection that had the seat until now, if there is one.
    pub(super) fn attach(&mut self, player: PlayerId, outbox: Arc<Outbox>) -> Pass {
        self.close(player, Closing::Replaced);
        self.generations = self.generations.wrapping_add(1);
        let pass = Pass { player, generation: self.generations };
        let index = self.connected.partition_point(|(other, _)| other.player < player);
        self.connected.insert(index, (pass, outbox));
        pass
    }

    pub(super) fn is_current(&self, pass: Pass) -> bool {
        self.find(pass.player).is_some_and(|index| self.connected[index].0 == pass)
    }

    pub(super) fn detach(&mut self, player: PlayerId) -> Option<Arc<Outbox>> {
        Some(self.connected.remove(self.find(player)?).1)
    }

    pub(super) fn close(&mut self, player: PlayerId, closing: Closing) {
        if let Some(outbox) = self.detach(player) {
            outbox.send(&Parcel::new(Event::Closed(closing)));
        }
    }

    /// Adds to `overflowed` those who were dropped for not reading.
    pub(super) fn send(
        &mut self,
        audience: &Audience,
        event: Event,
        overflowed: &mut Vec<PlayerId>,
    ) {
        let parcel = Parcel::new(event);
        let before = overflowed.len();
        let mut push = |(pass, outbox): &(Pass, Arc<Outbox>)| {
            if !outbox.push(&parcel) {
                overflowed.push(pass.player);
            }
        };
        let member = |player: &PlayerId| Some(&self.connected[self.find(*player)?]);
        match audience {
            Audience::All => self.connected.iter().for_each(push),
            Audience::One(player) => member(player).into_iter().for_each(&mut push),
            Audience::Some(players) => players.iter().filter_map(member).for_each(push),
        }
        match audience {
            Audience::One(player) => self.unflushed.push(*player),
            Audience::All | Audience::Some(_) => self.all_unflushed = true,
        }
        for &player in &overflowed[before..] {
            self.detach(player).inspect(|outbox| outbox.flush(&mut Vec::new()));
        }
    }

    /// One write for each connection, however much it has been sent.
    pub(super) fn flush(&mut self) {
        let mut scratch = Vec::with_capacity(512);
        if std::mem::take(&mut self.all_unflushed) {
            self.connected.iter().for_each(|(_, outbox)| outbox.flush(&mut scratch));
        } else {
            let indices = self.unflushed.iter().filter_map(|player| self.find(*player));
            indices.for_each(|index| self.connected[index].1.flush(&mut scratch));
        }
        self.unflushed.clear();
    }

    fn find(&self, player: PlayerId) -> Option<usize> {
        self.connected.binary_search_by_key(&player, |(pass, _)| pass.player).ok()
    }
}

/// However the room ends, no connection is left waiting on it.
impl Drop for Members {
    fn drop(&mut self) {
        let parcel = Parcel::fault("the room has closed");
        for (_, outbox) in &self.connected {
            outbox.send(&parcel);
        }
    }
}
