//! What a teacher needs beyond a host's commands: a say in names and newcomers, and a view of
//! the class.

use super::seats::Seat;
use super::{Audience, Names, Output, Room, require};
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use wordrace_protocol::extra::{Class, ExtraEvent, News, Pupil};
use wordrace_protocol::{Label, Millis, Name, Notice, PlayerId, Refusal, RoomKind, Status, Token};

/// A pupil counts as stuck after so long on one word, or after so many mistakes in it.
const STUCK_TIME: Millis = 45_000;
const STUCK_MISTAKES: u32 = 3;
/// With the longest names, so many pupils and newcomers still fit a frame.
const MAX_PUPILS_SHOWN: usize = 250;
const MAX_WAITING_SHOWN: usize = 50;

#[rustfmt::skip]
const QUALITIES: [&str; 16] = [
    "Brave", "Bright", "Calm", "Clever", "Eager", "Gentle", "Happy", "Jolly", "Keen", "Kind",
    "Lucky", "Merry", "Nimble", "Sunny", "Swift", "Wise",
];
#[rustfmt::skip]
const ANIMALS: [&str; 20] = [
    "Badger", "Dolphin", "Eagle", "Falcon", "Fox", "Gecko", "Heron", "Koala", "Lemur", "Lion",
    "Lynx", "Otter", "Owl", "Panda", "Penguin", "Puffin", "Robin", "Tiger", "Wolf", "Zebra",
];

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Classroom {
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
}

impl Room {
    pub(super) fn needs_approval(&self) -> bool {
        let screens =
            self.classroom.screens_newcomers || self.state.settings.names == Names::Approved;
        screens && self.state.host.is_some()
    }

    pub(super) fn name_for_newcomer(&mut self, typed: Name) -> Name {
        if self.state.settings.names != Names::Generated || self.state.host.is_none() {
            return typed;
        }
        let mut generate = || {
            let [quality, animal] = [&QUALITIES[..], &ANIMALS[..]]
                .map(|words| *words.choose(&mut self.rng).unwrap_or(&""));
            Name::fitted(&format!("{quality} {animal}"), "")
        };
        // In a room so full that these are all taken, the name gets a number.
        let tries: Vec<Name> = (0..10).map(|_| generate()).collect();
        tries.iter().find(|name| !self.seats.has_name(name)).unwrap_or(&tries[0]).clone()
    }

    pub(super) fn tell_of_waiting(&mut self, player: PlayerId) {
        let waiting = self.seats.get(player).filter(|seat| seat.awaits_approval());
        if let Some((seat, host)) = waiting.zip(self.state.host.as_ref()) {
            self.announce(&Audience::One(host.id), News::Waiting { who: seat.who.clone() });
            self.announce(&Audience::One(player), News::AwaitsApproval);
        }
    }

    pub(super) fn approve(&mut self, asker: PlayerId, name: Option<Name>) -> Result<(), Refusal> {
        self.require_host(asker)?;
        if name.as_ref().is_some_and(|name| self.undo_kick(name)) {
            return Ok(());
        }
        let named = name.map(|name| self.player_called(&name)).transpose()?;
        let is_meant = |seat: &&Seat| {
            seat.awaits_approval()
                && seat.is_connected()
                && named.is_none_or(|named| named == seat.id())
        };
        let players: Vec<PlayerId> = self.seats.iter().filter(is_meant).map(Seat::id).collect();
        require(!players.is_empty(), "Nobody like that is waiting.")?;
        players.into_iter().for_each(|player| self.let_in(player));
        Ok(())
    }

    pub(super) fn rename(
        &mut self,
        asker: PlayerId,
        old: &Name,
        new: &Name,
    ) -> Result<(), Refusal> {
        self.require_host(asker)?;
        let player = self.player_called(old)?;
        require(player != asker, "To change your own name, join again under it.")?;
        self.seats.rename(player, new);
        if let Some(seat) = self.seats.get(player)
            && let Some(person) = &seat.person
        {
            self.outputs.push(Output::RenamePupil(person.identity, seat.name().clone()));
        }
        self.standings.mark_stale();
        self.outdated_views
            .extend(self.seats.get(player).filter(|seat| seat.is_connected()).map(Seat::id));
        Ok(())
    }

