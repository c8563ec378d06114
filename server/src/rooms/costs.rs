//! Charges what a room holds and writes to the address that opened it.

use super::Directory;
use crate::gate::{Held, Permit, Spender, Spent};
use std::{net::IpAddr, sync::Arc};
use wordrace_game::{ListOutcome, Room};
use wordrace_protocol::{HostCommand, ListError, Millis, Refusal, Request};

/// How long a room takes no move after it wrote more than its address may. No result is lost so.
const REST: Millis = 5_000;

pub(super) struct Costs {
    directory: Arc<Directory>,
    bots: Permit,
    lists: Permit,
    rests_until: Millis,
}

impl Costs {
    pub(super) fn new(directory: Arc<Directory>, address: Option<IpAddr>) -> Self {
        let [bots, lists] = [Held::Bot, Held::ListByte]
            .map(|held| directory.services.gate.empty_permit(held, address));
        Self { directory, bots, lists, rests_until: 0 }
    }

    /// The error has the name of the limit.
    pub(super) fn allow(
        &mut self,
        request: &Request,
        room: &Room,
        now: Millis,
    ) -> Result<(), (&'static str, Refusal)> {
        let writes = match request {
            Request::Host(HostCommand::AddBot(_)) => {
                return self
                    .directory
                    .enlarge(&mut self.bots, room.added_bots() as u64 + 1)
                    .map_err(|shortage| ("bots", Refusal::Shortage(shortage)));
            }
            Request::Host(HostCommand::ListPart { bytes, .. }) => {
                return self
                    .directory
                    .enlarge(&mut self.lists, (room.list_bytes() + bytes.len()) as u64)
                    .map_err(|shortage| ("lists", Refusal::Shortage(shortage)));
            }
            Request::Guess { .. }
            | Request::Solve { .. }
            | Request::Pass
            | Request::Help { .. } => true,
            Request::Challenge | Request::Ghosts => true,
            Request::Host(command) => {
                matches!(command, HostCommand::Start | HostCommand::Assign { .. })
            }
            _ => false,
        };
        match self.rests_until.saturating_sub(now) {
            wait @ 1.. if writes => Err(("writes", Refusal::TooFast(wait))),
            _ => Ok(()),
        }
    }

    pub(super) fn allow_list(&mut self, outcome: &mut ListOutcome, room: &Room) {
        if let Err(shortage) = self
            .directory
            .enlarge(&mut self.lists, (room.list_bytes() + outcome.bytes_to_keep()) as u64)
        {
            outcome.reading = Err(ListError::Shortage(shortage));
        }
    }

    /// Gives back what was allowed and not used.
    pub(super) fn settle(&mut self, room: &Room) {
        let _ = self.bots.resize(room.added_bots() as u64);
        let _ = self.lists.resize(room.list_bytes() as u64);
    }

    pub(super) fn note_write(&mut self, rows: usize, now: Millis) {
        let spender = Spender { address: self.bots.address, ..Spender::default() };
        if self
            .directory
            .services
            .gate
            .spend(Spent::Write, 1.0 + rows as f64 / 10.0, spender)
            .is_err()
        {
            self.rests_until = now + REST;
        }
    }
}
