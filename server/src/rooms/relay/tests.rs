use super::*;
use crate::delivery::Outbox;
use crate::rooms::{ConnectionId, Joiner, Mail, Origin, Sink, members::Members};
use futures_util::{FutureExt, SinkExt, StreamExt};
use tokio::{sync::mpsc, sync::oneshot, time::Instant};
use wordrace_game::Input;
use wordrace_protocol::{HostCommand, PlayerId, Request, frame};

fn token() -> Token {
    "CFHJKK-7PXM34-79CFHJ-KMNPRT".parse().unwrap()
}

/// Its mailbox, and the other end of its link.
fn proxy() -> (mpsc::Sender<Mail>, FramedLink) {
    let (near, far) = tokio::io::duplex(1 << 16);
    let [near, far] =
        [near, far].map(|wire| FramedLink::new(Box::new(wire), LengthDelimitedCodec::new()));
    let (mailbox, mail) = mpsc::channel(8);
    tokio::spawn(run_proxy(async { Some(near) }.boxed(), Members::new(Default::default()), mail));
    (mailbox, far)
}

fn join() -> Mail {
    let joiner = Joiner {
        sink: Sink::Here(Outbox::new(1024, |_| None, None)),
        origin: Origin::default(),
        reply: oneshot::channel().0,
    };
    Mail::Join(Box::new((Input::Resume(token(), Understood::ALL), joiner)))
}

#[tokio::test(start_paused = true)]
async fn a_link_lasts_while_its_pings_are_answered_and_ends_within_six_seconds_of_silence() {
    let (mailbox, mut far) = proxy();
    assert!(mailbox.send(join()).await.is_ok());
    assert!(matches!(decode(far.next().await), Some(Up::Join(..))));
    for _ in 0..100 {
        assert!(matches!(decode(far.next().await), Some(Up::Ping)));
        far.send(encode(&Down::Pong)).await.unwrap();
    }
    let silent_since = Instant::now();
    mailbox.closed().await;
    assert_eq!(silent_since.elapsed(), Duration::from_secs(6));
}

#[tokio::test(start_paused = true)]
async fn a_request_that_fits_no_frame_cuts_off_its_sender_alone() {
    let (mailbox, mut far) = proxy();
    let too_long = HostCommand::ListPart { offset: 0, bytes: vec![0; frame::MAX_REQUEST_BYTES] };
    for (number, request) in [(1, Request::Host(too_long)), (2, Request::Leave)] {
        let connection = ConnectionId { player: PlayerId(number), generation: number };
        assert!(mailbox.send(join()).await.is_ok());
        assert!(
            mailbox
                .send(Mail::Request(Box::new(crate::rooms::Asked {
                    connection,
                    request,
                    read_at: Instant::now()
                })))
                .await
                .is_ok()
        );
    }
    assert!(matches!(decode(far.next().await), Some(Up::Join(1, _))));
    assert!(matches!(decode(far.next().await), Some(Up::Dropped(1))));
    assert!(matches!(decode(far.next().await), Some(Up::Join(2, _))));
    assert!(matches!(decode(far.next().await), Some(Up::Request(2, _))));
}
