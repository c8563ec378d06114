//! Finding a room and taking a seat in it.

use super::{Denial, Seated, Session};
use crate::gate::{Codes, Lookup};
use crate::rooms::{Membership, Origin, RoomHandle, Sink, Unreachable};
use crate::{Site, delivery::Outbox};
use std::sync::{Arc, atomic::Ordering};
use std::time::Duration;
use tokio::time::{sleep, timeout};
use wordrace_game::{Arrival, IdentityHash, Input, Prepared, Role};
use wordrace_protocol::{Code, Entry, Fault, Name, Opens, Refusal, Request, Target, Token, Word};
use wordrace_store::classes::one_off::Visit;

/// For a room that is changing hands. A client waits 15 s for its answer.
const PATIENCE: Duration = Duration::from_secs(12);
const LONGEST_PAUSE: Duration = Duration::from_millis(250);

const RECENT_WORDS_PATIENCE: Duration = Duration::from_millis(300);
/// Among so many, somebody has had any word lately.
const CROWD: u32 = 8;

/// How a connection asks for a seat.
pub(super) enum SeatRequest<'a> {
    Enter(&'a Target, Applicant),
    Resume(Token),
}

pub(super) struct Applicant {
    pub name: Name,
    pub identity: IdentityHash,
    pub watch: bool,
    pub role: Role,
    pub prepared: Option<Box<Prepared>>,
}

impl Session {
    pub(super) async fn enter(&mut self, entry: Entry) -> Result<(), Denial> {
        let (mut lookup, identity) = (None, entry.identity.into());
        let visit =
            |code, personal_code| Visit { code, identity, name: entry.name.clone(), personal_code };
        match entry.target {
            Target::Code(code) => match code.opens() {
                Opens::Room => lookup = Some(self.turn_for(code.into()).await?),
                Opens::Challenge => return self.enter_challenge(entry.name, identity, code).await,
                Opens::Class if !code.is_plausible() => {
                    return Err(Refusal::WrongCode.into());
                }
                Opens::Homework => return self.enter_homework(visit(code, None)).await,
                Opens::Class => return Err(Refusal::ClassNeedsCard.into()),
                Opens::Card => return self.enter_classwork(code, None).await,
            },
            Target::Homework { code, personal_code } => {
                return self.enter_homework(visit(code, Some(personal_code))).await;
            }
            Target::Classwork { card, task } => {
                return self.enter_classwork(card, Some(task)).await;
            }
            Target::Teach { key, assignment } => {
                return self.teach(entry.name, key, assignment).await;
            }
            Target::Solo | Target::Ladder | Target::Daily { .. }
                if self.hub.site != Site::Public =>
            {
                return Err(Refusal::NotOnThisServer.into());
            }
            Target::Daily { date } => return self.enter_daily(entry.name, identity, &date).await,
            Target::Ladder => return self.enter_ladder(entry.name, identity).await,
            Target::Create => self.check_may_host(None).await?,
            Target::CreateAsStaff { secret } => self.check_may_host(Some(secret)).await?,
            Target::Open(_) if !self.hub.open_rooms => return Err(Refusal::CodeNeeded.into()),
            Target::Open(_) | Target::Solo => {}
        }
        let motd = self.hub.policy.get().motd.clone().filter(|_| self.seat.is_none());
        let outcome = self
            .take_seat(SeatRequest::Enter(
                &entry.target,
                Applicant {
                    name: entry.name.clone(),
                    identity,
                    watch: entry.watch,
                    role: Role::Player,
                    prepared: None,
                },
            ))
            .await;
        if let Some(lookup) =
            lookup.filter(|_| !outcome.as_ref().is_err_and(Denial::may_be_of_a_wrong_code))
        {
            lookup.was_right();
        }
        outcome?;
        if let Some((seat, motd)) = self.seat.as_ref().zip(motd) {
            seat.membership.announce(motd).await;
        }
        Ok(())
    }

    async fn check_may_host(&self, staff_secret: Option<Code>) -> Result<(), Refusal> {
        if self.hub.site == Site::Laptop && self.hub.has_hosts_room.swap(true, Ordering::Relaxed) {
            return Err(Refusal::NotOnThisServer);
        }
        self.asker().check_staff(staff_secret).await
    }

    pub(super) async fn turn_for(&self, codes: Codes) -> Result<Lookup, Denial> {
        let lookup =
            Lookup::wait_for_turn(&self.hub.gate, self.admission.permit.address, codes).await;
        lookup.ok_or_else(|| Refusal::TooManyWrongCodes.into())
    }

