//! Coming, dropping out, coming back and leaving.

use super::round::Round;
use super::seats::{Person, Seat};
use super::{Arrival, Audience, IdentityHash, Output, Room, Understood, standings::SMALL_ROOM};
use crate::bots::Bot;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use wordrace_protocol::{
    Closing, Ending, Event, Level, Millis, Name, Notice, PlayerId, Refusal, RoomKind, Status, Token,
};

/// The oldest ban goes when there are more.
const MAX_BANS: usize = 4096;

/// How long a round that would end waits for a player whose connection has just broken.
const GRACE: Millis = 10_000;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Attendance {
    /// When each held seat is given up, soonest first.
    holds: VecDeque<(Millis, PlayerId)>,
    /// When each grace ends, soonest first.
    graces: VecDeque<Millis>,
    empty_since: Option<Millis>,
    banned: VecDeque<IdentityHash>,
}

impl Attendance {
    pub(super) fn new() -> Self {
        Self {
            holds: VecDeque::new(),
            graces: VecDeque::new(),
            empty_since: Some(0),
            banned: VecDeque::new(),
        }
    }

    pub(super) fn next_deadline(&self, hold_time: Millis) -> Option<Millis> {
        let closing = self.empty_since.map(|since| since + hold_time);
        self.holds
            .front()
            .map(|hold| hold.0)
            .into_iter()
            .chain(closing)
            .chain(self.graces.front().copied())
            .min()
    }

    /// Whether any person is connected.
    pub(super) fn is_attended(&self) -> bool {
        self.empty_since.is_none()
    }

    pub(super) fn note(&mut self, attended: bool, now: Millis) {
        self.empty_since = if attended { None } else { self.empty_since.or(Some(now)) };
    }
}

impl Room {
    pub(super) fn enter(&mut self, mut arrival: Arrival) {
        if let Some(prepared) = arrival.prepared.take() {
            self.prepare(*prepared);
        }
        let admitted = self.admit(arrival);
        self.welcome(admitted);
    }

    pub(super) fn resume(&mut self, token: Token, understood: Understood) {
        let hash = Some(IdentityHash::of_token(token));
        let holder = self.seats.iter_mut().find_map(|seat| {
            seat.person.as_mut().filter(|person| person.token_hash == hash)?.token = Some(token);
            Some(seat.id())
        });
        let admitted =
            holder.ok_or(Refusal::SeatGone).and_then(|player| self.readmit(player, understood));
        self.welcome(admitted);
    }

    pub(super) fn hold_seat(&mut self, player: PlayerId) {
        let until = self.now + self.config.hold_time;
        let seat = self.seats.get_mut(player).filter(|seat| seat.is_connected());
        if let Some(person) = seat.and_then(|seat| seat.person.as_mut()) {
            person.held_until = until;
            self.attendance.holds.retain(|hold| hold.1 != player);
            self.attendance.holds.push_back((until, player));
            self.attendance.graces.push_back(self.now + GRACE);
            self.set_status(player, Status::Away, Some(Notice::Dropped));
        }
    }

    pub(super) fn leave(&mut self, player: PlayerId) {
        let Some(seat) = self.seats.get(player) else { return };
        let (mut closing, group) = (Closing::Left, seat.group);
        if let Some(round) =
            self.groups[group].playing_round().filter(|round| round.setter != Some(player))
        {
            let is_other_person = |other: &&Seat| other.id() != player && other.person.is_some();
            if self
                .seats
                .of(group)
                .filter(is_other_person)
                .any(|other| round.waits_for(other) || self.may_be_back_for(round, other))
            {
                closing = if seat.score.solved { closing } else { Closing::LeftOthersGuessing };
            } else if round.includes(seat) && !self.is_prepared {
                closing = Closing::LeftAndRevealed(round.secret.disclose());
            }
        }
        let ends_round = matches!(closing, Closing::LeftAndRevealed(_));
        self.outputs.push(Output::Close(player, closing));
        self.set_status(player, Status::Left, Some(Notice::Quit));
        if ends_round {
            self.end_round(group, Ending::Abandoned, false);
        }
        self.after_leaving(player);
    }

    pub(super) fn after_leaving(&mut self, player: PlayerId) {
        if self.is_host(player) {
            self.pass_host_role();
        }
        self.forget_if_blank(player);
        if !self.config.is_standing && !self.seats.iter().any(Seat::takes_a_place) {
            self.outputs.push(Output::Shut);
        }
    }

    pub(super) fn kick(&mut self, player: PlayerId) {
        self.outputs.push(Output::Close(player, Closing::Kicked));
        self.set_status(player, Status::Left, Some(Notice::Kicked));
        if let Some(bot) = self.bots.iter().position(|(bot, _)| *bot == player) {
            self.bots.remove(bot);
            return self.forget_if_blank(player);
        }
        let banned = &mut self.attendance.banned;
        banned.extend(self.seats.get(player).and_then(|seat| Some(seat.person.as_ref()?.identity)));
        if banned.len() > MAX_BANS {
            banned.pop_front();
        }
    }