    /// At the start of each match. A teacher who is alone can try her own lesson.
    pub(super) fn seat_the_teacher(&mut self) {
        let Some(host) = self.state.host.as_ref().map(|host| host.id) else { return };
        let has_pupils = self.seats.iter().any(|seat| seat.is_playing() && seat.id() != host);
        let sits_out = self.state.settings.mode.has_teacher()
            && has_pupils
            && matches!(self.state.kind, RoomKind::Hosted(_));
        let Some(person) = self.seats.get_mut(host).and_then(|seat| seat.person.as_mut()) else {
            return;
        };
        if person.watches != sits_out && (sits_out || self.classroom.host_sits_out) {
            (person.watches, self.classroom.host_sits_out) = (sits_out, sits_out);
            self.take_up_role(host, None);
        }
        self.standings.mark_stale();
    }

    pub(super) fn end_lesson(&mut self) {
        self.standings.mark_stale();
        if let Some(host) =
            self.state.host.as_ref().filter(|_| {
                self.state.settings.mode.has_teacher() && self.state.kind != RoomKind::Solo
            })
        {
            self.announce(&Audience::One(host.id), News::LessonOver);
        }
    }

    /// The new host has been told nothing yet, and needs nobody's approval.
    pub(super) fn change_teacher(&mut self) {
        self.classroom = Classroom {
            screens_newcomers: self.classroom.screens_newcomers,
            ..Classroom::default()
        };
        let host = self.state.host.as_ref().and_then(|host| self.seats.get(host.id));
        if let Some(host) = host.filter(|seat| seat.awaits_approval()).map(Seat::id) {
            self.let_in(host);
        }
    }

    pub(super) fn publish_class(&mut self) {
        let Some(host) = self.state.host.as_ref().map(|host| host.id) else { return };
        let mut class = Class::default();
        let waiting =
            self.seats.iter().filter(|seat| seat.awaits_approval() && seat.is_connected());
        class.waiting =
            waiting.take(MAX_WAITING_SHOWN).map(|seat| Label::new(seat.name())).collect();
        let teaches = self.state.settings.mode.has_teacher()
            && self.seats.get(host).is_some_and(Seat::watches);
        if teaches && self.is_in_match() {
            let pupils = self.seats.iter().filter(|seat| seat.is_listed()).take(MAX_PUPILS_SHOWN);
            class.pupils = pupils.map(|seat| self.pupil(seat)).collect();
            class.pupils.sort_by_cached_key(|pupil| pupil.name.to_lowercase());
        }
        if self.classroom.told != class {
            self.classroom.told = class.clone();
            self.send_extra(&Audience::One(host), ExtraEvent::Class(class));
        }
    }

    fn pupil(&self, seat: &Seat) -> Pupil {
        let group = &self.groups[seat.group];
        let mut pupil = Pupil::default();
        (pupil.name, pupil.word, pupil.is_away) =
            (Label::new(seat.name()), group.rounds, seat.status == Status::Away);
        pupil.is_done = !group.in_match || (self.state.settings.together && seat.score.solved);
        pupil.stuck_at = group.playing_round().filter(|round| round.waits_for(seat)).map(|round| {
            if seat.score.misses >= STUCK_MISTAKES {
                0
            } else {
                self.now + STUCK_TIME - round.age.elapsed(self.now)
            }
        });
        pupil
    }

    fn let_in(&mut self, player: PlayerId) {
        let Some(person) = self.seats.get_mut(player).and_then(|seat| seat.person.as_mut()) else {
            return;
        };
        person.awaits_approval = false;
        let notice = if person.watches { Notice::Watching } else { Notice::Joined };
        self.take_up_role(player, Some(notice));
    }

    /// After a change in whether a person watches.
    fn take_up_role(&mut self, player: PlayerId, notice: Option<Notice>) {
        let Some(seat) = self.seats.get(player).filter(|seat| seat.is_connected()) else { return };
        let status = if seat.watches() { Status::Watching } else { Status::Playing };
        self.set_status(player, status, notice);
        self.outdated_views.push(player);
    }
}
