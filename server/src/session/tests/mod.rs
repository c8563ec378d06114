//! Sessions over in-memory pipes, on a paused clock.

mod abuse;
mod codes;
mod giving_way;
mod hostile;
mod languages;
#[cfg(feature = "ssh")]
mod ssh_keys;

use super::*;
use crate::doors::{frames, lines};
use crate::gate::{Gate, Held, Peer};
use crate::{Config, Limits};
use futures_util::StreamExt;
use std::net::IpAddr;
use std::time::Duration;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, DuplexStream, duplex};
use tokio_util::codec::{FramedRead, LengthDelimitedCodec};
use wordrace_protocol::{frame::EventDecoder, *};

fn rules(flags: &str) -> wordrace_game::Preset {
    #[derive(clap::Parser)]
    #[command(no_binary_name = true)]
    struct Flags {
        #[command(flatten)]
        rules: crate::RuleFlags,
    }
    <Flags as clap::Parser>::parse_from(flags.split_whitespace()).rules.load().unwrap().0
}

/// As it reaches a client that has asked for no extra messages. On the way a fact may become words.
fn as_heard(event: Event) -> Event {
    let preferences = Preferences { understood: Understood::default(), ..Preferences::usual() };
    decode(&preferences.frames_of(&event).unwrap()[frame::HEADER_BYTES..])
}

fn decode(payload: &[u8]) -> Event {
    EventDecoder::default().decode(payload).unwrap().unwrap()
}

fn closed_for(fault: Fault) -> Event {
    as_heard(Event::Closed(Closing::Fault(fault)))
}

fn hub(flags: &str, limits: Limits) -> Arc<Hub> {
    let config = Config { limits, ..Config::new("127.0.0.1:0".parse().unwrap(), rules(flags)) };
    Arc::new(Hub::new(&config, Default::default(), None))
}

fn ip(address: &str) -> Option<IpAddr> {
    Some(address.parse().unwrap())
}

fn peer(address: &str) -> Peer {
    Peer { address: ip(address), is_exposed: false }
}

fn identity(name: &str) -> Identity {
    Identity(std::array::from_fn(|index| name.as_bytes().get(index).copied().unwrap_or(0)))
}

struct Client(FramedRead<DuplexStream, LengthDelimitedCodec>);

impl Client {
    fn connect(hub: &Arc<Hub>, address: &str) -> Self {
        let (near, far) = duplex(4096);
        let admission = hub.admit(Held::Connection, peer(address)).unwrap();
        tokio::spawn(frames::serve(tokio::io::split(far), hub.clone(), admission));
        Self(FramedRead::new(near, frames::codec(frame::MAX_EVENT_BYTES)))
    }

    async fn seated(hub: &Arc<Hub>, name: &str) -> (Self, Box<Welcome>) {
        let mut client = Self::connect(hub, "127.0.0.1");
        let Event::Welcome(welcome) = client.enter(name, Target::main()).await else {
            panic!("not seated")
        };
        (client, welcome)
    }

    async fn enter(&mut self, name: &str, target: Target) -> Event {
        let identity = identity(name);
        self.ask(Request::Enter(Entry {
            name: name.parse().unwrap(),
            identity,
            target,
            watch: false,
        }))
        .await
    }

    async fn send(&mut self, request: Request) {
        self.0.get_mut().write_all(&frame::encode_request(&request).unwrap()).await.unwrap();
    }

    async fn ask(&mut self, request: Request) -> Event {
        self.send(request).await;
        self.until(|event| {
            matches!(event, Event::Welcome(_) | Event::Done | Event::Refused(_) | Event::Closed(_))
        })
        .await
    }

    /// Answers pings on the way.
    async fn until(&mut self, wanted: impl Fn(&Event) -> bool) -> Event {
        loop {
            match decode(&self.0.next().await.unwrap().unwrap()) {
                event if wanted(&event) => return event,
                Event::Ping => self.send(Request::Pong).await,
                _ => {}
            }
        }
    }

    async fn closing(&mut self) -> Event {
        self.until(|event| matches!(event, Event::Closed(_))).await
    }
}

fn locale(interface: &str, words: &str) -> Request {
    Request::Locale(ChosenLanguages { interface: Label::new(interface), words: Label::new(words) })
}

fn is_drop(event: &Event) -> bool {
    matches!(event, Event::Notice { notice: Notice::Dropped, .. })
}

fn guess() -> Request {
    Request::Guess { round: RoundId(1), letter: Word::new("z") }
}

#[tokio::test(start_paused = true)]
async fn a_dead_peer_is_found_within_45_seconds_and_a_quiet_one_is_kept() {
    let hub = hub("--stall 0 --round-time 0", Limits::default());
    let (_dead, _) = Client::seated(&hub, "Dead").await;
    let (mut quiet, _) = Client::seated(&hub, "Quiet").await;
    timeout(Duration::from_secs(45), quiet.until(is_drop)).await.unwrap();
    for _ in 0..100 {
        timeout(Duration::from_secs(20), quiet.until(|event| *event == Event::Ping)).await.unwrap();
        quiet.send(Request::Pong).await;
    }
    assert_eq!(quiet.ask(guess()).await, Event::Done);
}

