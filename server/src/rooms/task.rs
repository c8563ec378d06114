//! Gives a room its clock, and carries out what it asks for.

use super::{ConnectionId, Directory, Mail, RoomHandle, Visitor};
use super::{costs::Costs, errands::Errands, guests::Guests, members::Members};
use crate::game::{Audience, Input, Order, Output, Room};
use rand::{SeedableRng, rngs::ChaCha8Rng};
use std::sync::{Arc, atomic::Ordering};
use std::{net::IpAddr, pin::pin, time::Duration};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until};
use wordrace_protocol::{Closing, Event, Millis, Move, PlayerId, Request};

pub(super) struct RoomTask {
    /// Boxed, because a future holds its arguments twice.
    room: Box<Room>,
    members: Members,
    guests: Guests,
    errands: Errands,
    costs: Costs,
    opened: Instant,
    outputs: Vec<Output>,
    is_over: bool,
}

impl RoomTask {
    /// `payer` is the address that the room is charged to.
    pub(super) fn new(
        directory: Arc<Directory>,
        handle: Arc<RoomHandle>,
        payer: Option<IpAddr>,
    ) -> Self {
        let config = directory.services.policy.get().for_room(&handle.kind).clone();
        let rng = config.rules.seed.map_or_else(rand::make_rng, ChaCha8Rng::seed_from_u64);
        Self {
            room: Box::new(Room::new(handle.kind.clone(), config, rng)),
            members: Members::new(directory.couriers.clone()),
            guests: Guests::new(handle.label()),
            costs: Costs::new(&directory.services.gate, payer),
            errands: Errands::new(directory, handle),
            opened: Instant::now(),
            outputs: Vec::new(),
            is_over: false,
        }
    }

