//! What a connection is refused before any room sees it: by a budget, a ban, a mute or the filter.

use super::Session;
use crate::game::IdentityHash;
use crate::gate::{Spender, Spent};
use crate::moderation::{Kind, Suspect};
use tracing::field::display;
use wordrace_protocol::extra::ExtraRequest;
use wordrace_protocol::{Closing, Event, HostCommand, Name, Refusal, Request, Sentence, Target};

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

    /// A client gives up after a refusal, and tries again after a fault.
    pub(super) fn into_event(self) -> Event {
        match self.cause {
            Cause::Unavailable => Event::Closed(Closing::Fault(self.refusal.to_string().into())),
            _ => Event::Refused(self.refusal),
        }
    }

    fn by_rule(rule: &'static str, reason: impl std::fmt::Display) -> Self {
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
    /// It may mask words of the request. A guess passes without a lock being taken.
    pub(super) fn guard(&self, request: &mut Request) -> Result<(), Denial> {
        match request {
            Request::Enter(entry) => {
                self.guard_entry(Some(&entry.name), entry.identity.into())?;
                match &entry.target {
                    Target::Open(room) => self.filter_names(&entry.name, room),
                    _ => Ok(()),
                }
            }
            // A ban ends the seats that it is for, so only the address is left to check.
            Request::Resume(token) => self.guard_entry(None, IdentityHash::of_token(*token)),
            Request::Chat(text) => self.guard_chat(text),
            Request::Rooms | Request::Top | Request::Stats => self.spend(Spent::Query),
            Request::Host(HostCommand::PreviewList(_) | HostCommand::UseList(_)) => {
                self.spend(Spent::ListReading)
            }
            Request::Extra(extra) => match &mut **extra {
                ExtraRequest::Daily { name, identity }
                | ExtraRequest::MoveHomework { name, identity, .. } => {
                    self.guard_entry(Some(name), (*identity).into())
                }
                ExtraRequest::TeamChat { text } => self.guard_chat(text),
                ExtraRequest::Marks { .. } | ExtraRequest::ChangeHomework { .. } => {
                    self.spend(Spent::Query)
                }
                ExtraRequest::Report { .. } => self.spend(Spent::Report),
                _ => Ok(()),
            },
            _ => Ok(()),
        }
    }

    fn guard_entry(&self, name: Option<&Name>, identity: IdentityHash) -> Result<(), Denial> {
        let (identity, address) = (Some(identity), self.permit.address);
        if let Some(ban) =
            self.hub.sanctions.against(Kind::Ban, Suspect { name, identity, address })
        {
            return Err(Denial::by_rule("ban", ban.sentence()));
        }
        self.charge(Spent::Entry, Spender { seat: identity, address, room: None })
    }

    fn filter_names(&self, player: &Name, room: &Name) -> Result<(), Denial> {
        let policy = self.hub.policy.get();
        if !policy.allows(player) {
            return Err(Denial::by_rule(
                "filter",
                "That name is not allowed in open rooms. Please choose another.",
            ));
        }
        if policy.standing(room).is_none() && !policy.allows(room) {
            return Err(Denial::by_rule(
                "filter",
                "An open room cannot have that name. Please choose another.",
            ));
        }
        Ok(())
    }

    fn guard_chat(&self, text: &mut Sentence) -> Result<(), Denial> {
        let Some(seat) = &self.seat else { return Ok(()) };
        let guest = &seat.membership.guest;
        let suspect = Suspect {
            name: Some(&guest.name),
            identity: Some(guest.identity),
            address: self.permit.address,
        };
        if let Some(mute) = self.hub.sanctions.against(Kind::Mute, suspect) {
            return Err(Denial::by_rule("mute", mute.sentence()));
        }
        self.spend(Spent::Chat)?;
        if let Some(filter) =
            self.hub.policy.get().filter.as_ref().filter(|_| seat.membership.room.is_open())
        {
            *text = filter.masked(text).into();
        }
        Ok(())
    }

    fn spend(&self, spent: Spent) -> Result<(), Denial> {
        let membership = self.seat.as_ref().map(|seat| &seat.membership);
        let (seat, room) =
            membership.map(|member| (member.guest.identity, member.room.code)).unzip();
        self.charge(spent, Spender { seat, address: self.permit.address, room })
    }

    fn charge(&self, spent: Spent, spender: Spender) -> Result<(), Denial> {
        self.hub.gate.spend(spent, 1.0, spender).map_err(|wait| {
            // A client sends again by itself what came too fast, which suits only a short wait.
            let refusal = match spent {
                Spent::Report => Refusal::because(
                    "You have made several reports just now. The operator has them.",
                ),
                _ => Refusal::TooFast(wait),
            };
            Denial::by_limit(spent.name(), refusal)
        })
    }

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
            (name.as_deref(), room.flatten(), self.permit.address.map(display));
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
