//! Finding a room and taking a seat in it.

use super::Session;
use crate::game::{Arrival, DailyProgress, Input, Prepared};
use crate::rooms::{Outbox, RoomHandle};
use chrono::{DateTime, Local};
use std::sync::Arc;
use wordrace_protocol::{Entry, Identity, Name, Refusal, Request, Target, Token};

/// A room can close between being found and being asked.
const ATTEMPTS: usize = 3;

impl Session {
    pub(super) async fn enter(
        &mut self,
        Entry { name, identity, target, watch }: Entry,
    ) -> Result<(), Refusal> {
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

    /// "Today" is on this machine's calendar. A store that fails is no reason not to play.
    pub(super) async fn enter_daily(
        &mut self,
        name: Name,
        identity: Identity,
    ) -> Result<(), Refusal> {
        let (today, identity) = (Local::now().date_naive(), identity.into());
        let day = (today - DateTime::UNIX_EPOCH.date_naive()).num_days() as i32;
        let record = match &self.hub.store {
            Some(store) => self.in_time(store.daily(identity, day)).await.unwrap_or_default(),
            None => Box::default(),
        };
        let progress =
            DailyProgress { identity, name: name.clone(), day, moves: record.moves, solved: false };
        let prepared = Some(Box::new(Prepared::daily(progress, &today.to_string(), record.streak)));
        let room = self.find(&Target::Solo)?;
        let (token, understood) = (self.hub.directory.new_token(&room), self.understood);
        let arrival = Arrival { name, identity, token, watch: false, understood, prepared };
        let outcome = self.take_seat(room, Input::Enter(arrival)).await;
        outcome.unwrap_or_else(|| Err(Refusal::because("The server is shutting down.")))
    }

    pub(super) async fn resume(&mut self, token: Token) -> Result<(), Refusal> {
        let room = self.hub.directory.room_of(&token)?;
        self.take_seat(room, Input::Resume(token, self.understood))
            .await
            .unwrap_or(Err(Refusal::SeatGone))
    }

    fn find(&self, target: &Target) -> Result<Arc<RoomHandle>, Refusal> {
        match target {
            Target::Open(_) if !self.hub.open_rooms => return Err(Refusal::CodeNeeded),
            // Refusing only the wrong ones would still tell a guesser which is right.
            Target::Code(_) if !self.permit.may_try_a_code() => {
                return Err(Refusal::because(
                    "Too many wrong codes came from your address. Wait a minute.",
                ));
            }
            _ => {}
        }
        let found = self.hub.directory.find(target, || self.permit.for_a_room());
        if matches!(found, Err(Refusal::WrongCode)) {
            self.permit.note_wrong_code();
        }
        found
    }

    /// Each seat has an outbox of its own, so that two rooms' events never mix.
    async fn take_seat(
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
