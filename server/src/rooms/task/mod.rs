//! Gives a room its mail and its clock.

mod interruptions;
mod one_go;
mod outputs;

use super::clock::{Clock, Returning};
use super::{Asked, Directory, Guest, Joiner, Lease, Mail, RoomHandle};
use super::{
    background::Background, costs::Costs, guests::Guests, members::Members, saving::Saving,
};
use crate::moderation::Kind;
use rand::{SeedableRng, rngs::ChaCha8Rng};
use std::sync::{Arc, atomic::Ordering};
use std::{net::IpAddr, pin::pin};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until};
use wordrace_game::{Audience, Input, Order, Output, Room};
use wordrace_protocol::{Event, Millis, PlayerId, Refusal, Request};
use wordrace_ui::{Catalogue, wording::Worded};

pub(super) struct RoomTask {
    room: Room,
    members: Members,
    guests: Guests,
    background: Background,
    costs: Costs,
    saving: Saving,
    clock: Clock,
    returning: Option<Returning>,
    /// While its lease has lapsed.
    is_suspended: bool,
    /// For a class's lesson: whether the store is being asked what its teacher changes at her desk.
    follows_the_desk: bool,
    last_request: Instant,
    /// While the store is asked how a daily word or a challenge stands: the requests that wait for its answer.
    held: Option<Vec<Asked>>,
    outputs: Vec<Output>,
    is_over: bool,
}

impl RoomTask {
    /// `payer` is the address that the room is charged to. It is boxed, because a future holds its
    /// arguments twice.
    pub(super) fn new(
        directory: Arc<Directory>,
        handle: Arc<RoomHandle>,
        payer: Option<IpAddr>,
        lease: Option<Arc<Lease>>,
    ) -> Box<Self> {
        let config = directory.services.policy.get().for_room(&handle.kind).clone();
        let rng = config.preset.seed.map_or_else(rand::make_rng, ChaCha8Rng::seed_from_u64);
        let mut task = Self::with(
            Room::new(handle.kind.clone(), config, rng),
            directory,
            handle,
            payer,
            lease,
        );
        task.clock.run();
        task
    }

    fn with(
        room: Room,
        directory: Arc<Directory>,
        handle: Arc<RoomHandle>,
        payer: Option<IpAddr>,
        lease: Option<Arc<Lease>>,
    ) -> Box<Self> {
        Box::new(Self {
            room,
            members: Members::new(directory.flushers.clone()),
            guests: Guests::new(handle.label()),
            costs: Costs::new(directory.clone(), payer),
            background: Background::new(directory, handle),
            saving: Saving::new(lease),
            clock: Clock::stopped_at(0),
            returning: None,
            is_suspended: false,
            follows_the_desk: false,
            last_request: Instant::now(),
            held: None,
            outputs: Vec::new(),
            is_over: false,
        })
    }

    pub(super) async fn run(mut self: Box<Self>, mut mailbox: mpsc::Receiver<Mail>) {
        let mut timer = pin!(sleep_until(Instant::now()));
        let mut armed = None;
        while !self.is_over {
            // Deadlines mostly move later. Waking early costs less than moving the timer each time.
            if let Some(wake) =
                self.next_wake().filter(|&wake| armed.is_none_or(|armed| wake < armed))
            {
                timer.as_mut().reset(wake);
                armed = Some(wake);
            }
            let mail = tokio::select! {
                biased;
                mail = mailbox.recv() => mail,
                () = &mut timer, if armed.is_some() => {
                    armed = None;
                    None
                }
            };
            let may_play = self.check_lease();
            match mail {
                Some(Mail::Stop(stop)) => {
                    return Box::pin(self.wind_down(stop, &mut mailbox)).await;
                }
                Some(Mail::Roster(reply)) => drop(reply.send(self.guests.roster(&self.room))),
                Some(Mail::Input(input)) if !self.is_over => self.take_input(*input),
                _ if !may_play => {}
                Some(Mail::Join(join)) => self.join(join.0, join.1),
                Some(Mail::Request(asked)) => self.take_request(*asked),
                Some(Mail::Dropped(connection)) if self.members.is_current(connection) => {
                    self.members.detach(connection.player);
                    self.guests.log_leave(connection.player, "connection lost");
                    self.step(Input::Dropped(connection.player), None);
                }
                None if self
                    .room
                    .next_deadline()
                    .is_some_and(|deadline| deadline <= self.clock.now()) =>
                {
                    self.step(Input::Tick, None)
                }
                _ => {}
            }
            if may_play && !self.is_over {
                self.check_returns();
                self.saving.save_if_due(&mut self.room, &self.clock, &self.background);
            }
        }
        self.saving.end(&self.background);
    }

