//! A refusal by a session, and how it is logged and counted.

use super::Session;
use tracing::field::display;
use wordrace_protocol::{Closing, Event, Fault, Name, Refusal, Request, Target};
use wordrace_ui::{Catalogue, wording::Worded};

/// Each is filed in the log and the metrics under a limit or a rule.
pub(super) enum Denial {
    ByLimit(&'static str, Refusal),
    ByRule(&'static str, Refusal),
    /// The server cannot do it now, but may in a moment.
    ForNow(Fault),
    /// The connection cannot go on.
    Fault(Fault),
}

impl Denial {
    /// If the room could not be looked up, nobody knows.
    pub(super) fn may_be_of_a_wrong_code(&self) -> bool {
        matches!(self, Self::ByRule(_, Refusal::WrongCode) | Self::ForNow(_))
    }

    /// A client gives up after a refusal, and tries again after a fault.
    pub(super) fn into_event(self) -> Event {
        match self {
            Self::ByLimit(_, refusal) | Self::ByRule(_, refusal) => Event::Refused(refusal),
            Self::ForNow(fault) | Self::Fault(fault) => Event::Closed(Closing::Fault(fault)),
        }
    }
}

impl From<Refusal> for Denial {
    fn from(refusal: Refusal) -> Self {
        let rule = match refusal {
            Refusal::TooFast(_) => return Self::ByLimit("messages", refusal),
            Refusal::RoomFull => return Self::ByLimit("players", refusal),
            Refusal::TooManyWrongCodes => return Self::ByLimit("wrong_codes", refusal),
            Refusal::WrongCode
            | Refusal::WrongChallengeCode
            | Refusal::WrongCard
            | Refusal::WrongStaffSecret => "wrong_code",
            Refusal::Locked | Refusal::Banned => "host",
            Refusal::SeatGone | Refusal::Restarted => "seat_gone",
            Refusal::BannedFromServer(_) => "ban",
            Refusal::Muted(_) => "mute",
            Refusal::NameFiltered | Refusal::RoomNameFiltered => "filter",
            Refusal::NeedsEncryption => "encryption",
            _ => "other",
        };
        Self::ByRule(rule, refusal)
    }
}

/// Whom and where a request for a seat names. A code is left out, since it may be homework's.
pub(super) fn named_in(request: &Request) -> Option<(Name, Option<Name>)> {
    let Request::Enter(entry) = request else { return None };
    Some((
        entry.name.clone(),
        if let Target::Open(room) = &entry.target { Some(room.clone()) } else { None },
    ))
}

impl Session {
    pub(super) fn log_denial(&self, denial: &Denial, named: Option<(Name, Option<Name>)>) {
        let seated = self
            .seat
            .as_ref()
            .map(|seat| (seat.membership.guest.name.clone(), Some(seat.membership.room.label())));
        let (name, room) =
            named.map(|(name, room)| (name, room.map(|room| room.to_string()))).or(seated).unzip();
        let (name, room, address) =
            (name.as_deref(), room.flatten(), self.admission.permit.address.map(display));
        let t = Catalogue::OPERATOR;
        let (limit, rule, reason) = match denial {
            Denial::ByLimit(limit, refusal) => (Some(*limit), None, refusal.worded(t)),
            Denial::ByRule(rule, refusal) => (None, Some(*rule), refusal.worded(t)),
            Denial::ForNow(fault) => (None, Some("unavailable"), fault.worded(t)),
            Denial::Fault(fault) => (Some("faults"), None, fault.worded(t)),
        };
        self.hub.metrics.count_refusal(limit.or(rule).unwrap_or_default());
        match limit {
            Some(limit) => {
                tracing::info!(room, name, address, limit, reason, "limit")
            }
            None => {
                tracing::info!(room, name, address, rule, reason, "refusal")
            }
        }
    }
}
