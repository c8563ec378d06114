//! A player has one go at a daily word or a challenge, but can have it open in several rooms, one for
//! each tab or terminal. So before each move a room reads what is stored, and catches up with it.

use super::RoomTask;
use wordrace_protocol::{HostCommand, Request};

impl RoomTask {
    pub(super) fn read_stored_go_before(&mut self, request: &Request) {
        if matches!(
            request,
            Request::Guess { .. } | Request::Solve { .. } | Request::Host(HostCommand::Start)
        ) {
            self.read_stored_go();
        }
    }

    pub(super) fn read_stored_go(&mut self) {
        if self.held.is_some() {
            return;
        }
        if let Some(progress) = self.room.daily_in_play() {
            self.background.read_daily(progress);
        } else if let Some((code, identity)) = self.room.challenge_in_play() {
            self.background.read_run(code, identity);
        } else {
            return;
        }
        self.held = Some(Vec::new());
    }

    pub(super) fn answer_held_requests(&mut self) {
        for asked in self.held.take().unwrap_or_default() {
            if !self.is_over && !self.is_suspended {
                self.answer(asked);
            }
        }
    }
}
