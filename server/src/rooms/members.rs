//! The connections of one room.

use super::{ConnectionId, EncodedEvent, Outbox, couriers::Couriers, outbox::Pushed};
use crate::game::Audience;
use std::sync::Arc;
use wordrace_protocol::{Closing, Event, PlayerId};

pub(super) struct Members {
    /// Sorted by player.
    connected: Vec<(ConnectionId, Arc<Outbox>)>,
    generations: u32,
    couriers: Arc<Couriers>,
    /// Not yet handed to the couriers.
    due: Vec<Arc<Outbox>>,
}

impl Members {
    pub(super) fn new(couriers: Arc<Couriers>) -> Self {
        Self { connected: Vec::new(), generations: 0, couriers, due: Vec::new() }
    }

    /// Closes the connection that had the seat until now, if there is one.
    pub(super) fn attach(&mut self, player: PlayerId, outbox: Arc<Outbox>) -> ConnectionId {
        self.close(player, Closing::Replaced);
        self.generations = self.generations.wrapping_add(1);
        let connection = ConnectionId { player, generation: self.generations };
        let index = self.connected.partition_point(|(other, _)| other.player < player);
        self.connected.insert(index, (connection, outbox));
        connection
    }

    pub(super) fn is_current(&self, connection: ConnectionId) -> bool {
        self.find(connection.player).is_some_and(|index| self.connected[index].0 == connection)
    }

    pub(super) fn detach(&mut self, player: PlayerId) -> Option<Arc<Outbox>> {
        Some(self.connected.remove(self.find(player)?).1)
    }

    pub(super) fn close(&mut self, player: PlayerId, closing: Closing) {
        if let Some(outbox) = self.detach(player) {
            outbox.send(&EncodedEvent::new(Event::Closed(closing)));
        }
    }

    /// Adds to `overflowed` those who were dropped for not reading.
    pub(super) fn send(
        &mut self,
        audience: &Audience,
        event: Event,
        overflowed: &mut Vec<PlayerId>,
    ) {
        let encoded = EncodedEvent::new(event);
        let before = overflowed.len();
        let mut due = std::mem::take(&mut self.due);
        let mut push =
            |(connection, outbox): &(ConnectionId, Arc<Outbox>)| match outbox.push(&encoded) {
                Pushed::First => due.push(outbox.clone()),
                Pushed::Further => {}
                Pushed::Overflow => overflowed.push(connection.player),
            };
        let member = |player: &PlayerId| Some(&self.connected[self.find(*player)?]);
        match audience {
            Audience::All => self.connected.iter().for_each(push),
            Audience::One(player) => member(player).into_iter().for_each(&mut push),
            Audience::Some(players) => players.iter().filter_map(member).for_each(push),
        }
        self.due = due;
        for &player in &overflowed[before..] {
            self.detach(player);
        }
    }

    /// Called after a whole step, so that its events share a write.
    pub(super) fn hand_over(&mut self) {
        if !self.due.is_empty() {
            self.couriers.hand_over(&mut self.due);
        }
    }

    fn find(&self, player: PlayerId) -> Option<usize> {
        self.connected.binary_search_by_key(&player, |(connection, _)| connection.player).ok()
    }
}

/// However the room ends, no connection is left waiting on it.
impl Drop for Members {
    fn drop(&mut self) {
        let encoded = EncodedEvent::fault("the room has closed");
        for (_, outbox) in &self.connected {
            outbox.send(&encoded);
        }
    }
}
