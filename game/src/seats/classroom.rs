//! What a teacher needs beyond a host's commands: a say in who comes in, and a view of the class.

use super::{Seat, Seats};
use crate::room::{Outputs, RoomState};
use crate::round::Groups;
use crate::{Edition, Role, require};
use serde::{Deserialize, Serialize};
use wordrace_protocol::{Class, Classwork, Event, Label, Millis, Names, PlayerId, Pupil, Refusal};
use wordrace_protocol::{Token, alphabetical};

/// A pupil counts as stuck after so long on one word, or after so many mistakes in it.
const STUCK_TIME: Millis = 45_000;
const STUCK_MISTAKES: u32 = 3;
/// With the longest names, so many pupils and newcomers still fit a frame.
const MAX_PUPILS_SHOWN: usize = 250;
const MAX_WAITING_SHOWN: usize = 50;
const MAX_REMOVED_SHOWN: usize = 20;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Classroom {
    /// Since a kick, and until the host unlocks the room.
    pub screens_newcomers: bool,
    /// The host was playing, and looks on only for the lesson.
    host_sits_out: bool,
    /// It opens the marks of the latest lesson.
    pub teacher_key: Option<Token>,
    /// Whose connection waits for homework to be stored.
    pub awaits_homework: Option<PlayerId>,
    /// What the host was last told.
    pub told: Class,
    /// What the latest lesson is stored as.
    #[serde(default)]
    pub edition: Option<Edition>,
    /// For a room that plays a class's assignment, and nothing else.
    #[serde(default)]
    pub classwork: Option<Classwork>,
    /// While a lesson is being stored, to start once it is: whether the host waits for the answer.
    #[serde(skip)]
    pub is_starting: Option<bool>,
}

impl Classroom {
    pub(crate) fn needs_approval(&self, state: &RoomState) -> bool {
        let screens = self.screens_newcomers || state.rules.names == Names::Approved;
        screens && state.host.is_some() && self.classwork.is_none()
    }

    /// A class's room is only for its own people. They in turn may find another room under its old code.
    pub(crate) fn check_role(&self, role: &Role, state: &RoomState) -> Result<(), Refusal> {
        let own = self.edition.filter(|_| self.classwork.is_some()).map(|edition| edition.id);
        let wanted = match role {
            Role::Player | Role::Taker(_) | Role::Climber(_) => None,
            Role::Teacher(assignment) | Role::Pupil { assignment, .. } => Some(*assignment),
        };
        require(!state.is_hosted() || own == wanted, Refusal::WrongCode)
    }

    /// The new host has been told nothing yet.
    pub(crate) fn change_teacher(&mut self) {
        *self = Self { screens_newcomers: self.screens_newcomers, ..Self::default() };
    }

    /// At the start of each match. A teacher who is alone can try her own lesson. Returns whether the
    /// host now watches and did not, or the other way round.
    pub(crate) fn seat_the_teacher(
        &mut self,
        host: PlayerId,
        seats: &mut Seats,
        state: &RoomState,
    ) -> bool {
        let has_pupils = seats.iter().any(|seat| seat.takes_part() && seat.id() != host);
        let sits_out = state.mode().has_teacher && has_pupils && state.is_hosted();
        let Some(person) = seats.person_mut(host) else { return false };
        let changes = person.watches != sits_out && (sits_out || self.host_sits_out);
        if changes {
            (person.watches, self.host_sits_out) = (sits_out, sits_out);
        }
        changes
    }

    /// Sends the host her class, if it has changed.
    pub(crate) fn publish(
        &mut self,
        seats: &Seats,
        groups: &Groups,
        state: &RoomState,
        now: Millis,
        out: &mut Outputs,
    ) {
        let Some(host) = state.host_id() else { return };
        let waiting = seats.iter().filter(|seat| seat.awaits_approval() && seat.is_connected());
        let waiting = waiting.take(MAX_WAITING_SHOWN).map(|seat| Label::new(seat.name())).collect();
        let removed = seats.iter().rev().filter(|seat| seat.was_kicked());
        let removed = removed.take(MAX_REMOVED_SHOWN).map(|seat| Label::new(seat.name())).collect();
        let delayed = seats.iter().filter(|seat| seat.study.waits_for_store);
        let unstored = delayed.map(|seat| seat.study.unstored.len() as u32).sum();
        let mut class = Class { waiting, removed, unstored, pupils: Vec::new() };
        let teaches = state.mode().has_teacher && seats.get(host).is_some_and(Seat::watches);
        if teaches && groups.shared.in_match {
            // One of a class who has handed her tablet on is still of that class.
            let is_shown = |seat: &&Seat| {
                seat.is_listed()
                    || (self.classwork.is_some() && !seat.watches() && !seat.was_kicked())
            };
            let pupils = seats.iter().filter(is_shown).take(MAX_PUPILS_SHOWN);
            class.pupils = pupils.map(|seat| pupil(seat, groups, state, now)).collect();
            class.pupils.sort_by_cached_key(|pupil| alphabetical(&pupil.name));
        }
        if self.told != class {
            self.told = class.clone();
            out.tell(host, Event::Class(class));
        }
    }
}

fn pupil(seat: &Seat, groups: &Groups, state: &RoomState, now: Millis) -> Pupil {
    let group = &groups[seat.group];
    let is_stuck = seat.standing().misses >= STUCK_MISTAKES;
    let has_finished = group.mode.has_finished(seat);
    let round = group.playing_round().filter(|round| round.waits_for(seat) && !has_finished);
    Pupil {
        name: Label::new(seat.name()),
        word: group.rounds,
        stuck_at: round
            .map(|round| if is_stuck { 0 } else { now + STUCK_TIME - round.age.elapsed(now) }),
        is_done: !group.in_match || (state.goes_together() && has_finished),
        is_away: !seat.is_connected(),
    }
}
