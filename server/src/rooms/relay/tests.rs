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
            origin: Origin { address: None, door: "web" },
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