    /// Returns whether somebody of that name had been removed. They may then come back to their seat.
    pub(super) fn undo_kick(&mut self, name: &Name) -> bool {
        let is_meant =
            |seat: &&Seat| seat.status == Status::Left && seat.name().folded() == name.folded();
        let person = self.seats.iter().find(is_meant).and_then(|seat| seat.person.as_ref());
        let banned = &mut self.attendance.banned;
        let index =
            banned.iter().position(|other| person.is_some_and(|person| person.identity == *other));
        index.and_then(|index| banned.remove(index)).is_some()
    }

    pub(super) fn add_bot(&mut self, level: Level) {
        self.bound_the_departed();
        let bot = Bot::new(level, &mut self.rng);
        let player = self.seats.add(&Bot::name(self.bots.len()), Status::Bot, None);
        self.bots.push((player, bot));
        self.set_status(player, Status::Bot, Some(Notice::Joined));
    }

    pub(super) fn remove_bots(&mut self) {
        for (bot, _) in std::mem::take(&mut self.bots) {
            self.set_status(bot, Status::Left, Some(Notice::Quit));
            self.forget_if_blank(bot);
        }
    }

    /// Whether a seat has dropped only just now, and has moves left to make in `round`.
    pub(super) fn may_be_back_for(&self, round: &Round, seat: &Seat) -> bool {
        let dropped_at = |person: &Person| person.held_until.saturating_sub(self.config.hold_time);
        let in_grace =
            seat.person.as_ref().is_some_and(|person| self.now < dropped_at(person) + GRACE);
        seat.status == Status::Away
            && in_grace
            && !seat.watches()
            && !seat.is_idle
            && (seat.has_moved || !matches!(self.state.kind, RoomKind::Open(_)))
            && round.has_moves_for(seat)
    }

    pub(super) fn expire_holds(&mut self) {
        while self.attendance.graces.pop_front_if(|end| *end <= self.now).is_some() {}
        while let Some((until, player)) =
            self.attendance.holds.pop_front_if(|hold| hold.0 <= self.now)
        {
            let is_that_hold =
                |seat: &Seat| seat.person.as_ref().is_some_and(|person| person.held_until == until);
            let seat = self.seats.get(player).filter(|seat| seat.status == Status::Away);
            // A host who did not quit keeps the seat for as long as the room lasts.
            if seat.is_some_and(is_that_hold) && !self.is_host(player) {
                self.set_status(player, Status::Left, None);
            }
        }
        if self
            .attendance
            .empty_since
            .take_if(|since| *since + self.config.hold_time <= self.now)
            .is_some()
        {
            self.outputs.push(Output::Shut);
        }
    }

    fn admit(&mut self, arrival: Arrival) -> Result<PlayerId, Refusal> {
        let Arrival { name, identity, source, token, watch, takes_over, understood, .. } = arrival;
        let (token, token_hash) = (Some(token), Some(IdentityHash::of_token(token)));
        let is_theirs =
            |seat: &&Seat| seat.person.as_ref().is_some_and(|person| person.identity == identity);
        let is_free = |seat: &&Seat| takes_over || !seat.is_connected();
        let own = self.seats.iter().filter(is_theirs).filter(is_free);
        let own = own.min_by_key(|seat| (!self.is_host(seat.id()), seat.score.reward));
        if let Some(player) = own.map(Seat::id) {
            self.check_return(player)?;
            if let Some(person) = self.seats.get_mut(player).and_then(|seat| seat.person.as_mut()) {
                (person.token, person.token_hash, person.watches) = (token, token_hash, watch);
            }
            return self.readmit(player, understood);
        }
        if self.attendance.banned.contains(&identity) {
            return Err(Refusal::Banned);
        }
        if self.state.locked {
            return Err(Refusal::Locked);
        }
        self.make_room()?;
        self.bound_the_departed();
        let awaits_approval = self.needs_approval();
        let (status, notice) = match watch {
            _ if awaits_approval => (Status::Watching, None),
            true => (Status::Watching, Some(Notice::Watching)),
            false => (Status::Playing, Some(Notice::Joined)),
        };
        let person = Person {
            identity,
            source,
            joined_at: self.now,
            token,
            token_hash,
            own_name: name.clone(),
            watches: watch,
            held_until: 0,
            understood,
            awaits_approval,
        };
        let player = {
            let shown = self.name_for_newcomer(name);
            self.seats.add(&shown, status, Some(person))
        };
        self.set_status(player, status, notice);
        Ok(player)
    }