    /// It tries again while the room closes, moves or cannot be looked up.
    pub(super) async fn take_seat(&mut self, wanted: SeatRequest<'_>) -> Result<(), Denial> {
        let attempts = async {
            let mut pause = Duration::from_millis(1);
            while !self.hub.directory.is_closing() {
                if self.hub.directory.is_cut_off() {
                    return Err(Denial::ForNow(Fault::CutOff));
                }
                if let Some(seated) = self.try_for_seat(&wanted).await? {
                    return Ok(seated);
                }
                sleep(pause).await;
                pause = (pause * 4).min(LONGEST_PAUSE);
            }
            Err(Denial::ForNow(Fault::Stopping))
        };
        let outcome = timeout(PATIENCE, attempts).await;
        let (membership, outbox) =
            outcome.unwrap_or(Err(Denial::ForNow(Fault::RoomUnreachable)))?;
        self.admission.keep_place();
        outbox.take_over_from(&self.outbox);
        self.outbox = outbox;
        let seat = Seated {
            membership,
            _token: self.hub.players.token(),
            _counted: self.hub.metrics.count_player(self.door),
        };
        if let Some(earlier) = self.seat.replace(seat) {
            earlier.membership.request(Request::Leave, self.last_heard).await;
        }
        Ok(())
    }

    /// Each seat has an outbox of its own, so that two rooms' events never mix.
    async fn try_for_seat(
        &self,
        wanted: &SeatRequest<'_>,
    ) -> Result<Option<(Membership, Arc<Outbox>)>, Denial> {
        let Some(room) = self.find(wanted).await? else { return Ok(None) };
        let (directory, understood) = (&self.hub.directory, self.preferences.understood);
        let input = match wanted {
            SeatRequest::Resume(token) => Input::Resume(*token, understood),
            SeatRequest::Enter(..)
                if self.seat.as_ref().is_some_and(|seat| seat.membership.is_in(&room)) =>
            {
                return Err(Refusal::AlreadyInRoom.into());
            }
            SeatRequest::Enter(_, Applicant { name, identity, watch, role, prepared }) => {
                Input::Enter(Arrival {
                    name: name.clone(),
                    identity: *identity,
                    source: self.admission.permit.source(),
                    token: directory.new_token(&room),
                    watch: *watch,
                    takes_over: self.takes_over,
                    understood,
                    role: role.clone(),
                    prepared: prepared.clone(),
                    languages: self.languages,
                    recent_words: match (role, prepared) {
                        (Role::Pupil { .. } | Role::Teacher(_), _) | (_, Some(_)) => Vec::new(),
                        _ => self.recent_words(*identity, &room).await,
                    },
                })
            }
        };
        let (outbox, origin) = (
            self.outbox.successor(understood),
            Origin {
                address: self.admission.permit.address,
                door: self.door,
                is_exposed: self.admission.is_exposed,
            },
        );
        match (room.join(input, Sink::Here(outbox.clone()), origin).await.transpose(), wanted) {
            (Err(Refusal::SeatGone), SeatRequest::Resume(token)) => {
                Err(directory.refusal_of(token).into())
            }
            (outcome, _) => Ok(outcome?.map(|membership| (membership, outbox))),
        }
    }

    /// They are not worth a wait, and a seed has to deal the same words to everybody.
    async fn recent_words(&self, player: IdentityHash, room: &RoomHandle) -> Vec<Word> {
        let config = self.hub.policy.get().for_room(&room.kind).clone();
        let matter =
            config.keeps_results && config.preset.seed.is_none() && room.headcount() < CROWD;
        let Some(store) = self.hub.store.as_ref().filter(|_| matter) else { return Vec::new() };
        timeout(RECENT_WORDS_PATIENCE, store.recent_words(player))
            .await
            .ok()
            .flatten()
            .unwrap_or_default()
    }

    /// `None` if it is worth asking again.
    async fn find(&self, wanted: &SeatRequest<'_>) -> Result<Option<Arc<RoomHandle>>, Denial> {
        let directory = &self.hub.directory;
        let found = match wanted {
            SeatRequest::Enter(target, _) => {
                directory.find(target, self.admission.permit.address).await
            }
            SeatRequest::Resume(token) => match directory.by_code(token.room()).await {
                Ok(room) => Ok(room.ok_or_else(|| directory.refusal_of(token))?),
                Err(error) => Err(error),
            },
        };
        match found {
            Ok(room) => Ok(Some(room)),
            Err(Unreachable::ForNow) => Ok(None),
            Err(Unreachable::Refused(Refusal::WrongCode)) => Err(Refusal::WrongCode.into()),
            Err(Unreachable::Refused(refusal)) => Err(Denial::ByLimit("rooms", refusal)),
        }
    }
}
