//! Gives a room its clock, and carries out what it asks for.

use super::members::Members;
use super::{Directory, Mail, RoomHandle, Visitor, assigning};
use crate::game::{
    AssignmentId, Audience, Input, ListJob, ListOutcome, MarkRecord, Output, Room, RoundRecord,
};
use rand::{SeedableRng, rngs::ChaCha8Rng};
use std::sync::{Arc, atomic::Ordering};
use std::{pin::pin, time::Duration};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until, timeout};
use wordrace_protocol::{Closing, Event, Millis, Move};

pub(super) struct RoomTask {
    directory: Arc<Directory>,
    handle: Arc<RoomHandle>,
    /// Boxed, because a future holds its arguments twice.
    room: Box<Room>,
    members: Members,
    opened: Instant,
    outputs: Vec<Output>,
    /// Where the marks of the room's latest lesson go.
    lesson: Option<AssignmentId>,
    is_over: bool,
}

impl RoomTask {
    pub(super) fn new(directory: Arc<Directory>, handle: Arc<RoomHandle>) -> Self {
        let config = directory.services.config.clone();
        let rng = config.rules.seed.map_or_else(rand::make_rng, ChaCha8Rng::seed_from_u64);
        let room = Box::new(Room::new(handle.kind.clone(), config, rng));
        Self {
            members: Members::new(directory.couriers.clone()),
            directory,
            handle,
            room,
            opened: Instant::now(),
            outputs: Vec::new(),
            lesson: None,
            is_over: false,
        }
    }

    /// `_allowance` is held for as long as the room lasts.
    pub(super) async fn run(mut self, mut mailbox: mpsc::Receiver<Mail>, _allowance: impl Send) {
        let mut timer = pin!(sleep_until(self.opened));
        let mut armed = None;
        while !self.is_over {
            // Deadlines mostly move later. Waking early costs less than moving the timer each time.
            if let Some(deadline) = self
                .room
                .next_deadline()
                .filter(|&deadline| armed.is_none_or(|armed| deadline < armed))
            {
                timer.as_mut().reset(self.opened + Duration::from_millis(deadline));
                armed = Some(deadline);
            }
            let mail = tokio::select! {
                biased;
                Some(mail) = mailbox.recv() => mail,
                () = &mut timer, if armed.is_some() => {
                    armed = None;
                    self.step(Input::Tick, None);
                    continue;
                }
            };
            match mail {
                Mail::Join(join) => self.step(join.0, Some(join.1)),
                Mail::Request(connection, request) if self.members.is_current(connection) => {
                    self.step(Input::Request(connection.player, request), None);
                }
                Mail::Dropped(connection) if self.members.is_current(connection) => {
                    self.members.detach(connection.player);
                    self.step(Input::Dropped(connection.player), None);
                }
                Mail::Request(..) | Mail::Dropped(_) => {}
                Mail::Finished(input) => self.step(*input, None),
                Mail::Shutdown => return self.wind_down(&mut mailbox).await,
            }
        }
    }

    /// Plays no further, but shows the summaries that are on their way to the disk.
    async fn wind_down(&mut self, mailbox: &mut mpsc::Receiver<Mail>) {
        while self.room.awaits_store() {
            match mailbox.recv().await {
                Some(Mail::Finished(input)) => self.step_at(0, *input, None),
                Some(_) => {}
                None => break,
            }
        }
        self.members.send(&Audience::All, Event::Closed(Closing::Shutdown), &mut Vec::new());
    }

    fn step(&mut self, input: Input, visitor: Option<Visitor>) {
        self.step_at(self.opened.elapsed().as_millis() as Millis, input, visitor);
    }