    fn check_return(&mut self, player: PlayerId) -> Result<(), Refusal> {
        let seat = self.seats.get(player).ok_or(Refusal::SeatGone)?;
        let is_banned = seat
            .person
            .as_ref()
            .is_some_and(|person| self.attendance.banned.contains(&person.identity));
        match seat.status {
            Status::Left if is_banned => Err(Refusal::Banned),
            Status::Left => self.make_room(),
            _ => Ok(()),
        }
    }

    fn readmit(&mut self, player: PlayerId, understood: Understood) -> Result<PlayerId, Refusal> {
        self.check_return(player)?;
        let seat = self.seats.get(player).ok_or(Refusal::SeatGone)?;
        let status = if seat.watches() { Status::Watching } else { Status::Playing };
        self.set_status(player, status, (!seat.is_connected()).then_some(Notice::Returned));
        if let Some(person) = self.seats.get_mut(player).and_then(|seat| seat.person.as_mut()) {
            person.understood = understood;
        }
        Ok(player)
    }

    /// In a full room the seat that has been held longest yields: one that never moved, or in an
    /// open room any.
    fn make_room(&mut self) -> Result<(), Refusal> {
        if self.seats.count(Seat::takes_a_place) < self.config.max_people {
            return Ok(());
        }
        let is_open = matches!(self.state.kind, RoomKind::Open(_));
        let yields = |seat: &&Seat| {
            seat.status == Status::Away && !self.is_host(seat.id()) && (is_open || !seat.has_moved)
        };
        let order =
            |seat: &&Seat| (seat.has_moved, seat.person.as_ref().map(|person| person.held_until));
        let player =
            self.seats.iter().filter(yields).min_by_key(order).ok_or(Refusal::RoomFull)?.id();
        self.set_status(player, Status::Left, None);
        self.attendance.holds.retain(|hold| hold.1 != player);
        self.forget_if_blank(player);
        Ok(())
    }

    fn welcome(&mut self, admitted: Result<PlayerId, Refusal>) {
        let player = match admitted {
            Ok(player) => player,
            Err(refusal) => return self.outputs.push(Output::TurnedAway(refusal)),
        };
        if self.state.host.is_none() {
            self.pass_host_role();
        }
        // The view must hold everything that this arrival sets off, a first round included.
        self.settle();
        if self.seats.get(player).is_some() {
            self.outputs.push(Output::Seated(player));
            self.send_welcome(player);
            self.tell_team(player);
            self.tell_of_waiting(player);
            self.explain_to_old_clients(&Audience::One(player));
        }
    }

    /// To whoever has been here longest, a connected player before anybody else.
    fn pass_host_role(&mut self) {
        if !matches!(self.state.kind, RoomKind::Open(_)) && !self.is_prepared {
            let people = self.seats.iter().filter(|seat| seat.takes_a_place());
            let heir = people
                .min_by_key(|seat| (seat.awaits_approval(), !seat.is_connected(), seat.watches()));
            self.state.host = heir.map(|seat| seat.who.clone());
            self.upload.discard();
            self.change_teacher();
        }
    }

    pub(super) fn set_status(&mut self, player: PlayerId, status: Status, notice: Option<Notice>) {
        let Some(seat) = self.seats.get_mut(player) else { return };
        seat.status = status;
        if !seat.is_connected() {
            self.upload.stop_awaiting(player);
        }
        // Nobody but the host sees a name that has not been let in.
        let (about, notice) = (seat.name().clone(), notice.filter(|_| !seat.awaits_approval()));
        self.standings.mark_stale();
        // In a large room these would grow with the square of its size.
        if let Some(notice) = notice.filter(|_| {
            self.seats.count(Seat::takes_a_place) <= SMALL_ROOM && self.may_send_notice()
        }) {
            self.send(Audience::All, Event::Notice { about, notice });
        }
    }

    /// A seat is kept for its reward, tries and cooldown. One that has none only blocks a name.
    fn forget_if_blank(&mut self, player: PlayerId) {
        let now = self.now;
        let round = self.groups[self.group_of(player)].round.as_ref();
        let is_judged = round.is_none_or(|round| round.pending(player).is_none());
        let is_blank = |seat: &Seat| {
            seat.score.reward == 0
                && seat.score.guesses == 0
                && seat.ready_at.max(seat.solve_ready_at) <= now
        };
        self.seats.retain(|seat| !(seat.id() == player && is_judged && is_blank(seat)));
    }

    /// Keeps as many seats of those who left as the room has places. Debts are the last to go.
    fn bound_the_departed(&mut self) {
        let departed = || self.seats.iter().filter(|seat| seat.status == Status::Left);
        if departed().count() > self.config.max_people {
            let evicted = departed().min_by_key(|seat| seat.score.reward < 0).map(Seat::id);
            self.seats.retain(|seat| Some(seat.id()) != evicted);
        }
    }
}
