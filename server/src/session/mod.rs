//! What happens on every connection, whichever door it came through: entering and resuming, rate
//! limits and heartbeats. Knows nothing of the rules.

mod denial;
mod entering;
mod extras;
mod guard;
mod prepared;
mod rate;
#[cfg(test)]
mod tests;

use crate::game::Understood;
use crate::gate::{Admission, DISPLACED};
use crate::hub::Hub;
use crate::metrics::CountedPlayer;
use crate::rooms::{EncodedEvent, Encoding, Membership, Outbox, Writer};
use denial::Denial;
use futures_util::future::OptionFuture;
use rate::{Allowance, Verdict};
use std::{future::poll_fn, pin::pin, sync::Arc};
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_util::task::task_tracker::TaskTrackerToken;
use wordrace_protocol::{Closing, Event, Refusal, Request};

/// Translates between one kind of client and the messages of the protocol.
pub(crate) trait Door: Send {
    /// Whether a live peer answers [`Event::Ping`], so that silence means that it is gone.
    const ANSWERS_PINGS: bool;

    const ENCODING: Encoding;

    /// One of `doors::NAMES`.
    fn name(&self) -> &'static str;

    /// Loses nothing if it is cancelled.
    fn receive(&mut self) -> impl Future<Output = Received> + Send;

    /// For a last event, any that has no encoding, and any that must stay behind one of those.
    fn hear(&mut self, encoded: &EncodedEvent);

    /// What it has to say since the last call.
    fn take_output(&mut self) -> Vec<u8>;

    fn close(self, writer: Writer) -> impl Future<Output = ()> + Send;
}

#[derive(Debug)]
pub(crate) enum Received {
    Request(Request),
    /// Input that the door dealt with itself. It counts towards the rate, but less.
    Activity,
    /// The same, where the work grew with its length: so many bytes of keys, or of a link to draw.
    Text(usize),
    /// Nothing came in, but there may be output.
    Output,
    /// Input after which the connection cannot go on.
    Fault(String),
    Gone,
}

pub(crate) struct Session {
    hub: Arc<Hub>,
    admission: Admission,
    outbox: Arc<Outbox>,
    door: &'static str,
    seat: Option<Seat>,
    allowance: Allowance,
    understood: Understood,
    takes_over: bool,
    opened: Instant,
    last_heard: Instant,
}

struct Seat {
    membership: Membership,
    /// It keeps a shutdown waiting until this player has been told.
    _token: TaskTrackerToken,
    _counted: CountedPlayer,
}

impl Session {
    /// `writer` is the half of the connection that `door` does not hold.
    pub(crate) fn new<D: Door>(
        hub: Arc<Hub>,
        admission: Admission,
        door: &D,
        writer: Writer,
    ) -> Self {
        let now = Instant::now();
        Self {
            outbox: Outbox::new(hub.limits.outbox_bytes, D::ENCODING, Some(writer)),
            allowance: Allowance::new(hub.gate.limits().message_rate, now),
            door: door.name(),
            seat: None,
            understood: Understood::default(),
            takes_over: false,
            opened: now,
            last_heard: now,
            hub,
            admission,
        }
    }

    /// For a door whose front end is part of this server, and so of the same release.
    pub(crate) fn understanding_all(self) -> Self {
        Self { understood: Understood::ALL, ..self }
    }

    /// For somebody who has proved who they are. Their earlier connection may be dead, and not
    /// yet known to be.
    pub(crate) fn taking_over(self, takes_over: bool) -> Self {
        Self { takes_over, ..self }
    }

    /// An idle connection is mostly this future, so what is rare or large in it is boxed.
    #[expect(clippy::manual_async_fn, reason = "it would hold its arguments twice")]
    pub(crate) fn serve<D: Door>(mut self, mut door: D) -> impl Future<Output = ()> + Send {
        async move {
            let said_goodbye = self.run(&mut door).await;
            if let Some(seat) = self.seat.take() {
                Box::pin(seat.membership.dropped()).await;
            }
            if let Some(writer) = self.outbox.take_writer().filter(|_| said_goodbye) {
                Box::pin(door.close(writer)).await;
            }
        }
    }

    /// Returns whether the connection ended with a last event, and not by breaking.
    async fn run<D: Door>(&mut self, door: &mut D) -> bool {
        let mut heartbeat = pin!(sleep_until(self.opened + self.hub.limits.ping_after));
        let mut displaced = Some(Box::pin(self.admission.displacement().cancelled_owned()));
        loop {
            displaced.take_if(|_| self.seat.is_some());
            let mut is_last = false;
            let received = tokio::select! {
                biased;
                events = poll_fn(|context| self.outbox.poll_work(context)) => {
                    events.iter().for_each(|encoded| door.hear(encoded));
                    is_last = events.last().is_some_and(|encoded| encoded.is_last());
                    Received::Output
                }
                Some(()) = OptionFuture::from(displaced.as_mut()) => {
                    displaced = None;
                    self.fail(DISPLACED);
                    continue;
                }
                received = door.receive() => received,
                () = &mut heartbeat => match self.beat(D::ANSWERS_PINGS) {
                    Some(next) => {
                        heartbeat.as_mut().reset(next);
                        continue;
                    }
                    None => return false,
                },
            };
            match received {
                Received::Output => {}
                Received::Request(Request::Pong) | Received::Activity => {
                    Box::pin(self.pace(rate::ACTIVITY_COST)).await
                }
                Received::Text(bytes) => Box::pin(self.pace(rate::cost_of_text(bytes))).await,
                Received::Request(request) => Box::pin(self.handle(request)).await,
                Received::Fault(reason) => self.fail(&reason),
                Received::Gone => return false,
            }
            if !self.outbox.write(door.take_output()) && !Box::pin(self.catch_up()).await {
                return false;
            }
            if is_last {
                return true;
            }
        }
    }

