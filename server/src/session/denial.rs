//! A refusal by a session, and how it is logged and counted.

use super::Session;
use tracing::field::display;
use wordrace_protocol::extra::ExtraRequest;
use wordrace_protocol::{Closing, Event, Name, Refusal, Request, Target};

/// A refusal, and what the log and the metrics file it under.
pub(super) struct Denial {
    pub cause: Cause,
    pub refusal: Refusal,
}

pub(super) enum Cause {
    Limit(&'static str),
    Rule(&'static str),
    /// The server cannot do it now, but may in a moment.
    Unavailable,
}

impl Denial {
    pub(super) fn by_limit(limit: &'static str, refusal: Refusal) -> Self {
        Self { cause: Cause::Limit(limit), refusal }
    }

    pub(super) fn for_now(reason: &str) -> Self {
        Self { cause: Cause::Unavailable, refusal: Refusal::because(reason) }
    }

    /// If the room could not be looked up, nobody knows.
    pub(super) fn may_be_of_a_wrong_code(&self) -> bool {
        self.refusal == Refusal::WrongCode || matches!(self.cause, Cause::Unavailable)
    }

    /// A client gives up after a refusal, and tries again after a fault.
    pub(super) fn into_event(self) -> Event {
        match self.cause {
            Cause::Unavailable => Event::Closed(Closing::Fault(self.refusal.to_string().into())),
            _ => Event::Refused(self.refusal),
        }
    }

    pub(super) fn by_rule(rule: &'static str, reason: impl std::fmt::Display) -> Self {
        Self { cause: Cause::Rule(rule), refusal: Refusal::because(reason) }
    }
}

impl From<Refusal> for Denial {
    fn from(refusal: Refusal) -> Self {
        let cause = match refusal {
            Refusal::TooFast(_) => Cause::Limit("messages"),
            Refusal::RoomFull => Cause::Limit("players"),
            Refusal::WrongCode => Cause::Rule("wrong_code"),
            Refusal::Locked | Refusal::Banned => Cause::Rule("host"),
            Refusal::SeatGone | Refusal::Restarted => Cause::Rule("seat_gone"),
            _ => Cause::Rule("other"),
        };
        Self { cause, refusal }
    }
}

/// Whom and where a request for a seat names. A code is left out, since it may be homework's.
pub(super) fn named_in(request: &Request) -> Option<(Name, Option<Name>)> {
    match request {
        Request::Enter(entry) => Some((
            entry.name.clone(),
            if let Target::Open(room) = &entry.target { Some(room.clone()) } else { None },
        )),
        Request::Extra(extra) => match &**extra {
            ExtraRequest::Daily { name, .. } | ExtraRequest::MoveHomework { name, .. } => {
                Some((name.clone(), None))
            }
            _ => None,
        },
        _ => None,
    }
}

impl Session {
    pub(super) fn log_denial(
        &self,
        Denial { cause, refusal }: &Denial,
        named: Option<(Name, Option<Name>)>,
    ) {
        let seated = self
            .seat
            .as_ref()
            .map(|seat| (seat.membership.guest.name.clone(), Some(seat.membership.room.label())));
        let (name, room) =
            named.map(|(name, room)| (name, room.map(|room| room.to_string()))).or(seated).unzip();
        let (name, room, address) =
            (name.as_deref(), room.flatten(), self.admission.permit.address.map(display));
        let (limit, rule) = match *cause {
            Cause::Limit(limit) => (Some(limit), None),
            Cause::Rule(rule) => (None, Some(rule)),
            Cause::Unavailable => (None, Some("unavailable")),
        };
        self.hub.metrics.count_refusal(limit.or(rule).unwrap_or_default());
        match limit {
            Some(limit) => {
                tracing::info!(room, name, address, limit, reason = refusal.to_string(), "limit")
            }
            None => {
                tracing::info!(room, name, address, rule, reason = refusal.to_string(), "refusal")
            }
        }
    }
}
