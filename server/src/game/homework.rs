//! What a room asks to have stored for its teacher: a live lesson's marks, and homework.

use super::seats::Seat;
use super::{Audience, Draft, Handled, Mode, Output, Room, require};
use wordrace_protocol::extra::News;
use wordrace_protocol::{Closing, Event, Label, PlayerId, Refusal, RoomKind, Sentence, Token};

/// So that one room cannot use up the server's allowance in a moment.
const MAX_HOMEWORK: u32 = 10;

const NEEDS_A_SERVER: &str = "Homework needs a server that stays up, and this game ends when you \
    leave it. Run wordrace-server on a machine that pupils reach from home, go there with \
    wordrace join ADDRESS --create, and /assign there.";

impl Room {
    pub(super) fn keeps_marks_in(&self, mode: Mode) -> bool {
        let is_hosted = matches!(self.state.kind, RoomKind::Hosted(_));
        is_hosted && self.config.keeps_results && mode.has_teacher()
    }

    pub(super) fn start_marks(&mut self) {
        if self.keeps_marks_in(self.state.settings.mode) {
            self.outputs.push(Output::StartLesson(Box::new(self.draft())));
        }
    }

    pub(super) fn set_teacher_key(&mut self, key: Token) {
        self.classroom.teacher_key = Some(key);
        if let Some(host) = &self.state.host {
            self.tell_own(host.id);
        }
    }

    pub(super) fn assign(&mut self, host: PlayerId, due: &Label) -> Result<Handled, Refusal> {
        self.require_host(host)?;
        require(self.config.keeps_homework, NEEDS_A_SERVER)?;
        if let Some(reason) = Mode::FOR_HOMEWORK.objection_to(&self.deck.words) {
            return Err(Refusal::because(format!(
                "Sorry, {reason}. Give yours with /list FILE, then /use."
            )));
        }
        require(!self.hosting.is_storing_homework, "The last homework is still being stored.")?;
        require(
            self.hosting.homework_set < MAX_HOMEWORK,
            "This room has set all the homework that one can.",
        )?;
        (self.hosting.is_storing_homework, self.classroom.awaits_homework) = (true, Some(host));
        self.outputs.push(Output::Assign(Box::new(self.draft()), due.clone()));
        Ok(Handled::Later)
    }

    pub(super) fn assigned(&mut self, outcome: Result<News, Refusal>) {
        self.hosting.is_storing_homework = false;
        self.hosting.homework_set += u32::from(outcome.is_ok());
        let Some(host) = self.classroom.awaits_homework.take() else { return };
        let outcome = outcome.map(|news| self.announce(&Audience::One(host), news));
        self.answer(host, outcome.map(|()| Handled::Now));
    }

    /// The pupil's client comes back by the code, and so learns how her homework really stands.
    pub(super) fn reopen_homework(&mut self) {
        let closing = Closing::Fault(Sentence::new("that word was not counted"));
        self.send(Audience::All, Event::Closed(closing));
        self.outputs.push(Output::Shut);
    }

    fn draft(&self) -> Draft {
        let is_pupil = |seat: &&Seat| seat.is_listed() && !self.is_host(seat.id());
        let people = self.seats.iter().filter(is_pupil).filter_map(|seat| seat.person.as_ref());
        let (settings, host) =
            (&self.state.settings, self.seats.iter().find(|seat| self.is_host(seat.id())));
        Draft {
            words: self.deck.words.clone(),
            accents: settings.accents,
            shuffle: settings.shuffle,
            pause: settings.pause,
            source: host
                .and_then(|seat| seat.person.as_ref())
                .map(|host| host.source)
                .unwrap_or_default(),
            pupils: people.map(|person| (person.identity, person.own_name.clone())).collect(),
        }
    }
}