    pub(super) async fn run(mut self, mut mailbox: mpsc::Receiver<Mail>) {
        let mut timer = pin!(sleep_until(self.opened));
        let mut armed = None;
        while !self.is_over {
            // Deadlines mostly move later. Waking early costs less than moving the timer each time.
            let deadline = self.room.next_deadline();
            if let Some(deadline) =
                deadline.filter(|&deadline| armed.is_none_or(|armed| deadline < armed))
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
                Mail::Request(connection, request, read_at) => {
                    self.answer(connection, request, read_at)
                }
                Mail::Dropped(connection) if self.members.is_current(connection) => {
                    self.members.detach(connection.player);
                    self.guests.log_leave(connection.player, "connection lost");
                    self.step(Input::Dropped(connection.player), None);
                }
                Mail::Dropped(_) => {}
                Mail::Input(mut input) => {
                    if let Input::ListRead(outcome) = &mut *input {
                        self.costs.allow_list(outcome, &self.room);
                    }
                    self.step(*input, None);
                    self.costs.settle(&self.room);
                }
                Mail::RollCall(reply) => drop(reply.send(self.guests.roll(&self.room))),
                Mail::Shutdown => return self.wind_down(&mut mailbox).await,
            }
        }
    }

    fn answer(&mut self, connection: ConnectionId, request: Request, read_at: Instant) {
        if !self.members.is_current(connection) {
            return;
        }
        let (player, now, is_hosting) =
            (connection.player, self.now(), matches!(request, Request::Host(_)));
        match self.costs.allow(&request, &self.room, now) {
            Ok(()) => self.step_at(now, Input::Request(player, request), None),
            Err((limit, refusal)) => {
                self.errands.services().metrics.count_refusal(limit);
                let (room, name) = (self.errands.handle.label(), self.guests.name(player));
                tracing::info!(room, name, limit, reason = refusal.to_string(), "limit");
                self.outputs.push(Output::Send(Audience::One(player), Event::Refused(refusal)));
                self.step_at(now, Input::Tick, None);
            }
        }
        if is_hosting {
            self.costs.settle(&self.room);
        }
        self.errands.services().metrics.answer_seconds.observe(read_at.elapsed().as_secs_f64());
    }

    /// Plays no further, but shows the summaries that are on their way to the disk.
    async fn wind_down(&mut self, mailbox: &mut mpsc::Receiver<Mail>) {
        while self.room.awaits_store() {
            match mailbox.recv().await {
                Some(Mail::Input(input)) => self.step_at(0, *input, None),
                Some(_) => {}
                None => break,
            }
        }
        self.members.send(&Audience::All, Event::Closed(Closing::Shutdown), &mut Vec::new());
    }

    fn now(&self) -> Millis {
        self.opened.elapsed().as_millis() as Millis
    }

    fn step(&mut self, input: Input, visitor: Option<Visitor>) {
        self.step_at(self.now(), input, visitor);
    }

    /// The room's clock never goes back, so a time of 0 leaves it standing.
    fn step_at(&mut self, now: Millis, input: Input, mut visitor: Option<Visitor>) {
        let is_order = matches!(input, Input::Order(Order::Remove(..) | Order::Close));
        let (mut outputs, mut follow_ups) = (std::mem::take(&mut self.outputs), Vec::new());
        self.room.handle(now, input, &mut outputs);
        while !outputs.is_empty() && !self.is_over {
            // Before the last player hears of it, who may open the next room at once.
            if outputs.iter().any(|output| matches!(output, Output::Shut)) {
                self.errands.directory.remove(&self.errands.handle);
            }
            for output in outputs.drain(..) {
                if let Output::Close(player, closing) = &output {
                    self.guests.log_close(*player, closing, is_order);
                }
                self.carry_out(output, now, &mut visitor, &mut follow_ups);
            }
            follow_ups.drain(..).for_each(|input| self.room.handle(now, input, &mut outputs));
        }
        self.outputs = outputs;
        self.members.hand_over();
        self.errands.handle.headcount.store(self.room.headcount(), Ordering::Relaxed);
        self.errands.handle.is_unused.store(self.room.is_unused(), Ordering::Relaxed);
    }

    /// `follow_ups` gets what the room must be told in turn.
    fn carry_out(
        &mut self,
        output: Output,
        now: Millis,
        visitor: &mut Option<Visitor>,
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
                if let Some(Visitor { outbox, origin, reply }) = visitor.take()
                    && let Some(guest) = self.guests.arrive(player, origin, &self.room)
                {
                    let _ = reply.send(Ok((self.members.attach(player, outbox), guest)));
                }
            }
            Output::TurnedAway(refusal) => {
                drop(visitor.take().map(|visitor| visitor.reply.send(Err(refusal))))
            }
            Output::Close(player, closing) => self.members.close(player, closing),
            Output::Save(record) => self.errands.save(*record),
            Output::SaveDaily(progress) => self.errands.save_daily(progress),
            Output::SaveMark(record) => self.errands.save_mark(record),
            Output::RenamePupil(identity, name) => self.errands.rename_pupil(identity, name),
            Output::StartLesson(draft) => {
                follow_ups.push(Input::LessonKey(self.errands.start_lesson(*draft)))
            }
            Output::Assign(draft, due) => self.errands.assign(*draft, due),
            Output::ReadList(job) => self.errands.read_list(job),
            Output::Report(complaint) => self.errands.report(complaint),
            // A visitor who came just too late gets no answer, and looks again.
            Output::Shut => (self.is_over, *visitor) = (true, None),
        }
    }

    /// Returns those who were dropped for not reading.
    fn send(&mut self, audience: &Audience, event: Event) -> Vec<PlayerId> {
        let metrics = &self.errands.services().metrics;
        match &event {
            // A solve in the last call goes out twice, and without its cells to others.
            Event::Played(played) if played.what != Move::Solve || !played.revealed.is_empty() => {
                metrics.guesses.inc();
            }
            Event::Refused(_) => metrics.count_refusal("rules"),
            _ => {}
        }
        let mut overflowed = Vec::new();
        self.members.send(audience, event, &mut overflowed);
        for &player in &overflowed {
            metrics.over_limit.inc();
            self.guests.log_leave(player, "it did not read");
        }
        overflowed
    }
}

impl Drop for RoomTask {
    fn drop(&mut self) {
        self.errands.directory.remove(&self.errands.handle);
    }
}