    fn next_wake(&self) -> Option<Instant> {
        let deadline =
            self.room.next_deadline().and_then(|deadline| self.clock.instant_of(deadline));
        let returns = self.returning.as_ref().map(|returning| returning.until);
        [deadline, returns, self.saving.due]
            .into_iter()
            .flatten()
            .min()
            .filter(|_| !self.is_suspended)
    }

    fn take_input(&mut self, mut input: Input) {
        if let Input::ListRead(outcome) = &mut input {
            self.costs.allow_list(outcome, &self.room);
        }
        let must_be_saved = matches!(input, Input::Order(Order::Forget(_)));
        let was_awaited = matches!(input, Input::DailyRead(_) | Input::RunRead(..));
        self.step(input, None);
        if was_awaited {
            self.answer_held_requests();
        }
        self.costs.settle(&self.room);
        if must_be_saved && !self.is_over {
            self.saving.save(&mut self.room, self.clock.now(), &self.background);
        }
    }

    fn take_request(&mut self, asked: Asked) {
        self.read_stored_go_before(&asked.request);
        match &mut self.held {
            Some(held) => held.push(asked),
            None => self.answer(asked),
        }
    }

    fn answer(&mut self, Asked { connection, request, read_at }: Asked) {
        if !self.members.is_current(connection) {
            return;
        }
        self.last_request = read_at;
        // Somebody who plays on has stopped waiting for the others.
        if !matches!(request, Request::Chat { .. }) {
            self.run_clock();
        }
        let (player, now, is_hosting) =
            (connection.player, self.clock.now(), matches!(request, Request::Host(_)));
        let verdict = if self.room.has_confidential_answer_to(player, &request)
            && self.guests.is_exposed(player)
        {
            Err(("encryption", Refusal::NeedsEncryption))
        } else {
            self.costs.allow(&request, &self.room, now)
        };
        match verdict {
            Ok(()) => self.step_at(now, self.input_for(player, request), None),
            Err((limit, refusal)) => {
                self.background.services().metrics.count_refusal(limit);
                let (room, name) = (self.background.handle.label(), self.guests.name(player));
                tracing::info!(
                    room,
                    name,
                    limit,
                    reason = refusal.worded(Catalogue::OPERATOR),
                    "limit"
                );
                self.outputs.push(Output::Send(Audience::One(player), Event::Refused(refusal)));
                self.step_at(now, Input::Tick, None);
            }
        }
        if is_hosting {
            self.costs.settle(&self.room);
        }
        self.background.services().metrics.answer_seconds.observe(read_at.elapsed().as_secs_f64());
    }

    fn input_for(&self, player: PlayerId, request: Request) -> Input {
        match request {
            Request::Solve { round, word } if !self.may_be_read(player, &word) => {
                Input::PrivateSolve(player, round, word)
            }
            request => Input::Request(player, request),
        }
    }

    /// Whether others would see it unchanged as a line of chat.
    fn may_be_read(&self, player: PlayerId, text: &str) -> bool {
        let services = self.background.services();
        let is_muted =
            |guest: &Guest| services.sanctions.against(Kind::Mute, guest.as_suspect()).is_some();
        !self.guests.get(player).is_some_and(is_muted)
            && (!self.background.handle.is_open() || services.policy.get().allows(text))
    }

    fn step(&mut self, input: Input, joiner: Option<Joiner>) {
        self.step_at(self.clock.now(), input, joiner);
    }

    fn step_at(&mut self, now: Millis, input: Input, mut joiner: Option<Joiner>) {
        let (mut outputs, mut follow_ups) = (std::mem::take(&mut self.outputs), Vec::new());
        self.room.handle(now, input, &mut outputs);
        while !outputs.is_empty() && !self.is_over {
            // Before the last player hears of it, who may open the next room at once.
            if outputs.iter().any(|output| matches!(output, Output::Shut)) {
                self.background.directory.remove(&self.background.handle);
            }
            for output in outputs.drain(..) {
                if let Output::Close(player, closing) = &output {
                    self.guests.log_close(*player, closing);
                }
                self.carry_out(output, now, &mut joiner, &mut follow_ups);
            }
            follow_ups.drain(..).for_each(|input| self.room.handle(now, input, &mut outputs));
        }
        self.outputs = outputs;
        if let Some(lesson) = self.room.class_lesson().filter(|_| !self.follows_the_desk) {
            self.follows_the_desk = true;
            self.background.follow_the_desk(lesson);
        }
        self.saving.note_change();
        self.members.hand_over();
        self.background.handle.headcount.store(self.room.headcount(), Ordering::Relaxed);
        self.background.handle.note_use(&self.room, self.last_request);
    }
}

impl Drop for RoomTask {
    fn drop(&mut self) {
        // Taken up again, it would only fail again.
        if std::thread::panicking() {
            self.saving.end(&self.background);
        }
        self.background.directory.remove(&self.background.handle);
    }
}
