//! One player's daily word can be open in several rooms, one for each tab or terminal. So before each
//! move a room reads what is stored, and makes the moves that it lacks.

use super::RoomTask;
use crate::rooms::ConnectionId;
use tokio::time::Instant;
use wordrace_protocol::Request;

impl RoomTask {
    pub(super) fn take_request(
        &mut self,
        connection: ConnectionId,
        request: Request,
        read_at: Instant,
    ) {
        if matches!(request, Request::Guess { .. } | Request::Solve { .. }) {
            self.check_daily();
        }
        match &mut self.held {
            Some(held) => held.push((connection, request, read_at)),
            None => self.answer(connection, request, read_at),
        }
    }

    pub(super) fn check_daily(&mut self) {
        if let Some(progress) = self.room.daily_in_play().filter(|_| self.held.is_none()) {
            self.background.read_daily(progress.identity, progress.day);
            self.held = Some(Vec::new());
        }
    }

    pub(super) fn answer_held_requests(&mut self) {
        for (connection, request, read_at) in self.held.take().unwrap_or_default() {
            if !self.is_over && !self.is_suspended {
                self.answer(connection, request, read_at);
            }
        }
    }
}
