//! A room that has a teacher, and what it has the store keep: its lesson, homework and attempts.

use super::{Order, Output, Role, Room};
use crate::round::Countdown;
use crate::seats::Seat;
use crate::{Draft, Edition, Handled, IdentityHash, Work, has_teacher, require};
use wordrace_protocol::*;

/// As many as a class can have in the store.
pub const MAX_PUPILS: usize = 300;
/// A teacher may get her list ready in the morning, and shut her laptop until the afternoon.
const TIME_KEPT_FOR_A_TEACHER: Millis = 8 * 60 * 60 * 1_000;

impl Room {
    /// Whether its host is a teacher, whose role does not pass on.
    pub(super) fn is_taught(&self) -> bool {
        self.state.is_hosted() && self.state.mode().has_teacher
    }

    /// Whether it is one pupil's own, for her homework or her practice.
    pub(super) fn is_homework(&self) -> bool {
        self.matches.is_prepared && self.state.mode().has_teacher
    }

    /// The class's live lesson that this room is for, if it is for one.
    pub fn class_lesson(&self) -> Option<Edition> {
        self.classroom
            .edition
            .filter(|_| self.classroom.classwork.is_some() && self.state.is_hosted())
    }

    /// Its teacher may have ended it at her desk, or replaced a card or her link.
    pub(super) fn keep_to_the_desk(&mut self, admitted: Option<&[IdentityHash]>) {
        let Some(admitted) = admitted else {
            // After its own end, pupils are still reading how they did.
            if self.classroom.classwork.as_ref().is_some_and(|work| !work.is_over) {
                self.obey(Order::Close(Removal::LessonEnded));
            }
            return;
        };
        let is_out = |seat: &Seat| seat.identity().is_some_and(|own| !admitted.contains(&own));
        let (teacher, pupils): (Vec<_>, Vec<_>) =
            self.seats.ids(is_out).into_iter().partition(|player| self.state.is_host(*player));
        teacher.into_iter().for_each(|teacher| self.remove(teacher, Removal::NoLongerAdmitted));
        if !pupils.is_empty() {
            self.erase_seats(&pupils, &Removal::NoLongerAdmitted);
            self.show_without(&pupils);
        }
    }

    pub(super) fn keeps_marks_in(&self, mode: Mode) -> bool {
        self.state.is_hosted() && self.config.keeps_marks && has_teacher(mode)
    }

    pub(super) fn most_people(&self) -> usize {
        let keeps_marks = self.keeps_marks_in(self.state.rules.mode);
        self.config.max_people.min(if keeps_marks { MAX_PUPILS + 1 } else { usize::MAX })
    }

    pub(super) fn time_kept_empty(&self) -> Millis {
        let has_her_list = self.hosting.has_own_list && self.is_taught();
        self.config.hold_time.max(if has_her_list { TIME_KEPT_FOR_A_TEACHER } else { 0 })
    }

    pub(super) fn give_role(&mut self, player: PlayerId, role: Role) {
        match role {
            Role::Player => {}
            Role::Climber(climbed) => self.open_ladder(climbed),
            Role::Taker(challenge) => self.open_challenge(player, *challenge),
            Role::Pupil { card, work, .. } => {
                let Some(study) = self.seats.get_mut(player).map(|seat| &mut seat.study) else {
                    return;
                };
                study.card = card;
                // A seat that she had before is told of each attempt by the store.
                if study.work == Work::default() {
                    study.work = work;
                }
            }
            Role::Teacher(_) => {
                // The seat of a link that she has replaced since.
                let earlier = self.state.host_id().filter(|host| *host != player);
                self.state.host = self.seats.get(player).map(|seat| seat.who().clone());
                earlier
                    .into_iter()
                    .for_each(|earlier| self.remove(earlier, Removal::NoLongerAdmitted));
            }
        }
    }