    /// The room's clock never goes back, so a time of 0 leaves it standing.
    fn step_at(&mut self, now: Millis, input: Input, mut visitor: Option<Visitor>) {
        let mut outputs = std::mem::take(&mut self.outputs);
        let (mut overflowed, mut lesson_key) = (Vec::new(), None);
        self.room.handle(now, input, &mut outputs);
        while !outputs.is_empty() {
            for output in outputs.drain(..) {
                match output {
                    Output::Send(audience, event) => {
                        // A solve in the last call goes out twice, and without its cells to others.
                        if matches!(&event, Event::Played(played) if played.what != Move::Solve || !played.revealed.is_empty())
                        {
                            self.directory.services.metrics.guesses.inc();
                        }
                        self.members.send(&audience, event, &mut overflowed);
                    }
                    Output::Seated(player, identity) => {
                        if let Some((outbox, reply)) = visitor.take() {
                            let _ = reply.send(Ok((self.members.attach(player, outbox), identity)));
                        }
                    }
                    Output::TurnedAway(refusal) => {
                        drop(visitor.take().map(|(_, reply)| reply.send(Err(refusal))))
                    }
                    Output::Close(player, closing) => self.members.close(player, closing),
                    Output::Save(record) => self.save(*record),
                    Output::SaveDaily(progress) => {
                        if let Some(store) = &self.directory.services.store {
                            store.save_daily(progress);
                        }
                    }
                    Output::SaveMark(record) => self.save_mark(record),
                    Output::RenamePupil(identity, name) => {
                        let store = self.directory.services.store.as_ref();
                        if let Some((store, lesson)) = store.zip(self.lesson) {
                            store.rename_pupil(lesson, identity, name);
                        }
                    }
                    Output::StartLesson(draft) => {
                        let (id, key) = assigning::start_lesson(&self.directory.services, *draft);
                        (self.lesson, lesson_key) = (Some(id), Some(key));
                    }
                    Output::Assign(draft, due) => {
                        let directory = self.directory.clone();
                        self.hand_out(async move {
                            Input::Assigned(
                                assigning::assign(&directory.services, *draft, &due).await,
                            )
                        });
                    }
                    Output::ReadList(job) => self.read_list(job),
                    Output::Shut => {
                        // A visitor who came just too late gets no answer, and looks again.
                        self.is_over = true;
                        self.members.hand_over();
                        return;
                    }
                }
            }
            if let Some(key) = lesson_key.take() {
                self.room.handle(now, Input::LessonKey(key), &mut outputs);
            }
            for player in overflowed.drain(..) {
                self.directory.services.metrics.over_limit.inc();
                self.room.handle(now, Input::Dropped(player), &mut outputs);
            }
        }
        self.outputs = outputs;
        self.members.hand_over();
        self.handle.headcount.store(self.room.headcount(), Ordering::Relaxed);
    }

    fn save(&self, record: RoundRecord) {
        let (directory, code) = (self.directory.clone(), self.handle.code);
        self.hand_out(async move {
            let (services, round) = (&directory.services, record.id);
            let stored = match &services.store {
                Some(store) => {
                    timeout(services.limits.save_time, store.save(code, record)).await == Ok(true)
                }
                None => false,
            };
            if stored { &services.metrics.rounds_saved } else { &services.metrics.rounds_unsaved }
                .inc();
            Input::Saved { round, stored }
        });
    }

    fn save_mark(&self, mut record: Box<MarkRecord>) {
        let Some(store) = &self.directory.services.store else { return };
        let is_homework = record.assignment.is_some();
        record.assignment = record.assignment.or(self.lesson);
        let saved = store.save_mark(record);
        if is_homework {
            self.hand_out(async { Input::MarkSaved(saved.await) });
        }
    }

    fn read_list(&self, job: ListJob) {
        self.hand_out(async move {
            let outcome = tokio::task::spawn_blocking(|| job.run()).await;
            Input::ListRead(Box::new(outcome.unwrap_or_else(|_| ListOutcome::fault())))
        });
    }

    /// The outcome comes back as an ordinary input.
    fn hand_out(&self, work: impl Future<Output = Input> + Send + 'static) {
        let mailbox = self.handle.mailbox.clone();
        tokio::spawn(async move {
            let outcome = Box::new(work.await);
            let _ = mailbox.send(Mail::Finished(outcome)).await;
        });
    }
}

impl Drop for RoomTask {
    fn drop(&mut self) {
        self.directory.remove(&self.handle);
    }
}
