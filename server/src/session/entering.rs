//! Finding a room and taking a seat in it.

use super::Session;
use crate::game::{Arrival, Input};
use crate::rooms::{Outbox, RoomHandle};
use crate::store::Visit;
use std::sync::Arc;
use wordrace_protocol::{Entry, Refusal, Request, Target, Token};

/// A room can close between being found and being asked.
const ATTEMPTS: usize = 3;

impl Session {
    pub(super) async fn enter(
        &mut self,
        Entry { name, identity, target, watch }: Entry,
    ) -> Result<(), Refusal> {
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
            if self.seat.as_ref().is_some_and(|(membership, _)| membership.is_in(&room)) {
                return Err(Refusal::because("You are in that room already."));
            }
            let token = self.hub.directory.new_token(&room);
            let arrival = Arrival {
                name: name.clone(),
                identity: identity.into(),
                token,
                watch,
                understood: self.understood,
                prepared: None,
            };
            if let Some(outcome) = self.take_seat(room, Input::Enter(arrival)).await {
                return outcome;
            }
            tokio::task::yield_now().await;
        }
        Err(Refusal::because("That room has just closed. Try again."))
    }

    pub(super) async fn resume(&mut self, token: Token) -> Result<(), Refusal> {
        let room = self.hub.directory.room_of(&token)?;
        self.take_seat(room, Input::Resume(token, self.understood))
            .await
            .unwrap_or(Err(Refusal::SeatGone))
    }

    /// Refusing only the wrong ones would still tell a guesser which is right.
    pub(super) fn require_code_allowance(&self) -> Result<(), Refusal> {
        match self.permit.may_try_a_code() {
            true => Ok(()),
            false => {
                Err(Refusal::because("Too many wrong codes came from your address. Wait a minute."))
            }
        }
    }

    pub(super) fn find(&self, target: &Target) -> Result<Arc<RoomHandle>, Refusal> {
        match target {
            Target::Open(_) if !self.hub.open_rooms => return Err(Refusal::CodeNeeded),
            Target::Code(_) => self.require_code_allowance()?,
            _ => {}
        }
        let found = self.hub.directory.find(target, || self.permit.for_a_room());
        if matches!(found, Err(Refusal::WrongCode)) {
            self.permit.note_wrong_code();
        }
        found
    }

    /// Each seat has an outbox of its own, so that two rooms' events never mix.
    pub(super) async fn take_seat(
        &mut self,
        room: Arc<RoomHandle>,
        input: Input,
    ) -> Option<Result<(), Refusal>> {
        let outbox = Outbox::new(self.hub.limits.outbox_bytes);
        let membership = match room.join(input, outbox.clone()).await? {
            Ok(membership) => membership,
            Err(refusal) => return Some(Err(refusal)),
        };
        outbox.take_over_from(&self.outbox);
        self.outbox = outbox;
        if let Some((earlier, _)) = self.seat.replace((membership, self.hub.players.token())) {
            earlier.request(Request::Leave).await;
        }
        Some(Ok(()))
    }
}
