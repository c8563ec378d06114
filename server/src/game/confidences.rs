//! Which inputs would have a room give out a teacher key, marks or a pupil's personal code.

use super::{IdentityHash, Input, Mode, Room};
use wordrace_protocol::extra::ExtraRequest;
use wordrace_protocol::{HostCommand, PlayerId, Request};

impl Room {
    /// For an `Enter` or a `Resume`.
    pub(crate) fn has_confidential_seat_for(&self, input: &Input) -> bool {
        let is_homework = self.is_prepared && self.state.settings.mode.has_teacher();
        let host = self.state.host.as_ref().and_then(|host| self.seats.get(host.id));
        let is_teacher =
            host.and_then(|seat| seat.person.as_ref()).is_some_and(|host| match input {
                Input::Enter(arrival) => arrival.identity == host.identity,
                Input::Resume(token, _) => host.token_hash == Some(IdentityHash::of_token(*token)),
                _ => false,
            });
        is_homework || (is_teacher && self.classroom.teacher_key.is_some())
    }

    /// Choosing a lesson counts too, so that a teacher learns of a refusal before she has a class waiting.
    pub(crate) fn has_confidential_answer_to(&self, player: PlayerId, request: &Request) -> bool {
        let mode = match request {
            Request::Host(HostCommand::Start | HostCommand::Results(_)) => self.state.settings.mode,
            Request::Extra(extra)
                if let ExtraRequest::SetRule { name, value } = &**extra
                    && name.eq_ignore_ascii_case("mode")
                    && let Ok(mode) = value.parse::<Mode>() =>
            {
                mode
            }
            _ => return false,
        };
        self.is_host(player) && self.keeps_marks_in(mode)
    }
}