#[tokio::test(start_paused = true)]
async fn a_person_at_the_line_door_may_think_for_an_hour_and_the_line_is_never_silent() {
    let hub = hub("--word cat --stall 0", Limits::default());
    let (near, far) = duplex(4096);
    let admission = hub.admit(Held::Connection, peer("127.0.0.1")).unwrap();
    tokio::spawn(lines::serve(far, b"A".into(), None, hub.clone(), admission));
    let mut near = BufReader::new(near);
    sleep(Duration::from_secs(300)).await;
    near.write_all(b"nn\n").await.unwrap();
    for _ in 0..240 {
        let count = timeout(Duration::from_secs(20), near.fill_buf()).await.unwrap().unwrap().len();
        assert!(count > 0);
        near.consume(count);
    }
    near.write_all(b"c\n").await.unwrap();
    let mut lines = near.lines();
    while lines.next_line().await.unwrap().unwrap() != "Board: c _ _" {}
}

#[tokio::test(start_paused = true)]
async fn a_backlog_of_pongs_does_not_keep_a_connection_that_enters_no_room() {
    let hub = hub("", Limits { entry_time: Duration::from_secs(5), ..Limits::default() });
    let mut client = Client::connect(&hub, "127.0.0.1");
    // Fifteen seconds' worth, at the pace at which they are read.
    for _ in 0..1_300 {
        client.send(Request::Pong).await;
    }
    let closing = timeout(Duration::from_secs(6), client.closing()).await.unwrap();
    assert_eq!(closing, closed_for(Fault::EnteredNoRoom));
}

#[tokio::test(start_paused = true)]
async fn each_connection_is_answered_in_its_own_language() {
    let hub = hub("", Limits::default());
    let ((mut ann, _), (mut bob, _)) =
        (Client::seated(&hub, "Ann").await, Client::seated(&hub, "Bob").await);
    assert_eq!(ann.ask(locale("en-XA", "")).await, Event::Done);
    let pseudo =
        wordrace_ui::Catalogue { locale: wordrace_ui::Locale::PSEUDO, ..Default::default() };
    let worded = Refusal::Worded(pseudo.not_in_this_mode().into());
    assert_eq!(ann.ask(Request::Spin).await, Event::Refused(worded));
    assert_eq!(bob.ask(Request::Spin).await, as_heard(Event::Refused(Refusal::NotInThisMode)));
}

#[tokio::test(start_paused = true)]
async fn only_a_token_replaces_a_live_connection() {
    let hub = hub("", Limits::default());
    let (mut first, welcome) = Client::seated(&hub, "Ann").await;
    let (_second, twin) = Client::seated(&hub, "Ann").await;
    assert_ne!(twin.view.my_id(), welcome.view.my_id());
    let mut third = Client::connect(&hub, "127.0.0.2");
    let Event::Welcome(again) = third.ask(Request::Resume(welcome.token)).await else {
        panic!("not resumed")
    };
    assert_eq!(again.view.me, welcome.view.me);
    assert_eq!(first.closing().await, Event::Closed(Closing::Replaced));
    drop(first);
    assert_eq!(third.ask(guess()).await, Event::Done);
}

#[tokio::test(start_paused = true)]
async fn a_client_that_never_reads_is_dropped_and_the_room_goes_on() {
    let limits = Limits { outbox_bytes: 8 * 1024, message_rate: 1_000_000, ..Limits::default() };
    let hub = hub("--word cat --cooldown 0 --tie-window 0", limits);
    let (_deaf, _) = Client::seated(&hub, "Deaf").await;
    let (mut ann, _) = Client::seated(&hub, "Ann").await;
    let started = Instant::now();
    for _ in 0..1_000 {
        assert_eq!(ann.ask(guess()).await, Event::Done);
    }
    assert_eq!((started.elapsed(), hub.metrics.over_limit.get()), (Duration::ZERO, 1));
    assert_eq!(Client::seated(&hub, "Cy").await.1.view.standings.rows[0].status, Status::Away);
}

#[tokio::test(start_paused = true)]
async fn a_fast_sender_is_told_how_long_to_wait_and_a_flood_is_dropped() {
    let hub = hub("--word cat", Limits::default());
    let (mut ann, _) = Client::seated(&hub, "Ann").await;
    let wait = loop {
        match ann.ask(guess()).await {
            Event::Refused(Refusal::TooFast(wait)) => break wait,
            answer => assert_eq!(answer, Event::Done),
        }
    };
    sleep(Duration::from_millis(wait)).await;
    assert_eq!(ann.ask(guess()).await, Event::Done);
    for _ in 0..100 {
        ann.send(guess()).await;
    }
    assert_eq!(ann.closing().await, closed_for(Fault::TooManyRequests));
}

