//! Stands in for a room of another node: it takes a room's mail, so no session knows the difference.

use super::{Down, FramedLink, Join, Newcomer, PING_TIME, Up, decode, encode};
use crate::rooms::{ConnectionId, Guest, Joiner, Mail, Origin, Reply, Stop};
use crate::{delivery::EncodedEvent, rooms::members::Members};
use futures_util::future::BoxFuture;
use futures_util::{FutureExt, SinkExt, StreamExt};
use std::{collections::HashMap, sync::Arc};
use tokio::sync::mpsc;
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};
use wordrace_game::{Arrival, Audience, Input, Order};
use wordrace_protocol::{Closing, Event, Fault, PlayerId, frame};

/// Both count pings. A link with no player on it is kept a while for the next.
const MAX_IDLE: u32 = 3;
const MAX_UNANSWERED: u32 = 2;

struct Proxy {
    frames: FramedLink,
    /// By the connections' numbers, in place of the players' ids.
    members: Members,
    joining: HashMap<u32, (ConnectionId, Origin, Reply)>,
    last_number: u32,
}

/// When it ends, its players are cut off, and their clients look for the room again.
pub(in crate::rooms) async fn run(
    link: BoxFuture<'static, Option<FramedLink>>,
    members: Members,
    mut mailbox: mpsc::Receiver<Mail>,
) {
    let Some(frames) = link.await else { return };
    Proxy { frames, members, joining: HashMap::new(), last_number: 0 }.relay(&mut mailbox).await;
}

fn event_in(frames: &[u8]) -> Option<Event> {
    let mut decoder = frame::EventDecoder::default();
    frame::payloads(frames).find_map(|payload| decoder.decode(payload).ok()?)
}

impl Proxy {
    async fn relay(&mut self, mailbox: &mut mpsc::Receiver<Mail>) -> Option<()> {
        let (mut pings, mut idle, mut unanswered) =
            (interval_at(Instant::now() + PING_TIME, PING_TIME), 0, 0);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                mail = mailbox.recv() => self.pass_up(mail?).await?,
                first = self.frames.next() => {
                    unanswered = 0;
                    self.pass_down(decode(first)?).await?;
                    // The events of one step come together, and should go out together.
                    while !self.frames.read_buffer().is_empty() && let Some(next) = self.frames.next().now_or_never() {
                        self.pass_down(decode(next)?).await?;
                    }
                    self.members.hand_over();
                }
                _ = pings.tick() => {
                    idle = if self.members.is_empty() { idle + 1 } else { 0 };
                    if idle == MAX_IDLE || unanswered == MAX_UNANSWERED {
                        return None;
                    }
                    unanswered += 1;
                    self.send(Up::Ping).await?;
                }
            }
        }
    }

    async fn pass_up(&mut self, mail: Mail) -> Option<()> {
        match mail {
            Mail::Join(join) => self.join(join.0, join.1).await,
            Mail::Request(asked) => match frame::encode_request(&asked.request) {
                Ok(frame) => self.send(Up::Request(asked.connection.player.0, frame)).await,
                // The page's messages are not frames, and can hold more. The link is everybody's.
                Err(_) => {
                    let closing = Closing::Fault(Fault::RequestTooLarge);
                    self.members.close(asked.connection.player, closing);
                    self.forget(asked.connection.player).await
                }
            },
            Mail::Dropped(connection) => self.forget(connection.player).await,
            Mail::Input(input) => match *input {
                Input::Order(Order::Announce(Audience::One(player), text)) => {
                    self.send(Up::Announce(player.0, text)).await
                }
                _ => Some(()),
            },
            Mail::Stop(stop) => {
                self.members.close_all(Closing::Fault(match stop {
                    Stop::Shutdown => Fault::StoppingWhileOthersGoOn,
                    Stop::CutOff => Fault::CutOff,
                }));
                None
            }
            Mail::Roster(_) | Mail::Lease => Some(()),
        }
    }

    async fn join(&mut self, input: Input, Joiner { sink, origin, reply }: Joiner) -> Option<()> {
        let (token, understood, newcomer) = match input {
            Input::Enter(Arrival {
                name,
                identity,
                source,
                token,
                watch,
                takes_over,
                understood,
                role,
                recent_words,
                languages,
                ..
            }) => (
                token,
                understood,
                Some(Newcomer {
                    name,
                    identity,
                    source,
                    watch,
                    takes_over,
                    role,
                    recent_words,
                    languages,
                }),
            ),
            Input::Resume(token, understood) => (token, understood, None),
            _ => return Some(()),
        };
        self.last_number = self.last_number.checked_add(1)?;
        // At once, because its first events come before the answer.
        let connection = self.members.attach(PlayerId(self.last_number), sink);
        self.joining.insert(self.last_number, (connection, origin, reply));
        let join = Join {
            token,
            understood,
            newcomer,
            address: origin.address,
            door: origin.door.into(),
            is_exposed: origin.is_exposed,
        };
        self.send(Up::Join(self.last_number, Box::new(join))).await
    }

    async fn pass_down(&mut self, message: Down) -> Option<()> {
        match message {
            Down::Pong => {}
            Down::Joined(number, outcome) => {
                let (connection, origin, reply) = self.joining.remove(&number)?;
                let is_seated = outcome.is_ok();
                let outcome = outcome.map(|(name, identity)| {
                    (connection, Arc::new(Guest { name, identity, origin }))
                });
                if reply.send(outcome).is_err() || !is_seated {
                    self.forget(connection.player).await?;
                }
            }
            Down::Event(numbers, event, frames) => {
                let Some(event) = rmp_serde::from_slice(&event).ok().or_else(|| event_in(&frames))
                else {
                    return Some(());
                };
                let players: Vec<_> = numbers.into_iter().map(PlayerId).collect();
                let encoded = EncodedEvent::with_frames(event, frames);
                let closed = if encoded.is_last() { players.clone() } else { Vec::new() };
                for player in
                    self.members.send(&Audience::Some(players), &encoded).into_iter().chain(closed)
                {
                    self.forget(player).await?;
                }
            }
        }
        Some(())
    }

    async fn forget(&mut self, player: PlayerId) -> Option<()> {
        self.members.detach(player);
        self.send(Up::Dropped(player.0)).await
    }

    async fn send(&mut self, message: Up) -> Option<()> {
        timeout(MAX_UNANSWERED * PING_TIME, self.frames.send(encode(&message))).await.ok()?.ok()
    }
}