    /// Meanwhile nothing is read. Returns `false` if the peer is gone, or too slow.
    async fn catch_up(&self) -> bool {
        let written = poll_fn(|context| self.outbox.poll_catch_up(context));
        matches!(timeout(self.hub.limits.dead_after, written).await, Ok(Ok(())))
    }

    /// Pings a quiet peer. Returns when to look again, or `None` if the peer is dead.
    fn beat(&mut self, answers_pings: bool) -> Option<Instant> {
        let (limits, now) = (&self.hub.limits, Instant::now());
        let (ping_at, dead_at) =
            (self.last_heard + limits.ping_after, self.last_heard + limits.dead_after);
        self.check_entry_time(now);
        if now < ping_at {
            return Some(ping_at);
        }
        self.tell(Event::Ping);
        let next = now + limits.ping_after;
        if answers_pings { (now < dead_at).then_some(next.min(dead_at)) } else { Some(next) }
    }

    fn check_entry_time(&self, now: Instant) {
        if self.seat.is_none() && now >= self.opened + self.hub.limits.entry_time {
            self.fail("it entered no room");
        }
    }

    /// Input that has no answer to refuse it with is slowed down instead.
    async fn pace(&mut self, cost: f32) {
        self.last_heard = Instant::now();
        // While more input waits, the heartbeat never comes.
        self.check_entry_time(self.last_heard);
        if let Verdict::Wait(wait) | Verdict::Flood(wait) =
            self.allowance.spend(cost, self.last_heard)
        {
            sleep(wait).await;
        }
    }

    async fn handle(&mut self, request: Request) {
        self.last_heard = Instant::now();
        let named = denial::named_in(&request);
        let answer = match self.allowance.spend(rate::cost(&request), self.last_heard) {
            Verdict::Allowed => self.dispatch(request).await,
            Verdict::Wait(wait) => Err(Refusal::TooFast(wait.as_millis() as u64 + 1).into()),
            Verdict::Flood(_) => {
                self.hub.metrics.over_limit.inc();
                return self.fail("it sent too many messages");
            }
        };
        if let Err(denial) = answer {
            self.log_denial(&denial, named);
            self.tell(denial.into_event());
        }
    }

    async fn dispatch(&mut self, mut request: Request) -> Result<(), Denial> {
        self.guard(&mut request)?;
        let store = || {
            self.hub.store.as_ref().ok_or_else(|| Refusal::because("This game keeps no results."))
        };
        let answer = match (request, self.seat.as_ref().map(|seat| &seat.membership)) {
            (Request::Enter(entry), _) => return Box::pin(self.enter(entry)).await,
            (Request::Resume(token), _) => {
                return Box::pin(self.take_seat(entering::SeatRequest::Resume(token))).await;
            }
            (Request::Understands(names), _) => {
                self.understood = Understood::of(&names);
                self.tell(Event::Done);
                return Ok(());
            }
            (Request::Extra(extra), _) if extras::needs_no_room(&extra) => {
                return Box::pin(self.serve_extra(*extra)).await;
            }
            (Request::Rooms, _) => Event::Rooms(Box::pin(self.hub.directory.open_rooms()).await),
            (Request::Top, _) => Event::Top(self.in_time(store()?.leaders()).await?),
            (Request::Stats, Some(membership)) => {
                Event::Stats(self.in_time(store()?.record(membership.guest.identity)).await?)
            }
            (Request::Unknown, _) => return Err(Refusal::Unsupported.into()),
            (request, Some(membership)) => {
                membership.request(request, self.last_heard).await;
                return Ok(());
            }
            (Request::Leave, None) => Event::Closed(Closing::Left),
            (_, None) => return Err(Refusal::NotSeated.into()),
        };
        self.tell(answer);
        self.tell(Event::Done);
        Ok(())
    }

    /// The connection hears nothing while it waits, so it does not wait for a disk that hangs.
    async fn in_time<T>(
        &self,
        question: impl Future<Output = Option<T>>,
    ) -> Result<Box<T>, Refusal> {
        let answer = Box::pin(timeout(self.hub.limits.save_time, question)).await.ok().flatten();
        answer
            .map(Box::new)
            .ok_or_else(|| Refusal::because("The results cannot be read right now."))
    }

    fn tell(&self, event: Event) {
        self.outbox.send(&EncodedEvent::new(event));
    }

    fn fail(&self, reason: &str) {
        self.log_denial(&Denial::by_limit("faults", Refusal::because(reason)), None);
        self.outbox.send(&EncodedEvent::fault(reason));
    }
}
