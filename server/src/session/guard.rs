//! What a connection is refused before any room sees it: by a budget, a ban, a mute or the filter.

use super::{Denial, Session, questions::is_question};
use crate::gate::{Spender, Spent};
use crate::moderation::{Kind, Suspect};
use wordrace_game::IdentityHash;
use wordrace_protocol::privacy::is_confidential;
use wordrace_protocol::{Entry, HostCommand, Name, Opens, Refusal, Request, Sentence, Target};

/// A card or a key says who somebody is, whatever device she shares with her class.
fn seat_wanted_by(entry: &Entry) -> IdentityHash {
    match entry.target {
        Target::Code(card) if card.opens() == Opens::Card => IdentityHash::of_card(card),
        Target::Classwork { card, .. } => IdentityHash::of_card(card),
        Target::Teach { key, .. } => IdentityHash::of_token(key),
        _ => entry.identity.into(),
    }
}

impl Session {
    /// It may mask words of the request. A guess passes without a lock being taken.
    pub(super) fn guard(&self, request: &mut Request) -> Result<(), Denial> {
        if self.admission.is_exposed && is_confidential(request) {
            return Err(Refusal::NeedsEncryption.into());
        }
        match request {
            Request::Enter(entry) => {
                self.guard_entry(Some(&entry.name), seat_wanted_by(entry))?;
                match &entry.target {
                    Target::Open(room) => self.filter_names(&entry.name, room),
                    // Its table is shown to strangers, and its best runs to an open room's visitors.
                    Target::Code(code) if code.opens() == Opens::Challenge => {
                        self.filter_name(&entry.name)
                    }
                    _ => Ok(()),
                }
            }
            // A ban ends the seats that it is for, so only the address is left to check.
            Request::Resume(token) => self.guard_entry(None, IdentityHash::of_token(*token)),
            Request::Chat { text, .. } => self.guard_chat(text),
            Request::Host(HostCommand::ReadList { .. }) => self.spend(Spent::ListReading),
            Request::Report { .. } => self.spend(Spent::Report),
            question if is_question(question) => self.spend(Spent::Query),
            _ => Ok(()),
        }
    }

    fn guard_entry(&self, name: Option<&Name>, identity: IdentityHash) -> Result<(), Denial> {
        let (identity, address) = (Some(identity), self.admission.permit.address);
        if let Some(ban) =
            self.hub.sanctions.against(Kind::Ban, Suspect { name, identity, address })
        {
            return Err(Refusal::BannedFromServer(ban.end()).into());
        }
        self.charge(Spent::Entry, Spender { seat: identity, address, room: None })
    }

    fn filter_name(&self, player: &Name) -> Result<(), Denial> {
        if self.hub.policy.get().allows_from(player, self.languages.interface) {
            Ok(())
        } else {
            Err(Refusal::NameFiltered.into())
        }
    }

    fn filter_names(&self, player: &Name, room: &Name) -> Result<(), Denial> {
        self.filter_name(player)?;
        let policy = self.hub.policy.get();
        if policy.standing(room).is_none() && !policy.allows_from(room, self.languages.interface) {
            return Err(Refusal::RoomNameFiltered.into());
        }
        Ok(())
    }

    fn guard_chat(&self, text: &mut Sentence) -> Result<(), Denial> {
        let Some(seat) = &self.seat else { return Ok(()) };
        let suspect = seat.membership.guest.as_suspect();
        if let Some(mute) = self.hub.sanctions.against(Kind::Mute, suspect) {
            return Err(Refusal::Muted(mute.end()).into());
        }
        self.spend(Spent::Chat)?;
        if let Some(filter) =
            self.hub.policy.get().filter.as_ref().filter(|_| seat.membership.room.is_open())
        {
            *text = filter.masked(text, self.languages.interface).into();
        }
        Ok(())
    }

    fn spend(&self, spent: Spent) -> Result<(), Denial> {
        let membership = self.seat.as_ref().map(|seat| &seat.membership);
        let (seat, room) =
            membership.map(|member| (member.guest.identity, member.room.code)).unzip();
        self.charge(spent, Spender { seat, address: self.admission.permit.address, room })
    }

    fn charge(&self, spent: Spent, spender: Spender) -> Result<(), Denial> {
        self.hub.gate.spend(spent, 1.0, spender).map_err(|wait| {
            // A client sends again by itself what came too fast, which suits only a short wait.
            let refusal = match spent {
                Spent::Report => Refusal::TooManyReports,
                _ => Refusal::TooFast(wait),
            };
            Denial::ByLimit(spent.name(), refusal)
        })
    }
}
