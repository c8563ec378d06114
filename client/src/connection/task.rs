//! The task behind a link: relays, notices a dead server, and gets the seat back.

use super::transport::{Seated, Transport, take_seat};
use super::{Endpoint, LinkError, Update};
use std::time::Duration;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, sleep_until, timeout, timeout_at};
use wordrace_protocol::{
    Closing, Entry, Event, HostCommand, Mode, Opens, Refusal, Request, RoomKind, Rule, Target,
    Token, Understood,
};

/// A server pings after 15 s of silence.
const DEAD_AFTER: Duration = Duration::from_secs(40);
/// A move that has no answer for so long is followed by a request that needs no room. A server
/// that does not answer that either is out of reach.
const PROBE_AFTER: Duration = Duration::from_secs(1);
const PROBE_TIME: Duration = Duration::from_millis(3_500);
/// Where players take turns, one who only waits can lose theirs to a silent link. So there that
/// request follows any silence of this length.
const QUIET_TIME: Duration = Duration::from_secs(4);
/// As long as a server holds a seat.
const RETRY_TIME: Duration = Duration::from_secs(120);
const FIRST_PAUSE: Duration = Duration::from_millis(200);
const LONGEST_PAUSE: Duration = Duration::from_secs(5);
/// Leaving does not wait longer than this for the server's last word.
const FAREWELL_TIME: Duration = Duration::from_secs(1);

pub(super) struct LinkTask {
    endpoint: Endpoint,
    /// How to get into the present room without a token.
    entry: Entry,
    token: Option<Token>,
    has_turns: bool,
    requests: mpsc::Receiver<Request>,
    updates: mpsc::Sender<Update>,
}

impl LinkTask {
    pub(super) fn new(
        endpoint: Endpoint,
        entry: Entry,
        requests: mpsc::Receiver<Request>,
        updates: mpsc::Sender<Update>,
    ) -> Self {
        Self { endpoint, entry, token: None, has_turns: false, requests, updates }
    }

    pub(super) async fn run(mut self, mut seated: Seated) {
        let error = loop {
            match self.relay(seated).await {
                Ok(()) => return,
                Err(LinkError::Lost(_)) => self.tell(Update::Reconnecting).await,
                Err(error) => break error,
            }
            match self.reconnect().await {
                Ok(Some(again)) => seated = again,
                Ok(None) => return,
                Err(error) => break error,
            }
        };
        self.tell(Update::Lost(error)).await;
    }

    /// `Ok` if the seat was given up or taken away.
    async fn relay(&mut self, seated: Seated) -> Result<(), LinkError> {
        let Seated { mut transport, welcome } = seated;
        self.pass_on(Event::Welcome(welcome)).await;
        let mut dead_at = Instant::now() + DEAD_AFTER;
        // Only an answer ends this wait: events may come over a link that is dead the other way.
        let (mut answer_due, mut has_probed, mut probes_unanswered) = (None, false, 0u32);
        loop {
            let quiet_at = dead_at - DEAD_AFTER + QUIET_TIME;
            let event = tokio::select! {
                () = sleep_until(answer_due.unwrap_or(quiet_at)), if answer_due.is_some() || self.has_turns => {
                    if has_probed {
                        return Err(transport.lost());
                    }
                    transport.send(&Request::Understands(Understood::ALL)).await?;
                    (answer_due, has_probed) = (Some(Instant::now() + PROBE_TIME), true);
                    probes_unanswered += 1;
                    continue;
                }
                event = timeout_at(dead_at, transport.receive()) => event.map_err(|_| transport.lost())??,
                request = self.requests.recv() => {
                    match request {
                        Some(Request::Leave) | None => break,
                        Some(request) => match transport.send(&request).await {
                            Err(LinkError::Refused(refusal)) => self.pass_on(Event::Refused(refusal)).await,
                            Err(error) => return Err(error),
                            Ok(()) if is_answered_at_once(&request) => _ = answer_due.get_or_insert(Instant::now() + PROBE_AFTER),
                            Ok(()) => {}
                        },
                    }
                    continue;
                }
            };
            dead_at = Instant::now() + DEAD_AFTER;
            if matches!(event, Event::Done | Event::Refused(_)) {
                (answer_due, has_probed) = (None, false);
            }
            let may_return = match &event {
                Event::Done if probes_unanswered > 0 => {
                    probes_unanswered -= 1;
                    continue;
                }
                Event::Ping => {
                    transport.send(&Request::Pong).await?;
                    continue;
                }
                // A server that stops is often being restarted, and open rooms come back with it.
                Event::Closed(Closing::Shutdown) => Some(outlasts_its_server(&self.entry.target)),
                Event::Closed(closing) => Some(matches!(closing, Closing::Fault(_))),
                _ => None,
            };
            self.pass_on(event).await;
            match may_return {
                Some(true) => return Err(transport.lost()),
                Some(false) => return Ok(()),
                None => {}
            }
        }
        let _ = timeout(FAREWELL_TIME, self.leave(&mut transport)).await;
        Ok(())
    }

