use super::*;
use crate::game::Input;
use crate::rooms::{ConnectionId, Joiner, Mail, Origin, Outbox, Sink, members::Members};
use futures_util::{FutureExt, StreamExt, future::pending};
use tokio::{net::TcpListener, sync::mpsc, sync::oneshot, time::Instant};
use wordrace_protocol::{HostCommand, PlayerId, Request, frame};

fn token() -> Token {
    "CFHJKK-7PXM34-79CFHJ-KMNPRT".parse().unwrap()
}

#[tokio::test]
async fn a_request_that_fits_no_frame_cuts_off_its_sender_alone() {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let near = TcpStream::connect(listener.local_addr().unwrap()).await.unwrap();
    let [frames, mut far] = [near, listener.accept().await.unwrap().0]
        .map(|stream| Framed::new(stream, LengthDelimitedCodec::new()));
    let link = async { Some(Link { frames, peer_gone: pending().boxed() }) }.boxed();
    let (mailbox, mail) = mpsc::channel(8);
    tokio::spawn(run_proxy(link, Members::new(Default::default()), mail));

    let too_long = HostCommand::ListPart { offset: 0, bytes: vec![0; frame::MAX_REQUEST_BYTES] };
    for (number, request) in [(1, Request::Host(too_long)), (2, Request::Leave)] {
        let joiner = Joiner {
            sink: Sink::Here(Outbox::new(1024, |_| None, None)),
            origin: Origin { address: None, door: "web", is_exposed: false },
            reply: oneshot::channel().0,
        };
        let join = (Input::Resume(token(), Understood::ALL), joiner);
        let connection = ConnectionId { player: PlayerId(number), generation: number };
        assert!(mailbox.send(Mail::Join(Box::new(join))).await.is_ok());
        assert!(mailbox.send(Mail::Request(connection, request, Instant::now())).await.is_ok());
    }
    assert!(matches!(decode(far.next().await), Some(Up::Join(1, _))));
    assert!(matches!(decode(far.next().await), Some(Up::Dropped(1))));
    assert!(matches!(decode(far.next().await), Some(Up::Join(2, _))));
    assert!(matches!(decode(far.next().await), Some(Up::Request(2, _))));
}

/// `sample` is what version 1 sent for `messages`, and a later release must take it to mean the same.
pub(crate) fn check_sample<T: Serialize + DeserializeOwned>(sample: &[u8], messages: Vec<T>) {
    let read: Vec<T> = rmp_serde::from_slice(sample).unwrap();
    assert_eq!(encode(&read), encode(&messages));
}

#[test]
fn the_relayed_messages_of_version_1_are_read() {
    let (name, identity): (Name, _) = ("Ann".parse().unwrap(), IdentityHash([1; 32]));
    let newcomer =
        Newcomer { name: name.clone(), identity, source: Source(2), watch: true, takes_over: true };
    let join = Join {
        token: token(),
        understood: Understood::ALL,
        newcomer: Some(newcomer),
        address: "192.0.2.1".parse().ok(),
        door: "ssh".into(),
        is_exposed: false,
    };
    let up = vec![
        Up::Join(1, Box::new(join)),
        Up::Request(1, vec![0, 1, 2]),
        Up::Announce(1, Sentence::new("Hello")),
        Up::Dropped(1),
    ];
    check_sample(include_bytes!("../../../tests/samples/nodes-1/up"), up);
    let down = vec![
        Down::Joined(1, Ok((name, identity))),
        Down::Joined(2, Err(Refusal::RoomFull)),
        Down::Event(vec![1, 2], vec![0, 1, 2]),
    ];
    check_sample(include_bytes!("../../../tests/samples/nodes-1/down"), down);
}
