//! The connections of one room.

use super::ConnectionId;
use super::relay::Downlink;
use crate::delivery::{EncodedEvent, Flushers, Outbox, Pushed};
use std::sync::Arc;
use wordrace_game::Audience;
use wordrace_protocol::{Closing, Event, Fault, PlayerId};

/// Where a member's events go.
pub(crate) enum Sink {
    Here(Arc<Outbox>),
    /// To another node, which knows the connection by this number.
    Relayed(Arc<Downlink>, u32),
}

impl Sink {
    fn send(&self, encoded: &Arc<EncodedEvent>) {
        match self {
            Self::Here(outbox) => outbox.send(encoded),
            Self::Relayed(link, number) => link.send_event(vec![*number], encoded),
        }
    }
}

pub(super) struct Members {
    /// Sorted by player.
    connected: Vec<(ConnectionId, Sink)>,
    generations: u32,
    flushers: Arc<Flushers>,
    /// Not yet handed to the flushers.
    due: Vec<Arc<Outbox>>,
}

impl Members {
    pub(super) fn new(flushers: Arc<Flushers>) -> Self {
        Self { connected: Vec::new(), generations: 0, flushers, due: Vec::new() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.connected.is_empty()
    }

    /// Closes the connection that had the seat until now, if there is one.
    pub(super) fn attach(&mut self, player: PlayerId, sink: Sink) -> ConnectionId {
        self.close(player, Closing::Replaced);
        self.generations = self.generations.wrapping_add(1);
        let connection = ConnectionId { player, generation: self.generations };
        let index = self.connected.partition_point(|(other, _)| other.player < player);
        self.connected.insert(index, (connection, sink));
        connection
    }

    pub(super) fn is_current(&self, connection: ConnectionId) -> bool {
        self.find(connection.player).is_some_and(|index| self.connected[index].0 == connection)
    }

    pub(super) fn detach(&mut self, player: PlayerId) -> Option<Sink> {
        Some(self.connected.remove(self.find(player)?).1)
    }

    pub(super) fn close(&mut self, player: PlayerId, closing: Closing) {
        if let Some(sink) = self.detach(player) {
            sink.send(&EncodedEvent::new(Event::Closed(closing)));
        }
    }

    pub(super) fn close_all(&mut self, closing: Closing) {
        let encoded = EncodedEvent::new(Event::Closed(closing));
        self.connected.drain(..).for_each(|(_, sink)| sink.send(&encoded));
    }

    /// Another node is sent it once. Returns those who were dropped for not reading.
    pub(super) fn send(
        &mut self,
        audience: &Audience,
        encoded: &Arc<EncodedEvent>,
    ) -> Vec<PlayerId> {
        let (mut due, mut overflowed) = (std::mem::take(&mut self.due), Vec::new());
        let mut relayed: Vec<(Arc<Downlink>, Vec<u32>)> = Vec::new();
        let push = |(connection, sink): &(ConnectionId, Sink)| match sink {
            Sink::Here(outbox) => match outbox.push(encoded) {
                Pushed::First => due.push(outbox.clone()),
                Pushed::Further => {}
                Pushed::Overflow => overflowed.push(connection.player),
            },
            Sink::Relayed(link, number) => {
                match relayed.iter_mut().find(|(other, _)| Arc::ptr_eq(link, other)) {
                    Some((_, numbers)) => numbers.push(*number),
                    None => relayed.push((link.clone(), vec![*number])),
                }
            }
        };
        let member = |player: &PlayerId| Some(&self.connected[self.find(*player)?]);
        match audience {
            Audience::All => self.connected.iter().for_each(push),
            Audience::One(player) => member(player).into_iter().for_each(push),
            Audience::Some(players) => players.iter().filter_map(member).for_each(push),
        }
        self.due = due;
        relayed.into_iter().for_each(|(link, numbers)| link.send_event(numbers, encoded));
        overflowed.iter().for_each(|&player| drop(self.detach(player)));
        overflowed
    }

    /// Called after a whole step, so that its events share a write.
    pub(super) fn hand_over(&mut self) {
        if !self.due.is_empty() {
            self.flushers.hand_over(&mut self.due);
        }
    }

    fn find(&self, player: PlayerId) -> Option<usize> {
        self.connected.binary_search_by_key(&player, |(connection, _)| connection.player).ok()
    }
}

/// However the room ends, no connection is left waiting on it.
impl Drop for Members {
    fn drop(&mut self) {
        self.hand_over();
        self.close_all(Closing::Fault(Fault::RoomGone));
    }
}