    async fn leave(&mut self, transport: &mut Transport) -> Result<(), LinkError> {
        transport.send(&Request::Leave).await?;
        loop {
            let event = transport.receive().await?;
            let is_last = matches!(event, Event::Closed(_));
            self.pass_on(event).await;
            if is_last {
                return Ok(());
            }
        }
    }

    /// `None` if the player left in the meantime.
    async fn reconnect(&mut self) -> Result<Option<Seated>, LinkError> {
        let attempts =
            timeout(RETRY_TIME, retry(&self.endpoint, &self.entry, self.token, &self.updates));
        let left = async {
            while self.requests.recv().await.is_some_and(|request| request != Request::Leave) {}
        };
        tokio::select! {
            biased;
            () = left => Ok(None),
            outcome = attempts => outcome.map_err(|_| LinkError::Lost(self.endpoint.to_string()))?.map(Some),
        }
    }

    async fn pass_on(&mut self, event: Event) {
        match &event {
            Event::Ping => return,

            Event::Room(room) => self.has_turns = has_turns(room.rules.mode),
            Event::Welcome(welcome) => {
                self.has_turns = has_turns(welcome.view.room.rules.mode);
                self.token = Some(welcome.token);
                self.entry.watch = welcome.view.is_watching();
                self.entry.target = match &welcome.view.room.kind {
                    _ if let Some(target) = welcome.view.way_to_work() => target,
                    RoomKind::Open(name) => Target::Open(name.clone()),
                    RoomKind::Hosted(code) => Target::Code(*code),
                    _ if let Some(challenge) = &welcome.view.stage.challenge => {
                        Target::Code(challenge.code)
                    }
                    _ if welcome.view.stage.ladder.is_some() => Target::Ladder,
                    _ if let Some(daily) = &welcome.view.stage.daily => {
                        Target::Daily { date: daily.date.clone() }
                    }
                    RoomKind::Solo => Target::Solo,
                };
            }
            _ => {}
        }
        self.tell(Update::Event(event)).await;
    }

    /// If nobody listens any more, the end of the requests ends this task.
    async fn tell(&self, update: Update) {
        let _ = self.updates.send(update).await;
    }
}

fn has_turns(mode: Mode) -> bool {
    mode.rules().any(|rule| rule == Rule::TurnTime)
}

/// Others may wait for a disk, or behind a list on its way.
fn is_answered_at_once(request: &Request) -> bool {
    use Request::{Chat, Choose, Guess, Help, Host, JoinTeam, Next, Pass, Solve, Spin, TakeSeat};
    match request {
        Host(HostCommand::ListPart { .. } | HostCommand::ReadList { .. }) => false,
        Guess { .. } | Solve { .. } | Spin | Choose { .. } | Pass | Help { .. } | Next => true,
        other => matches!(other, Host(_) | Chat { .. } | JoinTeam { .. } | TakeSeat),
    }
}

/// Whether it can be entered again after a restart.
fn outlasts_its_server(target: &Target) -> bool {
    matches!(target, Target::Open(_)) || is_stored(target)
}

/// Homework, challenges, the ladder and the daily word go on where they were, so nothing is lost with their seat.
fn is_stored(target: &Target) -> bool {
    matches!(target, Target::Ladder | Target::Daily { .. } | Target::Classwork { .. })
        || matches!(target, Target::Code(code) if code.opens() != Opens::Room)
}

async fn retry(
    endpoint: &Endpoint,
    entry: &Entry,
    mut token: Option<Token>,
    updates: &mpsc::Sender<Update>,
) -> Result<Seated, LinkError> {
    let mut pause = FIRST_PAUSE;
    loop {
        // The jitter keeps a whole class from coming back in the same instant.
        sleep(pause.mul_f64(rand::random_range(0.5..1.5))).await;
        pause = (pause * 2).min(LONGEST_PAUSE);
        let request = token.map_or_else(|| Request::Enter(entry.clone()), Request::Resume);
        match take_seat(endpoint, &request).await {
            Err(LinkError::Refused(Refusal::Restarted)) if outlasts_its_server(&entry.target) => {
                if !is_stored(&entry.target) {
                    let _ = updates.send(Update::Restarted).await;
                }
                (token, pause) = (None, FIRST_PAUSE);
            }
            Err(LinkError::Refused(Refusal::SeatGone)) if token.is_some() => {
                if !is_stored(&entry.target) {
                    let _ = updates.send(Update::SeatExpired).await;
                }
                (token, pause) = (None, FIRST_PAUSE)
            }
            // A proxy in front of a server that is down accepts, and then says nothing of ours.
            Err(
                LinkError::Unreachable(..)
                | LinkError::Lost(_)
                | LinkError::NoCertificate(_)
                | LinkError::TurnedAway(..)
                | LinkError::NotWordrace(_),
            ) => {}
            outcome => return outcome,
        }
    }
}