#[tokio::test(start_paused = true)]
async fn a_bad_frame_ends_its_own_connection_alone() {
    let hub = hub("", Limits::default());
    let (mut ann, _) = Client::seated(&hub, "Ann").await;
    let huge_string = b"\x00\x0a\x06\xfd\xff\xff\xff\xff\xff\xff\xff\x7f";
    for bytes in [&b"\xff\xff"[..], b"\x00\x02\x02\x02", b"\0\0", huge_string] {
        let fault = match frame::decode_request(&bytes[2..]) {
            Err(frame::FrameError::Malformed(detail)) if bytes[0] == 0 => Fault::Malformed(detail),
            _ => Fault::RequestTooLarge,
        };
        let (mut bad, _) = Client::seated(&hub, "Bad").await;
        bad.0.get_mut().write_all(bytes).await.unwrap();
        assert_eq!(bad.closing().await, closed_for(fault));
        ann.until(is_drop).await;
    }
    ann.0.get_mut().write_all(b"\x00\x03\x7f\x01\x02").await.unwrap();
    assert_eq!(
        ann.until(|event| matches!(event, Event::Refused(_))).await,
        Event::Refused(Refusal::Unsupported)
    );
    assert_eq!(ann.ask(guess()).await, Event::Done);
}

#[tokio::test(start_paused = true)]
async fn wrong_codes_open_no_room_and_shut_out_their_own_address_for_a_minute() {
    let hub = hub("", Limits { max_wrong_codes: 2, ..Limits::default() });
    let mut host = Client::connect(&hub, "127.0.0.1");
    let Event::Welcome(welcome) = host.enter("Host", Target::Create).await else {
        panic!("no room")
    };
    let RoomKind::Hosted(code) = welcome.view.room.kind else { panic!("not hosted") };
    let mut guesser = Client::connect(&hub, "127.0.0.2");
    for _ in 0..2 {
        assert_eq!(
            guesser.enter("Eve", Target::Code("AAAAA".parse().unwrap())).await,
            Event::Refused(Refusal::WrongCode)
        );
    }
    assert_eq!(
        guesser.enter("Eve", Target::Code(code)).await,
        as_heard(Event::Refused(Refusal::TooManyWrongCodes))
    );
    assert!(matches!(
        Client::connect(&hub, "127.0.0.3").enter("Bob", Target::Code(code)).await,
        Event::Welcome(_)
    ));
    assert_eq!((hub.directory.len(), hub.directory.open_rooms().await), (1, Vec::new()));
    timeout(Duration::from_secs(61), guesser.closing()).await.unwrap_err();
    assert!(matches!(guesser.enter("Eve", Target::Code(code)).await, Event::Welcome(_)));
}

#[tokio::test(start_paused = true)]
async fn rooms_are_limited_in_all_and_by_address_until_they_close() {
    let hub = hub("", Limits { max_rooms: 2, max_rooms_per_address: 1, ..Limits::default() });
    let (mut clients, mut opened) = (Vec::new(), Vec::new());
    for address in ["127.0.0.1", "127.0.0.1", "127.0.0.2", "127.0.0.3"] {
        let mut client = Client::connect(&hub, address);
        opened.push(matches!(client.enter("Ann", Target::Create).await, Event::Welcome(_)));
        clients.push(client);
    }
    assert_eq!(opened, [true, false, true, false]);
    drop(clients);
    sleep(Duration::from_secs(121)).await;
    assert_eq!(
        (hub.directory.len(), hub.gate.in_all(Held::Connection), hub.gate.in_all(Held::Room)),
        (0, 0, 0)
    );
}

#[tokio::test(start_paused = true)]
async fn a_connection_that_enters_no_room_is_closed_in_the_end() {
    let mut idler = Client::connect(&hub("", Limits::default()), "127.0.0.1");
    assert_eq!(idler.closing().await, closed_for(Fault::EnteredNoRoom));
}

#[tokio::test]
async fn connections_are_limited_in_all_and_by_network() {
    let gate =
        Arc::new(Gate::new(Limits { max_connections: 3, max_per_address: 1, ..Limits::default() }));
    let first = gate.admit(Held::Connection, ip("2001:db8:0:1::1")).unwrap();
    assert!(gate.admit(Held::Connection, ip("2001:db8:0:1:ffff::2")).is_err());
    let _others = [
        gate.admit(Held::Connection, ip("2001:db8:0:2::1")).unwrap(),
        gate.admit(Held::Connection, ip("::ffff:127.0.0.1")).unwrap(),
    ];
    assert!(gate.admit(Held::Connection, ip("127.0.0.9")).is_err());
    drop(first);
    assert!(
        gate.admit(Held::Connection, ip("127.0.0.1")).is_err()
            && gate.admit(Held::Connection, ip("2001:db8:0:1::3")).is_ok()
    );
}
