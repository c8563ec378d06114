//! Carries out what a room asks for.

use super::RoomTask;
use crate::{delivery::EncodedEvent, rooms::Joiner};
use wordrace_game::{Audience, Input, Output};
use wordrace_protocol::{Event, Millis, PlayerId};
use wordrace_store::{Write, calendar::unix_time};

impl RoomTask {
    /// `follow_ups` gets what the room must be told in turn.
    pub(super) fn carry_out(
        &mut self,
        output: Output,
        now: Millis,
        joiner: &mut Option<Joiner>,
        follow_ups: &mut Vec<Input>,
    ) {
        if let Some(rows) = output.rows_written() {
            self.costs.note_write(rows, now);
        }
        match output {
            Output::Send(audience, event) => {
                follow_ups.extend(self.send(&audience, event).into_iter().map(Input::Dropped))
            }
            Output::Seated(player) => {
                let Some(Joiner { sink, origin, reply }) = joiner.take() else { return };
                let Some(guest) = self.guests.arrive(player, origin, &self.room) else { return };
                self.returning.iter_mut().for_each(|returning| returning.note_arrival(player));
                if reply.send(Ok((self.members.attach(player, sink), guest))).is_err() {
                    self.members.detach(player);
                    follow_ups.push(Input::Dropped(player));
                }
            }
            Output::TurnedAway(refusal) => {
                drop(joiner.take().map(|joiner| joiner.reply.send(Err(refusal))))
            }
            Output::Close(player, closing) => self.members.close(player, closing),
            Output::Save(record) => self.saving.add_round(*record),
            Output::SaveDaily(progress) => self.background.write(Write::Daily(*progress)),
            Output::StoreAttempt(player, record) => self.background.store_attempt(player, *record),
            Output::RenamePupil(lesson, identity, name) => {
                self.background.write(Write::PupilName(lesson, identity, name))
            }
            Output::StoreLesson(draft) => self.background.store_lesson(*draft),
            Output::EndLesson(lesson) => {
                self.background.write(Write::LessonEnded(lesson, unix_time()))
            }
            Output::Assign { draft, due, zone } => self.background.assign(*draft, due, zone),
            Output::StoreChallenge(new, asker) => self.background.store_challenge(*new, asker),
            Output::SaveRun { challenge, record, is_last } => {
                self.background.save_run(challenge, *record, is_last)
            }
            Output::FindGhosts { player, identity, pack } => {
                self.background.find_ghosts(player, identity, pack)
            }
            Output::ReadList(job) => self.background.read_list(job),
            Output::Report(complaint) => self.background.report(*complaint),
            // A joiner who came just too late gets no answer, and looks again.
            Output::Shut => (self.is_over, *joiner) = (true, None),
        }
    }

    /// Returns those who were dropped for not reading.
    fn send(&mut self, audience: &Audience, event: Event) -> Vec<PlayerId> {
        let metrics = &self.background.services().metrics;
        match &event {
            // A solve in the last call goes out twice: to its player, and then to the others.
            Event::Played(played) if audience.includes(played.who.id) => _ = metrics.guesses.inc(),
            Event::Refused(_) => metrics.count_refusal("rules"),
            _ => {}
        }
        let overflowed = self.members.send(audience, &EncodedEvent::new(event));
        for &player in &overflowed {
            metrics.over_limit.inc();
            self.guests.log_leave(player, "it did not read");
        }
        overflowed
    }
}
