//! What happens on every connection, whichever door it came through: entering and resuming, rate
//! limits and heartbeats. Knows nothing of the rules.

mod classwork;
mod daily;
mod denial;
mod entering;

mod guard;

mod questions;
mod rate;
mod solo;
#[cfg(test)]
mod tests;

use crate::delivery::{EncodedEvent, Encoding, Outbox, Preferences, Writer};
use crate::{classes::Asker, gate::Admission, hub::Hub, metrics::CountedPlayer, rooms::Membership};
use denial::Denial;
use futures_util::future::OptionFuture;
use rate::Verdict;
use std::{future::poll_fn, pin::pin, sync::Arc, time::Duration};
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_util::task::task_tracker::TaskTrackerToken;
use wordrace_game::{Bucket, Languages};
use wordrace_protocol::{Closing, Event, Fault, Millis, Refusal, Request, Understood};
use wordrace_ui::Locale;
use wordrace_words::{Language, packs};

/// Translates between one kind of client and the messages of the protocol.
pub(crate) trait Door: Send {
    /// Whether a live peer answers [`Event::Ping`], so that silence means that it is gone.
    const ANSWERS_PINGS: bool;

    const ENCODING: Encoding;

    /// One of `door_names::ALL`.
    fn name(&self) -> &'static str;

    /// Loses nothing if it is cancelled.
    fn receive(&mut self) -> impl Future<Output = Received> + Send;

    /// Takes an event that the outbox cannot write itself: the last one, one for which `ENCODING`
    /// gives no bytes, or one that is queued behind those.
    fn hear(&mut self, encoded: &EncodedEvent, preferences: Preferences);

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
    Fault(Fault),
    Gone,
}

pub(crate) struct Session {
    hub: Arc<Hub>,
    admission: Admission,
    outbox: Arc<Outbox>,
    door: &'static str,
    seat: Option<Seated>,
    /// Of messages, on a clock that starts when the connection was opened.
    allowance: Bucket,
    message_rate: u32,
    preferences: Preferences,
    languages: Languages,
    takes_over: bool,
    opened: Instant,
    last_heard: Instant,
}

struct Seated {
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
            allowance: Bucket::default(),
            message_rate: hub.gate.limits().message_rate,
            door: door.name(),
            seat: None,
            preferences: Preferences::usual(),
            languages: Languages::default(),
            takes_over: false,
            opened: now,
            last_heard: now,
            hub,
            admission,
        }
    }

    /// For a program, which gets only the extra events that it asks for.
    pub(crate) fn understanding_nothing(mut self) -> Self {
        self.preferences.understood = Understood::default();
        self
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
                    events.iter().for_each(|encoded| door.hear(encoded, self.preferences));
                    is_last = events.last().is_some_and(|encoded| encoded.is_last());
                    Received::Output
                }
                Some(()) = OptionFuture::from(displaced.as_mut()) => {
                    displaced = None;
                    self.fail(Fault::Displaced);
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
                Received::Fault(fault) => self.fail(fault),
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
            self.fail(Fault::EnteredNoRoom);
        }
    }

    /// Input that has no answer to refuse it with is slowed down instead.
    async fn pace(&mut self, cost: f64) {
        self.last_heard = Instant::now();
        // While more input waits, the heartbeat never comes.
        self.check_entry_time(self.last_heard);
        if let Verdict::Wait(wait) | Verdict::Flood(wait) = self.spend_rate(cost) {
            sleep(Duration::from_millis(wait)).await;
        }
    }

    fn spend_rate(&mut self, cost: f64) -> Verdict {
        let now = (self.last_heard - self.opened).as_millis() as Millis;
        rate::spend(&mut self.allowance, cost, self.message_rate, now)
    }

    async fn handle(&mut self, request: Request) {
        self.last_heard = Instant::now();
        let named = denial::named_in(&request);
        let answer = match self.spend_rate(rate::cost(&request)) {
            Verdict::Allowed => self.dispatch(request).await,
            Verdict::Wait(wait) => Err(Refusal::TooFast(wait + 1).into()),
            Verdict::Flood(_) => {
                self.hub.metrics.over_limit.inc();
                return self.fail(Fault::TooManyRequests);
            }
        };
        if let Err(denial) = answer {
            self.log_denial(&denial, named);
            self.tell(denial.into_event());
        }
    }

    async fn dispatch(&mut self, mut request: Request) -> Result<(), Denial> {
        self.guard(&mut request)?;
        match (request, &self.seat) {
            (Request::Enter(entry), _) => return Box::pin(self.enter(entry)).await,
            (Request::Resume(token), _) => {
                return Box::pin(self.take_seat(entering::SeatRequest::Resume(token))).await;
            }
            (Request::Understands(understood), _) => self.preferences.understood = understood,
            (Request::Locale(chosen), _) => {
                self.preferences.locale = Locale::best_for([&*chosen.interface]);
                self.languages = Languages {
                    interface: Language::parse(self.preferences.locale.tag())
                        .unwrap_or(Language::english()),
                    words: packs::suggested_by(&chosen.words).language,
                };
            }
            (Request::Unknown, _) => return Err(Refusal::Unsupported.into()),
            (Request::Leave, None) => self.tell(Event::Closed(Closing::Left)),
            (request, Some(seat)) if !questions::is_question(&request) => {
                seat.membership.request(request, self.last_heard).await;
                return Ok(());
            }
            (question, _) => self.tell(Box::pin(self.answer_question(question)).await?),
        }
        self.tell(Event::Done);
        Ok(())
    }

    fn asker(&self) -> Asker<'_> {
        Asker { hub: &self.hub, address: self.admission.permit.address }
    }

    fn tell(&self, event: Event) {
        self.outbox.send(&EncodedEvent::new(event));
    }

    fn fail(&self, fault: Fault) {
        self.log_denial(&Denial::Fault(fault.clone()), None);
        self.outbox.send(&EncodedEvent::fault(fault));
    }
}