    pub(super) fn check_lesson_allows(&self, command: &HostCommand) -> Result<(), Refusal> {
        use HostCommand::{Approve, Chat, End, Kick, Lock, Pause, Skip, Start};
        require(self.classroom.is_starting.is_none(), Refusal::MatchIsOn)?;
        let has_class = self.host_person().is_some_and(|host| host.watches) && self.is_taught();
        // It would take a different word from each pupil.
        require(
            !(*command == Skip && has_class && self.is_self_paced_match()),
            Refusal::EachAtHerOwnPace,
        )?;
        let runs_the_lesson = match command {
            Start => self.classroom.classwork.as_ref().is_none_or(|work| !work.is_over),
            other => {
                matches!(other, Pause(_) | Skip | End | Lock(_) | Chat(_) | Kick(_) | Approve(_))
            }
        };
        require(runs_the_lesson || self.classroom.classwork.is_none(), Refusal::SetAtTheDesk)
    }

    /// A lesson that has no place in the store yet starts once it has one.
    pub(super) fn start(&mut self) -> Handled {
        if self.classroom.classwork.is_none() {
            self.classroom.edition = None;
            if self.keeps_marks_in(self.state.rules.mode) {
                self.classroom.is_starting = Some(true);
                self.out.push(Output::StoreLesson(self.draft()));
                return Handled::Later;
            }
        }
        self.matches.next = Some(Countdown::new(0));
        Handled::Now
    }

    pub(super) fn lesson_stored(&mut self, outcome: Result<(Edition, Token), Refusal>) {
        let Some((is_awaited, host)) = self.classroom.is_starting.take().zip(self.state.host_id())
        else {
            return;
        };
        let outcome = outcome.map(|(edition, key)| {
            (self.classroom.edition, self.classroom.teacher_key) = (Some(edition), Some(key));
            self.matches.next = Some(Countdown::new(0));
            self.out.own_changed(host);
            Handled::Now
        });
        if is_awaited {
            self.out.answer(host, outcome);
        }
    }

    /// A teacher who was trying her lesson alone now holds it.
    pub(super) fn restart_if_pupils_have_come(&mut self) {
        if !self.is_taught()
            || !self.is_in_match()
            || self.host_person().is_none_or(|host| host.watches)
        {
            return;
        }
        if self.seats.iter().any(|seat| seat.is_playing() && !self.state.is_host(seat.id())) {
            self.matches.next = Some(Countdown::new(0));
            self.end_match();
        }
    }

    pub(super) fn lesson_ended(&mut self) {
        if let Some(teacher) = self.state.host_id() {
            self.out.tell(teacher, News::LessonOver.into());
        }
        if let Some(work) = &mut self.classroom.classwork {
            work.is_over = true;
            self.seats.iter().for_each(|seat| self.out.own_changed(seat.id()));
        }
        if let Some(edition) = self.classroom.edition {
            self.out.push(Output::EndLesson(edition.id));
        }
    }

    /// If her own room's assignment has changed under her, she comes back to it as it now is.
    pub(super) fn attempt_stored(&mut self, player: PlayerId, outcome: Result<Work, Refusal>) {
        match outcome {
            Err(refusal) if self.matches.is_prepared => {
                self.out.tell(player, Event::Refused(refusal));
                self.reopen_prepared();
            }
            // It has been deleted or corrected, so no answer in this room can count any more.
            Err(Refusal::HomeworkChanged) => self.obey(Order::Close(Removal::LessonEnded)),
            outcome => self.play_of(player).attempt_stored(player, outcome),
        }
    }

    pub(super) fn draft(&self) -> Box<Draft> {
        let is_pupil = |seat: &&Seat| seat.is_listed() && !self.state.is_host(seat.id());
        let people = self.seats.iter().filter(is_pupil).filter_map(|seat| seat.person.as_ref());
        // Homework may be set from the lobby of any game.
        let rules = self.state.rules.as_lesson();
        Box::new(Draft {
            words: self.deck.words.clone(),
            rules,
            source: self.host_person().map(|host| host.source).unwrap_or_default(),
            pupils: people.map(|person| (person.identity, person.own_name.clone())).collect(),
        })
    }

    pub(super) fn assigned(&mut self, outcome: Result<News, Refusal>) {
        self.hosting.end_homework(outcome.is_ok());
        let Some(host) = self.classroom.awaits_homework.take() else { return };
        let outcome = outcome.map(|news| self.out.tell(host, news.into()));
        self.out.answer(host, outcome.map(|()| Handled::Now));
    }
}
