//! The room's end of a link.

use super::{Down, FramedLink, Join, Newcomer, PING_TIME, Up, decode, encode};
use crate::rooms::{Membership, Origin, RoomHandle, Sink};
use crate::{delivery::EncodedEvent, rooms::door_names};
use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{SinkExt, StreamExt};
use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use tokio::{sync::mpsc, time::Instant, time::timeout};
use tokio_util::{bytes::Bytes, sync::CancellationToken};
use wordrace_game::{Arrival, Input};
use wordrace_protocol::{Fault, frame};

/// A node that reads too slowly loses its link, as a client would.
const MAX_WAITING_BYTES: usize = 16 << 20;

/// What waits to go to another node. A room never waits for it.
pub(crate) struct Downlink {
    queue: mpsc::UnboundedSender<Bytes>,
    waiting_bytes: AtomicUsize,
    overflowed: CancellationToken,
}

impl Downlink {
    pub(in crate::rooms) fn send_event(&self, numbers: Vec<u32>, encoded: &EncodedEvent) {
        let Some(frames) = encoded.frames() else {
            return self.send_event(numbers, &EncodedEvent::fault(Fault::EventTooLarge));
        };
        self.send(&Down::Event(numbers, encode(&encoded.event).into(), frames.into()));
    }

    fn send(&self, message: &Down) {
        let bytes = encode(message);
        if self.waiting_bytes.fetch_add(bytes.len(), Ordering::Relaxed) > MAX_WAITING_BYTES {
            return self.overflowed.cancel();
        }
        let _ = self.queue.send(bytes);
    }
}

pub(crate) async fn serve(room: Arc<RoomHandle>, frames: FramedLink) {
    let ((output, input), (queue, queued)) = (frames.split(), mpsc::unbounded_channel());
    let link =
        Arc::new(Downlink { queue, waiting_bytes: 0.into(), overflowed: CancellationToken::new() });
    let mut seats = HashMap::new();
    tokio::select! {
        _ = read(input, &room, &link, &mut seats) => {}
        _ = write(output, queued, &link) => {}
        () = link.overflowed.cancelled() => {}
    }
    for membership in seats.into_values() {
        membership.dropped().await;
    }
}

async fn write(
    mut output: SplitSink<FramedLink, Bytes>,
    mut queued: mpsc::UnboundedReceiver<Bytes>,
    link: &Downlink,
) -> Option<()> {
    loop {
        let message = queued.recv().await?;
        link.waiting_bytes.fetch_sub(message.len(), Ordering::Relaxed);
        output.feed(message).await.ok()?;
        if queued.is_empty() {
            output.flush().await.ok()?;
        }
    }
}

async fn read(
    mut input: SplitStream<FramedLink>,
    room: &Arc<RoomHandle>,
    link: &Arc<Downlink>,
    seats: &mut HashMap<u32, Membership>,
) -> Option<()> {
    loop {
        match decode(timeout(3 * PING_TIME, input.next()).await.ok()?)? {
            Up::Ping => link.send(&Down::Pong),
            Up::Join(number, join) => {
                let (input, origin) = arrival(*join);
                let outcome =
                    room.clone().join(input, Sink::Relayed(link.clone(), number), origin).await?;
                let guest =
                    outcome.as_ref().map(|seat| (seat.guest.name.clone(), seat.guest.identity));
                link.send(&Down::Joined(number, guest.map_err(Clone::clone)));
                seats.extend(outcome.ok().map(|membership| (number, membership)));
            }
            Up::Request(number, bytes) if let Some(seat) = seats.get(&number) => {
                seat.request(
                    frame::decode_request(bytes.get(frame::HEADER_BYTES..)?).ok()?,
                    Instant::now(),
                )
                .await
            }
            Up::Announce(number, text) if let Some(seat) = seats.get(&number) => {
                seat.announce(text).await
            }
            Up::Dropped(number) if let Some(seat) = seats.remove(&number) => seat.dropped().await,
            Up::Request(..) | Up::Announce(..) | Up::Dropped(_) => {}
        }
    }
}

fn arrival(
    Join { token, understood, newcomer, address, door, is_exposed }: Join,
) -> (Input, Origin) {
    let input = match newcomer {
        Some(Newcomer {
            name,
            identity,
            source,
            watch,
            takes_over,
            role,
            recent_words,
            languages,
        }) => Input::Enter(Arrival {
            name,
            identity,
            source,
            token,
            watch,
            takes_over,
            understood,
            role,
            prepared: None,
            recent_words,
            languages,
        }),
        None => Input::Resume(token, understood),
    };
    (
        input,
        Origin {
            address,
            is_exposed,
            door: door_names::ALL.into_iter().find(|name| *name == door).unwrap_or_default(),
        },
    )
}
