//! Finding a room and taking a seat in it.

use super::{Denial, Seat, Session};
use crate::game::{Arrival, Input};
use crate::rooms::{Origin, Outbox, RoomHandle};
use crate::store::Visit;
use std::sync::Arc;
use wordrace_protocol::{Entry, Refusal, Request, Target, Token};

/// A room can close between being found and being asked.
const ATTEMPTS: usize = 3;

impl Session {
    pub(super) async fn enter(
        &mut self,
        Entry { name, identity, target, watch }: Entry,
    ) -> Result<(), Denial> {
        if let Target::Code(code) = target
            && code.is_for_homework()
        {
            return self
                .enter_homework(Visit {
                    code,
                    identity: identity.into(),
                    name,
                    personal_code: None,
                })
                .await;
        }
        for _ in 0..ATTEMPTS {
            let room = self.find(&target)?;
            if self.seat.as_ref().is_some_and(|seat| seat.membership.is_in(&room)) {
                return Err(Refusal::because("You are in that room already.").into());
            }
            let token = self.hub.directory.new_token(&room);
            let arrival = Arrival {
                name: name.clone(),
                identity: identity.into(),
                source: self.permit.source(),
                token,
                watch,
                understood: self.understood,
                prepared: None,
            };
            let is_first = self.seat.is_none();
            if let Some(outcome) = self.take_seat(room, Input::Enter(arrival)).await {
                let motd = self.hub.policy.get().motd.clone().filter(|_| is_first);
                if let Some((seat, motd)) = self.seat.as_ref().zip(motd) {
                    seat.membership.announce(motd).await;
                }
                return outcome;
            }
            tokio::task::yield_now().await;
        }
        Err(Refusal::because("That room has just closed. Try again.").into())
    }

    pub(super) async fn resume(&mut self, token: Token) -> Result<(), Denial> {
        let room = self.hub.directory.room_of(&token)?;
        self.take_seat(room, Input::Resume(token, self.understood))
            .await
            .unwrap_or(Err(Refusal::SeatGone.into()))
    }

    /// Refusing only the wrong ones would still tell a guesser which is right.
    pub(super) fn require_code_allowance(&self) -> Result<(), Denial> {
        match self.permit.may_try_a_code() {
            true => Ok(()),
            false => Err(Denial::by_limit(
                "wrong_codes",
                Refusal::because("Too many wrong codes came from your address. Wait a minute."),
            )),
        }
    }

    pub(super) fn find(&self, target: &Target) -> Result<Arc<RoomHandle>, Denial> {
        match target {
            Target::Open(_) if !self.hub.open_rooms => return Err(Refusal::CodeNeeded.into()),
            Target::Code(_) => self.require_code_allowance()?,
            _ => {}
        }
        self.hub.directory.find(target, self.permit.address).map_err(|refusal| {
            if refusal != Refusal::WrongCode {
                return Denial::by_limit("rooms", refusal);
            }
            self.permit.note_wrong_code();
            refusal.into()
        })
    }

    /// Each seat has an outbox of its own, so that two rooms' events never mix.
    pub(super) async fn take_seat(
        &mut self,
        room: Arc<RoomHandle>,
        input: Input,
    ) -> Option<Result<(), Denial>> {
        let outbox = Outbox::new(self.hub.limits.outbox_bytes);
        let membership = match room
            .join(input, outbox.clone(), Origin { address: self.permit.address, door: self.door })
            .await?
        {
            Ok(membership) => membership,
            Err(refusal) => return Some(Err(refusal.into())),
        };
        outbox.take_over_from(&self.outbox);
        self.outbox = outbox;
        let seat = Seat {
            membership,
            _token: self.hub.players.token(),
            _counted: self.hub.metrics.count_player(self.door),
        };
        if let Some(earlier) = self.seat.replace(seat) {
            earlier.membership.request(Request::Leave, self.last_heard).await;
        }
        Some(Ok(()))
    }
}
