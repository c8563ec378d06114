//! A room over a shutdown, a restart, and a time without its database.

use super::RoomTask;
use crate::rooms::clock::{Clock, Returning};
use crate::rooms::{Directory, Joiner, Lease, LeaseState, Mail, RoomHandle, Stop};
use std::sync::Arc;
use tokio::{sync::mpsc, time::Instant};
use wordrace_game::{Input, Order, Room};
use wordrace_protocol::{Closing, Fault, PlayerId, Refusal, Status};
use wordrace_store::rooms::SavedRoom;

impl RoomTask {
    /// The error says what is wrong with the snapshot.
    pub(in crate::rooms) fn restored(
        directory: Arc<Directory>,
        handle: Arc<RoomHandle>,
        saved: SavedRoom,
        lease: Arc<Lease>,
    ) -> Result<Box<Self>, String> {
        let config = directory.services.policy.get().for_room(&handle.kind).clone();
        let mut room = Room::restore(&saved.snapshot, saved.list, saved.upload, config)?;
        let time = room.replay(&saved.journal, saved.idle);
        let mut task = Self::with(room, directory, handle, None, Some(lease));
        task.clock = Clock::stopped_at(time);
        task.take_input(Input::Order(Order::GoOn));
        task.await_returns();
        Ok(task)
    }

    /// Plays no further, but shows the summaries that are on their way to the disk.
    pub(super) async fn wind_down(&mut self, stop: Stop, mailbox: &mut mpsc::Receiver<Mail>) {
        self.clock.stop(Instant::now());
        while self.room.awaits_store() && !self.is_over {
            self.saving.save(&mut self.room, self.clock.now(), &self.background);
            match mailbox.recv().await {
                Some(Mail::Input(input)) => self.step(*input, None),
                Some(_) => {}
                None => break,
            }
        }
        let is_saved =
            self.saving.save_last(&mut self.room, self.clock.now(), &self.background).await;
        // A client comes back by itself after a fault, but after a shutdown only to an open room.
        self.members.close_all(match is_saved && !self.background.handle.is_open() {
            _ if stop == Stop::CutOff => Closing::Fault(Fault::CutOff),
            true => Closing::Fault(Fault::StoppingWithRoomSaved),
            false => Closing::Shutdown,
        });
    }

    /// Returns whether the room may play. If not, another node may be running it.
    pub(super) fn check_lease(&mut self) -> bool {
        match self.saving.standing() {
            LeaseState::Held => {
                if std::mem::take(&mut self.is_suspended) {
                    self.await_returns();
                }
                return true;
            }
            LeaseState::Lapsed(since) => {
                self.clock.stop(since);
                self.is_suspended = true;
                self.members.close_all(Closing::Fault(Fault::DatabaseAway));
            }
            LeaseState::Lost => self.is_over = true,
        }
        false
    }

    pub(super) fn join(&mut self, input: Input, joiner: Joiner) {
        if joiner.origin.is_exposed && self.room.has_confidential_seat_for(&input) {
            return drop(joiner.reply.send(Err(Refusal::NeedsEncryption)));
        }
        // Somebody who comes back without a token is given their own seat only if it is vacant.
        if let (Input::Enter(arrival), Some(returning)) = (&input, &mut self.returning) {
            let is_theirs = |player: &PlayerId| {
                self.room.occupant(*player).is_some_and(|seat| seat.identity == arrival.identity)
            };
            if let Some(index) = returning.absent.iter().position(is_theirs) {
                let player = returning.absent.remove(index);
                self.step(Input::Dropped(player), None);
            }
        }
        let is_return = matches!(input, Input::Resume(..));
        self.step(input, Some(joiner));
        if is_return {
            self.read_stored_go();
        }
    }

    pub(super) fn check_returns(&mut self) {
        if self.returning.as_ref().is_some_and(Returning::is_over) {
            self.run_clock();
            for player in self.returning.take().into_iter().flat_map(|returning| returning.absent) {
                self.step(Input::Dropped(player), None);
            }
        }
    }

    pub(super) fn run_clock(&mut self) {
        if self.clock.instant_of(0).is_none() {
            self.clock.run();
            let drifted = self.returning.as_mut().map(Returning::take_drifted).unwrap_or_default();
            self.step(Input::Order(Order::Refresh(drifted)), None);
        }
    }

    fn await_returns(&mut self) {
        let present = self
            .room
            .occupants()
            .into_iter()
            .filter(|seat| matches!(seat.status, Status::Playing | Status::Watching));
        self.returning = Some(Returning::new(present.map(|seat| seat.id).collect()));
    }
}
