use super::*;
use futures_util::FutureExt;
use std::future::poll_fn;
use std::sync::Arc;
use std::task::{Context, Poll, Waker};
use tokio::io::{AsyncReadExt, DuplexStream, duplex};
use wordrace_protocol::{Closing, Event, Fault, Glyph, Reveal, Understood};

/// An outbox whose socket holds `room` bytes, and that socket's other end.
fn with_socket(room: usize) -> (Arc<Outbox>, DuplexStream) {
    let (near, far) = duplex(room);
    (Outbox::new(1024, EncodedEvent::frames, Some(Box::pin(near))), far)
}

fn received(socket: &mut DuplexStream) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(4096);
    socket.read_buf(&mut bytes).now_or_never();
    bytes
}

/// What the connection's task would be given, if it has work.
fn work(outbox: &Outbox) -> Option<Vec<Event>> {
    let Poll::Ready(events) = outbox.poll_work(&Context::from_waker(Waker::noop())) else {
        return None;
    };
    Some(events.iter().map(|encoded| encoded.event.clone()).collect())
}

fn catch_up(outbox: &Outbox, socket: &mut DuplexStream) -> Vec<u8> {
    let mut bytes = Vec::new();
    while outbox.poll_catch_up(&mut Context::from_waker(Waker::noop())).is_pending() {
        bytes.extend(received(socket));
    }
    [bytes, received(socket)].concat()
}

fn encoded(number: u64) -> Arc<EncodedEvent> {
    EncodedEvent::new(Event::ReadyAt(number))
}

fn frames(numbers: std::ops::Range<u64>) -> Vec<u8> {
    numbers.flat_map(|number| encoded(number).frames().unwrap().to_vec()).collect()
}

#[test]
fn what_is_pushed_waits_for_a_flush_and_needs_no_work_of_the_connection() {
    let (outbox, mut socket) = with_socket(100);
    let pushed = [0, 1, 2].map(|number| outbox.push(&encoded(number)));
    assert_eq!(pushed, [Pushed::First, Pushed::Further, Pushed::Further]);
    assert_eq!(received(&mut socket), Vec::<u8>::new());
    outbox.flush();
    assert_eq!((received(&mut socket), work(&outbox)), (frames(0..3), None));
    assert_eq!(outbox.push(&encoded(3)), Pushed::First);
}

#[test]
fn a_partial_write_is_finished_first_even_across_a_change_of_seats() {
    for room in 1..16 {
        let (earlier, mut socket) = with_socket(room);
        (0..3).for_each(|number| earlier.send(&encoded(number)));
        let later = earlier.successor(Understood::ALL);
        later.send(&encoded(3));
        earlier.send(&EncodedEvent::new(Event::Closed(Closing::Replaced)));
        later.take_over_from(&earlier);
        earlier.send(&encoded(99));
        assert_eq!(work(&later), Some(Vec::new()));
        assert_eq!(catch_up(&later, &mut socket), frames(0..4), "{room}");
        assert_eq!(work(&later), None);
    }
}

#[test]
fn only_what_waits_counts_towards_the_limit() {
    let (outbox, mut socket) = with_socket(100);
    for _ in 0..1_000 {
        outbox.send(&encoded(0));
        assert_eq!(received(&mut socket), frames(0..1));
    }
    let fitted = (0..1_000).take_while(|_| outbox.push(&encoded(0)) != Pushed::Overflow).count();
    assert_eq!(fitted, 1024 / frames(0..1).len());
    assert!(matches!(work(&outbox).as_deref(), Some([Event::Closed(Closing::Fault(_))])));
    assert_eq!(catch_up(&outbox, &mut socket), frames(0..1).repeat(fitted));
}

#[test]
fn a_reader_that_is_always_a_little_behind_is_kept() {
    let (outbox, mut socket) = with_socket(frames(0..1).len());
    (0..5).for_each(|_| outbox.send(&encoded(0)));
    for _ in 0..1_000 {
        assert_ne!(outbox.push(&encoded(0)), Pushed::Overflow);
        assert_eq!(received(&mut socket), frames(0..1));
        assert!(outbox.poll_catch_up(&mut Context::from_waker(Waker::noop())).is_pending());
    }
}

#[test]
fn no_event_overtakes_one_that_needs_the_door() {
    let (near, mut socket) = duplex(100);
    let all_but_the_first: Encoding =
        |encoded| encoded.frames().filter(|_| encoded.event != Event::ReadyAt(0));
    let outbox = Outbox::new(1024, all_but_the_first, Some(Box::pin(near)));
    (0..2).for_each(|number| outbox.send(&encoded(number)));
    assert_eq!(work(&outbox), Some(vec![Event::ReadyAt(0), Event::ReadyAt(1)]));
    outbox.send(&encoded(2));
    assert!(outbox.write(frames(0..2)));
    assert_eq!(work(&outbox), Some(vec![Event::ReadyAt(2)]));
    assert!(outbox.write(frames(2..3)));
    outbox.send(&encoded(3));
    assert_eq!((received(&mut socket), work(&outbox)), (frames(0..4), None));
}

#[test]
fn an_event_that_fits_no_frame_ends_the_connection() {
    let (outbox, mut socket) = with_socket(100);
    let cell = Reveal { index: 0, glyph: Glyph::new("a") };
    let letter = "a".parse().unwrap();
    outbox.send(&EncodedEvent::new(Event::FreeLetter { letter, revealed: vec![cell; 30_000] }));
    outbox.send(&encoded(0));
    assert_eq!(work(&outbox), Some(vec![Event::Closed(Closing::Fault(Fault::EventTooLarge))]));
    assert_eq!(received(&mut socket), Vec::<u8>::new());
}

#[test]
fn a_broken_socket_is_left_to_the_connection_to_find() {
    let (outbox, socket) = with_socket(100);
    drop(socket);
    outbox.send(&encoded(0));
    assert_eq!(work(&outbox), Some(Vec::new()));
    assert!(poll_fn(|context| outbox.poll_catch_up(context)).now_or_never().unwrap().is_err());
}

#[tokio::test(flavor = "multi_thread", worker_threads = 3)]
async fn flushers_reach_every_outbox_and_start_again_after_a_rest() {
    let flushers = Arc::new(Flushers::default());
    for (number, count) in [1, 1_000, 33, 1].into_iter().enumerate() {
        let outboxes: Vec<_> = (0..count).map(|_| Outbox::new(1024, |_| None, None)).collect();
        let woken = outboxes.iter().map(|outbox| {
            let outbox = outbox.clone();
            tokio::spawn(async move { poll_fn(|context| outbox.poll_work(context)).await })
        });
        let woken: Vec<_> = woken.collect();
        for room in outboxes.chunks(7) {
            room.iter().for_each(|outbox| _ = outbox.push(&encoded(number as u64)));
            flushers.hand_over(&mut room.to_vec());
        }
        for task in woken {
            assert_eq!(task.await.unwrap()[0].event, Event::ReadyAt(number as u64));
        }
    }
}
